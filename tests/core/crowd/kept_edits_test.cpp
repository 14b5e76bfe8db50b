#include "core/crowd/battle.h"
#include "core/crowd/directing.h"
#include "core/crowd/random.h"
#include "core/edit/characters.h"
#include "core/edit/metas.h"
#include "core/edit/split.h"
#include "core/edit/strip_timing.h"
#include "core/edit/tracks.h"
#include "core/io/project/project_file.h"
#include "core/keys/layers.h"
#include "core/model/validate.h"
#include "core/solve/merge.h"
#include "tests/support/expect.h"
#include "tests/support/furthest_apart.h"

#include <QTest>

#include <set>

using namespace clipweave;

namespace {

Recipe recipeOf(std::uint64_t seed, int fighters = 6) {
    Recipe recipe = crowd::defaultRecipe();
    recipe.seed = seed;
    valueOf(crowd::setFighterCount(recipe, fighters));
    return recipe;
}

const Project& skirmish() {
    static const Project project = valueOf(crowd::generateBattle({}, recipeOf(2)));
    return project;
}

Project reopened(const Project& project) {
    return valueOf(io::project_file::projectFromText(io::project_file::projectToText(project), "battle"));
}

const Track& trackOf(const Project& project, size_t fighter = 0, size_t track = 0) {
    return *project.characters[fighter]->tracks[track];
}

edit::StripIds idsOf(const StripRow& row) {
    edit::StripIds ids;
    for (const Shared<Strip>& strip : row) {
        ids.push_back(strip->id);
    }
    return ids;
}

Result<Project> withArmKeyed(const Project& project, size_t fighter, StripId strip, Frame frame) {
    const Character& character = *project.characters[fighter];
    const solve::KeyTarget arm{{skeletonOf(project, character)->roles[Role::RightUpperArm], Property::Rotation},
                               pose::asValue(fromAxisAngle({0, 0, 1}, -1))};
    return solve::keyThroughStack(project, {{character.id, strip}, frame, {arm}, 3});
}

Project withKeyedLayer(const Project& project, size_t fighter, FrameRange frames) {
    const keys::AddedLayer layer = valueOf(keys::addLayer(project, project.characters[fighter]->id, frames, "Mine"));
    return valueOf(withArmKeyed(layer.project, fighter, layer.strip, frames.first + 10));
}

Project merged(const Project& project, std::vector<std::string> bones = {}) {
    return valueOf(solve::mergeStrips(project, {.strips = idsOf(trackOf(project).strips), .bones = std::move(bones)}))
        .project;
}

/// Makes an edit of a clip strip known again, wherever it goes.
void mark(Project& project, StripId strip, int number) {
    editStripAt(project, findStrip(project, strip).value()).unknown = R"({"mark":)" + std::to_string(number) + "}";
}

std::set<std::string> marksOf(const Project& project) {
    std::set<std::string> marks;
    for (const Shared<Character>& character : project.characters) {
        forEachStrip(*character, [&](const Strip& strip) { marks.insert(strip.unknown); });
    }
    return marks;
}

Result<Project> editAtRandom(Project project, crowd::Random& random, int number) {
    const size_t fighter = random.below(2);
    const Character character = *project.characters[fighter];
    const Track& track = *character.tracks[random.below(character.tracks.size())];
    if (track.strips.empty()) {
        return project;
    }
    const size_t index = random.below(track.strips.size());
    const Strip& strip = *track.strips[index];
    if (strip.type != StripType::Clip || !strip.unknown.empty()) {
        return project;
    }
    const FrameRange span = strip.span();
    const Frame middle = std::round(span.first + span.length() / 2);
    const size_t kind = random.below(10);
    if (kind == 0) {
        return edit::deleteStrips(project, {strip.id});
    }
    mark(project, strip.id, number);
    switch (kind) {
    case 1:
        return edit::splitStrip(project, strip.id, middle);
    case 2:
        return edit::trimStrip(project, strip.id, edit::Edge::End, span.last + random.between(-8, 3));
    case 3:
        return edit::moveStrips(project, {strip.id}, {random.between(-2, 2)});
    case 4:
        return edit::moveStrips(project, {strip.id}, {0, 1});
    case 5:
        return edit::groupStrips(project, {strip.id, track.strips[std::min(index + 5, track.strips.size() - 1)]->id});
    case 6:
        return edit::muteStrips(project, {strip.id}, true);
    case 7:
        return edit::renameStrip(project, strip.id, "Strip " + std::to_string(number));
    case 8:
        return edit::renameTrack(project, track.id, "Track " + std::to_string(number));
    default:
        return withArmKeyed(project, fighter, strip.id, middle);
    }
}

} // namespace

