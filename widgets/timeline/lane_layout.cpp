#include "widgets/timeline/lane_layout.h"

#include "widgets/document/text.h"

#include <algorithm>

namespace clipweave {
namespace {

constexpr int mostUnfoldedCharacters = 6;

int heightOfLane(ItemKind kind) {
    switch (kind) {
    case ItemKind::Character:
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
            laneByKey_.clear();
        }
    };
    connect(&model, &SceneModel::rowsAboutToBeRemoved, this, dropLanes);
    connect(&model, &SceneModel::modelAboutToBeReset, this, [this, dropLanes] {
        dropLanes({});
        folded_.clear();
        filter_.clear();
    });
    connect(&model, &SceneModel::updated, this, [this](bool lanesChanged) {
        if (lanesChanged || !filter_.isEmpty()) {
            rebuild();
        }
    });
    rebuild();
}

void LaneLayout::rebuild() {
    lanes_.clear();
    laneByKey_.clear();
    const auto addLane = [this](const QModelIndex& index) {
        const ItemKey key = model_.keyOf(index);
        laneByKey_[key.packed()] = lanes_.size();
        lanes_.push_back({key, index, height(), heightOfLane(key.kind)});
    };
    for (int row = 0; row < model_.rowCount(); ++row) {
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
    for (QModelIndex each = index; each.isValid(); each = each.parent()) {
        if (const auto found = laneByKey_.find(model_.keyOf(each).packed()); found != laneByKey_.end()) {
            return &lanes_[found->second];
        }
    }
    return nullptr;
}

bool LaneLayout::isFolded(CharacterId character) const {
    const auto found = folded_.find(character);
    return found != folded_.end() ? found->second : model_.rowCount() > mostUnfoldedCharacters;
}

void LaneLayout::setFolded(CharacterId character, bool folded) {
    if (isFolded(character) != folded) {
        folded_[character] = folded;
        rebuild();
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

} // namespace clipweave
