#include "core/base/errors.h"
#include "core/mannequin/mannequin.h"
#include "tests/core/io/io_checks.h"

#include <nlohmann/json.hpp>

using namespace clipweave;
using namespace clipweave::io_checks;
using Json = nlohmann::ordered_json;

class TaleSpireTest : public QObject {
    Q_OBJECT

    Json written(const Project& project, const io::ExportOptions& options = {}) const {
        valueOf(io::exportMotion(project, scratch_ / "a.json", options));
        return Json::parse(valueOf(system::readFile(scratch_ / "a.json")));
    }

    /// As Unity turns a direction, in plain trigonometry and with the mirror on both sides.
    static Vec3 turnedByUnity(const Json& target, Vec3 v) {
        const auto turn = [&](const char* field, double& a, double& b) {
            const double angle = toRadians(target[field].get<double>());
            b = std::exchange(a, a * std::cos(angle) - b * std::sin(angle)) * std::sin(angle) + b * std::cos(angle);
        };
        v.x = -v.x;
        turn("az", v.x, v.y);
        turn("ax", v.y, v.z);
        turn("ay", v.z, v.x);
        return {-v.x, v.y, v.z};
    }

    /// In degrees, over all limbs and all keys that the plugin plays.
    double worstLimb(const Project& project) const {
        const Json file = written(project);
        const eval::Evaluator player(project, project.characters[0]);
        const Skeleton& skeleton = player.skeleton();
        double worst = 0;
        int key = 0;
        for (const Json& entries : file) {
            const pose::WorldPose world = player.worldAt(
                project.range.clamp(std::min<int>(key++, static_cast<int>(file.size()) - 2) * project.fps / 60));
            for (int bone = 1; bone < skeleton.boneCount(); ++bone) {
                const int parent = skeleton.bones[bone].parent;
                const Vec3 rest = skeleton.restInWorld(bone).translation - skeleton.restInWorld(parent).translation;
                if (length(rest) > 0.01) {
                    const Vec3 played = turnedByUnity(entries.at(skeleton.bones[parent].name)["target"], rest);
                    worst =
                        std::max(worst, toDegrees(angleBetween(played, world.position(bone) - world.position(parent))));
                }
            }
        }
        return worst;
    }

    static Vec3 limbOf(const Project& project, const char* from, const char* to, Frame frame) {
        return normalised(placeOf(project, to, frame) - placeOf(project, from, frame));
    }

    Scratch scratch_;
    Project demo_ = mannequin::demoProject();

private slots:
    void thePluginsRulesPointEveryLimb() {
        Project capture = opened(modelPath("BVH/01_01.bvh"));
        capture.range.last = 700;
        VERIFY_BELOW(worstLimb(capture), 0.05);
    }

    void aDanceWithFullTurnsPointsEveryLimb() {
        if (samplePath("bvh/cmu/05_20-mb.bvh").empty()) {
            QSKIP("The sample files are not here");
        }
        const double worst = worstLimb(opened(samplePath("bvh/cmu/05_20-mb.bvh")));
        qInfo("The worst limb is %.4f degrees off", worst);
        VERIFY_BELOW(worst, 0.05);
    }

    void aFileHasWhatThePluginNeedsAndNothingElse() {
        io::ExportOptions options;
        options.frames = {0, 30};
        Project spinning = demo_;
        spinning.characters[0].edit().tracks[0].edit().strips[0].edit().get<TimedStrip>().placement.turn = pi;
        const Json file = written(spinning, options);
        QCOMPARE(file.size(), 62U);
        QVERIFY(file["60"] == file["61"]);
        QCOMPARE(file["0"].begin().key(), "Hips");
        int key = 0;
        for (const auto& [frame, entries] : file.items()) {
            QCOMPARE(frame, std::to_string(key));
            QCOMPARE(entries.size(), file["0"].size());
            for (const auto& [bone, entry] : entries.items()) {
                QVERIFY(entry.size() == 1 && entry["target"].size() == 6 &&
                        (entry["target"]["px"] == "NaN") == (bone != "Hips"));
            }
            const double before = file[std::to_string(std::max(0, key++ - 1))]["Hips"]["target"]["ay"];
            VERIFY_BELOW(std::abs(entries["Hips"]["target"]["ay"].get<double>() - before), 10);
        }
    }

    void aPoseIsKeysZeroAndOne() {
        io::ExportOptions options;
        options.taleSpire.pose = true;
        options.taleSpire.boneNames = {{"Hips", "Pelvis"}, {"Head", ""}};
        const Json file = written(demo_, options);
        QVERIFY(file.size() == 2 && file["0"] == file["1"]);
        QVERIFY(file["0"].contains("Pelvis") && !file["0"].contains("Hips") && !file["0"].contains("Head"));
        options.taleSpire.boneNames["Neck"] = "Pelvis";
        VERIFY_REFUSED(io::exportMotion(demo_, scratch_ / "a.json", options), "two bones");
    }

    void anEaseStartsAndEndsInTheIdlePose() {
        io::ExportOptions options;
        options.frames = {0, 10};
        options.taleSpire.positions = false;
        const Json plain = written(demo_, options);
        options.taleSpire.easeSeconds = 0.5;
        const Json eased = written(demo_, options);
        QCOMPARE(eased.size(), plain.size() + 60);
        QVERIFY(eased["30"] == plain["0"] && eased["0"] == eased["80"] && eased["0"]["LeftArm"]["target"]["az"] == 0);
        options.taleSpire.idleClip = findByName(demo_.clips, "Idle")->id;
        QVERIFY(std::abs(written(demo_, options)["0"]["LeftArm"]["target"]["az"].get<double>()) > 45);
    }

