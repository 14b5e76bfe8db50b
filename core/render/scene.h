#pragma once

#include "core/model/project.h"
#include "core/render/body.h"

namespace clipweave::render {

/// In the order of drawing.
enum class DrawLayer : std::uint8_t {
    Floor, ///< Flat colour on the floor, under everything.
    Solid,
    Ghost, ///< See-through and in one colour. Only the nearest ghost shows at each point.
    OnTop, ///< Over all the others, as a skeleton over its mesh.
};

struct BoneTint {
    int bone = 0;
    Rgb colour = 0;
    float strength = 1;
};

/// Ghosts are pushed this share of their distance away, so that one in just the figure's pose stays hidden.
constexpr float ghostSetback = 0.002F;

struct Figure {
    ShapeHandle shape;
    ShapeHandle shadow;                    ///< What casts its shadow; null for none.
    const pose::WorldPose* pose = nullptr; ///< Must outlive the scene.
    Rgb colour = 0xffffff;                 ///< Multiplies the shape's own.
    float opacity = 1;                     ///< On the layers Floor and Ghost.
    DrawLayer layer = DrawLayer::Solid;
    std::vector<BoneTint> tints;
    float setback = ghostSetback; ///< Of a ghost. A negative one veils a figure in the same pose.
    /// Too small in the picture to show a fifth weight, dual quaternions or the order of see-through triangles.
    bool isDistant = false;
    BoneTint dye{0, 0, 0}; ///< Of every bone that has no tint.
};

/// All that one picture shows. The software renderer and the viewport's OpenGL one both draw from this.
struct Scene {
    StageColours colours;
    bool showsGrid = true;
    std::vector<Figure> figures;
};

/// Towards the key light, of unit length.
constexpr Vec3 lightDirection{-0.36, 0.8, 0.48};
/// How much of the floor's light a shadow takes.
constexpr float shadowStrength = 0.42F;
/// How far a line of the floor takes the grid's colour.
constexpr float gridStrength = 0.6F;
/// How far a figure takes the floor's colour where it sinks below it.
constexpr float sunkenVeil = 0.6F;

/// Where the light casts a point onto the floor.
inline Vec3 shadowOf(const Vec3& point) {
    return point - lightDirection * (point.y / lightDirection.y);
}

/// The spacing of the floor's lines, and how far from the camera's target the floor has faded by half, in metres.
struct FloorScale {
    double cell = 1;
    double reach = 10;
};

FloorScale floorScaleFor(const Camera& camera);

/// How far the edge of a shadow is softened, in pixels.
double shadowBlurFor(const Lens& lens);

/// What multiplies the body's own colours: the character's colour, or for a mesh a hint of its team's.
Rgb figureColour(const Character& character, const Body& body);
/// A team's colour is also mixed into a mesh, since no multiplying makes an orange one blue.
BoneTint teamDye(const Character& character, const Body& body);

/// A solid figure with a shadow, as finely cut as its size in the picture needs. Unset if it is out of the picture.
std::optional<Figure> solidFigure(const Body& body, const pose::WorldPose& pose, Rgb colour, const Lens& lens,
                                  bool wearsMesh = true);

/// The strongest tint of each joint of the figure's shape; its dye where there is none.
void jointTints(const Figure& figure, std::vector<BoneTint>& tints);

} // namespace clipweave::render
