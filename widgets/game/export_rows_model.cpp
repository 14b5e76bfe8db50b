#include "widgets/game/export_rows_model.h"

#include "core/game/row_scene.h"
#include "widgets/document/text.h"
#include "widgets/theme/theme.h"

#include <QLocale>

namespace clipweave::widgets {
namespace {

/// Whether what a row plays is still in the project, whatever part of it is asked for.
bool exists(const Project& project, ExportRow row) {
    row.frames = {};
    return static_cast<bool>(game::checkRow(project, row));
}

} // namespace

ExportRowsModel::ExportRowsModel(Editor& editor, const RowBakes& bakes, QObject* parent)
    : QAbstractTableModel(parent), editor_(editor), bakes_(bakes) {
    connect(&editor.document(), &Document::changed, this, &ExportRowsModel::follow);
    connect(&bakes, &RowBakes::changed, this, &ExportRowsModel::repaintAll);
    follow();
}

void ExportRowsModel::follow() {
    const Shared<ExportList>& now = editor_.document().committed().exportList;
    if (std::ranges::equal(now->rows, list_->rows, {}, &ExportRow::id, &ExportRow::id)) {
        list_ = now;
        repaintAll();
        return;
    }
    beginResetModel();
    list_ = now;
    endResetModel();
}

void ExportRowsModel::repaintAll() {
    if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, Count - 1));
    }
}

int ExportRowsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(list_->rows.size());
}

QVariant ExportRowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return QStringList{tr("Name"),   tr("Plays"),  tr("Loop"),  tr("Root"),      tr("Travel"), tr("Turn"),
                           tr("Height"), tr("Frames"), tr("Speed"), tr("Turn rate"), tr("Events")}[section];
    case Qt::ToolTipRole:
        return section == Plays ? tr("Double-click a clip or a range to choose its frames, as FIRST:LAST.")
               : section == Loop
                   ? tr("Closes the cycle. Of a take that is no cycle yet, the best one in it is exported.")
               : section >= Travel && section <= Height
                   ? tr("The parts of the path that go on the root bone, or are taken out.")
                   : QVariant();
    case Qt::TextAlignmentRole:
        return QVariant::fromValue((section >= Frames ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    default:
        return {};
    }
}

Qt::ItemFlags ExportRowsModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return {};
    }
    const ExportRow& row = rowAt(index.row());
    const int column = index.column();
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemNeverHasChildren;
    flags.setFlag(Qt::ItemIsEditable,
                  column == Name || column == Root || (column == Plays && row.kind != ExportRowKind::Strip));
    return flags.setFlag(Qt::ItemIsUserCheckable,
                         column == Loop || (column >= Travel && column <= Height && row.root.mode != RootMode::AsItIs));
}

QString ExportRowsModel::playedText(const ExportRow& row) const {
    const Project& project = editor_.document().committed();
    if (!exists(project, row)) {
        return tr("Deleted");
    }
    switch (row.kind) {
    case ExportRowKind::Clip: {
        const QString clip = toQt(findById(project.clips, row.clip)->name);
        return row.frames == FrameRange{} ? tr("Clip %1").arg(clip)
                                          : tr("%L1 to %L2 of %3").arg(row.frames.first).arg(row.frames.last).arg(clip);
    }
    case ExportRowKind::Strip:
        return tr("Strip %1").arg(toQt(findStripAs<TimedStrip>(project, row.strip)->name));
    default:
        return tr("Frames %L1 to %L2").arg(row.frames.first).arg(row.frames.last);
    }
}

QString ExportRowsModel::figureText(const ExportRow& row, int column) const {
    const auto baked = bakes_.find(row.id);
    if (!baked || !baked->clip) {
        return {};
    }
    const io::ReadyTake& take = baked->clip->take;
    const io::TakeFigures figures = take.extras.figures.value_or(io::TakeFigures{});
    const double fps = editor_.document().committed().fps;
    switch (column) {
    case Frames:
        return QLocale().toString(std::llround(take.frames.length() / fps * list_->rate.value_or(fps)));
    case Speed:
        return tr("%L1 m/s").arg(figures.speed, 0, 'f', 2);
    case TurnRate:
        return tr("%L1°/s").arg(std::llround(figures.turnRate));
    default:
        return QLocale().toString(static_cast<qulonglong>(take.extras.events.size()));
    }
}

QVariant ExportRowsModel::data(const QModelIndex& index, int role) const {
    const ExportRow& row = rowAt(index.row());
    const int column = index.column();
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable)) {
        const bool isOn = column == Loop     ? row.loops
                          : column == Travel ? row.root.travel
                          : column == Turn   ? row.root.turn
                                             : row.root.height;
        return isOn ? Qt::Checked : Qt::Unchecked;
    }
    if (role == Qt::EditRole && column == Root) {
        return static_cast<int>(row.root.mode);
    }
    if (role == Qt::EditRole && column == Plays) {
        const Project& project = editor_.document().committed();
        const FrameRange frames =
            row.kind == ExportRowKind::Clip && exists(project, row) ? game::partOfClip(project, row) : row.frames;
        return toQt(numberText(frames.first) + ':' + numberText(frames.last));
    }
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return column == Name     ? toQt(row.name)
               : column == Plays  ? playedText(row)
               : column == Root   ? translated(named(row.root.mode))
               : column >= Frames ? figureText(row, column)
                                  : QVariant();
    }
    if (role == Qt::ForegroundRole && column == Plays) {
        const auto baked = bakes_.find(row.id);
        return baked && !baked->clip ? theme().warning : theme().mutedText;
    }
    return role == Qt::TextAlignmentRole ? headerData(column, Qt::Horizontal, role) : QVariant();
}

bool ExportRowsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    std::vector<int> rows = selectedRows();
    if (index.column() <= Plays || std::ranges::count(rows, index.row()) == 0) {
        rows = {index.row()};
    }
    schema::Names names;
    for (const int row : rows) {
        names.push_back(rowAt(row).name);
    }
    schema::Values values{{"rows", names}};
    if (role == Qt::CheckStateRole) {
        const int column = index.column();
        values[column == Loop     ? "loop"
               : column == Travel ? "travel"
               : column == Turn   ? "turn"
                                  : "height"] = value.toInt() == Qt::Checked;
    } else if (value == data(index, Qt::EditRole) && rows.size() == 1) {
        return true;
    } else if (index.column() == Root) {
        values["root"] = std::string(toWord(static_cast<RootMode>(value.toInt())));
    } else if (index.column() == Name) {
        values["name"] = toCore(value.toString().trimmed());
    } else if (const Result<FrameRange> frames = schema::parseRange(toCore(value.toString()))) {
        values["frames"] = *frames;
    } else {
        return editor_.document().commit({}, frames.error());
    }
    editor_.perform("set-export-row", std::move(values));
    return true;
}

} // namespace clipweave::widgets
