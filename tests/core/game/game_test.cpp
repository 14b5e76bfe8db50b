#include "core/edit/events.h"
#include "core/edit/meta_timing.h"
#include "core/edit/metas.h"
#include "core/edit/scene.h"
#include "core/edit/strip_timing.h"
#include "core/game/export_rows.h"
#include "core/game/export_set.h"
#include "core/game/root_bone.h"
#include "core/io/project/project_file.h"
#include "core/keys/key_edits.h"
#include "core/library/clip_summary.h"
#include "core/library/motion_files.h"
#include "core/motion/place_clip.h"
#include "core/ops/operation.h"
#include "core/rig/bone_labels.h"
#include "core/sources/reload.h"
#include "tests/support/edited.h"
#include "tests/support/expect.h"
#include "tests/support/furthest_apart.h"
#include "tests/support/motion_scenes.h"

#include <QTemporaryDir>
#include <QTest>

#include <fstream>

using namespace clipweave;
using namespace clipweave::scenes;
using namespace std::string_literals;
using schema::Names;

namespace {

/// A walk that sets out at an angle, and a run that fades out of it.
Project walkAndRun(bool footLock = false) {
    return sequenced({mannequinMotion(mannequin::MannequinClip::Walk, 3.4, {{2, 0, 1}, 1}),
                      mannequinMotion(mannequin::MannequinClip::Run, 3)},
                     8, false, footLock);
}

/// A row as it is exported.
struct Exported {
    Exported(const Project& project, StripId strip, RootMotion root, bool loops = false,
             std::optional<Side> foot = {}) {
        ExportList list{game::rowsOfStrips(project, {strip})};
        list.rows[0].root = root;
        list.rows[0].loops = loops;
        list.startFoot = foot;
        const game::BakeOptions options = valueOf(game::bakeOptionsOf(project, list));
        made = valueOf(game::bakeRow(project, list.rows[0], options));
        player.emplace(options.skeleton, made.take.clip);
        last = made.take.frames.last;
    }

    Vec3 at(Role role, Frame frame) const { return jointAt(*player, role, frame); }
    Vec3 rootAt(Frame frame) const { return player->worldAt(frame).position(game::findMotionRoot(player->skeleton())); }
    io::TakeFigures figures() const { return *made.take.extras.figures; }

