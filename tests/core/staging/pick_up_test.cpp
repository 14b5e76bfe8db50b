#include "core/demos/cutscene_props.h"
#include "core/model/validate.h"
#include "core/staging/objects.h"
#include "tests/core/staging/stage_scenes.h"

#include <QTest>

using namespace clipweave;
using namespace std::string_literals;
using stage_scenes::boneAt;

namespace {

/// How far the sword's origin is from the middle of a palm.
double fromPalm(const Project& project, std::string_view figure, const char* hand, Frame frame) {
    const Character& owner = *findByName(project.characters, figure);
    const Target palm = staging::socketOn(project, owner, skeletonOf(project, owner)->findBone(hand));
    return distance(staging::targetAt(project, palm, frame).translation,
                    boneAt(project, "Sword", {}, frame).translation);
}

/// "Mannequin", who has a finger, faces "Other" over a sword.
Project twoAndASword() {
    Project project = mannequin::mannequinProject();
    Skeleton& rig = project.skeletons[0].edit();
    for (const char* name : {"RightHandIndex1", "RightHandIndex2"}) {
        const int parent = rig.findBone("RightHandIndex1") == noBone ? rig.roles[Role::RightHand] : rig.boneCount() - 1;
        rig.bones.push_back({name, parent, {{-0.05, 0, 0}}});
    }
    project.range = {0, 240};
    project.characters[0].edit().tracks[0].edit().strips = {edit::stripOfClip(*findByName(project.clips, "Idle"), 0)};
    project = editedWithoutWarning("duplicate-character", project, {{"name", "Other"s}});
    project = editedWithoutWarning("place-character", project,
                                   {{"character", "Other"s}, {"x", 0.0}, {"z", 1.0}, {"turn", 180.0}});
    return valueOf(staging::addProp(project, demos::demoSword(), {}, "Sword", {{-0.2, 1, 0.45}, 0, 0, -pi / 2}));
}

Project taken(const Project& project, const std::string& by, Frame frame, const std::string& hand = "right") {
    return editedWithoutWarning("pick-up", project, {{"prop", "Sword"s}, {"by", by}, {"hand", hand}, {"frame", frame}});
}

} // namespace

class PickUpTest : public QObject {
    Q_OBJECT

private slots:
    void theHandMeetsTheGripAlsoAfterThePropIsMoved() {
        for (const auto& [side, hand] : {std::pair("right", "RightHand"), std::pair("left", "LeftHand")}) {
            Project project = taken(twoAndASword(), "Mannequin", 40, side);
            QCOMPARE(boneAt(project, "Sword", {}, 39), boneAt(twoAndASword(), "Sword", {}, 0));
            project = editedWithoutWarning("place-character", project,
                                           {{"character", "Sword"s}, {"x", -0.05}, {"size", 0.6}});
            for (const Frame frame : {38.0, 40.0, 41.5, 90.0}) {
                QCOMPARE_LT(fromPalm(project, "Mannequin", hand, frame), 1e-3);
            }
        }
    }

    void aPropIsHandedOverAndBackWithoutAJump() {
        const Project project = taken(taken(taken(twoAndASword(), "Mannequin", 30), "Other", 100), "Mannequin", 180);
        QVERIFY(validateProject(project) && project.range == twoAndASword().range);
        const eval::SceneEvaluator scene(project);
        std::vector<pose::WorldPose> poses;
        Vec3 tip = boneAt(project, "Sword", {}, 0) * Vec3{0, 0.5, 0};
        for (int step = 0; step < 2400; ++step) {
            scene.evaluateWorld(0.1 * step, poses);
            const Vec3 now = poses[2].position(0) + poses[2].rotation(0) * Vec3{0, 0.5, 0};
            QCOMPARE_LT(distance(now, std::exchange(tip, now)), 0.015);
            QVERIFY(step % 100 != 0 || poses[2].matrices == scene.evaluators()[2].worldAt(0.1 * step).matrices);
        }
        QCOMPARE_LT(angleBetween(boneAt(project, "Sword", {}, 100).rotation * Vec3{0, 1, 0}, Vec3{0, 1, 0}), 1e-3);
        QCOMPARE_LT(std::abs(fromPalm(project, "Other", "RightHand", 140) - 0.09), 0.02);
        QCOMPARE_LT(fromPalm(project, "Mannequin", "RightHand", 240), 0.02);
    }

