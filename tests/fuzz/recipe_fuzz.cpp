#include "core/crowd/cast.h"
#include "core/crowd/recipe_file.h"
#include "core/io/json.h"
#include "core/io/recipe_fields.h"
#include "tests/fuzz/fuzzing.h"

#include <nlohmann/json.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
    using namespace clipweave;
    static const Recipe suggested = suggestRecipe({}, {});
    // Not loadRecipe, which would open the files that the input names.
    const Result<Recipe> recipe = catchRefusal<Recipe>("fuzz", [&] {
        const nlohmann::json document = orRefuse(parseJson(fuzzing::bytesOf(data, size), "fuzz"));
        JsonFields fields(document, "fuzz");
        Recipe read = suggested;
        readRecipe(fields, read);
        orRefuse(validateRecipe(read));
        return read;
    });
    if (recipe) {
        fuzzing::require(static_cast<bool>(parseJson(recipeToText(*recipe), "saved")), "a saved recipe is not JSON");
        startPlaces(*recipe, 0);
    }
    return 0;
}