    void travelAndACrouchBelowTheRootArePositions() {
        Project project = demo_;
        Clip crouch;
        crouch.name = "Crouch";
        crouch.editCurve({"Spine", Property::Location}, 1) = sampledCurve(0, 30, {0, -0.2F});
        project.characters[0].edit().action = Action{crouch.id};
        project.clips.emplace_back(std::move(crouch));
        const Json file = written(project, {.frames = FrameRange{0, 30}});
        QVERIFY(file["60"]["Head"]["target"]["py"] == "NaN");
        const Project copy = opened(scratch_ / "a.json");
        VERIFY_BELOW(furthestApart(project, copy, {0, 30}), 1e-3);
        const Json eased = written(project, {.frames = FrameRange{0, 30}, .taleSpire = {.easeSeconds = 0.5}});
        QCOMPARE(eased["120"]["Hips"]["target"]["pz"].get<double>(), file["60"]["Hips"]["target"]["pz"].get<double>());
    }

    void anExportPlaysBackWithEitherKindOfAngle() {
        Project rig = opened(dataPath("gltf/arm.gltf"));
        rig.skeletons[0].edit().bones[0].rest.rotation = fromAxisAngle({1, 0, 0}, 0.7);
        for (const bool absolute : {false, true}) {
            io::ExportOptions options;
            options.taleSpire.absoluteAngles = absolute;
            options.taleSpire.positions = true;
            QCOMPARE(written(rig, options)["0"]["Upper"]["target"]["ax"] != 0, absolute);
            io::ImportOptions reading;
            reading.skeleton = rig.skeletons[0];
            reading.absoluteAngles = absolute;
            const Project copy = opened(scratch_ / "a.json", reading);
            QCOMPARE(copy.range.last, 60.0);
            VERIFY_BELOW(furthestApart(rig, copy, rig.range), 1e-4);
        }
    }

    void twoCharactersGetAFileEachOrTheDocumentedForm() {
        Project pair = opened(dataPath("talespire/pair.json"));
        QCOMPARE(pair.characters.size(), 2U);
        VERIFY_BELOW(distance(placeOf(pair, "Hips", 0), {-1, 1, 0}), 1e-6);
        pair.characters[1].edit().name = "../b";
        const io::ExportReport report = valueOf(io::exportMotion(pair, scratch_ / "duel.json"));
        QVERIFY(report.files == (std::vector{scratch_ / "duel-pair 1.json", scratch_ / "duel-.._b.json"}));
        QVERIFY(mentions(report.notes, "TaleSpire_CustomData/Animations"));
        io::ExportOptions options;
        options.taleSpire.pair = true;
        QVERIFY(valueOf(io::exportMotion(pair, scratch_ / "duel.json", options)).files ==
                (std::vector{scratch_ / "duel.json", report.files[0], report.files[1]}));
        const Json last = written(pair, options)["20"];
        QVERIFY(last.contains("C1.Hips") && last["C2.LeftLeg"]["character"] == "{General2}" &&
                last["C2.LeftLeg"]["bone"] == "LeftLeg");
        QVERIFY(last["C2.LeftLeg"]["target"]["ax"] == 20);
        VERIFY_REFUSED(io::exportMotion(demo_, scratch_ / "a.json", options), "two characters");
    }

    void anImportTakesUnsortedKeysMissingBonesAndBareNaN() {
        const Project project = opened(dataPath("talespire/kick.json"));
        VERIFY_BELOW(distance(limbOf(project, "LeftUpLeg", "LeftFoot", 30), {0, 0, 1}), 1e-4);
        VERIFY_BELOW(distance(limbOf(project, "LeftArm", "LeftHand", 50), normalised(Vec3{1, 1, 0})), 1e-4);
    }

    void otherNamesBindByRoleAndTheRestAreReported() {
        const std::string text =
            replaced(replaced(dataText("talespire/kick.json"), "LeftUpLeg", "thigh.L"), "LeftArm", "Tail");
        VERIFY_BELOW(distance(limbOf(projectOf(text, "a.json"), "LeftUpLeg", "LeftFoot", 30), {0, 0, 1}), 1e-4);
        QVERIFY(mentions(valueOf(io::importMotionBytes(text, "a.json")).report.warnings, "no bone for Tail"));
        io::ImportOptions options;
        options.boneNames = valueOf(io::readBoneNames(scratch_.write("names.json", R"({"RightArm": "Tail"})")));
        QVERIFY(valueOf(io::importMotionBytes(text, "a.json", options)).report.warnings.empty());
    }

    void otherJsonIsRefusedByName() {
        VERIFY_REFUSED(io::importMotionBytes(R"({"1": [{"bone": "a", "target": {"x": 1}}]})", "a.json"),
                       "older layout");
        VERIFY_REFUSED(io::importMotionBytes(R"({"name": "x"})", "a.json"), "not a TaleSpire animation");
        VERIFY_REFUSED(io::importMotionBytes(R"({"1000000000000000": {}})", "a.json"), "limit");
        VERIFY_REFUSED(io::importMotionBytes(R"({"0": {"Hips": {"target": {"ax": "left"}}}})", "a.json"),
                       "0.Hips.target.ax");
        VERIFY_REFUSED(io::importMotionBytes(R"({"0": {"Fin": {"target": {}}}})", "a.json"), "moves no bone");
    }
};

QTEST_GUILESS_MAIN(TaleSpireTest)
#include "talespire_test.moc"
