#include "core/crowd/recipe_file.h"

#include "core/crowd/cast.h"
#include "core/io/formats.h"
#include "core/io/json.h"
#include "core/io/recipe_fields.h"
#include "core/model/lookup.h"
#include "core/motion/place_clip.h"

#include <nlohmann/json.hpp>

namespace clipweave::crowd {
namespace {

SkeletonId addMotionFile(Project& project, io::JsonFields& fields, std::string_view key,
                         const std::filesystem::path& path) {
    io::ImportOptions options;
    options.fps = project.fps;
    const auto motion = io::importMotion(path, options);
    if (!motion) {
        try {
            fields.refuse(key, motion.error().message);
        } catch (io::Refusal& refusal) {
            refusal.error.kind = motion.error().kind;
            throw;
        }
    }
    // Loading a recipe twice must not add its clips twice.
    std::vector<Shared<Clip>> fresh;
    const SkeletonId skeleton = motion::addClips(project, motion->skeleton, {}).skeleton;
    std::ranges::copy_if(motion->clips, std::back_inserter(fresh), [&](const Shared<Clip>& clip) {
        const Shared<Clip>& same = findByName(project.clips, clip->name);
        return !same || same->skeleton != skeleton;
    });
    return motion::addClips(project, motion->skeleton, fresh).skeleton;
}

} // namespace

std::string recipeToText(const Recipe& recipe) {
    io::JsonWriter json;
    io::writeRecipe(json, recipe);
    return json.take();
}

Result<CastRecipe> loadRecipe(const std::filesystem::path& path, const Project& project, SkeletonId fallback) {
    Result<std::string> text = system::readFile(path);
    CLIPWEAVE_TRY(text);
    return recipeFromText(std::move(*text), path, project, fallback);
}

Result<CastRecipe> recipeFromText(std::string text, const std::filesystem::path& path, const Project& project,
                                  SkeletonId fallback) {
    const std::string fileName = system::pathText(path);
    const auto document = io::parseJson(std::move(text), fileName);
    CLIPWEAVE_TRY(document);
    return io::catchRefusal<CastRecipe>(fileName, [&]() -> Result<CastRecipe> {
        io::JsonFields fields(*document, fileName);
        CastRecipe cast{project, {}};
        SkeletonId skeleton = fallback;
        if (fields.has("character")) {
            skeleton = addMotionFile(cast.project, fields, "character",
                                     path.parent_path() / system::pathFromText(fields.text("character")));
        } else if (const Shared<Skeleton>& named = findByName(project.skeletons, fields.text("skeleton", {}))) {
            skeleton = named->id;
        }
        for (const std::string& file : fields.texts("files")) {
            addMotionFile(cast.project, fields, "files", path.parent_path() / system::pathFromText(file));
        }
        cast.recipe = suggestRecipe(cast.project, skeleton);
        io::readRecipe(fields, cast.recipe);
        if (const Status valid = validateRecipe(cast.recipe); !valid) {
            return io::inFile(fileName, valid.error());
        }
        return cast;
    });
}

} // namespace clipweave::crowd
