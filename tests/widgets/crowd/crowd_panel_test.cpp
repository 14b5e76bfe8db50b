#include "core/crowd/battle.h"
#include "core/crowd/directing.h"
#include "core/mannequin/mannequin.h"
#include "core/model/lookup.h"
#include "tests/support/expect.h"
#include "tests/ui_support/editor_window.h"
#include "tests/ui_support/gestures.h"
#include "widgets/crowd/plan_view.h"
#include "widgets/crowd/recipe_draft.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QTreeWidget>
#include <QUndoStack>

using namespace clipweave;

namespace {

struct Staging : EditorWindow {
    explicit Staging(const Project& project = {}, QSize size = {1600, 1000}) : EditorWindow(project, size) {
        clickButton("crowd.show");
    }

    QTabWidget& tabs() { return find<QTabWidget>("crowdTabs"); }
    const Recipe& recipe() { return editor().findChild<widgets::RecipeDraft*>()->recipe(); }
    void openTab(int index) { gestures::click(*tabs().tabBar(), tabs().tabBar()->tabRect(index).center()); }
    void enter(const char* field, const QString& text) {
        gestures::type(find<QDoubleSpinBox>(field), text);
        gestures::press(find<QDoubleSpinBox>(field), "Return");
    }
    void press(const QString& button) {
        gestures::clickButton(tabs(), button);
        waitForJobs();
    }
    Vec3 centreOf(size_t team) { return {crowd::startArea(recipe(), team).x, 0, crowd::startArea(recipe(), team).z}; }

    void generate(const QString& sizeOfEach) {
        auto& plan = find<widgets::PlanView>("recipePlan");
        for (const size_t team : {0, 1}) {
            gestures::click(plan, plan.pointOf(centreOf(team)));
            enter("teamSize", sizeOfEach);
        }
        press("Generate Battle");
    }

    void clickFirstDuel() {
        auto& duels = find<QTreeWidget>("duels");
        gestures::click(*duels.viewport(), duels.visualItemRect(duels.topLevelItem(0)).center());
    }
};

} // namespace

class CrowdPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aTweakSurvivesARerollAndANewBattle() {
        Staging app;
        app.enter("battleSeed", "11");
        app.generate("5");
        QCOMPARE(app.project().characters.size(), 10U);
        QCOMPARE(app.editor().document().history().count(), 1);
        app.screenshot("crowd-battle");
        app.openTab(1);
        app.clickFirstDuel();
        const Frame engaged = app.editor().frame();
        const CharacterId hero = app.editor().selection().character();
        QVERIFY(engaged > 0);

        const int arm = app.editor().evaluator()->skeleton().roles[Role::RightUpperArm];
        const auto armAt = [&](Frame frame) {
            return pose::asQuat(app.editor().document().scene().find(hero)->poseAt(frame).get(arm, Property::Rotation));
        };
        const Frame tweaked = engaged - 10; // The layer adds to the fight, which a re-roll changes from there on.
        const Quat wanted = armAt(tweaked) * fromAxisAngle({0, 0, 1}, -1);
        app.editor().playback().setFrame(tweaked);
        app.clickButton("tweak.addLayer");
        app.editor().selection().setBones({arm});
        pose::Pose pose = app.editor().shownPose(hero);
        pose.set(arm, Property::Rotation, pose::asValue(wanted));
        app.editor().tweak().setPendingPose(hero, pose);
        app.editor().tweak().finishPosing();
        app.clickButton("key.insert");
        QVERIFY(toDegrees(angleBetween(armAt(tweaked), wanted)) < 0.05);

