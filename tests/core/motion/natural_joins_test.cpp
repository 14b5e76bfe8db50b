#include "core/demos/performance.h"
#include "core/edit/meta_timing.h"
#include "core/edit/metas.h"
#include "core/edit/scene.h"
#include "core/edit/split.h"
#include "core/edit/strip_timing.h"
#include "core/eval/bound_stack.h"
#include "core/io/project/project_file.h"
#include "core/model/validate.h"
#include "core/motion/contacts.h"
#include "core/motion/loops.h"
#include "core/motion/place_clip.h"
#include "core/solve/keying.h"
#include "core/solve/merge.h"
#include "core/solve/pose_error.h"
#include "core/solve/stack_solver.h"
#include "tests/core/motion/join_scenes.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

/// The furthest that a joint moves, on the frames and between them. `after` plays frame `f` at `f * rate + shift`.
double changeOver(FrameRange frames, const Project& before, const Project& after, double rate = 1, Frame shift = 0) {
    const eval::Evaluator was = playerOf(before);
    const eval::Evaluator now = playerOf(after);
    double furthest = 0;
    for (int step = 0; step * 0.7 <= frames.length(); ++step) {
        const Frame frame = frames.first + step * 0.7;
        furthest = std::max(
            furthest, solve::poseError(was.skeleton(), was.worldAt(frame), now.worldAt(frame * rate + shift)).metres);
    }
    return furthest;
}

Project standWalkRun() {
    return joined({mannequinMotion(mannequin::MannequinClip::Idle),
                   mannequinMotion(mannequin::MannequinClip::Walk, 4.3, {{3, 0, 1}, 1}),
                   otherPerformer(mannequinMotion(mannequin::MannequinClip::Run, 4.2, {{-2, 0, 0}, -2}), 1.1)});
}

double travelOver(const Project& project, FrameRange frames) {
    const eval::Evaluator player = playerOf(project);
    return length(onFloor(jointAt(player, Role::Hips, frames.last) - jointAt(player, Role::Hips, frames.first)));
}

} // namespace

class NaturalJoinsTest : public QObject {
    Q_OBJECT

private slots:
    void everyChangeOfGaitIsGood() {
        const std::array motions{mannequinMotion(mannequin::MannequinClip::Idle),
                                 mannequinMotion(mannequin::MannequinClip::Walk, 3.4, {{1, 0, 2}, 2}),
                                 mannequinMotion(mannequin::MannequinClip::Run, 3.7, {{}, -1})};
        for (const io::ImportedMotion& first : motions) {
            for (const io::ImportedMotion& second : motions) {
                const Project project = joined({first, second});
                valueOf(validateProject(project));
                QCOMPARE(faultsOf(project), "");
            }
        }
    }

    void aLargerChangeOfSpeedTakesLonger() {
        const io::ImportedMotion run = mannequinMotion(mannequin::MannequinClip::Run, 6.5);
        QCOMPARE_GT(framesOfJoin(joined({mannequinMotion(mannequin::MannequinClip::Idle), run})).length(),
                    framesOfJoin(joined({run, run})).length());
    }

    void aChangeOfSpeedKeepsTheJoinAfterIt() {
        const Project project = joined(
            {mannequinMotion(mannequin::MannequinClip::Walk, 6), mannequinMotion(mannequin::MannequinClip::Run, 6)});
        for (const double speed : {0.7, 1.6}) {
            const Project changed = valueOf(edit::setStripSpeed(project, stripNumber(project, 0).id, speed));
            QCOMPARE_LT(std::abs(framesOfJoin(changed).length() - framesOfJoin(project).length()), 1e-6);
        }
    }

    void aStripThatGetsTooShortForItsJoinsShortensThem() {
        const Project project = standWalkRun();
        for (const size_t index : {1, 2}) {
            const Project faster = valueOf(edit::setStripSpeed(project, stripNumber(project, index).id, 4));
            for (size_t later = index; later < 3; ++later) {
                QCOMPARE_LT(std::abs(4 * framesOfJoin(faster, later).length() - framesOfJoin(project, later).length()),
                            1e-6);
            }
        }
    }

