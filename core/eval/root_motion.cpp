#include "core/eval/root_motion.h"

#include "core/eval/clip_path.h"
#include "core/eval/natural/natural_join.h"

namespace clipweave::eval {
namespace {

/// The clip strip that plays at a frame, however deep in metas.
struct Playing {
    const BoundStrip* leaf = nullptr;
    ClipTime time;
    Placement space; ///< From its clip to the space of the strip that was asked for.
};

Playing playingAt(const BoundStrip& bound, Frame frame) {
    if (bound.type == StripType::Clip) {
        const ClipTime time = clipTimeAt(bound.played(), frame);
        return {&bound, time, loopPlacement(bound, time)};
    }
    frame = bound.strip->get<Meta>().innerFrame(bound.span.clamp(frame));
    const BoundStrip* chosen = &bound.inner->strips.front();
    for (const BoundStrip& next : bound.inner->strips) {
        const Frame takesOver = (next.span.first + std::max(next.span.first, chosen->span.last)) / 2;
        chosen = next.type != StripType::Transition && takesOver <= frame ? &next : chosen;
    }
    Playing playing = playingAt(*chosen, frame);
    playing.space = chosen->placement * playing.space;
    return playing;
}

Vec3 bonePosition(const Playing& playing, const std::string& name) {
    const BoundSkeleton& rig = playing.leaf->source->rig();
    const int named = rig.skeleton->findBone(name);
    const int bone = rig.skeleton->isWithin(named, rig.root) ? named : rig.body;
    return playing.space * boneInClip(*playing.leaf->source, bone, playing.time.frame).translation;
}

/// The way that the head points from the hips, if the figure lies. Its hips then say nothing of that.
std::optional<double> lieOf(const Playing& playing) {
    const BoundSkeleton& rig = playing.leaf->source->rig();
    if (!rig.headAtRest || !rig.soles) {
        return std::nullopt;
    }
    const auto placeOf = [&](int bone) {
        return boneInClip(playing.leaf->source->untweaked(), bone, playing.time.frame).translation;
    };
    const Vec3 hips = placeOf(rig.body);
    const Vec3 trunk = normalised(placeOf(rig.skeleton->roles[Role::Head]) - hips);
    const bool lies = std::abs(trunk.y) < 0.6 && hips.y < 0.35 * rig.soles->stature();
    return lies ? std::optional(playing.space.turn + std::atan2(trunk.x, trunk.z)) : std::nullopt;
}

/// A natural join covers other ground than a fade does, so it says where on the floor the two strips meet.
void followNaturalJoin(const BoundStrip& bound, const BoundStrip& neighbour, double fps, RootMatch& rootMatch) {
    const bool follows = neighbour.span.first < bound.span.first;
    const Placement link = rootMatch.theirs * inverse(rootMatch.own);
    if (const auto natural =
            follows ? naturalLink(neighbour, bound, link, fps) : naturalLink(bound, neighbour, inverse(link), fps)) {
        rootMatch.own.move = (follows ? inverse(natural->link) : natural->link) * rootMatch.theirs.move;
        rootMatch.plan = natural->plan;
    }
}

RootMatch rootMatchBetween(const BoundStrip& bound, const BoundStrip& neighbour, double fps) {
    const Match& match = matchOf(*bound.strip);
    // In a gap these lie outside both strips, which then give their nearer ends.
    const Frame from = std::max(bound.span.first, neighbour.span.first);
    const Frame to = std::min(bound.span.last, neighbour.span.last);
    const Frame middle = (from + to) / 2;
    const Playing own = playingAt(bound, middle);
    const Playing other = playingAt(neighbour, middle);
    const bool steady = !continuesClip(own.leaf->pointAt(own.time.frame), other.leaf->pointAt(other.time.frame));

    const auto stanceOf = [&](const BoundStrip& side) {
        const Playing playing = playingAt(side, middle);
        const StripSource& source = playing.leaf->source->untweaked();
        const double facing = bodyStance(source, playing.time.frame).turn;
        // Paths of different speeds stay closest if they agree on average over the fade. A foot is matched
        // at the middle alone, since it may be lifted at either end.
        const Vec3 position = match.bone.empty() && to > from ? lerp(bonePosition(playingAt(side, from), {}),
                                                                     bonePosition(playingAt(side, to), {}), 0.5)
                                                              : bonePosition(playing, match.bone);
        if (!steady) {
            return Placement{position, playing.space.turn + facing};
        }
        TravelLine travel = travelLineAt([&](Frame time) { return bodyStance(source, time); }, source.table().span(),
                                         playing.time.frame, fps);
        if (own.leaf->played().keepsFacing) {
            travel = facingAhead(travel, source, playing.time.frame, fps);
        }
        travel.line = playing.space * travel.line;
        // A cut has no time in which to take up a difference in sway.
        const double fadeShare = match.bone.empty() ? smoothStep((to - from) / (0.2 * fps)) : 0;
        return Placement{travel.withoutSway(position, fadeShare), travel.line.turn};
    };
    RootMatch rootMatch{neighbour.strip, stanceOf(neighbour), stanceOf(bound), {}, match.heading, match.height};
    const BoundStrip& later = neighbour.span.first < bound.span.first ? bound : neighbour;
    const std::optional<double> lie =
        steady && later.timed().join.fade == FadeShape::Natural ? lieOf(own) : std::nullopt;
    if (const std::optional<double> theirs = lie ? lieOf(other) : std::nullopt; lie && theirs) {
        rootMatch.theirs.turn = rootMatch.own.turn + *theirs - *lie;
    }
    if (!match.height && own.leaf->played().climbs) {
        // The two grounds meet, in place of the two bodies.
        const auto groundOf = [&](const Playing& playing) {
            return playing.space.move.y + groundAt(playing.leaf->source->untweaked(), playing.time.frame, fps);
        };
        rootMatch.theirs.move.y = groundOf(other);
        rootMatch.own.move.y = groundOf(own);
        rootMatch.height = true;
    }
    if (match.heading && match.bone.empty()) {
        followNaturalJoin(bound, neighbour, fps, rootMatch);
    }
    rootMatch.link = rootMatch.theirs * offsetOf(bound.timed()) * inverse(rootMatch.own);
    if (!rootMatch.height) {
        rootMatch.link.move.y = offsetOf(bound.timed()).move.y;
    }
    return rootMatch;
}

void matchTo(BoundStrip& bound, const BoundStrip& neighbour, double fps) {
    if (bound.rootMatch.neighbour != neighbour.strip) {
        bound.rootMatch = rootMatchBetween(bound, neighbour, fps);
    }
    const RootMatch& rootMatch = bound.rootMatch;
    if (!rootMatch.heading) {
        bound.placement =
            meetingPoint(rootMatch, neighbour.placement) * offsetOf(bound.timed()) * inverse(rootMatch.own);
        return;
    }
    bound.placement = neighbour.placement * rootMatch.link;
    if (!rootMatch.height) {
        bound.placement.move.y = rootMatch.link.move.y;
    }
}

} // namespace

bool inheritsMatch(const TimedStrip& strip) {
    return &matchOf(strip) != &strip.join.match;
}

Placement offsetOf(const TimedStrip& strip) {
    const Match& match = matchOf(strip);
    Placement offset = strip.placement;
    for (const TimedStrip* head = &strip; &head->join.match != &match;) {
        head = &head->get<Meta>().front();
        offset = offset * head->placement;
    }
    return offset;
}

Placement cyclePlacement(const StripSource& source, const ClipStrip& strip, double fps) {
    Placement first = bodyStance(source, strip.clipRange.first);
    Placement last = bodyStance(source, strip.clipRange.last);
    if (strip.keepsFacing && travelsStraight(source, strip.clipRange, fps)) {
        last.turn = first.turn;
    }
    first.move.y = 0;
    last.move.y = strip.climbs ? riseOver(source.untweaked(), strip.clipRange, fps) : 0;
    Placement cycle = strip.reverse ? first * inverse(last) : last * inverse(first);
    cycle.turn = wrapAngle(cycle.turn);
    return cycle;
}

Placement loopPlacement(const BoundStrip& bound, const ClipTime& time) {
    const ClipStrip& strip = bound.played();
    if (strip.loop == LoopMode::Continue && time.cycle != 0) {
        return power(bound.cycle, time.cycle);
    }
    if (strip.loop == LoopMode::Travel) {
        // A cycle in place neither moves nor turns, though the hips at its ends may differ by a hair.
        const Frame cycles = (strip.reverse ? -time.cycle : time.cycle) * strip.clipRange.length();
        return length(bound.travel) > 0 ? Placement{bound.travel * (cycles + time.frame - strip.clipRange.first)}
                                        : power(bound.cycle, time.cycle);
    }
    if (strip.loop == LoopMode::InPlace && strip.clipRange.length() > 0) {
        const Frame played = strip.reverse ? strip.clipRange.last - time.frame : time.frame - strip.clipRange.first;
        return power(bound.cycle, -played / strip.clipRange.length());
    }
    return {};
}

Placement meetingPoint(const RootMatch& rootMatch, const Placement& neighbourPlacement) {
    Placement point = neighbourPlacement * rootMatch.theirs;
    point.turn = rootMatch.heading ? point.turn : rootMatch.own.turn;
    point.move.y = rootMatch.height ? point.move.y : rootMatch.own.move.y;
    return point;
}

void placeStrips(BoundRow& row, bool metaTakesFirstOffset) {
    std::vector<BoundStrip*> strips;
    strips.reserve(row.strips.size());
    for (BoundStrip& bound : row.strips) {
        if (bound.type != StripType::Transition) {
            strips.push_back(&bound);
        }
    }
    // Of two strips that are matched to each other, the earlier stays put.
    const auto followsNext = [&](size_t index) {
        return strips[index]->matchTo == MatchTo::Next && index + 1 < strips.size() &&
               strips[index + 1]->matchTo != MatchTo::Previous;
    };
    for (size_t index = 0; index < strips.size(); ++index) {
        BoundStrip& bound = *strips[index];
        if (bound.matchTo == MatchTo::Previous && index > 0) {
            matchTo(bound, *strips[index - 1], row.fps);
        } else if (!followsNext(index)) {
            bound.rootMatch = {};
            bound.placement = index == 0 && metaTakesFirstOffset ? Placement{} : offsetOf(bound.timed());
        }
    }
    for (size_t index = strips.size(); index-- > 0;) {
        if (followsNext(index)) {
            matchTo(*strips[index], *strips[index + 1], row.fps);
        }
    }
}

} // namespace clipweave::eval
