#pragma once

#include "core/io/fbx/document.h"
#include "core/io/import_source.h"

namespace clipweave::io::fbx {

/// Unpacks the arrays of one file, up to a total in proportion to its size. Without that, a small file could fill the
/// memory by using one packed array many times over.
class FbxArrays {
public:
    explicit FbxArrays(const ImportSource& source);

    /// Also takes version 6's arrays, which are plain lists of values. Throws a Refusal if it is damaged.
    std::vector<double> unpack(const FbxRecord& record);
    /// Counts what is made of the numbers too. Both throw a Refusal once the total is spent.
    void spend(size_t numbers);

private:
    const ImportSource& source_;
    size_t limit_;
    size_t spent_ = 0;
};

} // namespace clipweave::io::fbx
