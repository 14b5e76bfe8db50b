#include "core/io/source_link.h"

#include <bit>
#include <cstring>
#include <numeric>

namespace clipweave::io {
namespace {

std::uint64_t mixedIn(std::uint64_t hash, std::uint64_t word) {
    return std::rotl((hash ^ word) * 0x9E3779B97F4A7C15U, 31);
}

/// It is saved, so it must never change. Four words at a time, or hashing a BVH takes as long as parsing it.
std::uint64_t hashOfBytes(std::string_view bytes) {
    using Words = std::array<std::uint64_t, 4>;
    Words hashes{1, 2, 3, 4};
    const auto add = [&](const char* start, size_t size) {
        Words words{};
        std::memcpy(words.data(), start, size);
        std::ranges::transform(hashes, words, hashes.begin(), mixedIn);
    };
    size_t at = 0;
    for (; at + sizeof(Words) < bytes.size(); at += sizeof(Words)) {
        add(&bytes[at], sizeof(Words));
    }
    if (!bytes.empty()) {
        add(&bytes[at], bytes.size() - at);
    }
    return std::accumulate(hashes.begin(), hashes.end(), std::uint64_t{bytes.size()}, mixedIn);
}

} // namespace

std::filesystem::path anchoredPath(const std::filesystem::path& path) {
    std::error_code failure;
    const std::filesystem::path whole = std::filesystem::absolute(path, failure);
    const std::filesystem::path folder = std::filesystem::weakly_canonical(whole.parent_path(), failure);
    return failure ? whole.lexically_normal() : folder / whole.filename();
}

std::string fingerprintOf(std::string_view bytes, const std::filesystem::path& path) {
    std::uint64_t hash = hashOfBytes(bytes);
    if (system::extensionOf(path) == ".gltf") {
        const Result<std::string> buffer = fingerprintOfFile(std::filesystem::path(path).replace_extension(".bin"));
        hash = mixedIn(hash, hashOfBytes(buffer ? *buffer : std::string()));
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
