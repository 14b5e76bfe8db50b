#pragma once

#include "core/eval/evaluator.h"

namespace clipweave::eval {

/// How a stretch of a scene is sampled.
struct Sampling {
    FrameRange frames;
    double rate = 30; ///< Samples a second.
    /// Whether a shorter last step reaches the end. If not, the last sample may be less than a step short of it.
    bool reachesEnd = false;
    bool inPlace = false; ///< Takes out each root's steady travel over the floor.
};

/// What leaves the program, as a file or as pictures: characters, and their poses at even times, with no tracks or
/// strips. Poses are worked out when they are asked for, so a long crowd takes no memory. It is safe to call from
/// many threads.
class BakedScene {
public:
    /// `fps` is that of the characters' project.
    BakedScene(std::vector<Evaluator> characters, double fps, const Sampling& sampling);

    size_t characterCount() const { return characters_.size(); }
    const Character& character(size_t who) const { return characters_[who].character(); }
    const Skeleton& skeleton(size_t who) const { return characters_[who].skeleton(); }
    const pose::Kinematics& kinematics(size_t who) const { return characters_[who].kinematics(); }
    const pose::ChannelLayout& layout(size_t who) const { return characters_[who].layout(); }

    FrameRange frames() const { return frames_; }
    double fps() const { return fps_; }
    size_t sampleCount() const { return count_; }
    Frame frameAt(size_t sample) const;
    /// From the first sample.
    double secondsAt(size_t sample) const { return secondsAtFrame(frameAt(sample)); }
    double secondsAtFrame(Frame frame) const { return (frame - frames_.first) / fps_; }

    void poseAt(size_t who, Frame frame, pose::Pose& pose) const;
    /// One for each character, on all cores.
    std::vector<pose::WorldPose> worldPosesAt(Frame frame) const;

private:
    std::vector<Vec3> measureTravel(const Evaluator& character, double rate) const;

    std::vector<Evaluator> characters_;
    FrameRange frames_;
    double fps_;
    Frame step_;
    size_t count_;
    std::vector<std::vector<Vec3>> travel_; ///< What is taken out in place, by character and sample; else empty.
};

} // namespace clipweave::eval
