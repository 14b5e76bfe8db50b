#pragma once

#include "core/render/camera_path.h"
#include "core/render/scene.h"

namespace clipweave {

class Editor;
class ViewOptions;

struct BonePick {
    CharacterId character;
    int bone = noBone;

    bool operator==(const BonePick&) const = default;
};

/// The characters as the viewport shows them now: each one's body and pose, in the project's order.
class Cast {
public:
    Cast(Editor& editor, const ViewOptions& options) : editor_(editor), options_(options) {}

    /// The poses are worked out again when next asked for.
    void invalidate() { isStale_ = true; }

    const std::vector<WorldPose>& poses();
    const Body& body(size_t index);
    std::optional<size_t> indexOf(CharacterId character) const;
    /// Whether a character's mesh is drawn, rather than its stand-in.
    bool wearsMesh(size_t index);
    const ShapeHandle& shape(size_t index, Detail detail);

    std::vector<Subject> subjects();
    /// Around the selected bones, or else the selected character.
    Bounds selectionBounds();
    /// The character is unset if there is none under the pixel.
    BonePick pick(const Lens& lens, const ScreenPoint& pixel);

    /// Adds every character that is in the picture, with the selected and hovered bones marked.
    void addFigures(Scene& scene, const Lens& lens, const BonePick& hovered);

private:
    std::vector<BoneTint> tintsFor(CharacterId character, const BonePick& hovered) const;

    Editor& editor_;
    const ViewOptions& options_;
    BodyCache bodies_;
    std::vector<WorldPose> poses_;
    bool isStale_ = true;
};

} // namespace clipweave
