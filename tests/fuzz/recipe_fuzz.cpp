#include "core/crowd/cast.h"
#include "core/crowd/recipe_file.h"
#include "core/io/json.h"
#include "core/io/recipe_fields.h"
#include "tests/fuzz/fuzzing.h"

#include <nlohmann/json.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
    using namespace clipweave;
    static const Recipe suggested = crowd::suggestRecipe({}, {});
    // Not loadRecipe, which would open the files that the input names.
    const Result<Recipe> recipe = io::catchRefusal<Recipe>("fuzz", [&] {
        const nlohmann::json document = io::orRefuse(io::parseJson(fuzzing::bytesOf(data, size), "fuzz"));
        io::JsonFields fields(document, "fuzz");
        Recipe read = suggested;
        io::readRecipe(fields, read);
        io::orRefuse(crowd::validateRecipe(read));
        return read;
    });
    if (recipe) {
        fuzzing::require(static_cast<bool>(io::parseJson(crowd::recipeToText(*recipe), "saved")),
                         "a saved recipe is not JSON");
        crowd::startPlaces(*recipe, 0);
    }
    return 0;
}
