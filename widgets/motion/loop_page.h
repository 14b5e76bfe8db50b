#pragma once

#include "widgets/motion/motion_page.h"
#include "widgets/motion/offer_list.h"

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace clipweave::widgets {

/// Find Loop: the best cycles of the selected strip.
class LoopPage : public MotionPage {
    Q_OBJECT

public:
    explicit LoopPage(Editor& editor);

protected:
    QString refresh() override;

private:
    OfferList::Search search() const;

    StripId strip_;
    QLabel* name_;
    QDoubleSpinBox* shortest_;
    QDoubleSpinBox* longest_;
    QSpinBox* repeat_;
    QComboBox* path_;
    OfferList* offers_;
};

} // namespace clipweave::widgets
