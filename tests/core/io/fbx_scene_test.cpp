#include "tests/core/io/io_checks.h"

using namespace clipweave;
using namespace clipweave::io_checks;

class FbxSceneTest : public QObject {
    Q_OBJECT

    /// Single quotes stand for double ones.
    static std::string edited(const std::string& bytes, std::string from, std::string to) {
        std::ranges::replace(from, '\'', '"');
        std::ranges::replace(to, '\'', '"');
        return replaced(bytes, from, to);
    }

    static io::ImportedMotion read(const std::string& bytes, const io::ImportOptions& options = {}) {
        return valueOf(io::importMotionBytes(bytes, "grin.fbx", options));
    }

    static pose::WorldPose poseAt(const std::string& bytes, Frame frame) {
        const Project project = projectOf(bytes, "grin.fbx");
        return eval::Evaluator(project, project.characters[0]).worldAt(frame);
    }

    static Vec3 restOf(const io::ImportedMotion& motion, std::string_view bone) {
        return motion.skeleton->restInWorld(motion.skeleton->findBone(bone)).translation;
    }

    /// The corners of the first part's triangles, after morphs and skinning.
    static std::vector<Vec3> cornersAt(const std::string& bytes, Frame frame) {
        const Shared<Mesh> mesh = read(bytes).skeleton->mesh;
        const MeshPart& part = mesh->parts.at(0);
        const pose::WorldPose pose = poseAt(bytes, frame);
        const auto toVec3 = [](const std::array<float, 3>& v) { return Vec3{v[0], v[1], v[2]}; };
        std::vector<Vec3> corners;
        for (const std::uint32_t index : *part.indices) {
            const Vertex& vertex = part.vertices->at(index);
            Vec3 point = toVec3(vertex.position);
            for (const MorphTarget& target : part.targets) {
                for (const MorphOffset& offset : *target.offsets) {
                    const float share = morphShare(part.targets, target, pose.morphs.at(target.morph));
                    point += offset.vertex == index ? toVec3(offset.position) * share : Vec3();
                }
            }
            const MeshJoint& joint = mesh->joints.at(vertex.joints[0]);
            corners.push_back(pose.matrices[joint.bone] * (joint.inverseBind * point));
        }
        return corners;
    }

    static bool has(const std::vector<Vec3>& points, const Vec3& wanted) {
        return std::ranges::any_of(points, [&](const Vec3& point) { return distance(point, wanted) < 1e-4; });
    }

    static Material materialOf(const std::string& bytes) { return read(bytes).skeleton->mesh->materials.at(0); }

    std::string face_ = dataText("fbx/face.fbx");

private slots:
    void everyWayToStateTheAxesComesOutUpright() {
        const std::vector<Vec3> plain = cornersAt(face_, 6);
        std::array order{0, 1, 2};
        do {
            for (unsigned negative = 0; negative < 8; ++negative) {
                std::string settings;
                std::array<Vec3, 3> axes;
                std::array<SignedAxis, 3> stated{};
                for (size_t ours = 0; ours < 3; ++ours) {
                    const std::string name = std::array{"P: 'CoordAxis", "P: 'UpAxis", "P: 'FrontAxis"}[ours];
                    const int sign = (negative >> ours & 1U) != 0 ? -1 : 1;
                    settings += name + "', '', '', ''," + std::to_string(order[ours]) + '\n';
                    settings += name + "Sign', '', '', ''," + std::to_string(sign) + '\n';
                    axes[ours][order[ours]] = sign;
                    stated[ours] = static_cast<SignedAxis>(2 * order[ours] + (sign < 0 ? 1 : 0));
                }
                const auto toOurs = [&](const Vec3& v) {
                    return Vec3{dot(v, axes[0]), dot(v, axes[1]), dot(v, axes[2])};
                };
                const std::string bytes = edited(face_, "P: 'TimeMode", settings + "P: 'TimeMode");
                const io::ImportedMotion motion = read(bytes);
                QVERIFY(motion.skeleton->source.axes == FileAxes(stated[0], stated[1], stated[2]));
                VERIFY_BELOW(distance(restOf(motion, "Chin"), toOurs({1, 1, 0})), 1e-5);
                const Project project = valueOf(io::project_file::projectFromText(
                    io::project_file::projectToText(projectOf(bytes, "a.fbx")), "saved"));
                QVERIFY(project.skeletons[0]->source == motion.skeleton->source);
                VERIFY_BELOW(distance(placeOf(project, "Chin", 6), toOurs({0.25, 4, 0})), 1e-5);
                const std::vector<Vec3> corners = cornersAt(bytes, 6);
                QVERIFY(std::ranges::all_of(plain, [&](const Vec3& point) { return has(corners, toOurs(point)); }));
                const auto normalOf = [](const std::vector<Vec3>& c) { return cross(c[1] - c[0], c[2] - c[0]); };
                VERIFY_BELOW(distance(normalOf(corners), toOurs(normalOf(plain))), 1e-4);
            }
        } while (std::ranges::next_permutation(order).found);
    }

