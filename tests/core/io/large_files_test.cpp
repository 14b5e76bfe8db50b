#include "core/base/limits.h"
#include "core/crowd/battle.h"
#include "core/io/json.h"
#include "core/mannequin/mannequin.h"
#include "tests/core/io/io_checks.h"
#include "tests/support/random_stacks.h"

#include <nlohmann/json.hpp>

using namespace clipweave;
using namespace clipweave::io_checks;
using namespace clipweave::io::project_file;
using Json = nlohmann::json;

class LargeFilesTest : public QObject {
    Q_OBJECT

    /// The mannequin, with a last clip of one curve of every kind of key, at any frames.
    static Project withRandomKeys(size_t count, KeyOrigin origin) {
        stacks::Dice dice(1);
        Project project = mannequin::mannequinProject();
        Clip& clip = project.clips.emplace_back().edit();
        clip.name = "Keys";
        Curve& curve = clip.editCurve({"Hips", Property::Location}, 0);
        for (size_t index = 0; index < count; ++index) {
            const Frame frame = static_cast<Frame>(index) + dice.between(0, 0.5);
            curve.keys.push_back({frame,
                                  dice.between(-1, 1),
                                  static_cast<Interpolation>(index % 3),
                                  index % 7 == 0 ? KeyOrigin::User : origin,
                                  static_cast<HandleType>(index / 3 % 3),
                                  {frame - dice.between(0, 1), dice.between(-1, 1)},
                                  {frame + dice.between(0, 1), dice.between(-1, 1)}});
        }
        return project;
    }

    static Json lastCurveOf(const Project& project) {
        return Json::parse(projectToText(project))["clips"].back()["curves"][0];
    }

    static std::string withItems(const std::string& before, size_t count, const std::string& after) {
        std::string text = before;
        for (size_t index = 0; index < count; ++index) {
            text += "{},";
        }
        return text + after;
    }

    Scratch scratch_;

private slots:
    void packedKeysComeBackToTheBit() {
        const Project project = withRandomKeys(3000, KeyOrigin::Imported);
        QVERIFY(lastCurveOf(project).contains("packed_keys"));
        const Project again = valueOf(projectFromText(projectToText(project), "a"));
        QVERIFY(*again.clips.back()->curves[0].curve == *project.clips.back()->curves[0].curve);
    }

    void theUsersKeysAndShortClipsStayListed() {
        QCOMPARE(lastCurveOf(withRandomKeys(3000, KeyOrigin::User))["keys"].size(), 3000U);
        QCOMPARE(lastCurveOf(withRandomKeys(2000, KeyOrigin::Baked))["keys"].size(), 2000U);
    }

    void aKeysUnknownFieldKeepsItsCurveListed() {
        Json document = Json::parse(projectToText(withRandomKeys(3000, KeyOrigin::User)));
        Json& keys = document["clips"].back()["curves"][0]["keys"];
        for (Json& key : keys) {
            key["origin"] = "baked";
        }
        keys[5]["note"] = "peak";
        QVERIFY(lastCurveOf(valueOf(projectFromText(document.dump(), "a")))["keys"][5]["note"] == "peak");
    }

    void theSampleOfPackedKeysOpens() {
        const Project project = valueOf(projectFromText(dataText("project/version-2-packed.clipweave"), "a"));
        const std::vector<Key> wanted{
            {0, 0, Interpolation::Bezier, KeyOrigin::Baked, HandleType::Free, {0, 0}, {2, 0.25}},
            {6, 1, Interpolation::Constant, KeyOrigin::User, HandleType::Aligned, {4, 1.5}, {6, 1}},
            {7.1, 2, Interpolation::Linear, KeyOrigin::Imported}};
        QVERIFY(project.clips[0]->curves[0].curve->keys == wanted);
    }

    void faultsOfPackedKeysAreNamed() {
        const auto changed = [](const std::string& pointer, const Json& value) {
            Json document = Json::parse(dataText("project/version-2-packed.clipweave"));
            document["clips"][0]["curves"][0][Json::json_pointer(pointer)] = value;
            return projectFromText(document.dump(), "a");
        };
        VERIFY_REFUSED(changed("/packed_keys/kinds", "AQEJ"), "packed_keys.kinds: 9 is not a kind of key");
        VERIFY_REFUSED(changed("/packed_keys/values/float32", "AAAAAA=="),
                       "values.float32: this should have 3 numbers");
        VERIFY_REFUSED(changed("/packed_keys/frames", nullptr), "packed_keys.frames: this field is missing");
        VERIFY_REFUSED(changed("/packed_keys/frames", {{"float32", "AAAAAAAAAAAAAAAA"}}), "is not after");
        VERIFY_REFUSED(changed("/keys", Json::array()), "either listed or packed");
    }

    void longStringsAreReadLikeShortOnes() {
        const std::string plain(5000, 'A');
        Json document{{plain, {plain + "B", plain + "\n\"é", 1, {{"a", plain + "C"}}}}};
        QVERIFY(valueOf(io::parseJson(document.dump(), "a")) == document);
        document["like a stand-in"] = "\x01"
                                      "0";
        QVERIFY(valueOf(io::parseJson(document.dump(), "a")) == document);
        QVERIFY(valueOf(io::parseJson("[-Infinity, \"" + plain + "\", NaN, null,]", "a")) ==
                Json({"-Infinity", plain, "NaN", nullptr}));
        VERIFY_REFUSED(io::parseJson("[\"" + plain + "\",\n\"" + plain + "\t" + plain + "\"]", "a"), "a, line 2");
    }

