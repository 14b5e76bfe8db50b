#include "core/edit/mesh_parts.h"
#include "core/io/project/project_file.h"
#include "core/motion/additive.h"
#include "core/motion/loops.h"
#include "core/motion/place_clip.h"
#include "core/ops/operation.h"
#include "core/rig/scalars.h"
#include "core/solve/merge.h"
#include "tests/support/edited.h"
#include "tests/support/expect.h"
#include "tests/support/face_scene.h"

#include <QTest>
#include <nlohmann/json.hpp>

using namespace clipweave;
using schema::Names;

namespace {

Project keyed(const Project& project, const std::string& strip, double frame, const std::string& set,
              double falloff = 0) {
    schema::Values values{{"frame", frame}, {"set", Names{set}}, {"falloff", falloff}};
    if (!strip.empty()) {
        values["strip"] = strip;
    }
    return edited("key", project, values);
}

double valueAt(const Project& project, const Channel& channel, Frame frame) {
    const eval::Evaluator evaluator(project, project.characters[0]);
    return evaluator.poseAt(frame).at(evaluator.layout().find(channel).value(), 0);
}

bool weighs(const Project& project, const char* morph, Frame frame, double weight) {
    return std::abs(valueAt(project, {morph, Property::Morph}, frame) - weight) < 1e-4;
}

/// A 1 or a 0 for each of these frames.
QString shownAt(const Project& project, const char* part, std::initializer_list<Frame> frames) {
    QString digits;
    for (const Frame frame : frames) {
        digits += isOn(valueAt(project, {part, Property::Visibility}, frame)) ? '1' : '0';
    }
    return digits;
}

StripId firstStrip(const Project& project) {
    return project.characters[0]->tracks[0]->strips[0]->id;
}

ClipStrip& editFirstStrip(Project& project) {
    return editStripAt(project, findStrip(project, firstStrip(project)).value()).get<ClipStrip>();
}

} // namespace

class FacesTest : public QObject {
    Q_OBJECT

private slots:
    void combineAddsTheChangeFromRest() {
        Project project = faceProject();
        QVERIFY(weighs(project, "smile", 10, 0.25));
        QCOMPARE(shownAt(project, "Sword", {0}) + shownAt(project, "Collider", {0}), "10");
        project.clips[0].edit().curves.push_back({{"smile", Property::Morph}, 0, constantCurve(0.75)});
        QVERIFY(weighs(valueOf(motion::makeAdditive(project, firstStrip(project))), "smile", 10, 0.25));
        editFirstStrip(project).blend = BlendMode::Combine;
        editFirstStrip(project).influence = 0.5;
        QVERIFY(weighs(project, "smile", 10, 0.5));
    }

    void visibilityStepsAtItsKey_data() {
        QTest::addColumn<QString>("strip");
        QTest::addColumn<double>("falloff");
        for (const char* strip : {"Act", "Layer", ""}) {
            for (const double falloff : {0, 6}) {
                QTest::addRow("%s, falloff %g", strip, falloff) << strip << falloff;
            }
        }
    }

    void visibilityStepsAtItsKey() {
        QFETCH(QString, strip);
        QFETCH(double, falloff);
        Project project = edited("add-layer", faceProject(), {});
        project = keyed(project, strip.toStdString(), 10, "Sword.visibility=0", falloff);
        project = keyed(project, strip.toStdString(), 30, "Sword.visibility=1", falloff);
        project = keyed(project, strip.toStdString(), 20, "Collider.visibility=1", falloff);
        const auto check = [](const Project& played) {
            QCOMPARE(shownAt(played, "Sword", {0, 9.9, 10, 29.9, 30, 40}), "110011");
            QCOMPARE(shownAt(played, "Collider", {0, 19.9, 20, 40}), "0011");
        };
        check(project);
        check(valueOf(io::project_file::projectFromText(io::project_file::projectToText(project), "saved")));
        solve::MergeOptions options{{firstStrip(project), project.characters[0]->tracks[1]->strips[0]->id}};
        for (const double tolerance : {0.0, 0.001}) {
            options.tolerance = tolerance;
            check(valueOf(solve::mergeStrips(project, options)).project);
        }
    }

