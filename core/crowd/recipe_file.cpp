#include "core/crowd/recipe_file.h"

#include "core/crowd/cast.h"
#include "core/io/formats.h"
#include "core/io/json.h"
#include "core/io/recipe_fields.h"
#include "core/model/lookup.h"
#include "core/motion/place_clip.h"

#include <nlohmann/json.hpp>

namespace clipweave {
namespace {

SkeletonId addMotionFile(Project& project, JsonFields& fields, std::string_view key,
                         const std::filesystem::path& path) {
    ImportOptions options;
    options.fps = project.fps;
    const auto motion = importMotion(path, options);
    if (!motion) {
        try {
            fields.refuse(key, motion.error().message);
        } catch (Refusal& refusal) {
            refusal.error.kind = motion.error().kind;
            throw;
        }
    }
    // Loading a recipe twice must not add its clips twice.
    std::vector<Shared<Clip>> fresh;
    const SkeletonId skeleton = addClips(project, motion->skeleton, {}).skeleton;
    std::ranges::copy_if(motion->clips, std::back_inserter(fresh), [&](const Shared<Clip>& clip) {
        const Shared<Clip>& same = findByName(project.clips, clip->name);
        return !same || same->skeleton != skeleton;
    });
    return addClips(project, motion->skeleton, fresh).skeleton;
}

} // namespace

std::string recipeToText(const Recipe& recipe) {
    JsonWriter json;
    writeRecipe(json, recipe);
    return json.take();
}

Result<CastRecipe> loadRecipe(const std::filesystem::path& path, const Project& project, SkeletonId fallback) {
    const auto document = readJsonFile(path);
    CLIPWEAVE_TRY(document);
    const std::string fileName = pathText(path);
    return catchRefusal<CastRecipe>(fileName, [&]() -> Result<CastRecipe> {
        JsonFields fields(*document, fileName);
        CastRecipe cast{project, {}};
        SkeletonId skeleton = fallback;
        if (fields.has("character")) {
            skeleton = addMotionFile(cast.project, fields, "character",
                                     path.parent_path() / pathFromText(fields.text("character")));
        } else if (const Shared<Skeleton>& named = findByName(project.skeletons, fields.text("skeleton", {}))) {
            skeleton = named->id;
        }
        for (const std::string& file : fields.texts("files")) {
            addMotionFile(cast.project, fields, "files", path.parent_path() / pathFromText(file));
        }
        cast.recipe = suggestRecipe(cast.project, skeleton);
        readRecipe(fields, cast.recipe);
        if (const Status valid = validateRecipe(cast.recipe); !valid) {
            return inFile(fileName, valid.error());
        }
        return cast;
    });
}

} // namespace clipweave
