#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"
#include "core/model/project.h"
#include "core/system/files.h"

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clipweave::io {

enum class Format : std::uint8_t { Project, Bvh, Gltf, Fbx, TaleSpire, Vrma };

struct LengthUnit {
    std::string_view word;
    double metres = 1;
};

/// The units that motion files come in. That of the CMU library is an inch divided by 0.45.
constexpr auto lengthUnits = std::to_array<LengthUnit>(
    {{"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"in", 0.0254}, {"ft", 0.3048}, {"dm", 0.1}, {"cmu", 0.0254 / 0.45}});

/// A bone's name in the project, and its name in a TaleSpire file.
using BoneNames = std::map<std::string, std::string>;

/// What is left unset is detected.
struct ImportOptions {
    /// The rate of the project that the clips are for. By default the file's own, and 30 for glTF.
    std::optional<double> fps;
    bool raw = false; ///< Keeps the file's unit, axes, origin of time and every frame.
    std::optional<double> metresPerUnit;
    std::optional<UpAxis> up;
    std::optional<double> sourceRate;   ///< BVH and TaleSpire: the frames a second at which the file plays.
    std::optional<bool> dropFirstFrame; ///< BVH: whether the first frame is a T-pose and no part of the motion.
    bool keepHeight = false;            ///< BVH: does not lift or lower a figure to put its feet on the floor.
    bool secondLife = false;            ///< BVH: inches, and a first frame that is the reference of the hips' motion.
    bool withMesh = true;
    bool allowOutsideFiles = false; ///< glTF: reads buffers and images that are not in or below the file's folder.
    std::string clip;               ///< For openAsProject: the name or index of the clip to play. Else the first.

    // TaleSpire.
    Shared<Skeleton> skeleton; ///< What the file is to play on. The mannequin by default.
    BoneNames boneNames;
    bool absoluteAngles = false; ///< Angles are the bones' own in the world, not their turn from the rest pose.
};

/// What was chosen on import, whether by detection or by the options.
struct ImportReport {
    SourceSpace space;
    double sourceRate = 0; ///< 0 if the format has none.
    bool droppedFirstFrame = false;
    std::optional<double> likelyUnit; ///< Metres, if the figure's size says that the file's own unit is wrong.
    std::vector<Message> notes;       ///< The choices above, as sentences.
    std::vector<Message> dropped;     ///< What the file holds that Clipweave does not, such as morph targets.
    Warnings warnings;                ///< Reasons why poses may be wrong.
};

/// A motion file's content. Several rigs in one file are one skeleton with several roots.
struct ImportedMotion {
    Format format = Format::Bvh;
    std::string name;                ///< The file's, without folder and extension.
    double fps = 30;                 ///< Clip times are frames at this rate.
    Shared<Skeleton> skeleton;       ///< Has roles. For TaleSpire it is the one in the options, if there was one.
    std::vector<Shared<Clip>> clips; ///< Each names `skeleton` and has curves. A model that is not animated has none.
    bool clipsPlayTogether = false;  ///< Each clip is one character's part in a scene.
    std::vector<MeshJoint> skin;     ///< The bind pose, if the reader has it apart from the mesh. In any unit.
    ImportReport report;
};

struct OpenedProject {
    Project project;
    Format format = Format::Project;
    ImportReport report; ///< Empty for a project file.
};

struct Take {
    std::string name;
    FrameRange frames;
};

struct TaleSpireOptions {
    bool absoluteAngles = false;
    bool pose = false; ///< Only the first frame, at keys 0 and 1.
    bool pair = false; ///< Two characters in one file, besides the file that each gets.
    /// Places in the world. By default each bone has one that leaves its offset; if true the root too; if false none.
    std::optional<bool> positions;
    double easeSeconds = 0; ///< From the idle pose before the motion, and back to it after.
    ClipId idleClip;        ///< Its first pose is the idle pose. The rest pose by default.
    BoneNames boneNames;    ///< A bone with an empty new name is left out.
};

/// The program that a file is for. Second Life takes BVH, and the others FBX.
enum class ExportPreset : std::uint8_t { Unity, Unreal, Blender, SecondLife };

std::span<const std::string_view> wordsFor(ExportPreset);

struct ExportOptions {
    std::optional<Format> format;        ///< By default from the extension.
    std::vector<CharacterId> characters; ///< Empty for all.
    std::optional<FrameRange> frames;    ///< The project's range by default.
    std::optional<double> rate;          ///< Samples a second. The project's rate by default, and 60 for TaleSpire.
    bool inPlace = false;                ///< Takes out the root's steady travel over the floor.
    /// Converts: each of the first character's clips is a take, with its own keys. A format that holds one take gets
    /// the scene, and a warning.
    bool everyClip = false;
    bool dryRun = false; ///< Writes nothing. The report has the files, and what the format cannot hold.

    // BVH and FBX. By default the preset's or, with none, those that the skeleton came in.
    std::optional<ExportPreset> preset;
    std::optional<double> metresPerUnit;
    std::optional<UpAxis> up;

    // glTF and FBX.
    std::vector<Take> takes; ///< Named animations, in place of `frames`.
    double tolerance = 0;    ///< Metres by which dropping keys may move a point of the body.
    bool withMesh = true;
    bool compress = false; ///< glTF: packs the data with EXT_meshopt_compression, within `tolerance`.

    TaleSpireOptions taleSpire;
};

struct ExportReport {
    std::vector<std::filesystem::path> files;
    std::vector<Message> notes; ///< Such as the folder where the game looks for the file.
    Warnings warnings;          ///< What the format could not keep.
};

struct ImportSource;
struct ExportJob;

/// What a format's writer can hold. The export refuses or reports what the scene has beyond that.
struct FormatCapacity {
    bool mesh = false;
    bool scale = false;
    bool boneLocations = false; ///< Of bones other than the root.
    bool severalTakes = false;
    bool unevenSteps = false; ///< Keys have times of their own.
    double ownRate = 0;       ///< Samples a second at which it is played; 0 if the file says.
    bool morphs = false;
    bool visibility = false;
    bool events = false;
    bool physicalMaterials = true; ///< Of one that holds a mesh. If not, they are Phong's.
};

/// A row of the one table that serves dialogs, drops and the command line.
struct FormatInfo {
    Format format = Format::Project;
    std::string_view word;                    ///< For --format.
    std::string_view name;                    ///< For people.
    std::vector<std::string_view> extensions; ///< Lower case, with the dot; the usual one first.
    /// Null for projects, which are not motion files.
    Result<ImportedMotion> (*read)(ImportSource&) = nullptr;
    /// Also null for a format that is only read.
    Result<std::vector<system::OutputFile>> (*write)(ExportJob&) = nullptr;
    FormatCapacity holds;

    bool canImport() const { return read != nullptr; }
    bool canExport() const { return write != nullptr; }
};

std::span<const FormatInfo> formatTable();
const FormatInfo& formatInfo(Format format);
/// By extension, in any letter case.
std::optional<Format> formatOf(const std::filesystem::path& path);

/// Reads a motion file. Safe to call from many threads.
Result<ImportedMotion> importMotion(const std::filesystem::path& path, const ImportOptions& options = {},
                                    const Progress& progress = {});
/// The same for bytes in memory; `path` gives the format, the name, and the folder of a glTF's other files.
Result<ImportedMotion> importMotionBytes(std::string bytes, const std::filesystem::path& path,
                                         const ImportOptions& options = {}, const Progress& progress = {});

/// A project with all of the clips, and a character that plays `clip` (a name or an index) from frame 0.
Result<Project> projectFromMotion(const ImportedMotion& motion, std::string_view clip = {});

/// Opens a project file, or a motion file as a project.
Result<OpenedProject> openAsProject(const std::filesystem::path& path, const ImportOptions& options = {},
                                    const Progress& progress = {});

/// Writes what the preview shows, atomically. The same project and options give the same bytes.
Result<ExportReport> exportMotion(const Project& project, const std::filesystem::path& path,
                                  const ExportOptions& options = {}, const Progress& progress = {});

/// What `exportMotion` would write, or why it would refuse the name or the options.
Result<std::vector<std::filesystem::path>> exportFiles(const Project& project, const std::filesystem::path& path,
                                                       const ExportOptions& options = {});

/// Reads a JSON object such as {"LeftThigh": "LeftUpLeg"}.
Result<BoneNames> boneNamesFromText(std::string bytes, const std::string& fileName);
Result<BoneNames> readBoneNames(const std::filesystem::path& path);

} // namespace clipweave::io
