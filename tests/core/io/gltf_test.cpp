#include "core/edit/mesh_parts.h"
#include "core/game/root_bone.h"
#include "core/io/gltf/accessors.h"
#include "core/io/gltf/compression.h"
#include "core/io/gltf/nodes.h"
#include "core/render/image.h"
#include "core/staging/objects.h"
#include "tests/core/io/skin_checks.h"

using namespace clipweave;
using namespace clipweave::io::gltf;
using namespace clipweave::io_checks;

class GltfTest : public QObject {
    Q_OBJECT

    static Document documentOf(std::string bytes) {
        std::vector<Message> dropped;
        return readDocument({std::move(bytes), "a.gltf", "a.gltf", {}, {}}, dropped);
    }

    Document exported(const Project& project, const io::ExportOptions& options = {}, const char* name = "a.glb") {
        report_ = valueOf(io::exportMotion(project, scratch_ / name, options));
        return documentOf(valueOf(system::readFile(scratch_ / name)));
    }

    static Json named(const Document& document, const char* list, const char* name, int skip = 0) {
        for (const Json& item : itemsAt(document.root, list)) {
            if (textAt(item, "name") == name && skip-- == 0) {
                return item;
            }
        }
        return {};
    }

    static std::vector<double> numbersOf(const Document& document, const Json& accessor) {
        return AccessorReader(document).numbers(accessor, layoutOf(document, accessor).width);
    }

    static Project withTwin(Project project, SkeletonId skeleton) {
        Character twin = *project.characters[0];
        twin.id = CharacterId::fresh();
        twin.name = "Twin " + std::to_string(project.characters.size());
        twin.skeleton = skeleton;
        twin.place = {{3, 0, 0}, 1};
        project.characters.emplace_back(std::move(twin));
        return project;
    }

    /// The avatar as VRM 0 or 1, with an expression that is half of its smile.
    std::string avatarAsVrm(int version) const {
        Json document = Json::parse(text_);
        document["extensions"] = Json::parse(version == 0 ? R"({"VRM": {
            "humanoid": {"humanBones": [{"bone": "hips", "node": 1}, {"bone": "head", "node": 2}]},
            "blendShapeMaster": {"blendShapeGroups": [
                {"name": "Joy", "presetName": "joy", "binds": [{"mesh": 0, "index": 0, "weight": 50}]}]}}})"
                                                          : R"({"VRMC_vrm": {
            "humanoid": {"humanBones": {"hips": {"node": 1}, "head": {"node": 2}}},
            "expressions": {"preset": {"happy": {"morphTargetBinds": [{"node": 5, "index": 0, "weight": 0.5}]}}}}})");
        return document.dump();
    }

    Scratch scratch_;
    io::ExportReport report_;
    std::string text_ = dataText("gltf/avatar.gltf");
    Project avatar_ = projectOf(text_, "a.gltf");

