#include "core/crowd/moves.h"

#include "core/crowd/move_maker.h"
#include "core/rig/roles.h"

namespace clipweave::crowd {

Error notAFighter(const Skeleton& skeleton) {
    return badInput("skeleton: a fighter needs hips and two legs, and \"%1\" has no bones in those roles",
                    skeleton.name);
}

Error goneClip(const Move& move) {
    return badInput("The clip of the move \"%1\" is gone. Generate the battle again", move.name);
}

Result<MadeMoves> makeMoves(const Project& project, const Shared<Skeleton>& skeleton, const CastClips& clips,
                            const Recipe& recipe) {
    const std::optional<travel::Walker> walker = travel::Walker::of(skeleton, project.fps);
    if (!walker || !rig::hasLegs(*skeleton)) {
        return notAFighter(*skeleton);
    }
    MoveMaker maker(project, *walker, recipe);
    maker.addWait(clips.at(recipe.idle));
    CLIPWEAVE_TRY(maker.addStrides("clips.walk", recipe.walk, clips.at(recipe.walk), Footing::WalkLeft));
    maker.addStart(Footing::WalkLeft, "Start");
    maker.addStop(Side::Left);
    maker.addStop(Side::Right);
    if (!recipe.run.empty()) {
        CLIPWEAVE_TRY(maker.addStrides("clips.run", recipe.run, clips.at(recipe.run), Footing::RunLeft));
        maker.addStart(Footing::RunLeft, "Charge");
        for (const Side side : rig::bothSides) {
            maker.addGaitChanges(side);
            maker.addHalts(side);
        }
    }
    maker.addTurns();
    maker.addShuffles();
    for (const Outcome& outcome : recipe.outcomes) {
        for (const std::string& name : outcome.attacks) {
            CLIPWEAVE_TRY(maker.addAction(name, clips.at(name), Footing::Stand));
            maker.aimAttack(name, clips.at(name));
        }
        for (const std::string& name : outcome.reactions) {
            CLIPWEAVE_TRY(maker.addAction(name, clips.at(name), outcome.fatal ? Footing::Dead : Footing::Stand));
        }
    }
    if (!recipe.cheer.empty()) {
        CLIPWEAVE_TRY(maker.addAction(recipe.cheer, clips.at(recipe.cheer), Footing::Stand));
    }
    maker.addLeaps();
    return maker.take();
}

} // namespace clipweave::crowd
