#pragma once

#include "core/io/json_fields.h"
#include "core/model/recipe.h"

namespace clipweave::io {

/// Changes the fields that are given. It throws a Refusal, as JsonFields does, also for a field that is unknown.
void readRecipe(JsonFields& fields, Recipe& recipe);
void writeRecipe(JsonWriter& json, const Recipe& recipe);

} // namespace clipweave::io
