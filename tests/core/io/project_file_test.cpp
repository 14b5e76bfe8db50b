#include "core/io/json.h"
#include "core/mannequin/mannequin.h"
#include "core/solve/merge.h"
#include "core/system/text.h"
#include "tests/core/io/io_checks.h"
#include "tests/support/random_edits.h"
#include "tests/support/random_stacks.h"

#include <nlohmann/json.hpp>

#include <clocale>

using namespace clipweave;
using namespace clipweave::io_checks;
using Json = nlohmann::json;

class ProjectFileTest : public QObject {
    Q_OBJECT

    static Json savedAgain(const Json& document) {
        return Json::parse(
            io::project_file::projectToText(valueOf(io::project_file::projectFromText(document.dump(), "a"))));
    }

    /// Gives every object a field from the future. A mask's weights are names of bones, not fields.
    static void addUnknownFields(Json& value, int& count) {
        if (!value.is_structured()) {
            return;
        }
        for (auto item = value.begin(); item != value.end(); ++item) {
            if (value.is_array() || item.key() != "weights") {
                addUnknownFields(*item, count);
            }
        }
        if (value.is_object()) {
            value["future"] = {{"number", ++count}, {"list", {1.5, nullptr, "é"}}};
        }
    }

    static std::string widened(std::string_view text, size_t width, bool isBigEndian) {
        std::string bytes;
        const std::u16string mark = text.starts_with("\xEF\xBB\xBF") ? u"\uFEFF" : u""; // QString drops it.
        for (const char16_t unit : mark + QString::fromUtf8(text.data(), std::ssize(text)).toStdU16String()) {
            for (size_t index = 0; index < width; ++index) {
                bytes += static_cast<char>(std::uint32_t{unit} >> (8 * (isBigEndian ? width - 1 - index : index)));
            }
        }
        return bytes;
    }

    std::string sampleText_ = dataText("project/version-2.clipweave");
    Json sample_ = Json::parse(sampleText_);

private slots:
    void theSampleOfTheLatestVersionKeepsEveryField() {
        QCOMPARE(Json::diff(sample_, savedAgain(sample_)).dump(), "[]");
    }

    void theSampleOfVersionOneOpensWhole() {
        const Project project =
            valueOf(io::project_file::projectFromText(dataText("project/version-1.clipweave"), "a"));
        const Character& hero = *project.characters[0];
        QVERIFY(findStripByName(hero, "wave")->isSourceOf(findStripByName(hero, "step")->get<ClipStrip>().merge->id));
        QVERIFY(project.clips[0]->retargeting->source == project.clips[1]->id);
        QVERIFY(project.markers->front().characters == std::vector{hero.id});
        QCOMPARE(project.clips[1]->curves[0].curve->valueAt(15), 0.5);
        QCOMPARE(project.skeletons[0]->mesh->parts[0].vertices->at(1).weights[1], 0.25F);
        const Sound& sound = *project.sounds.at(0);
        QVERIFY(sound.name == "Blip" && sound.start == 3 && sound.mute && sound.wav->size() == 52);
    }

    void footLockOfVersionOneStaysAsItWas() {
        Json document = Json::parse(dataText("project/version-1.clipweave"));
        Json& strips = document["characters"][0]["tracks"][0]["strips"];
        strips[0]["foot_lock"] = true;
        strips = Json::array({Json{{"name", "around"}, {"type", "meta"}, {"strips", strips}}});
        const Project project = valueOf(io::project_file::projectFromText(savedAgain(document).dump(), "a"));
        const Strip& meta = *findStripByName(*project.characters[0], "around");
        QVERIFY(meta.get<Meta>().confinesFootLock && !meta.inner().front()->get<TimedStrip>().join.footLockEases);
    }

    void partialMergesOfVersionOnePlayAsTheyDid() {
        const Project project =
            valueOf(io::project_file::projectFromText(dataText("project/version-1-merges.clipweave"), "a"));
        const auto armOf = [](const Project& version, const std::string& name) {
            return eval::Evaluator(version, findByName(version.characters, name)).poseAt(7).location(1).x;
        };
        // The arm was at rest where its merged strip had been deleted or muted.
        for (const auto& [name, arm] :
             {std::pair{"Plain", 0.45}, {"Split", 0.45}, {"Whole", 0.45}, {"Deleted", 0}, {"Muted", 0}}) {
            QVERIFY2(std::abs(armOf(project, name) - arm) < 1e-6, name);
            Project unmerged = project;
            for (const auto& [id, parts] : mergesOf(*findByName(project.characters, name))) {
                unmerged = valueOf(solve::unmergeStrip(unmerged, parts.merged.back()->id));
            }
            QVERIFY2(std::abs(armOf(unmerged, name) - 0.45) < 1e-6, name);
            QVERIFY(mergesOf(*findByName(unmerged.characters, name)).empty());
        }
    }

    void unknownFieldsStayAtEveryLevel() {
        Json document = sample_;
        int count = 0;
        addUnknownFields(document, count);
        QVERIFY(count > 40);
        QCOMPARE(Json::diff(document, savedAgain(document)).dump(), "[]");
    }