    void aCharacterInItsTPoseGetsNoStrip() {
        io::ImportedMotion character = mannequinMotion(mannequin::MannequinClip::Idle);
        for (ClipCurve& entry : character.clips.front().edit().curves) {
            entry.curve = sampledCurve(0, 1, std::vector(2, static_cast<float>(entry.curve->valueAt(0))));
        }
        character.skeleton = valueOf(demos::performanceDemo()).skeletons.front();
        const Project project = joined({character, mannequinMotion(mannequin::MannequinClip::Walk, 3)});
        QCOMPARE(allStrips(project).size(), 1U);
        QVERIFY(skeletonOf(project, *project.characters.front())->mesh);
    }

    void aFadeThatLooksBadIsNotGood() {
        const Project faded = sequenced(
            {mannequinMotion(mannequin::MannequinClip::Idle), mannequinMotion(mannequin::MannequinClip::Run, 3)}, 10,
            true, true);
        QCOMPARE(stripNumber(faded, 1).join.fade, FadeShape::Smooth);
        QCOMPARE_GT(gradingOf(faded).share(motion::Measure::Surge), 1);
        QCOMPARE(gradingOf(faded).remedy, motion::JoinRemedy::MakeNatural);
        QCOMPARE(faultsOf(valueOf(motion::blendStrips(faded, allStrips(faded), {}, FadeShape::Natural))), "");
        const Project unmatched = joined({mannequinMotion(mannequin::MannequinClip::Walk, 3),
                                          mannequinMotion(mannequin::MannequinClip::Walk, 3, {{4, 0, 0}})},
                                         {.match = false});
        QCOMPARE(gradingOf(unmatched).grade(), motion::JoinGrade::Poor);
        QCOMPARE(gradingOf(unmatched).remedy, motion::JoinRemedy::Match);
    }

    void aDraggedOverlapIsKeptAndHoldsTheFeetAtAnyPhase() {
        for (int phase = 0; phase < 32; phase += 3) {
            const Project cut = sequenced({mannequinMotion(mannequin::MannequinClip::Walk, 3 + phase / 32.0),
                                           mannequinMotion(mannequin::MannequinClip::Walk, 3)},
                                          0);
            const Project project = valueOf(edit::moveStrips(cut, {stripNumber(cut, 1).id}, {-30}));
            QCOMPARE(framesOfJoin(project).length(), 30);
            QCOMPARE_LE(gradingOf(project).share(motion::Measure::Air), 1);
            QVERIFY2(gradingOf(project).share(motion::Measure::Skate) <= 1, qPrintable(faultsOf(project)));
            QVERIFY2(gradingOf(project).grade() != motion::JoinGrade::Poor, qPrintable(faultsOf(project)));
        }
    }

    void aTurnAboutIsOneSteadyTurn() {
        const io::ImportedMotion walk = mannequinMotion(mannequin::MannequinClip::Walk, 3);
        const Project straight = joined({mannequinMotion(mannequin::MannequinClip::Idle), walk});
        const eval::Evaluator player = playerOf(valueOf(edit::changeStripsOf<ClipStrip>(
            straight, {stripNumber(straight, 1).id}, [](ClipStrip& strip) { strip.placement.turn = pi; })));
        const auto hipsAt = [&](Frame frame) {
            return jointAt(player, Role::LeftThigh, frame) - jointAt(player, Role::RightThigh, frame);
        };
        for (int frame = 0; frame < straight.range.last; ++frame) {
            QCOMPARE_LT(angleBetween(hipsAt(frame), hipsAt(frame + 1)), toRadians(12));
        }
        QCOMPARE_GT(angleBetween(hipsAt(0), hipsAt(straight.range.last)), toRadians(165));
    }

    void twoStancesAreJoinedBySteps() {
        const Project project =
            joined({mannequinMotion(mannequin::MannequinClip::Idle), mannequinMotion(mannequin::MannequinClip::Guard)});
        QCOMPARE(faultsOf(project), "");
        const eval::Evaluator player = playerOf(project);
        const FrameRange frames = framesOfJoin(project);
        double lift = 0;
        for (auto frame = static_cast<int>(frames.first); frame < frames.last; ++frame) {
            const auto [low, high] =
                std::minmax({jointAt(player, Role::LeftToe, frame).y, jointAt(player, Role::RightToe, frame).y});
            QCOMPARE_LT(low, lowestFoot(player, 0) + 0.005);
            lift = std::max(lift, high - low);
        }
        QCOMPARE_GT(lift, 0.02);
    }

