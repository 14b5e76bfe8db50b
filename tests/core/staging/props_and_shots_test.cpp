#include "core/demos/cutscene.h"
#include "core/demos/cutscene_props.h"
#include "core/io/formats.h"
#include "core/io/json.h"
#include "core/io/otio/cut_list.h"
#include "core/io/project/project_file.h"
#include "core/model/validate.h"
#include "core/render/scene_camera.h"
#include "core/sound/mix.h"
#include "core/staging/free_place.h"
#include "core/staging/objects.h"
#include "tests/core/staging/stage_scenes.h"

#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

using namespace clipweave;
using namespace clipweave::stage_scenes;
using namespace std::string_literals;

class PropsAndShotsTest : public QObject {
    Q_OBJECT

    const Project cutscene_ = valueOf(demos::cutsceneDemo());

private slots:
    void aSwordIsHandedOverWithoutAJump() {
        for (const Constraint& attachment : findByName(cutscene_.characters, "Sword")->constraints) {
            for (const Frame frame : {attachment.frames.first, attachment.frames.last}) {
                QCOMPARE_LT(distance(boneAt(cutscene_, "Sword", {}, frame - 0.01) * Vec3{0, 1, 0},
                                     boneAt(cutscene_, "Sword", {}, frame + 0.01) * Vec3{0, 1, 0}),
                            1e-3);
            }
            const auto inHand = [&](Frame frame) {
                return (inverse(staging::targetAt(cutscene_, attachment.target, frame)) *
                        boneAt(cutscene_, "Sword", {}, frame)) *
                       Vec3{0, 1, 0};
            };
            QCOMPARE_LT(distance(inHand(attachment.frames.first), inHand(attachment.frames.last - 0.5)), 1e-4);
        }
        const Project snapped =
            edited("set-constraint", cutscene_, {{"character", "Sword"s}, {"constraint", "Squire"s}, {"snap", true}});
        const Constraint& held = findByName(snapped.characters, "Sword")->constraints[1];
        QCOMPARE_LT(distance(boneAt(snapped, "Sword", {}, 230) * Vec3{0, 1, 0},
                             staging::targetAt(snapped, held.target, 230) * Vec3{0, 1, 0}),
                    1e-4);
    }

    void aPropThatSnapsThroughHalfATurnGoesOneWayRound() {
        Project project =
            edited("set-constraint", cutscene_, {{"character", "Sword"s}, {"constraint", "Squire"s}, {"snap", true}});
        Character& sword = *editById(project.characters, findByName(project.characters, "Sword")->id);
        sword.constraints.erase(sword.constraints.begin());
        Constraint& snap = sword.constraints[0];
        snap.frames.first = 220; // The hand turns all through the ease.
        snap.easeIn = 12;
        snap.target.rotation = {};
        const Quat hand = staging::targetAt(project, snap.target, 214).rotation;
        const Quat lying = boneAt(project, "Sword", {}, 0).rotation;
        for (const Vec3& axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) {
            Project turned = project;
            editById(turned.characters, sword.id)->constraints[0].target.rotation =
                inverse(hand) * fromAxisAngle(axis, pi) * lying;
            for (int step = 0; step < 96; ++step) {
                const auto turnAt = [&](int eighth) {
                    return boneAt(turned, "Sword", {}, 208 + eighth / 8.0).rotation;
                };
                QCOMPARE_LT(angleBetween(turnAt(step), turnAt(step + 1)), toRadians(8));
            }
        }
    }

    void aNewPropStandsClearOfTheOthersButASetStays() {
        const auto placed = [](const Project& project, double size) {
            const Project added =
                valueOf(staging::addProp(project, demos::demoSword(), {}, "Prop", {{}, 0, 0, 0, size}));
            return valueOf(staging::standClear(added, added.characters.back()->id, 0));
        };
        const Project two = placed(placed(standing(), 1), 1);
        const Vec3 first = two.characters[1]->place.move;
        const Vec3 second = two.characters[2]->place.move;
        QVERIFY(first.y > 0.02 && length(onFloor(first)) > 0.25 && length(onFloor(second)) < 1);
        QCOMPARE_GT(distance(first, second), 0.2);
        QCOMPARE(placed(standing(), 50).characters[1]->place.move, Vec3{});
    }

