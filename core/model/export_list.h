#pragma once

#include "core/model/clip.h"

#include <optional>
#include <string>
#include <vector>

namespace clipweave {

using ExportRowId = Id<struct ExportRowTag>;

enum class RootMode : std::uint8_t {
    AsItIs,   ///< The bones move as they do in the scene.
    RootBone, ///< The path goes on the rig's root bone, for the engine to move the character by.
    InPlace,  ///< The path is taken out.
};

/// What becomes of a figure's path, and which of its parts are meant.
struct RootMotion {
    RootMode mode = RootMode::AsItIs;
    bool travel = true; ///< Over the floor.
    bool turn = true;
    bool height = false; ///< The ground's on stairs, and the flight of a jump.

    bool operator==(const RootMotion&) const = default;
};

enum class ExportRowKind : std::uint8_t { Clip, Strip, Range };

/// One animation of the set that a game gets.
struct ExportRow {
    ExportRowId id = ExportRowId::fresh();
    std::string name; ///< Unique in the list.
    ExportRowKind kind = ExportRowKind::Strip;
    CharacterId character; ///< Who plays it. This, the clip and the strip may be gone.
    ClipId clip;           ///< Of a clip's row.
    StripId strip;         ///< Of a strip's row.
    FrameRange frames;     ///< Of a range's row, in scene time. Of a clip's row, its part; empty for all of it.
    RootMotion root;
    bool loops = false;
    UnknownFields unknown;

    bool operator==(const ExportRow&) const = default;
};

/// The program whose unit and axes an FBX gets.
enum class FbxPreset : std::uint8_t { Unity, Unreal, Blender };

struct ExportList {
    std::vector<ExportRow> rows;
    std::string path; ///< Absolute, in UTF-8, or empty until it is chosen. Its extension picks the format.
    bool filePerRow = false;
    bool withMesh = true;
    std::optional<Side> startFoot;   ///< If set, every cycle starts as that foot lands.
    std::optional<double> rate;      ///< Samples a second. The project's rate by default.
    std::optional<FbxPreset> preset; ///< Other formats have no use for it.
    UnknownFields unknown;

    bool operator==(const ExportList&) const = default;
};

} // namespace clipweave
