#pragma once

#include "core/render/body.h"

#include <functional>
#include <span>

namespace clipweave::render {

/// Where one figure is at one time.
struct Subject {
    Bounds bounds;
    Vec3 facing; ///< Along the floor; zero if the skeleton has no legs to tell it by.
};

Subject subjectOf(const Skeleton& skeleton, const Body& body, const pose::WorldPose& pose);

/// Aims at the middle of the subjects, from just far enough away to show each.
void frameSubjects(Camera& camera, std::span<const Subject> subjects, double aspect);

struct ShotOptions {
    double aspect = 16.0 / 9;
    bool follows = true;         ///< Else the camera stands still, where it shows all the action.
    std::optional<double> yaw;   ///< By default, a three-quarter view of a figure, or across the length of a crowd.
    std::optional<double> pitch; ///< By default, higher for a crowd.
};

/// A camera that keeps the action in the picture, and glides.
class CameraPath {
public:
    CameraPath(const std::function<std::vector<Subject>(Frame)>& subjectsAt, FrameRange frames, double fps,
               const ShotOptions& options);

    Camera at(Frame frame) const;

private:
    FrameRange frames_;
    std::vector<Camera> cameras_; ///< Evenly spaced over the frames.
};

} // namespace clipweave::render