        app.shell().showDock("crowd");
        const Project before = app.project();
        app.editor().playback().setFrame(engaged);
        app.press("Re-roll from Here");
        QVERIFY(valueOf(crowd::battleLog(before)) != valueOf(crowd::battleLog(app.project())));
        QVERIFY(toDegrees(angleBetween(armAt(tweaked), wanted)) < 0.05);
        app.editor().playback().setFrame(tweaked + 120);
        app.screenshot("crowd-direct");
        app.trigger("edit.undo");
        QVERIFY(isSameVersion(app.project(), before));
        app.press("Pin");
        app.openTab(0);
        app.press("Generate Battle");
        QVERIFY(findById(app.project().characters, hero)->pinned);
        QVERIFY(toDegrees(angleBetween(armAt(tweaked), wanted)) < 0.05);
    }

    void theLoserOfADuelCanBeMadeToWin() {
        Staging app({}, {1280, 720});
        app.enter("battleFighters", "4");
        app.press("Generate Battle");
        QCOMPARE(app.project().characters.size(), 4U);
        app.screenshot("crowd-battle-small");
        app.openTab(1);
        app.clickFirstDuel();
        const CharacterId loser = app.editor().selection().character();
        app.press("Wins Duel");
        QCOMPARE(crowd::duelsOf(app.project()).front().winner, loser);
        app.screenshot("crowd-direct-small");
    }

    void theChosenTeamWins() {
        Staging app;
        app.enter("battleFighters", "6");
        for (const std::string team : {"Red", "Blue"}) {
            gestures::press(app.find<QComboBox>("battleWinner"), "Down");
            app.press("Generate Battle");
            QCOMPARE(app.recipe().winningTeam, team);
            QCOMPARE(findById(app.project().characters,
                              std::ranges::max(crowd::duelsOf(app.project()), {}, &crowd::DuelSummary::end).winner)
                         ->team,
                     team);
        }
        app.editor().findChild<widgets::RecipeDraft*>()->edit([](Recipe& recipe) { recipe.teams[1].name = "Navy"; });
        QCOMPARE(app.find<QComboBox>("battleWinner").currentText(), "Navy");
    }

    void thePlanMovesAreasAndTheFormNamesWhatIsWrong() {
        Staging app;
        auto& plan = app.find<widgets::PlanView>("recipePlan");
        const Vec3 start = app.centreOf(0);
        gestures::drag(plan, plan.pointOf(start), plan.pointOf(start + Vec3{3, 0, 2}));
        QVERIFY(distance(app.centreOf(0), start + Vec3{3, 0, 2}) < 0.3);
        auto& problem = app.find<QLabel>("recipeProblem");
        QVERIFY(!problem.isVisible());
        app.enter("teamSize", "900");
        QVERIFY(problem.isVisible() && problem.text().contains("teams[0].area"));
        app.screenshot("crowd-problem");
        app.press("Generate Battle");
        QVERIFY(app.project().characters.empty() && app.noticeText().contains("teams[0].area"));
    }

    void aRecipeIsSavedAndOpened() {
        Staging app;
        app.enter("battleSeed", "77");
        gestures::withFileDialog([&] { app.trigger("crowd.saveRecipe"); }, app.scratchPath("fight.json"));
        app.enter("battleSeed", "5");
        gestures::withFileDialog([&] { app.trigger("crowd.loadRecipe"); }, app.scratchPath("fight.json"));
        app.waitForJobs();
        QCOMPARE(app.find<QDoubleSpinBox>("battleSeed").value(), 77.0);
    }

    void fillCopiesTheCharacterAndABattleCanClearThemAway() {
        Staging app(mannequin::demoProject());
        app.openTab(2);
        app.enter("fillCopies", "6");
        app.enter("fillClips", "3");
        app.press("Add Copies");
        QCOMPARE(app.project().characters.size(), 7U);
        QCOMPARE(app.project().characters.back()->tracks.front()->strips.size(), 3U);
        app.screenshot("crowd-fill");
        app.openTab(0);
        app.generate("1");
        QCOMPARE(app.project().characters.size(), 9U);
        app.clickNoticeButton("Remove Other");
        QCOMPARE(app.project().characters.size(), 2U);
    }

    void theOfferToClearTheSceneGoesWithItsBattle() {
        Project staged = mannequin::demoProject();
        staged.characters.front().edit().place.move.z = 20;
        Staging app(staged);
        app.generate("1");
        QVERIFY(app.noticeText().contains("The battle"));
        app.trigger("edit.undo");
        QCOMPARE(app.noticeText(), QString());
        app.generate("1");
        app.editor().document().reset(app.project());
        QCOMPARE(app.noticeText(), QString());
    }
};

QTEST_MAIN(CrowdPanelTest)
#include "crowd_panel_test.moc"
