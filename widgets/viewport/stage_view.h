#pragma once

#include "core/eval/evaluator.h"
#include "core/render/camera.h"

#include <QCoreApplication>
#include <QPainter>

namespace clipweave::widgets {

class Editor;
class Shell;
class Viewport;

/// The viewport's part in a staged scene: the view through its cameras, and the marks of cameras and targets.
class StageView {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::StageView)

public:
    explicit StageView(Editor& editor) : editor_(editor) {}

    /// The selected camera or, while it plays or none is selected, that of the shot. Null if the project has none.
    const eval::Evaluator* camera() const;
    bool looksThrough() const { return ownView_.has_value(); }
    /// Switching it off gives back the view that there was.
    void lookThrough(bool on, render::Camera& view);
    /// Sets the view to the camera's, unless the user has moved it: that ends the look through it.
    void follow(render::Camera& view, double aspect);

    void paint(QPainter& painter, const render::Lens& lens) const;
    /// Selects the camera or target whose mark is there, if any.
    bool select(const render::Lens& lens, const render::ScreenPoint& pixel) const;

    static void addActions(Editor& editor, Shell& shell, Viewport& viewport);

private:
    struct Mark {
        Vec3 at;
        const eval::Evaluator* camera = nullptr;
        const Constraint* constraint = nullptr;
    };

    std::vector<Mark> marks() const;
    void paintCamera(QPainter& painter, const eval::Evaluator& camera, const render::Lens& lens) const;
    void paintFrameEdges(QPainter& painter, const render::Lens& lens) const;

    Editor& editor_;
    std::optional<render::Camera> ownView_;
    std::optional<render::Camera> shown_; ///< What `follow` last set.
};

} // namespace clipweave::widgets
