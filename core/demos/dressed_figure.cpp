#include "core/demos/dressed_figure.h"

#include "core/render/shape_builder.h"
#include "core/rig/figure_pose.h"

namespace clipweave::demos {
namespace {

using render::Loft;
using Lofts = std::vector<Loft>;

/// Where a surface passes from the bone before to the next one: within `reach` metres of that one's joint.
struct SoftJoint {
    int bone = 0;
    double reach = 0;
};

/// Shapes the figure around the mannequin's T-pose, in metres. It faces +Z, and its left is +X.
class Tailor {
public:
    explicit Tailor(const Skeleton& skeleton) : skeleton_(skeleton) {}

    Lofts skin() const {
        Loft neck{{0, 1.44, -0.008}, {0, 1.63, 0.004}, ahead, {{0, 0.054, 0.054}, {0.6, 0.045, 0.048}}, 0.1, 0.1};
        neck.binding = chain(up, bone(Role::Chest), {{bone(Role::Neck), 0.03}, {bone(Role::Head), 0.03}});
        Lofts lofts{
            neck,
            onHead({{0, 1.53, 0},
                    {0, 1.765, 0},
                    ahead,
                    {{0, 0.06, 0.062, 0.044},
                     {0.3, 0.074, 0.088, 0.022},
                     {0.62, 0.081, 0.098, 0.01},
                     {1, 0.08, 0.096, 0.006}},
                    0.36,
                    0.42}),
            onHead({{0, 1.612, 0.112}, {0, 1.664, 0.1}, ahead, {{0, 0.017, 0.017}, {1, 0.006, 0.007}}, 0.3, 0.3})};
        for (const Side side : rig::bothSides) {
            const double out = rig::outwards(side).x;
            lofts.push_back(onHead(oval({0.08 * out, 1.642, 0.002}, {0.009, 0.025, 0.016})));
            Loft palm{{0.66 * out, 1.44, 0},
                      {0.835 * out, 1.44, 0},
                      ahead,
                      {{0, 0.024, 0.028}, {0.34, 0.02, 0.027}, {0.65, 0.018, 0.043}, {1, 0.012, 0.042}},
                      0.1,
                      0.15,
                      0.3};
            palm.binding = chain({out, 0, 0}, bone(Role::LeftForearm, side), {{bone(Role::LeftHand, side), 0.025}});
            lofts.push_back(palm);
            const auto addFinger = [&](const Vec3& from, const Vec3& to, double radius) {
                lofts.push_back({from, to, ahead, {{0, radius, radius}, {1, 0.0085, 0.0085}}, 0.15, 0.15});
                lofts.back().bone = bone(Role::LeftHand, side);
                lofts.back().rings = 6;
            };
            for (const auto& [across, reach] :
                 {std::pair(0.03, 0.885), {0.01, 0.893}, {-0.01, 0.886}, {-0.029, 0.868}}) {
                addFinger({0.795 * out, 1.443, across}, {reach * out, 1.418, 1.1 * across}, 0.012);
            }
            addFinger({0.735 * out, 1.438, 0.014}, {0.81 * out, 1.418, 0.072}, 0.017);
        }
        return lofts;
    }

    /// With the brows and the eyes, which are as dark.
    Lofts hair() const {
        Lofts lofts{
            onHead({{0, 1.595, -0.05},
                    {0, 1.778, 0.02},
                    ahead,
                    {{0, 0.068, 0.055}, {0.45, 0.087, 0.086}, {0.75, 0.091, 0.102}, {1, 0.088, 0.09}},
                    0.3,
                    0.4}),
            onHead({{-0.072, 1.715, 0.06}, {0.074, 1.748, 0.062}, ahead, {{0, 0.03, 0.045}, {1, 0.036, 0.052}}})};
        for (const double out : {1, -1}) {
            lofts.push_back(onHead(oval({0.031 * out, 1.654, 0.098}, {0.008, 0.011, 0.006})));
            lofts.push_back(onHead(
                {{0.015 * out, 1.679, 0.104}, {0.053 * out, 1.679, 0.087}, ahead, {{0, 0.004, 0.004}}, 0.2, 0.5}));
        }
        return lofts;
    }

