#pragma once

#include "widgets/motion/motion_page.h"

class QComboBox;

namespace clipweave::widgets {

class BoneChoices;
class ReferenceView;

/// Which bones are the selected character's hips, legs and so on, and its reference pose.
class RolesPage : public MotionPage {
    Q_OBJECT

public:
    explicit RolesPage(Editor& editor);

protected:
    QString refresh() override;

private:
    QLayout* rollRow();

    SkeletonId skeleton_;
    QLabel* name_;
    QLabel* status_;
    BoneChoices* roles_;
    ReferenceView* view_;
    QComboBox* rolled_;
};

} // namespace clipweave::widgets
