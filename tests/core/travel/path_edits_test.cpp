#include "core/io/formats.h"
#include "core/io/project/project_file.h"
#include "core/model/validate.h"
#include "core/motion/joins.h"
#include "core/motion/place_clip.h"
#include "core/travel/clip_choice.h"
#include "tests/core/travel/travel_checks.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::scenes;
using namespace std::string_literals;

namespace {

constexpr auto longPath = "0,0 0,4 3,7 7,7 10,10 10,14 7,17";

Project run(const Project& project, std::string_view verb, schema::Values values, size_t strip = 0) {
    values["strip"] = project.characters[0]->tracks[0]->strips.at(strip)->id;
    Project result = valueOf(ops::edited(verb, project, std::move(values)));
    valueOf(validateProject(result));
    return result;
}

Project dragged(const Project& project, std::uint64_t point, const Vec3& to, size_t strip = 0) {
    return run(project, "set-path-point", {{"point", point}, {"at", to}}, strip);
}

Project reopened(const Project& project) {
    return valueOf(io::project_file::projectFromText(io::project_file::projectToText(project), "saved"));
}

std::vector<Frame> arrivalsOf(const Project& project) {
    return valueOf(travel::pathInScene(project, pathMeta(project).id)).arrivals;
}

/// Appends one of the library's clips as a drop does.
Project withClip(const Project& project, const char* name, double repeat = 1) {
    const motion::PlacedClip placed =
        valueOf(motion::placeClip(project, project.characters[0]->tracks[0]->id, findByName(project.clips, name)->id));
    const Project repeated = valueOf(edit::changeStripsOf<ClipStrip>(placed.project, {placed.strip},
                                                                     [&](ClipStrip& strip) { strip.repeat = repeat; }));
    return valueOf(motion::joinDroppedStrips(repeated, std::array{placed.strip}));
}

/// Keys the head of the strip that plays at a frame, and returns its rotation.
Quat turnHead(Project& project, Frame frame) {
    const eval::Evaluator player = playerOf(project);
    const int head = player.skeleton().roles[Role::Head];
    const Quat turned = fromHeading(0.6) * player.poseAt(frame).rotation(player.skeleton(), head);
    const auto strip =
        std::ranges::find_if(pathMeta(project).strips, [&](const auto& each) { return each->span().contains(frame); });
    project = valueOf(solve::keyThroughStack(
        project,
        {{project.characters[0]->id, (*strip)->id}, frame, {{{head, Property::Rotation}, pose::asValue(turned)}}, 8}));
    return turned;
}

} // namespace

class PathEditsTest : public QObject {
    Q_OBJECT

    Project mannequin_ = mannequin::mannequinProject();
    Project walked_ = withPath(mannequin_, longPath);
    std::vector<ClipId> walk_{findByName(mannequin_.clips, "Walk")->id};

private slots:
    void aDragLeavesTheFarPartsAsTheyAre() {
        const std::vector<Frame> before = arrivalsOf(walked_);
        for (const Project& from : {walked_, reopened(walked_)}) {
            const Project project = dragged(from, 4, {7.5, 0, 6.2});
            CLIPWEAVE_VERIFY_NO_FAULT(faultInMarks(project, pathMeta(project)));
            CLIPWEAVE_VERIFY_NO_FAULT(faultInGait(project, pathMeta(project)));
            const Frame later = pathMeta(project).span().last - pathMeta(from).span().last;
            QCOMPARE_LT(largestMove(from, project, {0, before[1]}), 1e-6);
            QCOMPARE_LT(largestMove(from, project, {before[5] + 20, pathMeta(from).span().last}, later), 1e-6);
            // Up to the points beside it, the steps are the same ones.
            QCOMPARE_LT(largestMove(from, project, {0, before[2] - 30}), 0.02);
            QVERIFY(pathMeta(project).strips.front() == pathMeta(from).strips.front() ||
                    *pathMeta(project).strips.front() == *pathMeta(from).strips.front());
            QCOMPARE(std::ranges::count_if(project.clips, [](const auto& clip) { return travel::isBent(*clip); }),
                     std::ssize(pathMeta(project).strips));
            QCOMPARE(travel::clipsOfPaths(project).size(), pathMeta(project).strips.size());
        }
    }

