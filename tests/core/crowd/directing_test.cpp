#include "core/crowd/battle.h"
#include "core/crowd/directing.h"
#include "core/eval/evaluator.h"
#include "core/io/project_file.h"
#include "core/model/lookup.h"
#include "tests/support/expect.h"

#include <QTest>

using namespace clipweave;

namespace {

Project skirmish(std::uint64_t seed = 5) {
    Recipe recipe = defaultRecipe();
    recipe.seed = seed;
    valueOf(setFighterCount(recipe, 10));
    return valueOf(generateBattle({}, recipe));
}

Project reopened(const Project& project) {
    return valueOf(projectFromText(projectToText(project), "battle"));
}

double furthestApart(const Project& a, const Project& b, FrameRange frames) {
    const SceneEvaluator first(a);
    const SceneEvaluator second(b);
    double worst = 0;
    for (size_t fighter = 0; fighter < a.characters.size(); ++fighter) {
        for (int frame = static_cast<int>(frames.first); frame <= frames.last; ++frame) {
            const WorldPose one = first.evaluators()[fighter].worldAt(frame);
            const WorldPose other = second.evaluators()[fighter].worldAt(frame);
            for (int bone = 0; bone < one.boneCount(); ++bone) {
                worst = std::max(worst, distance(one.position(bone), other.position(bone)));
            }
        }
    }
    return worst;
}

void addLayer(Project& project, size_t fighter, Frame start) {
    Strip strip;
    strip.name = "Flourish";
    strip.clip = findByName(project.clips, "Cheer")->id;
    strip.clipRange = {0, 20};
    strip.start = start;
    strip.extend = Extend::Nothing;
    Track& track = project.characters[fighter].edit().tracks.emplace_back().edit();
    track.name = "Layer";
    track.strips.emplace_back(std::move(strip));
}

StripRow& battleRow(Project& project, size_t fighter) {
    return project.characters[fighter].edit().tracks.front().edit().strips;
}

int countMirrored(const Character& fighter) {
    int count = 0;
    forEachStrip(fighter, [&](const Strip& strip) { count += strip.mirror ? 1 : 0; });
    return count;
}

} // namespace

class DirectingTest : public QObject {
    Q_OBJECT

private slots:
    void aRerollKeepsThePastAndChangesTheRest() {
        Project project = skirmish();
        for (const Frame frame : {300.0, 420.0, 250.0, 0.0}) {
            const Project rerolled = valueOf(rerollBattle(reopened(project), frame));
            QVERIFY(furthestApart(project, rerolled, {0, frame}) < 1e-4);
            QVERIFY(furthestApart(project, rerolled, {frame + 1, frame + 500}) > 0.1);
            QVERIFY(projectToText(rerolled) == projectToText(valueOf(rerollBattle(reopened(project), frame))));
            project = rerolled;
        }
        QVERIFY(!rerollBattle(project, 1e6) && !rerollBattle({}, 0));
    }

    void editingAClipDoesNotChangeThePast() {
        Project project = skirmish();
        for (float& value : editById(project.clips, findByName(project.clips, "Punch")->id)
                                ->editCurve({"Hips", Property::Location}, 2)
                                .samples.values) {
            value += 0.2F;
        }
        QVERIFY(furthestApart(project, valueOf(rerollBattle(project, 400)), {0, 400}) < 1e-4);
    }

    void theChosenFighterWins() {
        const Project project = skirmish();
        for (const DuelSummary& duel : duelsOf(project)) {
            if (!duel.winner) {
                continue;
            }
            const CharacterId loser = duel.winner == duel.first ? duel.second : duel.first;
            const Project directed = valueOf(chooseWinner(project, loser, duel.start));
            const auto duels = duelsOf(directed);
            const auto same = std::ranges::find_if(
                duels, [&](const DuelSummary& one) { return one.start == duel.start && one.first == duel.first; });
            QVERIFY(same != duels.end() && same->winner == loser);
            QVERIFY(furthestApart(project, directed, {duel.start - 5, duel.start}) < 1e-4);
            QVERIFY(!chooseWinner(project, loser, duel.end + 1));
        }
    }

    void editsBeforeTheFrameStayAndPinnedOnesAfterIt() {
        Project project = skirmish();
        addLayer(project, 0, 50);
        addLayer(project, 1, 260);
        addLayer(project, 2, 260);
        battleRow(project, 0)[1].edit().mirror = true;
        battleRow(project, 1).back().edit().mirror = true;
        battleRow(project, 2).back().edit().mirror = true;
        project = reopened(valueOf(pinFighter(project, project.characters[1]->id, true)));
        Warnings warnings;
        const Project rerolled = valueOf(rerollBattle(project, 150, 7, {}, &warnings));
        QVERIFY(furthestApart(project, rerolled, {0, 150}) < 1e-4);
        for (const size_t kept : {0, 1}) {
            QVERIFY(rerolled.characters[kept]->tracks[1] == project.characters[kept]->tracks[1]);
            QCOMPARE(countMirrored(*rerolled.characters[kept]), 1);
        }
        QVERIFY(!findStripByName(*rerolled.characters[2], "Flourish"));
        QCOMPARE(countMirrored(*rerolled.characters[2]), 0);
        QVERIFY(!warnings.empty());
    }

    void aPinnedFightersDuelEndsAsItDid() {
        const Project project = skirmish();
        const DuelSummary duel = duelsOf(project).front();
        const Project pinned = valueOf(pinFighter(project, duel.first, true));
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const DuelSummary again = duelsOf(valueOf(rerollBattle(pinned, duel.start, seed))).front();
            QVERIFY(again.winner == duel.winner && again.end == duel.end);
        }
    }

    void renamedAndDeletedFightersAreFollowed() {
        Project project = skirmish();
        project.characters[3].edit().name = "Hero";
        project.characters.erase(project.characters.begin() + 6);
        const Project rerolled = valueOf(rerollBattle(project, 200));
        QCOMPARE(rerolled.characters.size(), 9U);
        QVERIFY(furthestApart(project, rerolled, {190, 200}) < 1e-4);
        QVERIFY(valueOf(battleLog(rerolled)).find("Hero") != std::string::npos);
    }

    void aDamagedRecordIsRefused() {
        Project project = skirmish();
        std::string text = *project.battle;
        project.battle = text.replace(text.find("\"start\""), 7, "\"turn\"");
        QVERIFY(!rerollBattle(project, 10));
        project.battle = std::string("{}");
        QVERIFY(!battleLog(project));
    }
};

QTEST_GUILESS_MAIN(DirectingTest)
#include "directing_test.moc"
