#include "widgets/panels/library_view.h"

#include "widgets/panels/library_model.h"
#include "widgets/panels/pictures.h"
#include "widgets/theme/theme.h"

#include <QDrag>
#include <QFileInfo>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace clipweave::widgets {

namespace {

constexpr int previewSide = 50;

class LibraryRowHeights : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {100, index.parent().isValid() ? previewSide + 6 : option.fontMetrics.height() + 10};
    }
};

void drawElided(QPainter& painter, const QRect& area, int alignment, const QString& text,
                Qt::TextElideMode mode = Qt::ElideRight) {
    painter.drawText(area, alignment | Qt::TextSingleLine, painter.fontMetrics().elidedText(text, mode, area.width()));
}

} // namespace

LibraryView::LibraryView(LibraryLoader& loader) : loader_(loader) {
    setObjectName("library");
    setAccessibleName(tr("Clips"));
    setHeaderHidden(true);
    setIndentation(0);
    setExpandsOnDoubleClick(false);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new LibraryRowHeights(this));
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { setExpanded(index, !isExpanded(index)); });
    connect(&loader, &LibraryLoader::filmReady, this, [this] { viewport()->update(); });
    // The next painting asks again for what is still in view.
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
        loader_.dropWaiting(true);
        viewport()->update();
    });

    clock_.start();
    nextPicture_.setSingleShot(true);
    nextPicture_.setInterval(static_cast<int>(1000 / Film::rate));
    connect(&nextPicture_, &QTimer::timeout, this, [this] { viewport()->update(std::exchange(moving_, {})); });
}

void LibraryView::setHint(const QString& hint) {
    hint_ = hint;
    setAccessibleDescription(hint);
    viewport()->update();
}

void LibraryView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QRect area = QRect(0, option.rect.top(), viewport()->width(), option.rect.height()).adjusted(4, 1, -4, -1);
    const bool isSelected = selectionModel()->isSelected(index);
    const bool isHovered = viewport()->underMouse() && area.contains(viewport()->mapFromGlobal(QCursor::pos()));
    const bool isFocused = hasFocus() && index == currentIndex() && !isSelected;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(isFocused ? QPen(theme().border) : QPen(Qt::NoPen));
    painter->setBrush(isSelected ? theme().accentSoft : (isHovered ? theme().raised : theme().panel));
    painter->drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), spacing::radius, spacing::radius);

    if (const auto clip = LibraryModel::clipAt(index)) {
        if (!clip->isRead) {
            loader_.read(clip->source.file, true);
        } else if (clip->clip && !clip->summary) {
            loader_.summarise(*clip, true);
        }
        const QRect preview(area.left() + 2, area.top() + 2, previewSide, previewSide);
        drawPreview(*painter, preview, *clip, isSelected || isHovered);
        const QRect words = area.adjusted(previewSide + 11, 0, -spacing::tight, 0);
        painter->setPen(theme().text);
        // The takes of a session often differ only in how their names end.
        drawElided(*painter, words.adjusted(0, 0, 0, -words.height() / 2 - 1), Qt::AlignBottom, clip->source.name,
                   Qt::ElideMiddle);
        painter->setPen(clip->problem.isEmpty() ? theme().mutedText : theme().warning);
        drawElided(*painter, words.adjusted(0, words.height() / 2 + 1, 0, 0), Qt::AlignTop, detailsOf(*clip));
    } else {
        drawGroup(*painter, area, index);
    }
    painter->restore();
}

void LibraryView::drawGroup(QPainter& painter, const QRect& area, const QModelIndex& index) const {
    icon(isExpanded(index) ? "chevron-down" : "chevron-right", theme().mutedText)
        .paint(&painter, QRect(area.left() + 1, area.center().y() - 6, 14, 14));
    painter.setPen(theme().mutedText);
    drawElided(painter, area.adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter,
               locale().toString(model()->rowCount(index)));
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    drawElided(painter, area.adjusted(18, 0, -44, 0), Qt::AlignVCenter, index.data().toString());
}

