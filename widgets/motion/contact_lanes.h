#pragma once

#include "core/base/errors.h"
#include "core/model/clip.h"

#include <QWidget>

#include <optional>

namespace clipweave::widgets {

/// A lane for each foot over a range of clip time, with a bar wherever it is planted. A drag from an empty place
/// plants the foot, and one from a bar lifts it. Arrow keys move the cursor, and Enter flips the frame at it.
class ContactLanes : public QWidget {
    Q_OBJECT

public:
    ContactLanes();

    void setContacts(std::vector<Contact> contacts, FrameRange range);
    void setCursorFrame(Frame frame);
    QPoint pointOf(Side foot, Frame frame) const;
    QSize sizeHint() const override;

signals:
    void marked(clipweave::Side foot, clipweave::FrameRange frames, bool planted);
    void scrubbed(clipweave::Frame frame);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Stroke {
        Frame from = 0;
        Frame to = 0;
        bool plants = true;

        FrameRange frames() const { return {std::min(from, to), std::max(from, to)}; }
    };

    QRectF laneOf(Side foot) const;
    QRectF barOf(Side foot, FrameRange frames) const;
    Frame frameAt(double x) const;
    bool isPlanted(Frame frame) const;

    std::vector<Contact> contacts_;
    FrameRange range_{0, 1};
    Frame cursor_ = 0;
    Side foot_ = Side::Left;
    std::optional<Stroke> stroke_;
};

} // namespace clipweave::widgets
