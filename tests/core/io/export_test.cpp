#include "core/base/errors.h"
#include "core/mannequin/mannequin.h"
#include "tests/core/io/io_checks.h"
#include "tests/support/random_stacks.h"

#include <nlohmann/json.hpp>

using namespace clipweave;
using namespace clipweave::io_checks;
using Json = nlohmann::json;

class ExportTest : public QObject {
    Q_OBJECT

    Project roundTrip(const Project& project, const char* name, const ExportOptions& options = {},
                      const ImportOptions& reading = {}) const {
        valueOf(exportMotion(project, scratch_ / name, options));
        return opened(scratch_ / name, reading);
    }

    std::string bytesOf(const Project& project, const char* name, const ExportOptions& options = {}) const {
        valueOf(exportMotion(project, scratch_ / name, options));
        return valueOf(readFile(scratch_ / name));
    }

    static ImportOptions rawReading() {
        ImportOptions options;
        options.raw = true;
        return options;
    }

    Project twoDemos() const {
        Project project = demo_;
        Character twin = *project.characters[0];
        twin.id = CharacterId::fresh();
        twin.name = "Twin";
        twin.tracks[0].edit().strips[0].edit().get<TimedStrip>().placement = {{3, 0, 0}, 1};
        project.characters.emplace_back(std::move(twin));
        return project;
    }

    Scratch scratch_;
    Project demo_ = demoProject();

private slots:
    void theExportIsTheEditUprightAndTheSameSize() {
        for (const char* name : {"a.bvh", "a.glb", "a.gltf"}) {
            VERIFY_BELOW(furthestApart(demo_, roundTrip(demo_, name), demo_.range), 1e-4);
        }
    }

    void whatAFormatDoesNotHoldIsReported() {
        const auto reportOf = [&](const Project& project, const char* name) {
            return valueOf(exportMotion(project, scratch_ / name));
        };
        Project project = demo_;
        Clip clip;
        clip.name = "Stretch";
        clip.editCurve({"Head", Property::Scale}, 1) = constantCurve(1.5);
        clip.editCurve({"LeftHand", Property::Location}, 0) = constantCurve(0.1);
        project.characters[0].edit().action = Action{clip.id};
        project.clips.emplace_back(std::move(clip));
        for (const auto& [name, losses] : {std::pair("a.glb", 0U), std::pair("a.bvh", 1U), std::pair("a.json", 2U)}) {
            QVERIFY(reportOf(demo_, name).warnings.empty());
            QCOMPARE(reportOf(project, name).warnings.size(), losses);
        }
        QVERIFY(mentions(reportOf(project, "a.bvh").warnings, "no scale, and \"Head\""));
        QVERIFY(mentions(reportOf(project, "a.json").warnings, "\"LeftHand\" moves"));
    }

    void captureGoesBackInItsOwnUnit() {
        ImportOptions options;
        options.fps = 30;
        const Project capture = opened(modelPath("BVH/01_01.bvh"), options);
        VERIFY_BELOW(furthestApart(capture, roundTrip(capture, "a.bvh"), capture.range), 1e-4);
        VERIFY_BELOW(
            furthestApart(capture, roundTrip(capture, "a.bvh", {}, rawReading()), capture.range, 0.0254 / 0.45), 1e-4);
        VERIFY_BELOW(furthestApart(capture, roundTrip(capture, "a.glb"), capture.range), 1e-4);
    }

