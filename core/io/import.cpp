#include "core/base/limits.h"
#include "core/base/unique_names.h"
#include "core/io/finish_import.h"
#include "core/io/import_source.h"
#include "core/io/project/project_file.h"
#include "core/io/refusal.h"
#include "core/io/source_link.h"
#include "core/model/lookup.h"
#include "core/model/validate.h"
#include "core/rig/reference_pose.h"
#include "core/rig/roles.h"
#include "core/system/text.h"

#include <charconv>

namespace clipweave::io {
namespace {

Status checkImportOptions(const ImportOptions& options) {
    for (const std::optional<double>& rate : {options.fps, options.sourceRate}) {
        if (rate && !(*rate >= limits::minRate && *rate <= limits::maxRate)) {
            return badInput("The rate is %1; the limits are %2 and %3 frames a second", *rate, limits::minRate,
                            limits::maxRate);
        }
    }
    if (options.metresPerUnit && !(*options.metresPerUnit >= 1e-6 && *options.metresPerUnit <= 1e6)) {
        return badInput("The unit is %1; the limits are 0.000001 and 1000000 metres", *options.metresPerUnit);
    }
    return {};
}

/// What the first bytes give away, whatever the file is called.
std::optional<Format> formatOfContent(std::string_view bytes) {
    if (bytes.starts_with("glTF")) {
        return Format::Gltf;
    }
    const std::string head = system::lowerCase(system::decodeText(std::string(bytes.substr(0, 1024))));
    const std::string_view start =
        std::string_view(head).substr(std::min(head.find_first_not_of(" \t\r\n"), head.size()));
    if (start.starts_with("kaydara fbx") || start.starts_with("; fbx")) {
        return Format::Fbx;
    }
    if (start.starts_with("hierarchy")) {
        return Format::Bvh;
    }
    const bool isProject = start.starts_with('{') && start.find("\"format\"") != std::string_view::npos &&
                           start.find("\"clipweave\"") != std::string_view::npos;
    return isProject ? std::optional(Format::Project) : std::nullopt;
}

Result<Format> formatToRead(std::string_view bytes, const std::filesystem::path& path) {
    CLIPWEAVE_TRY(system::refuseStandIn(bytes, system::pathText(path)));
    const std::optional<Format> named = formatOf(path);
    const std::optional<Format> held = formatOfContent(bytes);
    // Scripts often call a project ".json".
    if (named && held && formatInfo(*named).read != formatInfo(*held).read &&
        !(named == Format::TaleSpire && held == Format::Project)) {
        return badInput("%1, line 1: the name says %2, but the content is %3. Rename the file to end in %4.",
                        system::pathText(path), formatInfo(*named).name, formatInfo(*held).name,
                        formatInfo(*held).extensions.front());
    }
    if (held) {
        return *held;
    }
    if (named) {
        return *named;
    }
    std::string known;
    for (const FormatInfo& info : formatTable()) {
        for (const std::string_view extension : info.extensions) {
            known.append(known.empty() ? "" : ", ").append(extension);
        }
    }
    return badInput("%1: this is not a kind of file that Clipweave reads (%2).", system::pathText(path), known);
}

void setUpRig(ImportedMotion& motion) {
    Skeleton& skeleton = motion.skeleton.edit();
    if (skeleton.roles == RoleMap()) {
        rig::assignRoles(skeleton, motion.clips);
    } else if (skeleton.roles[Role::Root] == noBone) {
        skeleton.roles[Role::Root] = rig::chooseRootBone(skeleton, motion.clips);
    }
    rig::findReferencePose(skeleton, motion.clips, motion.skin);
    if (const std::vector<std::string> bones = rig::bonesInDoubt(skeleton); !bones.empty()) {
        motion.report.warnings.push_back(
            message("The file does not show how these bones are rolled, so that is a guess: %1. Check them under "
                    "Motion > Bone Roles.",
                    system::nameList({bones.begin(), bones.end()})));
    }
}

Result<ImportedMotion> readMotion(Format format, ImportSource source) {
    if (!formatInfo(format).canImport()) {
        return badInput("%1: this is a project, not a motion file. Open it instead.", source.fileName);
    }
    if (const Status usable = checkImportOptions(source.options); !usable) {
        return inFile(source.fileName, usable.error());
    }
    return catchRefusal<ImportedMotion>(source.fileName, [&] {
        ImportedMotion motion = orRefuse(formatInfo(format).read(source));
        motion.format = format;
        motion.name = source.stem();
        orRefuse(finishImport(motion, source));
        source.advance(1);
        return motion;
    });
}

Result<ImportedMotion> readLinkedMotion(Format format, std::string bytes, const std::filesystem::path& path,
                                        const ImportOptions& options, const Progress& progress) {
    const std::string fingerprint = fingerprintOf(bytes, path);
    Result<ImportedMotion> motion =
        readMotion(format, {std::move(bytes), path, system::pathText(path), options, progress});
    if (motion) {
        linkToSource(*motion, path, options, fingerprint);
    }
    return motion;
}

Result<Shared<Clip>> pickImportedClip(const ImportedMotion& motion, std::string_view nameOrIndex) {
    if (const Shared<Clip>& named = findByName(motion.clips, nameOrIndex)) {
        return named;
    }
    double index = 0;
    const char* end = nameOrIndex.data() + nameOrIndex.size();
    const auto [stop, fault] = std::from_chars(nameOrIndex.data(), end, index);
    if ((nameOrIndex.empty() || (stop == end && fault == std::errc())) && index >= 0 && index == std::floor(index) &&
        index < static_cast<double>(motion.clips.size())) {
        return motion.clips[static_cast<size_t>(index)];
    }
    std::vector<std::string_view> names;
    for (const Shared<Clip>& clip : motion.clips) {
        names.emplace_back(clip->name);
    }
    return badInput("There is no clip \"%1\". There are: %2.", nameOrIndex, system::nameList(names));
}

Character characterPlaying(const Skeleton& skeleton, const Shared<Clip>& clip, std::string name) {
    Track track;
    track.name = "Base";
    if (clip) {
        ClipStrip strip;
        strip.name = clip->name;
        strip.clip = clip->id;
        strip.clipRange = {std::min(0.0, clip->span().first), clip->span().last};
        strip.start = strip.clipRange.first;
        track.strips.emplace_back(std::move(strip));
    }
    Character character;
    character.name = std::move(name);
    character.skeleton = skeleton.id;
    character.tracks.emplace_back(std::move(track));
    return character;
}

} // namespace

Status finishImport(ImportedMotion& motion, const ImportSource& source) {
    std::erase_if(motion.clips, [](const Shared<Clip>& clip) { return clip->curves.empty(); });
    UniqueNames names;
    for (Shared<Clip>& handle : motion.clips) {
        Clip& clip = handle.edit();
        clip.name = names.claim(clip.name.empty() ? motion.name : system::decodeText(clip.name));
        clip.skeleton = motion.skeleton->id;
        clip.sourceRate = motion.report.sourceRate;
    }
    Project whole;
    whole.fps = motion.fps;
    whole.skeletons = {motion.skeleton};
    whole.clips = motion.clips;
    if (const Status valid = validateProject(whole); !valid) {
        return inFile(source.fileName, valid.error());
    }
    whole = {};
    if (motion.skeleton != source.options.skeleton && !motion.skeleton->hasReferencePose) {
        setUpRig(motion);
    }
    return {};
}

std::string ImportSource::stem() const {
    return path.has_stem() ? system::decodeText(system::pathText(path.stem())) : "Motion";
}

void ImportSource::advance(double done) const {
    if (!progress.advance(done)) {
        throw Refusal(cancelled());
    }
}

Result<ImportedMotion> importMotionBytes(std::string bytes, const std::filesystem::path& path,
                                         const ImportOptions& options, const Progress& progress) {
    const Result<Format> format = formatToRead(bytes, path);
    CLIPWEAVE_TRY(format);
    return readMotion(*format, {std::move(bytes), path, system::pathText(path), options, progress});
}

Result<ImportedMotion> importMotion(const std::filesystem::path& path, const ImportOptions& options,
                                    const Progress& progress) {
    Result<std::string> bytes = system::readFile(path);
    CLIPWEAVE_TRY(bytes);
    const Result<Format> format = formatToRead(*bytes, path);
    CLIPWEAVE_TRY(format);
    return readLinkedMotion(*format, std::move(*bytes), path, options, progress);
}

Result<Project> projectFromMotion(const ImportedMotion& motion, std::string_view clip) {
    Project project;
    project.fps = motion.fps;
    project.skeletons = {motion.skeleton};
    project.clips = motion.clips;
    if (motion.clipsPlayTogether && clip.empty()) {
        for (const Shared<Clip>& part : motion.clips) {
            project.characters.emplace_back(characterPlaying(*motion.skeleton, part, part->name));
        }
    } else if (motion.clips.empty() && clip.empty()) {
        project.characters.emplace_back(characterPlaying(*motion.skeleton, {}, motion.name));
    } else {
        const Result<Shared<Clip>> picked = pickImportedClip(motion, clip);
        CLIPWEAVE_TRY(picked);
        project.characters.emplace_back(characterPlaying(*motion.skeleton, *picked, motion.name));
    }
    project.range = stripSpan(project).value_or(project.range);
    return project;
}

Result<OpenedProject> openAsProject(const std::filesystem::path& path, const ImportOptions& options,
                                    const Progress& progress) {
    Result<std::string> bytes = system::readFile(path);
    CLIPWEAVE_TRY(bytes);
    const Result<Format> format = formatToRead(*bytes, path);
    CLIPWEAVE_TRY(format);
    if (*format == Format::Project) {
        Result<Project> project = project_file::projectFromText(std::move(*bytes), system::pathText(path));
        CLIPWEAVE_TRY(project);
        return OpenedProject{std::move(*project), Format::Project, {}};
    }
    Result<ImportedMotion> motion = readLinkedMotion(*format, std::move(*bytes), path, options, progress);
    CLIPWEAVE_TRY(motion);
    Result<Project> project = projectFromMotion(*motion, options.clip);
    if (!project) {
        return inFile(system::pathText(path), project.error());
    }
    return OpenedProject{std::move(*project), *format, std::move(motion->report)};
}

} // namespace clipweave::io
