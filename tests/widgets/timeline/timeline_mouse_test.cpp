#include "core/edit/characters.h"
#include "core/edit/markers.h"
#include "core/edit/metas.h"
#include "core/edit/strip_timing.h"
#include "tests/widgets/timeline/timeline_fixture.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/strip_text.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QTest>

using namespace clipweave;
using namespace clipweave::gestures;

class TimelineMouseTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TimelineFixture> app_;

    void dragLanes(Frame from, Frame to, Qt::KeyboardModifiers modifiers = {}) {
        drag(app_->lanes(), app_->at(from), app_->at(to), modifiers);
    }
    void commit(Result<Project> result) { app_->editor().document().commit({}, valueOf(std::move(result))); }
    QColor pixelAt(QPoint point) { return app_->lanes().grab().toImage().pixelColor(point); }

private slots:
    void initTestCase() { app_ = std::make_unique<TimelineFixture>(); }
    void init() { app_->restart(); }
    void cleanupTestCase() { app_.reset(); }

    void draggingOverAStripMakesAFadeInOneStep() {
        dragLanes(70, 34, Qt::ControlModifier);
        QCOMPARE(app_->strip(app_->run).get<ClipStrip>().start, 24.0);
        QCOMPARE(app_->steps(), 1);
        QTRY_VERIFY(app_->state().facts.join(app_->run));
    }

    void aNameOverAFadeHasItsStripsColourBehindIt() {
        // The run ends a frame after the walk, so its name starts in the middle of the fade.
        const Frame end = app_->strip(app_->walk).get<ClipStrip>().span().last;
        const Frame length = app_->strip(app_->run).get<ClipStrip>().span().length();
        commit(edit::changeStripsOf<ClipStrip>(app_->project(), {app_->run},
                                               [&](ClipStrip& strip) { strip.start = end + 1 - length; }));
        const QColor own = pixelAt(app_->at(end + 0.5));
        const QPoint middle = app_->at(end - (length - 1) / 2);
        const QImage name = app_->lanes().grab(QRect(middle + QPoint(5, -16), QSize(24, 14))).toImage();
        int behind = 0;
        for (int pixel = 0; pixel < name.width() * name.height(); ++pixel) {
            behind += name.pixelColor(pixel % name.width(), pixel / name.width()) == own ? 1 : 0;
        }
        QCOMPARE_GT(behind, 40);
    }

    void aShortenedNameKeepsWhatTellsItApart() {
        using widgets::StripText;
        QCOMPARE(StripText::tellingPart("set-1_run_normal_001", "set-1_bow_normal_001"), QString("…run_…"));
        QCOMPARE(StripText::tellingPart("Sword Attack 2", "Sword Attack 3"), QString("…2"));
        QCOMPARE(StripText::tellingPart("Walk 2", "Run 2"), "Walk 2");
        QCOMPARE(StripText::tellingPart("Walk 2", "Walk 2"), "Walk 2");
    }

    void aDragSnapsToAGoodJoin() {
        commit(edit::repeatStrip(app_->project(), app_->walk, 1.5));
        commit(edit::changeStripsOf<ClipStrip>(app_->project(), {app_->run}, [&](ClipStrip& strip) {
            strip.get<ClipStrip>().clip = app_->strip(app_->walk).get<ClipStrip>().clip;
            strip.clipRange = {0, 32};
        }));
        const std::vector<Frame> starts = motion::goodStarts(app_->project(), app_->walk, app_->run);
        QVERIFY(!starts.empty());
        drag(app_->lanes(), app_->at(70), app_->at(starts.front() + 10) + QPoint(5, 0));
        QCOMPARE(app_->strip(app_->run).get<ClipStrip>().start, starts.front());
    }

    void aDragStopsAtWhatIsInTheWay() {
        dragLanes(70, 14, Qt::ControlModifier);
        QCOMPARE(app_->strip(app_->run).get<ClipStrip>().start, 11.0);
    }

    void escapeOrComingBackLeavesNoStep() {
        beginDrag(app_->lanes(), app_->at(70), app_->at(90));
        QCOMPARE(app_->strip(app_->run).get<ClipStrip>().start, 80.0);
        app_->keys({"Esc"});
        endDrag(app_->lanes(), app_->at(90));
        QCOMPARE(app_->strip(app_->run).get<ClipStrip>().start, 60.0);
        beginDrag(app_->lanes(), app_->at(70), app_->at(90));
        hover(app_->lanes(), app_->at(70));
        endDrag(app_->lanes(), app_->at(70));
        QCOMPARE(app_->steps(), 0);
    }

    void aStripMovesToAnotherTrackOrANewOne() {
        drag(app_->lanes(), app_->at(70), app_->view().pointOf(app_->upper, 70));
        QCOMPARE(app_->trackOf(app_->run), app_->upper);
        QCOMPARE(app_->selection().track(), app_->upper);
        const QPoint from = app_->view().pointOf(app_->upper, 70);
        drag(app_->lanes(), from, from - QPoint(0, 34));
        QCOMPARE(app_->hero().tracks.size(), 3U);
        QCOMPARE(app_->trackOf(app_->run), app_->hero().tracks.back()->id);
    }

    void edgesTrimScaleAndRepeatAndTheBodySlips() {
        dragLanes(82, 78);
        QCOMPARE(app_->strip(app_->run).get<ClipStrip>().clipRange, (FrameRange{0, 18}));
        dragLanes(78, 96, Qt::ShiftModifier);
        QCOMPARE(app_->strip(app_->run).get<ClipStrip>().scale, 2.0);
        dragLanes(80, 76, Qt::AltModifier);
        QCOMPARE(app_->strip(app_->run).get<ClipStrip>().clipRange, (FrameRange{2, 20}));
        app_->clickButton("timeline.repeatMode");
        dragLanes(32, 48);
        QCOMPARE(app_->strip(app_->walk).get<ClipStrip>().repeat, 1.5);
        QCOMPARE(app_->strip(app_->walk).get<ClipStrip>().loop, LoopMode::Continue);
        QCOMPARE(app_->steps(), 4);
    }

    void rippleCarriesLaterStrips() {
        app_->clickButton("timeline.ripple");
        dragLanes(32, 22);
        QCOMPARE(app_->strip(app_->run).get<ClipStrip>().start, 50.0);
    }

    void aHandleDragsARamp() {
        const QPoint handle = app_->view().stripRect(app_->run).topLeft() + QPoint(4, 3);
        drag(app_->lanes(), handle, handle + app_->at(66) - app_->at(60));
        QCOMPARE(app_->strip(app_->run).get<TimedStrip>().blendIn, 6.0);
        QCOMPARE(app_->strip(app_->run).get<ClipStrip>().start, 60.0);
    }

    void clicksAndBoxesSelect() {
        click(app_->lanes(), app_->at(10));
        click(app_->lanes(), app_->at(70), Qt::ShiftModifier);
        QCOMPARE(app_->selection().strips(), (edit::StripIds{app_->walk, app_->run}));
        QCOMPARE(app_->view().selectionModel()->selectedIndexes().size(), 2);
        click(app_->lanes(), app_->at(10), Qt::ShiftModifier);
        QCOMPARE(app_->selection().strips(), edit::StripIds{app_->run});
        click(app_->lanes(), app_->view().pointOf(app_->upper, 45));
        QVERIFY(app_->selection().strips().empty());
        QCOMPARE(app_->selection().track(), app_->upper);
        drag(app_->lanes(), app_->view().pointOf(app_->upper, 20), app_->at(65));
        QCOMPARE(app_->selection().strips().size(), 2U);
        dragLanes(10, 15);
        QCOMPARE(app_->strip(app_->run).get<ClipStrip>().start, 65.0);
    }

    void aSecondClickReachesInsideAMetaAndADoubleClickTweaks() {
        StripId meta;
        commit(edit::groupStrips(app_->project(), {app_->walk, app_->run}, &meta));
        const QPoint inside = app_->view().stripRect(app_->run).center();
        click(app_->lanes(), inside);
        QCOMPARE(app_->selection().strips(), edit::StripIds{meta});
        click(app_->lanes(), inside);
        QCOMPARE(app_->selection().strips(), edit::StripIds{app_->run});
        const QImage before = app_->lanes().grab().toImage();
        doubleClick(app_->lanes(), inside);
        QCOMPARE(app_->editor().tweak().destination().strip, app_->run);
        QVERIFY(app_->lanes().grab().toImage() != before);
    }

    void dropsLandWhereThePointerIs() {
        const ClipId jump = findByName(app_->project().clips, "Jump")->id;
        const std::unique_ptr<QMimeData> clips(widgets::clipMimeData({{.clip = jump, .name = "Jump", .seconds = 2}}));
        QVERIFY(drop(app_->lanes(), app_->at(76), *clips));
        app_->waitForJobs();
        const Strip& added = app_->strip(app_->selection().activeStrip());
        QCOMPARE(added.get<ClipStrip>().start, 76.0);
        QCOMPARE(added.get<TimedStrip>().join.match.to, MatchTo::Previous);
        QVERIFY(app_->project().range.contains(added.span().last));

        QVERIFY(dropFiles(app_->lanes(), app_->view().pointOf(app_->upper, 10),
                          {"/usr/share/assimp/models/BVH/01_01.bvh"}));
        app_->waitForJobs();
        QCOMPARE(app_->trackOf(app_->selection().activeStrip()), app_->upper);
        QVERIFY(std::abs(app_->strip(app_->selection().activeStrip()).get<ClipStrip>().start - 10) <= 1);
    }

    void theHeaderSwitchesRenamesAndReordersTracks() {
        auto& header = app_->find<widgets::HeaderView>();
        const auto indexOfBase = [&] { return app_->state().model.indexOf(widgets::ItemKey::of(app_->base)); };
        const QPoint name(40, header.visualRect(indexOfBase()).center().y());
        doubleClick(*header.viewport(), name);
        auto* field = header.findChild<QLineEdit*>();
        QVERIFY(field);
        type(*field, "Legs");
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(app_->hero().tracks[0]->name, std::string("Legs"));
        drag(*header.viewport(), name, name - QPoint(0, 44));
        QCOMPARE(app_->hero().tracks[1]->id, app_->base);
        for (const auto button : {widgets::HeaderView::Button::Mute, widgets::HeaderView::Button::Solo,
                                  widgets::HeaderView::Button::Lock}) {
            click(*header.viewport(), header.buttonRect(indexOfBase(), button).center());
        }
        const Track& track = *app_->hero().tracks[1];
        QVERIFY(track.mute && track.solo && track.locked);
        dragLanes(70, 90);
        QCOMPARE(app_->strip(app_->run).get<ClipStrip>().start, 60.0);
        QCOMPARE(app_->steps(), 5);
    }

    void theRulerScrubsAndMovesMarkersAndTheRange() {
        auto& ruler = app_->find<widgets::Ruler>();
        drag(ruler, ruler.scrubPoint(5), ruler.scrubPoint(41));
        QCOMPARE(app_->editor().frame(), 41.0);
        app_->clickButton("marker.add");
        drag(ruler, ruler.markerPoint(41), ruler.markerPoint(50));
        QCOMPARE(app_->project().markers->front().frame, 50.0);
        drag(ruler, ruler.markerPoint(120), ruler.markerPoint(100));
        QCOMPARE(app_->project().range, (FrameRange{0, 100}));
    }

    void theWheelZoomsAroundThePointerAndTheMiddleButtonPans() {
        const widgets::TimeAxis& axis = app_->state().axis;
        const QPoint point = app_->at(40);
        const double scale = axis.pixelsPerFrame();
        wheel(app_->lanes(), point, 3);
        QVERIFY(axis.pixelsPerFrame() > scale * 1.5);
        QVERIFY(std::abs(axis.xOf(40) - point.x()) < 2);
        drag(app_->lanes(), point, point - QPoint(100, 0), {}, Qt::MiddleButton);
        QVERIFY(std::abs(axis.xOf(40) - point.x() + 100) < 2);
        app_->clickButton("timeline.frameAll");
        QCOMPARE(axis.pixelsPerFrame(), scale);
    }

    void theContextMenuOffersTweakAndMerge() {
        QContextMenuEvent event(QContextMenuEvent::Mouse, app_->at(70), app_->lanes().mapToGlobal(app_->at(70)), {});
        QApplication::sendEvent(&app_->lanes(), &event);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QCOMPARE(app_->selection().strips(), edit::StripIds{app_->run});
        QList<QAction*> offered = menu->actions();
        for (const QMenu* submenu : menu->findChildren<QMenu*>()) {
            offered += submenu->actions();
        }
        for (const char* id : {"tweak.toggle", "tweak.toggleIsolated", "merge.toNewTrack", "strip.split"}) {
            QVERIFY2(offered.contains(app_->editor().actions().find(id)), id);
        }
        menu->close();
    }

    void aSpanUnderAFullReplaceIsDimmed() {
        const QPoint sample = app_->at(24) + QPoint(0, 4);
        const QColor plain = pixelAt(sample);
        commit(edit::moveStrips(app_->project(), {app_->run}, {-45, 1}));
        QVERIFY(pixelAt(sample).lightness() < plain.lightness() - 20);
        commit(edit::changeStripsOf<ClipStrip>(app_->project(), {app_->run},
                                               [](ClipStrip& strip) { strip.blend = BlendMode::Combine; }));
        QCOMPARE(pixelAt(sample), plain);
    }

    void theStripInTheWayIsHighlighted() {
        const QPoint sample = app_->at(24);
        const QColor plain = pixelAt(sample);
        app_->editor().tweak().setObstacle(app_->walk);
        QVERIFY(pixelAt(sample).red() > plain.red() + 15);
    }

    void eachSoundShowsItsWaveformAndCanBeDraggedAndRemoved() {
        // One second of 8-bit mono at 8 kHz, at full level.
        const QByteArray wav = QByteArray::fromHex("52494646 641f0000 57415645 666d7420 10000000 01000100 401f0000"
                                                   "401f0000 01000800 64617461 401f0000") +
                               QByteArray::fromHex("00ff").repeated(4000);
        Project project = app_->project();
        for (const char* name : {"Steps", "Music"}) {
            project.sounds.emplace_back(Sound{.name = name, .wav = std::vector<std::uint8_t>(wav.begin(), wav.end())});
        }
        commit(project);
        const int y = app_->state().layout.lanes().front().height / 3;
        const QPoint loud(app_->at(15).x(), y);
        QTRY_COMPARE(pixelAt(loud), widgets::theme().good);
        drag(app_->lanes(), loud, {app_->at(55).x(), y});
        QCOMPARE(app_->project().sounds[0]->start, 40.0);
        QVERIFY(pixelAt(loud) != widgets::theme().good);
        QTRY_COMPARE(pixelAt(loud + QPoint(0, app_->state().layout.lanes().front().height)), widgets::theme().good);
        app_->trigger("sound.remove");
        QCOMPARE(app_->project().sounds.size(), 1U);
        QVERIFY(app_->project().sounds[0]->name == "Music" && app_->project().sounds[0]->start == 0);
    }

    void aCrowdIsFoldedAndFilteredAndAnEventJumpsToItsDuel() {
        Project crowd = app_->project();
        for (int copy = 0; copy < 299; ++copy) {
            crowd = valueOf(edit::duplicateCharacter(crowd, crowd.characters.back()->id));
            crowd.characters.back().edit().name = "Fighter " + std::to_string(copy);
        }
        Marker duel;
        duel.frame = 50;
        duel.event = "engage";
        duel.characters = {crowd.characters[200]->id, crowd.characters[20]->id};
        app_->editor().document().reset(valueOf(edit::addMarker(crowd, duel)));
        const widgets::LaneLayout& layout = app_->state().layout;
        QCOMPARE(layout.lanes().size(), 300U);
        type(app_->find<QLineEdit>("timelineFilter"), "fighter 29");
        QCOMPARE(layout.lanes().size(), 10U);

        auto& ruler = app_->find<widgets::Ruler>();
        click(ruler, ruler.markerPoint(50));
        QCOMPARE(app_->editor().frame(), 50.0);
        QCOMPARE(app_->selection().character(), duel.characters.front());
        const StripId strip = crowd.characters[200]->tracks[0]->strips[0]->id;
        QVERIFY(app_->lanes().rect().contains(app_->view().stripRect(strip).center()));
        QCOMPARE(app_->find<widgets::HeaderView>().verticalOffset(), app_->view().verticalOffset());
    }
};

QTEST_MAIN(TimelineMouseTest)
#include "timeline_mouse_test.moc"
