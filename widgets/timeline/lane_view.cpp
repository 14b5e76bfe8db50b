#include "widgets/timeline/lane_view.h"

#include "widgets/document/text.h"

#include <QHelpEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace clipweave::widgets {
namespace {

/// The views paint their rows themselves; this only places the field in which one is renamed.
class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void updateEditorGeometry(QWidget* field, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        const QRect rect = option.rect & field->parentWidget()->rect();
        field->setGeometry(rect.left() + 2, rect.center().y() - 11, std::clamp(rect.width() - 5, 120, 260), 24);
    }
};

} // namespace

LaneView::LaneView(TimelineState& state, QWidget* parent) : QAbstractItemView(parent), state_(state) {
    QAbstractItemView::setModel(&state.model);
    QItemSelectionModel* own = selectionModel();
    QAbstractItemView::setSelectionModel(&state.selectionModel);
    delete own;
    setItemDelegate(new NameDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setAutoScroll(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&state.layout, &LaneLayout::revealed, this, [this](const QModelIndex& character) {
        scrollTo(model()->index(model()->rowCount(character) - 1, 0, character));
        scrollTo(character);
    });
    connect(&state.layout, &LaneLayout::changed, this, [this] {
        updateGeometries();
        viewport()->update();
    });
}

int LaneView::verticalOffset() const {
    return verticalScrollBar()->value();
}

QRect LaneView::rectOf(const Lane& lane) const {
    return {0, lane.top - verticalOffset(), viewport()->width(), lane.height};
}

const Lane* LaneView::laneAt(QPointF point) const {
    return state_.layout.laneAt(point.y() + verticalOffset());
}

QRect LaneView::visualRect(const QModelIndex& index) const {
    const Lane* lane = state_.layout.laneOf(index);
    return lane && lane->index == index ? rectOf(*lane) : QRect();
}

void LaneView::scrollTo(const QModelIndex& index, ScrollHint /*hint*/) {
    if (const Lane* lane = state_.layout.laneOf(index)) {
        verticalScrollBar()->setValue(
            std::min(lane->top, std::max(verticalOffset(), lane->bottom() - viewport()->height())));
    }
}

QModelIndex LaneView::indexAt(const QPoint& point) const {
    const Lane* lane = laneAt(point);
    return lane ? lane->index : QModelIndex();
}

QModelIndex LaneView::moveCursor(CursorAction /*action*/, Qt::KeyboardModifiers /*modifiers*/) {
    return currentIndex();
}

bool LaneView::isIndexHidden(const QModelIndex& index) const {
    return visualRect(index).isNull();
}

QRegion LaneView::visualRegionForSelection(const QItemSelection& /*selection*/) const {
    return viewport()->rect();
}

void LaneView::updateGeometries() {
    verticalScrollBar()->setRange(0, std::max(0, state_.layout.height() - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(22);
    QAbstractItemView::updateGeometries();
}

void LaneView::currentChanged(const QModelIndex& current, const QModelIndex& /*previous*/) {
    if (!state_.model.isUpdating() && !state_.editor.document().isPreviewing()) {
        scrollTo(current);
    }
    viewport()->update();
}

// The base class would ask where the rows are, while the tree is between two versions.
void LaneView::dataChanged(const QModelIndex& /*first*/, const QModelIndex& /*last*/, const QList<int>& /*roles*/) {
    viewport()->update();
}

void LaneView::rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last) {
    // The base class would pick another current row. That is the selection model's job, but an editor must close.
    if (state() == EditingState) {
        QAbstractItemView::rowsAboutToBeRemoved(parent, first, last);
    }
}

bool LaneView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractItemView::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = toolTipAt(help->pos());
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainTooltip(text), this);
    return true;
}

} // namespace clipweave::widgets
