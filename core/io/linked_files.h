#pragma once

#include "core/io/import_source.h"

namespace clipweave::io {

/// Reads a file that the source names. It must lie in or below the source's folder, links followed, unless the
/// options allow more. A URL is never read.
Result<std::string> readLinkedFile(const ImportSource& source, std::string_view name);

/// The same for a glTF's URI, which has %20 for a blank, or holds the data itself.
Result<std::string> readLinkedUri(const ImportSource& source, std::string_view uri);

} // namespace clipweave::io
