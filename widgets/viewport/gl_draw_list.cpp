#include "widgets/viewport/gl_draw_list.h"

namespace clipweave::widgets {

void GlDrawList::build(const render::Scene& scene, const render::Lens& lens) {
    std::map<std::pair<std::optional<render::DrawLayer>, render::ShapeHandle>, std::vector<const render::Figure*>>
        groups;
    for (const render::Figure& figure : scene.figures) {
        groups[{figure.layer, figure.shape}].push_back(&figure);
        if (figure.shadow) {
            groups[{std::nullopt, figure.shadow}].push_back(&figure);
        }
    }
    records_.clear();
    for (const auto& [key, figures] : groups) {
        addGroup(key.second, key.first, figures, lens);
    }
    std::ranges::stable_sort(blended_, std::greater(), &Draw::depth);
}

void GlDrawList::clear() {
    draws_.clear();
    blended_.clear();
    posed_.clear();
}

void GlDrawList::addGroup(const render::ShapeHandle& shape, std::optional<render::DrawLayer> layer,
                          std::span<const render::Figure* const> figures, const render::Lens& lens) {
    // For each part, the draw that the next figure can join.
    std::vector<std::optional<size_t>> runs(shape->parts.size());
    for (const render::Figure* figure : figures) {
        const auto record = static_cast<int>(records_.size());
        poser_.reset(*shape, figure->pose);
        addRecords(*figure, *shape);
        for (size_t index = 0; index < shape->parts.size(); ++index) {
            const render::ShapePart& part = shape->parts[index];
            const std::optional<size_t> run = std::exchange(runs[index], std::nullopt);
            if (!poser_.shows(part) || (!layer && !part.castsShadow())) {
                continue;
            }
            const bool blends = part.blends && layer == render::DrawLayer::Solid;
            const bool needsDetail = blends || part.extraWeights || part.skinning != Skinning::Linear;
            Draw draw{shape, index, layer, record};
            if (poser_.morphsOrMirrors(part) || (needsDetail && !figure->isDistant)) {
                render::PosedPart& posed = posedPart(*figure, part);
                draw.posed = &posed;
                draw.depth = blends ? render::sortFarthestFirst(posed, lens) : 0;
            } else if (blends && !part.vertices->empty()) {
                const Vertex& any = part.vertices->front();
                draw.depth = lens.toView(poser_.matrices()[render::mainJointOf(any)] * render::positionOf(any)).z;
            }
            if (blends) {
                blended_.push_back(draw);
            }
            if (run && !draw.posed) {
                ++draws_[*run].count;
                runs[index] = run;
            } else {
                runs[index] = draw.posed ? std::nullopt : std::optional(draws_.size());
                draws_.push_back(std::move(draw));
            }
        }
    }
}

render::PosedPart& GlDrawList::posedPart(const render::Figure& figure, const render::ShapePart& part) {
    const auto [entry, isNew] = posed_.try_emplace({figure.pose, &part});
    if (isNew) {
        entry->second = poser_.posed(part);
    }
    return entry->second;
}

void GlDrawList::addRecords(const render::Figure& figure, const render::Shape& shape) {
    const render::Colour colour = render::toColour(figure.colour);
    records_.push_back({colour.r, colour.g, colour.b, figure.opacity, figure.setback});
    const bool isTinted = (!figure.tints.empty() || figure.dye.strength > 0) && &shape == figure.shape.get();
    if (isTinted) {
        render::jointTints(figure, tints_);
    }
    for (size_t joint = 0; joint < shape.joints.size(); ++joint) {
        const auto& m = poser_.matrices()[joint].m;
        const float strength = isTinted ? tints_[joint].strength : 0;
        const render::Colour tint = isTinted ? render::toColour(tints_[joint].colour) * strength : render::Colour{};
        records_.push_back({m[0], m[4], m[8], m[12], m[1], m[5], m[9], m[13], m[2], m[6], m[10], m[14], tint.r, tint.g,
                            tint.b, strength});
    }
}

} // namespace clipweave::widgets
