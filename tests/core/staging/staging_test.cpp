#include "core/demos/cutscene.h"
#include "core/io/formats.h"
#include "core/io/json.h"
#include "core/io/otio/cut_list.h"
#include "core/io/project/project_file.h"
#include "core/model/validate.h"
#include "core/ops/operation.h"
#include "core/pose/two_bone_ik.h"
#include "core/render/scene_camera.h"
#include "core/sound/mix.h"
#include "core/staging/constraints.h"
#include "core/staging/suspects.h"
#include "tests/support/expect.h"
#include "tests/support/noisy_capture.h"

#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

using namespace clipweave;
using namespace std::string_literals;
using schema::Names;

namespace {

Project edited(std::string_view verb, const Project& project, schema::Values values) {
    return valueOf(ops::run(verb, project, std::move(values))).project;
}

std::string refusalOf(std::string_view verb, const Project& project, schema::Values values) {
    const auto outcome = ops::run(verb, project, std::move(values));
    return outcome ? "" : outcome.error().message.text;
}

Transform boneAt(const Project& project, std::string_view object, const std::string& bone, Frame frame) {
    return staging::targetAt(project, {findByName(project.characters, object)->id, bone}, frame);
}

/// "Mannequin", which plays that clip from frame 0 as a strip called "Take".
Project playing(Clip clip, double repeat = 1) {
    Project project = mannequin::mannequinProject();
    clip.name = "Take";
    clip.skeleton = project.skeletons[0]->id;
    ClipStrip strip = edit::stripOfClip(clip, 0);
    strip.repeat = repeat;
    strip.loop = LoopMode::Continue;
    project.range = strip.span();
    project.clips.emplace_back(std::move(clip));
    project.characters[0].edit().tracks[0].edit().strips = {strip};
    return project;
}

Project standing() {
    return playing(mannequin::mannequinClip(mannequin::MannequinClip::Idle), 2);
}

/// With a second one, "Other", a metre to its left.
Project twoOf(const Project& project) {
    return edited("duplicate-character", project, {{"name", "Other"s}});
}

/// The mean and the worst distance between the joints of the first characters.
std::pair<double, double> apart(const Project& a, const Project& b, FrameRange frames) {
    const eval::Evaluator one(a, a.characters[0]);
    const eval::Evaluator other(b, b.characters[0]);
    double sum = 0;
    double worst = 0;
    for (int frame = static_cast<int>(frames.first); frame <= frames.last; ++frame) {
        const pose::WorldPose first = one.worldAt(frame);
        const pose::WorldPose second = other.worldAt(frame);
        for (int bone = 0; bone < first.boneCount(); ++bone) {
            const double away = distance(first.position(bone), second.position(bone));
            sum += away / first.boneCount() / (frames.length() + 1);
            worst = std::max(worst, away);
        }
    }
    return {sum, worst};
}

Project cleaned(const Project& project, schema::Values values = {}) {
    values["strips"] = Names{"Take"};
    return edited("clean", project, std::move(values));
}

void changeTurns(Clip& clip, const std::string& bone, size_t first, size_t end, const Quat& by) {
    for (size_t sample = first; sample < end; ++sample) {
        Quat turn;
        for (int index = 0; index < 4; ++index) {
            turn[index] = clip.editCurve({bone, Property::Rotation}, index).samples.values.edit().at(sample);
        }
        for (int index = 0; index < 4; ++index) {
            clip.editCurve({bone, Property::Rotation}, index).samples.values[sample] =
                static_cast<float>((turn * by)[index]);
        }
    }
}

} // namespace

class StagingTest : public QObject {
    Q_OBJECT