    void aJumpKeepsItsArc() {
        const io::ImportedMotion jump = mannequinMotion(mannequin::MannequinClip::Jump);
        const auto flightOf = [](const Project& project, FrameRange frames) {
            const eval::Evaluator player = playerOf(project);
            std::vector<double> heights;
            for (auto frame = static_cast<int>(frames.first); frame < frames.last; ++frame) {
                if (lowestFoot(player, frame) > 0.15) {
                    heights.push_back(jointAt(player, Role::Hips, frame).y);
                }
            }
            return heights;
        };
        const Project alone = joined({jump});
        const std::vector<double> own = flightOf(alone, alone.range);
        QVERIFY(own.size() > 4);
        for (const mannequin::MannequinClip before : {mannequin::MannequinClip::Walk, mannequin::MannequinClip::Idle}) {
            const Project project =
                joined({mannequinMotion(before, 3), jump, mannequinMotion(mannequin::MannequinClip::Walk, 3)});
            const std::vector<double> flown = flightOf(project, stripNumber(project, 1).span());
            QCOMPARE(flown.size(), own.size());
            for (size_t frame = 0; frame < own.size(); ++frame) {
                QCOMPARE_LT(std::abs(flown[frame] - own[frame]), 1e-4);
            }
            // Only a stand is too slow for it.
            QCOMPARE(faultsOf(project).isEmpty(), before == mannequin::MannequinClip::Walk);
        }
    }

    void aBlowIsNotCutOrRepeated() {
        const io::ImportedMotion punch = mannequinMotion(mannequin::MannequinClip::Punch);
        const Project project = joined(
            {mannequinMotion(mannequin::MannequinClip::Guard), punch, mannequinMotion(mannequin::MannequinClip::Kick)});
        QCOMPARE(faultsOf(project), "");
        QCOMPARE(stripNumber(project, 1).repeat, 1);
        QCOMPARE_GT(framesOfJoin(project, 2).first - framesOfJoin(project, 1).last,
                    0.4 * punch.clips.front()->span().length());
    }

    void gaitsInPlaceTravelUnlessToldToStay() {
        const std::vector motions{inPlace(mannequin::MannequinClip::Walk), inPlace(mannequin::MannequinClip::Run),
                                  mannequinMotion(mannequin::MannequinClip::Idle)};
        const Project project = joined(motions);
        QCOMPARE(faultsOf(project), "");
        QCOMPARE(stripNumber(project, 2).loop, LoopMode::Continue);
        const Project captured = joined({mannequinMotion(mannequin::MannequinClip::Walk)});
        QCOMPARE_LT(std::abs(travelOver(project, {0, 8}) / travelOver(captured, {0, 8}) - 1), 0.05);
        const Project staying = joined(motions, {.inPlace = true});
        QCOMPARE_LT(travelOver(staying, staying.range), 0.3);
        QCOMPARE(stripNumber(joined({motions.front()}), 0).loop, LoopMode::Continue);
    }

    void rearrangingChangesNothing() {
        const Project project = standWalkRun();
        const std::vector<StripId> strips = allStrips(project);
        const auto change = [&](const Result<Project>& edited, double rate = 1, Frame shift = 0) {
            return changeOver(project.range, project, valueOf(edited), rate, shift);
        };
        QCOMPARE_LT(change(edit::splitStrip(project, strips[1], framesOfJoin(project).last + 2)), 1e-4);
        QCOMPARE_LT(change(edit::groupStrips(project, {strips[0], strips[1]})), 1e-4);
        QCOMPARE_LT(change(edit::groupStrips(project, {strips[1], strips[2]})), 1e-4);
        QCOMPARE_LT(change(edit::setProjectRate(project, 24), 0.8), 1e-4);
        QCOMPARE_LT(change(edit::moveStrips(project, strips, {10.3}), 1, 10.3), 1e-4);
        QCOMPARE_LT(change(edit::matchStrips(project, {strips[1]}, [](Match& match) { match.to = MatchTo::Nothing; })),
                    1e-4);
        QCOMPARE_LT(change(io::project_file::projectFromText(io::project_file::projectToText(project), "saved")), 1e-6);
        QCOMPARE_LT(change(valueOf(solve::mergeStrips(project, {strips})).project), 1e-3);
        QCOMPARE_LT(change(valueOf(solve::mergeStrips(project, {{strips[1]}})).project), 1e-3);
    }

