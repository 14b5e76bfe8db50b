#include "core/edit/action.h"
#include "core/edit/metas.h"
#include "core/edit/scene.h"
#include "core/edit/split.h"
#include "core/edit/strip_timing.h"
#include "core/edit/tracks.h"
#include "core/eval/evaluator.h"
#include "core/mannequin/mannequin.h"
#include "core/model/validate.h"
#include "tests/support/expect.h"
#include "tests/support/random_edits.h"

#include <QTest>

using namespace clipweave;

namespace {

/// The furthest that any joint differs, in metres, with `after` read at `frame * rate + shift`.
double largestChange(const Project& before, const Project& after, double rate = 1, Frame shift = 0, Frame offGrid = 0) {
    const FrameRange span = stripSpan(before).value_or(FrameRange{});
    double largest = 0;
    for (size_t index = 0; index < before.characters.size(); ++index) {
        if (before.characters[index] == after.characters[index]) {
            continue;
        }
        const Evaluator a(before, before.characters[index]);
        const Evaluator b(after, after.characters[index]);
        for (int whole = static_cast<int>(span.first) - 3; whole < span.last + 3; ++whole) {
            const WorldPose was = a.worldAt(whole + offGrid);
            const WorldPose now = b.worldAt((whole + offGrid) * rate + shift);
            for (int bone = 0; bone < was.boneCount(); ++bone) {
                largest = std::max(largest, distance(was.position(bone), now.position(bone)));
            }
        }
    }
    return largest;
}

QByteArray describe(unsigned seed, double change) {
    return QStringLiteral("seed %1: a joint moved %2 m").arg(seed).arg(change).toUtf8();
}

constexpr double unseen = 5e-4;

/// Foot lock stops at the edge of a meta, and is worked out on whole frames, as the manual says.
Project withoutFootLock(Project project) {
    for (const Shared<Character>& character : std::vector(project.characters)) {
        forEachStrip(*character, [&](const Strip& strip) {
            editStripAt(project, findStrip(project, strip.id).value()).footLock = false;
        });
    }
    return project;
}

} // namespace

class EditPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void everyEditLeavesAValidProjectAndLockedTracksAlone() {
        int accepted = 0;
        for (unsigned seed = 0; seed < 12; ++seed) {
            RandomEditor editor(seed);
            Project project = demoProject();
            for (int step = 0; step < 250; ++step) {
                const auto edited = editor.edit(project);
                if (!edited) {
                    QVERIFY(!edited.error().message.text.empty());
                    continue;
                }
                valueOf(validateProject(*edited));
                for (const auto& character : project.characters) {
                    for (const auto& track : character->tracks) {
                        const auto now = findTrack(*edited, track->id);
                        QVERIFY(!track->locked || (now && trackAt(*edited, *now).strips == track->strips));
                    }
                }
                project = *edited;
                ++accepted;
            }
        }
        QVERIFY(accepted > 1200);
    }

    void splittingKeepsTheResult() {
        int splits = 0;
        for (unsigned seed = 0; seed < 250; ++seed) {
            RandomEditor editor(seed);
            const Project project = editor.scrambledDemo(14);
            const auto path = findStrip(project, editor.anyStrip(project));
            if (!path) {
                continue;
            }
            const FrameRange span = spanInRow(rowAt(project, *path), path->rows.back());
            const Frame frame = std::round(span.first + span.length() * editor.between(1, 19) / 20);
            if (const auto split = splitStrip(project, stripAt(project, *path).id, frame)) {
                const double change = largestChange(project, *split);
                QVERIFY2(change < unseen, describe(seed, change));
                ++splits;
            }
        }
        QVERIFY(splits > 120);
    }

    void groupingAndUngroupingKeepTheResult() {
        int groups = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            RandomEditor editor(seed);
            const Project project = withoutFootLock(editor.scrambledDemo(14));
            StripId meta;
            const auto grouped = groupStrips(project, editor.anyRun(project, 4), &meta);
            if (!grouped) {
                continue;
            }
            ++groups;
            const double change = largestChange(project, *grouped);
            QVERIFY2(change < unseen, describe(seed, change));
            const auto ungrouped = ungroupStrip(*grouped, meta);
            QVERIFY2(ungrouped, describe(seed, 0));
            QVERIFY2(largestChange(project, *ungrouped) < unseen, describe(seed, largestChange(project, *ungrouped)));
        }
        QVERIFY(groups > 150);
    }

    void pushingDownKeepsTheResult() {
        for (unsigned seed = 0; seed < 30; ++seed) {
            RandomEditor editor(seed);
            Project project = editor.scrambledDemo(6);
            const CharacterId character = project.characters.front()->id;
            Clip& clip = project.clips[seed % 5].edit();
            clip.curves.front().curve.edit().extrapolation = static_cast<Extrapolation>(seed % 2);
            project.range = {-50, 600};
            project = valueOf(setAction(project, character, clip.id));
            project = valueOf(changeAction(project, character, [&](Action& action) {
                action.blend = static_cast<BlendMode>(editor.between(0, 4));
                action.extend = static_cast<Extend>(editor.between(0, 2));
                action.influence = editor.between(1, 10) / 10.0;
            }));
            const Project pushed = valueOf(pushDown(project, character));
            QVERIFY(!pushed.characters.front()->action);
            QVERIFY2(largestChange(project, pushed) < unseen, describe(seed, largestChange(project, pushed)));
        }
    }

    void motionKeepsItsDurationAtAnotherRate() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const Project project = withoutFootLock(RandomEditor(seed).scrambledDemo(14));
            const double fps = seed % 2 == 0 ? 24 : 60;
            const double change = largestChange(project, valueOf(setProjectRate(project, fps)), fps / 30, 0, 0.13);
            QVERIFY2(change < 0.01, describe(seed, change));
        }
    }

    void movingEverythingOnlyShiftsTheResult() {
        for (unsigned seed = 0; seed < 30; ++seed) {
            Project project = RandomEditor(seed).scrambledDemo(14);
            StripIds all;
            for (auto& character : project.characters) {
                character.edit().action.reset();
                for (auto& track : character.edit().tracks) {
                    track.edit().locked = false;
                }
                forEachStrip(*character, [&](const Strip& strip) { all.push_back(strip.id); });
            }
            if (!all.empty()) {
                const double change = largestChange(project, valueOf(moveStrips(project, all, {17})), 1, 17, 0.13);
                QVERIFY2(change < unseen, describe(seed, change));
            }
        }
    }

    void theNearestStartAlwaysFits() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            RandomEditor editor(seed);
            Project project = editor.scrambledDemo(10);
            if (project.characters.front()->tracks.empty()) {
                continue;
            }
            Track& track = editTrackAt(project, {0, 0});
            track.locked = false;
            Strip strip = stripOfClip(*project.clips[seed % 5], 0);
            strip.start = nearestStartThatFits(track.strips, editor.between(-20, 250), strip.span().length());
            QVERIFY2(addStrip(project, track.id, strip), describe(seed, 0));
        }
    }
};

QTEST_GUILESS_MAIN(EditPropertiesTest)
#include "edit_properties_test.moc"