    void fingersCloseWhileTheyHold() {
        const Project project = taken(taken(twoAndASword(), "Mannequin", 30), "Other", 100);
        const auto curl = [&](const char* figure, Frame frame) {
            return toDegrees(angleBetween(boneAt(project, figure, "RightHand", frame).rotation,
                                          boneAt(project, figure, "RightHandIndex2", frame).rotation));
        };
        QVERIFY(curl("Mannequin", 20) < 1 && curl("Mannequin", 30) > 90 && curl("Mannequin", 100) > 90);
        QVERIFY(curl("Mannequin", 110) < 1 && curl("Other", 90) < 1 && curl("Other", 240) > 90);
    }

    void aPinOnAPropHasToStartBeforeThePickUp() {
        const Project held = editedWithoutWarning(
            "attach", twoAndASword(),
            {{"character", "Sword"s}, {"to-character", "Mannequin"s}, {"frames", FrameRange{40, 90}}});
        const auto pinFrom = [&](Frame first) {
            return ops::run("pin", held,
                            {{"bone", "RightHand"s}, {"to-character", "Sword"s}, {"frames", FrameRange{first, 50}}});
        };
        QVERIFY(valueOf(pinFrom(39)).report.warnings.empty());
        QVERIFY(pinFrom(40).error().message.text.find(R"("Mannequin" -> "Sword" -> "Mannequin")") != std::string::npos);
    }

    void aPropIsCarriedOnWhenTheSceneGrows() {
        const Project held = taken(twoAndASword(), "Mannequin", 30);
        const auto inHand = [](const Project& project, Frame frame) {
            return (inverse(boneAt(project, "Mannequin", "RightHand", frame)) * boneAt(project, "Sword", {}, frame))
                .translation;
        };
        const auto withWalk = [](const Project& project) {
            return edited("add-strip", project,
                          {{"character", "Mannequin"s}, {"track", "Base"s}, {"play", "Walk"s}, {"start", 300.0}});
        };
        for (const Project& longer :
             {withWalk(held), withWalk(edited("range", held, {{"frames", FrameRange{0, 400}}})),
              taken(edited("range", withWalk(twoAndASword()), {{"frames", FrameRange{0, 50}}}), "Mannequin", 30)}) {
            QCOMPARE_LT(distance(inHand(longer, 320), inHand(longer, 60)), 1e-4);
            QCOMPARE_GT(longer.characters[0]->tracks.back()->strips[0]->span().last, 320.0);
        }
    }

    void whatCannotBeTakenIsRefused() {
        const Project held = taken(twoAndASword(), "Mannequin", 30);
        for (const auto& [prop, by, frame] : {std::tuple("Other"s, "Mannequin"s, 60.0),
                                              {"Sword", "Sword", 60},
                                              {"Sword", "Mannequin", 60},
                                              {"Sword", "Other", 30}}) {
            QVERIFY(!ops::run("pick-up", held, {{"prop", prop}, {"by", by}, {"frame", frame}}));
        }
        const Project far =
            editedWithoutWarning("place-character", twoAndASword(), {{"character", "Sword"s}, {"z", 3.0}});
        QCOMPARE(valueOf(ops::run("pick-up", far, {{"prop", "Sword"s}, {"by", "Mannequin"s}, {"frame", 9.0}}))
                     .report.warnings.size(),
                 1U);
    }
};

QTEST_GUILESS_MAIN(PickUpTest)
#include "pick_up_test.moc"
