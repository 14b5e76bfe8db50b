#include "core/solve/key_reach.h"

#include "core/eval/timing.h"

#include <cmath>

namespace clipweave::solve {
namespace {

/// Far enough from an edge to be on one side of it, and less than the shortest strip or cycle.
constexpr Frame besideEdge = 1e-4;

class SiteFinder {
public:
    SiteFinder(const Project& project, const eval::BoundStack& stack, const KeyRequest& request)
        : project_(project), stack_(stack), request_(request), view_(viewFor(project, request.destination)) {}

    std::vector<KeySite> run() {
        const StripId id = request_.destination.strip;
        if (!id) {
            const Frame frame = request_.frame;
            return hasSoloTrack(*stack_.character)
                       ? std::vector<KeySite>()
                       : std::vector<KeySite>{
                             {{}, {frame, {frame - request_.falloff, frame + request_.falloff}}, frame}};
        }
        const std::optional<eval::Layer> own = layerAt(request_.frame, id);
        if (!own) {
            return {};
        }
        const Part part = partOf(*own);
        // A key on a held pose goes to the end that is held.
        centre_ = part.span.clamp(request_.frame);
        addSites(part, centre_, own->clipTime, 0);
        for (const double side : {-1, 1}) {
            followFalloff(part, side);
        }
        return std::move(sites_);
    }

    StripId playingHalf() const {
        const StripId id = request_.destination.strip;
        const auto next = layerAt(request_.frame, id) ? std::nullopt : layerAt(request_.frame + besideEdge, id);
        const std::optional<Part> earlier = next ? partAfter(partOf(*next), request_.frame, -1) : std::nullopt;
        return earlier ? earlier->strip->id : id;
    }

private:
    struct Part {
        const ClipStrip* strip = nullptr;
        const Clip* clip = nullptr;
        size_t track = 0;
        eval::RowTime time;
        FrameRange span; ///< In the scene.

        Frame clipTime(Frame scene) const { return eval::clipTimeAt(*strip, time.fromScene(scene)).frame; }
    };

    Part partOf(const eval::Layer& layer) const {
        const StripPath path = findStrip(project_, layer.strip->id).value();
        const eval::RowTime time = eval::rowTimeAt(project_, path);
        return {&layer.played(), layer.source->options().clip.get(), path.track, time,
                time.toScene(layer.strip->span())};
    }

    eval::Layers stripsAt(Frame frame) const {
        eval::Layers layers;
        eval::resolveStack(stack_, frame, view_, layers);
        std::erase_if(layers, [](const eval::Layer& layer) { return !layer.playsStrip(); });
        return layers;
    }

    std::optional<eval::Layer> layerAt(Frame frame, StripId strip) const {
        const eval::Layers layers = stripsAt(frame);
        const auto found = std::ranges::find(layers, strip, [](const eval::Layer& layer) { return layer.strip->id; });
        return found != layers.end() ? std::optional(*found) : std::nullopt;
    }

    /// What a change of the root has to turn by to carry on, from just before `edge` to just past it.
    double turnAcross(const Part& from, const Part& to, Frame edge, double side) const {
        const std::optional<eval::Layer> near = layerAt(edge - side * besideEdge, from.strip->id);
        const std::optional<eval::Layer> far = layerAt(edge + side * besideEdge, to.strip->id);
        return near && far ? near->placement.turn - far->placement.turn : 0;
    }

    /// In the scene. Under foot lock it is drawn in to a sample of that, or the line to the next would reach past it.
    Frame edgeOfFalloff(const Part& part, double side) const {
        const Frame edge = centre_ + side * request_.falloff;
        if (!part.strip->join.footLock) {
            return edge;
        }
        const FrameGrid& grid = part.strip->join.footLockGrid;
        const double outwards = side * part.time.direction;
        const double steps =
            outwards * std::floor(outwards * (part.time.fromScene(edge) - grid.origin) / grid.step + frameEpsilon);
        const Frame sample = part.time.toScene(grid.origin + steps * grid.step);
        return side * (sample - centre_) > request_.falloff / 2 ? sample : edge;
    }

