#include "core/io/formats.h"

#include "core/io/export_job.h"
#include "core/io/import_source.h"

namespace clipweave::io {

std::span<const FormatInfo> formatTable() {
    static const std::vector<FormatInfo> table{
        {Format::Project, "project", "Clipweave project", {".clipweave"}, nullptr, nullptr},
        {Format::Bvh, "bvh", "BVH", {".bvh"}, bvh::readBvh, bvh::writeBvh, {.boneLocations = true}},
        {Format::Gltf,
         "gltf",
         "glTF",
         {".glb", ".gltf", ".vrm"},
         gltf::readGltf,
         gltf::writeGltf,
         {.mesh = true,
          .scale = true,
          .boneLocations = true,
          .severalTakes = true,
          .unevenSteps = true,
          .morphs = true,
          .visibility = true,
          .events = true}},
        {Format::Fbx,
         "fbx",
         "FBX",
         {".fbx"},
         fbx::readFbx,
         fbx_writer::writeFbx,
         {.mesh = true,
          .scale = true,
          .boneLocations = true,
          .severalTakes = true,
          .unevenSteps = true,
          .morphs = true,
          .visibility = true,
          .events = true,
          .physicalMaterials = false}},
        {Format::TaleSpire,
         "talespire",
         "TaleSpire",
         {".json"},
         talespire::readTaleSpire,
         talespire::writeTaleSpire,
         {.boneLocations = true, .ownRate = 60}},
        {Format::Vrma,
         "vrma",
         "VRM animation",
         {".vrma"},
         gltf::readGltf,
         gltf::writeVrma,
         {.severalTakes = true, .unevenSteps = true, .morphs = true, .events = true}},
    };
    return table;
}

std::span<const std::string_view> wordsFor(ExportPreset) {
    static constexpr auto words = std::to_array<std::string_view>({"unity", "unreal", "blender", "second-life"});
    return words;
}

const FormatInfo& formatInfo(Format format) {
    return *std::ranges::find(formatTable(), format, &FormatInfo::format);
}

std::optional<Format> formatOf(const std::filesystem::path& path) {
    const std::string extension = system::extensionOf(path);
    for (const FormatInfo& info : formatTable()) {
        if (std::ranges::find(info.extensions, extension) != info.extensions.end()) {
            return info.format;
        }
    }
    return std::nullopt;
}

} // namespace clipweave::io
