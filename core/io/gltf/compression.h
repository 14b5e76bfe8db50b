#pragma once

#include "core/io/gltf/document.h"

namespace clipweave::io::gltf {

constexpr auto packingExtensions = std::to_array<std::string_view>(
    {"EXT_meshopt_compression", "KHR_meshopt_compression", "KHR_draco_mesh_compression"});
constexpr std::string_view meshoptPath = "extensions/EXT_meshopt_compression";

using Buffers = std::vector<std::string>;

/// The bytes that a file's data may still unpack to.
class UnpackBudget {
public:
    explicit UnpackBudget(const Buffers& buffers);

    void spend(const Document& document, std::string_view place, double bytes);
    /// For another file that the source names: it counts only towards the limit on files.
    void spendOnFile(const Document& document, std::string_view place, size_t bytes);

private:
    size_t limit_ = 0;
    double spent_ = 0;
};

/// What a buffer view, or its meshopt extension, names.
std::string_view bytesOfRange(const Document& document, const Json& range, const Buffers& buffers,
                              std::string_view place);

bool isMeshoptFallback(const Json& buffer);
/// The view's bytes, if it is packed and the file has no plain copy. It takes the extension off the view.
std::optional<std::string> unpackMeshopt(const Document& document, Json& view, const Buffers& buffers,
                                         std::string_view place, UnpackBudget& budget);
/// Packs each view of accessors that gets smaller by it. A view may state its "filter" already.
void packWithMeshopt(Document& document);
/// The same for one view, whose elements are `stride` bytes apart: a multiple of 4.
void packView(Document& document, int index, size_t stride);

/// Gives the accessors of each packed primitive their data.
void unpackDraco(Document& document, UnpackBudget& budget);

} // namespace clipweave::io::gltf
