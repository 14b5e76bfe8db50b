#include "core/crowd/battle.h"
#include "core/crowd/battle_strips.h"
#include "core/crowd/directing.h"
#include "core/edit/scene.h"
#include "core/edit/strip_timing.h"
#include "core/edit/tracks.h"
#include "core/eval/evaluator.h"
#include "core/io/formats.h"
#include "core/io/project/project_file.h"
#include "core/model/lookup.h"
#include "core/solve/merge.h"
#include "tests/support/expect.h"
#include "tests/support/furthest_apart.h"

#include <QTest>
#include <nlohmann/json.hpp>

#include <fstream>
#include <set>

using namespace clipweave;

namespace {

/// A battle of six and its log, as release 1.0 wrote them.
constexpr auto savedBattle = CLIPWEAVE_SOURCE_DIR "/tests/data/battle/release-1.0.clipweave";
constexpr auto savedLog = CLIPWEAVE_SOURCE_DIR "/tests/data/battle/release-1.0-log.json";

Project reopened(const Project& project) {
    return valueOf(io::project_file::projectFromText(io::project_file::projectToText(project), "battle"));
}

/// As if its edits had been made in release 1.0.
Project upgradedAgain(Project project) {
    Battle battle = *project.battle;
    battle.moves = battle.opening.value().moves;
    battle.opening.reset();
    project.battle = std::make_shared<Battle>(std::move(battle));
    return reopened(project);
}

size_t teamsLeft(const Project& project) {
    std::set<size_t> teams;
    for (const crowd::FighterPlan& fighter : valueOf(crowd::replayBattle(project)).fighters) {
        if (fighter.survives) {
            teams.insert(fighter.team);
        }
    }
    return teams.size();
}

const StripRow& rowOf(const Project& project, size_t fighter, size_t track = 0) {
    return project.characters[fighter]->tracks.at(track)->strips;
}

} // namespace

class OpeningTest : public QObject {
    Q_OBJECT

    Project saved_ = valueOf(io::openAsProject(savedBattle)).project;

private slots:
    void theLogIsThatOfTheRelease() {
        for (const Project& project : {saved_, reopened(saved_)}) {
            nlohmann::json log = nlohmann::json::parse(valueOf(crowd::battleLog(project)));
            for (nlohmann::json& event : log["events"]) {
                event.erase("impact");
            }
            QCOMPARE(log.dump(), nlohmann::json::parse(std::ifstream(savedLog)).dump());
        }
    }

    void aRerollKeepsThePastAndFightsOn_data() {
        QTest::addColumn<double>("frame");
        for (const int frame : {0, 30, 60, 100, 150, 186, 200, 250, 300, 400}) {
            QTest::addRow("%d", frame) << static_cast<double>(frame);
        }
    }

    void aRerollKeepsThePastAndFightsOn() {
        QFETCH(double, frame);
        Warnings warnings;
        const Project project = valueOf(crowd::rerollBattle(saved_, frame, 7, {}, &warnings));
        QVERIFY2(warnings.empty(), warnings.empty() ? "" : warnings.front().text.c_str());
        QCOMPARE_LT(scenesApart(saved_, project, {0, frame}), 1e-4);
        QCOMPARE_LT(scenesApart(project, project, {frame, frame + 60}, 0.25), 0.12);
        QCOMPARE(teamsLeft(project), 1U);
        for (const Frame again : {frame / 2, frame + 10}) {
            const Project next = valueOf(crowd::rerollBattle(reopened(project), again, 8, {}, &warnings));
            QCOMPARE_LT(scenesApart(project, next, {0, again}), 1e-4);
            QVERIFY(warnings.empty());
        }
    }

    void theChosenFighterWins() {
        for (const crowd::DuelSummary& duel : crowd::duelsOf(saved_)) {
            const CharacterId loser = duel.winner == duel.first ? duel.second : duel.first;
            const Project directed = valueOf(crowd::chooseWinner(saved_, loser, duel.start));
            const auto duels = crowd::duelsOf(directed);
            const auto same = std::ranges::find(duels, duel.start, &crowd::DuelSummary::start);
            QVERIFY(same != duels.end() && same->winner == loser);
            QCOMPARE_LT(scenesApart(saved_, directed, {0, duel.end - 20}), 1e-4);
            QVERIFY(isSameVersion(saved_, valueOf(crowd::chooseWinner(saved_, duel.winner, duel.start))));
        }
    }

    void aPinnedFighterWinsAsItDid() {
        const crowd::DuelSummary duel = crowd::duelsOf(saved_).front();
        const Project pinned = valueOf(crowd::pinFighter(saved_, duel.winner, true));
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            QVERIFY(crowd::duelsOf(valueOf(crowd::rerollBattle(pinned, duel.start + 60, seed))).front().winner ==
                    duel.winner);
        }
    }

    void editsFromBeforeAndAfterTheUpgradeAreKept() {
        const StripRow& row = rowOf(saved_, 1);
        const Strip& late = *row[row.size() - 4];
        for (const Project& edited :
             {valueOf(edit::moveStrips(saved_, {late.id}, {1})),
              valueOf(edit::trimStrip(saved_, late.id, edit::Edge::End, late.span().last - 1))}) {
            for (const Project& project : {edited, upgradedAgain(edited)}) {
                const Project next = valueOf(crowd::rerollBattle(project, 150, 7));
                QCOMPARE_LT(scenesApart(project, next, {0, 150}), 1e-4);
                const FrameRange span = rowOf(project, 1)[row.size() - 4]->span();
                QVERIFY(std::ranges::any_of(rowOf(next, 1, 1), [&](const auto& kept) { return kept->span() == span; }));
                QCOMPARE(next.characters[0]->tracks.size(), 1U);
            }
        }
    }

    void aFighterWhoseStripsAreGoneFightsOnFromWhereItIs() {
        edit::StripIds strips;
        std::ranges::transform(rowOf(saved_, 1), std::back_inserter(strips), [](const auto& one) { return one->id; });
        Project project = valueOf(solve::mergeStrips(saved_, {.strips = strips})).project;
        project = upgradedAgain(valueOf(edit::deleteTrack(project, project.characters[1]->tracks[0]->id)));
        const Project next = valueOf(crowd::rerollBattle(project, 300, 7));
        QCOMPARE_LT(scenesApart(project, next, {0, 300}), 1e-4);
        QCOMPARE_LT(scenesApart(next, next, {300, 340}, 1), 0.4);
        QCOMPARE(teamsLeft(next), 1U);
    }

    void itIsDirectedAtAnotherRateAndWithRenamedClips() {
        Project fast = valueOf(edit::setProjectRate(saved_, 60));
        editById(fast.clips, findByName(fast.clips, "Punch")->id)->name = "Jab";
        for (const Project& project : {fast, upgradedAgain(fast)}) {
            Warnings warnings;
            const Project next = valueOf(crowd::rerollBattle(project, 500, 7, {}, &warnings));
            QVERIFY(warnings.empty());
            QCOMPARE_LT(scenesApart(project, next, {400, 500}), 1e-4);
            QCOMPARE(teamsLeft(next), 1U);
        }
    }

    void generatingAgainLeavesNothingOfIt() {
        Warnings warnings;
        const Project next = valueOf(crowd::generateBattle(saved_, saved_.battle->recipe, {}, &warnings));
        QVERIFY(warnings.empty() && !next.battle->opening);
        QCOMPARE(next.clips.size(), valueOf(crowd::generateBattle({}, saved_.battle->recipe)).clips.size());
    }
};

QTEST_GUILESS_MAIN(OpeningTest)
#include "opening_test.moc"
