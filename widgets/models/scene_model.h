#pragma once

#include "widgets/document/document.h"

#include <QAbstractItemModel>

#include <memory>
#include <unordered_map>
#include <vector>

namespace clipweave::widgets {

enum class ItemKind : std::uint8_t { Root, Sound, Character, Action, Track, Strip, Shots, Constraint };

/// What a row stands for, through every version of the project. An action has the id of its character.
struct ItemKey {
    ItemKind kind = ItemKind::Root;
    std::uint64_t id = 0;

    static ItemKey of(CharacterId character) { return {ItemKind::Character, character.value}; }
    static ItemKey of(TrackId track) { return {ItemKind::Track, track.value}; }
    static ItemKey of(StripId strip) { return {ItemKind::Strip, strip.value}; }
    static ItemKey of(SoundId sound) { return {ItemKind::Sound, sound.value}; }
    static ItemKey of(ConstraintId constraint) { return {ItemKind::Constraint, constraint.value}; }
    std::uint64_t packed() const { return id << 3U | static_cast<unsigned>(kind); }
    bool operator==(const ItemKey&) const = default;
};

/// The document as a tree: the shots as one row, the sounds and the characters; under a character its constraints, its
/// action and its tracks, top first; under a track its strips; under a meta the strips that it holds. It turns the
/// difference between two versions into row signals, and resets only when another project is opened.
class SceneModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum ItemRole : std::uint16_t { KindRole = Qt::UserRole, IdRole, MuteRole, SoloRole, LockRole };

    explicit SceneModel(Document& document, QObject* parent = nullptr);
    ~SceneModel() override;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// Renames, or sets a switch, as one undo step.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    ItemKey keyOf(const QModelIndex& index) const;
    /// Invalid if there is no such row.
    QModelIndex indexOf(ItemKey key) const;

    /// The object of that kind at the index or around it; null if there is none. Valid until the project changes.
    const Character* characterAt(const QModelIndex& index) const;
    const Track* trackAt(const QModelIndex& index) const;
    const Strip* stripAt(const QModelIndex& index) const;

    /// The characters of a crowd do, and so does a prop or camera that nothing moves.
    bool startsFolded(CharacterId character) const;

    /// True while row signals are being sent, when the tree is between two versions.
    bool isUpdating() const { return updating_; }

signals:
    /// The tree is at the document's version again. `lanesChanged` is whether any row above the strips came, went
    /// or moved.
    void updated(bool lanesChanged);

private:
    struct Node;
    struct Content;
    class Updater;

    Node& nodeOf(const QModelIndex& index) const;
    QModelIndex indexOfNode(const Node& node) const;
    const Node* enclosing(const QModelIndex& index, ItemKind kind) const;
    QString nameOf(const Node& node) const;
    void follow(Change change);

    Document& document_;
    std::unique_ptr<Node> root_;
    std::unordered_map<std::uint64_t, Node*> nodes_;
    bool updating_ = false;
};

} // namespace clipweave::widgets
