#include "core/library/motion_files.h"

#include "core/io/formats.h"
#include "core/system/text.h"

namespace clipweave::library {
namespace {

/// Sorts as a person would: whatever the case, and take 9 before take 10.
std::string sortKeyOf(const std::string& path) {
    constexpr size_t numberWidth = 12;
    std::string key = system::lowerCase(path);
    constexpr std::string_view digits = "0123456789";
    for (size_t first = key.find_first_of(digits); first != std::string::npos;) {
        const size_t width = std::min(key.find_first_not_of(digits, first), key.size()) - first;
        key.insert(first, numberWidth - std::min(width, numberWidth), '0');
        first = key.find_first_of(digits, first + std::max(width, numberWidth));
    }
    return key;
}

} // namespace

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
            byName.emplace(std::pair(sortKeyOf(system::pathText(entry->path())), system::pathText(entry->path())),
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
