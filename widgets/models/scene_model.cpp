#include "widgets/models/scene_model.h"

#include "core/edit/tracks.h"
#include "core/model/staging.h"
#include "core/ops/operation.h"
#include "core/sound/sound_track.h"
#include "widgets/document/text.h"
#include "widgets/models/scene_nodes.h"

namespace clipweave::widgets {
namespace {

std::optional<edit::TrackSwitch> switchOfRole(int role) {
    switch (role) {
    case SceneModel::MuteRole:
        return edit::TrackSwitch::Mute;
    case SceneModel::SoloRole:
        return edit::TrackSwitch::Solo;
    case SceneModel::LockRole:
        return edit::TrackSwitch::Lock;
    default:
        return std::nullopt;
    }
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

bool SceneModel::startsFolded(CharacterId character) const {
    const Project& project = document_.project();
    const Character* object = characterAt(indexOf(ItemKey::of(character)));
    if (object && skeletonOf(project, *object) && kindOf(project, *object) != ObjectKind::Figure) {
        return object->constraints.empty() && !object->action && !stripSpan(*object);
    }
    constexpr int mostUnfoldedFigures = 6;
    int figures = 0;
    for (size_t index = 0; index < project.characters.size() && figures <= mostUnfoldedFigures; ++index) {
        figures += kindOf(project, *project.characters[index]) == ObjectKind::Figure ? 1 : 0;
    }
    return figures > mostUnfoldedFigures;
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
    case ItemKind::Shots:
        return tr("Shots");
    case ItemKind::Constraint: {
        const Constraint* constraint = findConstraint(*content.character, {content.key.id});
        return constraint ? toQt(constraint->name) : QString();
    }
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
        return edit::isSwitchedOn(*content.track, *which);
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
        if (const Constraint* constraint =
                content.character ? findConstraint(*content.character, {content.key.id}) : nullptr) {
            return constraint->mute;
        }
        if (content.sound) {
            return content.sound->mute;
        }
        return content.strip ? QVariant(content.strip->mute) : QVariant();
    default:
        return {};
    }
}

bool SceneModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const auto [kind, id] = keyOf(index);
    const bool on = value.toBool();
    const bool renames = role == Qt::EditRole && !updating_;
    const std::string name = toCore(value.toString().trimmed());
    const auto perform = [this](const QString& label, std::string_view operation, schema::Values values) {
        return document_.commit(label, ops::edited(operation, document_.committed(), std::move(values)));
    };
    const auto setTrack = [&, track = TrackId{id}](const QString& label, const char* parameter,
                                                   const schema::Value& to) {
        return perform(label, "set-track", {{"track", track}, {parameter, to}});
    };
    const auto setStrip = [&, strip = StripId{id}](const QString& label, const char* parameter,
                                                   const schema::Value& to) {
        return perform(label, "set-strip", {{"strips", edit::StripIds{strip}}, {parameter, to}});
    };
    switch (kind) {
    case ItemKind::Character:
        return renames &&
               perform(tr("Rename Character"), "rename-character", {{"character", CharacterId{id}}, {"name", name}});
    case ItemKind::Track:
        return renames            ? setTrack(tr("Rename Track"), "name", name)
               : role == MuteRole ? setTrack(on ? tr("Mute Track") : tr("Unmute Track"), "mute", on)
               : role == SoloRole
                   ? setTrack(on ? tr("Solo Track") : tr("Unsolo Track"), "solo", on)
                   : role == LockRole && setTrack(on ? tr("Lock Track") : tr("Unlock Track"), "lock", on);
    case ItemKind::Strip:
        return renames ? setStrip(tr("Rename Strip"), "name", name)
                       : role == MuteRole && setStrip(on ? tr("Mute Strip") : tr("Unmute Strip"), "mute", on);
    case ItemKind::Sound:
        return role == MuteRole &&
               perform(on ? tr("Mute Sound") : tr("Unmute Sound"), "sound", {{"sound", SoundId{id}}, {"mute", on}});
    default:
        return false;
    }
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

} // namespace clipweave::widgets
