#pragma once

#include "core/render/camera_path.h"
#include "core/render/scene.h"

namespace clipweave::widgets {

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

    const std::vector<pose::WorldPose>& poses();
    const render::Body& body(size_t index);
    std::optional<size_t> indexOf(CharacterId character) const;
    /// Whether a character's mesh is drawn, rather than its stand-in.
    bool wearsMesh(size_t index);
    const render::ShapeHandle& shape(size_t index, render::Detail detail);

    std::vector<render::Subject> subjects();
    /// Around the selected bones, or else the selected character.
    render::Bounds selectionBounds();
    /// The character is unset if there is none under the pixel.
    BonePick pick(const render::Lens& lens, const render::ScreenPoint& pixel);
    /// Where the selected target or prop lands on the first prop that the ray meets, but for those that move with the
    /// selected character. A target stays a hand's thickness before it, and a prop rests on it.
    std::optional<Vec3> placeOnProp(const render::Ray& ray);

    /// Adds every character that is in the picture, with the selected and hovered bones marked.
    void addFigures(render::Scene& scene, const render::Lens& lens, const BonePick& hovered);

private:
    std::vector<render::BoneTint> tintsFor(CharacterId character, const BonePick& hovered) const;

    Editor& editor_;
    const ViewOptions& options_;
    render::BodyCache bodies_;
    std::vector<pose::WorldPose> poses_;
    bool isStale_ = true;
};

} // namespace clipweave::widgets
