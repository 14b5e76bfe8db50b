#pragma once

#include "core/io/import_source.h"

namespace clipweave::io {

/// What follows every reader: names the clips apart, ties them to the skeleton, checks it all, and finds the roles.
Status finishImport(ImportedMotion& motion, const ImportSource& source);

} // namespace clipweave::io
