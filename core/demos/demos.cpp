#include "core/demos/demos.h"

#include "core/crowd/battle.h"
#include "core/crowd/fill.h"
#include "core/demos/cutscene.h"
#include "core/demos/performance.h"
#include "core/mannequin/mannequin.h"

namespace clipweave::demos {
namespace {

Result<Project> battleDemo() {
    Recipe recipe = crowd::defaultRecipe();
    recipe.seed = 11;
    CLIPWEAVE_TRY(crowd::setFighterCount(recipe, 24));
    return crowd::generateBattle({}, recipe);
}

Result<Project> fillDemo() {
    Project project = mannequin::mannequinProject();
    project.characters.clear();
    crowd::FillOptions options;
    options.skeleton = project.skeletons.front()->id;
    options.copies = 16;
    options.clipsEach = 6;
    for (const Shared<Clip>& clip : project.clips) {
        options.clips.push_back({clip->id});
    }
    return crowd::fillCrowd(project, options);
}

} // namespace

std::vector<Demo> all() {
    return {
        {"sequence", message("Walk, run and jump"),
         message("Five clips with natural joins, and a wave on a masked layer"), performanceDemo},
        {"battle", message("Battle"), message("Two teams of twelve, as strips to scrub, tweak and re-roll"),
         battleDemo},
        {"cutscene", message("Cutscene"),
         message("A sword is picked up and handed over, with pins, looks and three shots"), cutsceneDemo},
        {"fill", message("Random fill"), message("Sixteen copies, each with six clips drawn at random"), fillDemo},
        {"mannequin", message("Mannequin"), message("An empty track, and five clips to drop on it"),
         [] { return mannequin::mannequinProject(); }},
    };
}

} // namespace clipweave::demos