    game::GameClip made;
    std::optional<eval::Evaluator> player;
    Frame last = 0;
};

std::vector<Frame> timesOf(const Project& project, const std::string& name) {
    std::vector<Frame> frames;
    for (const ClipEvent& event : edit::eventsInScene(project, *project.characters[0], {-1000, 1000})) {
        if (event.name == name) {
            frames.push_back(std::round(event.frame * 100) / 100);
        }
    }
    return frames;
}

double furthestApart(const Project& a, const Project& b) {
    return charactersApart(a, b, {0, a.range.united(b.range).last});
}

/// Delivers a take as a file.
void deliver(const std::filesystem::path& file, mannequin::MannequinClip which, double cycles, double bend = 0) {
    io::ImportedMotion motion = mannequinMotion(which, cycles);
    for (float& value : motion.clips[0].edit().editCurve({"LeftArm", Property::Rotation}, 2).samples.values) {
        value += static_cast<float>(bend);
    }
    valueOf(io::exportMotion(valueOf(io::projectFromMotion(motion)), file));
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

    QTemporaryDir scratch_;
    std::filesystem::path path(const char* name) const {
        return system::pathFromText(scratch_.filePath(name).toStdString());
    }

private slots:
    void aStripLeavesByItselfFromTheOrigin() {
        const Project project = walkAndRun();
        const Project alone = sequenced({mannequinMotion(mannequin::MannequinClip::Run, 3)}, 0);
        const Exported run(project, allStrips(project)[1], {});
        const Exported plain(alone, allStrips(alone)[0], {});
        for (const Frame frame : {0.0, 3.0, run.last}) {
            QVERIFY(distance(run.at(Role::LeftFoot, frame), plain.at(Role::LeftFoot, frame)) < 1e-3);
        }
        const Exported walk(project, allStrips(project)[0], {});
        QVERIFY(length(onFloor(walk.at(Role::Hips, 0))) < 0.05);
        QVERIFY(angleBetween(onFloor(walk.at(Role::Hips, walk.last)), {0, 0, 1}) < toRadians(1));
    }

    void aMergedStripStillLeavesByItself() {
        const Project project = walkAndRun();
        const StripId id = allStrips(project)[1];
        const Exported merged(edited("merge", project, {{"all", true}}), id, {});
        QVERIFY(distance(merged.at(Role::LeftFoot, 2), Exported(project, id, {}).at(Role::LeftFoot, 2)) < 1e-3);
    }

    void theRootGlidesAndTheBodyStays() {
        const Project project = walkAndRun();
        const Exported plain(project, allStrips(project)[0], {});
        const Exported rooted(project, allStrips(project)[0], {RootMode::RootBone});
        const Exported inPlace(project, allStrips(project)[0], {RootMode::InPlace});
        QCOMPARE(rooted.player->skeleton().bones[0].name, "root"s);
        for (int frame = 0; frame <= rooted.last; ++frame) {
            const Vec3 root = rooted.rootAt(frame);
            QVERIFY(distance(rooted.at(Role::RightHand, frame), plain.at(Role::RightHand, frame)) < 1e-4);
            QVERIFY(distance(inPlace.at(Role::RightHand, frame) + root, plain.at(Role::RightHand, frame)) < 1e-4);
            QVERIFY(std::abs(root.y) < 1e-6 && std::abs(root.x) < 0.02);
        }
        QVERIFY(std::abs(rooted.figures().speed - rooted.rootAt(rooted.last).z / rooted.last * 30) < 0.01);
        QCOMPARE(rooted.figures().turnRate, 0.0);
    }

    void heightIsChosenApart() {
        const Project project = sequenced({mannequinMotion(mannequin::MannequinClip::Jump)}, 0);
        const auto peak = [&](bool height) {
            const Exported jump(project, allStrips(project)[0], {RootMode::RootBone, true, true, height});
            return std::ranges::max(jump.made.root, {}, [](const Placement& point) { return point.move.y; }).move.y;
        };
        QCOMPARE(peak(false), 0.0);
        QVERIFY(peak(true) > 0.15);
    }

    void swayIsNoTravel() {
        io::ImportedMotion idle = mannequinMotion(mannequin::MannequinClip::Idle);
        std::vector<float>& sway = idle.clips[0].edit().editCurve({"Hips", Property::Location}, 0).samples.values;
        for (size_t sample = 0; sample < sway.size(); ++sample) {
            sway[sample] += 0.08F * std::sin(static_cast<float>(sample) / 25);
        }
        const Project project = sequenced({idle}, 0);
        const Exported inPlace(project, allStrips(project)[0], {RootMode::InPlace});
        QVERIFY(distance(inPlace.at(Role::Hips, 40), Exported(project, allStrips(project)[0], {}).at(Role::Hips, 40)) <
                1e-5);
        QCOMPARE(inPlace.figures().speed, 0.0);
    }

    void aCycleClosesUnderFootLockAndALayer() {
        Project project =
            edited("set-strip", walkAndRun(true), {{"strips", Names{"Walk"}}, {"speed", 0.93}, {"ripple", true}});
        project = edited("add-layer", project, {});
        project =
            edited("key", project, {{"strip", "Layer"s}, {"frame", 5.0}, {"set", Names{"Head.rotation=1,0,0,0"}}});
        project =
            edited("key", project, {{"strip", "Layer"s}, {"frame", 90.0}, {"set", Names{"Head.rotation=0.9,0.4,0,0"}}});
        const Exported cycle(project, allStrips(project)[0], {RootMode::InPlace}, true);
        QCOMPARE(cycle.last, std::round(cycle.last));
        for (const Role role : {Role::Hips, Role::Head, Role::LeftToe, Role::RightHand}) {
            const auto at = [&](Frame frame) { return cycle.at(role, frame); };
            QVERIFY(distance(at(0), at(cycle.last)) < 1e-5);
            double sharpest = 0;
            for (int frame = 1; frame < cycle.last; ++frame) {
                sharpest = std::max(sharpest, distance(at(frame - 1) + at(frame + 1), at(frame) * 2));
            }
            QVERIFY(distance(at(cycle.last - 1) + at(1), at(0) * 2) <= sharpest * 1.05);
        }
    }

    void cyclesStartOnOneFoot() {
        const Project project = walkAndRun();
        for (const Project& version : {project, edited("footsteps", project, {{"strips", allStrips(project)}})}) {
            for (const StripId strip : allStrips(project)) {
                for (const Side foot : {Side::Left, Side::Right}) {
                    const Exported cycle(version, strip, {RootMode::RootBone}, true, foot);
                    const double ahead = cycle.at(Role::LeftFoot, 0).z - cycle.at(Role::RightFoot, 0).z;
                    QVERIFY(ahead * (foot == Side::Left ? 1 : -1) > 0.2);
                    const std::vector<io::TakeEvent>& steps = cycle.made.take.extras.events;
                    QCOMPARE(steps.empty(), isSameVersion(version, project));
                    QVERIFY(steps.empty() || (steps.size() % 2 == 0 && steps[0].name == edit::footstepName(foot) &&
                                              steps[0].seconds < 1.0 / 30));
                }
            }
        }
    }

    void eventsFollowTheirStrips() {
        Project project = edited("add-event", sequenced({mannequinMotion(mannequin::MannequinClip::Walk)}, 0),
                                 {{"strip", "Walk"s}, {"source", 10.0}, {"name", "hit"s}});
        project = edited("set-strip", project,
                         {{"strips", Names{"Walk"}}, {"source", FrameRange{4, 24}}, {"speed", 0.5}, {"repeat", 2.0}});
        QCOMPARE(timesOf(project, "hit"), (std::vector<Frame>{12, 52}));
        QCOMPARE(timesOf(valueOf(edit::setProjectRate(project, 60)), "hit"), (std::vector<Frame>{24, 104}));
        QCOMPARE(timesOf(edited("set-strip", project, {{"strips", Names{"Walk"}}, {"reverse", true}}), "hit"),
                 (std::vector<Frame>{28, 68}));
        Project merged = edited("merge", project, {{"all", true}});
        QCOMPARE(timesOf(merged, "hit"), (std::vector<Frame>{12, 52}));
        merged = edited("add-event", merged, {{"strip", "Merged"s}, {"source", 2.0}, {"name", "shout"s}});
        const Project apart = edited("unmerge", merged, {{"strip", "Merged"s}});
        QCOMPARE(timesOf(apart, "hit"), (std::vector<Frame>{12, 52}));
        QCOMPARE(timesOf(apart, "shout").at(0), 2.0);
        QVERIFY(!ops::run("add-event", project, {{"strip", "Walk"s}, {"source", 500.0}, {"name", "late"s}}));
    }

    void theListIsSavedAndWrittenAgain() {
        Project project = walkAndRun();
        project = edited("footsteps", project, {{"strips", allStrips(project)}});
        project = edited("add-export-row", project, {{"strips", allStrips(project)}, {"loop", true}});
        project = edited("add-export-row", project,
                         {{"frames", FrameRange{20, 50}}, {"name", "Part"s}, {"root", "in_place"s}});
        project = edited("set-export-row", project, {{"rows", Names{"Part"}}, {"place", std::uint64_t{1}}});
        project =
            edited("set-export-list", project, {{"file", system::pathText(path("set.glb"))}, {"start-foot", "left"s}});
        valueOf(io::project_file::saveProject(project, path("set.clipweave")));
        QVERIFY(valueOf(system::readFile(path("set.clipweave"))).find("\"path\": \"set.glb\"") != std::string::npos);
        const Project opened = valueOf(io::project_file::loadProject(path("set.clipweave")));
        QCOMPARE(io::project_file::projectToText(opened), io::project_file::projectToText(project));
        valueOf(game::exportSet(opened, *opened.exportList));
        const io::ImportedMotion set = motionFile(path("set.glb"));
        QCOMPARE(set.clips.size(), size_t{3});
        QCOMPARE(set.clips[0]->name, "Part"s);
        QCOMPARE(set.clips[1]->events.at(0).name, edit::footstepName(Side::Left));

        const Project broken = edited("delete", opened, {{"strips", Names{"Run"}}});
        const Result<io::ExportReport> refused = game::exportSet(broken, *broken.exportList);
        QVERIFY(!refused && refused.error().message.text.find("\"Run\"") != std::string::npos);
        QCOMPARE(valueOf(io::project_file::projectFromText(io::project_file::projectToText(broken), "saved"))
                     .exportList->rows.size(),
                 size_t{3});
    }

    void aClipsRowHasItsOwnPartAndFootsteps() {
        Project project = mannequin::mannequinProject();
        const io::ImportedMotion take = otherPerformer(mannequinMotion(mannequin::MannequinClip::Walk, 3), 1.2);
        const ClipId clip = motion::addClips(project, take.skeleton, take.clips).clips.front();
        project = edited(
            "add-export-row", project,
            {{"clips", Names{findById(project.clips, clip)->name}}, {"name", "Part"s}, {"frames", FrameRange{8, 72}}});
        project = edited("row-footsteps", project, {});
        project = valueOf(io::project_file::projectFromText(io::project_file::projectToText(project), "saved"));
        const ExportList& list = *project.exportList;
        const game::GameClip made =
            valueOf(game::bakeRow(project, list.rows[0], valueOf(game::bakeOptionsOf(project, list))));
        QCOMPARE(made.take.frames.length(), 64.0);
        QCOMPARE(made.take.extras.events.size(), size_t{4});

        const auto withFrames = [&](FrameRange frames) {
            return ops::run("set-export-row", project, {{"rows", Names{"Part"}}, {"frames", frames}});
        };
        QVERIFY(valueOf(withFrames({0, 500})).project.exportList->rows[0].frames == FrameRange{});
        QVERIFY(!withFrames({400, 500}));
    }

    void theListKeepsItsFbxPreset() {
        Project project = walkAndRun();
        project = edited("add-export-row", project, {{"strips", allStrips(project)}});
        project =
            edited("set-export-list", project, {{"file", system::pathText(path("set.fbx"))}, {"preset", "unreal"s}});
        project = valueOf(io::project_file::projectFromText(io::project_file::projectToText(project), "saved"));
        ExportList list = *project.exportList;
        list.path = system::pathText(path("set.fbx"));
        valueOf(game::exportSet(project, list));
        QVERIFY(motionFile(path("set.fbx")).report.space.up == UpAxis::Z);
        list.path = system::pathText(path("set.glb"));
        QVERIFY(game::exportSet(project, list));
        QCOMPARE(wordsFor(RootMode{}).size(), size_t{3});
        QCOMPARE(labelsFor(RootMode{}).size(), size_t{3});
    }

    void anIdleLoopsWithoutTheStepsOffItsMark() {
        const Project takes = sequenced({mannequinMotion(mannequin::MannequinClip::Idle, 1.6),
                                         mannequinMotion(mannequin::MannequinClip::Walk, 1.2)},
                                        8);
        valueOf(io::exportMotion(takes, path("mark.bvh")));
        const Project project = sequenced({motionFile(path("mark.bvh"))}, 0);
        const Exported idle(project, allStrips(project)[0], {RootMode::RootBone}, true);
        QCOMPARE(idle.figures().speed, 0.0);
        QVERIFY(idle.last >= 120);
    }

    void takesAreListedInTheOrderOfTheirNumbers() {
        create_directory(path("takes"));
        for (const char* name : {"takes/B10.bvh", "takes/b9_2.bvh", "takes/B9_10.bvh"}) {
            QVERIFY(std::ofstream(path(name)).good());
        }
        QVERIFY(library::motionFilesIn(path("takes")) ==
                (std::vector{path("takes/b9_2.bvh"), path("takes/B9_10.bvh"), path("takes/B10.bvh")}));
    }

    void unmergeFindsAMergedStripInAMeta() {
        const Project project = walkAndRun();
        Project changed = edited("merge", project, {{"all", true}});
        changed = edited("group", changed, {{"strips", Names{"Merged"}}});
        changed = edited("unmerge", changed, {{"strip", changed.characters[0]->tracks.back()->strips[0]->id}});
        QVERIFY(mergesOf(*changed.characters[0]).empty());
        QVERIFY(furthestApart(changed, project) < 1e-6);
    }

    void aCycleThatMissesByPartOfAFrameStillLoops() {
        const Project run = sequenced({mannequinMotion(mannequin::MannequinClip::Run)}, 0);
        const ClipStrip& strip = stripNumber(run, 0);
        const auto loopsShortBy = [&](Frame frames) {
            const FrameRange played{strip.clipRange.first, strip.clipRange.last - frames};
            return game::rowsOfStrips(valueOf(edit::setClipRange(run, strip.id, played, edit::Ripple::On)),
                                      {strip.id})[0]
                .loops;
        };
        QVERIFY(loopsShortBy(0.1));
        QVERIFY(!loopsShortBy(1));
    }

    void reloadKeepsTheEdits() {
        const auto editsOf = [&](const char* file) {
            const Shared<Skeleton> other =
                otherPerformer(mannequinMotion(mannequin::MannequinClip::Idle), 1.1).skeleton;
            io::SequenceOptions options;
            options.overlap = 6;
            options.onto = other;
            Project project = valueOf(io::sequenceMotions(
                std::array{motionFile(path(file)), mannequinMotion(mannequin::MannequinClip::Run, 2)}, options));
            const StripId strip = allStrips(project)[0];
            project = edited(
                "key", project,
                {{"strip", strip}, {"frame", 20.0}, {"falloff", 5.0}, {"set", Names{"Head.rotation=0.9,0.4,0,0"}}});
            return edited("add-event", project, {{"strip", strip}, {"source", 12.0}, {"name", "hit"s}});
        };
        deliver(path("take.bvh"), mannequin::MannequinClip::Walk, 2);
        const Project before = editsOf("take.bvh");
        QVERIFY(isSameVersion(edited("reload", before, {}), before));
        deliver(path("take.bvh"), mannequin::MannequinClip::Walk, 3, 0.3);
        QCOMPARE(sources::findSourceChanges(before).changed.size(), size_t{1});
        const Project reloaded = edited("reload", before, {});
        QVERIFY(furthestApart(before, reloaded) > 0.05);
        QVERIFY(furthestApart(editsOf("take.bvh"), reloaded) < 1e-3);
        QCOMPARE(timesOf(reloaded, "hit"), std::vector<Frame>{12});
        QVERIFY(sources::findSourceChanges(reloaded).changed.empty());

        deliver(path("other.bvh"), mannequin::MannequinClip::Walk, 2.5, -0.3);
        const Project replaced = edited(
            "replace-clip", before, {{"strip", allStrips(before)[0]}, {"file", system::pathText(path("other.bvh"))}});
        QVERIFY(furthestApart(editsOf("other.bvh"), replaced) < 1e-3);
        QCOMPARE(timesOf(replaced, "hit"), std::vector<Frame>{12});
    }

    void aLoopIsCutAgainFromANewTake() {
        deliver(path("gait.bvh"), mannequin::MannequinClip::Walk, 3);
        Project project = sequenced({motionFile(path("gait.bvh"))}, 0);
        project = edited("find-loop", project, {{"strip", "gait"s}, {"repeat", 1.0}});
        project = edited("footsteps", project, {{"strips", Names{"gait"}}});
        deliver(path("gait.bvh"), mannequin::MannequinClip::Run, 4);
        project = edited("reload", project, {});
        const Exported run(project, allStrips(project)[0], {RootMode::RootBone}, true);
        QVERIFY(run.figures().speed > 2.5);
        QVERIFY(std::abs(std::remainder(run.last,
                                        mannequin::mannequinClip(mannequin::MannequinClip::Run).span().length())) <= 1);
        QCOMPARE(timesOf(project, edit::footstepName(Side::Left)).size(),
                 timesOf(project, edit::footstepName(Side::Right)).size());
    }

    void sourcesMoveWithTheProjectAndMayBeGone() {
        std::filesystem::create_directories(path("here/takes"));
        deliver(path("here/takes/walk.bvh"), mannequin::MannequinClip::Walk, 1);
        const Project project = sequenced({motionFile(path("here/takes/walk.bvh"))}, 0);
        valueOf(io::project_file::saveProject(project, path("here/job.clipweave")));
        std::filesystem::rename(path("here"), path("there"));
        QVERIFY(sources::findSourceChanges(valueOf(io::project_file::loadProject(path("there/job.clipweave"))))
                    .missing.empty());
        std::filesystem::remove_all(path("there/takes"));
        const ops::Outcome alone =
            valueOf(ops::run("reload", valueOf(io::project_file::loadProject(path("there/job.clipweave"))), {}));
        QCOMPARE(alone.report.warnings.size(), size_t{1});
        QVERIFY(furthestApart(alone.project, project) < 1e-6);
    }

    void clipsAreFoundByTheirMotion() {
        const auto summary = [](const io::ImportedMotion& motion) {
            return library::summariseClip(motion.skeleton, motion.clips[0], 30);
        };
        const library::ClipSummary walk =
            summary(otherPerformer(mannequinMotion(mannequin::MannequinClip::Walk, 2.4), 1.2));
        const library::ClipSummary run = summary(mannequinMotion(mannequin::MannequinClip::Run, 2.4));
        const library::ClipSummary idle = summary(mannequinMotion(mannequin::MannequinClip::Idle));
        QVERIFY(walk.loops && run.loops && !summary(mannequinMotion(mannequin::MannequinClip::DeathBackward)).loops);
        QVERIFY(library::isOfKind(idle, library::MotionKind::Stands) && walk.speed > 1 && run.speed > walk.speed);
        const Project project = walkAndRun();
        const library::MotionPrint exit = library::exitPrint(project, allStrips(project)[0]);
        QVERIFY(library::joinCost(exit, walk.entry) <= library::goodJoinCost);
        QVERIFY(library::joinCost(exit, run.entry) > library::goodJoinCost &&
                library::joinCost(exit, idle.entry) > library::goodJoinCost);

        const Project curve = edited("set-strip", walkAndRun(), {{"strips", Names{"Run"}}, {"turn", 70.0}});
        ExportList list{{game::rowOfRange(curve.characters[0]->id, "Turn", curve.range)}};
        const game::BakeOptions options = valueOf(game::bakeOptionsOf(curve, list));
        const game::GameClip turn = valueOf(game::bakeRow(curve, list.rows[0], options));
        QVERIFY(library::isOfKind(library::summariseClip(options.skeleton, turn.take.clip, 30),
                                  library::MotionKind::TurnsLeft));
    }

    void aMetaHasSpeedAndRepeats() {
        const Project plain = walkAndRun();
        StripId meta;
        const Project grouped = valueOf(edit::groupStrips(plain, allStrips(plain), &meta));
        const Frame length = findStripAs<Meta>(grouped, meta)->span().length();
        const Project set =
            edited("set-strip", grouped, {{"strips", edit::StripIds{meta}}, {"speed", 2.0}, {"repeat", 3.0}});
        const Project saved = valueOf(io::project_file::projectFromText(io::project_file::projectToText(set), "saved"));
        const Meta& thrice = saved.characters[0]->tracks[0]->strips[0]->get<Meta>();
        QCOMPARE(edit::repeatsOf(thrice), size_t{3});
        QCOMPARE(edit::speedOf(thrice), 2.0);
        QCOMPARE(thrice.span().length(), 1.5 * length);
        const auto hips = [&](Frame frame) { return onFloor(jointAt(playerOf(saved), Role::Hips, frame)); };
        QVERIFY(distance(hips(10), onFloor(jointAt(playerOf(plain), Role::Hips, 20))) < 1e-4);
        QVERIFY(distance(hips(length / 2 - 0.01), hips(length / 2 + 0.01)) < 0.02);
        const Project back =
            edited("set-strip", set, {{"strips", edit::StripIds{meta}}, {"speed", 1.0}, {"repeat", 1.0}});
        QVERIFY(furthestApart(back, grouped) < 1e-4);
    }

    void aTransitionHasAnEase() {
        Project project = sequenced(
            {mannequinMotion(mannequin::MannequinClip::Walk), mannequinMotion(mannequin::MannequinClip::Run)}, 0);
        const edit::StripIds strips = allStrips(project);
        const Frame end = stripNumber(project, 0).span().last;
        project = edited("set-strip", project, {{"strips", Names{"Run"}}, {"start", end + 16}});
        project = edited("transition", project, {{"strips", strips}});
        const Project eased = valueOf(io::project_file::projectFromText(
            io::project_file::projectToText(
                edited("set-strip", project, {{"strips", Names{"Transition"}}, {"ease", "in"s}})),
            "saved"));
        QVERIFY(distance(jointAt(playerOf(eased), Role::LeftHand, end + 8),
                         jointAt(playerOf(project), Role::LeftHand, end + 4)) < 1e-5);
    }

    void rotationsAreEditedAsEulerAngles() {
        const Project project = walkAndRun();
        const keys::CurveOwner owner{allStrips(project)[0], {}, edit::KeyScope::Strip, true};
        const keys::CurveRef yaw{keys::CurveKind::Clip, {"Head", Property::RotationEuler}, 1};
        const auto anglesAt = [](const Project& version, Frame frame) {
            const eval::Evaluator player = playerOf(version);
            return toEuler(player.poseAt(frame).rotation(player.skeleton(), player.skeleton().findBone("Head")),
                           RotationMode::Xyz);
        };
        QVERIFY(std::abs(keys::CurveSet(project, owner).find(yaw)->valueAt(9) - anglesAt(project, 9).y) < 1e-5);
        const Project keyed = valueOf(keys::insertKeys(project, owner, {yaw}, 9, 0.7)).project;
        QVERIFY(distance(anglesAt(keyed, 9), {anglesAt(project, 9).x, 0.7, anglesAt(project, 9).z}) < 1e-5);
        QVERIFY(distance(anglesAt(keyed, 11), anglesAt(project, 11)) < 1e-7);
        const keys::CurveSet stored(keyed, {owner.strip});
        QVERIFY(!stored.find(yaw));
        QCOMPARE(stored.find({keys::CurveKind::Clip, {"Head", Property::Rotation}, 2})->samples.userKeys,
                 std::vector{9});
    }

    void listsLeaveOutARigsPrefix() {
        const Skeleton plain = mannequin::mannequinSkeleton();
        for (const char* prefix : {"", "mixamorig:", "Bip01 ", "Armature|CC_Base_"}) {
            Skeleton rig = plain;
            for (Bone& bone : rig.bones) {
                bone.name.insert(0, prefix);
            }
            QVERIFY(std::ranges::equal(rig::boneLabels(rig), plain.bones, {}, {}, &Bone::name));
        }
        Skeleton twins = plain;
        twins.bones[0].name = "a:Hips";
        twins.bones[1].name = "b:Hips";
        QCOMPARE(rig::boneLabels(twins)[1], "b:Hips"s);
    }
};

QTEST_GUILESS_MAIN(GameTest)
#include "game_test.moc"