    const Project cutscene_ = valueOf(demos::cutsceneDemo());

private slots:
    void cleanUpTakesOutNoiseAndLeavesTheClip() {
        const Project truth = playing(mannequin::mannequinClip(mannequin::MannequinClip::Wave));
        const Project noisy = playing(scenes::withNoise(mannequin::mannequinClip(mannequin::MannequinClip::Wave), 1));
        const Project after = cleaned(noisy);
        QVERIFY(after.clips == noisy.clips);
        const double before = apart(truth, noisy, truth.range).first;
        QCOMPARE_LT(apart(truth, after, truth.range).first, 0.5 * before);
        QCOMPARE_GT(apart(truth, cleaned(noisy, {{"strength", 0.3}}), truth.range).first, 0.6 * before);
        QCOMPARE(
            apart(noisy, edited("set-strip", after, {{"strips", Names{"Take"}}, {"clean", false}}), truth.range).second,
            0.0);
        QCOMPARE_LT(apart(noisy, cleaned(noisy, {{"frames", FrameRange{20, 30}}}), {0, 19}).second, 1e-5);
        QCOMPARE(boneAt(cleaned(noisy, {{"bones", Names{"RightArm"}}}), "Mannequin", "LeftHand", 9),
                 boneAt(noisy, "Mannequin", "LeftHand", 9));
        QCOMPARE(apart(after,
                       valueOf(io::project_file::projectFromText(io::project_file::projectToText(after), "saved")),
                       truth.range)
                     .second,
                 0.0);
    }

    void cleanUpSparesAPunch() {
        const Project punch = playing(mannequin::mannequinClip(mannequin::MannequinClip::Punch));
        QCOMPARE_LT(apart(punch, cleaned(punch), punch.range).first, 1e-3);
    }

    void cleanUpCalmsABurstOfNoise() {
        const Clip idle = mannequin::mannequinClip(mannequin::MannequinClip::Idle);
        Clip bad = scenes::withNoise(idle, 0.2);
        const Clip burst = scenes::withNoise(idle, 4);
        for (ClipCurve& entry : bad.curves) {
            Samples& samples = entry.curve.edit().samples;
            for (size_t sample = 0; sample < samples.values.size(); ++sample) {
                if (FrameRange{50, 70}.contains(samples.frameOf(sample))) {
                    samples.values[sample] = burst.findCurve(entry.channel, entry.index)->samples.values[sample];
                }
            }
        }
        QCOMPARE_LT(apart(playing(idle), cleaned(playing(bad)), {50, 70}).first,
                    0.3 * apart(playing(idle), playing(bad), {50, 70}).first);
    }

    void cleanUpFindsEachKindOfFault() {
        const Clip good = scenes::withNoise(mannequin::mannequinClip(mannequin::MannequinClip::Wave), 0.1);
        Clip bad = good;
        const size_t perFrame = std::lround(1 / good.findCurve({"RightArm", Property::Rotation}, 0)->samples.step);
        changeTurns(bad, "RightArm", 10 * perFrame, 10 * perFrame + 1, fromHeading(0.5));
        changeTurns(bad, "RightForeArm", 20 * perFrame, 23 * perFrame, fromAxisAngle({1, 0, 0}, pi));
        for (ClipCurve& entry : bad.curves) {
            if (std::vector<float>& values = entry.curve.edit().samples.values; values.size() > 40 * perFrame) {
                std::fill_n(&values[30 * perFrame], 2 * perFrame + 1, values[30 * perFrame]);
            }
        }
        const Project after = cleaned(playing(bad));
        const Character& character = *after.characters[0];
        const auto suspects = staging::suspectsOf(after, character, character.tracks[0]->strips[0]->get<ClipStrip>());
        using enum cleanup::Fault;
        for (const auto& wanted : {std::pair(Spike, 10), std::pair(Flip, 21), std::pair(Frozen, 31)}) {
            QVERIFY2(std::ranges::any_of(suspects,
                                         [&](const cleanup::Suspect& found) {
                                             return found.fault == wanted.first && found.frames.contains(wanted.second);
                                         }),
                     qPrintable(QString::number(wanted.second)));
        }
        QCOMPARE_LT(apart(playing(good), after, after.range).second, 0.02);
    }

    void aKeyLandsOnACleanedStripAndStaysLocal() {
        const Project before =
            cleaned(playing(scenes::withNoise(mannequin::mannequinClip(mannequin::MannequinClip::Wave), 1)));
        const int arm = before.skeletons[0]->findBone("LeftArm");
        const Quat turn = fromHeading(-0.7);
        for (const Frame frame : {20.0, 20.3}) {
            const Project after = valueOf(solve::keyThroughStack(
                before, {{before.characters[0]->id, before.characters[0]->tracks[0]->strips[0]->id},
                         frame,
                         {{{arm, Property::Rotation}, pose::asValue(turn)}},
                         4}));
            QCOMPARE_LT(
                angleBetween(
                    eval::Evaluator(after, after.characters[0]).poseAt(frame).rotation(*after.skeletons[0], arm), turn),
                1e-3);
            QCOMPARE_LT(apart(before, after, {0, 15}).second, 1e-5);
        }
    }

