#include "widgets/motion/offer_list.h"

#include "core/model/lookup.h"
#include "core/render/preview.h"
#include "widgets/document/text.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

namespace clipweave::widgets {

namespace {

constexpr int offerPictureSide = 72;
constexpr int offerFramesASecond = 20;

enum OfferRole : std::uint16_t { DetailRole = Qt::UserRole, GradeRole, TakenRole, PictureRole };

class OfferDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {offerPictureSide * 2, std::max(offerPictureSide, 3 * option.fontMetrics.height()) + spacing::normal};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool isTaken = index.data(TakenRole).toBool();
        const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme().accent) : QPen(Qt::NoPen));
        painter->setBrush(isTaken ? theme().accentSoft : (isHovered ? theme().hover : QColor(Qt::transparent)));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), spacing::radius, spacing::radius);

        const QRect picture(option.rect.topLeft() + QPoint(spacing::tight, spacing::tight),
                            QSize(offerPictureSide, offerPictureSide));
        paintText(*painter, option, index, picture.right() + spacing::normal);
        QPainterPath outline;
        outline.addRoundedRect(picture, spacing::radius, spacing::radius);
        painter->setClipPath(outline, Qt::IntersectClip);
        painter->drawImage(picture, index.data(PictureRole).value<QImage>());
        painter->restore();
    }

private:
    static void paintText(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index, int left) {
        const QFontMetrics& metrics = option.fontMetrics;
        const QStringList details = index.data(DetailRole).toString().split('\n');
        const int lines = 1 + static_cast<int>(details.size());
        QRect line(left, option.rect.center().y() - lines * metrics.height() / 2, option.rect.right() - left,
                   metrics.height());
        QRect title = line;
        if (const QVariant grade = index.data(GradeRole); grade.isValid()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colourOfGrade(static_cast<motion::JoinGrade>(grade.toInt())));
            painter.drawEllipse(QPointF(left + 4, line.center().y() + 1), 4, 4);
            title.setLeft(left + spacing::wide + 2);
        }
        painter.setPen(theme().text);
        painter.drawText(title, metrics.elidedText(index.data().toString(), Qt::ElideRight, title.width()));
        painter.setPen(theme().mutedText);
        for (const QString& detail : details) {
            line.translate(0, metrics.height());
            painter.drawText(line, metrics.elidedText(detail, Qt::ElideRight, line.width()));
        }
    }
};

} // namespace

QColor colourOfGrade(motion::JoinGrade grade) {
    return grade == motion::JoinGrade::Good ? theme().good
                                            : (grade == motion::JoinGrade::Fair ? theme().warning : theme().error);
}

OfferList::OfferList(Editor& editor, QString undoLabel) : editor_(editor), undoLabel_(std::move(undoLabel)) {
    setItemDelegate(new OfferDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    setProperty("firstStop", true);
    setMinimumHeight(offerPictureSide + spacing::wide);
    timer_.setInterval(1000 / offerFramesASecond);
    clock_.start();
    connect(&timer_, &QTimer::timeout, this, &OfferList::animate);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { take(index.row()); });
}

void OfferList::showFor(StripId strip, const Search& search) {
    const Project& current = editor_.document().committed();
    const auto isCurrent = [&](const Project& version) { return isSameVersion(version, current); };
    if (strip == strip_ && (isCurrent(base_) || std::ranges::any_of(taken_, isCurrent))) {
        markTaken();
        return;
    }
    strip_ = strip;
    base_ = current;
    taken_.clear();
    searchAgain(search);
}

void OfferList::searchAgain(const Search& search) {
    editor_.jobs().cancel(job_);
    setOffers(std::vector<Offer>{});
    status_ = tr("Searching…");
    job_ = editor_.jobs().run(
        {}, this, [search, base = base_](const Progress& progress) { return search(base, progress); },
        [this](Result<std::vector<Offer>> offers) { setOffers(std::move(offers)); });
}

void OfferList::setOffers(Result<std::vector<Offer>> offers) {
    clear();
    status_ = offers ? QString() : translated(offers.error());
    offers_ = offers ? *std::move(offers) : std::vector<Offer>{};
    for (const Offer& offer : offers_) {
        auto* row = new QListWidgetItem(offer.title, this);
        row->setData(DetailRole, offer.detail);
        row->setData(Qt::AccessibleDescriptionRole, offer.detail);
        row->setToolTip(plainTooltip(offer.title + '\n' + offer.detail));
        if (offer.grade) {
            row->setData(GradeRole, static_cast<int>(*offer.grade));
        }
    }
    bodies_.keepOnly(base_.skeletons);
    markTaken();
    animate();
    viewport()->update();
}

void OfferList::take(int row) {
    if (row < 0 || row >= static_cast<int>(offers_.size()) || editor_.document().isPreviewing()) {
        return;
    }
    const Offer offer = offers_[row];
    taken_.push_back(offer.project);
    if (editor_.document().commit(undoLabel_, offer.project) && !editor_.playback().isPlaying()) {
        editor_.playback().setFrame(std::round((offer.preview.first + offer.preview.last) / 2));
    }
}

void OfferList::markTaken() {
    for (int row = 0; row < count(); ++row) {
        item(row)->setData(TakenRole, isSameVersion(offers_[row].project, editor_.document().committed()));
    }
}

void OfferList::animate() {
    const int side = qRound(offerPictureSide * devicePixelRatioF());
    const render::StageColours stage = theme().dark ? render::StageColours{} : render::lightStage;
    for (int row = 0; row < count(); ++row) {
        const Offer& offer = offers_[row];
        if (!item(row)->data(PictureRole).isNull() && !visualItemRect(item(row)).intersects(viewport()->rect())) {
            continue;
        }
        const Frame played = static_cast<double>(clock_.elapsed()) / 1000 * offer.project.fps;
        const Frame frame = offer.preview.first + std::fmod(played, std::max(1.0, offer.preview.length()));
        const Character& character = offer.evaluator.character();
        const render::Image picture =
            render::renderPreview(bodies_.bodyOf(skeletonOf(offer.project, character), offer.project.clips),
                                  offer.evaluator.worldAt(frame, offer.view), side, side,
                                  character.colour.value_or(theme().figure.rgb() & RGB_MASK), stage);
        item(row)->setData(
            PictureRole,
            QImage(reinterpret_cast<const uchar*>(picture.pixels.data()), side, side, QImage::Format_RGB32).copy());
    }
}

void OfferList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        take(currentRow());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void OfferList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (offers_.empty()) {
        QPainter painter(viewport());
        painter.setPen(theme().mutedText);
        painter.drawText(viewport()->rect().marginsRemoved(QMargins() + spacing::wide),
                         Qt::AlignCenter | Qt::TextWordWrap, status_);
    }
}

void OfferList::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    timer_.start();
}

void OfferList::hideEvent(QHideEvent* event) {
    QListWidget::hideEvent(event);
    timer_.stop();
}

} // namespace clipweave::widgets