    void loopSwitchesAtItsSeam() {
        const Project project = keyed(faceProject(), "Act", 15, "Sword.visibility=0");
        const Project looped = valueOf(motion::makeLoop(project, firstStrip(project), {0, 20}));
        QCOMPARE(shownAt(looped, "Sword", {0, 14.9, 15, 19.9, 20.1, 36}), "110010");
    }

    void mirrorSwapsTheSidesOfAFace() {
        Project project = faceProject();
        editFirstStrip(project).mirror = true;
        QVERIFY(weighs(project, "blink.R", 20, 0.5) && weighs(project, "blink.L", 20, 0));
        project = keyed(project, "Act", 20, "blink.L.morph=0.8");
        QVERIFY(weighs(project, "blink.R", 20, 0.5) && weighs(project, "blink.L", 20, 0.8));

        Skeleton face;
        face.morphs = {{"eyeBlinkLeft"}, {"Fcl_EYE_Close_R"}, {"eyeBlinkRight"}, {"Fcl_EYE_Close_L"}, {"lip.L"}};
        QCOMPARE(rig::twinMorphs(face), (std::vector{2, 3, 0, 1, 4}));
    }

    void maskCoversWhatItsBonesCarry() {
        const Project project = keyed(faceProject(), "Act", 0, "Sword.visibility=0");
        const auto masked = [&](schema::Values values) {
            values["strips"] = Names{"Act"};
            return edited("mask", project, values);
        };
        const Project head = masked({{"bones", Names{"head"}}});
        QVERIFY(weighs(head, "blink.L", 40, 1) && shownAt(head, "Sword", {5}) == "1");
        const Project hand = masked({{"bones", Names{"hand.R"}}});
        QVERIFY(weighs(hand, "blink.L", 40, 0) && shownAt(hand, "Sword", {5}) == "0");
        QVERIFY(weighs(masked({{"bones", Names{"head,blink.L=0"}}}), "blink.L", 40, 0));
        QVERIFY(weighs(masked({{"morphs", 0.5}}), "blink.L", 40, 0.5));
    }

    void morphsFindTheirNamesOnAnotherFace() {
        Project project = faceProject();
        Clip capture;
        capture.name = "Capture";
        for (const char* name : {"blendShape1.BlinkRight", "Smile", "jawOpen"}) {
            capture.curves.push_back({{name, Property::Morph}, 0, Curve{{{0, 0.5}, {40, 0.5}}}});
        }
        project.clips.emplace_back(capture);
        Warnings warnings;
        const ClipId bound = valueOf(motion::clipFor(project, capture.id, project.skeletons[0]->id, &warnings));
        QCOMPARE(valueOf(motion::clipFor(project, capture.id, project.skeletons[0]->id)), bound);
        editFirstStrip(project).clip = bound;
        QVERIFY(weighs(project, "blink.R", 5, 0.5) && weighs(project, "smile", 5, 0.5));
        QCOMPARE(warnings.size(), 1U);
        QVERIFY(warnings[0].text.ends_with(": jawOpen."));
    }

    void eachHandKeepsWhatIsChosen() {
        const auto shown = [](const Project& project) {
            QString names;
            for (const MeshPart& part : project.skeletons[0]->mesh->parts) {
                names += rig::isShownAtRest(*project.skeletons[0], part) ? part.name.substr(0, 2).c_str() : "";
            }
            return names;
        };
        const Project axe = edited("mesh-parts", faceProject(), {{"hold", Names{"Axe"}}});
        QCOMPARE(shown(axe), "FaAxSh");
        QCOMPARE(shown(edited("mesh-parts", axe, {{"hold", Names{"Sword"}}, {"show", Names{"Collider"}}})), "FaSwShCo");
        QVERIFY(!ops::run("mesh-parts", axe, {{"hold", Names{"Face"}}}));
    }