    void aDragKeepsLaterTimes() {
        const Project timed = run(walked_, "set-path-point", {{"point", std::uint64_t{6}}, {"time", 560.0}});
        const Project project = dragged(timed, 3, {2, 0, 7.5});
        QCOMPARE(std::round(arrivalsOf(project)[5]), 560.0);
        QCOMPARE_LT(largestMove(timed, project, {580, pathMeta(timed).span().last}), 1e-6);
    }

    void aTimeBeforeTheStartIsRefused() {
        const Result<Project> refused =
            ops::edited("add-path", mannequin_, {{"path", "0,0 0,4,time=20"s}, {"start", 50.0}});
        QVERIFY(!refused && refused.error().message.text.find("starts on frame 50") != std::string::npos);
    }

    void pointsAreAddedAndDeleted() {
        Project project = run(walked_, "add-path-point", {{"at", Vec3{5, 0, 9}}, {"before", std::uint64_t{4}}});
        project = run(project, "add-path-point", {{"at", Vec3{3, 0, 17}}});
        project = run(project, "delete-path-point", {{"point", std::uint64_t{2}}});
        QCOMPARE(pathMeta(project).path->points.size(), size_t{8});
        QCOMPARE_LT(missOf(project, {5, 0, 9}), 0.1);
        QCOMPARE_GT(missOf(project, {0, 0, 4}), 0.5);
        CLIPWEAVE_VERIFY_NO_FAULT(faultInMarks(project, pathMeta(project)));
        QVERIFY(
            !ops::edited("delete-path-point", project, {{"strip", pathMeta(project).id}, {"point", std::uint64_t{9}}}));
    }

    void theUsersKeysAndLayersStay() {
        Project project = walked_;
        const std::vector<Frame> arrivals = arrivalsOf(project);
        const std::array frames{60.0, std::round(arrivals[3]) - 40};
        const std::array turns{turnHead(project, frames[0]), turnHead(project, frames[1])};
        project = valueOf(ops::edited("add-layer", project, {}));
        const Project moved = dragged(project, 4, {7.2, 0, 6.8});
        QVERIFY(moved.characters[0]->tracks.at(1) == project.characters[0]->tracks.at(1));
        const eval::Evaluator player = playerOf(moved);
        for (size_t key = 0; key < 2; ++key) {
            const Quat head =
                player.poseAt(frames[key]).rotation(player.skeleton(), player.skeleton().roles[Role::Head]);
            QCOMPARE_LT(angleBetween(head, turns[key]), key == 0 ? 1e-4 : 0.2);
        }
    }

    void itOpensMergesAndSavesAsAnyMeta() {
        const FrameRange frames = pathMeta(walked_).span();
        const edit::StripIds meta{pathMeta(walked_).id};
        QCOMPARE_LT(largestMove(walked_, valueOf(ops::edited("ungroup", walked_, {{"strips", meta}})), frames), 1e-5);
        QCOMPARE_LT(largestMove(walked_, valueOf(ops::edited("merge", walked_, {{"all", true}})), frames), 1e-4);
        const Project again = reopened(walked_);
        QCOMPARE_LT(largestMove(walked_, again, frames), 1e-6);
        QVERIFY(pathMeta(again).path->points == pathMeta(walked_).path->points);
        QCOMPARE(io::project_file::projectToText(again), io::project_file::projectToText(walked_));
    }

