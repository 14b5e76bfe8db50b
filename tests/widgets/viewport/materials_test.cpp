#include "core/render/floor_axes.h"
#include "core/render/picking.h"
#include "core/render/software_renderer.h"
#include "tests/support/face_scene.h"
#include "widgets/viewport/gl_renderer.h"

#include <QTest>

using namespace clipweave;

namespace {

constexpr int side = 200;
constexpr Rgb red = 0xff0000;
constexpr Rgb green = 0x00ff00;
constexpr Rgb blue = 0x0000ff;

/// A square metre around (0, 1, 0), seen from the front against black, and what is expected of its picture.
struct Stage {
    Stage() {
        skeleton.bones.resize(6);
        mesh.materials.push_back({.colour = {0, 1, 0, 1}, .isUnlit = true});
        mesh.parts.push_back(squarePart("Square", {0, 1, 0}, 1));
        mesh.parts[0].material = 0;
        for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
            mesh.joints.push_back({bone, {}});
        }
        pose.matrices.resize(skeleton.bones.size());
    }

    MeshPart& part() { return mesh.parts[0]; }
    Material& material() { return mesh.materials[0]; }
    /// Two colours side by side.
    TextureUse halves(std::uint32_t left, std::uint32_t right, int width = 8) {
        render::Image image(width, 1);
        std::ranges::fill(image.pixels, right);
        std::fill_n(image.pixels.begin(), width / 2, left);
        mesh.textures.emplace_back(Texture{"", "image/png", render::encodePngWithAlpha(image)});
        return {static_cast<int>(mesh.textures.size()) - 1};
    }
    TextureUse& paint(std::uint32_t left = 0xff000000 | red, std::uint32_t right = 0xff000000 | blue, int width = 8) {
        material().colour = {1, 1, 1, 1};
        return material().colourTexture = halves(left, right, width);
    }
    void morph(const Vec3& by) {
        skeleton.morphs = {Scalar{"slide"}};
        std::vector<MorphOffset> offsets;
        for (std::uint32_t vertex = 0; vertex < 4; ++vertex) {
            offsets.push_back({vertex, render::toFloats(by)});
        }
        part().targets = {{0, offsets}};
    }
    /// The colours along the square's middle, at these distances to the right of its centre.
    void expect(std::vector<std::pair<double, Rgb>> colours) { expected = std::move(colours); }

    Skeleton skeleton;
    Mesh mesh;
    pose::WorldPose pose;
    std::vector<std::pair<double, Rgb>> expected;
};

