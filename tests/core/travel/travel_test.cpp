#include "core/motion/place_clip.h"
#include "core/travel/clip_choice.h"
#include "core/travel/repertoire.h"
#include "core/travel/solver.h"
#include "tests/core/travel/travel_checks.h"
#include "tests/support/rig_cases.h"

#include <QTest>

#include <random>

using namespace clipweave;
using namespace clipweave::scenes;
using namespace std::string_literals;

namespace {

/// One to five stretches of 1 to 6 m, with turns of up to 137 degrees between them, and any facing at the end.
std::string randomPath(unsigned seed) {
    std::mt19937 random(seed);
    const auto between = [&](double low, double high) {
        return std::lerp(low, high, static_cast<double>(random()) / std::mt19937::max());
    };
    std::string path = "0,0";
    Vec3 at;
    double heading = between(-pi, pi);
    for (auto stretches = 1 + random() % 5; stretches > 0; --stretches) {
        at += travel::ahead(heading) * between(1, 6);
        heading += between(-2.4, 2.4);
        path += message(" %1,%2", at.x, at.z).text;
    }
    return path + message(",face=%1", between(-180, 180)).text;
}

/// With no strips, and the first motion's skeleton unless there is `onto`.
Project castOf(const std::vector<io::ImportedMotion>& motions, const Shared<Skeleton>& onto = {}) {
    Project project;
    Character character;
    character.name = "Walker";
    character.skeleton = motion::addClips(project, onto ? onto : motions.front().skeleton, {}).skeleton;
    character.tracks.emplace_back(Track{.name = "Base"});
    project.characters.emplace_back(std::move(character));
    for (const io::ImportedMotion& motion : motions) {
        motion::addClips(project, motion.skeleton, motion.clips);
    }
    return project;
}

bool takesStepsOf(const Project& project, std::string_view clip) {
    return std::ranges::any_of(pathMeta(project).path->steps, [&](const PathStep& step) {
        return findById(project.clips, step.clip)->name.starts_with(clip);
    });
}

Frame arrivalAt(const Project& project, size_t point) {
    return valueOf(travel::pathInScene(project, pathMeta(project).id)).arrivals.at(point);
}

/// A clip in which the mannequin walks a path, as if it had been captured so.
io::ImportedMotion captured(const std::string& name, const std::string& path) {
    Project project = withPath(mannequin::mannequinProject(), path);
    project = valueOf(ops::edited("merge", project, {{"all", true}}));
    Clip clip = *findById(project.clips, project.characters[0]->tracks.back()->strips[0]->get<ClipStrip>().clip);
    clip.name = name;
    io::ImportedMotion motion = mannequinMotion(mannequin::MannequinClip::Walk);
    motion.clips = {std::move(clip)};
    return motion;
}

} // namespace

class TravelTest : public QObject {
    Q_OBJECT