    void theRestPoseIsTheBindPoseAndUnkeyedChannelsStayAsSaved() {
        VERIFY_BELOW(distance(restOf(read(face_), "Chin"), {1, 1, 0}), 1e-6);
        VERIFY_BELOW(distance(placeOf(projectOf(face_, "a.fbx"), "Chin", 0), {0, 4, 0}), 1e-6);
        const std::string still = edited(face_, "AnimationStack:", "Other:");
        QCOMPARE(read(still).clips.size(), 1U);
        VERIFY_BELOW(distance(placeOf(projectOf(still, "a.fbx"), "Chin", 0), {0, 2, 0}), 1e-6);
        QVERIFY(read(edited(still, "'A',0,0,90\n\t\t}", "'A',0,0,0 }")).clips.empty());
    }

    void aRigResizedAfterBindingRestsAtItsNewSize() {
        const std::string doubled =
            edited(face_, "'Model::Root', 'LimbNode' {",
                   "'Model::Root', 'Null' { Properties70: { P: 'Lcl Scaling', '', '', '',2,2,2 }");
        VERIFY_BELOW(distance(restOf(read(doubled), "Chin"), {2, 2, 0}), 1e-6);
    }

    void layersBlendByTheirModeAndWeight() {
        const auto rootAt = [](const std::string& bytes) { return placeOf(projectOf(bytes, "a.fbx"), "Root", 24); };
        const std::string mode = "'BlendMode', 'enum', '', '',";
        VERIFY_BELOW(distance(rootAt(face_), {1, 2, 0}), 1e-6);
        VERIFY_BELOW(distance(rootAt(edited(face_, mode + "0", mode + "1")), {0, 4, 0}), 1e-6);
        VERIFY_BELOW(distance(rootAt(edited(face_, mode + "0", mode + "2")), {0.5, 2, 0}), 1e-6);
        VERIFY_BELOW(distance(rootAt(edited(face_, mode + "0", "'Mute', '', '', '',1")), {1, 0, 0}), 1e-6);
        const std::string turning =
            edited(edited(face_, "51,1, 'Lcl Translation", "51,2, 'Lcl Rotation"), "'A',4\n", "'A',180\n");
        VERIFY_BELOW(std::abs(std::abs(placeOf(projectOf(turning, "a.fbx"), "Chin", 0).z) - 1), 1e-6);
        const std::string fading = edited(edited(face_, "52,23, 'DeformPercent", "52,42, 'Weight"), "52,41", "52,42");
        VERIFY_BELOW(distance(placeOf(projectOf(fading, "a.fbx"), "Root", 6), {0.25, 1, 0}), 1e-6);
    }

    void curvesRunOnBeyondTheirKeys() {
        const std::string later = edited(face_, "92372316000", "184744632000");
        const auto xAt = [](const std::string& bytes, Frame frame) { return poseAt(bytes, frame).position(0).x; };
        for (const auto& [kind, x] :
             std::map<std::string, double>{{"C", 1}, {"R", 0.25}, {"M", 0.75}, {"A", 3.25}, {"K", 3.25}}) {
            VERIFY_BELOW(std::abs(xAt(edited(later, "Type: C", "Type: " + kind), 78) - x), 1e-6);
        }
        const std::string adding = edited(later, "Type: C", "Type: A");
        VERIFY_BELOW(std::abs(xAt(edited(adding, "Repetition: -1", "Repetition: 1"), 78) - 2), 1e-6);
        const std::string earlier = edited(edited(adding, "Post-", "Pre-"), "P: 'LocalStop",
                                           "P: 'LocalStart', '', '', '',-46186158000 P: 'LocalStop");
        VERIFY_BELOW(std::abs(xAt(earlier, 6) + 0.75), 1e-6);
    }

