#include "widgets/viewport/motion_aids.h"

#include "core/eval/timing.h"
#include "core/render/motion_views.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/overlays.h"
#include "widgets/viewport/view_options.h"

#include <QCoreApplication>

namespace clipweave::widgets {
namespace {

/// A long take shows the part of its trail around the playhead, renewed in steps of this length.
constexpr double rootTrailSeconds = 8;
constexpr double rootTrailSamplesPerSecond = 15;
constexpr size_t mostBoneTrails = 12;

bool isSamePose(const pose::WorldPose& a, const pose::WorldPose& b) {
    return std::ranges::equal(a.matrices, b.matrices, [](const Matrix& p, const Matrix& q) {
        return std::ranges::equal(p.m, q.m, [](float x, float y) { return std::abs(x - y) < 1e-4F; });
    });
}

} // namespace

void MotionAids::addTo(render::Scene& scene) {
    ghostPoses_.clear();
    trails_.clear();
    captions_.clear();
    addOverlayGhosts(scene);
    const auto index = cast_.indexOf(editor_.selection().character());
    if (!index) {
        rootTrail_.reset();
        return;
    }
    const Lead lead{*index, editor_.document().scene().evaluators()[*index],
                    solve::viewFor(editor_.project(), editor_.tweak().destination())};
    if (editor_.project().characters.size() > 1) {
        addSelectionRing(scene, lead);
    }
    if (editor_.audition()) {
        return;
    }
    if (options_.has(ViewFlag::RootTrail)) {
        addRootTrail(scene, lead);
    }
    if (options_.has(ViewFlag::OnionSkins)) {
        addOnionSkins(scene, lead);
    }
    if (options_.has(ViewFlag::FadeGhosts)) {
        addFadeGhosts(scene, lead);
    }
    if (options_.has(ViewFlag::TweakGhost)) {
        addTweakGhost(scene, lead);
    }
    if (options_.tool() == ViewTool::PlaceStrip) {
        addPlacedStripGhost(scene, lead);
    }
    if (options_.has(ViewFlag::BoneTrails)) {
        traceBones(lead);
    }
}

void MotionAids::addGhost(render::Scene& scene, size_t index, pose::WorldPose pose, const QColor& colour, float opacity,
                          render::Detail detail) {
    const pose::WorldPose& kept = ghostPoses_.emplace_back(std::move(pose));
    scene.figures.push_back(
        {cast_.shape(index, detail), nullptr, &kept, colour.rgb(), opacity, render::DrawLayer::Ghost, {}});
}

void MotionAids::addOverlayGhosts(render::Scene& scene) {
    for (const auto& [owner, overlay] : Overlays::of(editor_).shown()) {
        const auto index = cast_.indexOf(overlay.character);
        if (!index || !overlay.pose) {
            continue;
        }
        const QColor colour = overlay.colour ? QColor(*overlay.colour) : theme().accent;
        if (overlay.style == PoseOverlay::Style::Ghost) {
            pose::WorldPose pose;
            overlay.pose(editor_.frame(), pose);
            // A ghost that agrees with the figure would be hidden in it, and seem to be missing.
            addGhost(scene, *index, std::move(pose), colour, 0.42F);
            scene.figures.back().setback = -render::ghostSetback;
        }
        if (!overlay.caption.isEmpty()) {
            captions_.push_back({overlay.caption, colour});
        }
    }
}

void MotionAids::addRootTrail(render::Scene& scene, const Lead& lead) {
    const Project& project = editor_.project();
    const Frame stride = rootTrailSeconds * project.fps;
    const Frame middle = std::round(project.range.clamp(editor_.frame()) / stride) * stride;
    const FrameRange frames{project.range.clamp(middle - 2 * stride), project.range.clamp(middle + 2 * stride)};
    if (!rootTrail_ || &rootTrail_->evaluator.stack() != &lead.evaluator.stack() || rootTrail_->frames != frames ||
        rootTrail_->view != lead.view) {
        const int steps = static_cast<int>(frames.length() / project.fps * rootTrailSamplesPerSecond) + 1;
        const std::array root{lead.evaluator.skeleton().rootBone()};
        const auto path =
            render::boneTrails(lead.evaluator, root, frames.first, frames.length() / steps, steps + 1, lead.view);
        rootTrail_ = {lead.evaluator, frames, lead.view,
                      std::make_shared<const render::Shape>(
                          render::ribbonShape(path.front(), cast_.body(lead.index).size() * 0.013))};
    }
    scene.figures.push_back(
        {rootTrail_->ribbon, nullptr, nullptr, theme().accent.rgb(), 0.6F, render::DrawLayer::Floor, {}});
}

void MotionAids::addSelectionRing(render::Scene& scene, const Lead& lead) {
    constexpr int steps = 32;
    const double size = cast_.body(lead.index).size();
    const Vec3 centre = cast_.poses()[lead.index].position(lead.evaluator.skeleton().rootBone());
    std::vector<Vec3> circle;
    for (int step = 0; step <= steps; ++step) {
        circle.push_back(centre + fromHeading(2 * pi * step / steps) * Vec3{0, 0, size * 0.28});
    }
    scene.figures.push_back({std::make_shared<const render::Shape>(render::ribbonShape(circle, size * 0.025)),
                             nullptr,
                             nullptr,
                             theme().accent.rgb(),
                             0.9F,
                             render::DrawLayer::Floor,
                             {}});
}

void MotionAids::addOnionSkins(render::Scene& scene, const Lead& lead) {
    const MotionReach& reach = options_.reach();
    for (int skin = 1; skin <= reach.onionSkins; ++skin) {
        const float opacity = 0.4F - 0.3F * static_cast<float>(skin - 1) / static_cast<float>(reach.onionSkins);
        for (const int direction : {-1, 1}) {
            const Frame frame = editor_.frame() + static_cast<Frame>(direction) * skin * reach.onionStep;
            addGhost(scene, lead.index, lead.evaluator.worldAt(frame, lead.view),
                     direction < 0 ? theme().axisX : theme().good, opacity, render::Detail::Medium);
        }
    }
    captions_.push_back({QCoreApplication::translate("MotionAids", "Earlier frames"), theme().axisX});
    captions_.push_back({QCoreApplication::translate("MotionAids", "Later frames"), theme().good});
}

void MotionAids::addFadeGhosts(render::Scene& scene, const Lead& lead) {
    for (const render::FadeSides& fade : render::fadesAt(lead.evaluator.character(), editor_.frame())) {
        for (const Strip* side : {fade.earlier, fade.later}) {
            const QColor colour = side == fade.earlier ? theme().warning : theme().accent;
            addGhost(scene, lead.index, lead.evaluator.worldAt(editor_.frame(), {lead.view.topTrack, side->id}), colour,
                     0.38F);
            captions_.push_back({toQt(side->name), colour});
        }
    }
}

void MotionAids::addTweakGhost(render::Scene& scene, const Lead& lead) {
    solve::KeyDestination alone = editor_.tweak().destination();
    if (!alone.strip || !alone.upperTracks) {
        return;
    }
    alone.upperTracks = false;
    pose::WorldPose pose = lead.evaluator.worldAt(editor_.frame(), solve::viewFor(editor_.project(), alone));
    if (!isSamePose(pose, lead.evaluator.worldAt(editor_.frame(), lead.view))) {
        addGhost(scene, lead.index, std::move(pose), theme().key, 0.3F);
        captions_.push_back(
            {QCoreApplication::translate("MotionAids", "Ghost: without the layers above"), theme().key});
    }
}

void MotionAids::addPlacedStripGhost(render::Scene& scene, const Lead& lead) {
    const Project& project = editor_.project();
    const auto path = findStrip(project, editor_.selection().activeStrip());
    if (!path || path->character != lead.index || stripAt(project, *path).type == StripType::Transition) {
        return;
    }
    const Strip& strip = stripAt(project, *path);
    const Frame inside =
        eval::outerFrame(project, *path, strip.span().clamp(eval::innerFrame(project, *path, editor_.frame())));
    if (std::abs(inside - editor_.frame()) > frameEpsilon) {
        addGhost(scene, lead.index, lead.evaluator.worldAt(inside, {trackAt(project, *path).id, strip.id}),
                 theme().accent, 0.38F);
        captions_.push_back(
            {QCoreApplication::translate("MotionAids", "Placing %1: move the playhead into it to see its handle")
                 .arg(toQt(strip.name)),
             theme().accent});
        return;
    }
    captions_.push_back(
        {QCoreApplication::translate("MotionAids", "Placing %1").arg(toQt(strip.name)), theme().accent});
}

void MotionAids::traceBones(const Lead& lead) {
    const Skeleton& skeleton = lead.evaluator.skeleton();
    std::vector<int> bones = editor_.selection().bones();
    if (bones.empty()) {
        bones = {skeleton.roles[Role::LeftHand], skeleton.roles[Role::RightHand], skeleton.roles[Role::LeftFoot],
                 skeleton.roles[Role::RightFoot]};
    }
    std::erase_if(bones, [&](int bone) { return bone == noBone || bone >= skeleton.boneCount(); });
    if (bones.size() > mostBoneTrails) {
        bones.erase(bones.begin(), bones.end() - mostBoneTrails);
    }
    const int reach = options_.reach().trailFrames;
    for (auto& points :
         render::boneTrails(lead.evaluator, bones, std::round(editor_.frame()) - reach, 1, 2 * reach + 1, lead.view)) {
        trails_.push_back({std::move(points), static_cast<size_t>(reach)});
    }
}

} // namespace clipweave::widgets
