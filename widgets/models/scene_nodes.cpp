#include "widgets/models/scene_nodes.h"

#include <algorithm>

namespace clipweave::widgets {

void SceneModel::Updater::update(const Project& project) {
    const auto& rows = model_.root_->children;
    const size_t shots = project.shots.empty() ? 0 : 1;
    const size_t sounds = shots + project.sounds.size();
    const size_t count = sounds + project.characters.size();
    const auto shows = [&](size_t row, size_t item) {
        const Content& content = rows[row]->content;
        return item < shots    ? content.key.kind == ItemKind::Shots
               : item < sounds ? content.sound == project.sounds[item - shots]
                               : content.character == project.characters[item - sounds] && !content.character->action;
    };
    size_t head = 0;
    size_t tail = 0;
    while (head < std::min(count, rows.size()) && shows(head, head)) {
        ++head;
    }
    while (head + tail < std::min(count, rows.size()) && shows(rows.size() - 1 - tail, count - 1 - tail)) {
        ++tail;
    }
    std::vector<Content> wanted;
    for (size_t item = head; item < count - tail; ++item) {
        if (item < shots) {
            wanted.push_back({.key = {ItemKind::Shots}});
        } else if (item < sounds) {
            const Shared<Sound>& sound = project.sounds[item - shots];
            wanted.push_back({.key = ItemKey::of(sound->id), .sound = sound});
        } else {
            const Shared<Character>& character = project.characters[item - sounds];
            wanted.push_back({.key = ItemKey::of(character->id), .character = character});
        }
    }
    updateChildren(*model_.root_, head, rows.size() - head - tail, wanted);
}

void SceneModel::Updater::updateNode(Node& node, const Content& content) {
    const Content old = std::exchange(node.content, content);
    const bool isSame = old.character == content.character && old.track == content.track &&
                        old.strip == content.strip && old.sound == content.sound;
    // An action shows the name of its clip.
    if (isSame && !(content.character && content.character->action)) {
        return;
    }
    static const StripRow none;
    if (content.key.kind == ItemKind::Character) {
        std::vector<Content> wanted;
        for (const Constraint& constraint : content.character->constraints) {
            wanted.push_back({.key = ItemKey::of(constraint.id), .character = content.character});
        }
        if (content.character->action) {
            wanted.push_back({.key = {ItemKind::Action, content.key.id}, .character = content.character});
        }
        for (auto track = content.character->tracks.rbegin(); track != content.character->tracks.rend(); ++track) {
            wanted.push_back({.key = ItemKey::of((*track)->id), .track = *track});
        }
        updateChildren(node, 0, node.children.size(), wanted);
    } else if (content.track) {
        updateStrips(node, old.track ? old.track->strips : none, content.track->strips);
    } else if (content.strip) {
        updateStrips(node, old.strip ? old.strip->inner() : none, content.strip->inner());
    }
    if (signalling_) {
        const QModelIndex index = model_.indexOfNode(node);
        emit model_.dataChanged(index, index);
    }
}

void SceneModel::Updater::updateStrips(Node& parent, const StripRow& before, const StripRow& after) {
    const auto [oldFirst, newFirst] = std::ranges::mismatch(before, after);
    const auto [oldLast, newLast] = std::mismatch(before.rbegin(), std::make_reverse_iterator(oldFirst), after.rbegin(),
                                                  std::make_reverse_iterator(newFirst));
    std::vector<Content> wanted;
    for (auto strip = newFirst; strip != newLast.base(); ++strip) {
        wanted.push_back({.key = ItemKey::of((*strip)->id), .strip = *strip});
    }
    updateChildren(parent, static_cast<size_t>(oldFirst - before.begin()),
                   static_cast<size_t>(oldLast.base() - oldFirst), wanted);
}

void SceneModel::Updater::updateChildren(Node& parent, size_t first, size_t count, const std::vector<Content>& wanted) {
    const auto keyAt = [&](size_t offset) { return parent.children[first + offset]->content.key; };
    size_t agreed = 0;
    while (agreed < std::min(count, wanted.size()) && keyAt(agreed) == wanted[agreed].key) {
        ++agreed;
    }
    if (agreed < count || agreed < wanted.size()) {
        lanesChanged_ = lanesChanged_ || !(parent.content.track || parent.content.strip);
        std::unordered_map<std::uint64_t, size_t> rank;
        for (size_t index = agreed; index < wanted.size(); ++index) {
            rank.emplace(wanted[index].key.packed(), index);
        }
        for (size_t end = count; end > agreed;) {
            size_t begin = end;
            while (begin > agreed && !rank.contains(keyAt(begin - 1).packed())) {
                --begin;
            }
            removeChildren(parent, first + begin, end - begin);
            count -= end - begin;
            end = std::max(begin, agreed + 1) - 1;
        }
        reorderChildren(parent, first + agreed, count - agreed, rank);
    }
    for (size_t offset = 0; offset < wanted.size();) {
        size_t end = offset;
        while (end < wanted.size() && (offset == count || wanted[end].key != keyAt(offset))) {
            ++end;
        }
        insertChildren(parent, first + offset, std::span(wanted).subspan(offset, end - offset));
        count += end - offset;
        if (end < wanted.size()) {
            updateNode(*parent.children[first + end], wanted[end]);
        }
        offset = end + 1;
    }
}

void SceneModel::Updater::removeChildren(Node& parent, size_t first, size_t count) {
    if (count == 0) {
        return;
    }
    model_.beginRemoveRows(model_.indexOfNode(parent), static_cast<int>(first), static_cast<int>(first + count - 1));
    const auto begin = parent.children.begin() + static_cast<std::ptrdiff_t>(first);
    const auto end = begin + static_cast<std::ptrdiff_t>(count);
    std::for_each(begin, end, [this](const auto& child) { forget(*child); });
    parent.children.erase(begin, end);
    renumber(parent, first);
    model_.endRemoveRows();
}

void SceneModel::Updater::reorderChildren(Node& parent, size_t first, size_t count,
                                          const std::unordered_map<std::uint64_t, size_t>& rank) {
    const auto children = std::span(parent.children).subspan(first, count);
    const auto rankOf = [&](const std::unique_ptr<Node>& child) { return rank.at(child->content.key.packed()); };
    if (std::ranges::is_sorted(children, {}, rankOf)) {
        return;
    }
    const QList<QPersistentModelIndex> parents{model_.indexOfNode(parent)};
    emit model_.layoutAboutToBeChanged(parents);
    std::vector<std::unique_ptr<Node>> byRank(parent.children.size() + rank.size());
    for (std::unique_ptr<Node>& child : children) {
        const size_t place = rankOf(child);
        byRank[place] = std::move(child);
    }
    std::erase(byRank, nullptr);
    std::ranges::move(byRank, children.begin());
    renumber(parent, first);
    for (const QModelIndex& index : model_.persistentIndexList()) {
        if (const Node& node = model_.nodeOf(index); node.row != index.row()) {
            model_.changePersistentIndex(index, model_.indexOfNode(node));
        }
    }
    emit model_.layoutChanged(parents);
}

void SceneModel::Updater::insertChildren(Node& parent, size_t first, std::span<const Content> contents) {
    if (contents.empty()) {
        return;
    }
    if (signalling_) {
        model_.beginInsertRows(model_.indexOfNode(parent), static_cast<int>(first),
                               static_cast<int>(first + contents.size() - 1));
    }
    std::vector<std::unique_ptr<Node>> made;
    made.reserve(contents.size());
    for (const Content& content : contents) {
        Node& node = *made.emplace_back(std::make_unique<Node>());
        node.parent = &parent;
        model_.nodes_[content.key.packed()] = &node;
        Updater(model_, false).updateNode(node, content);
    }
    parent.children.insert(parent.children.begin() + static_cast<std::ptrdiff_t>(first),
                           std::make_move_iterator(made.begin()), std::make_move_iterator(made.end()));
    renumber(parent, first);
    if (signalling_) {
        model_.endInsertRows();
    }
}

void SceneModel::Updater::forget(const Node& node) {
    // A strip that changed its parent may have arrived there already.
    if (const auto found = model_.nodes_.find(node.content.key.packed());
        found != model_.nodes_.end() && found->second == &node) {
        model_.nodes_.erase(found);
    }
    for (const std::unique_ptr<Node>& child : node.children) {
        forget(*child);
    }
}

void SceneModel::Updater::renumber(Node& parent, size_t from) {
    for (size_t row = from; row < parent.children.size(); ++row) {
        parent.children[row]->row = static_cast<int>(row);
    }
}

} // namespace clipweave::widgets