    Project mannequin_ = mannequin::mannequinProject();

private slots:
    void reachesItsMarksNaturally_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("straight") << "0,0 0,7.3,face=0";
        QTest::newRow("a bend") << "0,0 0,4 3,7 8,7,face=90";
        QTest::newRow("turning round") << "0,0,face=170 1.5,3 -1.5,7,face=180";
        QTest::newRow("there and back") << "2,1 2,5 2,1";
        QTest::newRow("two steps") << "0,0 0.5,1.2,face=45";
        QTest::newRow("a step aside") << "0,0,face=0 0.3,0,face=0";
        QTest::newRow("on the spot") << "0,0,face=0 0,0,face=-135";
        QTest::newRow("one point twice") << "0,0 0,2 0,2 2,4";
        for (unsigned seed = 0; seed < 8; ++seed) {
            QTest::addRow("seed %u", seed) << QString::fromStdString(randomPath(seed));
        }
    }

    void reachesItsMarksNaturally() {
        QFETCH(QString, path);
        const Project project = withPath(mannequin_, path.toStdString());
        CLIPWEAVE_VERIFY_NO_FAULT(faultInMarks(project, pathMeta(project)));
        CLIPWEAVE_VERIFY_NO_FAULT(faultInGait(project, pathMeta(project)));
        QVERIFY(!takesStepsOf(project, "Run") && !takesStepsOf(project, "Jump"));
    }

    void onePointIsAStand() {
        const Project project = withPath(mannequin_, "1,2,face=90,wait=30");
        CLIPWEAVE_VERIFY_NO_FAULT(faultInMarks(project, pathMeta(project)));
        QVERIFY(pathMeta(project).path->steps.empty());
        QCOMPARE_GT(pathMeta(project).span().length(), 60.0);
    }

    void takesTheTurnOfAClipOrOfItsMirror() {
        const Project cast =
            castOf({mannequinMotion(mannequin::MannequinClip::Walk), captured("Corner", "0,0 0,4 4,4")});
        for (const bool isRight : {false, true}) {
            const Project project = withPath(cast, isRight ? "0,0 0,6 -6,6" : "0,0 0,6 6,6");
            const std::vector<PathStep>& steps = pathMeta(project).path->steps;
            const double corner = pathMeta(project).path->marks[1].along;
            const PathStep& turning =
                *std::ranges::find_if(steps, [&](const PathStep& step) { return step.to > corner; });
            QCOMPARE(findById(project.clips, turning.clip)->name, "Corner"s);
            QCOMPARE(turning.mirror, isRight);
            QVERIFY(steps.front().kind == StepKind::Start && steps.back().kind == StepKind::Stop);
            CLIPWEAVE_VERIFY_NO_FAULT(faultInMarks(project, pathMeta(project)));
        }
    }

    void theMannequinsClipsPlayOnAnyRig_data() {
        QTest::addColumn<QString>("rig");
        for (const char* rig : {"rig_t", "rig_feet_under_root", "rig_ik_bones", "walk_bones_along_x.bvh"}) {
            QTest::newRow(rig) << rig;
        }
    }

    void theMannequinsClipsPlayOnAnyRig() {
        QFETCH(QString, rig);
        const Project project = withPath(castOf({}, rigCase(rig.toStdString()).skeleton), "0,0 0,3 3,4,face=180");
        CLIPWEAVE_VERIFY_NO_FAULT(faultInMarks(project, pathMeta(project)));
        CLIPWEAVE_VERIFY_NO_FAULT(faultInGait(project, pathMeta(project)));
        const eval::Evaluator player = playerOf(project);
        const auto shin = [&](Frame frame) {
            return distance(jointAt(player, Role::LeftShin, frame), jointAt(player, Role::LeftFoot, frame));
        };
        for (int frame = 0; frame < pathMeta(project).span().last; ++frame) {
            QCOMPARE_LT(std::abs(shin(frame) - shin(0)), 1e-3);
        }
    }

    void aRigThatKeysABoneAboveItsHipsWalksWithItsOwnClip() {
        io::ImportedMotion walk = mannequinMotion(mannequin::MannequinClip::Walk);
        Skeleton& rig = walk.skeleton.edit();
        Bone body = rig.bones[0];
        body.name = "Body";
        body.parent = 0;
        const std::string hips = rig.bones[0].name;
        rig.bones[0].rest = {};
        for (Bone& bone : rig.bones) {
            bone.parent += 2;
        }
        rig.bones.insert(rig.bones.begin(), {Bone{"Root"}, body});
        for (int& bone : rig.roles.bones) {
            bone += bone != noBone ? 2 : 0;
        }
        rig.roles[Role::Root] = 0;
        for (ClipCurve& entry : walk.clips[0].edit().curves) {
            entry.channel.bone = entry.channel.bone == hips ? body.name : entry.channel.bone;
        }
        const Project cast = castOf({walk});
        const Project project = withPath(cast, "0,0 0,4 3,6");
        CLIPWEAVE_VERIFY_NO_FAULT(faultInMarks(project, pathMeta(project)));
        for (const PathStep& step : pathMeta(project).path->steps) {
            QVERIFY(step.clip == cast.clips[0]->id);
        }
    }

    void aKneeThatItsClipBendsBackIsNotBentFurtherBack() {
        Project cast = mannequin_;
        Clip& idle = *editById(cast.clips, findByName(cast.clips, "Idle")->id);
        const Quat back = fromAxisAngle({1, 0, 0}, -0.15);
        for (const char* shin : {"LeftLeg", "RightLeg"}) {
            for (int index = 0; index < 4; ++index) {
                idle.editCurve({shin, Property::Rotation}, index) = constantCurve(back[index]);
            }
        }
        const Project project = withPath(cast, "0,0,face=0 0,0,face=170");
        const eval::Evaluator player = playerOf(project);
        for (int frame = 0; frame < pathMeta(project).span().last; ++frame) {
            const Vec3 hip = jointAt(player, Role::LeftThigh, frame);
            const Vec3 knee =
                jointAt(player, Role::LeftShin, frame) - lerp(hip, jointAt(player, Role::LeftFoot, frame), 0.5);
            QCOMPARE_GT(dot(knee, travel::ahead(toRadians(degreesFacing(player, frame)))), -0.01);
        }
    }

    void aWalkWithoutAStandBorrowsOneAndSaysSo() {
        Project cast = castOf({otherPerformer(mannequinMotion(mannequin::MannequinClip::Walk, 4), 1.2)});
        const ops::Outcome outcome =
            valueOf(ops::run("add-path", cast, {{"path", "0,0 2,4"s}, {"clips", schema::Names{cast.clips[0]->name}}}));
        QVERIFY(outcome.report.warnings.at(0).text.find("mannequin's stand") != std::string::npos);
        CLIPWEAVE_VERIFY_NO_FAULT(faultInMarks(outcome.project, pathMeta(outcome.project)));
    }

    void aSlowJogIsNoWalk() {
        io::ImportedMotion jog = mannequinMotion(mannequin::MannequinClip::Run);
        Clip& clip = jog.clips[0].edit();
        const auto speedOf = [](const Project& cast) {
            const auto walker = travel::Walker::of(cast.skeletons[0], cast.fps).value();
            const travel::Repertoire known(walker, cast.clips);
            return std::pair(known.walkSpeed(), known.runSpeed());
        };
        const double slower = speedOf(castOf({jog})).second / 1.8;
        for (ClipCurve& entry : clip.curves) {
            retime(entry.curve.edit(), slower, 0);
        }
        clip.contacts.reset();
        const auto [walk, run] = speedOf(castOf({jog}));
        QCOMPARE(walk, 0.0);
        QCOMPARE_LT(std::abs(run - 1.8), 0.1);
    }

    void anyRateGivesTheSameWalk() {
        const double seconds = pathMeta(withPath(mannequin_, "0,0 0,4 3,5")).span().length() / 30;
        for (const double fps : {12.0, 24.0, 120.0}) {
            const Project project = withPath(mannequin::mannequinProject(fps), "0,0 0,4 3,5");
            QCOMPARE_LT(std::abs(pathMeta(project).span().length() / fps - seconds), 0.7);
            CLIPWEAVE_VERIFY_NO_FAULT(faultInMarks(project, pathMeta(project)));
        }
    }

    void arrivesOnTime_data() {
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("second");
        QTest::newRow("strolling") << 260 << 500;
        QTest::newRow("briskly") << 150 << 300;
        QTest::newRow("walking, then running") << 180 << 280;
    }

    void arrivesOnTime() {
        QFETCH(int, first);
        QFETCH(int, second);
        Warnings warnings;
        const Project project =
            withPath(mannequin_, message("0,0 0,6,time=%1 2,12,time=%2", first, second).text, &warnings);
        QVERIFY2(warnings.empty(), warnings.empty() ? "" : warnings.front().text.c_str());
        QCOMPARE_LT(length(onFloor(jointAt(playerOf(project), Role::Hips, first) - Vec3{0, 0, 6})), 0.03);
        QCOMPARE_LE(std::abs(arrivalAt(project, 2) - second), 1.0);
        QCOMPARE(takesStepsOf(project, "Run"), second - first < 120);
        CLIPWEAVE_VERIFY_NO_FAULT(faultInMarks(project, pathMeta(project)));
    }

    void aTimeOutOfReachIsSaidWithTheNearest() {
        for (const int wanted : {20, 3000}) {
            Warnings warnings;
            const Project project = withPath(mannequin_, message("0,0 0,10,time=%1", wanted).text, &warnings);
            const Frame nearest = std::round(arrivalAt(project, 1));
            QCOMPARE(warnings.size(), size_t{1});
            QCOMPARE(warnings[0].text,
                     message("The clips cannot reach point 2 on frame %1. The nearest that they can is frame %2.",
                             wanted, nearest)
                         .text);
            withPath(mannequin_, message("0,0 0,10,time=%1", nearest).text, &warnings);
            QVERIFY(warnings.empty());
            withPath(mannequin_, message("0,0 0,10,time=%1", nearest * (wanted < nearest ? 0.9 : 1.1)).text, &warnings);
            QCOMPARE(warnings.size(), size_t{1});
        }
    }

    void waitsFacingAsAskedAndThenRuns() {
        const Project project = withPath(mannequin_, "0,0 0,3,wait=90,face=-90 9,3,gait=run");
        const eval::Evaluator player = playerOf(project);
        const Frame arrival = arrivalAt(project, 1);
        QCOMPARE_LT(std::abs(degreesFacing(player, arrival + 45) + 90), 2.0);
        for (const Role role : {Role::LeftToe, Role::RightToe}) {
            QCOMPARE_LT(distance(jointAt(player, role, arrival + 8), jointAt(player, role, arrival + 82)), 0.003);
        }
        QCOMPARE_LT(length(onFloor(jointAt(player, Role::Hips, arrival + 45) - Vec3{0, 0, 3})), 0.01);
        QVERIFY(takesStepsOf(project, "Run"));
        QCOMPARE_LT(arrivalAt(project, 2) - arrival - 90, 9 / 1.5 * 30);
        CLIPWEAVE_VERIFY_NO_FAULT(faultInGait(project, pathMeta(project)));
    }

    void feetFollowTheFloor_data() {
        QTest::addColumn<bool>("hasStairs");
        QTest::newRow("slopes") << false;
        QTest::newRow("stairs") << true;
    }

    void feetFollowTheFloor() {
        QFETCH(bool, hasStairs);
        const std::vector<std::pair<float, float>> slopes{{0, 2}, {0.8F, 5}, {0.8F, 6}, {0, 9}};
        const Project project = withPath(withSet(mannequin_, hasStairs ? stairsUpAndDown() : slopes), "0,0 0.2,11");
        CLIPWEAVE_VERIFY_NO_FAULT(faultInMarks(project, pathMeta(project)));
        const eval::Evaluator player = playerOf(project);
        const auto floor = travel::Floor::of(project);
        const auto over = [&](Role role, Frame frame) {
            const Vec3 joint = jointAt(player, role, frame);
            return joint.y - floor->heightUnder(joint + Vec3{0, 0.5, 0});
        };
        double highest = 0;
        for (int frame = 0; frame < pathMeta(project).span().last; ++frame) {
            double lowest = HUGE_VAL;
            for (const Role role : {Role::LeftToe, Role::RightToe, Role::LeftFoot, Role::RightFoot}) {
                lowest = std::min(lowest, over(role, frame) - over(role, 0));
            }
            QVERIFY2(lowest > -0.02 && lowest < 0.035,
                     message("%1 m over the floor on frame %2", lowest, frame).text.c_str());
            QVERIFY(over(Role::Hips, frame) > 0.7 && over(Role::Hips, frame) < 1.1);
            highest = std::max(highest, jointAt(player, Role::Hips, frame).y);
        }
        QCOMPARE_GT(highest, 1.7);
        const Project level =
            valueOf(ops::edited("solve-path", project, {{"strip", pathMeta(project).id}, {"follow-floor", false}}));
        QCOMPARE_LT(jointAt(playerOf(level), Role::Hips, 150).y, 1.0);
    }

    void theSolverStandsAlone() {
        const auto walker = travel::Walker::of(mannequin_.skeletons[0], 30);
        const auto repertoire = travel::Repertoire::of(walker.value(), mannequin_.clips);
        const travel::Solution solved = valueOf(travel::solvePath(*repertoire, {{{0, 0, 0}}, {{3, 0, 4}}}));
        const Clip& last = solved.clips.back().clip;
        const eval::Evaluator player(mannequin_.skeletons[0], last);
        QCOMPARE_LT(length(onFloor(jointAt(player, Role::Hips, last.span().last) - Vec3{3, 0, 4})), 1e-3);
        QVERIFY(!travel::solvePath(*travel::Repertoire::of(walker.value(), {}), {{{0, 0, 0}}}));
    }

    void refusesWhatIsNoPath_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << " " << "from 1 to 1000 points";
        QTest::newRow("one number") << "0,0 4" << "not \"4\"";
        QTest::newRow("no such gait") << "0,0 1,4,gait=hop" << "not \"1,4,gait=hop\"";
        QTest::newRow("too long") << "0,0 0,5000" << "limit is 2000 m";
        QTest::newRow("too far") << "1e9,0" << "Point 1";
        QTest::newRow("a wait below 0") << "0,0 0,4,wait=-3" << "Point 2";
        QTest::newRow("before the start") << "0,0 0,4,time=-3" << "its time";
        QTest::newRow("a time for the start") << "0,0,time=9 0,4" << "give it a wait";
    }

    void refusesWhatIsNoPath() {
        QFETCH(QString, path);
        QFETCH(QString, cause);
        const Result<Project> refused = ops::edited("add-path", mannequin_, {{"path", path.toStdString()}});
        QVERIFY(!refused);
        QVERIFY2(QString::fromStdString(refused.error().message.text).contains(cause),
                 refused.error().message.text.c_str());
    }

    /// CLIPWEAVE_MORE_CASES=10 walks the 100 paths of the manual's figure.
    void randomPathsOnMotionCapture() {
        std::vector<io::ImportedMotion> takes;
        for (const char* take : {"A1_Stand", "B1_StandToWalk", "B2_WalkToStand", "B3_Walk", "B9_WalkToTurnLeft90",
                                 "B12_WalkTurnRight90", "B15_WalkTurnAround"}) {
            const std::string file = "bvh/accad/Male1_"s + take + ".bvh";
            if (samplePath(file).empty()) {
                QSKIP("The motion files are not installed");
            }
            takes.push_back(sampleMotion(file));
        }
        Project cast = castOf(takes);
        const std::vector<ClipId> clips =
            valueOf(travel::clipsForTravel(cast, travel::Walker::of(cast.skeletons[0], 30).value(), {}));
        schema::Names names;
        std::ranges::transform(clips, std::back_inserter(names),
                               [&](ClipId clip) { return findById(cast.clips, clip)->name; });
        const unsigned count =
            10 * static_cast<unsigned>(std::max(1, qEnvironmentVariableIntValue("CLIPWEAVE_MORE_CASES")));
        unsigned natural = 0;
        for (unsigned seed = 0; seed < count; ++seed) {
            const Project project =
                valueOf(ops::edited("add-path", cast, {{"path", randomPath(seed)}, {"clips", names}}));
            CLIPWEAVE_VERIFY_NO_FAULT(faultInMarks(project, pathMeta(project)));
            natural += faultInGait(project, pathMeta(project).span(), clips).empty() ? 1 : 0;
        }
        qInfo("%u of %u are natural", natural, count);
        QCOMPARE_GE(natural * 100, count * 95);
    }
};

QTEST_GUILESS_MAIN(TravelTest)
#include "travel_test.moc"
