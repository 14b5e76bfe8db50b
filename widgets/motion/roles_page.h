#pragma once

#include "widgets/motion/motion_page.h"

class QComboBox;

namespace clipweave::widgets {

class BoneChoices;
class ReferenceView;

/// Which bones are the hips, legs and so on, and the reference pose: of the selected character, or of a file whose
/// clips it plays.
class RolesPage : public MotionPage {
    Q_OBJECT

public:
    explicit RolesPage(Editor& editor);

protected:
    QString refresh() override;

private:
    struct Choice {
        Shared<Skeleton> skeleton;
        StripId strip; ///< One that plays a clip from it. Unset for the character's own.
    };

    QLayout* rollRow();
    void listSkeletons(const Character& character);
    const Choice& chosen() const;
    void perform(const char* operation, schema::Values values, const QString& label);

    std::vector<Choice> choices_;
    SkeletonId skeleton_;
    QComboBox* skeletons_;
    QLabel* status_;
    BoneChoices* roles_;
    ReferenceView* view_;
    QComboBox* rolled_;
};

} // namespace clipweave::widgets
