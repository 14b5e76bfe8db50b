#pragma once

#include "core/model/skeleton.h"

#include <QWidget>

namespace clipweave::widgets {

/// A skeleton twice: as its file has it, and in its reference pose.
class ReferenceView : public QWidget {
    Q_OBJECT

public:
    ReferenceView();

    /// `chosen` is drawn in the accent colour, and bones in doubt in that of warnings.
    void display(const Shared<Skeleton>& skeleton, int chosen);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Shared<Skeleton> skeleton_;
    int chosen_ = noBone;
};

} // namespace clipweave::widgets
