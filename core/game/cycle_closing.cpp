#include "core/game/cycle_closing.h"

namespace clipweave::game {
namespace {

/// One channel of a run of poses, with differences as vectors whatever it holds.
class ChannelRun {
public:
    ChannelRun(const Skeleton& skeleton, pose::Slot slot, std::span<pose::Pose> poses)
        : skeleton_(skeleton), slot_(slot), poses_(poses),
          turns_(slot.property == Property::Rotation || slot.property == Property::RotationEuler) {}

    Vec3 fromFirst(size_t sample) const {
        return turns_ ? toRotationVector(rotationAt(sample) * inverse(rotationAt(0)))
                      : pose::asVec3(poses_[sample].get(slot_)) - pose::asVec3(poses_[0].get(slot_));
    }

    void add(size_t sample, const Vec3& change) {
        if (length(change) == 0) {
            return;
        }
        if (turns_) {
            poses_[sample].setRotation(skeleton_, slot_.owner, fromRotationVector(change) * rotationAt(sample));
        } else {
            poses_[sample].set(slot_, pose::asValue(pose::asVec3(poses_[sample].get(slot_)) + change));
        }
    }

private:
    Quat rotationAt(size_t sample) const { return poses_[sample].rotation(skeleton_, slot_.owner); }

    const Skeleton& skeleton_;
    pose::Slot slot_;
    std::span<pose::Pose> poses_;
    bool turns_;
};

/// `ease` is the number of samples at each end over which the speeds meet.
void closeChannel(ChannelRun run, size_t last, size_t ease) {
    const Vec3 gap = run.fromFirst(last);
    for (size_t sample = 1; sample <= last; ++sample) {
        run.add(sample, gap * (-static_cast<double>(sample) / static_cast<double>(last)));
    }
    if (ease < 3) {
        return;
    }
    // Each slope is that of a parabola through three samples, so that steady acceleration is no kink.
    const Vec3 leaving = run.fromFirst(1) * 2 - run.fromFirst(2) / 2;
    const Vec3 arriving = run.fromFirst(last - 2) / 2 - run.fromFirst(last - 1) * 2;
    const auto bump = [&](size_t inside) {
        return static_cast<double>(inside) * std::pow(1 - static_cast<double>(inside) / static_cast<double>(ease), 2);
    };
    const Vec3 kink = (arriving - leaving) / (4 * bump(1) - bump(2));
    for (size_t inside = 1; inside < ease; ++inside) {
        run.add(inside, kink * bump(inside));
        run.add(last - inside, kink * bump(inside));
    }
}

} // namespace

void closeCycle(const eval::BoundSkeleton& rig, const Placement& cycle, double rate, std::span<pose::Pose> poses) {
    const size_t last = poses.size() - 1;
    const auto carry = [&](double direction) {
        for (size_t sample = 1; sample <= last; ++sample) {
            rig.place(power(cycle, direction * static_cast<double>(sample) / static_cast<double>(last)), poses[sample]);
        }
    };
    carry(-1);
    const size_t ease = std::min(last / 2, std::max<size_t>(3, static_cast<size_t>(0.15 * rate)));
    for (const pose::Slot slot : rig.layout.all()) {
        if (slot.property != Property::Visibility) {
            closeChannel({*rig.skeleton, slot, poses}, last, ease);
        }
    }
    poses[last] = poses.front();
    carry(1);
}

void startCycleAt(const eval::BoundSkeleton& rig, const Placement& cycle, size_t first,
                  std::vector<pose::Pose>& poses) {
    for (size_t sample = 1; sample <= first; ++sample) {
        poses.push_back(poses[sample]);
        rig.place(cycle, poses.back());
    }
    poses.erase(poses.begin(), poses.begin() + static_cast<std::ptrdiff_t>(first));
}

} // namespace clipweave::game