    void aJoinThatIsOnlyMovedIsNotWorkedOutAgain() {
        const Project project = standWalkRun();
        const eval::Evaluator before = playerOf(project);
        const Project trimmed = valueOf(edit::trimStrip(project, stripNumber(project, 0).id, edit::Edge::End,
                                                        framesOfJoin(project).last - 3, edit::Ripple::On));
        const eval::Evaluator after = playerOf(trimmed);
        const auto joinInto = [](const eval::Evaluator& player, size_t later) {
            return player.stack().tracks[0].row->strips[later].natural.join;
        };
        QVERIFY(joinInto(before, 1) != joinInto(after, 1));
        QVERIFY(joinInto(before, 2) && joinInto(before, 2) == joinInto(after, 2));
    }

    void footLockThroughTheStripsLeavesItGood() {
        const Project project = standWalkRun();
        QCOMPARE(faultsOf(valueOf(motion::setFootLock(project, allStrips(project), true))), "");
    }

    void eulerBonesJoinToo() {
        io::SequenceOptions options{.onto = mannequin::mannequinSkeleton()};
        for (const Role role : {Role::Hips, Role::LeftThigh, Role::LeftShin, Role::RightFoot}) {
            options.onto.edit().bones[options.onto->roles[role]].rotationMode = RotationMode::Zxy;
        }
        QCOMPARE(faultsOf(joined({mannequinMotion(mannequin::MannequinClip::Idle),
                                  mannequinMotion(mannequin::MannequinClip::Walk, 4.4, {{}, 2}),
                                  mannequinMotion(mannequin::MannequinClip::Run, 4.4)},
                                 options)),
                 "");
    }

    void keysLandAndReachNoFurtherThanTheirFalloff() {
        const Project project = standWalkRun();
        const eval::Evaluator player = playerOf(project);
        const FrameRange frames = framesOfJoin(project, 2);
        for (const size_t side : {1, 2}) {
            for (const Role role : {Role::Hips, Role::LeftThigh, Role::RightFoot, Role::RightUpperArm}) {
                const Frame frame = std::round(std::lerp(frames.first, frames.last, side == 1 ? 0.4 : 0.6));
                const pose::Slot slot{player.skeleton().roles[role],
                                      role == Role::Hips ? Property::Location : Property::Rotation};
                const ChannelValue wanted =
                    solve::nudged(slot.property, player.poseAt(frame).get(slot), {0.1, -0.05, 0.08});
                const Project keyed = valueOf(solve::keyThroughStack(
                    project, {{project.characters[0]->id, stripNumber(project, side).id}, frame, {{slot, wanted}}, 4}));
                QVERIFY(solve::isSameValue(slot.property, playerOf(keyed).poseAt(frame).get(slot), wanted));
                QCOMPARE_LT(changeOver({0, frame - 4}, project, keyed), 1e-4);
                QCOMPARE_LT(changeOver({frame + 4, project.range.last}, project, keyed), 1e-4);
            }
        }
    }

    void keysLandInClipsOfFewKeys() {
        // Such a key changes the whole curve, and so the join that it has to land through.
        io::ImportedMotion walk = mannequinMotion(mannequin::MannequinClip::Walk, 3.3);
        for (ClipCurve& entry : walk.clips.front().edit().curves) {
            Curve sparse;
            for (int frame = 0; frame <= 105; frame += 7) {
                sparse.keys.push_back({static_cast<Frame>(frame), entry.curve->valueAt(frame)});
                sparse.keys.back().interpolation = Interpolation::Linear;
            }
            entry.curve = std::move(sparse);
        }
        const Project project = joined({walk, mannequinMotion(mannequin::MannequinClip::Run, 4)});
        const eval::Evaluator player = playerOf(project);
        for (const double share : {0.2, 0.35, 0.5, 0.65}) {
            for (const Role role : {Role::Hips, Role::LeftThigh, Role::RightShin, Role::RightUpperArm}) {
                const Frame frame =
                    std::round(std::lerp(framesOfJoin(project).first, framesOfJoin(project).last, share));
                const pose::Slot slot{player.skeleton().roles[role],
                                      role == Role::Hips ? Property::Location : Property::Rotation};
                const ChannelValue wanted =
                    solve::nudged(slot.property, player.poseAt(frame).get(slot), {0.1, -0.05, 0.08});
                const Project keyed = valueOf(solve::keyThroughStack(
                    project, {{project.characters[0]->id, stripNumber(project, 0).id}, frame, {{slot, wanted}}}));
                QVERIFY(solve::isSameValue(slot.property, playerOf(keyed).poseAt(frame).get(slot), wanted));
            }
        }
    }

