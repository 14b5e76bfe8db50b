#pragma once

#include "widgets/motion/motion_page.h"
#include "widgets/motion/offer_list.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace clipweave::widgets {

/// How good the selected join is, and the best other ways to cut it.
class JoinPage : public MotionPage {
    Q_OBJECT

public:
    explicit JoinPage(Editor& editor);

protected:
    QString refresh() override;

private:
    OfferList::Search search() const;
    /// Sets the length and foot lock to what suits the chosen kind.
    void resetSettings();
    void showQuality(const Project& project, const StripPath& path);

    StripId later_;
    QLabel* names_;
    QLabel* grade_;
    QLabel* figures_;
    QComboBox* kind_;
    QSpinBox* overlap_;
    QCheckBox* bestCut_;
    QCheckBox* footLock_;
    OfferList* offers_;
};

} // namespace clipweave::widgets
