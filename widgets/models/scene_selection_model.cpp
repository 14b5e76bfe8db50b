#include "widgets/models/scene_selection_model.h"

#include <QScopedValueRollback>

#include <unordered_set>

namespace clipweave::widgets {

SceneSelectionModel::SceneSelectionModel(SceneModel& model, Selection& selection, QObject* parent)
    : QItemSelectionModel(&model, parent), model_(model), selection_(selection) {
    const auto noteRows = [this] { rowsChanged_ = true; };
    connect(&model, &SceneModel::rowsInserted, this, noteRows);
    connect(&model, &SceneModel::rowsRemoved, this, noteRows);
    connect(&model, &SceneModel::modelReset, this, noteRows);
    // Qt would keep a range of rows from its first to its last, whatever comes to lie between them.
    connect(&model, &SceneModel::layoutChanged, this, noteRows);
    connect(&model, &SceneModel::updated, this, [this] {
        if (std::exchange(rowsChanged_, false)) {
            readEditor();
        }
    });
    connect(&selection, &Selection::changed, this, &SceneSelectionModel::readEditor);
    connect(this, &QItemSelectionModel::selectionChanged, this, &SceneSelectionModel::writeStrips);
    connect(this, &QItemSelectionModel::currentChanged, this, &SceneSelectionModel::writeCurrent);
    readEditor();
}

QItemSelection SceneSelectionModel::rowsOfStrips() const {
    std::vector<std::pair<QModelIndex, int>> rows;
    for (const StripId strip : selection_.strips()) {
        if (const QModelIndex index = model_.indexOf(ItemKey::of(strip)); index.isValid()) {
            rows.emplace_back(index.parent(), index.row());
        }
    }
    std::sort(rows.begin(), rows.end());
    QItemSelection ranges;
    for (size_t first = 0, last = 0; first < rows.size(); first = ++last) {
        const QModelIndex& parent = rows[first].first;
        while (last + 1 < rows.size() && rows[last + 1] == std::pair(parent, rows[last].second + 1)) {
            ++last;
        }
        ranges.select(model_.index(rows[first].second, 0, parent), model_.index(rows[last].second, 0, parent));
    }
    return ranges;
}

void SceneSelectionModel::readEditor() {
    if (syncing_ || model_.isUpdating()) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    select(rowsOfStrips(), ClearAndSelect);
    ItemKey current = ItemKey::of(selection_.character());
    if (selection_.activeStrip()) {
        current = ItemKey::of(selection_.activeStrip());
    } else if (selection_.constraint()) {
        current = ItemKey::of(selection_.constraint());
    } else if (selection_.shot()) {
        current = {ItemKind::Shots};
    } else if (selection_.track()) {
        current = ItemKey::of(selection_.track());
    }
    setCurrentIndex(model_.indexOf(current), NoUpdate);
}

void SceneSelectionModel::writeStrips() {
    if (syncing_ || model_.isUpdating()) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    std::unordered_set<StripId> selected;
    std::vector<StripId> added;
    for (const QModelIndex& index : selectedIndexes()) {
        const StripId strip{model_.keyOf(index).id};
        selected.insert(strip);
        if (!selection_.contains(strip)) {
            added.push_back(strip);
        }
    }
    std::vector<StripId> strips = selection_.strips();
    std::erase_if(strips, [&](StripId strip) { return !selected.contains(strip); });
    strips.insert(strips.end(), added.begin(), added.end());
    selection_.setStrips(std::move(strips));
}

void SceneSelectionModel::writeCurrent(const QModelIndex& current) {
    if (syncing_ || model_.isUpdating()) {
        return;
    }
    if (model_.keyOf(current).kind == ItemKind::Constraint) {
        selection_.setConstraint({model_.keyOf(current).id});
    } else if (const Track* track = model_.trackAt(current)) {
        selection_.setTrack(track->id);
    } else if (const Character* character = model_.characterAt(current)) {
        selection_.setCharacter(character->id);
        selection_.setTrack({});
        selection_.setConstraint({});
    } else if (const ItemKey key = model_.keyOf(current); key.kind == ItemKind::Sound) {
        const QScopedValueRollback guard(syncing_, true);
        selection_.setSound({key.id});
    }
}

} // namespace clipweave::widgets
