#include "widgets/models/scene_model.h"

#include "core/edit/characters.h"
#include "core/edit/strips.h"
#include "core/edit/tracks.h"
#include "core/sound/sound_track.h"
#include "widgets/document/text.h"
#include "widgets/models/scene_nodes.h"

namespace clipweave {
namespace {

std::optional<TrackSwitch> switchOfRole(int role) {
    switch (role) {
    case SceneModel::MuteRole:
        return TrackSwitch::Mute;
    case SceneModel::SoloRole:
        return TrackSwitch::Solo;
    case SceneModel::LockRole:
        return TrackSwitch::Lock;
    default:
        return std::nullopt;
    }
}

QString labelOfSwitching(TrackSwitch which, bool on) {
    switch (which) {
    case TrackSwitch::Mute:
        return on ? SceneModel::tr("Mute Track") : SceneModel::tr("Unmute Track");
    case TrackSwitch::Solo:
        return on ? SceneModel::tr("Solo Track") : SceneModel::tr("Unsolo Track");
    case TrackSwitch::Lock:
        break;
    }
    return on ? SceneModel::tr("Lock Track") : SceneModel::tr("Unlock Track");
}

} // namespace

SceneModel::SceneModel(Document& document, QObject* parent)
    : QAbstractItemModel(parent), document_(document), root_(std::make_unique<Node>()) {
    Updater(*this, false).update(document.project());
    connect(&document, &Document::changed, this, [this](const Project&, Change change) { follow(change); });
}

SceneModel::~SceneModel() = default;

void SceneModel::follow(Change change) {
    const bool isReset = change == Change::Reset;
    updating_ = true;
    if (isReset) {
        beginResetModel();
        root_->children.clear();
        nodes_.clear();
    }
    Updater updater(*this, !isReset);
    updater.update(document_.project());
    if (isReset) {
        endResetModel();
    }
    updating_ = false;
    emit updated(isReset || updater.lanesChanged());
}

SceneModel::Node& SceneModel::nodeOf(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<Node*>(index.internalPointer()) : *root_;
}

QModelIndex SceneModel::indexOfNode(const Node& node) const {
    return node.parent ? createIndex(node.row, 0, &node) : QModelIndex();
}

QModelIndex SceneModel::index(int row, int column, const QModelIndex& parent) const {
    const auto& children = nodeOf(parent).children;
    const bool exists = column == 0 && row >= 0 && static_cast<size_t>(row) < children.size();
    return exists ? indexOfNode(*children[static_cast<size_t>(row)]) : QModelIndex();
}

QModelIndex SceneModel::parent(const QModelIndex& child) const {
    return child.isValid() ? indexOfNode(*nodeOf(child).parent) : QModelIndex();
}

int SceneModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(nodeOf(parent).children.size());
}

int SceneModel::columnCount(const QModelIndex& /*parent*/) const {
    return 1;
}

ItemKey SceneModel::keyOf(const QModelIndex& index) const {
    return nodeOf(index).content.key;
}

QModelIndex SceneModel::indexOf(ItemKey key) const {
    const auto found = nodes_.find(key.packed());
    return found != nodes_.end() ? indexOfNode(*found->second) : QModelIndex();
}

const SceneModel::Node* SceneModel::enclosing(const QModelIndex& index, ItemKind kind) const {
    const Node* node = &nodeOf(index);
    while (node && node->content.key.kind != kind) {
        node = node->parent;
    }
    return node;
}

const Character* SceneModel::characterAt(const QModelIndex& index) const {
    const Node* node = enclosing(index, ItemKind::Character);
    return node ? node->content.character.get() : nullptr;
}

const Track* SceneModel::trackAt(const QModelIndex& index) const {
    const Node* node = enclosing(index, ItemKind::Track);
    return node ? node->content.track.get() : nullptr;
}

const Strip* SceneModel::stripAt(const QModelIndex& index) const {
    return nodeOf(index).content.strip.get();
}

QString SceneModel::nameOf(const Node& node) const {
    const Project& project = document_.project();
    const Content& content = node.content;
    switch (content.key.kind) {
    case ItemKind::Sound:
        return toQt(content.sound->name);
    case ItemKind::Character:
        return toQt(content.character->name);
    case ItemKind::Action: {
        const Shared<Clip>& clip = findById(project.clips, content.character->action.value_or(Action{}).clip);
        return clip ? toQt(clip->name) : QString();
    }
    case ItemKind::Track:
        return toQt(content.track->name);
    case ItemKind::Strip:
        return toQt(content.strip->name);
    case ItemKind::Root:
        break;
    }
    return {};
}

QVariant SceneModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Content& content = nodeOf(index).content;
    if (const auto which = switchOfRole(role); which && content.track) {
        return isSwitchedOn(*content.track, *which);
    }
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
    case Qt::AccessibleTextRole:
        return nameOf(nodeOf(index));
    case KindRole:
        return static_cast<int>(content.key.kind);
    case IdRole:
        return static_cast<qulonglong>(content.key.id);
    case MuteRole:
        if (content.sound) {
            return content.sound->mute;
        }
        return content.strip ? QVariant(content.strip->mute) : QVariant();
    default:
        return {};
    }
}

bool SceneModel::rename(const Node& node, const std::string& name) {
    const Project& project = document_.committed();
    const ItemKey key = node.content.key;
    switch (key.kind) {
    case ItemKind::Character:
        return document_.commit(tr("Rename Character"), renameCharacter(project, {key.id}, name));
    case ItemKind::Track:
        return document_.commit(tr("Rename Track"), renameTrack(project, {key.id}, name));
    case ItemKind::Strip:
        return document_.commit(tr("Rename Strip"), renameStrip(project, {key.id}, name));
    default:
        return false;
    }
}

bool SceneModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const ItemKey key = keyOf(index);
    const Project& project = document_.committed();
    const bool on = value.toBool();
    if (role == Qt::EditRole) {
        return !updating_ && rename(nodeOf(index), toCore(value.toString().trimmed()));
    }
    if (const auto which = switchOfRole(role); which && key.kind == ItemKind::Track) {
        return document_.commit(labelOfSwitching(*which, on), switchTrack(project, {key.id}, *which, on));
    }
    if (role == MuteRole && key.kind == ItemKind::Strip) {
        return document_.commit(on ? tr("Mute Strip") : tr("Unmute Strip"), muteStrips(project, {StripId{key.id}}, on));
    }
    if (role == MuteRole && key.kind == ItemKind::Sound) {
        return document_.commit(on ? tr("Mute Sound") : tr("Unmute Sound"), muteSound(project, {key.id}, on));
    }
    return false;
}

Qt::ItemFlags SceneModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return {};
    }
    const ItemKind kind = keyOf(index).kind;
    const Track* track = trackAt(index);
    Qt::ItemFlags result = Qt::ItemIsEnabled;
    result.setFlag(Qt::ItemIsSelectable, kind == ItemKind::Strip);
    result.setFlag(Qt::ItemIsEditable, kind == ItemKind::Character || (track && !track->locked));
    return result;
}

} // namespace clipweave
