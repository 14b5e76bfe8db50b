#include "core/io/project/project_file.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/unique_names.h"
#include "core/io/json.h"
#include "core/io/project/project_battle_upgrade.h"
#include "core/io/project/project_parts.h"
#include "core/io/source_link.h"
#include "core/model/interleaving.h"
#include "core/model/validate.h"
#include "core/rig/roles.h"

#include <nlohmann/json.hpp>

namespace clipweave::io::project_file {
namespace {

constexpr std::string_view formatName = "clipweave";

constexpr auto listLimits = std::to_array<ListLimit>({{"skeletons", "bones", limits::bones},
                                                      {"skeletons", "morphs", limits::morphs},
                                                      {"skeletons", "visibilities", limits::visibilities},
                                                      {"characters", "strips", limits::strips, true}});

constexpr NumberLimit frameLimit(std::string_view section, std::string_view list, std::string_view key) {
    return {section, list, key, -limits::frames, limits::frames};
}

constexpr std::array numberLimits{frameLimit("clips", "keys", "frame"),
                                  frameLimit("characters", "keys", "frame"),
                                  frameLimit("characters", "strips", "start"),
                                  frameLimit("characters", "strips", "clip_range"),
                                  frameLimit("characters", "strips", "repeat"),
                                  frameLimit("markers", "markers", "frame"),
                                  frameLimit("sounds", "sounds", "start"),
                                  frameLimit("range", {}, "range"),
                                  NumberLimit{"fps", {}, "fps", limits::minRate, limits::maxRate}};

/// Item N turns a document of version N + 1 into one of the next. Raising the version adds one, and a sample of the
/// new version in tests/data.
constexpr std::array<void (*)(nlohmann::json&), projectFileVersion - 1> upgrades{upgradeToVersion2};

void bringUpToDate(nlohmann::json& document, std::string_view fileName) {
    JsonFields fields(document, fileName);
    if (const nlohmann::json* format = fields.find("format"); !format || *format != std::string(formatName)) {
        throw Refusal(badInput("%1: this is not a Clipweave project: it lacks \"format\": \"clipweave\".", fileName));
    }
    if (const double version = fields.number("version"); version > projectFileVersion) {
        throw Refusal(
            badInput("%1: this project is of version %2, from a newer Clipweave. This one reads up to version %3.",
                     fileName, version, projectFileVersion));
    }
    for (const auto upgrade : std::span(upgrades).subspan(fields.integer("version", 1, projectFileVersion) - 1)) {
        upgrade(document);
    }
}

void writeMarkers(JsonWriter& json, const std::vector<Marker>& markers, const Directories& names) {
    writeList(json, "markers", markers, [&](const Marker& marker, double) {
        json.beginObject()
            .field("name", marker.name)
            .field("frame", marker.frame)
            .fieldUnless("event", marker.event, "");
        names.characters.write(json, "characters", marker.characters);
        KeptFields(marker.unknown).close(json);
    });
}

double readFrame(JsonFields& fields, std::string_view key) {
    const double frame = fields.number(key, 0);
    if (std::abs(frame) > limits::frames) {
        fields.refuse(key, message("this lies beyond the limit of %1 frames", static_cast<long>(limits::frames)));
    }
    return frame;
}

std::vector<Marker> readMarkers(JsonFields& root, const Directories& names) {
    std::vector<Marker> markers;
    root.objects("markers", [&](JsonFields& fields) {
        markers.push_back({MarkerId::fresh(), fields.text("name", ""), readFrame(fields, "frame"),
                           fields.text("event", ""), names.characters.idsOf(fields.texts("characters")),
                           fields.takeUnknown()});
    });
    std::ranges::stable_sort(markers, {}, &Marker::frame);
    return markers;
}

void writeSound(JsonWriter& json, const Sound& sound) {
    json.beginObject().field("name", sound.name).fieldUnless("start", sound.start, 0);
    json.fieldUnless("trim_start", sound.trimStart, 0)
        .fieldUnless("trim_end", sound.trimEnd, 0)
        .fieldUnless("gain", sound.gain, 0);
    writeArray(json.fieldUnless("mute", sound.mute, false), "wav",
               sound.wav ? *sound.wav : std::vector<std::uint8_t>());
    KeptFields(sound.unknown).close(json);
}

/// A skeleton that a script wrote has no roles, and matching and retargeting need them.
void guessMissingRoles(Project& project, const std::vector<size_t>& skeletons) {
    for (const size_t index : skeletons) {
        rig::assignRoles(project.skeletons[index].edit(), project.clips);
    }
}

Project readProject(JsonFields& root, std::string_view fileName) {
    Project project;
    Directories names;
    names.folder = anchoredPath(system::pathFromText(fileName)).parent_path();
    std::vector<size_t> withoutRoles;
    root.require("format");
    root.require("version");
    project.fps = root.number("fps", project.fps);
    root.objects("skeletons", [&](JsonFields& fields) {
        if (!fields.has("roles")) {
            withoutRoles.push_back(project.skeletons.size());
        }
        const Shared<Skeleton>& skeleton = project.skeletons.emplace_back(readSkeleton(fields));
        names.skeletons.add(skeleton->id, skeleton->name);
    });
    // Names first, since a retargeted clip may come before its source.
    root.objects("clips", [&](JsonFields& fields) {
        names.clips.add(ClipId::fresh(), fields.text("name"));
        fields.dropUnknown();
    });
    root.objects("clips", [&](JsonFields& fields) { project.clips.emplace_back(readClip(fields, names)); });
    root.objects("characters", [&](JsonFields& fields) {
        const Shared<Character>& character = project.characters.emplace_back(readCharacter(fields, names));
        names.characters.add(character->id, character->name);
    });
    project.markers = readMarkers(root, names);
    UniqueNames soundNames;
    root.objects("sounds", [&](JsonFields& sound) {
        const double trimStart = sound.number("trim_start", 0);
        const double trimEnd = sound.number("trim_end", 0);
        const double gain = sound.number("gain", 0);
        project.sounds.emplace_back(Sound{
            SoundId::fresh(), soundNames.claim(sound.text("name", "")), readFrame(sound, "start"), sound.flag("mute"),
            readArray<std::uint8_t>(sound, "wav"), sound.takeUnknown(), trimStart, trimEnd, gain});
    });
    readExportList(root, project, names);
    readStaging(root, project, names);
    readBattle(root, project, names);
    if (root.has("range")) {
        project.range = readRange(root, "range");
    }
    project.unknown = root.takeUnknown();
    if (const Status valid = validateProject(project); !valid) {
        throw Refusal(inFile(fileName, valid.error()));
    }
    guessMissingRoles(project, withoutRoles);
    upgradeBattle(project);
    return project;
}

Directories directoriesOf(const Project& project) {
    Directories names;
    for (const Shared<Skeleton>& skeleton : project.skeletons) {
        names.skeletons.add(skeleton->id, skeleton->name);
    }
    for (const Shared<Clip>& clip : project.clips) {
        names.clips.add(clip->id, clip->name);
        names.firstOfTake.emplace(clip->take(), clip->id);
    }
    for (const Shared<Character>& character : project.characters) {
        names.characters.add(character->id, character->name);
    }
    return names;
}

void writeProject(JsonWriter& json, const Project& project, const std::filesystem::path& file) {
    Directories names = directoriesOf(project);
    names.folder = file.empty() ? file : anchoredPath(file).parent_path();
    json.beginObject(JsonWriter::Layout::Lines).field("format", formatName).field("version", projectFileVersion);
    writeRange(json.field("fps", project.fps), "range", project.range);
    writeList(json, "skeletons", project.skeletons, [&](const auto& item, double) { writeSkeleton(json, *item); });
    writeList(json, "clips", project.clips, [&](const auto& item, double) { writeClip(json, *item, names); });
    writeList(json, "characters", project.characters,
              [&](const auto& item, double) { writeCharacter(json, *item, names); });
    if (project.markers && !project.markers->empty()) {
        writeMarkers(json, *project.markers, names);
    }
    if (!project.sounds.empty()) {
        writeList(json, "sounds", project.sounds, [&](const auto& item, double) { writeSound(json, *item); });
    }
    writeExportList(json, project, names);
    writeStaging(json, project, names);
    if (project.battle) {
        writeBattle(json, project, names);
    }
    KeptFields(project.unknown).close(json);
}

} // namespace
} // namespace clipweave::io::project_file

