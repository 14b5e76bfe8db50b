#include "core/demos/cutscene.h"
#include "core/demos/cutscene_props.h"
#include "tests/core/staging/stage_scenes.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::stage_scenes;
using namespace std::string_literals;

class PinsAndLooksTest : public QObject {
    Q_OBJECT

    const Project cutscene_ = valueOf(demos::cutsceneDemo());

private slots:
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

    void aPlaceOnAPropStaysWhenThePropBecomesTheTarget() {
        const Vec3 origin = findByName(cutscene_.characters, "Table")->place.move;
        const auto onTable = [&](const Vec3& place) {
            const Project pinned =
                edited("pin", cutscene_,
                       {{"bone", "LeftHand"s}, {"name", "Lean"s}, {"frames", FrameRange{110, 120}}, {"to", place}});
            const Project tied =
                edited("set-constraint", pinned, {{"constraint", "Lean"s}, {"to-character", "Table"s}});
            return staging::targetAt(edited("place-character", tied, {{"character", "Table"s}, {"x", origin.x + 1}}),
                                     tied.characters[0]->constraints.back().target, 115)
                       .translation -
                   Vec3{1, 0, 0};
        };
        const Vec3 top = origin + Vec3{0.3, demos::demoTableHeight + 0.04, 0.1};
        QCOMPARE_LT(distance(onTable(top), top), 1e-5);
        QCOMPARE_LT(distance(onTable(top + Vec3{0, 1, 0}), origin), 1e-5);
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

    void aLookLetsGoOfATargetInsideTheHead() {
        const Transform free = boneAt(standing(), "Mannequin", "Head", 5);
        for (const Vec3& offset : {Vec3{}, Vec3{1e-6, 0, 0}, Vec3{-0.02, 0.01, 0}}) {
            const Project looking =
                edited("look-at", standing(), {{"frames", FrameRange{0, 9}}, {"to", free.translation + offset}});
            QCOMPARE_LT(angleBetween(boneAt(looking, "Mannequin", "Head", 5).rotation, free.rotation), 1e-3);
        }
    }
};

QTEST_GUILESS_MAIN(PinsAndLooksTest)
#include "pins_and_looks_test.moc"