void LibraryView::drawPreview(QPainter& painter, const QRect& area, const LibraryClip& clip, bool moving) const {
    const int pixels = qRound(previewSide * devicePixelRatioF());
    const Film* film = loader_.film(clip, pixels, false);
    if (const Film* whole = film && moving ? loader_.film(clip, pixels, true) : nullptr) {
        film = whole;
    }
    if (film) {
        const auto tick = static_cast<size_t>(static_cast<double>(clock_.elapsed()) * Film::rate / 1000);
        drawRoundedPicture(painter, area, film->frames[tick % film->frames.size()]);
        moving_ += film->frames.size() > 1 ? area : QRect();
    } else {
        drawRoundedPicture(painter, area, {});
        const bool isBroken = !clip.problem.isEmpty();
        icon(isBroken ? "warning" : "character", isBroken ? theme().warning : theme().disabledText)
            .paint(&painter, area.adjusted(14, 14, -14, -14));
    }
}

QString LibraryView::detailsOf(const LibraryClip& clip) {
    if (!clip.isRead || !clip.problem.isEmpty()) {
        return clip.isRead ? tr("Cannot be read") : tr("Reading…");
    }
    QStringList parts{clip.source.seconds > 0 ? tr("%L1 s").arg(clip.source.seconds, 0, 'f', 1) : tr("Pose")};
    if (clip.summary && library::isOfKind(*clip.summary, library::MotionKind::Travels)) {
        parts.append(tr("%L1 m/s").arg(clip.summary->speed, 0, 'f', 1));
    }
    if (!clip.tags.isEmpty()) {
        parts.append(u'#' + clip.tags.join(" #"));
    }
    if (clip.rate > 0 && clip.source.seconds > 0) {
        parts.append(tr("%L1 fps").arg(clip.rate, 0, 'g', 5));
    }
    if (clip.source.take >= 0) {
        parts.append(QFileInfo(clip.source.file).completeBaseName());
    }
    return parts.join(QStringLiteral(" · "));
}

void LibraryView::paintEvent(QPaintEvent* event) {
    QPainter(viewport()).fillRect(event->rect(), theme().panel);
    QTreeView::paintEvent(event);
    topRow_ = indexAt({});
    topRowY_ = visualRect(topRow_).top() + verticalScrollBar()->value();
    if (!moving_.isEmpty() && !nextPicture_.isActive()) {
        nextPicture_.start();
    }
    if (!hint_.isEmpty()) {
        QPainter painter(viewport());
        painter.setPen(theme().mutedText);
        painter.drawText(viewport()->rect().adjusted(spacing::wide, 24, -spacing::wide, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, hint_);
    }
}

void LibraryView::rowsInserted(const QModelIndex& parent, int first, int last) {
    QTreeView::rowsInserted(parent, first, last);
    QScrollBar& bar = *verticalScrollBar();
    if (bar.value() > 0 && topRow_.isValid()) {
        executeDelayedItemsLayout();
        const int y = visualRect(topRow_).top() + bar.value();
        bar.setValue(bar.value() + y - std::exchange(topRowY_, y));
    }
}

bool LibraryView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        viewport()->update();
    }
    return QTreeView::viewportEvent(event);
}

void LibraryView::startDrag(Qt::DropActions) {
    const QModelIndexList rows = selectedIndexes();
    const auto first = rows.isEmpty() ? std::nullopt : LibraryModel::clipAt(rows.first());
    if (!first) {
        return;
    }
    // Small, and off the pointer, so that it does not hide where the strip will land.
    QPixmap picture(QSize(previewSide, previewSide) * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawPreview(painter, {0, 0, previewSide, previewSide}, *first, false);
    painter.end();
    auto* drag = new QDrag(this);
    drag->setMimeData(model()->mimeData(rows));
    drag->setPixmap(picture);
    drag->setHotSpot({previewSide + spacing::normal, previewSide + spacing::normal});
    drag->exec(Qt::CopyAction);
}

} // namespace clipweave::widgets
