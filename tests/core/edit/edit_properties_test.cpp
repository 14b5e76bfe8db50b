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
#include "tests/support/random_stacks.h"

#include <QTest>

using namespace clipweave;

namespace {

/// The furthest that any joint differs, in metres, with `after` read at `frame * rate + shift`.
double largestChange(const Project& before, const Project& after, double rate = 1, Frame shift = 0) {
    const FrameRange span = stripSpan(before).value_or(FrameRange{});
    double largest = 0;
    for (size_t index = 0; index < before.characters.size(); ++index) {
        if (before.characters[index] == after.characters[index]) {
            continue;
        }
        const eval::Evaluator a(before, before.characters[index]);
        const eval::Evaluator b(after, after.characters[index]);
        for (int half = 2 * (static_cast<int>(span.first) - 3); half < 2 * (span.last + 3); ++half) {
            const Frame frame = half / 2.0 - (half % 2 == 0 ? 0 : 0.13);
            const pose::WorldPose was = a.worldAt(frame);
            const pose::WorldPose now = b.worldAt(frame * rate + shift);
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

constexpr double unseen = 1e-4;

/// By turns a scrambled demo, and a stack with matching, loops, masks, mirroring and foot lock, in metas.
Project sceneOf(RandomEditor& editor, unsigned seed) {
    if (seed % 2 == 0) {
        return editor.scrambledDemo(14);
    }
    stacks::Dice dice(seed);
    Project project = stacks::randomMotionStack(dice);
    for (int step = 0; step < 3; ++step) {
        if (const auto grouped = edit::groupStrips(project, editor.anyRun(project, 2)); grouped && dice.chance(0.5)) {
            project = *grouped;
        }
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
            Project project = mannequin::demoProject();
            for (int step = 0; step < 250; ++step) {
                const auto edited = editor.edit(project);
                if (!edited) {
                    QVERIFY(!edited.error().message.text.empty());
                    continue;
                }
                valueOf(validateProject(*edited));
                for (const auto& character : project.characters) {
                    for (const auto& track : character->tracks) {
                        const auto now = edit::findTrack(*edited, track->id);
                        QVERIFY(!track->locked || (now && edit::trackAt(*edited, *now).strips == track->strips));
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
            const Project project = sceneOf(editor, seed);
            const auto path = findStrip(project, editor.anyStrip(project));
            if (!path) {
                continue;
            }
            const FrameRange span = spanInRow(rowAt(project, *path), path->rows.back());
            const Frame frame = std::round(span.first + span.length() * editor.between(1, 19) / 20);
            if (const auto split = edit::splitStrip(project, stripAt(project, *path).id, frame)) {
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
            const Project project = sceneOf(editor, seed);
            StripId meta;
            const auto grouped = edit::groupStrips(project, editor.anyRun(project, 4), &meta);
            if (!grouped) {
                continue;
            }
            ++groups;
            const double change = largestChange(project, *grouped);
            QVERIFY2(change < unseen, describe(seed, change));
            const auto ungrouped = edit::ungroupStrip(*grouped, meta);
            QVERIFY2(ungrouped, describe(seed, 0));
            QVERIFY2(largestChange(project, *ungrouped) < unseen, describe(seed, largestChange(project, *ungrouped)));
        }
        QVERIFY(groups > 150);
    }

    void aJoinedStripStaysWhicheverWayItIsMatched() {
        int turns = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            RandomEditor editor(seed);
            Project project = mannequin::demoProject();
            const StripRow row = edit::trackAt(project, edit::TrackPath{0, 0}).strips;
            const StripId strip = row[seed % row.size()]->id;
            project = valueOf(edit::changeStripsOf<ClipStrip>(
                project, {strip}, [](ClipStrip& each) { each.placement = {{2, 0, 1}, 0.5}; }));
            StripId chosen = strip;
            for (int step = editor.between(0, 3); step > 0; --step) {
                StripId meta;
                if (const auto grouped = edit::groupStrips(project, editor.anyRun(project, 2), &meta)) {
                    project = *grouped;
                    const Strip& made = stripAt(project, findStrip(project, meta).value());
                    chosen = made.inner().front()->id == chosen && seed % 3 == 0 ? meta : chosen;
                }
            }
            const auto to = editor.between(0, 1) == 0 ? MatchTo::Next : MatchTo::Nothing;
            const Project turned = valueOf(edit::matchStrips(project, {chosen}, [&](Match& match) { match.to = to; }));
            QVERIFY2(largestChange(project, turned) < unseen, describe(seed, largestChange(project, turned)));
            turns += stripAt(turned, findStrip(turned, chosen).value()).get<TimedStrip>().join.match.to == to ? 1 : 0;
        }
        QCOMPARE(turns, 200);
    }

    void pushingDownKeepsTheResult() {
        for (unsigned seed = 0; seed < 30; ++seed) {
            RandomEditor editor(seed);
            Project project = editor.scrambledDemo(6);
            const CharacterId character = project.characters.front()->id;
            Clip& clip = project.clips[seed % 5].edit();
            clip.curves.front().curve.edit().extrapolation = static_cast<Extrapolation>(seed % 2);
            project.range = {-50, 600};
            project = valueOf(edit::setAction(project, character, clip.id));
            project = valueOf(edit::changeAction(project, character, [&](Action& action) {
                action.blend = static_cast<BlendMode>(editor.between(0, 4));
                action.extend = static_cast<Extend>(editor.between(0, 2));
                action.influence = editor.between(1, 10) / 10.0;
            }));
            const Project pushed = valueOf(edit::pushDown(project, character));
            QVERIFY(!pushed.characters.front()->action);
            QVERIFY2(largestChange(project, pushed) < unseen, describe(seed, largestChange(project, pushed)));
        }
    }

    void motionKeepsItsDurationAtAnotherRate() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            RandomEditor editor(seed);
            const Project project = sceneOf(editor, seed);
            const double fps = std::array{24.0, 60.0, 25.0, 29.97, 12.0}[seed % 5];
            const double change = largestChange(project, valueOf(edit::setProjectRate(project, fps)), fps / 30);
            QVERIFY2(change < unseen, describe(seed, change));
        }
    }

    void movingEverythingOnlyShiftsTheResult() {
        for (unsigned seed = 0; seed < 30; ++seed) {
            Project project =
                valueOf(edit::setProjectRate(RandomEditor(seed).scrambledDemo(14), seed % 2 == 0 ? 30 : 24));
            edit::StripIds all;
            for (auto& character : project.characters) {
                character.edit().action.reset();
                for (auto& track : character.edit().tracks) {
                    track.edit().locked = false;
                }
                forEachStrip(*character, [&](const Strip& strip) { all.push_back(strip.id); });
            }
            if (!all.empty()) {
                const double change = largestChange(project, valueOf(edit::moveStrips(project, all, {17})), 1, 17);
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
            Track& track = edit::editTrackAt(project, {0, 0});
            track.locked = false;
            ClipStrip strip = edit::stripOfClip(*project.clips[seed % 5], 0);
            strip.start = edit::nearestStartThatFits(track.strips, editor.between(-20, 250), strip.span().length());
            QVERIFY2(edit::addStrip(project, track.id, strip), describe(seed, 0));
        }
    }
};

QTEST_GUILESS_MAIN(EditPropertiesTest)
#include "edit_properties_test.moc"
