#include "widgets/panels/take_table.h"

#include "core/model/lookup.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/theme/theme.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace clipweave::widgets {

TakeTable::TakeTable(Editor& editor) : editor_(editor), table_(new QTableWidget(0, 3)) {
    table_->setObjectName("takes");
    table_->setAccessibleName(tr("Takes"));
    table_->setHorizontalHeaderLabels({tr("Take"), tr("From"), tr("To")});
    table_->horizontalHeader()->setDefaultSectionSize(70);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(22);
    table_->setTabKeyNavigation(false);
    table_->setFixedHeight(112);
    table_->hide();

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(spacing::tight);
    const auto addButton = [&](const QString& text, const QString& tip, const std::function<void()>& edit) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        button->setToolTip(plainTooltip(tip));
        connect(button, &QPushButton::clicked, this, [this, edit] {
            edit();
            table_->setVisible(table_->rowCount() > 0);
            emit changed();
        });
        buttons->addWidget(button);
        return button;
    };
    addButton(tr("Add"), tr("A take of the playback range. Takes are written in place of the frames above."),
              [this] { append(tr("Take %1").arg(table_->rowCount() + 1), editor_.project().range); });
    addButton(tr("From Markers"), tr("One take from each marker to the next."), [this] { fillFromMarkers(); });
    addButton(tr("From Strips"), tr("One take for each selected strip, or else for each strip of the character."),
              [this] { fillFromStrips(); });
    QPushButton* remove = addButton(tr("Remove"), tr("Removes the current take."), [this] {
        table_->removeRow(table_->currentRow() >= 0 ? table_->currentRow() : table_->rowCount() - 1);
    });
    remove->setEnabled(false);
    connect(this, &TakeTable::changed, remove, [this, remove] { remove->setEnabled(table_->rowCount() > 0); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    column->addLayout(buttons);
    column->addWidget(table_);
}

std::vector<io::Take> TakeTable::takes() const {
    std::vector<io::Take> takes;
    takes.reserve(table_->rowCount());
    for (int row = 0; row < table_->rowCount(); ++row) {
        const auto frame = [&](int column) { return table_->item(row, column)->data(Qt::EditRole).toDouble(); };
        takes.push_back({toCore(table_->item(row, 0)->text()), {frame(1), frame(2)}});
    }
    return takes;
}

void TakeTable::append(const QString& name, FrameRange frames) {
    const int row = table_->rowCount();
    table_->insertRow(row);
    int column = 0;
    for (const QVariant& value : {QVariant(name), QVariant(frames.first), QVariant(frames.last)}) {
        auto* item = new QTableWidgetItem;
        item->setData(Qt::EditRole, value);
        table_->setItem(row, column++, item);
    }
}

void TakeTable::fillFromMarkers() {
    table_->setRowCount(0);
    std::vector<Marker> markers = *editor_.project().markers;
    std::erase_if(markers, [](const Marker& marker) { return !marker.event.empty(); });
    for (size_t index = 0; index < markers.size(); ++index) {
        const Frame last = index + 1 < markers.size() ? markers[index + 1].frame : editor_.project().range.last;
        if (last > markers[index].frame) {
            append(toQt(markers[index].name), {markers[index].frame, last});
        }
    }
}

void TakeTable::fillFromStrips() {
    table_->setRowCount(0);
    const Selection& selection = editor_.selection();
    if (const Character* character = editor_.character()) {
        forEachStrip(*character, [&](const Strip& strip) {
            const bool wanted = selection.strips().empty() ? !strip.mute : selection.contains(strip.id);
            if (wanted && strip.type != StripType::Transition) {
                append(toQt(strip.name), {std::ceil(strip.span().first), std::floor(strip.span().last)});
            }
        });
    }
}

} // namespace clipweave::widgets