namespace clipweave::io::project_file {

std::string projectToText(const Project& project, const std::filesystem::path& file) {
    JsonWriter json;
    project_file::writeProject(json, project, file);
    return json.take();
}

Result<Project> projectFromText(std::string bytes, std::string_view fileName) {
    return catchRefusal<Project>(fileName, [&] {
        nlohmann::json document =
            orRefuse(parseJson(std::move(bytes), fileName, {listLimits, numberLimits, limits::metaDepth + 1}));
        project_file::bringUpToDate(document, fileName);
        JsonFields root(document, fileName);
        Project project = project_file::readProject(root, fileName);
        document = nullptr; // Its memory serves the blocks.
        for (Shared<Clip>& clip : project.clips) {
            interleaveSamples(clip.edit());
        }
        return project;
    });
}

Result<Project> loadProject(const std::filesystem::path& path) {
    Result<std::string> bytes = system::readFile(path);
    CLIPWEAVE_TRY(bytes);
    return projectFromText(std::move(*bytes), system::pathText(path));
}

Result<system::OutputFile> projectFile(const Project& project, const std::filesystem::path& path, system::Backup backup,
                                       bool knownSound) {
    std::error_code ignored;
    const bool checksOldFile =
        backup == system::Backup::Keep && !knownSound && std::filesystem::exists(system::backupPathOf(path), ignored);
    Status valid;
    std::string text;
    bool sparesBackup = false;
    parallelFor(checksOldFile ? 2 : 1, 1, [&](size_t begin, size_t end) {
        if (begin == 0 && (valid = validateProject(project))) {
            text = projectToText(project, path);
        }
        if (end == 2) {
            sparesBackup = !isJsonFile(path);
        }
    });
    if (!valid) {
        return inFile(system::pathText(path), valid.error());
    }
    if (text.size() > limits::fileBytes) {
        return badInput("%1: the file is larger than the limit of %2 MiB.", system::pathText(path),
                        limits::fileBytes >> 20U);
    }
    return system::OutputFile{path, std::move(text), sparesBackup ? system::Backup::None : backup};
}

Status saveProject(const Project& project, const std::filesystem::path& path, system::Backup backup, bool knownSound) {
    const Result<system::OutputFile> file = projectFile(project, path, backup, knownSound);
    CLIPWEAVE_TRY(file);
    return system::writeFileAtomically(path, file->bytes, file->backup);
}

} // namespace clipweave::io::project_file
