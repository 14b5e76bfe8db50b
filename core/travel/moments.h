#pragma once

#include "core/travel/route.h"
#include "core/travel/take.h"

namespace clipweave::travel {

/// A time in a take, and its part in a pose.
struct Played {
    const Take* take = nullptr;
    double sample = 0;
    double weight = 0;
    /// 1 plays it as it is. Towards 0 it comes to tread on the spot, in the pose of the stand.
    double stride = 1;
    double pace = 1; ///< Samples of the take, up to the next moment.
};

/// What a foot does in the clips, up to the next moment.
struct FootMove {
    double planted = 0; ///< 1 while it rests, and towards 0 in its swing.
    double pivot = 0;   ///< 0 while it turns about its ankle, and 1 about its ball.
    Vec3 travel;        ///< Of the pivot.
    double twist = 0;   ///< Radians about the vertical.
};

/// One sample of the motion that is being made. It is relative to its path until `steer` has put it in the world.
struct Moment {
    std::array<Played, 2> parts; ///< The second has a weight only in a join.
    Route::Place guide;          ///< Where the route would have it.
    bool stands = false;
    bool isPinned = false; ///< It keeps its stride and its stance, for another clip to take over from.
    BodyPose pose;
    std::array<FootMove, 2> feet;
    std::array<double, 2> swivels{}; ///< Radians by which footwork has turned each foot.
    Placement advance;               ///< Of the path, up to the next moment.
    Placement path;
    Quat lean;         ///< Of the body, in the world.
    double glance = 0; ///< Radians by which the head is turned.
};

using Moments = std::vector<Moment>;

/// Calls `visit` with each sample that has a part in a moment's pose, and its weight. `rest` is the stand's.
template <class Visit>
void forEachSample(const Moment& moment, const TakeSample& rest, Visit visit) {
    double resting = 0;
    for (const Played& part : moment.parts) {
        if (part.weight > 0) {
            const double before = std::floor(part.sample);
            const double share = part.sample - before;
            visit(part.take->at(static_cast<int>(before)), part.weight * part.stride * (1 - share));
            if (share > 0) {
                visit(part.take->at(static_cast<int>(before) + 1), part.weight * part.stride * share);
            }
            resting += part.weight * (1 - part.stride);
        }
    }
    if (resting != 0) {
        visit(rest, resting);
    }
}

/// Fills in a moment's pose, feet and advance from its parts.
void blendParts(const Walker& walker, const TakeSample& rest, Moment& moment);

} // namespace clipweave::travel