    void blendShapesPassThroughTheirInBetweens() {
        const io::ImportedMotion motion = read(face_);
        QVERIFY((motion.skeleton->morphs == std::vector<Scalar>{{"Smile", 0.2}}));
        QVERIFY(has(cornersAt(face_, 12), {0, 0, 1}));
        QVERIFY(has(cornersAt(face_, 18), {0.5, 0, 0.5}));
        io::ImportOptions options;
        options.withMesh = false;
        QVERIFY(read(face_, options).clips[0]->findCurve({"Smile", Property::Morph}, 0));
    }

    void namesakeShapesAreOneMorphUnlessTheyMoveApart() {
        const std::string twice =
            edited(edited(face_, "\tMaterial: 30",
                          "Model: 6, 'Model::Lips', 'Mesh' "
                          "Geometry: 13, 'Geometry::', 'Mesh'  Deformer: 24, 'Deformer::', 'BlendShape' "
                          "Deformer: 25, 'SubDeformer::Smile', 'BlendShapeChannel' { DeformPercent: 20 } Material: 30"),
                   "C: 'OO',30,5", "C: 'OO',6,0 C: 'OO',13,6 C: 'OO',24,13 C: 'OO',25,24 C: 'OO',30,5");
        QCOMPARE(read(twice).skeleton->morphs.size(), 2U);
        QCOMPARE(
            read(edited(twice, "C: 'OO',6,0", "C: 'OO',6,0 C: 'OP',52,25, 'DeformPercent'")).skeleton->morphs.size(),
            1U);
    }

    void aMeshIsHiddenByItselfOrFromAbove() {
        const auto isShown = [](const std::string& bytes, Frame frame) {
            const pose::WorldPose pose = poseAt(bytes, frame);
            return std::ranges::all_of(read(bytes).skeleton->mesh->parts[0].visibilities,
                                       [&](int index) { return isOn(pose.visibilities.at(index)); });
        };
        const std::string own = "'Visibility', 'Visibility', '', 'A',1";
        QVERIFY(isShown(face_, 23) && !isShown(face_, 24));
        QVERIFY(!isShown(edited(face_, own, "'Visibility', '', '', 'A',0"), 0));
        QVERIFY(isShown(edited(face_, own, "'Visibility Inheritance', '', '', '',0"), 24));
    }

    void aPropKeepsItsNameInGltf() {
        const Scratch scratch;
        valueOf(io::exportMotion(projectOf(edited(face_, "C: 'OO',20,10", ""), "a.fbx"), scratch / "a.glb"));
        QCOMPARE(opened(scratch / "a.glb").skeletons[0]->mesh->parts.at(0).name, "Face");
    }

    void verticesWithNoWeightStayWithTheirMesh() {
        const std::vector<Vec3> corners = cornersAt(face_, 0);
        QVERIFY(has(corners, {0, 0, 0}) && has(corners, {1, 0, 0}) && has(corners, {0, 4, 0}));
    }

    void aSkinKeepsItsMethodAndWarnsOfWhatItCannot() {
        const io::ImportedMotion dual = read(edited(face_, "'Linear'", "'DualQuaternion'"));
        QVERIFY(dual.skeleton->mesh->parts[0].skinning == Skinning::DualQuaternion && dual.report.warnings.empty());
        const std::string mixed = edited(face_, "'Linear'", "'Blend' BlendWeights: *1 { a: 1 }");
        QVERIFY(mentions(read(mixed).report.warnings, "dual-quaternion"));
        QVERIFY(mentions(read(edited(face_, "Transform:", "Other:")).report.warnings, "where its bones were bound"));
    }

    void opacityEmissionAndTilingArrive() {
        const Material material = materialOf(face_);
        QVERIFY(material.alphaMode == AlphaMode::Blend && material.colour[3] == 0.25F);
        QVERIFY((material.emission == std::array{0.0F, 0.5F, 0.0F}));
        const TextureUse& use = material.colourTexture;
        QVERIFY(use.uvSet == 1 && use.wrap[0] == Wrap::Repeat && use.wrap[1] == Wrap::Clamp);
        // 0.75 0.25 is scaled to 3 0.5, turned to -0.5 3 and moved to 0 3, which is 0 -2 from the top.
        const auto [u, v] = read(face_).skeleton->mesh->parts[0].secondUvs->at(0);
        const Vec3 turned = fromAxisAngle({0, 0, -1}, use.rotation) * Vec3{u * use.scale[0], v * use.scale[1], 0};
        VERIFY_BELOW(distance(turned + Vec3{use.offset[0], use.offset[1], 0}, {0, -2, 0}), 1e-5);

        const Material cutOut = materialOf(edited(face_, "C: 'OO',32", "C: 'OP',31,30, 'TransparentColor' C: 'OO',32"));
        QVERIFY(cutOut.alphaMode == AlphaMode::Blend && cutOut.colour[3] == 1 && !cutOut.opacityTexture);
        QVERIFY(materialOf(edited(face_, "'A',0.75", "'A',1")).alphaMode == AlphaMode::Opaque);
    }

