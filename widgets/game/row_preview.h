#pragma once

#include "core/render/body.h"
#include "widgets/game/row_bakes.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace clipweave::widgets {

/// Plays a baked row over and over as an engine would: a cycle carries on from where its root has got to. It shows the
/// root with its path, and each event as it passes. A click or Space pauses it, and the arrow keys step.
class RowPreview : public QWidget {
    Q_OBJECT

public:
    RowPreview();

    /// Null for none.
    void play(std::shared_ptr<const RowBakes::Baked> row, double fps);
    QSize sizeHint() const override { return {250, 180}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setPaused(bool paused);
    /// Where the plays before have left the character.
    Placement carried(int plays) const;
    void paintRoot(QPainter& painter, const render::Lens& lens, int plays, double share) const;
    void paintEvents(QPainter& painter, double seconds) const;
    double duration() const { return row_->clip->take.frames.length() / fps_; }

    std::shared_ptr<const RowBakes::Baked> row_;
    double fps_ = 30;
    std::optional<eval::Evaluator> player_;
    std::optional<render::Body> body_;
    double seconds_ = 0;
    bool isPaused_ = false;
    QElapsedTimer sinceTick_;
    QTimer tick_;
};

} // namespace clipweave::widgets