private slots:
    void theSceneComesOutWholeThroughAProject() {
        const std::string saved = io::project_file::projectToText(avatar_);
        QVERIFY(saved.find("\"positions\"") == std::string::npos);
        const Document out = exported(valueOf(io::project_file::projectFromText(saved, "a")));
        const Document in = documentOf(text_);
        for (const char* path : {"asset/copyright", "materials", "textures", "samplers", "cameras"}) {
            QVERIFY2(valueAt(out.root, path) == valueAt(in.root, path), path);
        }
        QCOMPARE(named(out, "nodes", "Socket")["extras"].dump(), R"({"mass":2.0,"slot":"hat"})");
        QVERIFY(named(out, "nodes", "Stranger").is_null());
        QCOMPARE(countAt(out.root, "meshes"), 2);
        QCOMPARE(indexAt(named(out, "meshes", "Hat")["primitives"][1], "mode"), 3);
        QVERIFY(numbersOf(out, named(out, "meshes", "Body")["primitives"][0]["attributes"]["_HEAT"]) ==
                std::vector<double>({7, 8, 9}));
        QVERIFY(out.views.at(out.root["images"][1]["bufferView"]) == in.views.at(in.root["images"][1]["bufferView"]));
        VERIFY_BELOW(skinsApart(avatar_, opened(scratch_ / "a.glb"), 5), 1e-5);
    }

    void theMeshHasWhatThePreviewDraws() {
        const Skeleton& skeleton = *avatar_.skeletons[0];
        QVERIFY(skeleton.morphs == std::vector<Scalar>({{"smile", 0}, {"frown", 0.5}}));
        QVERIFY(skeleton.visibilities == std::vector<Scalar>({{"Hat", 0}, {"Body", 1}}));
        const TextureUse& use = skeleton.mesh->materials[0].colourTexture;
        QVERIFY(use.uvSet == 1 && use.scale[1] == 3 && use.wrap[0] == Wrap::Clamp && use.isNearest);
        QVERIFY(skeleton.mesh->parts[1].secondUvs && !skeleton.mesh->parts[1].hasNormals);
        VERIFY_BELOW(distance(skinAt(avatar_, 0)[4], {1.125, 1, 0}), 1e-6);
        const pose::WorldPose later = eval::Evaluator(avatar_, avatar_.characters[0]).worldAt(7.5);
        QVERIFY(later.morphs[0] == 1 && later.visibilities[0] == 1);
    }

    void jpegAndWebPImagesDecode() {
        const Document in = documentOf(text_);
        for (const Json& image : itemsAt(in.root, "images")) {
            const std::string& bytes = in.views[indexAt(image, "bufferView")];
            const std::vector<std::uint8_t> file(bytes.begin(), bytes.end());
            QCOMPARE(render::decodeImage(file, 64).value().at(1, 1) & 0xfff0f0f0, 0xff00f000U);
            QVERIFY(!render::decodeImage(std::span(file).first(16), 64));
        }
        QCOMPARE(render::decodeImage(render::encodePng(render::Image(9000, 2)), 8192).value().width, 4500);
    }

    void aConversionKeepsEveryKey() {
        const Document in = documentOf(text_);
        const Document out = exported(avatar_, {.everyClip = true});
        QVERIFY(report_.warnings.empty());
        QVERIFY(named(out, "animations", "Greet")["extras"] == named(in, "animations", "Greet")["extras"]);
        const auto keysByTarget = [](const Document& document, const Json& animation) {
            std::map<std::string, std::vector<double>> keys;
            for (const Json& channel : animation["channels"]) {
                const Json& sampler = animation["samplers"][indexAt(channel, "sampler")];
                const std::string pointer = textAt(channel, "target/extensions/KHR_animation_pointer/pointer");
                std::vector<double>& numbers =
                    keys[textAt(channel, "target/path") + pointer.substr(pointer.rfind('/') + 1) +
                         sampler.value("interpolation", "LINEAR")] = numbersOf(document, sampler["input"]);
                std::ranges::copy(numbersOf(document, sampler["output"]), std::back_inserter(numbers));
                std::ranges::transform(numbers, numbers.begin(), [](double value) { return std::lround(value * 1e5); });
            }
            return keys;
        };
        for (const char* clip : {"Greet", "Shiver"}) {
            QCOMPARE(Json(keysByTarget(out, named(out, "animations", clip))).dump(),
                     Json(keysByTarget(in, named(in, "animations", clip))).dump());
        }
    }

    void keysThatGltfWouldPlayOtherwiseAreSampled() {
        Project project = avatar_;
        Clip& clip = project.clips[0].edit();
        clip.curves.clear();
        clip.editCurve({"Head", Property::Rotation}, 0).keys = {{0, 1}, {30, 0.1}};
        clip.editCurve({"Head", Property::Rotation}, 3).keys = {{0, 0}, {30, 0.995}};
        clip.editCurve({"Hips", Property::Location}, 0).keys = {{0, 0, Interpolation::Constant}, {10.5, 1}, {30, 2}};
        exported(project, {.everyClip = true});
        const Project copy = opened(scratch_ / "a.glb");
        for (const Frame frame : {3.0, 10.4, 10.5, 22.0}) {
            VERIFY_BELOW(distance(placeOf(copy, "Socket", frame), placeOf(project, "Socket", frame)), 1e-3);
        }
    }

    void aMaterialsAnimationGoesOnlyWithItsClip() {
        const Document out = exported(avatar_, {.takes = {{"Other", {0, 10}}}});
        QVERIFY(mentions(report_.warnings, "\"Greet\" also animated materials"));
        QVERIFY(out.root["animations"].dump().find("materials") == std::string::npos);
    }

    void targetsOfOneNameThatMoveApartStayApart() {
        Json document = Json::parse(text_);
        append(document["scenes"][1]["nodes"],
               append(document["nodes"], {{"name", "Double"}, {"mesh", 0}, {"skin", 0}}));
        const std::vector<Scalar> morphs = projectOf(document.dump(), "a.gltf").skeletons[0]->morphs;
        QVERIFY(morphs == std::vector<Scalar>({{"smile", 0}, {"frown", 0.5}, {"Double_smile", 0}}));
    }

    void aChangedUnitAndAxisReachTheWholeScene() {
        const Project small = projectOf(text_, "a.gltf", {.metresPerUnit = 0.5, .up = UpAxis::Z});
        const Document out = exported(small);
        VERIFY_BELOW(distance(skinAt(small, 0)[4], {0.5625, 0, -0.5}), 1e-6);
        VERIFY_BELOW(skinsApart(small, opened(scratch_ / "a.glb"), 5), 1e-5);
        VERIFY_BELOW(std::abs(numbersAt(named(out, "nodes", "Eye"), "translation").at(1) - 2.5), 1e-9);
        QCOMPARE(numberAt(out.root["cameras"][0], "perspective/znear", 0), 0.25);
    }

    void hiddenPartsAreLeftOutWithTheirData() {
        Project project = avatar_;
        project.skeletons[0].edit().mesh.edit().parts[0].visible = false;
        project.skeletons[0].edit().mesh.edit().parts[1].visible = false;
        const Document out =
            exported(valueOf(io::project_file::projectFromText(io::project_file::projectToText(project), "a")));
        QVERIFY(!named(out, "nodes", "Hat").contains("mesh"));
        QCOMPARE(countAt(named(out, "meshes", "Body"), "primitives"), 1);
        QVERIFY(countAt(out.root, "materials") == 1 && !out.root.contains("images"));
        QVERIFY(out.root["extensionsUsed"].dump().find("sheen") == std::string::npos);
        QVERIFY(out.root["animations"].dump().find("/materials/0/") != std::string::npos);
    }

    void aPartThatTheUserShowsIsShownInTheExport() {
        const Project shown =
            valueOf(edit::showMeshParts(avatar_, avatar_.skeletons[0]->id, std::array{std::string("Hat")}, true));
        QVERIFY(valueAt(named(exported(avatar_), "nodes", "Hat"), visiblePath) == false);
        QVERIFY(valueAt(named(exported(valueOf(
                                  io::project_file::projectFromText(io::project_file::projectToText(shown), "a"))),
                              "nodes", "Hat"),
                        visiblePath) == true);
    }

    void charactersShareTheirModelsData() {
        Project project = withTwin(avatar_, avatar_.skeletons[0]->id);
        project.skeletons.push_back(opened(dataPath("gltf/arm.gltf")).skeletons[0]);
        project = withTwin(project, project.skeletons[1]->id);
        const Document out = exported(project);
        QCOMPARE(countAt(out.root, "meshes"), 4);
        QVERIFY(named(out, "nodes", "Body", 1)["mesh"] == named(out, "nodes", "Body")["mesh"]);
        QVERIFY(named(out, "nodes", "Body", 1)["skin"] != named(out, "nodes", "Body")["skin"]);
        const Project copy = opened(scratch_ / "a.glb");
        VERIFY_BELOW(distance(placeOf(copy, "Socket_2", 9), placeOf(project, "Socket", 9, 1)), 1e-5);
        const Mesh& mesh = *copy.skeletons[0]->mesh;
        const Material& cloth = mesh.materials.at(std::ranges::find(mesh.parts, "Sleeve", &MeshPart::name)->material);
        QCOMPARE(mesh.textures.at(cloth.colourTexture.texture)->mimeType, "image/png");
    }

    void anUnknownExtensionKeepsItsIndices() {
        Json document = Json::parse(text_);
        document["extensionsUsed"].push_back("EXT_sparkle");
        const int accessor = append(document["accessors"], Json(document["accessors"][7]));
        document["extensions"]["EXT_sparkle"] = {{"node", 3}, {"accessor", accessor}};
        const Document out = exported(projectOf(document.dump(), "a.gltf"));
        QCOMPARE(textAt(out.root["nodes"][3], "name"), "Socket");
        QVERIFY(numbersOf(out, accessor) == std::vector<double>({7, 8, 9}));
    }

    void aRootThatAGameNeedsJoinsTheSkin() {
        Project project = avatar_;
        project.skeletons[0].edit().roles[Role::Hips] = 0;
        project.skeletons[0] = game::withMotionRoot(project.skeletons[0]);
        const Document out = exported(project);
        QCOMPARE(textAt(out.root["nodes"][indexAt(out.root["skins"][0]["joints"].back(), {})], "name"), "root");
        VERIFY_BELOW(skinsApart(avatar_, opened(scratch_ / "a.glb"), 5), 1e-5);
    }

    void aPropKeepsItsSceneToo() {
        const Project staged =
            valueOf(staging::addProp(mannequin::demoProject(), *avatar_.skeletons[0], {}, "Statue", {{2, 0, 0}}));
        const Document out =
            exported(valueOf(io::project_file::projectFromText(io::project_file::projectToText(staged), "a")));
        QCOMPARE(textAt(out.root, "asset/copyright"), "Made for the tests");
        QVERIFY(named(out, "nodes", "Socket").contains("extras") && named(out, "nodes", "Statue").contains("children"));
        VERIFY_BELOW(distance(placeOf(opened(scratch_ / "a.glb"), "Socket", 0), {3, 2, 0}), 1e-5);
    }

    void aMeshWithNoSourceSceneIsWrittenWhole() {
        Project project = skinnedDemo();
        Mesh& mesh = project.skeletons[0].edit().mesh.edit();
        mesh.parts[0].extraWeights = std::vector<ExtraWeight>{{0, 2, 0.2F}, {0, 3, 0.2F}, {0, 4, 0.1F}};
        mesh.parts[0].targets.push_back({0, std::vector<MorphOffset>{{1, {0.1F, 0, 0}}}, 0.5F});
        render::Image grey(1, 1);
        grey.at(0, 0) = 0xff808080;
        mesh.textures = {Texture{"Mask", "image/png", render::encodePng(grey)}};
        mesh.materials[0].opacityTexture = {.texture = 0, .uvSet = 1, .scale = {4, 4}, .wrap = {Wrap::Mirror}};
        mesh.materials[0].emission = {0, 4, 0};
        exported(project);
        const Project copy = opened(scratch_ / "a.glb");
        VERIFY_BELOW(skinsApart(project, copy, 5), 1e-4);
        const Mesh& read = *copy.skeletons[0]->mesh;
        QVERIFY(read.materials[0].colourTexture == mesh.materials[0].opacityTexture);
        QCOMPARE(render::decodeImage(read.textures[0]->bytes, 1).value().at(0, 0), 0x80ffffffU);
        QCOMPARE(read.materials[0].emission[1], 4.0F);
        const eval::Evaluator player(copy, copy.characters[0]);
        QVERIFY(player.worldAt(14.9).visibilities[1] == 1 && player.worldAt(15).visibilities[1] == 0);
    }

    void eventsGoIntoTheExtrasAndComeBack() {
        Project project = avatar_;
        project.clips[0].edit().events = {{"wave", 15}};
        const Document out = exported(project, {.everyClip = true});
        QCOMPARE(named(out, "animations", "Greet")["extras"].dump(),
                 R"({"events":[{"name":"wave","time":0.5}],"mood":"glad"})");
        QVERIFY(opened(scratch_ / "a.glb").clips[0]->events == project.clips[0]->events);
    }

    void weightsComeOutAsThePreviewHasThem() {
        Document in = documentOf(text_);
        replaceAccessor(in, indexAt(in.root["meshes"][0]["primitives"][0], "attributes/WEIGHTS_0"),
                        storeFloats(in, {2, 0, 0, 0, 0.125F, 0.375F, 0, 0, 1, 0, 0, 0}, 4));
        const Document out = exported(projectOf(writeDocument(in, Container::Glb), "a.glb"));
        QVERIFY(numbersOf(out, out.root["meshes"][0]["primitives"][0]["attributes"]["WEIGHTS_0"]) ==
                std::vector<double>({1, 0, 0, 0, 0.25, 0.75, 0, 0, 1, 0, 0, 0}));
    }

    void dracoIsUnpacked() {
        const std::string text = dataText("gltf/draco.gltf");
        const Project sheet = projectOf(text, "a.gltf");
        QCOMPARE(sheet.skeletons[0]->mesh->parts.at(0).indices->size(), 6U);
        QVERIFY(sheet.skeletons[0]->mesh->parts[0].vertices->at(0).colour == (std::array<float, 4>{0, 1, 0, 1}));
        VERIFY_BELOW(furthestFromSkin({{0, 0, 0}, {2, 1, 0}}, skinAt(sheet, 0)), 1e-3);
        QVERIFY(exported(sheet).root.dump().find("draco") == std::string::npos);
        VERIFY_REFUSED(io::importMotionBytes(replaced(text, "base64,RFJB", "base64,AAAA"), "a.gltf"),
                       "meshes[0].primitives[0]: the data that is packed with Draco is damaged");
    }

    void aPackedExportIsSmallAndWithinItsTolerance() {
        const Project capture = opened(modelPath("BVH/01_01.bvh"));
        io::ExportOptions options{.frames = FrameRange{0, 600}};
        exported(capture, options);
        const auto plainSize = static_cast<double>(file_size(scratch_ / "a.glb"));
        options.compress = true;
        for (const auto& [tolerance, share] : {std::pair(0.0, 0.95), std::pair(0.001, 0.3)}) {
            options.tolerance = tolerance;
            exported(capture, options);
            VERIFY_BELOW(static_cast<double>(file_size(scratch_ / "a.glb")) / plainSize, share);
            VERIFY_BELOW(furthestApart(capture, opened(scratch_ / "a.glb"), {0, 600}), std::max(1e-5, tolerance));
        }
    }

    void faultsOfPackedDataAreNamed() {
        valueOf(
            io::exportMotion(mannequin::demoProject(), scratch_ / "a.gltf", {.tolerance = 0.001, .compress = true}));
        const std::string text = valueOf(system::readFile(scratch_ / "a.gltf"));
        const auto changed = [&](const std::string& key, const Json& value) {
            Json document = Json::parse(text);
            forEachAt(document, "bufferViews/*/" + std::string(meshoptPath) + '/' + key, [&](Json& old, const Place&) {
                old = value;
                return 0;
            });
            return io::importMotionBytes(document.dump(), "a.gltf");
        };
        VERIFY_REFUSED(changed("count", 2e9), "limit");
        VERIFY_REFUSED(changed("byteStride", 3), "damaged");
        VERIFY_REFUSED(changed("byteLength", 9), "damaged");
        VERIFY_REFUSED(changed("filter", "NEW"), "later version");
    }

    void aVrmStaysOneAndPlaysExpressions() {
        for (const int version : {0, 1}) {
            Project project = projectOf(avatarAsVrm(version), "a.vrm");
            QCOMPARE(project.skeletons[0]->roles[Role::Head], project.skeletons[0]->findBone("Head"));
            project.clips[0].edit().editCurve({"happy", Property::Morph}, 0) = constantCurve(1);
            VERIFY_BELOW(distance(skinAt(project, 0)[5], {0, 2, 0.25}), 1e-6);
            const Document out = exported(project, {}, "a.vrm");
            QVERIFY(out.root["extensions"] == Json::parse(avatarAsVrm(version))["extensions"]);
            VERIFY_BELOW(skinsApart(project, opened(scratch_ / "a.vrm"), 5), 1e-5);
        }
        VERIFY_REFUSED(io::exportMotion(avatar_, scratch_ / "b.vrm"), "came in as VRM");
    }

    void aVrmAnimationHasTheHumanoidsMotion() {
        const Project project = skinnedDemo();
        const Document out = exported(project, {}, "a.vrma");
        QVERIFY(valueAt(out.root, "extensions/VRMC_vrm_animation/expressions/custom").contains("Swell"));
        const Project copy = opened(scratch_ / "a.vrma");
        for (const Frame frame : {0, 20, 47}) {
            for (const auto& [ours, theirs] :
                 {std::pair("LeftHand", "leftHand"), std::pair("RightFoot", "rightFoot")}) {
                VERIFY_BELOW(distance(placeOf(copy, theirs, frame), placeOf(project, ours, frame)), 1e-3);
            }
        }
        VERIFY_BELOW(std::abs(eval::Evaluator(copy, copy.characters[0]).worldAt(20).morphs.at(0) - 1), 1e-6);
        QVERIFY(exported(copy, {.everyClip = true}, "b.vrma").root["nodes"] == out.root["nodes"]);
        VERIFY_REFUSED(io::exportMotion(avatar_, scratch_ / "c.vrma"), "needs a human figure");
    }
};

QTEST_GUILESS_MAIN(GltfTest)
#include "gltf_test.moc"