    void cleanUpLevelsTheFloorAndPlantsTheFeet() {
        Clip clip = mannequin::mannequinClip(mannequin::MannequinClip::Idle);
        for (const int axis : {0, 1}) {
            std::vector<float>& values = clip.editCurve({"Hips", Property::Location}, axis).samples.values;
            for (size_t sample = 0; sample < values.size(); ++sample) {
                values[sample] += 0.06F * static_cast<float>(sample) / static_cast<float>(values.size());
            }
        }
        const Project after = cleaned(playing(clip), {{"level-floor", true}, {"plant-feet", true}});
        const Vec3 first = boneAt(after, "Mannequin", "LeftFoot", 0).translation;
        QCOMPARE_LT(distance(first, boneAt(after, "Mannequin", "LeftFoot", after.range.last).translation), 0.004);
        QCOMPARE_LT(std::abs(first.y - boneAt(standing(), "Mannequin", "LeftFoot", 0).translation.y), 0.012);
    }

    void aPinHoldsWithoutAPop_data() {
        QTest::addColumn<QString>("bone");
        QTest::addColumn<QList<double>>("place");
        QTest::newRow("near") << "LeftHand" << QList<double>{0.25, 1.1, 0.3};
        QTest::newRow("overhead") << "LeftHand" << QList<double>{0.2, 1.95, 0.05};
        QTest::newRow("past the arm") << "RightHand" << QList<double>{-0.2, 1.3, 0.75};
        QTest::newRow("past the leg") << "LeftFoot" << QList<double>{0.12, 0.09, 0.45};
    }

    void aPinHoldsWithoutAPop() {
        QFETCH(QString, bone);
        QFETCH(QList<double>, place);
        const Vec3 target{place[0], place[1], place[2]};
        const Project before = standing();
        const Project after = edited("pin", before,
                                     {{"bone", bone.toStdString()},
                                      {"frames", FrameRange{30, 50}},
                                      {"to", target},
                                      {"ease", 20.0},
                                      {"hold-rotation", true}});
        const eval::Evaluator player(after, after.characters[0]);
        const int end = player.skeleton().findBone(bone.toStdString());
        pose::WorldPose last = player.worldAt(9);
        for (int step = 0; step < 620; ++step) {
            const Frame frame = 9 + 0.1 * step;
            const pose::WorldPose now = player.worldAt(frame);
            if (FrameRange{30, 50}.contains(frame)) {
                QCOMPARE_LT(distance(now.position(end), target), 1e-3);
                QCOMPARE_LT(angleBetween(now.rotation(end), after.characters[0]->constraints[0].target.rotation), 2e-3);
            }
            QCOMPARE_LT(distance(now.position(end - 1), last.position(end - 1)), 0.012);
            last = now;
        }
        QCOMPARE(apart(before, after, {0, 10}).second, 0.0);
        QCOMPARE_LT(distance(boneAt(after, "Mannequin", "RightFoot", 40).translation,
                             boneAt(before, "Mannequin", "RightFoot", 40).translation),
                    1e-3);
    }

    void twoHandsShareTheTrunkAndAShortfallIsReported() {
        Project project = standing();
        for (const auto& [hand, x] : {std::pair("left_hand"s, 0.2), std::pair("right_hand"s, -0.2)}) {
            project =
                edited("pin", project, {{"bone", hand}, {"frames", FrameRange{20, 30}}, {"to", Vec3{x, 1.25, 0.7}}});
        }
        for (const Constraint& pin : project.characters[0]->constraints) {
            QVERIFY(staging::shortfallOf(eval::Evaluator(project, project.characters[0]), pin).frames.empty());
        }
        const ops::Outcome far = valueOf(ops::run(
            "pin", standing(), {{"bone", "LeftHand"s}, {"frames", FrameRange{20, 30}}, {"to", Vec3{0, 1, 3}}}));
        QCOMPARE(far.report.warnings.size(), 1U);
        QVERIFY(
            refusalOf("pin", standing(), {{"bone", "Head"s}, {"frames", FrameRange{0, 9}}}).starts_with("Only a hand"));
    }