const std::vector<std::pair<const char*, void (*)(Stage&)>> stages{
    {"morph",
     [](Stage& stage) {
         stage.morph({0.8, 0, 0});
         stage.pose.morphs = {0.5F};
         stage.expect({{-0.2, 0}, {0, green}, {0.8, green}});
     }},
    {"hidden by a key",
     [](Stage& stage) {
         stage.skeleton.visibilities = {{"Square", 1}};
         stage.part().visibilities = {0};
         stage.pose.visibilities = {0};
         stage.expect({{0, 0}});
     }},
    {"mirrored",
     [](Stage& stage) {
         stage.paint();
         stage.pose.matrices[0].m[0] = -1;
         stage.expect({{-0.25, blue}, {0.25, red}});
     }},
    {"mirrored and turned away",
     [](Stage& stage) {
         stage.pose.matrices[0].m[10] = -1;
         stage.expect({{0, 0}});
     }},
    {"mask",
     [](Stage& stage) {
         stage.paint(0x70ff0000, 0x900000ff);
         stage.material().alphaMode = AlphaMode::Mask;
         stage.expect({{-0.25, 0}, {0.25, blue}});
     }},
    {"opaque ignores alpha",
     [](Stage& stage) {
         stage.paint(0x10ff0000, 0xff0000ff);
         stage.expect({{-0.25, red}});
     }},
    {"blend, with the nearer part first",
     [](Stage& stage) {
         stage.material().alphaMode = AlphaMode::Blend;
         stage.material().colour[3] = 0.5F;
         stage.mesh.materials.push_back({.colour = {1, 0, 0, 0.5F}, .alphaMode = AlphaMode::Blend, .isUnlit = true});
         stage.mesh.parts.push_back(squarePart("Behind", {0.5, 1, -0.1}, 1));
         stage.mesh.parts[1].material = 1;
         stage.expect({{-0.25, 0x008000}, {0.25, 0x408000}, {0.75, 0x800000}});
     }},
    {"blend, with the nearer triangles first",
     [](Stage& stage) {
         stage.material() = {.colour = {1, 1, 1, 0.5F}, .alphaMode = AlphaMode::Blend, .isUnlit = true};
         for (Vertex& vertex : stage.part().vertices.edit()) {
             vertex.colour = {0, 1, 0, 1};
         }
         const MeshPart behind = squarePart("Behind", {0, 1, -0.1}, 1);
         for (Vertex vertex : *behind.vertices) {
             vertex.colour = {1, 0, 0, 1};
             stage.part().vertices.edit().push_back(vertex);
         }
         for (const std::uint32_t index : *behind.indices) {
             stage.part().indices.edit().push_back(index + 4);
         }
         stage.expect({{0.25, 0x408000}});
     }},
    {"opacity from a grey image",
     [](Stage& stage) {
         stage.material().alphaMode = AlphaMode::Blend;
         stage.material().opacityTexture = stage.halves(0xff404040, 0xffffffff);
         stage.expect({{-0.25, 0x004000}, {0.25, green}});
     }},
    {"emission",
     [](Stage& stage) {
         stage.material() = {.colour = {0, 0, 0, 1}, .emission = {1, 1, 0}};
         stage.material().emissionTexture = stage.halves(0xffff0000, 0xff0000ff);
         stage.expect({{-0.25, red}, {0.25, 0}});
     }},
    {"repeat",
     [](Stage& stage) {
         stage.paint().scale = {2, 1};
         stage.expect({{-0.375, red}, {-0.125, blue}, {0.125, red}, {0.375, blue}});
     }},
    {"clamp and offset",
     [](Stage& stage) {
         TextureUse& use = stage.paint();
         use.offset = {-0.8F, 0};
         use.wrap[0] = Wrap::Clamp;
         stage.expect({{-0.45, red}, {0, red}, {0.4, red}});
     }},
    {"mirrored repeat",
     [](Stage& stage) {
         TextureUse& use = stage.paint();
         use.scale = {2, 1};
         use.wrap[0] = Wrap::Mirror;
         stage.expect({{-0.375, red}, {-0.125, blue}, {0.125, blue}, {0.375, red}});
     }},
    {"rotation",
     [](Stage& stage) {
         TextureUse& use = stage.paint();
         use.rotation = static_cast<float>(pi / 2);
         use.scale = {1, 0.5F};
         stage.expect({{-0.25, red}, {0.25, red}});
     }},
    {"nearest",
     [](Stage& stage) {
         stage.paint(0xffff0000, 0xff0000ff, 2).isNearest = true;
         stage.expect({{-0.05, red}, {0.05, blue}});
     }},
    {"second UV set",
     [](Stage& stage) {
         stage.paint().uvSet = 1;
         stage.part().secondUvs = std::vector<std::array<float, 2>>{{1, 0}, {0, 0}, {1, 0}, {0, 0}};
         stage.expect({{-0.25, blue}, {0.25, red}});
     }},
    {"wider than a driver allows",
     [](Stage& stage) {
         stage.paint(0xffff0000, 0xff0000ff, 20'000);
         stage.expect({{-0.25, red}, {0.25, blue}});
     }},
    {"a fifth weight",
     [](Stage& stage) {
         for (std::uint32_t vertex = 0; vertex < 4; ++vertex) {
             io::bindVertex(stage.part(), vertex, {{0, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 1}}, 0);
         }
         stage.pose.matrices[4].m[12] = 2;
         stage.expect({{-0.2, 0}, {0.8, green}});
     }},
    {"dual quaternions keep the width",
     [](Stage& stage) {
         for (std::uint32_t vertex = 0; vertex < 4; ++vertex) {
             io::bindVertex(stage.part(), vertex, {{0, 1}, {1, 1}}, 0);
         }
         stage.part().skinning = Skinning::DualQuaternion;
         stage.pose.matrices[0] = toMatrix({{}, fromAxisAngle({0, 1, 0}, 1.2)});
         stage.pose.matrices[1] = toMatrix({{}, fromAxisAngle({0, 1, 0}, -1.2)});
         stage.expect({{-0.45, green}, {0.45, green}, {0.55, 0}});
     }},
    {"no normals",
     [](Stage& stage) {
         stage.material().isUnlit = false;
         stage.part().hasNormals = false;
         for (Vertex& vertex : stage.part().vertices.edit()) {
             vertex.normal = {vertex.position[0] * 2, 0, 0.1F};
         }
         stage.expect({{-0.4, 0x00de00}, {0.4, 0x00de00}});
     }},
};

int gapBetween(Rgb a, Rgb b) {
    const render::Colour gap = render::toColour(a) + render::toColour(b) * -1;
    return qRound(255 * std::max({std::abs(gap.r), std::abs(gap.g), std::abs(gap.b)}));
}

} // namespace

class MaterialsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<widgets::GlRenderer> openGl_ = widgets::GlRenderer::create();

    /// By the software renderer; and by OpenGL, in full and as a draft.
    std::vector<QImage> picturesOf(const render::Scene& scene, const render::Camera& camera) {
        const render::Image image = render::renderScene(scene, camera, side, side);
        std::vector pictures{
            QImage(reinterpret_cast<const uchar*>(image.pixels.data()), side, side, QImage::Format_RGB32).copy()};
        for (const bool isDraft : {false, true}) {
            if (openGl_ && !openGl_->render(scene, camera, {side, side}, isDraft, pictures.emplace_back())) {
                throw std::runtime_error("OpenGL failed");
            }
        }
        return pictures;
    }

    static Rgb colourAt(const QImage& picture, const render::Camera& camera, const Vec3& point) {
        const render::ScreenPoint pixel = render::Lens(camera, side, side).project(point).value();
        return picture.pixel(static_cast<int>(pixel.x), static_cast<int>(pixel.y)) & 0xffffff;
    }

private slots:
    void cleanupTestCase() { openGl_.reset(); }

    void bothRenderersDrawTheFile_data() {
        QTest::addColumn<size_t>("index");
        for (size_t index = 0; index < stages.size(); ++index) {
            QTest::newRow(stages[index].first) << index;
        }
    }

    void bothRenderersDrawTheFile() {
        QFETCH(size_t, index);
        Stage stage;
        stages[index].second(stage);
        const render::ShapeHandle shape = std::make_shared<const render::Shape>(render::shapeOfMesh(stage.mesh));
        const render::Scene scene{
            {0, 0, 0, 0}, false, {{shape, shape, &stage.pose, 0xffffff, 1, render::DrawLayer::Solid, {}}}};
        const render::Camera camera{{0, 1, 0}, 0, 0, 4};
        const std::vector<QImage> pictures = picturesOf(scene, camera);
        for (size_t way = 0; way < pictures.size(); ++way) {
            for (const auto& [across, colour] : stage.expected) {
                const Rgb drawn = colourAt(pictures[way], camera, {across, 1, 0});
                QVERIFY2(
                    gapBetween(drawn, colour) <= 4,
                    qPrintable(QString("%1 at %2 in picture %3").arg(drawn, 6, 16, QChar('0')).arg(across).arg(way)));
            }
        }
        if (!openGl_) {
            QSKIP("This display has no OpenGL 3.3");
        }
        int apart = 0;
        for (int at = 0; at < side * side; ++at) {
            apart += gapBetween(pictures[0].pixel(at % side, at / side), pictures[1].pixel(at % side, at / side)) > 70
                         ? 1
                         : 0;
        }
        QVERIFY2(apart < side * side / 100, qPrintable(QString::number(apart)));
    }

    void figuresOfOneShapeHaveTheirOwnFacesAndParts() {
        Stage stage;
        stage.morph({0, 1, 0});
        stage.part().visibilities = {0};
        const render::ShapeHandle shape = std::make_shared<const render::Shape>(render::shapeOfMesh(stage.mesh));
        std::vector<pose::WorldPose> poses(6, stage.pose);
        poses[1].visibilities = {0};
        poses[3].morphs = {1};
        render::Scene scene{{0, 0, 0, 0}, false, {}};
        for (size_t index = 0; index < poses.size(); ++index) {
            poses[index].matrices[0].m[12] = static_cast<float>(index);
            scene.figures.push_back({shape, shape, &poses[index], 0xffffff, 1, render::DrawLayer::Solid, {}});
        }
        const render::Camera camera{{2.5, 1, 0}, 0, 0, 14};
        for (const QImage& picture : picturesOf(scene, camera)) {
            QString shown;
            for (const double height : {1, 2}) {
                for (int index = 0; index < 6; ++index) {
                    shown += colourAt(picture, camera, {1.0 * index, height, 0}) == green ? '1' : '0';
                }
            }
            QCOMPARE(shown, "101011000100");
        }
        QVERIFY(!render::pickShape(*shape, poses[1], {{1, 1, 5}, {0, 0, -1}}));
        QVERIFY(render::pickShape(*shape, poses[3], {{3, 2, 5}, {0, 0, -1}}));
    }

    void arrowOnTheFloorPointsForwards() {
        const render::Camera camera{{}, 0, toRadians(60), 4.6};
        render::Scene scene{{0, 0, 0, 0}, false, {}};
        render::FloorAxes axes;
        axes.addTo(scene, camera, red, blue);
        for (const QImage& picture : picturesOf(scene, camera)) {
            QVERIFY(colourAt(picture, camera, {0.03, 0, 0.58}) > 0xb0);
            QCOMPARE(colourAt(picture, camera, {0.03, 0, -0.58}), 0U);
        }
    }
};

QTEST_MAIN(MaterialsTest)
#include "materials_test.moc"
