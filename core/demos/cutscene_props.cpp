#include "core/demos/cutscene_props.h"

#include "core/sound/audio.h"

namespace clipweave::demos {
namespace {

class BoxModel {
public:
    explicit BoxModel(const std::string& name) : model_{.name = name, .bones = {{"Model"}}} {
        model_.mesh.edit().joints = {{}};
    }

    /// Boxes from here on are of this colour, which is linear.
    void beginPart(const std::string& name, std::array<float, 4> colour) {
        Mesh& mesh = model_.mesh.edit();
        mesh.parts.push_back({.name = name, .material = static_cast<int>(mesh.materials.size())});
        mesh.materials.push_back({.name = name, .colour = colour});
    }

    void addBox(const Vec3& centre, const Vec3& size) {
        MeshPart& part = model_.mesh.edit().parts.back();
        const auto asFloats = [](const Vec3& v) {
            return std::array{static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
        };
        for (int face = 0; face < 6; ++face) {
            Vec3 normal;
            Vec3 across;
            normal[face / 2] = face % 2 == 0 ? 1 : -1;
            across[(face / 2 + 1) % 3] = 1;
            const Vec3 up = cross(normal, across);
            const auto first = static_cast<std::uint32_t>(part.vertices.edit().size());
            for (const Vec3& corner : {-across - up, across - up, across + up, up - across}) {
                part.vertices.edit().push_back(
                    {asFloats(centre + scaled(normal + corner, size) / 2), asFloats(normal)});
            }
            for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) {
                part.indices.edit().push_back(first + corner);
            }
        }
    }

    const Skeleton& model() const { return model_; }

private:
    Skeleton model_;
};

} // namespace

Skeleton demoSword() {
    BoxModel sword("Sword");
    sword.beginPart("Hilt", {0.45F, 0.25F, 0.05F, 1});
    sword.addBox({0, -0.04, 0}, {0.03, 0.22, 0.03});
    sword.addBox({0, 0.08, 0}, {0.18, 0.025, 0.035});
    sword.beginPart("Blade", {0.75F, 0.8F, 0.85F, 1});
    sword.addBox({0, 0.39, 0}, {0.05, 0.6, 0.012});
    sword.addBox({0, 0.71, 0}, {0.025, 0.04, 0.008});
    return sword.model();
}

Skeleton demoTable() {
    BoxModel table("Table");
    table.beginPart("Wood", {0.22F, 0.11F, 0.05F, 1});
    table.addBox({0, demoTableHeight - 0.025, 0}, {1.2, 0.05, 0.55});
    for (const double x : {-0.53, 0.53}) {
        for (const double z : {-0.21, 0.21}) {
            table.addBox({x, (demoTableHeight - 0.05) / 2, z}, {0.06, demoTableHeight - 0.05, 0.06});
        }
    }
    return table.model();
}

Sound demoRing(const std::string& name, double hertz, Frame start) {
    sound::Audio ring{22'050, 1, std::vector<std::int16_t>(22'050)};
    for (size_t sample = 0; sample < ring.samples.size(); ++sample) {
        const double seconds = static_cast<double>(sample) / ring.rate;
        double level = 0;
        // The overtones of a free bar.
        for (const double overtone : {1.0, 2.756, 5.404}) {
            level +=
                std::sin(2 * pi * hertz * overtone * seconds) * std::exp(-6 * seconds * std::sqrt(overtone)) / overtone;
        }
        ring.samples[sample] = static_cast<std::int16_t>(9000 * level);
    }
    return {.name = name, .start = start, .wav = sound::encodeWav(ring)};
}

} // namespace clipweave::demos