    void aHandDoesNotJumpWhereOnePinEndsInsideAnother() {
        const Project loose =
            edited("set-constraint", cutscene_,
                   {{"constraint", "Lift"s}, {"frames", FrameRange{140, 164}}, {"hold-rotation", false}});
        for (const Project& project : {cutscene_, loose}) {
            for (const Constraint& pin : project.characters[0]->constraints) {
                for (const Frame frame : {pin.withEases().first, pin.withEases().last}) {
                    QCOMPARE_LT(angleBetween(boneAt(project, "Knight", "RightHand", frame - 0.002).rotation,
                                             boneAt(project, "Knight", "RightHand", frame + 0.002).rotation),
                                2e-3);
                }
            }
        }
    }

    void theOtherArmHangsInABowAndItsOwnPinEasesFromThere() {
        const Project bowed = edited(
            "pin", standing(), {{"bone", "RightHand"s}, {"frames", FrameRange{0, 60}}, {"to", Vec3{-0.2, 0.95, 0.6}}});
        const auto turnOf = [&](const char* bone) {
            return angleBetween(boneAt(bowed, "Mannequin", bone, 9).rotation,
                                boneAt(standing(), "Mannequin", bone, 9).rotation);
        };
        const auto hangOf = [](const Project& project) {
            return normalised(boneAt(project, "Mannequin", "LeftHand", 9).translation -
                              boneAt(project, "Mannequin", "LeftArm", 9).translation);
        };
        QCOMPARE_GT(turnOf("Spine2"), toRadians(20));
        QCOMPARE_LT(std::abs(hangOf(bowed).z - hangOf(standing()).z), 0.15);
        const Project both = edited(
            "pin", bowed,
            {{"bone", "LeftHand"s}, {"frames", FrameRange{30, 40}}, {"to", Vec3{0.2, 1.1, 0.4}}, {"ease", 10.0}});
        for (const char* bone : {"LeftHand", "LeftForeArm"}) {
            QCOMPARE_LT(distance(boneAt(both, "Mannequin", bone, 19.99).translation,
                                 boneAt(both, "Mannequin", bone, 20.01).translation),
                        1e-3);
        }
    }

    void theTrunkTwistsForAReachAcrossAndTheHeadKeepsItsAim() {
        const Vec3 place{0.3, 1.2, 0.25};
        const Project project =
            edited("pin", standing(), {{"bone", "RightHand"s}, {"frames", FrameRange{0, 9}}, {"to", place}});
        const auto turnOf = [&](const char* bone) {
            return boneAt(project, "Mannequin", bone, 5).rotation *
                   inverse(boneAt(standing(), "Mannequin", bone, 5).rotation);
        };
        QCOMPARE_GT(headingOf(turnOf("Spine2")), toRadians(25));
        QCOMPARE_LT(angleBetween(turnOf("Head"), Quat{}), 1e-3);
        QCOMPARE_LT(distance(boneAt(project, "Mannequin", "RightHand", 5).translation, place), 1e-3);
    }

    void aBackBendsLessFarBackwards() {
        const auto leanTo = [](double z) {
            const Project project = edited(
                "pin", standing(), {{"bone", "LeftHand"s}, {"frames", FrameRange{0, 9}}, {"to", Vec3{0.2, 1, z}}});
            return angleBetween(boneAt(project, "Mannequin", "Spine2", 5).rotation,
                                boneAt(standing(), "Mannequin", "Spine2", 5).rotation);
        };
        QCOMPARE_GT(leanTo(2), toRadians(40));
        QCOMPARE_LT(leanTo(-2), toRadians(25));
    }

    void aPinFollowsEditsOfItsTargetAndRefusesAKey() {
        Project project = edited("place-character", twoOf(standing()), {{"character", "Other"s}, {"x", 0.6}});
        project = edited("pin", project,
                         {{"bone", "LeftHand"s},
                          {"frames", FrameRange{20, 30}},
                          {"to-character", "Other"s},
                          {"to-bone", "RightForeArm"s}});
        eval::SceneEvaluator scene(project);
        project = edited("rename-character", edited("place-character", project, {{"character", "Other"s}, {"z", 0.1}}),
                         {{"character", "Other"s}, {"name", "B"s}});
        scene.update(project);
        std::vector<pose::WorldPose> poses;
        scene.evaluateWorld(25.5, poses);
        const Skeleton& rig = *project.skeletons[0];
        QCOMPARE_LT(
            distance(poses[0].position(rig.findBone("LeftHand")), poses[1].position(rig.findBone("RightForeArm"))),
            1e-3);
        QVERIFY(poses[0].matrices == scene.evaluators()[0].worldAt(25.5).matrices);

        const auto key = [&](const char* bone, Frame frame) {
            return solve::keyThroughStack(
                project, {{project.characters[0]->id},
                          frame,
                          {{{rig.findBone(bone), Property::Rotation}, pose::asValue(fromHeading(0.4))}}});
        };
        QVERIFY(key("Head", 25) && key("LeftArm", 80));
        QVERIFY(key("LeftArm", 25).error().message.text.ends_with("is held in place by a pin"));
    }

