#pragma once

#include "widgets/motion/motion_page.h"

class QCheckBox;

namespace clipweave::widgets {

class ContactLanes;

/// Foot lock, and the contacts of the selected strip's clip.
class FeetPage : public MotionPage {
    Q_OBJECT

public:
    explicit FeetPage(Editor& editor);

protected:
    QString refresh() override;

private:
    void followPlayhead();
    void showClipFrame(Frame clipFrame);

    QLabel* name_;
    QCheckBox* footLock_;
    ContactLanes* lanes_;
    // The contacts are kept for as long as the clip and skeleton are the ones that they are of.
    Shared<Clip> clip_;
    Shared<CleanUp> cleanUp_;
    Shared<Skeleton> skeleton_;
    std::vector<Contact> contacts_;
};

} // namespace clipweave::widgets
