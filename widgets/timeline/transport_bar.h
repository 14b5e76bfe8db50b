#pragma once

#include "widgets/timeline/timeline_state.h"

#include <QWidget>

class QBoxLayout;
class QDoubleSpinBox;
class QLabel;

namespace clipweave::widgets {

/// The row above the ruler: the timeline's menus and tools, the play buttons, the frame and the range.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(TimelineState& state, QWidget* parent = nullptr);

private:
    void addButtons(QBoxLayout& row, const QStringList& ids);
    void addMenu(QBoxLayout& row, const QString& title, ItemKind kind);
    QDoubleSpinBox* addFrameField(QBoxLayout& row, const char* name, const QString& title);
    void showFrame();
    void showRange();
    void commitRange();

    TimelineState& state_;
    QDoubleSpinBox* frame_ = nullptr;
    QDoubleSpinBox* first_ = nullptr;
    QDoubleSpinBox* last_ = nullptr;
    QLabel* seconds_ = nullptr;
};

} // namespace clipweave::widgets
