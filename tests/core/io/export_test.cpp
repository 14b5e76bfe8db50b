#include "core/base/errors.h"
#include "core/io/takes.h"
#include "tests/core/io/skin_checks.h"
#include "tests/support/random_stacks.h"

#include <nlohmann/json.hpp>

using namespace clipweave;
using namespace clipweave::io_checks;
using Json = nlohmann::json;

class ExportTest : public QObject {
    Q_OBJECT

    Project roundTrip(const Project& project, const char* name, const io::ExportOptions& options = {},
                      const io::ImportOptions& reading = {}) const {
        valueOf(io::exportMotion(project, scratch_ / name, options));
        return opened(scratch_ / name, reading);
    }

    std::string bytesOf(const Project& project, const char* name, const io::ExportOptions& options = {}) const {
        valueOf(io::exportMotion(project, scratch_ / name, options));
        return valueOf(system::readFile(scratch_ / name));
    }

    static io::ImportOptions rawReading() {
        io::ImportOptions options;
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
    Project demo_ = mannequin::demoProject();

private slots:
    void theExportIsTheEditUprightAndTheSameSize() {
        for (const char* name : {"a.bvh", "a.glb", "a.gltf", "a.fbx"}) {
            VERIFY_BELOW(furthestApart(demo_, roundTrip(demo_, name), demo_.range), 1e-4);
        }
    }

    void whatAFormatDoesNotHoldIsReported() {
        const auto reportOf = [&](const Project& project, const char* name) {
            return valueOf(io::exportMotion(project, scratch_ / name));
        };
        Project project = demo_;
        Clip clip;
        clip.name = "Stretch";
        clip.editCurve({"Head", Property::Scale}, 1) = constantCurve(1.5);
        clip.editCurve({"LeftHand", Property::Location}, 0) = constantCurve(0.1);
        project.characters[0].edit().action = Action{clip.id};
        project.clips.emplace_back(std::move(clip));
        for (const auto& [name, losses] : {std::pair("a.glb", 0U), {"a.fbx", 0U}, {"a.bvh", 1U}, {"a.json", 1U}}) {
            QVERIFY(reportOf(demo_, name).warnings.empty());
            QCOMPARE(reportOf(project, name).warnings.size(), losses);
        }
        QVERIFY(mentions(reportOf(project, "a.bvh").warnings, "no scale, and \"Head\""));
    }

    void aDryRunListsTheLossesAndWritesNothing() {
        const Project project = skinnedDemo();
        const io::ExportReport report = valueOf(io::exportMotion(project, scratch_ / "dry.bvh", {.dryRun = true}));
        QVERIFY(mentions(report.warnings, "\"Swell\"") && mentions(report.warnings, "\"Blade\"") &&
                mentions(report.notes, "no mesh"));
        QVERIFY(report.files == std::vector{scratch_ / "dry.bvh"} && !exists(report.files[0]));
        QVERIFY(valueOf(io::exportMotion(project, scratch_ / "dry.fbx", {.dryRun = true})).warnings.empty());
    }

    void anFbxKeepsSkinMorphsAndVisibilityUnderEveryPreset() {
        const Project project = skinnedDemo();
        for (const auto& [preset, unit, up] : {std::tuple(io::ExportPreset::Unity, 1.0, UpAxis::Y),
                                               {io::ExportPreset::Unreal, 0.01, UpAxis::Z},
                                               {io::ExportPreset::Blender, 1.0, UpAxis::Z}}) {
            const Project copy = roundTrip(project, "a.fbx", {.preset = preset});
            QVERIFY(copy.skeletons[0]->source.metresPerUnit == unit && copy.skeletons[0]->source.up == up);
            VERIFY_BELOW(furthestApart(project, copy, project.range), 1e-4);
            VERIFY_BELOW(skinsApart(project, copy), 1e-4);
            const eval::Evaluator player(copy, copy.characters[0]);
            QCOMPARE(std::ranges::count_if(player.worldAt(14).visibilities, std::not_fn(isOn)), 0);
            QCOMPARE(std::ranges::count_if(player.worldAt(15).visibilities, std::not_fn(isOn)), 1);
        }
    }

    void aFigureThatRestsInMidStrideIsBoundUpright() {
        Project project = skinnedDemo();
        Skeleton& skeleton = project.skeletons[0].edit();
        const Quat lean = fromAxisAngle({1, 0, 0}, 0.4);
        const Vec3 head = skeleton.restInWorld(skeleton.findBone("Head")).translation;
        skeleton.hasReferencePose = true;
        for (const char* name : {"Hips", "LeftUpLeg"}) {
            skeleton.bones[skeleton.findBone(name)].rest.rotation = lean;
            skeleton.bones[skeleton.findBone(name)].reference.rotation = inverse(lean);
        }
        const Project copy = roundTrip(project, "a.fbx");
        VERIFY_BELOW(skinsApart(project, copy), 1e-4);
        VERIFY_BELOW(distance(copy.skeletons[0]->restInWorld(copy.skeletons[0]->findBone("Head")).translation, head),
                     1e-4);
    }

    void aCharacterGoesBackInTheAxesOfItsFbx() {
        using enum SignedAxis;
        for (const FileAxes axes : {FileAxes{PlusY, PlusZ, PlusX}, {MinusX, MinusY, PlusZ}, {MinusX, PlusY, PlusZ}}) {
            Project project = skinnedDemo();
            project.skeletons[0].edit().source = {0.0254, axes.up == PlusZ ? UpAxis::Z : UpAxis::Y, axes};
            const Project copy = roundTrip(project, "a.fbx");
            QVERIFY(copy.skeletons[0]->source.axes == axes);
            VERIFY_BELOW(skinsApart(project, copy), 1e-4);
            for (int bone = 0; bone < project.skeletons[0]->boneCount(); ++bone) {
                const int twin = copy.skeletons[0]->findBone(project.skeletons[0]->bones[bone].name);
                VERIFY_BELOW(angleBetween(copy.skeletons[0]->restInWorld(twin).rotation,
                                          project.skeletons[0]->restInWorld(bone).rotation),
                             1e-3);
            }
        }
    }

    void aConversionKeepsEveryClipAndWhatLiesBetweenFrames() {
        Project project = mannequin::mannequinProject();
        Clip shiver;
        shiver.name = "Shiver";
        shiver.skeleton = project.skeletons[0]->id;
        shiver.editCurve({"Hips", Property::Location}, 0) = sampledCurve(0, 0.5, {0, 0.1F, 0, 0.1F, 0});
        project.clips.emplace_back(std::move(shiver));
        for (const char* name : {"a.glb", "a.fbx"}) {
            const Project copy = roundTrip(project, name, {.everyClip = true}, {.clip = "Shiver"});
            QCOMPARE(copy.clips.size(), project.clips.size());
            VERIFY_BELOW(std::abs(placeOf(copy, "Hips", 0.5).x - placeOf(copy, "Hips", 0).x - 0.1), 1e-4);
        }
        QVERIFY(
            mentions(valueOf(io::exportMotion(project, scratch_ / "a.bvh", {.everyClip = true})).warnings, "one clip"));
    }

    void readyTakesAreWrittenAllOrNotAtAll() {
        const io::ReadyTake take{"Stride", demo_.clips[1], {5, 20}, {{{"step", 0.25}}, io::TakeFigures{1.4, 0, true}}};
        std::vector<io::FileOfTakes> files{{scratch_ / "ready.fbx", {take}}, {scratch_ / "ready.bvh", {take, take}}};
        VERIFY_REFUSED(io::exportTakes(demo_.skeletons[0], 30, files), "several takes");
        QVERIFY(!exists(files[0].path));
        files[1].takes.pop_back();
        QVERIFY(mentions(valueOf(io::exportTakes(demo_.skeletons[0], 30, files)).warnings, "BVH holds no events"));
        const Project copy = opened(files[0].path);
        QVERIFY(copy.clips[0]->name == "Stride" && std::abs(copy.clips[0]->span().last - 15) < 1e-6);
    }

    void captureGoesBackInItsOwnUnit() {
        io::ImportOptions options;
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
            const Project copy = roundTrip(project, "a.fbx", {.preset = io::ExportPreset::Unreal});
            VERIFY_BELOW(furthestApart(project, copy, project.range), 1e-4);
        }
    }

