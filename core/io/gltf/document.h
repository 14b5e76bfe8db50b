#pragma once

#include "core/io/gltf/json_tree.h"
#include "core/io/import_source.h"
#include "core/io/refusal.h"

namespace clipweave::io::gltf {

/// A glTF as its own JSON, so that what we do not understand stays in it. It has no buffers: each buffer view holds its
/// bytes, and each image lies in a view. Whatever works on one throws a Refusal for a fault.
struct Document {
    Json root = Json::object();
    std::vector<std::string> views;
    std::string fileName;                   ///< For messages.
    std::shared_ptr<system::Spool> spool{}; ///< Has the bytes of the views that `spoolView` took out of memory.

    /// `place` is such as "accessors[3]".
    [[noreturn]] void refuse(std::string_view place, const Message& cause) const;

    /// `target` is OpenGL's number for what the view is bound to, or 0. Returns the view's index.
    int addView(std::string bytes, int target = 0);
    /// For a view of a GLB that is complete and is never read again. Its elements are `stride` bytes apart.
    void spoolView(int view, size_t stride, bool compress, const std::filesystem::path& output);
    bool isSpooled(int view) const;
    void useExtension(std::string_view name, bool isRequired = false);
};

constexpr int ofVertices = 34962;
constexpr int ofIndices = 34963;

/// Reads a .gltf or GLB file and the files that it names, checks its structure and unpacks it. Without the option
/// `withMesh` it leaves out images, and meshes stay packed. Adds the images that cannot be read to `dropped`.
Document readDocument(const ImportSource& source, std::vector<Message>& dropped);

/// The same for a SourceScene's.
Document readOwnGlb(const std::string& bytes, std::string fileName);

/// Far more than the bones, since meshes and empty nodes need not be any.
constexpr int mostNodes = 65536;

/// Refuses values of the wrong type, and references to nothing, where we read or edit. Mends whole numbers that are
/// written as 0.0, and -1 or null for "none".
void checkStructure(Document& document);

enum class Container : std::uint8_t { Glb, Text };

/// One file with all of the data in it, or the start of one that goes on with the document's spool.
std::string writeDocument(Document document, Container container, bool compress = false);

} // namespace clipweave::io::gltf
