#pragma once

#include "core/solve/pose_error.h"

#include <QWidget>

#include <optional>
#include <vector>

namespace clipweave::widgets {

/// A length in millimetres, with as many digits as its size deserves.
QString millimetreText(double metres);

/// The error of a merge over time, under its tolerance. A click, a drag or an arrow key picks a frame.
class ErrorPlot : public QWidget {
    Q_OBJECT

public:
    explicit ErrorPlot(QWidget* parent = nullptr);

    /// `tolerance` is in metres; 0 draws no line.
    void showError(solve::ErrorReport report, double tolerance);
    /// Marks the frames of `scene` that cannot be kept.
    void showRefusal(FrameRange scene, std::vector<FrameRange> refused);
    void setPlayhead(Frame frame);

    const solve::ErrorReport& report() const { return report_; }
    QSize sizeHint() const override { return {340, 110}; }
    QSize minimumSizeHint() const override { return {200, 80}; }

signals:
    void framePicked(clipweave::Frame frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plotArea() const;
    double xOf(Frame frame) const;
    double yOf(double metres) const;
    void paintError(QPainter& painter) const;
    void paintLabels(QPainter& painter) const;

    solve::ErrorReport report_;
    double tolerance_ = 0;
    FrameRange frames_;
    std::vector<FrameRange> refused_;
    std::optional<Frame> playhead_;
};

} // namespace clipweave::widgets
