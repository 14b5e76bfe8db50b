#include "widgets/face/morph_sliders.h"

#include "widgets/document/text.h"
#include "widgets/inspector/number_box.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace clipweave::widgets {
namespace {

/// A drag stops at 0 and 1, but rigs use weights beyond those, so more can be typed.
constexpr double largestTypedWeight = 10;

class SliderRow : public QStyledItemDelegate {
public:
    explicit SliderRow(MorphSliders& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {100, option.fontMetrics.height() + spacing::normal};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const MorphSliders::Slider& slider = list_.slider(index.row());
        const QRectF groove = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(option.state.testFlag(QStyle::State_MouseOver) ? theme().hover : theme().raised);
        painter->drawRoundedRect(groove, 3, 3);
        painter->setBrush(withAlpha(slider.isPosed ? theme().key : theme().accent, 0.45));
        painter->drawRoundedRect(
            QRectF(groove.topLeft(), QSizeF(groove.width() * std::clamp(slider.weight, 0.0, 1.0), groove.height())), 3,
            3);
        if (isSelected || option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(theme().accent, 1, isSelected ? Qt::SolidLine : Qt::DotLine));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(groove, 3, 3);
        }
        QRect words = option.rect.adjusted(spacing::normal, 0, -spacing::normal, 0);
        const QString number = option.locale.toString(slider.weight, 'f', 2);
        painter->setPen(slider.weight != slider.rest ? theme().text : theme().mutedText);
        painter->drawText(words, Qt::AlignRight | Qt::AlignVCenter, number);
        words.setRight(words.right() - option.fontMetrics.horizontalAdvance(number) - spacing::normal);
        if (!slider.obstacle.isEmpty()) {
            icon("lock", theme().error).paint(painter, words.right() - 14, words.center().y() - 6, 14, 14);
            words.setRight(words.right() - 14 - spacing::tight);
        }
        // Names of one face differ at their ends, and often share their start.
        painter->setPen(list_.moves(index.row()) ? theme().text : theme().mutedText);
        painter->drawText(words, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideLeft, words.width()));
        painter->restore();
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override {
        auto* box = new NumberBox(-largestTypedWeight, largestTypedWeight, {}, parent);
        box->setAccessibleName(index.data().toString());
        box->setSingleStep(0.05);
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        static_cast<NumberBox*>(editor)->showValue(list_.slider(index.row()).weight, false);
    }

    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const override {
        auto* box = static_cast<NumberBox*>(editor);
        box->interpretText();
        if (list_.currentIndex() == index && list_.selectionModel()->isSelected(index)) {
            list_.setSelectedTo(box->value());
        } else {
            emit list_.slid({{index.row(), box->value()}});
            emit list_.finished();
        }
    }

private:
    MorphSliders& list_;
};

} // namespace

MorphSliders::MorphSliders(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new SliderRow(*this));
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

void MorphSliders::setMorphs(const std::vector<Scalar>& morphs, std::vector<bool> moves) {
    drag_.reset();
    clear();
    moves_ = std::move(moves);
    sliders_.assign(morphs.size(), {});
    for (const Scalar& morph : morphs) {
        auto* row = new QListWidgetItem(toQt(morph.name), this);
        row->setFlags(row->flags() | Qt::ItemIsEditable);
        row->setToolTip(tipOf(count() - 1, {}));
    }
}

QString MorphSliders::tipOf(int morph, const QString& obstacle) const {
    const QString name = item(morph)->text();
    return plainTooltip(!obstacle.isEmpty() ? obstacle
                                            : (moves_[morph] ? name : tr("“%1” moves no vertex.").arg(name)));
}

void MorphSliders::setSliders(std::vector<Slider> sliders) {
    for (int morph = 0; morph < count(); ++morph) {
        if (const QString& why = sliders[morph].obstacle; why != sliders_[morph].obstacle) {
            item(morph)->setToolTip(tipOf(morph, why));
        }
    }
    sliders_ = std::move(sliders);
    if (currentItem() && state() != EditingState) {
        currentItem()->setData(Qt::AccessibleDescriptionRole, locale().toString(slider(currentRow()).weight, 'f', 2));
    }
    viewport()->update();
}

