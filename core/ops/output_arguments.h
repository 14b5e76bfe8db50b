#pragma once

#include "core/schema/arguments.h"

namespace clipweave::ops {

/// -o, which is required.
schema::Parameter outputParameter(Text help = "The project to write, or a motion file to export"_tr);
/// Fails unless -o has one of these extensions or, with none given, that of a project or of an export.
Status checkOutputName(const schema::Arguments& arguments, std::vector<std::string_view> extensions = {});
std::vector<std::string_view> exportExtensions();

/// Fails if one of `names` was given; `what` completes "does not apply to".
Status refuseFlags(const schema::Arguments& arguments, std::initializer_list<const char*> names, std::string_view what);

} // namespace clipweave::ops
