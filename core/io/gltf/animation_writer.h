#pragma once

#include "core/io/gltf/tracks.h"

#include <map>

namespace clipweave::io::gltf {

/// Makes an animation of each take of a job, in a document that has the characters' nodes.
class AnimationWriter {
public:
    AnimationWriter(Document& document, ExportJob& job, Container container);

    /// The targets' nodes count from `firstNode`.
    void addCharacter(size_t who, const TrackTargets& targets, int firstNode);
    /// Puts the animations into the document, with what the source's scene has for each besides our channels.
    void finish();

private:
    void addTrack(Json& animation, OutputTrack track);
    /// Accessors of one kind share a view, so that a crowd's has few, and each packs well. A GLB's full views
    /// leave memory.
    int addToPool(Json accessor, const std::string& bytes, const std::string& filter = {});
    int addValues(const OutputTrack& track);

    Document& document_;
    ExportJob& job_;
    Container container_;
    std::vector<Json> animations_;
    std::map<std::vector<float>, int> times_; ///< Their accessors.
    std::map<std::string, int> pools_;        ///< Their views.
};

} // namespace clipweave::io::gltf
