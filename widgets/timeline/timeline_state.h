#pragma once

#include "core/edit/strips.h"
#include "core/staging/constraints.h"
#include "widgets/document/editor.h"
#include "widgets/models/scene_selection_model.h"
#include "widgets/shell/shell.h"
#include "widgets/timeline/lane_layout.h"
#include "widgets/timeline/strip_facts.h"
#include "widgets/timeline/time_axis.h"

namespace clipweave::widgets {

/// What dragging a strip does without a modifier key.
enum class DragMode : std::uint8_t { Trim, Scale, Repeat, Slip };

/// What the timeline's views, tools and actions share. It is a child of the editor.
class TimelineState : public QObject {
    Q_OBJECT

public:
    TimelineState(Editor& owner, Shell& window);

    const Project& project() const { return editor.project(); }
    /// The playback range, with all strips.
    FrameRange sceneFrames() const;
    /// The span of a strip of any type, as the scene sees it; empty if it is gone.
    FrameRange spanInScene(StripId strip) const;

    /// Selects a marker's actor, shows its lanes and its duel, and moves the playhead there.
    void jumpTo(const Marker& marker);

    Editor& editor;
    Shell& shell;
    SceneModel model;
    SceneSelectionModel selectionModel;
    LaneLayout layout;
    TimeAxis axis;
    StripFacts facts;

    /// Of pins, each with the version of its character that was measured.
    std::map<ConstraintId, std::pair<eval::Evaluator, staging::Shortfall>> shortfalls;

    DragMode dragMode = DragMode::Trim;
    bool snapping = true;

signals:
    /// A tool wants its marks drawn again.
    void overlayChanged();

private:
    void keepSceneInView(Change change);
};

} // namespace clipweave::widgets