    void aCycleIsRefusedWithItsChainButLooksMayBeMutual() {
        const schema::Values onOther{{"bone", "LeftHand"s}, {"frames", FrameRange{0, 9}}, {"to-character", "Other"s}};
        const Project pinned = edited("pin", twoOf(standing()), onOther);
        QVERIFY(refusalOf("pin", pinned,
                          {{"character", "Other"s},
                           {"bone", "LeftHand"s},
                           {"frames", FrameRange{0, 9}},
                           {"to-character", "Mannequin"s}})
                    .ends_with(R"("Mannequin" -> "Other" -> "Mannequin")"));
        Project project =
            edited("place-character", twoOf(standing()), {{"character", "Other"s}, {"z", 1.5}, {"turn", 180.0}});
        project = edited("look-at", project, {{"frames", FrameRange{0, 30}}, {"to-character", "Other"s}});
        project = edited("look-at", project,
                         {{"character", "Other"s}, {"frames", FrameRange{0, 30}}, {"to-character", "Mannequin"s}});
        const Transform one = boneAt(project, "Mannequin", "Head", 10);
        const Transform other = boneAt(project, "Other", "Head", 10);
        QCOMPARE_LT(angleBetween(one.rotation * Vec3{0, 0, 1}, other.translation - one.translation), toRadians(1));
        QCOMPARE_LT(angleBetween(other.rotation * Vec3{0, 0, 1}, one.translation - other.translation), toRadians(1));
    }

    void aLookStaysInRangeAsItsTargetCircles() {
        Quat last;
        for (int degrees = 0; degrees <= 360; degrees += 3) {
            const Vec3 target = fromHeading(toRadians(degrees)) * Vec3{0, 1.6, 2};
            const Quat head = boneAt(edited("look-at", standing(), {{"frames", FrameRange{0, 9}}, {"to", target}}),
                                     "Mannequin", "Head", 5)
                                  .rotation;
            QCOMPARE_LT(std::abs(headingOf(head)), toRadians(100));
            QVERIFY(degrees == 0 || angleBetween(head, last) < toRadians(10));
            last = head;
        }
    }

    void aSwordIsHandedOverWithoutAJump() {
        for (const Constraint& attachment : findByName(cutscene_.characters, "Sword")->constraints) {
            for (const Frame frame : {attachment.frames.first, attachment.frames.last}) {
                QCOMPARE_LT(distance(boneAt(cutscene_, "Sword", {}, frame - 0.01) * Vec3{0, 1, 0},
                                     boneAt(cutscene_, "Sword", {}, frame + 0.01) * Vec3{0, 1, 0}),
                            1e-3);
            }
            const auto inHand = [&](Frame frame) {
                return (inverse(staging::targetAt(cutscene_, attachment.target, frame)) *
                        boneAt(cutscene_, "Sword", {}, frame)) *
                       Vec3{0, 1, 0};
            };
            QCOMPARE_LT(distance(inHand(attachment.frames.first), inHand(attachment.frames.last - 0.5)), 1e-4);
        }
        const Project snapped =
            edited("set-constraint", cutscene_, {{"character", "Sword"s}, {"constraint", "Squire"s}, {"snap", true}});
        const Constraint& held = findByName(snapped.characters, "Sword")->constraints[1];
        QCOMPARE_LT(distance(boneAt(snapped, "Sword", {}, 230) * Vec3{0, 1, 0},
                             staging::targetAt(snapped, held.target, 230) * Vec3{0, 1, 0}),
                    1e-4);
    }

