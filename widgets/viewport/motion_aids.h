#pragma once

#include "core/eval/evaluator.h"
#include "widgets/viewport/cast.h"

#include <QColor>
#include <QString>

#include <deque>

namespace clipweave {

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
    void addTo(Scene& scene);

    /// These two are of the last `addTo`.
    const std::vector<BoneTrail>& trails() const { return trails_; }
    const std::vector<ViewCaption>& captions() const { return captions_; }

private:
    /// The selected character.
    struct Lead {
        size_t index;
        const Evaluator& evaluator;
        StackView view;
    };

    struct RootTrail {
        Evaluator evaluator;
        FrameRange frames;
        StackView view;
        ShapeHandle ribbon;
    };

    void addGhost(Scene& scene, size_t index, WorldPose pose, const QColor& colour, float opacity,
                  Detail detail = Detail::Fine);
    void addOverlayGhosts(Scene& scene);
    void addRootTrail(Scene& scene, const Lead& lead);
    void addSelectionRing(Scene& scene, const Lead& lead);
    void addOnionSkins(Scene& scene, const Lead& lead);
    void addFadeGhosts(Scene& scene, const Lead& lead);
    void addTweakGhost(Scene& scene, const Lead& lead);
    void addPlacedStripGhost(Scene& scene, const Lead& lead);
    void traceBones(const Lead& lead);

    Editor& editor_;
    const ViewOptions& options_;
    Cast& cast_;
    std::deque<WorldPose> ghostPoses_;
    std::optional<RootTrail> rootTrail_;
    std::vector<BoneTrail> trails_;
    std::vector<ViewCaption> captions_;
};

} // namespace clipweave
