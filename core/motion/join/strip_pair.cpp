#include "core/motion/join/strip_pair.h"

namespace clipweave::motion {

Frame StripPair::overlapFor(std::optional<Frame> wanted, double fps) const {
    const Frame usual = overlap() > frameEpsilon ? overlap() : std::round(fps / 3);
    const Frame first = earlier.strip->span().length();
    const Frame second = later.strip->span().length();
    const Frame most = std::min({first / 2, second / 2, first - earlierFadeIn, second - laterFadeOut});
    return std::clamp(wanted.value_or(usual), 0.0, std::max(0.0, most));
}

Result<StripPair> findPair(const Project& project, StripId later) {
    const Result<StripWithClip> second = findClipStrip(project, later);
    CLIPWEAVE_TRY(second);
    const StripRow& row = rowAt(project, second->path);
    const size_t index = second->path.rows.back();
    const std::optional<RowJoin> before = joinInRow(row, index);
    if (!before) {
        return badInput("There is no strip before \"%1\" to join it to.", second->strip->name);
    }
    StripPath earlier = second->path;
    earlier.rows.back() = before->earlier;
    const Result<StripWithClip> first = clipStripAt(project, earlier);
    CLIPWEAVE_TRY(first);
    StripPair pair{*first, *second};
    if (before->earlier > 0) {
        pair.earlierFadeIn = std::max(0.0, spanInRow(row, before->earlier - 1).last - first->strip->start);
    }
    if (index + 1 < row.size()) {
        pair.laterFadeOut = std::max(0.0, second->strip->span().last - spanInRow(row, index + 1).first);
    }
    return pair;
}

ClipStrip bareStrip(ClipStrip strip) {
    strip.mute = false;
    strip.influence = 1;
    strip.influenceCurve = {};
    strip.blendIn = strip.blendOut = 0;
    strip.extend = Extend::Hold;
    strip.mask = {};
    strip.join = {};
    strip.placement = {};
    return strip;
}

eval::Evaluator evaluatorOfRow(const Project& project, SkeletonId skeleton, StripRow row) {
    Track track;
    track.strips = std::move(row);
    Character character;
    character.skeleton = skeleton;
    character.tracks.emplace_back(std::move(track));
    return {project, Shared<Character>(std::move(character))};
}

eval::StepTrack stepsOver(const eval::SupportRig& rig, const eval::Evaluator& player, FrameRange frames, double fps,
                          const eval::StackView& view) {
    return {rig, frames.length() / fps,
            [&](double seconds, pose::Pose& pose) { player.evaluate(frames.first + seconds * fps, pose, view); }};
}

double facingOf(const eval::SupportRig& rig, const eval::Landmarks& marks) {
    return headingOf(marks.bodyTurn * inverse(rig.rig->bodyAtRest));
}

double poseDistance(const eval::SupportRig& rig, const eval::Landmarks& a, const eval::Landmarks& b) {
    const Quat turn = fromHeading(facingOf(rig, a) - facingOf(rig, b));
    double sum = 0;
    for (size_t index = 0; index < rig.supports.size(); ++index) {
        for (const auto point : {&eval::SupportPoints::top, &eval::SupportPoints::ankle}) {
            const Vec3 apart = a.supports[index].*point - a.body - turn * (b.supports[index].*point - b.body);
            sum += dot(apart, apart);
        }
    }
    return std::sqrt(sum / static_cast<double>(2 * rig.supports.size())) / rig.size;
}

} // namespace clipweave::motion