    void aKeysUnknownFieldFollowsItThroughEdits() {
        Json document = sample_;
        document["clips"][0]["curves"][0]["keys"][1]["note"] = "peak";
        Project project = valueOf(io::project_file::projectFromText(document.dump(), "a"));
        setKey(project.clips[0].edit().curves[0].curve.edit(), 4, 0.3);
        const Json keys = Json::parse(io::project_file::projectToText(project))["clips"][0]["curves"][0]["keys"];
        QVERIFY(!keys[1].contains("note") && keys[2]["note"] == "peak");
    }

    void whatAScriptLeavesOutTakesItsDefaultAndStaysOut() {
        const Json least = Json::parse(R"({"format": "clipweave", "version": 1, "fps": 30, "range": [0, 9],
            "skeletons": [{"name": "Rig", "bones": [{"name": "a"}]}],
            "clips": [{"name": "C", "curves": [{"bone": "a", "property": "scale", "index": 0, "keys": [{"frame": 0, "value": 2}]},
                {"bone": "a", "property": "scale", "index": 1, "samples": {"start": 0, "values": [1, 3]}}]}],
            "characters": [{"name": "Hero", "skeleton": "Rig", "tracks": [
                {"name": "Base", "strips": [{"name": "s", "clip": "C", "start": 0, "clip_range": [0, 1]}]}]}]})");
        const Project project = valueOf(io::project_file::projectFromText(least.dump(), "a"));
        const Strip& strip = *findStripByName(*project.characters[0], "s");
        QVERIFY(strip.get<TimedStrip>().join.match.to == MatchTo::Nothing &&
                strip.get<ClipStrip>().loop == LoopMode::Restart && !strip.get<TimedStrip>().mask);
        QCOMPARE(project.clips[0]->curves[0].curve->keys[0].origin, KeyOrigin::User);
        QCOMPARE(project.clips[0]->curves[1].curve->valueAt(0.5), 2.0);
        const Json saved = savedAgain(least);
        QVERIFY(saved["characters"] == least["characters"] &&
                saved["skeletons"][0]["bones"] == least["skeletons"][0]["bones"]);
        QVERIFY(saved["clips"][0]["curves"][0] == least["clips"][0]["curves"][0]);
    }

    void randomProjectsComeBackWithTheSameBytesAndPoses() {
        for (unsigned seed = 0; seed < 30; ++seed) {
            stacks::Dice dice(seed);
            const Project project = seed % 3 == 0   ? stacks::randomStack(dice)
                                    : seed % 3 == 1 ? stacks::randomMotionStack(dice)
                                                    : RandomEditor(seed).scrambledDemo(25);
            const std::string text = io::project_file::projectToText(project);
            const Project again = valueOf(io::project_file::projectFromText(text, "a"));
            QVERIFY(io::project_file::projectToText(again) == text);
            for (size_t index = 0; index < project.characters.size(); ++index) {
                const Frame frame = dice.between(0, 60);
                QVERIFY(eval::Evaluator(project, project.characters[index]).poseAt(frame) ==
                        eval::Evaluator(again, again.characters[index]).poseAt(frame));
            }
        }
    }

    void earlierVersionsOfACurveComeBackInAnyMix() {
        Project project = mannequin::demoProject();
        const std::array<Shared<Curve>, 4> versions{Shared<Curve>(), Curve{}, Curve{}, constantCurve(1)};
        for (size_t mix = 0; mix < 16; ++mix) {
            ClipCurve& entry = project.clips[0].edit().curves[mix];
            entry.original = versions[mix / 4];
            entry.untweaked = versions[mix % 4];
        }
        const Project opened =
            valueOf(io::project_file::projectFromText(io::project_file::projectToText(project), "a"));
        const auto keysOf = [](const Shared<Curve>& curve) { return curve ? static_cast<int>(curve->keyCount()) : -1; };
        for (size_t mix = 0; mix < 16; ++mix) {
            QCOMPARE(keysOf(opened.clips[0]->curves[mix].original), keysOf(versions[mix / 4]));
            QCOMPARE(keysOf(opened.clips[0]->curves[mix].untweaked), keysOf(versions[mix % 4]));
        }
    }

    void anyNameSurvives() {
        Project project = mannequin::mannequinProject();
        project.characters[0].edit().name = "\"<b>\\\n\t踊り 💃 // NaN,]";
        QCOMPARE(valueOf(io::project_file::projectFromText(io::project_file::projectToText(project), "a"))
                     .characters[0]
                     ->name,
                 project.characters[0]->name);
    }

    void otherEditorsWaysOfSavingGiveTheSameProject() {
        const std::string clean = replaced(sampleText_, "Hero", "Héro");
        const std::string wanted =
            io::project_file::projectToText(valueOf(io::project_file::projectFromText(clean, "a")));
        const std::string marked = "\xEF\xBB\xBF" + replaced(clean, "\n", "\r\n");
        for (const std::string& bytes :
             {marked, replaced(clean, "\n", "\r"), replaced(clean, "é", "\xE9"), widened(marked, 2, false),
              widened(marked, 2, true), widened(clean, 2, false), widened(clean, 2, true), widened(marked, 4, false),
              widened(marked, 4, true), "// notes\n" + replaced(clean, "\"seed\": 11", "\"seed\": /* lucky */ 11,")}) {
            QVERIFY(io::project_file::projectToText(valueOf(io::project_file::projectFromText(bytes, "a"))) == wanted);
        }
        QCOMPARE(system::decodeText(widened("\xEF\xBB\xBF💃", 2, false)), "💃");
    }

    void aLocaleWithDecimalCommasChangesNothing() {
        const auto readAndWrite = [&] {
            return io::project_file::projectToText(valueOf(io::project_file::projectFromText(sampleText_, "a"))) +
                   io::project_file::projectToText(opened(dataPath("bvh/figure.bvh"))) +
                   io::project_file::projectToText(opened(dataPath("gltf/arm.gltf"))) +
                   io::project_file::projectToText(opened(dataPath("fbx/hinge.fbx")));
        };
        const std::string wanted = readAndWrite();
        if (!std::setlocale(LC_ALL, "de_DE.UTF-8")) {
            QSKIP("The locale de_DE.UTF-8 is not installed");
        }
        const std::string german = readAndWrite();
        QVERIFY(std::setlocale(LC_ALL, "C"));
        QVERIFY(german == wanted);
    }

    void faultsAreNamed_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("words");
        QTest::newRow("newer") << "/version" << "3" << "version 3, from a newer";
        QTest::newRow("no version") << "/version" << "0" << "version";
        QTest::newRow("other format") << "/format" << "\"x\"" << "not a Clipweave project";
        QTest::newRow("rate of zero") << "/fps" << "0" << "rate is 0";
        QTest::newRow("NaN") << "/fps" << "NaN" << "at fps: this should be a finite number";
        QTest::newRow("huge range") << "/range/1" << "1e15" << "limit of 2000000";
        QTest::newRow("own parent") << "/skeletons/0/bones/1/parent" << "\"arm\"" << "its own parent";
        QTest::newRow("no parent") << "/skeletons/0/bones/1/parent" << "\"leg\"" << "\"leg\"";
        QTest::newRow("zero rotation") << "/skeletons/0/bones/0/rotation" << "[0,0,0,0]" << "bones[0].rotation";
        QTest::newRow("bad vertex") << "/skeletons/0/mesh/parts/0/indices" << "\"AAAAAAEAAAAJAAAA\""
                                    << "does not exist";
        QTest::newRow("missing clip") << "/characters/0/tracks/0/strips/0/clip" << "\"Jog\""
                                      << "strips[0].clip: \"Jog\" is missing";
        QTest::newRow("unknown word") << "/characters/0/action/blend" << "\"screen\"" << "replace, combine";
        QTest::newRow("wrong type") << "/characters/0/tracks/0/strips" << "7" << "should be a list";
        QTest::newRow("no start") << "/characters/0/tracks/0/strips/0/start" << "null"
                                  << "start: this field is missing";
        QTest::newRow("twin strips") << "/characters/0/tracks/0/strips/2/name" << "\"step\"" << "used twice";
        QTest::newRow("twin clips") << "/clips/2" << "{\"name\": \"Step\"}" << "used twice";
        QTest::newRow("no component") << "/clips/1/curves/0/index" << "3" << "from 0 to 2";
        QTest::newRow("cut samples") << "/clips/1/curves/0/samples/float32" << "\"AAAAAAA\"" << "base64";
        QTest::newRow("NaN sample") << "/clips/1/curves/0/samples" << R"({"start": 0, "float32": "AAAAAAAAwH8="})"
                                    << "not a number";
    }

    void faultsAreNamed() {
        QFETCH(QString, pointer);
        QFETCH(QString, value);
        QFETCH(QString, words);
        Json document = sample_;
        document[Json::json_pointer(pointer.toStdString())] = "@";
        const Result<Project> project =
            io::project_file::projectFromText(replaced(document.dump(), "\"@\"", value.toStdString()), "a.clipweave");
        VERIFY_REFUSED(project, words);
        VERIFY_REFUSED(project, "a.clipweave");
        QCOMPARE(project.error().kind, ErrorKind::BadInput);
    }

    void brokenJsonGivesItsLine() {
        VERIFY_REFUSED(io::parseJson("{\r\n\"a\": 1\r\n\"b\": 2}", "a.json"), "a.json, line 3");
        VERIFY_REFUSED(io::parseJson("{\"a\": 1e999}", "a.json"), "line 1");
        for (size_t size = 1; size + 2 < sampleText_.size(); size += 37) {
            VERIFY_REFUSED(io::project_file::projectFromText(sampleText_.substr(0, size), "a"), "cut off");
        }
    }
};

QTEST_GUILESS_MAIN(ProjectFileTest)
#include "project_file_test.moc"
