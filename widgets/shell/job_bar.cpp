#include "widgets/shell/job_bar.h"

#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace clipweave::widgets {

JobBar::JobBar(Jobs& jobs) : jobs_(jobs), title_(plainLabel()), progress_(new QProgressBar) {
    setObjectName("jobBar");
    progress_->setFixedWidth(140);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));
    auto* cancel = new QAction(icon("close"), tr("Cancel"), this);
    connect(cancel, &QAction::triggered, this, [this] {
        jobs_.cancel(shown_);
        refresh();
    });
    QToolButton* button = toolButton(cancel);
    button->setIconSize({12, 12});

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(title_);
    row->addWidget(progress_);
    row->addWidget(button);

    timer_.setInterval(120);
    connect(&timer_, &QTimer::timeout, this, &JobBar::refresh);
    connect(&jobs, &Jobs::started, this, [this] {
        if (!timer_.isActive()) {
            timer_.start();
        }
    });
    hide();
}

void JobBar::refresh() {
    const std::vector<JobStatus> statuses = jobs_.statuses();
    setVisible(!statuses.empty());
    if (statuses.empty()) {
        timer_.stop();
        return;
    }
    const JobStatus& oldest = statuses.front();
    shown_ = oldest.id;
    const QString title = fontMetrics().elidedText(oldest.title, Qt::ElideMiddle, 320);
    title_->setText(statuses.size() == 1 ? title
                                         : tr("%1, and %2 more").arg(title, QString::number(statuses.size() - 1)));
    // With no maximum the bar sweeps, which suits work that does not report.
    progress_->setMaximum(oldest.done > 0 ? 1000 : 0);
    progress_->setValue(static_cast<int>(oldest.done * 1000));
}

} // namespace clipweave::widgets
