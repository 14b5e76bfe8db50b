#include "widgets/game/export_rows_view.h"

#include "widgets/document/text.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTimer>

namespace clipweave::widgets {
namespace {

class RootModeDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const override {
        auto* box = new QComboBox(parent);
        for (const Text label : labelsFor(RootMode{})) {
            box->addItem(translated(label));
        }
        connect(box, &QComboBox::activated, this, [self = const_cast<RootModeDelegate*>(this), box] {
            emit self->commitData(box);
            emit self->closeEditor(box);
        });
        box->setMinimumWidth(box->sizeHint().width());
        QTimer::singleShot(0, box, &QComboBox::showPopup);
        return box;
    }
    void setEditorData(QWidget* box, const QModelIndex& index) const override {
        static_cast<QComboBox*>(box)->setCurrentIndex(index.data(Qt::EditRole).toInt());
    }
    void setModelData(QWidget* box, QAbstractItemModel* model, const QModelIndex& index) const override {
        model->setData(index, static_cast<QComboBox*>(box)->currentIndex());
    }
};

/// The whole cell is the tick box.
class TickDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        if (event->type() != QEvent::MouseButtonRelease) {
            return event->type() == QEvent::KeyPress && QStyledItemDelegate::editorEvent(event, model, option, index);
        }
        const auto* click = static_cast<QMouseEvent*>(event);
        const bool isOn = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
        return click->button() == Qt::LeftButton && click->modifiers() == Qt::NoModifier &&
               index.flags().testFlag(Qt::ItemIsUserCheckable) &&
               model->setData(index, isOn ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    }
};

} // namespace

ExportRowsView::ExportRowsView(ExportRowsModel& rows) : rows_(rows) {
    setObjectName("exportRows");
    setAccessibleName(tr("Rows of the export list"));
    setModel(&rows);
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setFrameShape(QFrame::NoFrame);
    setItemDelegateForColumn(ExportRowsModel::Root, new RootModeDelegate(this));
    for (const int column :
         {ExportRowsModel::Loop, ExportRowsModel::Travel, ExportRowsModel::Turn, ExportRowsModel::Height}) {
        setItemDelegateForColumn(column, new TickDelegate(this));
    }
    setTextElideMode(Qt::ElideMiddle);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView& header = *horizontalHeader();
    header.setHighlightSections(false);
    header.setSectionsClickable(false);
    header.setMinimumSectionSize(fontMetrics().horizontalAdvance(u'0') * 8);
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
    header.setSectionResizeMode(ExportRowsModel::Name, QHeaderView::Stretch);
    header.setSectionResizeMode(ExportRowsModel::Plays, QHeaderView::Stretch);
    rows.selectedRows = [this] { return selectedRows(); };
    connect(&rows, &QAbstractItemModel::modelAboutToBeReset, this, &ExportRowsView::rememberSelection);
    connect(&rows, &QAbstractItemModel::modelReset, this, &ExportRowsView::restoreSelection);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == ExportRowsModel::Root && QGuiApplication::keyboardModifiers() == Qt::NoModifier) {
            edit(index);
        }
    });
}

std::vector<int> ExportRowsView::selectedRows() const {
    std::vector<int> rows;
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        rows.push_back(index.row());
    }
    std::ranges::sort(rows);
    return rows;
}

void ExportRowsView::rememberSelection() {
    listed_.clear();
    selected_.clear();
    for (int row = 0; row < rows_.rowCount(); ++row) {
        listed_.insert(rows_.rowAt(row).id);
        if (selectionModel()->isRowSelected(row)) {
            selected_.insert(rows_.rowAt(row).id);
        }
    }
}

void ExportRowsView::restoreSelection() {
    std::vector<int> kept;
    for (int row = 0; row < rows_.rowCount(); ++row) {
        if (!listed_.contains(rows_.rowAt(row).id)) {
            kept = {row};
            break;
        }
        if (selected_.contains(rows_.rowAt(row).id)) {
            kept.push_back(row);
        }
    }
    for (const int row : kept) {
        selectionModel()->setCurrentIndex(rows_.index(row, 0), QItemSelectionModel::Select | QItemSelectionModel::Rows);
    }
}

/// A click on a setting of one of several selected rows is meant for them all.
QItemSelectionModel::SelectionFlags ExportRowsView::selectionCommand(const QModelIndex& index,
                                                                     const QEvent* event) const {
    const bool isSetting = index.column() >= ExportRowsModel::Loop && index.column() <= ExportRowsModel::Height;
    const bool isPlainClick = event && event->isSinglePointEvent() &&
                              static_cast<const QSinglePointEvent*>(event)->modifiers() == Qt::NoModifier;
    return isSetting && isPlainClick && selectionModel()->isSelected(index)
               ? QItemSelectionModel::NoUpdate
               : QTableView::selectionCommand(index, event);
}

bool ExportRowsView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* press = static_cast<QKeyEvent*>(event);
        constexpr std::array own{Qt::Key_Space, Qt::Key_Delete, Qt::Key_F2,   Qt::Key_Left, Qt::Key_Right,
                                 Qt::Key_Up,    Qt::Key_Down,   Qt::Key_Home, Qt::Key_End};
        if (std::ranges::count(own, press->key()) > 0 || press->matches(QKeySequence::SelectAll)) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

void ExportRowsView::keyPressEvent(QKeyEvent* event) {
    const bool opens = event->key() == Qt::Key_Return || event->key() == Qt::Key_Space;
    if (event->key() == Qt::Key_Delete) {
        emit deletePressed();
    } else if (opens && state() != EditingState && currentIndex().flags().testFlag(Qt::ItemIsEditable)) {
        edit(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void ExportRowsView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (rows_.rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme().mutedText);
        painter.drawText(
            viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
            tr("Each row becomes one animation for a game. Drop clips here, or select strips and add them."));
    }
}

} // namespace clipweave::widgets