    void marksAreInTheSceneWhereverTheCharacterIsPlaced() {
        const Project placed = valueOf(ops::edited("place-character", mannequin_, {{"x", 3.0}, {"turn", 70.0}}));
        const Project project = dragged(withPath(placed, "1,1 1,5 4,5,face=0"), 2, {0, 0, 5});
        QCOMPARE_LT(missOf(project, {0, 0, 5}), 0.1);
        QCOMPARE_LT(missOf(project, {4, 0, 5}), 0.01);
        QCOMPARE_LT(std::abs(degreesFacing(playerOf(project), pathMeta(project).span().last)), 1.0);
    }

    void stripsBeforeAndAfterJoinItNaturally() {
        const Project joined = withClip(withPath(withClip(mannequin_, "Walk", 3), "3,7 6,7,face=180"), "Wave");
        for (const Project& project : {joined, dragged(joined, 3, {8, 0, 9}, 1)}) {
            const StripRow& row = project.characters[0]->tracks[0]->strips;
            for (const size_t later : {1, 2}) {
                QVERIFY(joinInRow(row, later).value().kind == JoinKind::Fade);
                QVERIFY(row[later]->get<TimedStrip>().join.fade == FadeShape::Natural);
            }
            const std::vector<ClipId> clips{walk_[0], findByName(project.clips, "Wave")->id};
            CLIPWEAVE_VERIFY_NO_FAULT(faultInGait(project, stripSpan(project).value(), clips));
            const Vec3 last = pathMeta(project, 1).path->points.back().at;
            QCOMPARE_LT(length(onFloor(jointAt(playerOf(project), Role::Hips, row[2]->span().last) - last)), 0.1);
        }
        const schema::Values first{{"strip", pathMeta(joined, 1).id}, {"point", std::uint64_t{1}}, {"at", Vec3{}}};
        QVERIFY(!ops::edited("set-path-point", joined, first));
    }

    void aFigureThatIsUnderWayCarriesStraightOn() {
        for (const char* gait : {"Walk", "Run"}) {
            const Project before = withClip(mannequin_, gait, 3);
            const Project joined = withPath(before, "2,12 6,14 6,19 2,22");
            const Frame end = stripSpan(before).value().last;
            for (const Project& project : {joined, dragged(reopened(joined), 5, {3, 0, 23}, 1)}) {
                const eval::Evaluator player = playerOf(project);
                for (int frame = -40; frame < 40; ++frame) {
                    const Vec3 way =
                        jointAt(player, Role::Hips, end + frame + 1) - jointAt(player, Role::Hips, end + frame);
                    QCOMPARE_GT(way.z * 30, 0.8);
                }
                const std::array clips{findByName(project.clips, "Walk")->id, findByName(project.clips, gait)->id};
                CLIPWEAVE_VERIFY_NO_FAULT(faultInGait(project, stripSpan(project).value(), clips));
                QCOMPARE_LT(missOf(project, {2, 0, 12}), 0.1);
                QCOMPARE_LT(largestMove(joined, project, {0, end + 40}), 1e-6);
            }
        }
    }

    void aFigureStopsFirstToWaitOrToGoBack() {
        const Project before = withClip(mannequin_, "Walk", 3);
        const schema::Values wait{{"point", std::uint64_t{1}}, {"wait", 20.0}};
        for (const Project& project :
             {withPath(before, "1,0"), run(withPath(before, "0,9"), "set-path-point", wait, 1)}) {
            QVERIFY(pathMeta(project, 1).path->steps.front().kind == StepKind::MadeStart);
            CLIPWEAVE_VERIFY_NO_FAULT(faultInGait(project, stripSpan(project).value(), walk_));
        }
    }