class KeptEditsTest : public QObject {
    Q_OBJECT

private slots:
    void theSameRecipeChangesNothing() {
        Project project = withKeyedLayer(merged(skirmish()), 1, {20, 60});
        const Strip& stride = *trackOf(project, 2).strips[3];
        project = valueOf(withArmKeyed(project, 2, stride.id, std::ceil(stride.get<ClipStrip>().start) + 7));
        project = valueOf(withArmKeyed(project, 3, {}, 30));
        project = valueOf(edit::renameCharacter(project, project.characters[4]->id, "Hero"));
        project = reopened(valueOf(edit::switchTrack(project, trackOf(project, 5).id, edit::TrackSwitch::Lock, true)));
        Project again = valueOf(crowd::generateBattle(project, recipeOf(2)));
        again.markers = project.markers; // They take the fighter's new name.
        QVERIFY(io::project_file::projectToText(again) == io::project_file::projectToText(project));
    }

    void layersActionsAndNamesOutlastAnotherFight() {
        Project project = valueOf(withArmKeyed(withKeyedLayer(skirmish(), 0, {260, 300}), 0, {}, 30));
        project = valueOf(edit::switchTrack(project, trackOf(project, 0, 1).id, edit::TrackSwitch::Lock, true));
        project = valueOf(edit::renameTrack(project, trackOf(project).id, "Fight"));
        project = valueOf(edit::addTrack(project, project.characters[0]->id, {.name = "Battle"}, 0));
        project = reopened(valueOf(edit::renameCharacter(project, project.characters[0]->id, "Hero")));
        Recipe other = recipeOf(9, 8);
        other.teams[0].name = "Guard";
        for (const Project& next :
             {valueOf(crowd::rerollBattle(project, 100)), valueOf(crowd::generateBattle(project, other))}) {
            const Character& hero = *next.characters[0];
            QCOMPARE(hero.name, "Hero");
            QCOMPARE(hero.action->clip, project.characters[0]->action->clip);
            QCOMPARE(hero.tracks.size(), 3U);
            QVERIFY(hero.tracks[0]->strips.empty() && hero.tracks[1]->name == "Fight");
            QVERIFY(hero.tracks[2] == project.characters[0]->tracks[2]);
            QVERIFY(charactersApart(project, next, {200, 500}) > 0.1);
        }
    }

    void aSettingGoesToANewStripAndATrimToTheMutedTrack() {
        const StripRow& row = trackOf(skirmish()).strips;
        Project project = valueOf(edit::trimStrip(skirmish(), row[2]->id, edit::Edge::End, row[2]->span().last - 1));
        project = valueOf(
            edit::changeStripsOf<ClipStrip>(project, {row[1]->id}, [](ClipStrip& strip) { strip.influence = 0.5; }));
        Warnings warnings;
        const Project next = valueOf(crowd::generateBattle(project, recipeOf(9), {}, &warnings));
        const StripRow& now = trackOf(next).strips;
        const auto heir =
            std::ranges::find(now, 0.5, [](const Shared<Strip>& strip) { return strip->get<TimedStrip>().influence; });
        QVERIFY(heir != now.end() && (*heir)->get<ClipStrip>().clip == row[1]->get<ClipStrip>().clip);
        const Track& kept = trackOf(next, 0, 1);
        QVERIFY(kept.mute && kept.strips.size() == 1);
        QCOMPARE(kept.strips[0]->span(), trackOf(project).strips[2]->span());
        QCOMPARE(warnings.size(), 1U);
    }

    void aLockedTrackStopsWhatWouldChangeIt() {
        const Project project =
            valueOf(edit::switchTrack(skirmish(), trackOf(skirmish(), 2).id, edit::TrackSwitch::Lock, true));
        for (const auto& next : {crowd::rerollBattle(project, 50), crowd::generateBattle(project, recipeOf(9)),
                                 crowd::generateBattle(project, recipeOf(2, 2))}) {
            QVERIFY(!next && next.error().message.text.find("\"Red 3\" is locked") != std::string::npos);
        }
    }