    void aFollowerGoesByItsOwnFramesAlone() {
        const Project walk = playing(mannequin::mannequinClip(mannequin::MannequinClip::Walk), 3);
        const auto cameraAtItsEnd = [](Project project) {
            project = edited("add-camera", project, {{"name", "Near"s}, {"at", Vec3{1, 2, 3}}, {"look-at", Vec3{}}});
            project = edited("follow", project,
                             {{"character", "Near"s}, {"to-character", "Mannequin"s}, {"frames", FrameRange{0, 64}}});
            return boneAt(project, "Near", {}, 64).translation;
        };
        QCOMPARE_LT(distance(cameraAtItsEnd(walk),
                             cameraAtItsEnd(edited("repeat", walk, {{"strip", "Take"s}, {"times", 2.0}}))),
                    1e-5);
        QCOMPARE_GT(cameraAtItsEnd(walk).z, 5.0);
    }

    void aCameraAimsAndFollowsAllThroughTheScene() {
        ops::Context context{cutscene_};
        context.character = findByName(cutscene_.characters, "Close")->id;
        context.frame = 100;
        for (const char* verb : {"look-at", "follow"}) {
            const ops::Operation& operation = *ops::findOperation(verb);
            const schema::Values values = valueOf(ops::argumentsFor(operation, operation.items.at(0), context));
            QCOMPARE(std::get<FrameRange>(values.at("frames")), cutscene_.range);
        }
    }

    void theStagingOutlastsSavingARateAndItsCharacters() {
        const std::string text = io::project_file::projectToText(cutscene_);
        QCOMPARE(io::project_file::projectToText(valueOf(io::project_file::projectFromText(text, "saved"))), text);
        const Project fast = edited("rate", cutscene_, {{"to", 60.0}});
        QCOMPARE_LT(
            distance(boneAt(fast, "Sword", {}, 380).translation, boneAt(cutscene_, "Sword", {}, 190).translation),
            1e-4);
        QCOMPARE(fast.shots[0]->frames, (FrameRange{0, 199}));
        for (const Shared<Character>& object : cutscene_.characters) {
            QVERIFY(validateProject(edited("delete-character", cutscene_, {{"character", object->id}})));
            QVERIFY(validateProject(edited("duplicate-character", cutscene_, {{"character", object->id}})));
        }
        QCOMPARE(edited("delete-character", cutscene_, {{"character", "Close"s}}).shots.size(), 2U);
    }

    void aShotOverwritesOthersAndTheCutListHasThem() {
        const Project project = edited("add-shot", cutscene_, {{"camera", "Two"s}, {"frames", FrameRange{20, 29}}});
        QCOMPARE(project.shots.size(), 5U);
        QVERIFY(shotAt(project, 29.9)->camera != shotAt(project, 30)->camera &&
                shotAt(project, 19.9)->camera == shotAt(project, 30)->camera);
        QVERIFY(!refusalOf("add-shot", cutscene_, {{"camera", "Sword"s}, {"frames", FrameRange{0, 9}}}).empty());
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("my cut.otio").toStdU16String();
        valueOf(io::otio::exportCutList(project, project.range, path));
        const nlohmann::json tracks = valueOf(io::readJsonFile(path))["tracks"]["children"];
        QCOMPARE(tracks.size(), 3U);
        double frames = 0;
        for (const nlohmann::json& clip : tracks[0]["children"]) {
            QCOMPARE(clip["source_range"]["start_time"]["value"].get<double>(), frames);
            QVERIFY(clip["media_reference"]["target_url"] == "my%20cut.mp4");
            frames += clip["source_range"]["duration"]["value"].get<double>();
        }
        QCOMPARE(frames, project.range.length() + 1);
    }

