#include "core/edit/strip_timing.h"
#include "core/edit/strips.h"
#include "core/io/project/project_file.h"
#include "core/rig/ground.h"
#include "tests/support/rig_cases.h"

#include <QTemporaryDir>
#include <QTest>

#include <regex>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

Vec3 wayOfHips(const Project& project) {
    const eval::Evaluator player = playerOf(project);
    return jointAt(player, Role::Hips, stripSpan(project).value().last) - jointAt(player, Role::Hips, 0);
}

Project repeated(const io::ImportedMotion& motion, double times) {
    const Project project = sequenced({motion}, 0);
    return valueOf(edit::repeatStrip(project, allStrips(project).front(), times, edit::Ripple::Off));
}

} // namespace

class ClipPathTest : public QObject {
    Q_OBJECT

private slots:
    void heightCarriesOnThroughRepeatsAndJoins() {
        const io::ImportedMotion stairs = rigCase("stairs");
        QCOMPARE_LT(std::abs(wayOfHips(repeated(stairs, 3)).y - 2.1), 0.001);
        QCOMPARE_LT(std::abs(wayOfHips(repeated(rigCase("ramp"), 2)).y - 0.288), 0.001);
        QCOMPARE_LT(std::abs(wayOfHips(sequenced({stairs, stairs, rigCase("walk")}, 0)).y - 1.4), 0.005);
    }

    void aJumpIsNoClimb() {
        const io::ImportedMotion jump = mannequinMotion(mannequin::MannequinClip::Jump);
        const io::ImportedMotion run = mannequinMotion(mannequin::MannequinClip::Run);
        const Project project = sequenced({run, jump, run, jump, run}, 6);
        QCOMPARE(playerOf(project).placementOf(allStrips(project).back()).move.y, 0);
    }

    void aFigureThatFloatsUpLeavesTheNextStripOnTheFloor() {
        io::ImportedMotion flight = rigCase("idle");
        Clip& clip = flight.clips.front().edit();
        const FrameRange span = clip.span();
        const std::string hips = flight.skeleton->bones[flight.skeleton->roles[Role::Hips]].name;
        for (const int axis : {1, 2}) {
            clip.editCurve({hips, Property::Location}, axis) =
                sampledCurve(span.first, span.length(), {0, 4}, KeyOrigin::Baked);
        }
        const Project project = sequenced({flight, rigCase("walk")}, 6);
        QCOMPARE_GT(jointAt(playerOf(project), Role::Hips, span.last - 7).y, 3);
        QCOMPARE(playerOf(project).placementOf(allStrips(project).back()).move.y, 0);
    }

    void sittingDownAndHoppingAreNoClimb() {
        const auto changes = [](const std::vector<rig::Footing>& motion) { return rig::changesLevel(motion, 3, 0.9); };
        const rig::Footing start{{0, 0.9, 0}, {0, 0}};
        const rig::Footing onAStep{{0, 1.1, 0.4}, {0.2, 0.2}};
        const rig::Footing onAChair{{0, 0.7, 0.4}, {0.2, 0.2}, 0.4};
        const rig::Footing overTheStart{{0, 1.1, 0}, {0.2, 0.2}};
        QVERIFY(changes({start, start, onAStep, onAStep}));
        QVERIFY(!changes({start, start, onAChair, onAChair}));
        QVERIFY(!changes({start, onAStep, overTheStart, start}));
    }

    void retargetingKeepsAGentleSlope() {
        const Project project = playedOn(rigCase("ramp"), rigCase("rig_same_names_taller").skeleton);
        QCOMPARE_LT(std::abs(wayOfHips(project).y - 0.144 * 1.1), 0.002);
    }

    void aStepToEachSideEndsWhereItBegan() {
        QCOMPARE_LT(std::abs(wayOfHips(sequenced({rigCase("strafe_left"), rigCase("strafe_right")}, 0)).x), 0.01);
    }

    void aStraightCycleDoesNotVeer() {
        QCOMPARE_LT(distance(wayOfHips(repeated(rigCase("walk_hip_twist"), 10)), {0, 0, 12}), 0.001);
    }

    void aProjectWithoutTheSettingsPlaysAsItDid() {
        const auto withoutSettings = [](const Project& project) {
            const std::regex settings(R"re(,\s*"(climb|keep_facing)":\s*true)re");
            return valueOf(io::project_file::projectFromText(
                std::regex_replace(io::project_file::projectToText(project), settings, ""), "old"));
        };
        QCOMPARE_LT(std::abs(wayOfHips(withoutSettings(repeated(rigCase("stairs"), 3))).y - 0.7), 0.001);
        QCOMPARE_GT(std::abs(wayOfHips(withoutSettings(repeated(rigCase("walk_hip_twist"), 10))).x), 1);
    }

    void ourOwnBvhComesBackAsItWas() {
        Project project = playedOn(rigCase("walk"), rigCase("rig_ik_bones").skeleton);
        project = valueOf(edit::changeStripsOf<ClipStrip>(project, allStrips(project),
                                                          [](ClipStrip& strip) { strip.placement.move.y = 1; }));
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("own.bvh").toStdU16String();
        for (const double unit : {1.0, 0.0254 / 0.45, 0.37, 1e-3}) {
            io::ExportOptions options;
            options.metresPerUnit = unit;
            options.up = unit < 0.1 ? UpAxis::Z : UpAxis::X;
            valueOf(io::exportMotion(project, file, options));
            const eval::Evaluator back = playerOf(valueOf(io::projectFromMotion(motionFile(file))));
            for (const Frame frame : {0, 17}) {
                QCOMPARE_LT(distance(boneAt(back, "LeftHand", frame), boneAt(playerOf(project), "LeftHand", frame)),
                            1e-4);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ClipPathTest)
#include "clip_path_test.moc"
