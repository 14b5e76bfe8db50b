#include "widgets/timeline/lane_layout.h"

#include "widgets/document/text.h"

#include <algorithm>

namespace clipweave::widgets {
namespace {

int heightOfLane(ItemKind kind) {
    switch (kind) {
    case ItemKind::Character:
    case ItemKind::Constraint:
        return 24;
    case ItemKind::Track:
        return 44;
    default:
        return 30;
    }
}

} // namespace

LaneLayout::LaneLayout(SceneModel& model, QObject* parent) : QObject(parent), model_(model) {
    // Lanes hold plain indexes, which must not be read while the tree is between versions.
    const auto dropLanes = [this](const QModelIndex& under) {
        if (!model_.trackAt(under)) {
            lanes_.clear();
        }
    };
    connect(&model, &SceneModel::rowsAboutToBeRemoved, this, dropLanes);
    connect(&model, &SceneModel::layoutAboutToBeChanged, this,
            [dropLanes](const QList<QPersistentModelIndex>& parents) { dropLanes(parents.value(0)); });
    connect(&model, &SceneModel::rowsInserted, this, [this](const QModelIndex& under) {
        if (!under.isValid()) {
            lanes_.clear();
        } else if (!model_.trackAt(under)) {
            grownRows_.push_back(under.row());
        }
    });
    connect(&model, &SceneModel::modelAboutToBeReset, this, [this, dropLanes] {
        dropLanes({});
        folded_.clear();
        filter_.clear();
    });
    connect(&model, &SceneModel::updated, this, [this](bool lanesChanged) {
        const std::vector<int> grown = std::exchange(grownRows_, {});
        if ((lanesChanged && lanes_.empty()) || !filter_.isEmpty()) {
            rebuild();
        } else if (!grown.empty()) {
            rebuild(grown.front(), grown.back() + 1);
        }
    });
    rebuild();
}

void LaneLayout::rebuild() {
    lanes_.clear();
    rebuild(0, model_.rowCount());
}

void LaneLayout::rebuild(int first, int end) {
    std::vector<Lane> made;
    for (int row = first; row < end; ++row) {
        const auto addLane = [&](const QModelIndex& index) {
            const ItemKey key = model_.keyOf(index);
            made.push_back({key, index, 0, heightOfLane(key.kind), row});
        };
        const QModelIndex index = model_.index(row, 0);
        const Character* character = model_.characterAt(index);
        if (character && !passesFilter(*character)) {
            continue;
        }
        addLane(index);
        const int children = character && !isFolded(character->id) ? model_.rowCount(index) : 0;
        for (int child = 0; child < children; ++child) {
            addLane(model_.index(child, 0, index));
        }
    }
    const auto laneOfRow = [this](int row) { return std::ranges::lower_bound(lanes_, row, {}, &Lane::rootRow); };
    const auto place = lanes_.erase(laneOfRow(first), laneOfRow(end));
    for (auto lane = lanes_.insert(place, made.begin(), made.end()); lane != lanes_.end(); ++lane) {
        lane->top = lane == lanes_.begin() ? 0 : (lane - 1)->bottom();
    }
    emit changed();
}

bool LaneLayout::passesFilter(const Character& character) const {
    return filter_.isEmpty() || toQt(character.name).contains(filter_.trimmed(), Qt::CaseInsensitive) ||
           toQt(character.team).contains(filter_.trimmed(), Qt::CaseInsensitive);
}

std::span<const Lane> LaneLayout::lanesBetween(double top, double bottom) const {
    const auto first = std::ranges::partition_point(lanes_, [top](const Lane& lane) { return lane.bottom() <= top; });
    const auto last =
        std::partition_point(first, lanes_.end(), [bottom](const Lane& lane) { return lane.top <= bottom; });
    return {first, last};
}

const Lane* LaneLayout::laneAt(double y) const {
    const auto found = lanesBetween(y, y);
    return found.empty() ? nullptr : &found.front();
}

const Lane* LaneLayout::nearestLane(double y) const {
    return laneAt(std::max(0.0, std::min(y, height() - 1.0)));
}

const Lane* LaneLayout::laneOf(const QModelIndex& index) const {
    QModelIndex root = index;
    while (root.parent().isValid()) {
        root = root.parent();
    }
    const auto lanes = std::ranges::equal_range(lanes_, root.row(), {}, &Lane::rootRow);
    for (QModelIndex each = index; each.isValid(); each = each.parent()) {
        if (const auto found = std::ranges::find(lanes, model_.keyOf(each), &Lane::key); found != lanes.end()) {
            return &*found;
        }
    }
    return nullptr;
}

bool LaneLayout::isFolded(CharacterId character) const {
    const auto found = folded_.find(character);
    return found != folded_.end() ? found->second : model_.startsFolded(character);
}

void LaneLayout::setFolded(CharacterId character, bool folded) {
    if (isFolded(character) != folded) {
        folded_[character] = folded;
        if (const QModelIndex index = model_.indexOf(ItemKey::of(character)); index.isValid() && !lanes_.empty()) {
            rebuild(index.row(), index.row() + 1);
        }
    }
}

void LaneLayout::setAllFolded(bool folded) {
    for (int row = 0; row < model_.rowCount(); ++row) {
        if (const Character* character = model_.characterAt(model_.index(row, 0))) {
            folded_[character->id] = folded;
        }
    }
    rebuild();
}

void LaneLayout::setFilter(const QString& text) {
    if (std::exchange(filter_, text) != text) {
        rebuild();
    }
}

void LaneLayout::reveal(CharacterId character) {
    if (!laneOf(model_.indexOf(ItemKey::of(character)))) {
        setFilter({});
    }
    setFolded(character, false);
    emit revealed(model_.indexOf(ItemKey::of(character)));
}

} // namespace clipweave::widgets