    void theStagingOutlastsSavingARateAndItsCharacters() {
        const std::string text = io::project_file::projectToText(cutscene_);
        QCOMPARE(io::project_file::projectToText(valueOf(io::project_file::projectFromText(text, "saved"))), text);
        const Project fast = edited("rate", cutscene_, {{"to", 60.0}});
        QCOMPARE_LT(
            distance(boneAt(fast, "Sword", {}, 380).translation, boneAt(cutscene_, "Sword", {}, 190).translation),
            1e-4);
        QCOMPARE(fast.shots[0]->frames, (FrameRange{0, 199}));
        for (const Shared<Character>& object : cutscene_.characters) {
            QVERIFY(validateProject(edited("delete-character", cutscene_, {{"character", object->id}})));
            QVERIFY(validateProject(edited("duplicate-character", cutscene_, {{"character", object->id}})));
        }
        QCOMPARE(edited("delete-character", cutscene_, {{"character", "Close"s}}).shots.size(), 2U);
    }

    void aShotOverwritesOthersAndTheCutListHasThem() {
        const Project project = edited("add-shot", cutscene_, {{"camera", "Two"s}, {"frames", FrameRange{20, 29}}});
        QCOMPARE(project.shots.size(), 5U);
        QVERIFY(shotAt(project, 29.9)->camera != shotAt(project, 30)->camera &&
                shotAt(project, 19.9)->camera == shotAt(project, 30)->camera);
        QVERIFY(!refusalOf("add-shot", cutscene_, {{"camera", "Sword"s}, {"frames", FrameRange{0, 9}}}).empty());
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("my cut.otio").toStdString();
        valueOf(io::otio::exportCutList(project, project.range, path));
        const nlohmann::json tracks = valueOf(io::readJsonFile(path))["tracks"]["children"];
        QCOMPARE(tracks.size(), 3U);
        double frames = 0;
        for (const nlohmann::json& clip : tracks[0]["children"]) {
            QCOMPARE(clip["source_range"]["start_time"]["value"].get<double>(), frames);
            QVERIFY(clip["media_reference"]["target_url"] == "my%20cut.mp4");
            frames += clip["source_range"]["duration"]["value"].get<double>();
        }
        QCOMPARE(frames, project.range.length() + 1);
    }

    void aCameraIsKeyedAndExported() {
        Project project =
            edited("add-camera", standing(),
                   {{"name", "Near"s}, {"at", Vec3{1, 2, 3}}, {"look-at", Vec3{0, 1, 0}}, {"lens", 36.0}});
        project = edited("place-character", project, {{"character", "Near"s}, {"roll", 10.0}});
        const pose::Slot lens =
            eval::Evaluator(project, project.characters[1]).layout().find({"Camera", Property::Lens}).value();
        for (const auto& [frame, millimetres] : {std::pair(0.0, 36.0), std::pair(20.0, 72.0)}) {
            project =
                valueOf(solve::keyThroughStack(project, {{project.characters[1]->id}, frame, {{lens, {millimetres}}}}));
        }
        const eval::Evaluator camera(project, project.characters[1]);
        const render::Camera view = render::viewThrough(camera, camera.poseAt(20), 1);
        QCOMPARE_LT(distance(view.eye(), {1, 2, 3}) + angleBetween(view.back(), {1, 1, 3}) +
                        std::abs(view.roll - toRadians(10)),
                    1e-5);
        QCOMPARE_LT(std::abs(std::tan(view.fieldOfView / 2) - 0.25), 1e-6);
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("scene.gltf").toStdString();
        valueOf(io::exportMotion(project, path));
        const nlohmann::json file = valueOf(io::readJsonFile(path));
        QCOMPARE_LT(
            std::abs(file["cameras"][0]["perspective"]["yfov"].get<double>() - fieldOfViewOf(36, project.aspect)),
            1e-6);
        QCOMPARE(file["skins"].size(), 1U);
        QVERIFY(file["animations"].dump().find("/cameras/0/perspective/yfov") != std::string::npos);
    }

