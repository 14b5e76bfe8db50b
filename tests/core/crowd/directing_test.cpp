#include "core/crowd/battle.h"
#include "core/crowd/directing.h"
#include "core/edit/scene.h"
#include "core/eval/evaluator.h"
#include "core/io/project/project_file.h"
#include "core/model/battle.h"
#include "core/model/lookup.h"
#include "tests/support/expect.h"
#include "tests/support/furthest_apart.h"

#include <QTest>

using namespace clipweave;

namespace {

Project skirmish(std::uint64_t seed = 5) {
    Recipe recipe = crowd::defaultRecipe();
    recipe.seed = seed;
    valueOf(crowd::setFighterCount(recipe, 10));
    return valueOf(crowd::generateBattle({}, recipe));
}

Project reopened(const Project& project) {
    return valueOf(io::project_file::projectFromText(io::project_file::projectToText(project), "battle"));
}

} // namespace

class DirectingTest : public QObject {
    Q_OBJECT

private slots:
    void aRerollKeepsThePastAndChangesTheRest() {
        Project project = skirmish();
        for (const double share : {0.4, 0.5, 0.3, 0.0}) {
            const Frame frame = std::round(share * project.range.last);
            const Project rerolled = valueOf(crowd::rerollBattle(reopened(project), frame));
            QVERIFY(scenesApart(project, rerolled, {0, frame}) < 1e-4);
            QVERIFY(scenesApart(project, rerolled, {frame + 1, frame + 500}) > 0.1);
            QVERIFY(io::project_file::projectToText(rerolled) ==
                    io::project_file::projectToText(valueOf(crowd::rerollBattle(reopened(project), frame))));
            project = rerolled;
        }
        QVERIFY(!crowd::rerollBattle(project, 1e6) && !crowd::rerollBattle({}, 0));
    }

    void editingAClipDoesNotChangeThePast() {
        Project project = skirmish();
        for (float& value : editById(project.clips, findByName(project.clips, "Punch")->id)
                                ->editCurve({"Hips", Property::Location}, 2)
                                .samples.values) {
            value += 0.2F;
        }
        QVERIFY(scenesApart(project, valueOf(crowd::rerollBattle(project, 400)), {0, 400}) < 1e-4);
    }

    void theChosenFighterWins() {
        const Project project = skirmish();
        for (const crowd::DuelSummary& duel : crowd::duelsOf(project)) {
            if (!duel.winner) {
                continue;
            }
            const CharacterId loser = duel.winner == duel.first ? duel.second : duel.first;
            const Project directed = valueOf(crowd::chooseWinner(project, loser, duel.start));
            const auto duels = crowd::duelsOf(directed);
            const auto same = std::ranges::find_if(duels, [&](const crowd::DuelSummary& one) {
                return one.start == duel.start && one.first == duel.first;
            });
            QVERIFY(same != duels.end() && same->winner == loser);
            // Where the first blow is the last, the charge changes with it, and fades in half an overlap early.
            QVERIFY(scenesApart(project, directed, {duel.start - 9, duel.start - 4}) < 1e-4);
            QVERIFY(!crowd::chooseWinner(project, loser, duel.end + 1));
        }
    }

    void aPinnedFightersDuelEndsAsItDid() {
        const Project project = skirmish();
        const crowd::DuelSummary duel = crowd::duelsOf(project).front();
        const Project pinned = valueOf(crowd::pinFighter(project, duel.first, true));
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const crowd::DuelSummary again =
                crowd::duelsOf(valueOf(crowd::rerollBattle(pinned, duel.start, seed))).front();
            QVERIFY(again.winner == duel.winner && again.end == duel.end);
        }
    }

    void renamedAndDeletedFightersAreFollowed() {
        Project project = skirmish();
        project.characters[3].edit().name = "Hero";
        project.characters.erase(project.characters.begin() + 6);
        const Project rerolled = valueOf(crowd::rerollBattle(project, 200));
        QCOMPARE(rerolled.characters.size(), 9U);
        QVERIFY(scenesApart(project, rerolled, {190, 200}) < 1e-4);
        QVERIFY(valueOf(crowd::battleLog(rerolled)).find("Hero") != std::string::npos);
    }

    void aBattleIsDirectedAfterItsClipsAreRenamedAndItsRateChanges() {
        const Project original = skirmish();
        Project project = valueOf(edit::setProjectRate(original, 60));
        editById(project.clips, findByName(project.clips, "Punch")->id)->name = "Jab";
        Warnings warnings;
        const Project rerolled = valueOf(crowd::rerollBattle(reopened(project), 400, 7, {}, &warnings));
        QVERIFY(warnings.empty());
        const Project expected = valueOf(edit::setProjectRate(valueOf(crowd::rerollBattle(original, 200, 7)), 60));
        QCOMPARE(rerolled.range, expected.range);
        QVERIFY(scenesApart(expected, rerolled, {380, 900}) < 1e-4);
    }

    void aListOfFightersWithAnOutdatedNameIsFollowed() {
        const Project project = skirmish();
        std::string text = io::project_file::projectToText(project);
        text.replace(text.find("\"Red 4\""), 7, "\"Hero\"");
        const Project opened = valueOf(io::project_file::projectFromText(text, "battle"));
        QCOMPARE(fighterNames(opened, *opened.battle)[3], "Hero");
        QVERIFY(scenesApart(valueOf(crowd::rerollBattle(project, 200)), valueOf(crowd::rerollBattle(opened, 200)),
                            {0, 400}) < 1e-4);
    }

    void aDamagedRecordOpensButIsNotDirected() {
        for (const std::string kind : {"turn", "dance"}) {
            std::string text = io::project_file::projectToText(skirmish());
            text.replace(text.find("\"start\"", text.find("\"moves\"")) + 1, 5, kind);
            const Project project = valueOf(io::project_file::projectFromText(text, "battle"));
            QVERIFY(!crowd::rerollBattle(project, 10) && !crowd::battleLog(project));
            QVERIFY(io::project_file::projectToText(project).find(kind) != std::string::npos);
            valueOf(crowd::rerollBattle(valueOf(crowd::generateBattle(project, crowd::defaultRecipe())), 10));
        }
    }
};

QTEST_GUILESS_MAIN(DirectingTest)
#include "directing_test.moc"
