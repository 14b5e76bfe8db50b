#include "core/crowd/cast.h"
#include "core/io/project/project_file.h"
#include "tests/widgets/timeline/timeline_fixture.h"
#include "widgets/curves/curve_session.h"

#include <QApplication>
#include <QClipboard>
#include <QTest>

using namespace clipweave;
using namespace clipweave::gestures;

class ScriptingTest : public QObject {
    Q_OBJECT

    static QString copied(EditorWindow& app, const QString& action = "python.copyHistory") {
        app.trigger(action);
        return QApplication::clipboard()->text();
    }

    static void start(EditorWindow& app, const QString& script) {
        const QString path = app.scratchPath("my 台本.py");
        valueOf(system::writeFileAtomically(path.toStdU16String(), script.toStdString()));
        app.editor().notices().dismissAll();
        withFileDialog([&] { app.trigger("python.run"); }, path);
    }

    static void run(EditorWindow& app, const QString& script) {
        start(app, script);
        app.waitForJobs();
    }

    static std::string saved(EditorWindow& app) { return io::project_file::projectToText(app.project()); }

    static void verifyRepeats(EditorWindow& app, const Project& first, const QString& script) {
        const std::string wanted = saved(app);
        app.editor().document().reset(first);
        run(app, script);
        QVERIFY2(saved(app) == wanted, qPrintable(script + app.noticeText()));
    }

private slots:
    void initTestCase() {
        if (!QFile::exists(CLIPWEAVE_BINARY_DIR "/python/clipweave")) {
            QSKIP("The Python module was not built");
        }
    }

    void theCopiedHistoryRepeatsTheEditsAsOneStep() {
        TimelineFixture app;
        const Project first = app.project();
        QVERIFY(!app.editor().actions().find("python.copyStep")->isEnabled());
        drag(app.lanes(), app.at(70), app.at(80));
        app.editor().playback().setFrame(16);
        app.selection().setStrips({app.walk});
        app.keys({"Y"});
        QCOMPARE(copied(app, "python.copyStep"), "scene = scene.split(strips=[\"Walk\"], frame=16)\n");
        app.keys({"Ctrl+Z"});
        app.editor().perform("set-track", {{"track", app.upper}, {"name", "a \"b\" \\ 上"}, {"mute", false}});
        for (int nudge = 0; nudge < 2; ++nudge) {
            app.editor().perform("move", {{"strips", edit::StripIds{app.run}}, {"by", 0.1}}, {}, "nudge");
        }
        app.editor().perform("merge", {{"all", true}, {"properties", schema::Names()}});
        app.waitForJobs();
        QCOMPARE(app.steps(), 4);
        const QString script = copied(app);
        QVERIFY2(script.count("scene = scene.") == 5 && !script.contains("split"), qPrintable(script));

        verifyRepeats(app, first, script);
        QCOMPARE(app.steps(), 1);
        QVERIFY(app.editor().character());
        app.keys({"Ctrl+Z"});
        QVERIFY(isSameVersion(app.project(), first));
    }

    void aKeyedPoseIsCopiedAsItsValues() {
        TimelineFixture app;
        const Project first = app.project();
        app.editor().tweak().enter(app.walk);
        app.editor().playback().setFrame(8);
        const Skeleton& skeleton = *first.skeletons.front();
        pose::Pose posed = app.editor().shownPose(app.hero().id);
        posed.setRotation(skeleton, skeleton.findBone("Head"), {0.8, 0, 0.6, 0});
        app.editor().tweak().setPendingPose(app.hero().id, posed);
        app.trigger("key.insert");
        const QString script = copied(app);
        QVERIFY2(script.startsWith("scene = scene.key(strip=\"Walk\", frame=8"), qPrintable(script));

        verifyRepeats(app, first, script);
    }

    void editsOfPickedKeysAreCopiedByName_data() {
        QTest::addColumn<bool>("asEuler");
        QTest::newRow("Euler angles") << true;
        QTest::newRow("quaternions") << false;
    }