    Lofts lips() const { return {onHead(oval({0, 1.592, 0.1}, {0.023, 0.005, 0.009}))}; }

    Lofts jumper() const {
        Loft trunk{{0, 0.97, 0},
                   {0, 1.51, 0},
                   ahead,
                   {{0, 0.166, 0.118, -0.004},
                    {0.25, 0.152, 0.11, 0.002},
                    {0.62, 0.168, 0.12, 0.01},
                    {0.85, 0.19, 0.1, 0},
                    {1, 0.17, 0.085, -0.01}},
                   0.02,
                   0.2,
                   0.25};
        const int spine = bone(Role::Spine);
        trunk.binding = chain(up, bone(Role::Hips), {{spine, 0.06}, {spine + 1, 0.06}, {bone(Role::Chest), 0.06}});
        trunk.rings = 26;
        Loft collar{{0, 1.47, -0.006}, {0, 1.528, -0.01}, ahead, {{0, 0.078, 0.076}, {1, 0.06, 0.062}}, 0.2, 0.2};
        collar.bone = bone(Role::Chest);
        Lofts lofts{trunk, collar};
        for (const Side side : rig::bothSides) {
            const double out = rig::outwards(side).x;
            Loft sleeve{{0.06 * out, 1.435, 0},
                        {0.7 * out, 1.44, 0},
                        ahead,
                        {{0, 0.058, 0.07},
                         {0.2, 0.058, 0.064},
                         {0.42, 0.052, 0.054},
                         {0.64, 0.044, 0.046},
                         {0.78, 0.044, 0.046},
                         {1, 0.03, 0.034}},
                        0.08,
                        0.015};
            sleeve.binding = chain({out, 0, 0}, bone(Role::LeftShoulder, side),
                                   {{bone(Role::LeftUpperArm, side), 0.06}, {bone(Role::LeftForearm, side), 0.045}});
            sleeve.rings = 36;
            // A sleeve that twists with a raised arm narrows at the joint, and this keeps the shoulder full.
            Loft shoulder{{0.12 * out, 1.438, 0},
                          {0.32 * out, 1.438, 0},
                          ahead,
                          {{0.3, 0.06, 0.064}, {1, 0.046, 0.048}},
                          0.3,
                          0.3};
            shoulder.bone = bone(Role::LeftUpperArm, side);
            lofts.insert(lofts.end(), {sleeve, shoulder});
        }
        return lofts;
    }

    Lofts trousers() const {
        Loft seat{{0, 0.82, 0}, {0, 1.05, 0},
                  ahead,        {{0, 0.14, 0.095, -0.008}, {0.45, 0.163, 0.112, -0.008}, {1, 0.14, 0.095}},
                  0.45,         0.1,
                  0.2};
        seat.bone = bone(Role::Hips);
        Lofts lofts{seat};
        for (const Side side : rig::bothSides) {
            const double out = rig::outwards(side).x;
            Loft leg{{0.074 * out, 1.02, 0},
                     {0.09 * out, 0.085, 0},
                     ahead,
                     {{0, 0.072, 0.09, -0.004},
                      {0.18, 0.088, 0.098, -0.002},
                      {0.36, 0.074, 0.082, 0.004},
                      {0.56, 0.057, 0.061, 0.002},
                      {0.7, 0.056, 0.063, -0.008},
                      {1, 0.042, 0.047}},
                     0.08,
                     0.01};
            leg.binding = chain(-up, bone(Role::Hips),
                                {{bone(Role::LeftThigh, side), 0.08}, {bone(Role::LeftShin, side), 0.055}});
            leg.rings = 44;
            lofts.push_back(leg);
        }
        return lofts;
    }

