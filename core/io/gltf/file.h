#pragma once

#include "core/io/import_source.h"
#include "core/io/refusal.h"

#include <tiny_gltf.h>

namespace clipweave {

/// A glTF or GLB file's structure, with checked access to its data. Faults throw a Refusal.
/// tinygltf reads the structure. It is shown no buffer or image, so it opens no file and trusts no length.
class GltfFile {
public:
    struct Image {
        std::string name;
        std::optional<std::string> uri;
        int bufferView = -1;
    };

    explicit GltfFile(ImportSource& source);

    const ImportSource& source() const { return *source_; }
    const tinygltf::Model& model() const { return model_; }
    const std::vector<Image>& images() const { return images_; }

    /// `place` is such as "accessors[3]".
    [[noreturn]] void refuse(std::string_view place, const Message& cause) const;

    /// An item of one of the model's lists, which is called `list` in the file.
    template <class T>
    const T& item(const std::vector<T>& items, int index, std::string_view list) const {
        if (index < 0 || static_cast<size_t>(index) >= items.size()) {
            refuse(placeOf(list, index), message("this is used, but does not exist"));
        }
        return items[index];
    }
    static std::string placeOf(std::string_view list, std::ptrdiff_t index);

    std::string_view viewBytes(int view) const;
    int widthOf(int accessor) const;
    /// All of an accessor's finite numbers, `width` to an element; normalised integers as fractions.
    std::vector<double> numbers(int accessor, int width);

private:
    void readElements(const tinygltf::Accessor& layout, std::string_view place, std::vector<double>& values) const;
    void applySparse(const tinygltf::Accessor& accessor, std::string_view place, std::vector<double>& values) const;

    const ImportSource* source_;
    tinygltf::Model model_;
    std::vector<std::string> buffers_;
    std::vector<Image> images_;
    size_t numberLimit_ = 0; ///< A small file can name the same data any number of times.
    size_t numbersRead_ = 0;
};

/// Where a node went in the skeleton.
struct GltfNodePlace {
    int bone = noBone; ///< Itself if `isBone`, else the nearest bone above it.
    bool isBone = false;
    Matrix inBone;
};

/// Adds to `dropped` what a Mesh cannot hold.
void readGltfMesh(GltfFile& file, const std::vector<GltfNodePlace>& nodes, Skeleton& skeleton,
                  std::vector<Message>& dropped);

} // namespace clipweave