    void maxMaterialsGoByTheirOwnProperties() {
        const std::string max = edited(
            edited(face_, "30, 'DiffuseColor", "30, '3dsMax|Parameters|base_color_map"), "P: 'EmissiveColor",
            "P: '3dsMax|Parameters|base_color', '', '', 'A',1,0,0,1 "
            "P: '3dsMax|Parameters|base_color_map_on', '', '', 'A',1  P: '3dsMax|Parameters|metalness', '', '', 'A',1 "
            "P: '3dsMax|Parameters|roughness', '', '', 'A',0.25  P: '3dsMax|Parameters|roughness_inv', '', '', 'A',1 "
            "P: 'EmissiveColor");
        const Material mapped = materialOf(max);
        QVERIFY(mapped.colourTexture && mapped.metallic == 1 && mapped.roughness == 0.75F);
        const Material plain = materialOf(edited(max, "_on', '', '', 'A',1", "_on', '', '', 'A',0"));
        QVERIFY(!plain.colourTexture && plain.colour[0] == 1 && plain.colour[1] == 0);
    }

    void aStockTakeIsNamedAfterItsFile() {
        for (const char* stock : {"mixamo.com", "Take 001", "Armature|mixamo.com|Layer0"}) {
            QCOMPARE(read(edited(face_, "mixamo.com", stock)).clips[0]->name, "grin");
        }
        QCOMPARE(read(edited(face_, "mixamo.com", "Take 0012")).clips[0]->name, "Take 0012");
        io::ImportOptions options;
        options.clip = "mixamo.com";
        QCOMPARE(projectOf(face_, "grin.fbx", options).clips[0]->name, "mixamo.com");
    }

    void olderVersionsPlay() {
        for (const char* name : {"fbx/version-5.fbx", "fbx/version-6.fbx", "fbx/version-6-binary.fbx"}) {
            const std::string bytes = dataText(name);
            const io::ImportedMotion motion = read(bytes);
            QVERIFY(motion.fps == 24 && motion.clips.at(0)->name == "Slide" && motion.report.warnings.empty());
            VERIFY_BELOW(length(restOf(motion, "Bone")), 1e-6);
            VERIFY_BELOW(distance(poseAt(bytes, 12).position(0), {0.875, 1, 0.5}), 1e-3);
            QCOMPARE(poseAt(bytes, 11).position(0).y, 0.0F);
            QVERIFY(has(cornersAt(bytes, 24), {1, 1, 1.5}));
            const Material material = materialOf(bytes);
            QVERIFY(material.colourTexture || (material.colour == std::array{1.0F, 0.0F, 0.0F, 1.0F}));
        }
        VERIFY_REFUSED(
            io::importMotionBytes(edited(dataText("fbx/version-6.fbx"), "U,s,300,0,a", "U,s,300,a"), "a.fbx"),
            "a.fbx: a curve's keys are incomplete");
    }

    void aBigEndianFileIsReadLikeItsText() {
        const std::string bytes = dataText("fbx/face-big-endian.fbx");
        QCOMPARE(io::project_file::projectToText(projectOf(bytes, "a.fbx")),
                 io::project_file::projectToText(projectOf(face_, "a.fbx")));
        VERIFY_REFUSED(io::importMotionBytes(edited(bytes, "x\x9C", "x\x9D"), "a.fbx"), "the array is damaged");
        const std::string huge = edited(bytes, std::string("Verticesd\0", 10), "Verticesd\x7F");
        VERIFY_REFUSED(io::importMotionBytes(huge, "a.fbx"), "a.fbx: it unpacks to more than the limit");
    }
};

QTEST_GUILESS_MAIN(FbxSceneTest)
#include "fbx_scene_test.moc"
