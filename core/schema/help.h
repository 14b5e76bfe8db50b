#pragma once

#include "core/schema/parameter.h"

namespace clipweave::schema {

/// Its help in English, and in brackets its unit, range, default and `lastNote`.
std::string helpOf(const Parameter& parameter, std::string_view lastNote = {});

} // namespace clipweave::schema
