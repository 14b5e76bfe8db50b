#pragma once

#include "widgets/document/jobs.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace clipweave::widgets {

/// The oldest running job, with its progress and a button that cancels it. Quick jobs never show.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(Jobs& jobs);

private:
    void refresh();

    Jobs& jobs_;
    QLabel* title_;
    QProgressBar* progress_;
    QTimer timer_;
    JobId shown_;
};

} // namespace clipweave::widgets