    void editsOfPickedKeysAreCopiedByName() {
        QFETCH(bool, asEuler);
        TimelineFixture app;
        const Project first = app.project();
        app.selection().setStrips({app.walk});
        widgets::CurveSession& session = widgets::CurveSession::of(app.editor());
        session.setShowsEuler(asEuler);
        const keys::CurveRef lift{keys::CurveKind::Clip, {"Hips", Property::Location}, 1};
        std::vector<keys::CurveRef> refs = session.curves().refs();
        std::erase_if(refs, [&](const keys::CurveRef& ref) { return ref != lift && ref.channel.bone != "LeftArm"; });

        session.select(session.curves().select({lift}, FrameRange{2, 4}));
        session.perform("move-keys", {{"value-by", 0.1}}, "Lift");
        QCOMPARE(
            copied(app),
            "scene = scene.move_keys(strip=\"Walk\", curves=[\"Hips.location.y\"], frames=(2, 4), value_by=0.1)\n");
        session.select(session.curves().select(refs, FrameRange{6, 9}));
        session.perform("scale-keys", {{"by", 1.5}, {"value-by", 0.9}}, "Scale");
        session.set(Interpolation::Bezier);
        session.perform(
            "copy-keys",
            {{"copied", schema::objectOf(keys::copyKeys(session.curves(), session.selection()))}, {"to", 20.0}},
            "Paste");
        session.perform("delete-keys", {}, "Delete");
        session.insert({{keys::CurveKind::Influence}}, 12, 0.5);
        QCOMPARE(copied(app).count("scene = scene."), 6);
        verifyRepeats(app, first, copied(app));
    }

    void keysThatAreNoWholeRangeAreAComment() {
        TimelineFixture app;
        app.selection().setStrips({app.walk});
        widgets::CurveSession& session = widgets::CurveSession::of(app.editor());
        session.select({{{keys::CurveKind::Clip, {"Hips", Property::Location}, 1}, {2, 9}}});
        session.perform("delete-keys", {}, "Delete");
        QCOMPARE(copied(app), "# Left out: Delete\n");
    }

    void aPasteIsCopiedByTheNamesOfItsStrips() {
        TimelineFixture app;
        const Project first = app.project();
        app.selection().setStrips({app.walk});
        app.keys({"Ctrl+C"});
        app.editor().playback().setFrame(100);
        app.keys({"Ctrl+V"});
        QVERIFY2(copied(app).startsWith("scene = scene.copy(strips=[\"Walk\"], to=100"), qPrintable(copied(app)));
        verifyRepeats(app, first, copied(app));
    }

    void aBattleIsCopiedWithItsRecipe() {
        TimelineFixture app;
        const Project first = app.project();
        Recipe recipe = crowd::defaultRecipe();
        valueOf(crowd::setFighterCount(recipe, 4));
        recipe.teams[0].name = "a \"b\" \\ 赤";
        for (const char* name : {"Blue", "King's"}) {
            recipe.teams[1].name = name;
            app.editor().perform("battle", {{"draft", schema::objectOf(recipe)}});
            app.waitForJobs();
        }
        QCOMPARE(copied(app).count("scene = scene.battle(recipe_json="), 2);
        verifyRepeats(app, first, copied(app));
    }

    void aStepThatNoCallRepeatsIsAComment() {
        TimelineFixture app;
        app.selection().setStrips({app.walk});
        app.keys({"Ctrl+X"});
        app.editor().playback().setFrame(100);
        app.keys({"Ctrl+V"});
        QVERIFY(copied(app, "python.copyStep").startsWith("# Left out: Paste"));
        QVERIFY(app.noticeText().contains("without 1 step"));
    }

    void aScriptThatFailsOrOnlyReadsLeavesNoStep() {
        TimelineFixture app;
        run(app, "scene = scene.delete(strips='Walk')\nscene.delete(strips='Jog')\n");
        app.screenshot("script_failed");
        QVERIFY2(app.noticeText().contains("line 2") && app.noticeText().contains("no strip \"Jog\""),
                 qPrintable(app.noticeText()));
        run(app, "scene = None\n");
        QVERIFY(app.noticeText().contains("must leave a project"));
        run(app, "print(len(scene.strips()), '本')\n");
        QCOMPARE(app.noticeText().trimmed(), "2 本");
        QCOMPARE(app.steps(), 0);
    }

    void cancelEndsAScript() {
        TimelineFixture app;
        start(app, "import time\nopen('started', 'w').close()\ntime.sleep(600)\nscene = clipweave.Project()\n");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(app.scratchPath("started")), 60'000);
        app.editor().jobs().cancel(app.editor().jobs().statuses().front().id);
        app.waitForJobs();
        QCOMPARE(app.steps(), 0);
    }
};

QTEST_MAIN(ScriptingTest)
#include "scripting_test.moc"