    void aMergedFighterKeepsItsPastAndPlaysTheNewFight() {
        const Project plain = valueOf(crowd::rerollBattle(skirmish(), 150, 7));
        QVERIFY(charactersApart(skirmish(), plain, {150, plain.range.last}) > 0.1);
        const Project whole = merged(skirmish());
        for (const Project& project :
             {whole, merged(skirmish(), {"RightArm"}), valueOf(edit::deleteTrack(whole, trackOf(whole).id))}) {
            const Project next = reopened(valueOf(crowd::rerollBattle(reopened(project), 150, 7)));
            QVERIFY(charactersApart(plain, next, plain.range) < 1e-3);
            bool isKept = false;
            forEachStrip(*next.characters[0], [&](const Strip& strip) { isKept |= strip.name.starts_with("Merged"); });
            QVERIFY(isKept);
            const Project again = valueOf(crowd::rerollBattle(next, 60, 8));
            QVERIFY(charactersApart(valueOf(crowd::rerollBattle(plain, 60, 8)), again, again.range) < 1e-3);
        }
    }

    void keysOnAMergedStripAndOnABattleStripStillPlay() {
        Project project = merged(skirmish());
        project = valueOf(withArmKeyed(project, 0, trackOf(project, 0, 1).strips[0]->id, 40));
        const Strip& start = *trackOf(skirmish(), 1).strips[1];
        project = valueOf(
            withArmKeyed(project, 1, start.id, std::round(start.get<ClipStrip>().start + start.span().length() / 2)));
        const Project rerolled = valueOf(crowd::rerollBattle(reopened(project), 150, 7));
        QVERIFY(charactersApart(skirmish(), project, {40, 40}) > 0.05);
        QVERIFY(charactersApart(project, rerolled, {0, 150}) < 1e-3);
        const ClipId keyed = trackOf(project, 1).strips[1]->get<ClipStrip>().clip;
        QVERIFY(keyed != trackOf(skirmish(), 1).strips[1]->get<ClipStrip>().clip);
        const Project next = valueOf(crowd::generateBattle(project, recipeOf(9)));
        QCOMPARE(std::ranges::count(trackOf(next, 1).strips, keyed,
                                    [](const Shared<Strip>& strip) { return strip->get<ClipStrip>().clip; }),
                 1);
    }

    void aFighterWhoLeavesHandsItsEditsOn() {
        const Project project = valueOf(withArmKeyed(withKeyedLayer(skirmish(), 2, {20, 60}), 2, {}, 30));
        const Project next = valueOf(crowd::generateBattle(project, recipeOf(2, 2)));
        QCOMPARE(next.characters.size(), 2U);
        std::set<ClipId> kept;
        for (const Shared<Track>& track : std::span(next.characters[0]->tracks).subspan(1)) {
            QVERIFY(track->mute && track->name.starts_with("Kept edits of Red 3"));
            forEachClipStrip(track->strips, [&](const ClipStrip& strip) { kept.insert(strip.clip); });
        }
        QVERIFY(kept == std::set({trackOf(project, 2, 1).strips[0]->get<ClipStrip>().clip,
                                  project.characters[2]->action->clip}));
    }

    void noEditIsLostAndThePastStays() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            crowd::Random random{seed};
            Project project = skirmish();
            for (int round = 0; round < 3; ++round) {
                for (int step = 0; step < 5; ++step) {
                    const auto edited = editAtRandom(project, random, 10 * round + step);
                    project = edited ? *edited : project;
                }
                const Frame frame = std::floor(random.between(0, 0.7 * project.range.last));
                const size_t way = random.below(4);
                const auto won = crowd::chooseWinner(project, project.characters[random.below(6)]->id, frame);
                const Project next = way == 0          ? valueOf(crowd::generateBattle(project, recipeOf(seed)))
                                     : way == 1 && won ? *won
                                                       : valueOf(crowd::rerollBattle(project, frame));
                const std::string label = std::to_string(seed) + " " + std::to_string(round);
                valueOf(validateProject(next));
                QVERIFY2(std::ranges::includes(marksOf(next), marksOf(project)), label.c_str());
                for (size_t fighter = 0; fighter < 2 && way > 1; ++fighter) {
                    QVERIFY2(charactersApart(project, next, {0, frame}, fighter) < 1e-4, label.c_str());
                }
                project = next;
            }
        }
    }
};

QTEST_GUILESS_MAIN(KeptEditsTest)
#include "kept_edits_test.moc"
