#pragma once

#include "core/io/formats.h"
#include "core/schema/arguments.h"

/// `export`, as the command line and Python have it.
namespace clipweave::ops {

/// With "output". A TaleSpire export also reads "absolute-angles" and "bone-names" of `importParameters`.
schema::Parameters exportParameters();

/// The format to write, if it has a use for every argument. Unset for the cut list, which is no motion.
Result<std::optional<io::Format>> exportFormat(const schema::Arguments& arguments);

/// A motion file that was opened to be converted gives all of its clips, unless the arguments choose.
Result<io::ExportReport> exportAsAsked(const Project& project, const schema::Arguments& arguments,
                                       const Progress& progress, bool isConversion = false);

} // namespace clipweave::ops