    void aDropBetweenStripsLeavesTheNextWhereItWas() {
        Project project = sequenced(
            {mannequinMotion(mannequin::MannequinClip::Walk, 3), mannequinMotion(mannequin::MannequinClip::Run, 4)}, 0);
        project = valueOf(edit::moveStrips(project, {stripNumber(project, 1).id}, {200}));
        const motion::PlacedClip dropped = valueOf(
            motion::placeClip(project, project.characters[0]->tracks[0]->id, stripNumber(project, 1).clip, {96}));
        const Project after = valueOf(motion::joinDroppedStrips(dropped.project, std::array{dropped.strip}));
        QCOMPARE(gradingOf(after).grade(), motion::JoinGrade::Good);
        QCOMPARE_LT(std::abs(stripNumber(after, 2).start - 296), 1e-9);
    }

    void aLoopsSeamIsAsGoodAsAJoin() {
        // The stride has 32 frames.
        const Project walk = joined({mannequinMotion(mannequin::MannequinClip::Walk, 3)});
        const motion::MotionMeasures own = motion::measureMotion(playerOf(walk), walk.range, walk.range, 30);
        for (const Frame length : {29, 30, 31, 32, 35}) {
            const Project looped = valueOf(motion::makeLoop(walk, stripNumber(walk, 0).id, {30, 30 + length}, {4}));
            QCOMPARE(looped.clips.back()->span(), (FrameRange{30, 30 + length}));
            const motion::JoinGrading seam{
                motion::measureMotion(playerOf(looped), {length, 3 * length}, {0, 4 * length}, 30),
                motion::naturalLimits(playerOf(walk), own, own)};
            QVERIFY2(seam.faults().empty(), seam.faults().empty() ? "" : seam.explanation().front().text.c_str());
        }
    }

    void theDemoIsOnePerformanceOfASkinnedFigure() {
        const Project demo = valueOf(demos::performanceDemo());
        QCOMPARE(allStrips(demo).size(), 5U);
        QCOMPARE(faultsOf(demo), "");
        const Mesh& skin = *demo.skeletons.front()->mesh;
        const auto bends = [](const MeshPart& part) {
            return std::ranges::any_of(*part.vertices, [](const Vertex& vertex) { return vertex.weights[1] > 0.3; });
        };
        QCOMPARE_GE(std::ranges::count_if(skin.parts, bends), 4);
    }

    /// Prints the figures of docs/joins.md.
    void everyPairOfCaptures() {
        if (!hasSamples()) {
            QSKIP("The sample files are missing.");
        }
        const std::array<std::vector<std::string>, 2> sets{
            {{"cmu/02_01", "cmu/07_01", "cmu/16_11", "cmu/02_03", "cmu/09_01"},
             {"accad/Male1_A1_Stand", "accad/Male1_B3_Walk", "accad/Male1_B12_WalkTurnRight90", "accad/Male1_C03_Run",
              "accad/Male1_C11_RunTurnLeft90"}}};
        std::array<std::array<int, 3>, 3> counts{}; // By kind of join, and by grade.
        for (const std::vector<std::string>& names : sets) {
            std::vector<io::ImportedMotion> motions;
            std::ranges::transform(names, std::back_inserter(motions),
                                   [](const std::string& name) { return sampleMotion("bvh/" + name + ".bvh"); });
            for (const io::ImportedMotion& first : motions) {
                for (const io::ImportedMotion& second : motions) {
                    if (&first != &second) {
                        ++counts[0][static_cast<size_t>(gradingOf(joined({first, second})).grade())];
                        ++counts[1][static_cast<size_t>(gradingOf(sequenced({first, second}, 10)).grade())];
                        ++counts[2][static_cast<size_t>(gradingOf(sequenced({first, second}, 10, true, true)).grade())];
                    }
                }
            }
        }
        for (size_t kind = 0; kind < counts.size(); ++kind) {
            qInfo("%s: %d good, %d fair, %d poor",
                  std::array{"Natural", "Fade", "Fade with best join and foot lock"}[kind], counts[kind][0],
                  counts[kind][1], counts[kind][2]);
        }
        QCOMPARE(counts[0][0], 40);
    }
};

QTEST_GUILESS_MAIN(NaturalJoinsTest)
#include "natural_joins_test.moc"
