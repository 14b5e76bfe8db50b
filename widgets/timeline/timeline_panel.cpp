#include "widgets/timeline/timeline_panel.h"

#include "widgets/theme/theme.h"
#include "widgets/timeline/header_view.h"
#include "widgets/timeline/ruler.h"
#include "widgets/timeline/timeline_view.h"
#include "widgets/timeline/transport_bar.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollBar>
#include <QSplitter>

namespace clipweave::widgets {
namespace {

QVBoxLayout* tightColumn(QWidget* owner) {
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

} // namespace

TimelinePanel::TimelinePanel(TimelineState& state, QWidget* parent)
    : QWidget(parent), state_(state), header_(new HeaderView(state)), view_(new TimelineView(state)),
      filter_(new QLineEdit), timeBar_(new QScrollBar(Qt::Horizontal)) {
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(0);
    splitter->addWidget(makeHeaderColumn());
    splitter->addWidget(makeLaneColumn());
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({200, 1000});
    tightColumn(this)->addWidget(splitter, 1);
    setFocusProxy(view_);

    QScrollBar* left = header_->verticalScrollBar();
    QScrollBar* right = view_->verticalScrollBar();
    connect(left, &QScrollBar::valueChanged, right, &QScrollBar::setValue);
    connect(right, &QScrollBar::valueChanged, left, &QScrollBar::setValue);
    connect(filter_, &QLineEdit::textChanged, &state.layout, &LaneLayout::setFilter);
    connect(filter_, &QLineEdit::returnPressed, view_, qOverload<>(&QWidget::setFocus));
    connect(&state.layout, &LaneLayout::changed, this, [this] {
        if (filter_->text() != state_.layout.filter()) {
            filter_->setText(state_.layout.filter());
        }
    });
    connect(&state.axis, &TimeAxis::changed, this, &TimelinePanel::showAxisInScrollBar);
    connect(timeBar_, &QScrollBar::sliderReleased, this, &TimelinePanel::showAxisInScrollBar, Qt::QueuedConnection);
    connect(timeBar_, &QScrollBar::valueChanged, this, [this](int value) {
        state_.axis.panBy((value - std::exchange(timeBarValue_, value)) * pixelsPerBarStep_);
    });
}

void TimelinePanel::addTransport() {
    static_cast<QBoxLayout*>(layout())->insertWidget(0, new TransportBar(state_));
}

QWidget* TimelinePanel::makeHeaderColumn() {
    filter_->setObjectName(QStringLiteral("timelineFilter"));
    filter_->setAccessibleName(tr("Filter characters"));
    filter_->setPlaceholderText(tr("Filter characters"));
    filter_->setClearButtonEnabled(true);
    filter_->addAction(icon(QStringLiteral("search")), QLineEdit::LeadingPosition);
    auto* corner = new QWidget;
    corner->setFixedHeight(Ruler::fixedHeight);
    auto* cornerRow = new QHBoxLayout(corner);
    cornerRow->setContentsMargins(spacing::normal, 0, spacing::normal, 0);
    cornerRow->addWidget(filter_);

    auto* widget = new QWidget;
    widget->setMinimumWidth(150);
    QVBoxLayout* column = tightColumn(widget);
    column->addWidget(corner);
    column->addWidget(header_);
    timeBar_->ensurePolished();
    timeBar_->setFixedHeight(timeBar_->sizeHint().height());
    column->addSpacing(timeBar_->height());
    return widget;
}

QWidget* TimelinePanel::makeLaneColumn() {
    timeBar_->setAccessibleName(tr("Frames in view"));
    auto* widget = new QWidget;
    QVBoxLayout* column = tightColumn(widget);
    column->addWidget(new Ruler(state_));
    column->addWidget(view_);
    column->addWidget(timeBar_);
    return widget;
}

void TimelinePanel::showAxisInScrollBar() {
    constexpr double steps = 100000;
    if (timeBar_->isSliderDown()) {
        return;
    }
    const FrameRange shown = state_.axis.visible();
    const FrameRange all = state_.sceneFrames().united(shown);
    const auto inSteps = [&](Frame frames) { return static_cast<int>(frames / all.length() * steps); };
    const QSignalBlocker quiet(timeBar_);
    pixelsPerBarStep_ = all.length() / steps * state_.axis.pixelsPerFrame();
    timeBarValue_ = inSteps(shown.first - all.first);
    timeBar_->setRange(0, inSteps(all.length() - shown.length()));
    timeBar_->setPageStep(std::max(1, inSteps(shown.length())));
    timeBar_->setSingleStep(std::max(1, inSteps(shown.length() / 20)));
    timeBar_->setValue(timeBarValue_);
}

} // namespace clipweave::widgets
