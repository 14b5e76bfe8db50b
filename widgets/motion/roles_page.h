#pragma once

#include "widgets/motion/motion_page.h"

namespace clipweave {

class BoneChoices;

/// Which bones are the selected character's hips, legs and so on.
class RolesPage : public MotionPage {
    Q_OBJECT

public:
    explicit RolesPage(Editor& editor);

protected:
    QString refresh() override;

private:
    QLabel* name_;
    QLabel* status_;
    BoneChoices* roles_;
};

} // namespace clipweave
