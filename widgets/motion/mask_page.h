#pragma once

#include "core/motion/masks.h"
#include "widgets/motion/motion_page.h"

class QCheckBox;
class QComboBox;
class QSpinBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace clipweave::widgets {

QString titleOfPreset(motion::MaskPreset preset);

/// Which bones, morphs and parts the selected strip moves, and how much.
class MaskPage : public MotionPage {
    Q_OBJECT

public:
    explicit MaskPage(Editor& editor);

protected:
    QString refresh() override;

private:
    void listBones();
    void listScalars(const QString& title, Property property);
    void showWeights();
    void showScalarWeights();
    void choosePreset(int index);
    void setWeight(const QList<QTreeWidgetItem*>& rows, double weight, const QString& mergeKey = {});
    double weightOf(int bone) const;

    Shared<Skeleton> skeleton_;
    Shared<Mask> mask_;
    std::vector<QTreeWidgetItem*> rows_;   ///< By bone.
    std::vector<QTreeWidgetItem*> groups_; ///< Of the morphs and of the parts, each with a row for every name.
    bool isShowing_ = false;               ///< While set, changes to the controls are not the user's.
    QComboBox* preset_;
    QTreeWidget* bones_;
    QSpinBox* weight_;
    QCheckBox* descend_;
    QCheckBox* characterSpace_;
};

} // namespace clipweave::widgets
