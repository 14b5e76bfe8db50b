#include "core/crowd/moves.h"

#include "core/crowd/move_maker.h"

namespace clipweave::crowd {

Result<MadeMoves> makeMoves(const Project& project, const Shared<Skeleton>& skeleton, const CastClips& clips,
                            const Recipe& recipe) {
    MoveMaker maker(project, skeleton, recipe);
    maker.addWait(clips.at(recipe.idle));
    const auto walk = maker.addStrides("clips.walk", clips.at(recipe.walk), Footing::WalkLeft);
    CLIPWEAVE_TRY(walk);
    maker.addStart(*walk, "Start");
    maker.addStop(*walk, Side::Left);
    maker.addStop(*walk, Side::Right);
    const bool isFirst = recipe.rules == BattleRules::First;
    maker.addTurns({20, 45, 75, 110});
    if (isFirst) {
        maker.addFirstShuffles();
    }
    if (!recipe.run.empty()) {
        const auto run = maker.addStrides("clips.run", clips.at(recipe.run), Footing::RunLeft);
        CLIPWEAVE_TRY(run);
        for (const Side side : {Side::Left, Side::Right}) {
            maker.addGaitChange(MoveKind::SpeedUp, *walk, *run, side);
            maker.addGaitChange(MoveKind::SlowDown, *run, *walk, side);
        }
        if (!isFirst) {
            maker.addStart(*run, "Charge");
            maker.addHalts(*run, Side::Left);
            maker.addHalts(*run, Side::Right);
        }
    }
    if (!isFirst) {
        maker.addTurns({140, 168});
        maker.addShuffles();
    }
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
    if (!isFirst) {
        maker.addLeaps();
    }
    return maker.take();
}

} // namespace clipweave::crowd