    void aCameraIsKeyedAndExported() {
        Project project =
            edited("add-camera", standing(),
                   {{"name", "Near"s}, {"at", Vec3{1, 2, 3}}, {"look-at", Vec3{0, 1, 0}}, {"lens", 36.0}});
        project = edited("place-character", project, {{"character", "Near"s}, {"roll", 10.0}});
        const pose::Slot lens =
            eval::Evaluator(project, project.characters[1]).layout().find({"Camera", Property::Lens}).value();
        for (const auto& [frame, millimetres] : {std::pair(0.0, 36.0), std::pair(20.0, 72.0)}) {
            project =
                valueOf(solve::keyThroughStack(project, {{project.characters[1]->id}, frame, {{lens, {millimetres}}}}));
        }
        const eval::Evaluator camera(project, project.characters[1]);
        const render::Camera view = render::viewThrough(camera, camera.poseAt(20), 1);
        QCOMPARE_LT(distance(view.eye(), {1, 2, 3}) + angleBetween(view.back(), {1, 1, 3}) +
                        std::abs(view.roll - toRadians(10)),
                    1e-5);
        QCOMPARE_LT(std::abs(std::tan(view.fieldOfView / 2) - 0.25), 1e-6);
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("scene.gltf").toStdU16String();
        valueOf(io::exportMotion(project, path));
        const nlohmann::json file = valueOf(io::readJsonFile(path));
        QCOMPARE_LT(
            std::abs(file["cameras"][0]["perspective"]["yfov"].get<double>() - fieldOfViewOf(36, project.aspect)),
            1e-6);
        QCOMPARE(file["skins"].size(), 1U);
        QVERIFY(file["animations"].dump().find("/cameras/0/perspective/yfov") != std::string::npos);
    }

    void aCameraThatLooksIsKeyedInPlaceAndLens() {
        Project project = edited("key-camera", cutscene_, {{"character", "Wide"s}, {"frame", 0.0}});
        project = edited("key-camera", project,
                         {{"character", "Wide"s}, {"frame", 40.0}, {"at", Vec3{2, 3, 4}}, {"lens", 80.0}});
        const eval::Evaluator camera(project, findByName(project.characters, "Wide"));
        QCOMPARE_LT(distance(camera.worldAt(40).position(0), {2, 3, 4}), 1e-4);
        QCOMPARE_LT(std::abs(render::lensIn(camera, camera.poseAt(20)) - 56), 0.01);
        QVERIFY(!refusalOf("key-camera", cutscene_, {{"character", "Sword"s}, {"frame", 0.0}}).empty());
    }

    void anExportSaysThatItHasNoShotsOrSounds() {
        io::ExportOptions options;
        options.dryRun = true;
        const std::vector<Message> notes = valueOf(io::exportMotion(cutscene_, "scene.glb", options)).notes;
        for (const char* start : {"glTF holds no shots", "glTF holds no sounds"}) {
            QVERIFY(std::ranges::any_of(notes, [&](const Message& note) { return note.text.starts_with(start); }));
        }
    }

    void aSoundIsTrimmedInPlaceAndHasAGain() {
        const auto levelAt = [](const Project& project, double seconds) {
            return valueOf(sound::Mix::of(project))
                .render(std::llround((project.sounds[0]->start / project.fps - project.sounds[0]->trimStart + seconds) *
                                     22'050),
                        1, 22'050)
                .samples[0];
        };
        const Project project = edited("sound", cutscene_, {{"sound", "Lift"s}, {"trim-start", 0.2}, {"gain", 6.0206}});
        QCOMPARE(project.sounds[0]->start, cutscene_.sounds[0]->start + 6);
        QVERIFY(levelAt(project, 0.1003) == 0 && levelAt(cutscene_, 0.1003) != 0);
        QVERIFY(std::abs(levelAt(project, 0.3003) - 2 * levelAt(cutscene_, 0.3003)) <= 1);
    }
};

QTEST_GUILESS_MAIN(PropsAndShotsTest)
#include "props_and_shots_test.moc"