std::vector<int> MorphSliders::selectedMorphs() const {
    std::vector<int> morphs;
    for (const QModelIndex& index : selectedIndexes()) {
        morphs.push_back(index.row());
    }
    return morphs;
}

MorphSliders::Weights MorphSliders::selectedWeights() const {
    Weights weights;
    for (const int morph : selectedMorphs()) {
        weights[morph] = sliders_[morph].weight;
    }
    return weights;
}

void MorphSliders::setSelectedTo(double weight) {
    Weights weights = selectedWeights();
    for (auto& entry : weights) {
        entry.second = weight;
    }
    emit slid(weights);
    emit finished();
}

void MorphSliders::setToRest(const std::vector<int>& morphs) {
    Weights weights;
    for (const int morph : morphs) {
        weights[morph] = sliders_[morph].rest;
    }
    emit slid(weights);
    emit finished();
}

void MorphSliders::slideBy(Weights from, double change) {
    for (auto& [morph, weight] : from) {
        weight = std::clamp(std::round((weight + change) * 100) / 100, std::min(weight, 0.0), std::max(weight, 1.0));
    }
    emit slid(from);
}

bool MorphSliders::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && drag_) {
        event->accept();
        return true;
    }
    return QListWidget::event(event);
}

void MorphSliders::mousePressEvent(QMouseEvent* event) {
    const QListWidgetItem* pressed = itemAt(event->position().toPoint());
    const bool isPlain = pressed && event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    if (isPlain && pressed->isSelected()) {
        // The others stay selected, in case this is a drag of them all.
        selectionModel()->setCurrentIndex(indexFromItem(pressed), QItemSelectionModel::NoUpdate);
    } else {
        QListWidget::mousePressEvent(event);
    }
    if (isPlain) {
        drag_ = Drag{event->position().x(), selectedWeights()};
    }
}

void MorphSliders::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        const double moved = event->position().x() - drag_->startX;
        drag_->hasMoved = drag_->hasMoved || std::abs(moved) > 3;
        if (drag_->hasMoved) {
            slideBy(drag_->start, moved / viewport()->width());
        }
    }
}

void MorphSliders::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> ended = std::exchange(drag_, std::nullopt);
    if (!ended) {
        QListWidget::mouseReleaseEvent(event);
    } else if (ended->hasMoved) {
        emit finished();
    } else {
        setCurrentRow(currentRow(), QItemSelectionModel::ClearAndSelect);
    }
}

void MorphSliders::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const QModelIndex index = indexAt(event->position().toPoint()); index.isValid()) {
        edit(index);
    }
}

void MorphSliders::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (drag_) {
        if (key == Qt::Key_Escape) {
            emit slid(std::exchange(drag_, std::nullopt)->start);
        }
        return;
    }
    if (currentItem() && selectedIndexes().empty()) {
        currentItem()->setSelected(true);
    }
    const bool isLetter = !event->text().isEmpty() && event->text().front().isLetter();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        isNudging_ = true;
        slideBy(selectedWeights(),
                (key == Qt::Key_Left ? -1 : 1) * (event->modifiers() & Qt::ShiftModifier ? 0.01 : 0.1));
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        setToRest(selectedMorphs());
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        // The Enter that ends the typing comes here too.
        if (state() != EditingState && currentItem()) {
            edit(currentIndex());
        }
    } else if (!isLetter) {
        QListWidget::keyPressEvent(event);
    }
}

void MorphSliders::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        endNudging();
    }
}

void MorphSliders::focusOutEvent(QFocusEvent* event) {
    endNudging();
    QListWidget::focusOutEvent(event);
}

void MorphSliders::endNudging() {
    if (std::exchange(isNudging_, false)) {
        emit finished();
    }
}

} // namespace clipweave::widgets
