#pragma once

#include "core/crowd/fill.h"

#include <QWidget>

#include <unordered_map>

class QDoubleSpinBox;
class QLabel;
class QPushButton;
class QScrollArea;
class QTableWidget;

namespace clipweave::widgets {

class Editor;

/// Random fill: copies of the selected character, with a weight for each of the project's clips.
class FillPage : public QWidget {
    Q_OBJECT

public:
    explicit FillPage(Editor& editor);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeTable();
    void showProject();
    std::vector<crowd::WeightedClip> weightedClips() const;
    void setAllWeights(double weight);
    void fill();

    Editor& editor_;
    QLabel* who_;
    QDoubleSpinBox* copies_;
    QDoubleSpinBox* clipsEach_;
    QDoubleSpinBox* overlap_;
    QDoubleSpinBox* spacing_;
    QDoubleSpinBox* seed_;
    QTableWidget* table_;
    QPushButton* fill_;
    QScrollArea* page_ = nullptr;
    std::vector<Shared<Clip>> listed_;
    std::unordered_map<ClipId, double> weights_; ///< Those that the user set.
};

} // namespace clipweave::widgets
