#include "widgets/crowd/fill_page.h"

#include "core/base/limits.h"
#include "core/model/lookup.h"
#include "core/system/text.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTableWidget>

namespace clipweave::widgets {
namespace {

QDoubleSpinBox* fillNumber(const char* name, double value, double least, double most, int decimals = 0) {
    auto* field = new QDoubleSpinBox;
    field->setObjectName(name);
    field->setDecimals(decimals);
    field->setRange(least, most);
    field->setValue(value);
    return field;
}

} // namespace

FillPage::FillPage(Editor& editor)
    : editor_(editor), who_(mutedLabel()), copies_(fillNumber("fillCopies", 10, 1, limits::fighters)),
      clipsEach_(fillNumber("fillClips", 5, 1, 10'000)), overlap_(fillNumber("fillOverlap", 10, 0, 1000)),
      spacing_(fillNumber("fillSpacing", 2, 0, 1000, 1)), seed_(fillNumber("fillSeed", 1, 0, 1e9)),
      table_(new QTableWidget(0, 2)), fill_(new QPushButton(tr("Add Copies"))) {
    overlap_->setSuffix(tr(" frames"));
    spacing_->setSuffix(tr(" m"));
    makeTable();
    makePrimary(fill_);
    auto* all = new QPushButton(tr("All"));
    auto* none = new QPushButton(tr("None"));
    auto* choosers = new QHBoxLayout;
    choosers->addWidget(headingLabel(tr("Clips")), 1);
    choosers->addWidget(all);
    choosers->addWidget(none);
    auto* content = new QWidget;
    QFormLayout* form = formLayout(content);
    form->addRow(who_);
    form->addRow(tr("Copies"), copies_);
    form->addRow(tr("Clips each"), clipsEach_);
    form->addRow(tr("Overlap"), overlap_);
    form->addRow(tr("Spacing"), spacing_);
    form->addRow(tr("Seed"), seed_);
    form->addRow(choosers);
    form->addRow(table_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, spacing::tight);
    page_ = scrolling(content);
    layout->addWidget(page_);
    layout->addWidget(fill_);
    connect(all, &QPushButton::clicked, this, [this] { setAllWeights(1); });
    connect(none, &QPushButton::clicked, this, [this] { setAllWeights(0); });
    connect(fill_, &QPushButton::clicked, this, &FillPage::fill);
    connect(&editor.document(), &Document::changed, this, &FillPage::showProject);
    connect(&editor.selection(), &Selection::characterChanged, this, &FillPage::showProject);
}

void FillPage::makeTable() {
    table_->setAccessibleName(tr("Weights of the clips"));
    table_->setHorizontalHeaderLabels({tr("Clip"), tr("Weight")});
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table_->setColumnWidth(1, 72);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + spacing::normal);
    table_->setShowGrid(false);
    table_->setTabKeyNavigation(false);
    table_->setEditTriggers(QAbstractItemView::AllEditTriggers);
    table_->horizontalHeaderItem(0)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table_->horizontalHeaderItem(1)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    // The table is as tall as its rows and the page scrolls, since a short panel has no room for two scroll bars.
    table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(table_, &QTableWidget::currentCellChanged, this, [this](int row) {
        const QPoint cell = table_->viewport()->mapTo(page_->widget(), QPoint(0, table_->rowViewportPosition(row)));
        page_->ensureVisible(0, cell.y() + table_->rowHeight(row) / 2, 0, table_->rowHeight(row));
    });
    connect(table_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        weights_[listed_[item->row()]->id] = item->data(Qt::EditRole).toDouble();
    });
}

void FillPage::showEvent(QShowEvent*) {
    showProject();
}

std::vector<crowd::WeightedClip> FillPage::weightedClips() const {
    std::vector<crowd::WeightedClip> clips = crowd::suggestFillWeights(editor_.project());
    for (crowd::WeightedClip& entry : clips) {
        if (const auto set = weights_.find(entry.clip); set != weights_.end()) {
            entry.weight = set->second;
        }
    }
    return clips;
}

void FillPage::setAllWeights(double weight) {
    for (int row = 0; row < table_->rowCount(); ++row) {
        table_->item(row, 1)->setData(Qt::EditRole, weight);
    }
}

void FillPage::showProject() {
    if (!isVisible()) {
        return;
    }
    const Character* character = editor_.character();
    who_->setText(character ? tr("Copies of %1, each with clips drawn at random.")
                                  .arg(toQt(skeletonOf(editor_.project(), *character)->name))
                            : tr("Add a character to copy."));
    fill_->setEnabled(character != nullptr);
    if (listed_ == editor_.project().clips) {
        return;
    }
    listed_ = editor_.project().clips;
    const std::vector<crowd::WeightedClip> weighted = weightedClips();
    const QSignalBlocker quiet(table_);
    table_->setRowCount(static_cast<int>(listed_.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        auto* name = new QTableWidgetItem(toQt(listed_[row]->name));
        auto* weight = new QTableWidgetItem;
        name->setFlags(Qt::ItemIsEnabled);
        weight->setData(Qt::EditRole, weighted[row].weight);
        table_->setItem(row, 0, name);
        table_->setItem(row, 1, weight);
    }
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() + table_->verticalHeader()->length() +
                           2 * table_->frameWidth());
}

void FillPage::fill() {
    schema::Names weights;
    for (const crowd::WeightedClip& entry : weightedClips()) {
        system::appendNumber(weights.emplace_back(findById(editor_.project().clips, entry.clip)->name + '='),
                             entry.weight);
    }
    const auto whole = [](const QDoubleSpinBox* field) { return static_cast<std::uint64_t>(field->value()); };
    editor_.perform("fill", {{"rig", editor_.evaluator()->skeleton().name},
                             {"copies", whole(copies_)},
                             {"clips", whole(clipsEach_)},
                             {"seed", whole(seed_)},
                             {"overlap", overlap_->value()},
                             {"spacing", spacing_->value()},
                             {"weight", weights}});
}

} // namespace clipweave::widgets