    void verticesThatMoveApartStayApart() {
        io::MeshBuilder builder("twins");
        MeshPart part{"Twins", std::vector<Vertex>(6), std::vector<std::uint32_t>{0, 1, 2, 3, 4, 5}};
        part.secondUvs = std::vector<std::array<float, 2>>{{}, {}, {1, 0}, {}, {}, {}};
        part.targets = {{builder.morph("open"), std::vector<MorphOffset>{{5, {1, 0, 0}}, {3, {1, 0, 0}}, {1}}}};
        for (std::uint32_t vertex = 0; vertex < 6; ++vertex) {
            io::bindVertex(part, vertex, {{0, 2}, {1, 2}, {2, 2}, {3, 2}, {4, vertex == 4 ? 2.0F : 0.0F}}, 0);
        }
        builder.addPart(part);
        Skeleton skeleton;
        builder.finish(skeleton);
        const MeshPart& made = skeleton.mesh->parts[0];
        QCOMPARE(*made.indices, (std::vector<std::uint32_t>{0, 0, 1, 2, 3, 2}));
        QCOMPARE(made.targets[0].offsets->size(), 1U);
        QCOMPARE(made.targets[0].offsets->front().vertex, 2U);
        std::vector<JointWeight> weights;
        weightsOf(made, 3, weights);
        QCOMPARE(weights.size(), 5U);
        QCOMPARE(weights[4].weight, 0.2F);
    }

    void inBetweenShapesHandOver() {
        const std::vector<MorphTarget> targets{{0, {}, 0.5F}, {0, {}, 1}, {1, {}, 1}};
        const auto shares = [&](float weight) {
            return std::array{morphShare(targets, targets[0], weight), morphShare(targets, targets[1], weight),
                              morphShare(targets, targets[2], weight)};
        };
        QCOMPARE(shares(0.25F), (std::array{0.5F, 0.0F, 0.25F}));
        QCOMPARE(shares(0.75F), (std::array{0.5F, 0.5F, 0.75F}));
        QCOMPARE(shares(-1), (std::array{-2.0F, 0.0F, -1.0F}));
    }

    void projectKeepsTheWholeMesh() {
        Project project = faceProject();
        Mesh& mesh = project.skeletons[0].edit().mesh.edit();
        const TextureUse use{0, 1, {0.5F, 0}, {4, 2}, 1, {Wrap::Clamp, Wrap::Mirror}, true};
        mesh.textures.emplace_back(Texture{"Skin", "image/png", {1}});
        mesh.materials = {{.opacityTexture = use, .isUnlit = true}};
        MeshPart& part = mesh.parts[0];
        part.node = 7;
        part.hasNormals = false;
        part.skinning = Skinning::DualQuaternion;
        part.secondUvs = std::vector<std::array<float, 2>>(4, {0.5F, 1});
        part.extraWeights = std::vector<ExtraWeight>{{2, 1, 0.25F}};
        part.targets[1].fullWeight = 0.5F;

        const std::string text = io::project_file::projectToText(project);
        const Shared<Skeleton> read = valueOf(io::project_file::projectFromText(text, "saved")).skeletons[0];
        QVERIFY(read->morphs == project.skeletons[0]->morphs &&
                read->visibilities == project.skeletons[0]->visibilities);
        QVERIFY(read->mesh->materials[0].opacityTexture == use && read->mesh->materials[0].isUnlit);
        const MeshPart& back = read->mesh->parts[0];
        QVERIFY(back.node == 7 && !back.hasNormals && back.skinning == part.skinning);
        QVERIFY(*back.secondUvs == *part.secondUvs && back.extraWeights->at(0).weight == 0.25F);
        QVERIFY(back.targets.at(1).fullWeight == 0.5F && back.targets[1].offsets->at(0).position[1] == 0.3F);

        const nlohmann::json saved = nlohmann::json::parse(text);
        for (const char* place :
             {"/skeletons/0/mesh/parts/0/targets/0/morph", "/skeletons/0/mesh/parts/1/visibilities/0"}) {
            nlohmann::json broken = saved;
            broken[nlohmann::json::json_pointer(place)] = 99;
            QVERIFY(!io::project_file::projectFromText(broken.dump(), "broken"));
        }
    }

    void partsOfAnOldProjectCanBeKeyed() {
        nlohmann::json old = nlohmann::json::parse(io::project_file::projectToText(faceProject()));
        old["version"] = 1;
        old["skeletons"][0].erase("visibilities");
        old["skeletons"][0].erase("visibilities_at_rest");
        const Project project =
            keyed(valueOf(io::project_file::projectFromText(old.dump(), "old")), "Act", 5, "Axe.visibility=0");
        QCOMPARE(shownAt(project, "Axe", {4, 5}), "10");
    }
};

QTEST_GUILESS_MAIN(FacesTest)
#include "faces_test.moc"
