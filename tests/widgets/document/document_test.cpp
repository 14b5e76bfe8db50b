#include "core/edit/characters.h"
#include "core/edit/scene.h"
#include "core/edit/strips.h"
#include "core/mannequin/mannequin.h"
#include "tests/support/expect.h"
#include "widgets/document/clip_drag.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"

#include <QMimeData>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>
#include <QTextDocument>
#include <QThread>
#include <QTranslator>
#include <QUndoStack>

using namespace clipweave;

namespace {

StripId firstStrip(const Project& project) {
    return project.characters[0]->tracks[0]->strips[0]->id;
}

Project endingAt(const Project& project, Frame last) {
    return valueOf(edit::setPlaybackRange(project, {0, last}));
}

/// Has one sentence, with its arguments in another order.
class OneSentence : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char*, int) const override {
        return QByteArray(context) == "core" && QByteArray(source) == "%1 before %2" ? "%2 nach %1" : QString();
    }
};

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        editor_ = std::make_unique<widgets::Editor>();
        document().reset(mannequin::demoProject());
    }

    void cleanup() { editor_.reset(); }

    void aCommitIsOneStep() {
        const Project opened = project();
        QVERIFY(document().commit("Range", endingAt(opened, 50)));
        QVERIFY(document().isModified());
        QCOMPARE(history().count(), 1);
        history().undo();
        QVERIFY(isSameVersion(project(), opened));
        QVERIFY(!document().isModified());
        history().redo();
        QCOMPARE(project().range.last, 50.0);
    }

    void anErrorChangesNothingAndIsShown() {
        QVERIFY(!document().commit("Nothing", badInput("No room for %1", "Walk")));
        QCOMPARE(history().count(), 0);
        QCOMPARE(editor_->notices().current().at(0).text, "No room for Walk");
    }

    void warningsOfAProjectCloseWithIt() {
        editor_->notices().warn(Warnings{Message{"Three bones are unbound."}});
        editor_->notices().warn(QString("Only one file is opened."));
        document().reset({});
        QCOMPARE(editor_->notices().current().size(), 1U);
        QCOMPARE(editor_->notices().current().at(0).text, "Only one file is opened.");
    }

    void aDragIsOneStepOrNone() {
        const Project opened = project();
        document().preview(endingAt(opened, 40));
        document().preview(endingAt(opened, 41));
        QVERIFY(!document().preview(badInput("Too far")));
        QCOMPARE(project().range.last, 41.0);
        QVERIFY(!document().isModified());
        document().commitPreview("Drag");
        QCOMPARE(history().count(), 1);

        document().preview(opened);
        document().cancelPreview();
        QCOMPARE(project().range.last, 41.0);
        document().preview(opened);
        document().preview(document().committed());
        document().commitPreview("Back where it began");
        QCOMPARE(history().count(), 1);
        QVERIFY(!document().isPreviewing());
    }

    void commitsWithOneKeyShareAStep() {
        const Project opened = project();
        for (const Frame last : {10, 11, 12}) {
            document().commit("Range", endingAt(project(), last), "range");
        }
        document().commit("Other", endingAt(project(), 13), "other");
        QCOMPARE(history().count(), 2);
        history().setIndex(0);
        QVERIFY(isSameVersion(project(), opened));
        history().redo();
        QCOMPARE(project().range.last, 12.0);
    }

    void anEditDuringASaveStaysUnsaved() {
        document().commit("First", endingAt(project(), 10));
        const Project written = project();
        document().commit("Second", endingAt(project(), 20));
        document().markSaved(written, "a.clipweave");
        QVERIFY(document().isModified());
        history().undo();
        QVERIFY(!document().isModified());
    }

    void selectionAndTweakDropWhatIsGone() {
        const StripId strip = firstStrip(project());
        editor_->selection().setStrips({strip, strip, StripId::fresh()});
        QCOMPARE(editor_->selection().strips(), std::vector{strip});
        QCOMPARE(editor_->selection().track(), project().characters[0]->tracks[0]->id);
        editor_->tweak().enter(strip);
        QVERIFY(editor_->tweak().isTweaking());
        QVERIFY(!document().isModified());

        document().commit("Delete", edit::deleteStrips(project(), {strip}));
        QVERIFY(editor_->selection().strips().empty());
        QVERIFY(!editor_->tweak().isTweaking());
        QCOMPARE(editor_->tweak().destination().character, project().characters[0]->id);
    }

    void anotherCharacterEndsTheTweak() {
        CharacterId copy;
        document().commit("Copy", edit::duplicateCharacter(project(), project().characters[0]->id, 1, &copy));
        editor_->selection().setStrips({firstStrip(project())});
        editor_->selection().setBones({1, 2, 9999});
        QCOMPARE(editor_->selection().bones(), (std::vector{1, 2}));
        editor_->tweak().enter(firstStrip(project()));
        editor_->selection().setCharacter(copy);
        QVERIFY(editor_->selection().strips().empty() && editor_->selection().bones().empty());
        QVERIFY((editor_->tweak().destination() == solve::KeyDestination{copy, {}, true}));
    }

    void aPendingPoseShowsUntilThePlayheadMoves() {
        const CharacterId character = editor_->selection().character();
        pose::Pose pose = editor_->shownPose(character);
        pose.setLocation(0, {5, 0, 0});
        editor_->tweak().setPendingPose(character, pose);
        QVERIFY(editor_->shownPose(character) == pose);
        editor_->playback().step(1);
        QVERIFY(editor_->shownPose(character) == editor_->evaluator()->poseAt(1));
    }

    void playbackLoopsOrStopsAtTheEnd() {
        document().commit("Range", endingAt(project(), 3));
        widgets::Playback& playback = editor_->playback();
        const QSignalSpy loops(&playback, &widgets::Playback::jumped);
        playback.setPlaying(true);
        QTRY_VERIFY(loops.count() >= 2);
        QVERIFY(project().range.contains(playback.frame()));
        playback.setLooping(false);
        QTRY_VERIFY(!playback.isPlaying());
        QCOMPARE(playback.frame(), 3.0);
    }

    void playbackDropsFramesToKeepTime() {
        widgets::Playback& playback = editor_->playback();
        const QSignalSpy frames(&playback, &widgets::Playback::frameChanged);
        playback.setLooping(false);
        playback.setPlaying(true);
        QThread::msleep(400);
        QTRY_VERIFY(frames.count() > 0);
        QVERIFY(frames.first().first().toDouble() >= 0.39 * project().fps);
    }

    void aJobRunsAgainOnAnEditMadeMeanwhile() {
        QSemaphore go;
        std::atomic<int> runs = 0;
        editor_->jobs().edit("Longer", [&](const Project& snapshot, const Progress&) {
            if (runs++ == 0) {
                go.acquire();
            }
            return edit::setPlaybackRange(snapshot, {0, snapshot.range.last + 1});
        });
        document().commit("Range", endingAt(project(), 70));
        go.release();
        QTRY_VERIFY(!editor_->jobs().isBusy());
        QCOMPARE(runs.load(), 2);
        QCOMPARE(project().range.last, 71.0);
        QCOMPARE(history().undoText(), "Longer");
    }

    void aCancelledJobCommitsNothing() {
        const auto untilStopped = [](const Project& snapshot, const Progress& progress) {
            while (progress.advance(0.5)) {
                QThread::msleep(1);
            }
            return edit::setPlaybackRange(snapshot, {0, 1});
        };
        const widgets::JobId job = editor_->jobs().edit("Endless", untilStopped);
        QTRY_COMPARE(editor_->jobs().statuses().at(0).done, 0.5);
        editor_->jobs().cancel(job);
        editor_->jobs().edit("For the old project", untilStopped);
        document().reset(mannequin::demoProject());
        QTRY_VERIFY(!editor_->jobs().isBusy());
        QCOMPARE(history().count(), 0);
        QVERIFY(editor_->notices().current().empty());
    }

    void aJobThatThrowsIsReported() {
        editor_->jobs().run(
            "Big", this, [](const Progress&) -> int { throw std::bad_alloc(); }, [](int) { QFAIL("done"); });
        QTRY_COMPARE(editor_->notices().current().size(), 1U);
        QVERIFY(editor_->notices().current()[0].text.contains("memory"));
    }

    void namesStayPlainText() {
        const QString name = "<img src=x> <b>& %1";
        QTextDocument shown;
        shown.setHtml(widgets::plainTooltip(name));
        QCOMPARE(shown.toPlainText(), name);
    }

    void coreMessagesAreTranslatedByTheirPattern() {
        OneSentence translator;
        QCoreApplication::installTranslator(&translator);
        QCOMPARE(widgets::translated(message("%1 before %2", "50%2", "Größe")), "Größe nach 50%2");
        QCOMPARE(widgets::translated(message("%1 alone", 3)), "3 alone");
    }

    void aDragCarriesItsClips() {
        const ClipId clip = project().clips[0]->id;
        const std::unique_ptr<QMimeData> data(widgets::clipMimeData(
            {{.clip = clip, .name = "Idle", .seconds = 4}, {.file = "/a/Knight.glb", .take = 7}}));
        const std::vector<widgets::ClipSource> sources = widgets::clipSources(*data);
        QCOMPARE(sources.size(), 2U);
        QVERIFY(sources[0].clip == clip && sources[0].seconds == 4);
        QVERIFY(sources[1].file == "/a/Knight.glb" && sources[1].take == 7);
        QVERIFY(widgets::clipSources(QMimeData()).empty());
    }

private:
    widgets::Document& document() { return editor_->document(); }
    QUndoStack& history() { return document().history(); }
    const Project& project() { return editor_->project(); }

    std::unique_ptr<widgets::Editor> editor_;
};

QTEST_MAIN(DocumentTest)
#include "document_test.moc"
