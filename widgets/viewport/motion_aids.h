#pragma once

#include "core/eval/evaluator.h"
#include "widgets/viewport/cast.h"

#include <QColor>
#include <QString>

#include <deque>

namespace clipweave::widgets {

/// A line of text in the viewport's corner, after a dot of the colour that it explains.
struct ViewCaption {
    QString text;
    QColor colour;
};

/// A joint's path, with a point for each frame.
struct BoneTrail {
    std::vector<Vec3> points;
    size_t now = 0; ///< The point at the playhead.
};

/// All that helps to see motion: the root's trail, onion skins, bone trails, and ghosts.
class MotionAids {
public:
    MotionAids(Editor& editor, const ViewOptions& options, Cast& cast)
        : editor_(editor), options_(options), cast_(cast) {}

    /// The scene points into this object until the next call.
    void addTo(render::Scene& scene);

    /// These two are of the last `addTo`.
    const std::vector<BoneTrail>& trails() const { return trails_; }
    const std::vector<ViewCaption>& captions() const { return captions_; }

private:
    /// The selected character.
    struct Lead {
        size_t index;
        const eval::Evaluator& evaluator;
        eval::StackView view;
    };

    struct RootTrail {
        eval::Evaluator evaluator;
        FrameRange frames;
        eval::StackView view;
        render::ShapeHandle ribbon;
    };

    void addGhost(render::Scene& scene, size_t index, pose::WorldPose pose, const QColor& colour, float opacity,
                  render::Detail detail = render::Detail::Fine);
    void addOverlayGhosts(render::Scene& scene);
    void addRootTrail(render::Scene& scene, const Lead& lead);
    void addSelectionRing(render::Scene& scene, const Lead& lead);
    void addOnionSkins(render::Scene& scene, const Lead& lead);
    void addFadeGhosts(render::Scene& scene, const Lead& lead);
    void addTweakGhost(render::Scene& scene, const Lead& lead);
    void addPlacedStripGhost(render::Scene& scene, const Lead& lead);
    void traceBones(const Lead& lead);

    Editor& editor_;
    const ViewOptions& options_;
    Cast& cast_;
    std::deque<pose::WorldPose> ghostPoses_;
    std::optional<RootTrail> rootTrail_;
    std::vector<BoneTrail> trails_;
    std::vector<ViewCaption> captions_;
};

} // namespace clipweave::widgets
