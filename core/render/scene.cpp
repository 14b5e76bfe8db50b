#include "core/render/scene.h"

#include "core/model/team_tint.h"
namespace clipweave::render {
namespace {

/// Heights in the picture, in pixels, under which a figure is cut more coarsely.
constexpr double coarseUnder = 85;
constexpr double mediumUnder = 200;

} // namespace

FloorScale floorScaleFor(const Camera& camera) {
    const double cell = std::pow(10.0, std::floor(std::log10(camera.distance * 1.4 + 1e-9) - 0.2));
    return {camera.distance > 1.2 && camera.distance < 60 ? 1 : cell, camera.distance * 1.5};
}

double shadowBlurFor(const Lens& lens) {
    return std::clamp(0.014 / lens.metresPerPixel(lens.camera.target), 1.0, 1 + lens.height / 200);
}

Rgb figureColour(const Character& character, const Body& body) {
    if (!body.hasMesh()) {
        return character.colour.value_or(defaultBodyColour);
    }
    return mixRgb(0xffffff, teamColourOf(character).value_or(0xffffff), teamStain);
}

BoneTint teamDye(const Character& character, const Body& body) {
    return {0, character.colour.value_or(0), body.hasMesh() && teamColourOf(character) ? teamDyeShare : 0};
}

std::optional<Figure> solidFigure(const Body& body, const pose::WorldPose& pose, Rgb colour, const Lens& lens,
                                  bool wearsMesh) {
    Bounds bounds = body.boundsIn(pose);
    if (bounds.isEmpty()) {
        return std::nullopt;
    }
    const double pixels = body.size() / lens.metresPerPixel(bounds.centre());
    bounds.add(shadowOf(bounds.centre()), bounds.radius() / 2);
    if (!lens.mayShow(bounds.centre(), bounds.radius())) {
        return std::nullopt;
    }
    Detail detail = Detail::Fine;
    if (pixels < mediumUnder) {
        detail = pixels < coarseUnder ? Detail::Coarse : Detail::Medium;
    }
    Figure figure;
    const Detail shadowDetail = detail == Detail::Fine ? Detail::Medium : Detail::Coarse;
    figure.shape = wearsMesh ? body.shape(detail) : body.standIn(detail);
    figure.shadow = wearsMesh ? body.shape(shadowDetail) : body.standIn(shadowDetail);
    figure.pose = &pose;
    figure.colour = colour;
    figure.isDistant = detail == Detail::Coarse;
    return figure;
}

void jointTints(const Figure& figure, std::vector<BoneTint>& tints) {
    const auto& joints = figure.shape->joints;
    tints.assign(joints.size(), figure.dye);
    for (const BoneTint& tint : figure.tints) {
        for (size_t joint = 0; joint < joints.size(); ++joint) {
            if (joints[joint].bone == tint.bone && tint.strength > tints[joint].strength) {
                tints[joint] = tint;
            }
        }
    }
}

} // namespace clipweave::render
