#include "core/edit/action.h"
#include "tests/widgets/timeline/timeline_fixture.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTest>

using namespace clipweave;
using namespace clipweave::gestures;

/// The timeline and the inspector, with no mouse.
class TimelineKeysTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TimelineFixture> app_;

    void enter(const char* field, const QString& text) {
        auto& widget = app_->find<QWidget>(field);
        QVERIFY2(widget.isVisible(), field);
        type(widget, text);
        press(widget, "Return");
    }

private slots:
    void initTestCase() { app_ = std::make_unique<TimelineFixture>(); }
    void init() { app_->restart(); }
    void cleanupTestCase() { app_.reset(); }

    void arrowsSelectAndNudge() {
        app_->keys({"Down", "Down"});
        QCOMPARE(app_->selection().strips(), edit::StripIds{app_->walk});
        app_->keys({"Alt+Right", "Ctrl+Right", "Ctrl+Right", "Ctrl+Up"});
        QCOMPARE(app_->strip(app_->run).get<ClipStrip>().start, 62.0);
        QCOMPARE(app_->trackOf(app_->run), app_->upper);
        QCOMPARE(app_->steps(), 1);
        app_->keys({"Shift+Down"});
        QCOMPARE(app_->selection().strips(), (edit::StripIds{app_->run, app_->walk}));
        QVERIFY(app_->view().accessibleDescription().startsWith("Walk"));
    }

    void bothKeymapsEdit_data() {
        QTest::addColumn<bool>("maya");
        QTest::addColumn<QStringList>("keys");
        QTest::newRow("Blender") << false << QStringList{"G", "S", "Y", "Shift+D", "X"};
        QTest::newRow("Maya") << true << QStringList{"W", "R", "1", "Ctrl+D", "Backspace"};
    }

    void bothKeymapsEdit() {
        QFETCH(bool, maya);
        QFETCH(QStringList, keys);
        app_->editor().actions().setKeymap(maya ? widgets::Keymap::Maya : widgets::Keymap::Blender);
        app_->selection().setStrips({app_->run});
        app_->keys({keys[0], "-", "3", "4", "Return"});
        QTRY_COMPARE(app_->strip(app_->run).get<ClipStrip>().start, 26.0);
        app_->keys({keys[1], "1", "1", "Return"});
        QCOMPARE(app_->strip(app_->run).get<ClipStrip>().scale, 1.5);
        app_->editor().playback().setFrame(40);
        app_->keys({keys[2]});
        QCOMPARE(app_->strip(app_->selection().activeStrip()).get<ClipStrip>().start, 40.0);
        app_->keys({keys[3], "H"});
        QCOMPARE(app_->hero().tracks[0]->strips.size(), 4U);
        QVERIFY(app_->hero().tracks[0]->strips.back()->mute);
        app_->keys({keys[4]});
        QCOMPARE(app_->hero().tracks[0]->strips.size(), 3U);
        QCOMPARE(app_->steps(), 6);
    }

    void noTimelineShortcutIsTakenTwice() {
        widgets::Actions& actions = app_->editor().actions();
        QStringList clashes;
        for (const widgets::Keymap keymap : {widgets::Keymap::Blender, widgets::Keymap::Maya}) {
            actions.setKeymap(keymap);
            for (const widgets::Actions::Entry& entry : actions.entries()) {
                for (const QKeySequence& keys : entry.action->shortcuts()) {
                    for (const widgets::Actions::Entry* other : actions.conflicts(entry.spec.id, keys)) {
                        if (entry.spec.panel == ops::Panel::Timeline) {
                            clashes << entry.spec.id + " " + other->spec.id;
                        }
                    }
                }
            }
        }
        QCOMPARE(clashes.join(", "), QString());
    }

    void stripsAreJoinedGroupedCopiedAndTrimmed() {
        app_->keys({"A", "Shift+T"});
        QCOMPARE(app_->strip(app_->selection().activeStrip()).type, StripType::Transition);
        app_->keys({"A"});
        withDialog([&] { app_->trigger("strip.plainFade"); },
                   [](QDialog& dialog) {
                       type(*dialog.findChild<QDoubleSpinBox*>(), "6");
                       dialog.accept();
                   });
        QTRY_COMPARE(app_->strip(app_->run).get<ClipStrip>().start, 26.0);
        app_->keys({"Ctrl+G"});
        QCOMPARE(app_->hero().tracks[0]->strips.size(), 1U);
        app_->keys({"Ctrl+Alt+G", "Ctrl+C", "Up"});
        app_->editor().playback().setFrame(50);
        app_->keys({"Ctrl+V"});
        QCOMPARE(app_->hero().tracks[1]->strips.back()->get<ClipStrip>().start, 76.0);
        app_->selection().setStrips({app_->run});
        app_->editor().playback().setFrame(44);
        app_->keys({"]", "Shift+R"});
        QCOMPARE(app_->strip(app_->run).span().last, 44.0);
        QVERIFY(app_->strip(app_->run).get<TimedStrip>().reverse);
    }

    void tracksMarkersAndTheRangeHaveKeys() {
        app_->selection().setTrack(app_->base);
        app_->keys({"Shift+A", "PgUp", "Shift+H", "Shift+F2"});
        QTest::keyClicks(app_->find<widgets::HeaderView>().findChild<QLineEdit*>(), "Arms");
        QTest::keyClick(app_->find<widgets::HeaderView>().findChild<QLineEdit*>(), Qt::Key_Return);
        QTRY_COMPARE(app_->hero().tracks[2]->name, std::string("Arms"));
        QVERIFY(app_->hero().tracks[2]->mute);
        app_->keys({"Ctrl+Del", "Right", "Right", "M", "Right", "Ctrl+Home", ","});
        QCOMPARE(app_->hero().tracks.size(), 2U);
        QCOMPARE(app_->project().range.first, 3.0);
        QCOMPARE(app_->editor().frame(), 2.0);
        app_->keys({"Alt+M"});
        QVERIFY(app_->project().markers->empty());
    }

    void theInspectorEditsSeveralStripsAsOneStep() {
        app_->selection().setStrips({app_->walk, app_->run});
        QCOMPARE(app_->find<QDoubleSpinBox>("source-end").text(), QString("—"));
        enter("influence", "40");
        press(app_->find<QComboBox>("blend"), "Down");
        for (const StripId id : {app_->walk, app_->run}) {
            QCOMPARE(app_->strip(id).get<TimedStrip>().influence, 0.4);
            QCOMPARE(app_->strip(id).get<ClipStrip>().blend, BlendMode::Combine);
        }
        QCOMPARE(app_->steps(), 2);
        enter("source-end", "32");
        QCOMPARE(app_->strip(app_->run).get<ClipStrip>().clipRange.last, 32.0);
        app_->trigger("edit.undo");
        QCOMPARE(app_->find<QDoubleSpinBox>("source-end").text(), QString("—"));
    }

    void aLongerStripPushesTheNextAlong() {
        app_->selection().setStrips({app_->walk});
        enter("repeat", "3");
        QCOMPARE(app_->strip(app_->run).get<ClipStrip>().start, 124.0);
        enter("speed", "200");
        QCOMPARE(app_->strip(app_->walk).span().last, 48.0);
        enter("stripName", "Run");
        QVERIFY(app_->noticeText().contains("already has a strip"));
        QCOMPARE(app_->find<QLineEdit>("stripName").text(), QString("Walk"));
    }

    void matchMaskAndFootLockAreInTheInspector() {
        app_->selection().setStrips({app_->run});
        press(app_->find<QComboBox>("match-bone"), "Down");
        QCOMPARE(app_->strip(app_->run).get<TimedStrip>().join.match.bone, std::string("LeftFoot"));
        press(app_->find<QComboBox>("mask"), "Down");
        QCOMPARE(app_->strip(app_->run).get<TimedStrip>().mask->name, std::string("upper_body"));
        press(app_->find<QCheckBox>("foot-lock"), "Space");
        QVERIFY(app_->strip(app_->run).get<TimedStrip>().join.footLock);
        const Placement matched = app_->editor().evaluator()->placementOf(app_->run);
        press(app_->find<QComboBox>("match"), "Up");
        QCOMPARE(app_->strip(app_->run).get<TimedStrip>().join.match.to, MatchTo::Nothing);
        QVERIFY(distance(app_->strip(app_->run).get<TimedStrip>().placement.move, matched.move) < 1e-6);
    }

    void withoutStripsTheInspectorShowsTheActionAndTheProject() {
        app_->editor().document().commit(
            {}, edit::setAction(app_->project(), app_->hero().id, app_->strip(app_->walk).get<ClipStrip>().clip));
        enter("actionInfluence", "50");
        enter("placeX", "2");
        enter("heading", "90");
        QCOMPARE(app_->project().characters.front()->place, (Placement{{2, 0, 0}, toRadians(90)}));
        enter("characterName", "Ada");
        enter("rate", "60");
        QCOMPARE(app_->hero().name, std::string("Ada"));
        QCOMPARE(app_->strip(app_->run).span(), (FrameRange{120, 164}));
        app_->keys({"Ctrl+P"});
        QVERIFY(!app_->hero().action);
        QCOMPARE(app_->strip(app_->selection().activeStrip()).get<TimedStrip>().influence, 0.5);
    }
};

QTEST_MAIN(TimelineKeysTest)
#include "timeline_keys_test.moc"