    void aCameraThatLooksIsKeyedInPlaceAndLens() {
        Project project = edited("key-camera", cutscene_, {{"character", "Wide"s}, {"frame", 0.0}});
        project = edited("key-camera", project,
                         {{"character", "Wide"s}, {"frame", 40.0}, {"at", Vec3{2, 3, 4}}, {"lens", 80.0}});
        const eval::Evaluator camera(project, findByName(project.characters, "Wide"));
        QCOMPARE_LT(distance(camera.worldAt(40).position(0), {2, 3, 4}), 1e-4);
        QCOMPARE_LT(std::abs(render::lensIn(camera, camera.poseAt(20)) - 56), 0.01);
        QVERIFY(!refusalOf("key-camera", cutscene_, {{"character", "Sword"s}, {"frame", 0.0}}).empty());
    }

    void anExportSaysThatItHasNoShotsOrSounds() {
        io::ExportOptions options;
        options.dryRun = true;
        const std::vector<Message> notes = valueOf(io::exportMotion(cutscene_, "scene.glb", options)).notes;
        for (const char* start : {"glTF holds no shots", "glTF holds no sounds"}) {
            QVERIFY(std::ranges::any_of(notes, [&](const Message& note) { return note.text.starts_with(start); }));
        }
    }

    void aSoundIsTrimmedInPlaceAndHasAGain() {
        const auto levelAt = [](const Project& project, double seconds) {
            return valueOf(sound::Mix::of(project))
                .render(std::llround((project.sounds[0]->start / project.fps - project.sounds[0]->trimStart + seconds) *
                                     22'050),
                        1, 22'050)
                .samples[0];
        };
        const Project project = edited("sound", cutscene_, {{"sound", "Lift"s}, {"trim-start", 0.2}, {"gain", 6.0206}});
        QCOMPARE(project.sounds[0]->start, cutscene_.sounds[0]->start + 6);
        QVERIFY(levelAt(project, 0.1003) == 0 && levelAt(cutscene_, 0.1003) != 0);
        QVERIFY(std::abs(levelAt(project, 0.3003) - 2 * levelAt(cutscene_, 0.3003)) <= 1);
    }

    void pairedStripsMoveTogether() {
        const schema::Values take{{"strips", Names{"Take"}}};
        const auto with = [&](schema::Values more) {
            more.insert(take.begin(), take.end());
            return more;
        };
        Project project =
            edited("pair", twoOf(standing()), with({{"with-character", "Other"s}, {"with-strip", "Take"s}}));
        project = valueOf(io::project_file::projectFromText(io::project_file::projectToText(project), "saved"));
        const auto relative = [](const Project& of, Frame frame) {
            return (inverse(boneAt(of, "Mannequin", "Hips", frame)) * boneAt(of, "Other", "Hips", frame)) *
                   Vec3{0, 0, 1};
        };
        const Project moved =
            edited("set-strip", edited("move", project, with({{"by", 12.0}})), with({{"x", 2.0}, {"turn", 70.0}}));
        QCOMPARE(moved.characters[1]->tracks[0]->strips[0]->span().first, 12.0);
        QCOMPARE_LT(distance(relative(moved, 32), relative(project, 20)), 1e-4);
        const Project parted = edited("move", edited("pair", project, with({{"remove", true}})), with({{"by", 12.0}}));
        QCOMPARE(parted.characters[1]->tracks[0]->strips[0]->span().first, 0.0);
    }

    void aStripStartsFromWhereTheTrackBelowIs() {
        Project project = playing(mannequin::mannequinClip(mannequin::MannequinClip::Walk), 4);
        ClipStrip wave = edit::stripOfClip(*findByName(project.clips, "Wave"), 40);
        wave.extend = Extend::Nothing;
        project.characters[0].edit().tracks.emplace_back(Track{.name = "Upper", .strips = {wave}});
        const auto jumpAt = [](const Project& of, Frame frame) {
            return length(onFloor(boneAt(of, "Mannequin", "Hips", frame + 0.001).translation -
                                  boneAt(of, "Mannequin", "Hips", frame - 0.001).translation));
        };
        project = edited("set-strip", project, {{"strips", Names{"Wave"}}, {"match", "below"s}});
        QCOMPARE_LT(jumpAt(project, 40), 1e-3);
        project = edited("move", project, {{"strips", Names{"Wave"}}, {"by", 25.0}});
        QCOMPARE_LT(jumpAt(project, 65), 1e-3);
        QCOMPARE_LT(jumpAt(edited("set-strip", project, {{"strips", Names{"Take"}}, {"turn", 90.0}}), 65), 1e-3);
    }
};

QTEST_GUILESS_MAIN(StagingTest)
#include "staging_test.moc"