    void restRotationsScalesAndEulerBonesExportExactly() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            stacks::Dice dice(seed);
            Project project = stacks::randomStack(dice, 6);
            for (Bone& bone : project.skeletons[0].edit().bones) {
                bone.rest.scale = Vec3{1, 1, 1} + dice.vector(0.3);
            }
            for (const char* name : {"a.bvh", "a.glb"}) {
                VERIFY_BELOW(furthestApart(project, roundTrip(project, name, {}, rawReading()), project.range), 1e-4);
            }
        }
    }

    void realCharactersExportExactly() {
        for (const char* sample : {"gltf/Knight.glb", "gltf/CesiumMan.glb", "gltf/RiggedFigure.glb",
                                   "fbx/blender_279_sausage_7400_binary.fbx"}) {
            if (samplePath(sample).empty()) {
                QSKIP("The sample files are not here");
            }
            const Project project = opened(samplePath(sample));
            ExportOptions inMetres;
            inMetres.metresPerUnit = 1;
            for (const char* name : {"a.bvh", "a.glb"}) {
                VERIFY_BELOW(furthestApart(project, roundTrip(project, name, inMetres, rawReading()), project.range),
                             1e-4);
            }
        }
    }

    void theSameProjectGivesTheSameBytesAndIsNotChanged() {
        const std::string before = projectToText(demo_);
        const Project withOtherIds = valueOf(projectFromText(before, "a"));
        for (const char* name : {"a.bvh", "a.glb", "a.gltf", "a.json"}) {
            QVERIFY(bytesOf(demo_, name) == bytesOf(withOtherIds, name));
        }
        QVERIFY(projectToText(demo_) == before);
    }

    void aRangeStartsAtTimeZeroAndLastsItsLength() {
        ExportOptions options;
        options.frames = {10, 42};
        for (const double rate : {30.0, 60.0, 15.0}) {
            options.rate = rate;
            for (const char* name : {"a.bvh", "a.glb"}) {
                const Project copy = roundTrip(demo_, name, options, rawReading());
                QCOMPARE(copy.clips[0]->span().first, 0.0);
                VERIFY_BELOW(std::abs(copy.clips[0]->span().last / copy.fps - 32.0 / 30), 1e-6);
                QVERIFY(rate < 30 || furthestApart(demo_, copy, {10, 42}) < 1e-4);
            }
        }
        options.frames = {10, 12.5};
        QCOMPARE(roundTrip(demo_, "a.glb", options).range.last, 2.5);
        options.frames = {7, 7};
        VERIFY_BELOW(furthestApart(demo_, roundTrip(demo_, "a.glb", options), {7, 7}), 1e-4);
    }

    void ofTwoRigsWithTheSameBoneNamesBothMove() {
        const Project two = twoDemos();
        const Project fromGltf = roundTrip(two, "a.glb");
        const Project fromBvh = roundTrip(two, "a.bvh");
        for (const Frame frame : {0, 25, 70}) {
            VERIFY_BELOW(distance(placeOf(fromGltf, "LeftHand", frame), placeOf(two, "LeftHand", frame, 0)), 1e-4);
            VERIFY_BELOW(distance(placeOf(fromGltf, "LeftHand_2", frame), placeOf(two, "LeftHand", frame, 1)), 1e-4);
            VERIFY_BELOW(distance(placeOf(fromBvh, "Twin:LeftHand", frame), placeOf(two, "LeftHand", frame, 1)), 1e-4);
        }
        ExportOptions onlyTwin;
        onlyTwin.characters = {two.characters[1]->id};
        VERIFY_BELOW(distance(placeOf(roundTrip(two, "a.glb", onlyTwin), "Head", 9), placeOf(two, "Head", 9, 1)), 1e-4);
    }

    void takesAreNamedAnimations() {
        ExportOptions options;
        options.takes = {{"Stroll", {0, 20}}, {"Dash", {60, 90}}};
        ImportOptions reading;
        reading.clip = "Dash";
        const Project copy = roundTrip(demo_, "a.glb", options, reading);
        QCOMPARE(copy.clips.size(), 2U);
        VERIFY_BELOW(furthestApart(demo_, copy, {60, 90}), 1e-4);
        VERIFY_REFUSED(exportMotion(demo_, scratch_ / "a.bvh", options), "Only glTF");
    }

    void inPlaceKeepsThePoseAndLosesTheTravel() {
        ExportOptions options;
        options.inPlace = true;
        const Project copy = roundTrip(demo_, "a.glb", options);
        const Frame last = demo_.range.last;
        QVERIFY(distance(placeOf(demo_, "Hips", 0), placeOf(demo_, "Hips", last)) > 3);
        VERIFY_BELOW(length(onFloor(placeOf(copy, "Hips", 0) - placeOf(copy, "Hips", last))), 1e-4);
        for (int frame = 0; frame < last; frame += 5) {
            const Vec3 shift = placeOf(copy, "Hips", frame) - placeOf(demo_, "Hips", frame);
            VERIFY_BELOW(length(onFloor(placeOf(copy, "Hips", frame))), 0.3);
            VERIFY_BELOW(distance(placeOf(copy, "LeftFoot", frame), placeOf(demo_, "LeftFoot", frame) + onFloor(shift)),
                         1e-4);
        }
    }

    void aToleranceDropsKeysAndHolds() {
        const Project capture = opened(modelPath("BVH/01_01.bvh"));
        ExportOptions options;
        options.frames = {0, 600};
        size_t size = bytesOf(capture, "a.glb", options).size();
        for (const double tolerance : {0.003, 0.015}) {
            options.tolerance = tolerance;
            const size_t smaller = bytesOf(capture, "a.glb", options).size();
            const double error = furthestApart(capture, opened(scratch_ / "a.glb"), {0, 600});
            qInfo("%zu bytes after %zu, %.2f mm off", smaller, size, error * 1000);
            QVERIFY(smaller < std::exchange(size, smaller) * 85 / 100);
            QVERIFY(error < tolerance && error > tolerance / 4);
        }
    }

    void namesCannotBreakAFile() {
        Project project = mannequinProject();
        std::vector<Bone>& bones = project.skeletons[0].edit().bones;
        bones[1].name = "a b\n}\nMOTION \"\\";
        bones[2].name = "a_b___MOTION_\"\\";
        bones[3].name = "";
        project.range = {0, 1};
        for (const char* name : {"a.bvh", "a.glb"}) {
            QCOMPARE(roundTrip(project, name).skeletons[0]->bones.size(), bones.size());
        }
        QVERIFY(Json::parse(bytesOf(project, "a.json"))["0"].contains(bones[1].name));
    }

    void aRefusedOrCancelledExportLeavesTheOldFile() {
        const std::filesystem::path path = scratch_.write("old.bvh", "old");
        QCOMPARE(exportMotion(demo_, path, {}, {{}, [] { return true; }}).error().kind, ErrorKind::Cancelled);
        ExportOptions options;
        options.rate = 0;
        VERIFY_REFUSED(exportMotion(demo_, path, options), "rate is 0");
        options.rate = 30;
        options.frames = {0, 1e15};
        VERIFY_REFUSED(exportMotion(demo_, path, options), "limit of 2000000");
        options.frames = {0, 2e6};
        VERIFY_REFUSED(exportMotion(twoDemos(), path, options), "limit of 1024 MiB");
        VERIFY_REFUSED(exportMotion({}, path), "no character");
        VERIFY_REFUSED(exportMotion(demo_, scratch_ / "a.fbx"), "It exports .bvh, .glb, .gltf, .json");
        QCOMPARE(valueOf(readFile(path)), "old");
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
