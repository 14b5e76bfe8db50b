#include "widgets/viewport/cast.h"

#include "core/model/lookup.h"
#include "core/model/staging.h"
#include "core/render/picking.h"
#include "core/staging/taking.h"
#include "widgets/document/editor.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/overlays.h"
#include "widgets/viewport/stage_grip.h"
#include "widgets/viewport/view_options.h"

namespace clipweave::widgets {
namespace {

constexpr double jointPickReach = 7; ///< Pixels.

} // namespace

const std::vector<pose::WorldPose>& Cast::poses() {
    if (!std::exchange(isStale_, false)) {
        return poses_;
    }
    bodies_.keepOnly(editor_.project().skeletons);
    editor_.shownWorldPoses(poses_);
    for (const auto& [owner, overlay] : Overlays::of(editor_).shown()) {
        const auto index = indexOf(overlay.character);
        if (index && overlay.pose && overlay.style == PoseOverlay::Style::StandIn) {
            pose::WorldPose standIn;
            overlay.pose(editor_.frame(), standIn);
            if (standIn.boneCount() == poses_[*index].boneCount()) {
                poses_[*index] = std::move(standIn);
            }
        }
    }
    return poses_;
}

const render::Body& Cast::body(size_t index) {
    return bodies_.bodyOf(skeletonOf(editor_.project(), *editor_.project().characters[index]), editor_.project().clips);
}

std::optional<size_t> Cast::indexOf(CharacterId character) const {
    const auto& characters = editor_.project().characters;
    const auto found = std::ranges::find_if(characters, [&](const auto& one) { return one->id == character; });
    return found != characters.end() ? std::optional(static_cast<size_t>(found - characters.begin())) : std::nullopt;
}

bool Cast::wearsMesh(size_t index) {
    return options_.has(ViewFlag::Meshes) && body(index).hasMesh();
}

const render::ShapeHandle& Cast::shape(size_t index, render::Detail detail) {
    return wearsMesh(index) ? body(index).shape(detail) : body(index).standIn(detail);
}

std::vector<render::Subject> Cast::subjects() {
    std::vector<render::Subject> all(poses().size());
    for (size_t index = 0; index < all.size(); ++index) {
        all[index].bounds = body(index).boundsIn(poses_[index]);
    }
    for (size_t index = all.size(); index-- > 0;) {
        if (kindOf(editor_.project(), *editor_.project().characters[index]) == ObjectKind::Camera) {
            all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
    return all;
}

render::Bounds Cast::selectionBounds() {
    const auto index = indexOf(editor_.selection().character());
    if (!index) {
        return {};
    }
    const pose::WorldPose& pose = poses()[*index];
    render::Bounds bounds;
    for (const int bone : editor_.selection().bones()) {
        if (bone < pose.boneCount()) {
            bounds.add(pose.position(bone), body(*index).size() * 0.2);
        }
    }
    return bounds.isEmpty() ? body(*index).boundsIn(pose) : bounds;
}

BonePick Cast::pick(const render::Lens& lens, const render::ScreenPoint& pixel) {
    const auto selected = indexOf(editor_.selection().character());
    if (selected && editor_.evaluator()->skeleton().kind == ObjectKind::Figure &&
        (options_.has(ViewFlag::Skeleton) || !(wearsMesh(*selected) || body(*selected).isLayFigure()))) {
        const auto rod = render::pickShape(*body(*selected).bones(), poses()[*selected], lens.rayAt(pixel));
        if (const int bone = rod ? rod->bone : render::pickJoint(poses()[*selected], lens, pixel, jointPickReach);
            bone != noBone) {
            return {editor_.selection().character(), bone};
        }
    }
    const render::Ray ray = lens.rayAt(pixel);
    BonePick picked;
    double nearest = std::numeric_limits<double>::infinity();
    for (size_t index = 0; index < poses().size(); ++index) {
        if (kindOf(editor_.project(), *editor_.project().characters[index]) == ObjectKind::Camera ||
            !render::mayHit(body(index).boundsIn(poses_[index]), ray)) {
            continue;
        }
        if (const auto hit = render::pickShape(*shape(index, render::Detail::Medium), poses_[index], ray);
            hit && hit->distance < nearest) {
            nearest = hit->distance;
            picked = {editor_.project().characters[index]->id, hit->bone};
        }
    }
    return picked;
}

std::optional<Vec3> Cast::placeOnProp(const render::Ray& ray) {
    constexpr double standOff = 0.04;
    Vec3 normal;
    const CharacterId selected = editor_.selection().character();
    double nearest = std::numeric_limits<double>::infinity();
    for (size_t index = 0; index < poses().size(); ++index) {
        const Character& object = *editor_.project().characters[index];
        const Constraint* held = staging::attachmentAt(object, editor_.frame());
        if (kindOf(editor_.project(), object) != ObjectKind::Prop || object.id == selected ||
            (held && held->target.object == selected) || !render::mayHit(body(index).boundsIn(poses_[index]), ray)) {
            continue;
        }
        if (const auto hit = render::pickShape(*shape(index, render::Detail::Medium), poses_[index], ray);
            hit && hit->distance < nearest) {
            nearest = hit->distance;
            normal = hit->normal;
        }
    }
    const std::optional<StageGrip> grip = StageGrip::of(editor_);
    if (std::isinf(nearest) || !grip) {
        return std::nullopt;
    }
    if (grip->isTarget()) {
        return ray.origin + ray.direction * nearest + normal * standOff;
    }
    const size_t own = indexOf(selected).value();
    const render::Bounds box = body(own).boundsIn(poses_[own]);
    return ray.origin + ray.direction * nearest + Vec3{0, box.isEmpty() ? 0 : poses_[own].position(0).y - box.low.y, 0};
}

void Cast::addFigures(render::Scene& scene, const render::Lens& lens, const BonePick& hovered) {
    for (size_t index = 0; index < poses().size(); ++index) {
        const Character& character = *editor_.project().characters[index];
        if (kindOf(editor_.project(), character) == ObjectKind::Camera) {
            continue;
        }
        const render::Body& itsBody = body(index);
        const bool hasMesh = wearsMesh(index);
        const Rgb colour =
            hasMesh ? render::figureColour(character, itsBody) : character.colour.value_or(theme().figure.rgb());
        auto figure = render::solidFigure(itsBody, poses_[index], colour, lens, hasMesh);
        if (!figure) {
            continue;
        }
        figure->dye = render::teamDye(character, itsBody);
        figure->tints = tintsFor(character.id, hovered);
        if (!options_.has(ViewFlag::Shadows)) {
            figure->shadow = nullptr;
        }
        if (options_.has(ViewFlag::Skeleton) && character.id == editor_.selection().character()) {
            scene.figures.push_back(
                {itsBody.bones(), nullptr, &poses_[index], 0xf2f5fa, 1, render::DrawLayer::OnTop, figure->tints});
        }
        scene.figures.push_back(std::move(*figure));
    }
}

std::vector<render::BoneTint> Cast::tintsFor(CharacterId character, const BonePick& hovered) const {
    std::vector<render::BoneTint> tints;
    if (character == editor_.selection().character()) {
        const Rgb colour = (editor_.tweak().pendingPose() ? theme().key : theme().accent).rgb();
        for (const int bone : editor_.selection().bones()) {
            tints.push_back({bone, colour, bone == editor_.selection().activeBone() ? 0.9F : 0.65F});
        }
    }
    if (character == hovered.character) {
        tints.push_back({hovered.bone, theme().accent.rgb(), 0.35F});
    }
    return tints;
}

} // namespace clipweave::widgets
