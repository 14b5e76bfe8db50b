#include "core/library/motion_files.h"

#include "core/io/formats.h"
#include "core/system/text.h"

namespace clipweave::library {

std::vector<std::filesystem::path> motionFilesIn(const std::filesystem::path& folder, const Progress& progress) {
    namespace fs = std::filesystem;
    std::map<std::pair<std::string, std::string>, fs::path> byName;
    std::error_code failure;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, failure);
         entry != fs::recursive_directory_iterator() && byName.size() < mostFilesInFolder && progress.advance(0);
         entry.increment(failure)) {
        const std::optional<io::Format> format = io::formatOf(entry->path());
        if (system::pathText(entry->path().filename()).starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (format && io::formatInfo(*format).canImport() && entry->is_regular_file(failure)) {
            byName.emplace(
                std::pair(system::lowerCase(system::pathText(entry->path())), system::pathText(entry->path())),
                entry->path());
        }
    }
    std::vector<fs::path> files;
    files.reserve(byName.size());
    for (auto& [name, file] : byName) {
        files.push_back(std::move(file));
    }
    return files;
}

} // namespace clipweave::library
