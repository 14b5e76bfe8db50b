#include "core/travel/old_strip.h"

#include "core/model/lookup.h"
#include "core/travel/clip_choice.h"

namespace clipweave::travel {

ClipStrip solvedStrip(ClipId clip, Frame start, Frame length) {
    ClipStrip strip;
    strip.clip = clip;
    strip.start = start;
    strip.clipRange = {0, length};
    strip.join.fade = FadeShape::Natural;
    return strip;
}

bool OldStrip::holds(const Clip& made) const {
    // Metres, or half of as many radians. The join into the next strip takes up that much unseen.
    constexpr double sameMotionWithin = 0.003;
    return std::abs(home.length() - made.span().last) < sameTimeWithin &&
           std::ranges::all_of(
               made.curves,
               [&](const ClipCurve& entry) {
                   const ClipCurve* old = clip->findEntry(entry.channel, entry.index);
                   const Curve* was = !old ? nullptr : old->original ? old->original.get() : old->curve.get();
                   const Samples& samples = entry.curve->samples;
                   for (size_t index = 0; was && index < samples.values.size(); ++index) {
                       if (was->keyCount() == 0 ||
                           std::abs(was->valueAt(samples.frameOf(index)) - samples.values[index]) > sameMotionWithin) {
                           return false;
                       }
                   }
                   return was != nullptr;
               });
}

bool OldStrip::isRearranged() const {
    const ClipStrip& own = played();
    return std::abs(own.start - home.first) > sameTimeWithin || std::abs(own.clipRange.first) > sameTimeWithin ||
           std::abs(own.clipRange.last - home.length()) > sameTimeWithin || own.scale != 1 || own.repeat != 1 ||
           own.phase != 0 || own.timeCurve || own.reverse || own.mirror || own.placement != Placement{} ||
           own.join.match.to != MatchTo::Nothing;
}

bool OldStrip::hasSettings() const {
    ClipStrip plain = solvedStrip(clip->id, played().start, 0);
    plain.clipRange = played().clipRange;
    plain.id = strip->id;
    plain.name = strip->name;
    plain.mergedInto = strip->mergedInto;
    return plain != played();
}

bool OldStrip::isRenamed() const {
    // Its clip was named after it.
    return clip->name.find(": " + strip->name) == std::string::npos;
}

std::vector<OldStrip> oldStripsOf(const Project& project, const Meta& meta) {
    std::vector<OldStrip> all;
    std::vector<double> starts;
    std::vector<std::pair<size_t, PathPiece>> recorded;
    // A meta that is yet to be solved holds only a stand-in.
    for (const Shared<Strip>& strip : meta.path ? meta.strips : StripRow()) {
        OldStrip& old = all.emplace_back(OldStrip{strip});
        const Shared<Clip> clip = strip->as<ClipStrip>() ? findById(project.clips, old.played().clip) : Shared<Clip>();
        if (!clip || !isBent(*clip)) {
            continue;
        }
        old.clip = clip;
        old.home = {old.origin(), old.origin() + clip->span().last};
        const auto piece = std::ranges::find_if(meta.path->pieces, [&](const PathPiece& each) {
            return each.clip == clip->id || each.clip == clip->take();
        });
        if (piece != meta.path->pieces.end()) {
            starts.push_back(old.origin() - piece->start * project.fps);
            recorded.emplace_back(all.size() - 1, *piece);
        }
    }
    // The meta is where most of its strips say.
    const Frame start = starts.empty() ? 0 : quantileOf(starts);
    for (const auto& [index, piece] : recorded) {
        all[index].home = {start + piece.start * project.fps, start + (piece.start + piece.seconds) * project.fps};
    }
    return all;
}

} // namespace clipweave::travel
