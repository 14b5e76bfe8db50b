#include "core/sources/new_take.h"

#include "core/edit/strip_timing.h"
#include "core/keys/carry_over.h"
#include "core/motion/contacts.h"
#include "core/motion/cycles.h"
#include "core/motion/footsteps.h"
#include "core/rig/roles.h"

namespace clipweave::sources {
namespace {

bool landAlike(const std::vector<Contact>& a, const std::vector<Contact>& b, double fps) {
    const Frame slack = 0.05 * fps;
    return std::ranges::equal(a, b, [&](const Contact& one, const Contact& other) {
        return one.foot == other.foot && std::abs(one.frames.first - other.frames.first) <= slack &&
               std::abs(one.frames.last - other.frames.last) <= slack;
    });
}

FrameRange fittedRange(FrameRange range, FrameRange was, FrameRange now) {
    const auto follow = [&](Frame end, Frame FrameRange::* edge) {
        return std::abs(end - was.*edge) < frameEpsilon ? now.*edge : was.contains(end) ? now.clamp(end) : end;
    };
    const FrameRange fitted{follow(range.first, &FrameRange::first), follow(range.last, &FrameRange::last)};
    return fitted.length() >= edit::shortestStrip ? fitted : now;
}

} // namespace

Clip withNewMotion(const Project& project, const Shared<Clip>& edited, const Clip& fresh) {
    Clip clip = *edited;
    clip.curves = keys::withEditsOf(*edited, earlierVersion(*edited, &ClipCurve::original), fresh);
    clip.skeleton = fresh.skeleton;
    clip.sourceRate = fresh.sourceRate;
    clip.source = fresh.source;
    clip.retargeting = fresh.retargeting;
    clip.looping = fresh.looping;
    clip.swing = fresh.swing;
    const bool hasFootsteps = std::ranges::any_of(clip.events, edit::isFootstep);
    const Shared<Skeleton>& former = findById(project.skeletons, edited->skeleton);
    const Shared<Skeleton>& skeleton = findById(project.skeletons, clip.skeleton);
    if (!former || !skeleton || !(clip.contacts || hasFootsteps)) {
        return clip;
    }
    const Shared<Clip> played = clip;
    const std::vector<Contact> found = motion::detectContacts(skeleton, played, project.fps);
    if (!landAlike(motion::detectContacts(former, edited, project.fps), found, project.fps)) {
        const std::vector<Contact> contacts = fresh.contacts.value_or(found);
        clip.contacts = clip.contacts ? std::optional(contacts) : std::nullopt;
        if (hasFootsteps) {
            motion::renewFootsteps(clip, contacts, clip.looping || motion::isClosedCycle(skeleton, played, clip.span()),
                                   project.fps);
        }
    }
    return clip;
}

Result<Clip> cutAgain(const Project& project, const Clip& loop, const Shared<Clip>& former, const Shared<Clip>& fresh) {
    const Shared<Skeleton>& skeleton = findById(project.skeletons, fresh->skeleton);
    const Looping& how = loop.looping.value();
    const FrameRange span = fresh->span();
    if (!skeleton || span.length() < frameEpsilon) {
        return badInput("\"%1\" holds no cycle for \"%2\".", fresh->name, loop.name);
    }
    const double slack = 0.02 * rig::legLength(*skeleton);
    const double seamWas = former ? motion::seamOf(skeleton, former, how.frames, project.fps) : 0;
    const bool fits = span.contains(how.frames.first) && motion::loopableFrames(*fresh).contains(how.frames.last);
    const double seam = fits ? motion::seamOf(skeleton, fresh, how.frames, project.fps) : HUGE_VAL;
    FrameRange frames = fits ? how.frames : span;
    if (seam > 1.5 * seamWas + slack && motion::isClosedCycle(skeleton, fresh, span)) {
        frames = span;
    } else if (seam > 1.5 * seamWas + slack) {
        const double seconds = how.frames.length() / project.fps;
        std::vector<motion::LoopCandidate> found =
            motion::cyclesIn(skeleton, fresh, span, project.fps, {0.55 * seconds, 1.8 * seconds, 16});
        const double best = found.empty() ? seam : found.front().seam;
        std::erase_if(found, [&](const motion::LoopCandidate& other) { return other.seam > 1.5 * best + slack; });
        if (seam > 1.5 * best + slack) {
            frames = std::ranges::min(found, {}, [&](const motion::LoopCandidate& other) {
                         return std::abs(other.frames.first - how.frames.first);
                     }).frames;
        }
    }
    return motion::cutCycle(skeleton, fresh, frames, how.straight, project.fps);
}

void fitStripToClip(Project& project, StripId strip, const Clip& was, const Clip& now, Warnings& warnings) {
    const ClipStrip played = *findStripAs<ClipStrip>(project, strip);
    const FrameRange from = was.looping ? was.looping->frames : was.span();
    const FrameRange to = now.looping ? now.looping->frames : now.span();
    if (played.timeCurve || to.length() < edit::shortestStrip || from == to) {
        return;
    }
    const FrameRange range = from.length() < edit::shortestStrip ? to : fittedRange(played.clipRange, from, to);
    if (Result<Project> fitted = edit::setClipRange(project, strip, range, edit::Ripple::On)) {
        project = *std::move(fitted);
    } else {
        warnings.push_back(message("\"%1\" keeps its length, though its clip has another now: %2", played.name,
                                   fitted.error().message));
    }
}

} // namespace clipweave::sources