    /// The part plays `clipTime` at the scene frame `anchor`, which is as near to the key as it comes.
    void addSites(const Part& part, Frame anchor, Frame clipTime, double turn) {
        const ClipStrip& strip = *part.strip;
        const auto unwrapped = [&](Frame scene) {
            return strip.timeCurve ? strip.timeCurve->valueAt(part.time.fromScene(scene))
                                   : clipTime + (scene - anchor) * part.time.direction /
                                                    (strip.reverse ? -strip.scale : strip.scale);
        };
        const Frame centre = anchor == centre_ ? clipTime : unwrapped(centre_);
        KeySite site{strip.id, {centre, {centre, centre}, strip.clipRange}, clipTime, turn};
        for (const Frame edge : {edgeOfFalloff(part, -1), edgeOfFalloff(part, 1)}) {
            site.place.reach = site.place.reach.united({unwrapped(edge), unwrapped(edge)});
        }
        const std::vector<Frame> seams = request_.falloff > 0 ? eval::loopSeams(strip) : std::vector<Frame>();
        if (seams.empty()) {
            sites_.push_back(site);
            return;
        }
        // The edit shows in every cycle, so it has to meet itself at every seam. A longer reach would add to the key.
        const FrameRange cycle = strip.clipRange;
        const FrameRange most{centre - cycle.length(), centre + cycle.length()};
        site.place.reach = {most.clamp(site.place.reach.first), most.clamp(site.place.reach.last)};
        sites_.push_back(site);
        const double onwards = part.time.direction * (strip.reverse ? -1 : 1);
        const double perCycle = turnAcross(part, part, part.time.toScene(seams.front()), onwards);
        for (const int cycles : {-2, -1, 1, 2}) {
            const Frame shift = -cycles * cycle.length();
            const FrameRange reach{site.place.reach.first + shift, site.place.reach.last + shift};
            if (reach.last > cycle.first && reach.first < cycle.last) {
                sites_.push_back(
                    {strip.id, {centre + shift, reach, cycle}, cycle.clamp(centre + shift), turn + cycles * perCycle});
            }
        }
    }

    void followFalloff(Part part, double side) {
        for (double turn = 0;;) {
            const Frame edge = side > 0 ? part.span.last : part.span.first;
            if (std::abs(edge - centre_) >= std::max(request_.falloff, frameEpsilon)) {
                return;
            }
            const std::optional<Part> next = partAfter(part, edge, side);
            if (!next) {
                return;
            }
            turn += turnAcross(part, *next, edge, side);
            const Frame anchor = edge + side * besideEdge;
            addSites(*next, anchor, next->clipTime(anchor), turn);
            part = *next;
        }
    }

    std::optional<Part> partAfter(const Part& part, Frame edge, double side) const {
        for (const eval::Layer& layer : stripsAt(edge + side * besideEdge)) {
            const Part next = partOf(layer);
            if (next.track == part.track &&
                std::abs((side > 0 ? next.span.first : next.span.last) - edge) <= frameEpsilon &&
                eval::continuesClip({part.strip, part.clip, part.clipTime(edge)},
                                    {next.strip, next.clip, next.clipTime(edge)})) {
                return next;
            }
        }
        return std::nullopt;
    }

    const Project& project_;
    const eval::BoundStack& stack_;
    const KeyRequest& request_;
    eval::StackView view_;
    Frame centre_ = 0; ///< Of the falloff, in the scene.
    std::vector<KeySite> sites_;
};

} // namespace

std::vector<KeySite> findKeySites(const Project& project, const eval::BoundStack& stack, const KeyRequest& request) {
    return SiteFinder(project, stack, request).run();
}

KeyDestination playingHalf(const Project& project, const eval::BoundStack& stack, KeyDestination destination,
                           Frame frame) {
    const KeyRequest request{destination, frame};
    destination.strip = destination.strip ? SiteFinder(project, stack, request).playingHalf() : StripId{};
    return destination;
}

} // namespace clipweave::solve
