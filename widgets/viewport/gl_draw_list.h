#pragma once

#include "core/render/scene.h"
#include "core/render/shape_poser.h"

#include <map>

namespace clipweave::widgets {

/// What OpenGL is to draw of a scene. Figures that share a shape are drawn in one call, and skinned on the GPU.
/// A part that needs more than that is posed here, and drawn by itself.
class GlDrawList {
public:
    /// Four texels. resources/shaders/figure.vert says what is in them.
    using Record = std::array<float, 16>;

    /// One part of `count` figures, whose records follow one another.
    struct Draw {
        render::ShapeHandle shape;
        size_t part = 0;
        std::optional<render::DrawLayer> layer; ///< Unset for shadows.
        int firstRecord = 0;
        int count = 1;
        const render::PosedPart* posed = nullptr;
        double depth = 0; ///< Of one that blends.
    };

    void build(const render::Scene& scene, const render::Lens& lens);
    /// Lets go of the shapes.
    void clear();

    std::vector<Record>& records() { return records_; }
    const std::vector<Draw>& draws() const { return draws_; }
    /// The see-through parts of solid figures again, farthest first.
    const std::vector<Draw>& blended() const { return blended_; }

private:
    void addGroup(const render::ShapeHandle& shape, std::optional<render::DrawLayer> layer,
                  std::span<const render::Figure* const> figures, const render::Lens& lens);
    void addRecords(const render::Figure& figure, const render::Shape& shape);
    render::PosedPart& posedPart(const render::Figure& figure, const render::ShapePart& part);

    std::vector<Record> records_;
    std::vector<Draw> draws_;
    std::vector<Draw> blended_;
    std::map<std::pair<const pose::WorldPose*, const render::ShapePart*>, render::PosedPart>
        posed_; ///< A shadow shares its figure's.
    render::ShapePoser poser_;
    std::vector<render::BoneTint> tints_;
};

} // namespace clipweave::widgets
