#pragma once

#include "widgets/models/scene_model.h"

#include <span>

namespace clipweave::widgets {

/// One version of what a row shows. Only the handle of the key's kind is set; an action has its character's.
struct SceneModel::Content {
    ItemKey key;
    Shared<Character> character{};
    Shared<Track> track{};
    Shared<Strip> strip{};
    Shared<Sound> sound{};
};

struct SceneModel::Node {
    Content content;
    Node* parent = nullptr;
    int row = 0;
    std::vector<std::unique_ptr<Node>> children;
};

/// Brings the tree to a project's version, and skips all that the two versions share.
class SceneModel::Updater {
public:
    /// Without `signalling` it sends no row signals, for use inside a reset.
    Updater(SceneModel& model, bool signalling) : model_(model), signalling_(signalling) {}

    void update(const Project& project);
    bool lanesChanged() const { return lanesChanged_; }

private:
    void updateNode(Node& node, const Content& content);
    void updateStrips(Node& parent, const StripRow& before, const StripRow& after);
    /// Makes the `count` children from `first` on into `wanted`.
    void updateChildren(Node& parent, size_t first, size_t count, const std::vector<Content>& wanted);
    void removeChildren(Node& parent, size_t first, size_t count);
    void reorderChildren(Node& parent, size_t first, size_t count,
                         const std::unordered_map<std::uint64_t, size_t>& rank);
    void insertChildren(Node& parent, size_t first, std::span<const Content> contents);
    void forget(const Node& node);
    static void renumber(Node& parent, size_t from);

    SceneModel& model_;
    bool signalling_;
    bool lanesChanged_ = false;
};

} // namespace clipweave::widgets