    Lofts trainers() const {
        Lofts lofts;
        for (const Side side : rig::bothSides) {
            const double x = 0.09 * rig::outwards(side).x;
            Loft shoe{{x, 0, -0.068},
                      {x, 0, 0.205},
                      up,
                      {{0, 0.038, 0.046, 0.046},
                       {0.3, 0.043, 0.05, 0.05},
                       {0.7, 0.05, 0.028, 0.028},
                       {1, 0.043, 0.021, 0.021}},
                      0.16,
                      0.2,
                      0.55};
            shoe.binding = chain(ahead, bone(Role::LeftFoot, side), {{bone(Role::LeftToe, side), 0.025}});
            shoe.rings = 20;
            Loft ankle{{x, 0.04, 0}, {x, 0.16, 0}, ahead, {{0, 0.038, 0.046}, {1, 0.032, 0.034}}, 0.2, 0.2};
            ankle.binding = chain(-up, bone(Role::LeftShin, side), {{bone(Role::LeftFoot, side), 0.03}});
            lofts.insert(lofts.end(), {shoe, ankle});
        }
        return lofts;
    }

private:
    static constexpr Vec3 up{0, 1, 0};
    static constexpr Vec3 ahead{0, 0, 1};

    int bone(Role role, Side side = Side::Left) const { return skeleton_.roles[onSide(role, side)]; }

    static Loft oval(const Vec3& centre, const Vec3& radii) {
        return {centre - up * radii.y, centre + up * radii.y, ahead, {{0, radii.x, radii.z}}};
    }

    Loft onHead(Loft loft) const {
        loft.bone = bone(Role::Head);
        return loft;
    }

    /// Binds to bones that follow one another in the direction `along`.
    std::function<render::Binding(const Vec3&)> chain(const Vec3& along, int first,
                                                      std::vector<SoftJoint> softJoints) const {
        return [this, along, first, joints = std::move(softJoints)](const Vec3& point) {
            render::Binding binding{first, first, 0};
            for (const auto& [next, reach] : joints) {
                const double past = dot(point - skeleton_.restInWorld(next).translation, along);
                if (past > -reach) {
                    binding = {binding.other, next, smoothStep((past + reach) / (2 * reach))};
                }
            }
            return binding;
        };
    }

    const Skeleton& skeleton_;
};

void addDressedPart(Mesh& mesh, const Skeleton& skeleton, Material material, const Lofts& lofts) {
    render::ShapeBuilder builder(skeleton, render::Detail::Fine);
    for (const Loft& loft : lofts) {
        builder.addLoft(loft);
    }
    const render::Shape shape = std::move(builder).finish();
    std::vector<Vertex> vertices = *shape.parts.front().vertices;
    for (Vertex& vertex : vertices) {
        for (size_t slot = 0; slot < vertex.joints.size(); ++slot) {
            vertex.joints[slot] =
                static_cast<std::uint16_t>(vertex.weights[slot] > 0 ? shape.joints[vertex.joints[slot]].bone : 0);
        }
    }
    mesh.parts.push_back(
        {material.name, std::move(vertices), shape.parts.front().indices, static_cast<int>(mesh.materials.size())});
    mesh.materials.push_back(std::move(material));
}

} // namespace

Mesh dressedFigure(const Skeleton& mannequin) {
    Mesh mesh;
    for (int bone = 0; bone < mannequin.boneCount(); ++bone) {
        mesh.joints.push_back({bone, inverse(toMatrix(mannequin.restInWorld(bone)))});
    }
    const Tailor tailor(mannequin);
    const auto add = [&](const char* name, std::array<float, 3> colour, float roughness, const Lofts& lofts) {
        addDressedPart(mesh, mannequin,
                       {.name = name, .colour = {colour[0], colour[1], colour[2], 1}, .roughness = roughness}, lofts);
    };
    add("Skin", {0.62F, 0.36F, 0.23F}, 0.7F, tailor.skin());
    add("Hair", {0.035F, 0.02F, 0.013F}, 0.7F, tailor.hair());
    add("Lips", {0.36F, 0.12F, 0.09F}, 0.7F, tailor.lips());
    add("Jumper", {0.8F, 0.2F, 0.05F}, 1, tailor.jumper());
    add("Trousers", {0.07F, 0.15F, 0.3F}, 1, tailor.trousers());
    add("Trainers", {0.8F, 0.8F, 0.78F}, 0.8F, tailor.trainers());
    return mesh;
}

} // namespace clipweave::demos