    void realCharactersExportExactly() {
        for (const char* sample : {"gltf/Knight.glb", "gltf/CesiumMan.glb", "gltf/RiggedFigure.glb",
                                   "fbx/blender_279_sausage_7400_binary.fbx"}) {
            if (samplePath(sample).empty()) {
                QSKIP("The sample files are not here");
            }
            const Project project = opened(samplePath(sample));
            io::ExportOptions inMetres;
            inMetres.metresPerUnit = 1;
            for (const char* name : {"a.bvh", "a.glb"}) {
                VERIFY_BELOW(furthestApart(project, roundTrip(project, name, inMetres, rawReading()), project.range),
                             1e-4);
            }
            const Project copy = roundTrip(project, "a.fbx");
            VERIFY_BELOW(std::max(furthestApart(project, copy, project.range), skinsApart(project, copy)), 1e-4);
        }
    }

    void theSameProjectGivesTheSameBytesAndIsNotChanged() {
        const std::string before = io::project_file::projectToText(demo_);
        const Project withOtherIds = valueOf(io::project_file::projectFromText(before, "a"));
        for (const char* name : {"a.bvh", "a.glb", "a.gltf", "a.fbx", "a.json"}) {
            QVERIFY(bytesOf(demo_, name) == bytesOf(withOtherIds, name));
        }
        QVERIFY(io::project_file::projectToText(demo_) == before);
    }

