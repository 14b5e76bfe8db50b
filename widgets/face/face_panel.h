#pragma once

#include "core/pose/pose.h"
#include "widgets/face/morph_sliders.h"

class QLabel;
class QLineEdit;
class QToolButton;

namespace clipweave::widgets {

class Editor;

/// The selected character's morph weights. Moving one sets the pending pose, which is keyed as a bone's is.
class FacePanel : public QWidget {
    Q_OBJECT

public:
    explicit FacePanel(Editor& editor, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    /// Enter or Down in the search field goes to the first match.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void listMorphs(const Skeleton* skeleton);
    void filter();
    void pose(const MorphSliders::Weights& weights);
    pose::Pose playedPose() const;
    void resetListed();
    void offerSelectionToKeyer();

    Editor& editor_;
    QWidget* controls_;
    QLineEdit* search_;
    QToolButton* inUse_;
    MorphSliders* sliders_;
    QLabel* allEmpty_;
    QLabel* hint_;
    std::vector<Scalar> morphs_;
    SkeletonId skeleton_;
};

} // namespace clipweave::widgets
