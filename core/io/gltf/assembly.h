#pragma once

#include "core/io/gltf/model.h"

namespace clipweave::io::gltf {

/// Puts models into one document, each any number of times. Its copies share all but their nodes and skins.
/// The first copy of the first model keeps every index, so extensions that we do not know stay right.
class Assembly {
public:
    /// What each copy of a model repeats.
    struct Template {
        Json nodes; ///< An object with the model's "nodes", "skins" and "scenes".
        std::vector<int> boneNodes;
        std::vector<ScalarTarget> scalars;
    };

    /// Adds to `warnings` what only the first model can keep. `name` is for those.
    Template addModel(Model model, std::string_view name, Warnings& warnings);
    /// Returns the index of the copy's first node. With a `holder`, that is the name of a new node above it.
    int addCopy(const Template& model, const std::optional<std::string>& holder);

    /// Its animations are those of the first model.
    Document& document() { return document_; }

private:
    void appendShared(Document other);

    Document document_;
    bool isEmpty_ = true;
};

} // namespace clipweave::io::gltf
