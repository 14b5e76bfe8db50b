#pragma once

#include "widgets/timeline/timeline_state.h"

#include <QWidget>

class QLineEdit;
class QScrollBar;

namespace clipweave::widgets {

class HeaderView;
class TimelineView;

/// The timeline's dock: the transport, the ruler, and the header beside the lanes.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(TimelineState& state, QWidget* parent = nullptr);

    /// Call it once the timeline's actions exist.
    void addTransport();

    HeaderView& header() const { return *header_; }
    TimelineView& view() const { return *view_; }
    QLineEdit& filter() const { return *filter_; }

private:
    QWidget* makeHeaderColumn();
    QWidget* makeLaneColumn();
    void showAxisInScrollBar();

    TimelineState& state_;
    HeaderView* header_;
    TimelineView* view_;
    QLineEdit* filter_;
    QScrollBar* timeBar_;
    int timeBarValue_ = 0;
    double pixelsPerBarStep_ = 1;
};

} // namespace clipweave::widgets