    void itWalksToAChairAndSits_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("sitting");
        QTest::newRow("knight") << "gltf/Knight.glb" << "Sit_Chair_Down";
        QTest::newRow("godot") << "gltf/AnimationLibrary_Godot_Standard.gltf" << "Sitting_Enter";
    }

    void itWalksToAChairAndSits() {
        QFETCH(QString, file);
        QFETCH(QString, sitting);
        if (samplePath(file.toStdString()).empty()) {
            QSKIP("The motion files are not installed");
        }
        Project cast = valueOf(io::openAsProject(samplePath(file.toStdString()))).project;
        cast.characters[0].edit().tracks[0].edit().strips.clear();
        const Project seated = withClip(withPath(cast, "0,0 1,3,face=150"), qPrintable(sitting));
        QVERIFY2(pathMeta(seated).strips.back()->name.find("Idle") != std::string::npos,
                 pathMeta(seated).strips.back()->name.c_str());
        const Shared<Clip>& clip = findByName(cast.clips, sitting.toStdString());
        const eval::Evaluator alone(cast.skeletons[0], clip);
        const Vec3 seat = jointAt(alone, Role::Hips, clip->span().last) - onFloor(jointAt(alone, Role::Hips, 0));
        for (const Project& project : {seated, dragged(seated, 2, {-2, 0, 4})}) {
            const Frame end = stripSpan(project).value().last;
            const Placement mark{pathMeta(project).path->points.back().at, toRadians(150)};
            QCOMPARE_LT(distance(jointAt(playerOf(project), Role::Hips, end), mark * seat), 0.1);
            QCOMPARE_LT(std::abs(degreesFacing(playerOf(project), end) - 150), 8.0);
        }
    }

    void aCycleIsBentAlongAPathOfAnyLength() {
        const Project bent = run(withClip(mannequin_, "Walk", 2), "bend", {{"path", "0,0 0,4 3,7 7,7"s}});
        for (const Project& project : {bent, dragged(reopened(bent), 4, {9, 0, 4})}) {
            for (const PathPoint& point : pathMeta(project).path->points) {
                QCOMPARE_LT(missOf(project, point.at), 0.05);
            }
            CLIPWEAVE_VERIFY_NO_FAULT(
                faultInGait(project, pathMeta(project).span(), std::array{findByName(project.clips, "Walk")->id}));
        }
        QCOMPARE(pathMeta(bent).name, "Walk"s);
    }

    void aTakeIsBentAsFarAsItGoes() {
        // A meta, so no cycle: 5.3 m of walking.
        Project project = withClip(mannequin_, "Walk", 4);
        project = valueOf(ops::edited("group", project, {{"strips", allStrips(project)}}));
        const StripId take = pathMeta(project).id;
        const Project fitted = run(project, "bend", {{"path", "0,0 0,3 2,4"s}});
        QCOMPARE(pathMeta(fitted).span(), pathMeta(project).span());
        QCOMPARE_LT(length(onFloor(jointAt(playerOf(fitted), Role::Hips, 128) - Vec3{2, 0, 4})), 0.01);
        QCOMPARE_LT(pathMeta(run(project, "bend", {{"path", "0,0 1,2"s}})).span().length(), 60.0);
        const ops::Outcome tooFar = valueOf(ops::run("bend", project, {{"strip", take}, {"path", "0,0 0,10"s}}));
        QVERIFY(tooFar.report.warnings.at(0).text.find("short of the last point") != std::string::npos);
        const Project idling = withClip(mannequin_, "Idle");
        QVERIFY(!ops::edited("bend", idling, {{"strip", allStrips(idling)[0]}, {"path", "0,0 0,3"s}}));
    }

    void aPathOutlivesItsClips() {
        const Project without = valueOf(ops::edited("delete-clip", walked_, {{"name", walk_[0]}}));
        QCOMPARE_LT(largestMove(walked_, reopened(without), pathMeta(walked_).span()), 1e-6);
        const Project project = dragged(reopened(without), 2, {1, 0, 4});
        CLIPWEAVE_VERIFY_NO_FAULT(faultInMarks(project, pathMeta(project)));
    }
};

QTEST_GUILESS_MAIN(PathEditsTest)
#include "path_edits_test.moc"