    void aRangeStartsAtTimeZeroAndLastsItsLength() {
        io::ExportOptions options;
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
        const Project fromFbx = roundTrip(two, "a.fbx");
        for (const Frame frame : {0, 25, 70}) {
            VERIFY_BELOW(distance(placeOf(fromFbx, "Twin:LeftHand", frame), placeOf(two, "LeftHand", frame, 1)), 1e-4);
            VERIFY_BELOW(distance(placeOf(fromGltf, "LeftHand", frame), placeOf(two, "LeftHand", frame, 0)), 1e-4);
            VERIFY_BELOW(distance(placeOf(fromGltf, "LeftHand_2", frame), placeOf(two, "LeftHand", frame, 1)), 1e-4);
            VERIFY_BELOW(distance(placeOf(fromBvh, "Twin_LeftHand", frame), placeOf(two, "LeftHand", frame, 1)), 1e-4);
        }
        io::ExportOptions onlyTwin;
        onlyTwin.characters = {two.characters[1]->id};
        VERIFY_BELOW(distance(placeOf(roundTrip(two, "a.glb", onlyTwin), "Head", 9), placeOf(two, "Head", 9, 1)), 1e-4);
    }

    void takesAreNamedAnimations() {
        io::ExportOptions options;
        options.takes = {{"Stroll", {0, 20}}, {"Dash", {60, 90}}};
        io::ImportOptions reading;
        reading.clip = "Dash";
        const Project copy = roundTrip(demo_, "a.glb", options, reading);
        QCOMPARE(copy.clips.size(), 2U);
        VERIFY_BELOW(furthestApart(demo_, copy, {60, 90}), 1e-4);
        VERIFY_REFUSED(io::exportMotion(demo_, scratch_ / "a.bvh", options), "Only glTF");
    }

    void inPlaceKeepsThePoseAndLosesTheTravel() {
        io::ExportOptions options;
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
        io::ExportOptions options;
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
        Project project = mannequin::mannequinProject();
        std::vector<Bone>& bones = project.skeletons[0].edit().bones;
        bones[1].name = "a b\n}\nMOTION \"\\";
        bones[2].name = "a_b___MOTION_\"\\";
        bones[3].name = "";
        project.range = {0, 1};
        for (const char* name : {"a.bvh", "a.glb", "a.fbx"}) {
            QCOMPARE(roundTrip(project, name).skeletons[0]->bones.size(), bones.size());
        }
        QVERIFY(Json::parse(bytesOf(project, "a.json"))["0"].contains(bones[1].name));
    }

    void aRefusedOrCancelledExportLeavesTheOldFile() {
        const std::filesystem::path path = scratch_.write("old.bvh", "old");
        QCOMPARE(io::exportMotion(demo_, path, {}, {{}, [] { return true; }}).error().kind, ErrorKind::Cancelled);
        io::ExportOptions options;
        options.rate = 0;
        VERIFY_REFUSED(io::exportMotion(demo_, path, options), "rate is 0");
        options.rate = 30;
        options.frames = {0, 1e15};
        VERIFY_REFUSED(io::exportMotion(demo_, path, options), "limit of 2000000");
        options.frames = {0, 2e6};
        VERIFY_REFUSED(io::exportMotion(twoDemos(), path, options), "limit of 1024 MiB");
        VERIFY_REFUSED(io::exportMotion({}, path), "no character");
        VERIFY_REFUSED(io::exportMotion(demo_, scratch_ / "a.obj"), "It exports .bvh, .glb, .gltf");
        QCOMPARE(valueOf(system::readFile(path)), "old");
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
