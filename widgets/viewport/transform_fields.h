#pragma once

#include <QWidget>

#include <array>

class QDoubleSpinBox;
class QLabel;

namespace clipweave::widgets {

class Editor;

/// The active bone's location, rotation and scale as numbers. Typing one sets the pending pose.
/// It hides itself while no bone is selected.
class TransformFields : public QWidget {
    Q_OBJECT

public:
    explicit TransformFields(Editor& editor, QWidget* parent = nullptr);

private:
    struct Row {
        QLabel* label = nullptr;
        QLabel* lock = nullptr;
        std::array<QDoubleSpinBox*, 3> boxes{};
    };

    QDoubleSpinBox* makeBox(size_t row, int axis, const QString& title);
    void refresh();
    void apply(size_t row, int axis, double value);

    Editor& editor_;
    QLabel* name_;
    std::array<Row, 3> rows_; ///< Location, rotation, scale.
};

} // namespace clipweave::widgets