    void listsPastALimitAreRefusedBeforeTheyAreRead() {
        const std::string half = withItems(R"({"tracks": [{"strips": [)", limits::strips / 2 + 1, "]}]},");
        VERIFY_REFUSED(projectFromText(R"({"characters": [)" + half + half + "]}", "a"),
                       "a, line 1: \"strips\" has more items than the limit of 1000000");
        const std::string most = withItems(R"({"bones": [)", limits::bones, "]},");
        VERIFY_REFUSED(projectFromText(R"({"skeletons": [)" + most + most + "]}", "a"), "not a Clipweave project");
        VERIFY_REFUSED(projectFromText(withItems(R"({"skeletons": [{"bones": [)", limits::bones + 1, "]}]}"), "a"),
                       "limit of 4096");
    }

    void aLargeProjectPastALimitIsRefusedBeforeItIsParsed() {
        const auto read = [](const std::string& members) {
            std::string padding;
            padding.resize(9'000'000, ' ');
            return projectFromText("{" + padding + '\n' + members + ", no JSON}", "a");
        };
        const auto withStrip = [](const std::string& fields, int metas = 0) {
            std::string strip = '{' + fields + '}';
            for (int depth = 0; depth < metas; ++depth) {
                strip = R"({"strips": [)" + strip + "]}";
            }
            return R"("characters": [{"tracks": [{"strips": [)" + strip + "]}]}]";
        };
        VERIFY_REFUSED(read(R"("range": [0, 3e6])"),
                       "a, line 2: \"range\" has the number 3e6, beyond the limit of 2000000.");
        VERIFY_REFUSED(read(R"("fps": 0.001)"), "limit of 0.01");
        VERIFY_REFUSED(read(R"("clips": [{"curves": [{"keys": [{"frame": -2000001}]}]}])"), "limit of -2000000");
        VERIFY_REFUSED(read(withStrip(R"("start": 2000001)", 2)), "\"start\" has the number");
        VERIFY_REFUSED(read(withStrip({}, limits::metaDepth + 1)), "deeper than the limit of 32");
        for (const std::string& allowed :
             {withStrip(R"("start": 2e6, "notes": {"start": 3e6})", limits::metaDepth),
              std::string(R"("range": [-9, 9], "notes": {"fps": 0, "keys": [{"frame": 3e6}]})")}) {
            VERIFY_REFUSED(read(allowed), "not valid JSON");
        }
    }

    void rowsAndNodesPastALimitAreRefusedBeforeTheyAreRead() {
        const Scratch files;
        std::string bvh =
            "HIERARCHY\nROOT a\n{\nOFFSET 0 0 0\nCHANNELS 1 Xposition\n}\nMOTION\nFrames: 1\nFrame Time: 1\n0\n\n";
        for (int row = 1; row < limits::frames; ++row) {
            bvh += "x\r\n";
        }
        VERIFY_REFUSED(io::openAsProject(files.write("most.bvh", bvh), {}), "line 12");
        VERIFY_REFUSED(io::openAsProject(files.write("more.bvh", bvh + "x"), {}), "more rows than the limit");
        VERIFY_REFUSED(io::openAsProject(files.write("a.gltf", withItems(R"({"nodes": [)", 65537, "no JSON]}")), {}),
                       "limit of 65536");
    }

    void aCrowdTooLargeForOneViewIsExportedWhole_data() {
        QTest::addColumn<bool>("compress");
        QTest::newRow("plain") << false;
        QTest::newRow("packed") << true;
    }

    void aCrowdTooLargeForOneViewIsExportedWhole() {
        QFETCH(bool, compress);
        Recipe recipe = crowd::defaultRecipe();
        QVERIFY(crowd::setFighterCount(recipe, 6));
        Project battle = valueOf(crowd::generateBattle({}, recipe));
        const double rate = battle.fps * std::ceil(9000 / battle.range.last);
        valueOf(io::exportMotion(battle, scratch_ / "a.glb", {.rate = rate, .withMesh = false, .compress = compress}));
        const std::string bytes = valueOf(system::readFile(scratch_ / "a.glb"));
        QVERIFY(compress || bytes.size() > 9'000'000);
        QCOMPARE(std::distance(std::filesystem::directory_iterator((scratch_ / "a.glb").parent_path()), {}), 1);

        const Project again = opened(scratch_ / "a.glb");
        const eval::Evaluator crowd(again, again.characters[0]);
        const eval::SceneEvaluator fighters(battle);
        for (Frame frame = battle.range.last; frame >= 0; frame -= 37) {
            const pose::WorldPose all = crowd.worldAt(frame);
            for (const eval::Evaluator& fighter : fighters.evaluators()) {
                const Vec3 hand = fighter.worldAt(frame).position(fighter.skeleton().roles[Role::LeftHand]);
                QVERIFY(std::ranges::any_of(all.matrices,
                                            [&](const Matrix& bone) { return distance(bone.column(3), hand) < 1e-4; }));
            }
        }
    }
};

QTEST_GUILESS_MAIN(LargeFilesTest)
#include "large_files_test.moc"
