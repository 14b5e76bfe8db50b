#include "core/io/source_link.h"

namespace clipweave::io {

std::filesystem::path anchoredPath(const std::filesystem::path& path) {
    std::error_code failure;
    const std::filesystem::path whole = std::filesystem::absolute(path, failure);
    const std::filesystem::path folder = std::filesystem::weakly_canonical(whole.parent_path(), failure);
    return failure ? whole.lexically_normal() : folder / whole.filename();
}

std::string fingerprintOf(std::string_view bytes, const std::filesystem::path& path) {
    std::uint64_t hash = 14695981039346656037U; // FNV-1a.
    const auto add = [&](std::string_view part) {
        for (const char byte : part) {
            hash = (hash ^ static_cast<unsigned char>(byte)) * 1099511628211U;
        }
    };
    add(bytes);
    if (system::extensionOf(path) == ".gltf") {
        const Result<std::string> buffer = fingerprintOfFile(std::filesystem::path(path).replace_extension(".bin"));
        add(buffer ? *buffer : std::string());
    }
    return std::to_string(hash);
}

Result<std::string> fingerprintOfFile(const std::filesystem::path& path) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        return fileError("%1: there is no such file.", system::pathText(path));
    }
    const Result<std::string> bytes = system::readFile(path);
    CLIPWEAVE_TRY(bytes);
    return fingerprintOf(*bytes, path);
}

void linkToSource(ImportedMotion& motion, const std::filesystem::path& path, const ImportOptions& options,
                  const std::string& fingerprint) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        return;
    }
    SourceFile source;
    source.path = system::pathText(anchoredPath(path));
    source.fingerprint = fingerprint;
    source.raw = options.raw;
    source.metresPerUnit = options.metresPerUnit;
    source.up = options.up;
    source.rate = options.sourceRate;
    source.dropFirstFrame = options.dropFirstFrame;
    source.keepHeight = options.keepHeight;
    source.secondLife = options.secondLife;
    source.absoluteAngles = options.absoluteAngles;
    source.boneNames = options.boneNames;
    for (Shared<Clip>& clip : motion.clips) {
        source.take = motion.clips.size() > 1 ? clip->name : std::string();
        clip.edit().source = source;
    }
}

ImportOptions optionsFor(const SourceFile& source, double fps) {
    ImportOptions options;
    options.fps = fps;
    options.raw = source.raw;
    options.metresPerUnit = source.metresPerUnit;
    options.up = source.up;
    options.sourceRate = source.rate;
    options.dropFirstFrame = source.dropFirstFrame;
    options.keepHeight = source.keepHeight;
    options.secondLife = source.secondLife;
    options.absoluteAngles = source.absoluteAngles;
    options.boneNames = source.boneNames;
    return options;
}

} // namespace clipweave::io
