#include "core/render/camera_path.h"

namespace clipweave::render {
namespace {

constexpr double shotsPerSecond = 6;
constexpr double mostSubjectSamples = 400'000;
constexpr double aimSmoothingSeconds = 0.45;
constexpr double zoomSmoothingSeconds = 1;
constexpr size_t smallestCrowd = 3;

using SubjectsOverTime = std::vector<std::vector<Subject>>;

Bounds boundsOfAll(std::span<const Subject> subjects) {
    Bounds all;
    for (const Subject& subject : subjects) {
        all.add(subject.bounds);
    }
    return all;
}

double distanceToShowAll(const Camera& camera, std::span<const Subject> subjects, double aspect) {
    double needed = 0;
    for (const Subject& subject : subjects) {
        needed = std::max(needed, camera.distanceToShow(subject.bounds, aspect));
    }
    return needed > 0 ? needed : camera.distance;
}

/// The yaw that looks across the direction in which the subjects are most spread out.
double yawAcross(const SubjectsOverTime& action) {
    double xx = 0;
    double xz = 0;
    double zz = 0;
    for (const auto& subjects : action) {
        const Vec3 middle = boundsOfAll(subjects).centre();
        for (const Subject& subject : subjects) {
            if (!subject.bounds.isEmpty()) {
                const Vec3 offset = subject.bounds.centre() - middle;
                xx += offset.x * offset.x;
                xz += offset.x * offset.z;
                zz += offset.z * offset.z;
            }
        }
    }
    return -std::atan2(2 * xz, xx - zz) / 2;
}

Camera chooseAngle(const SubjectsOverTime& action, const ShotOptions& options) {
    Camera camera;
    if (action.front().size() == 1) {
        Vec3 facing{0, 0, 1e-6};
        for (const auto& subjects : action) {
            facing += subjects.front().facing;
        }
        camera.yaw = std::atan2(facing.x, facing.z) + toRadians(40);
        camera.pitch = toRadians(11);
    } else {
        camera.yaw = yawAcross(action) + toRadians(14);
        camera.pitch = toRadians(action.front().size() < smallestCrowd ? 12 : 25);
    }
    camera.yaw = options.yaw.value_or(camera.yaw);
    camera.pitch = options.pitch.value_or(camera.pitch);
    return camera;
}

/// A bell-weighted mean. It narrows towards the ends, so that the camera neither lags nor leads there.
template <class T>
std::vector<T> glided(const std::vector<T>& values, double spread) {
    const int count = static_cast<int>(values.size());
    std::vector<T> result(values.size());
    for (int index = 0; index < count; ++index) {
        const int reach = std::min({static_cast<int>(std::ceil(spread * 2.5)), index, count - 1 - index});
        T sum{};
        double total = 0;
        for (int offset = -reach; offset <= reach; ++offset) {
            const double weight = std::exp(-offset * offset / (2 * spread * spread));
            sum += values[index + offset] * weight;
            total += weight;
        }
        result[index] = sum / total;
    }
    return result;
}

/// Each value raised to the greatest within `reach` of it.
std::vector<double> raisedToPeaks(const std::vector<double>& values, std::ptrdiff_t reach) {
    std::vector<double> result(values.size());
    for (std::ptrdiff_t index = 0; index < std::ssize(values); ++index) {
        result[index] = *std::max_element(values.begin() + std::max<std::ptrdiff_t>(0, index - reach),
                                          values.begin() + std::min(std::ssize(values), index + reach + 1));
    }
    return result;
}

std::vector<Camera> followAction(const SubjectsOverTime& action, const Camera& angle, double aspect, double perSecond) {
    std::vector<Vec3> targets;
    double height = 0;
    for (const auto& subjects : action) {
        Camera framed = angle;
        frameSubjects(framed, subjects, aspect);
        targets.push_back(framed.target);
        height += framed.target.y / static_cast<double>(action.size());
    }
    targets = glided(targets, aimSmoothingSeconds * perSecond);
    std::vector<Camera> cameras(action.size(), angle);
    std::vector<double> distances(action.size());
    for (size_t index = 0; index < action.size(); ++index) {
        cameras[index].target = {targets[index].x, std::lerp(height, targets[index].y, 0.4), targets[index].z};
        distances[index] = distanceToShowAll(cameras[index], action[index], aspect);
    }
    // One figure is best judged at one size; a crowd closes up, and the camera with it.
    const double spread = zoomSmoothingSeconds * perSecond;
    const auto reach = action.front().size() == 1 ? std::ssize(action) : static_cast<std::ptrdiff_t>(spread * 1.5);
    distances = glided(raisedToPeaks(distances, reach), spread);
    for (size_t index = 0; index < action.size(); ++index) {
        cameras[index].distance = distances[index];
    }
    return cameras;
}

} // namespace

Subject subjectOf(const Skeleton& skeleton, const Body& body, const pose::WorldPose& pose) {
    const int left = skeleton.roles[Role::LeftThigh];
    const int right = skeleton.roles[Role::RightThigh];
    const bool hasThighs = left != noBone && right != noBone;
    return {body.boundsIn(pose),
            hasThighs ? normalised(cross(pose.position(left) - pose.position(right), {0, 1, 0})) : Vec3{}};
}

void frameSubjects(Camera& camera, std::span<const Subject> subjects, double aspect) {
    const Bounds all = boundsOfAll(subjects);
    if (all.isEmpty()) {
        return;
    }
    camera.target = all.centre();
    camera.distance = distanceToShowAll(camera, subjects, aspect);
    // Perspective makes the near ones larger, so the middle of a crowd is not the middle of its picture.
    for (int round = 0; round < 3 && subjects.size() > 1; ++round) {
        const Lens lens(camera, aspect * 1000, 1000);
        Bounds seen;
        for (const Subject& subject : subjects) {
            if (const auto pixel = lens.project(subject.bounds.centre())) {
                seen.add({pixel->x, pixel->y, 0},
                         subject.bounds.radius() / lens.metresPerPixel(subject.bounds.centre()));
            }
        }
        if (!seen.isEmpty()) {
            camera.target = lens.rayAt({seen.centre().x, seen.centre().y})
                                .meetPlane(camera.target, {0, 1, 0})
                                .value_or(camera.target);
            for (const int axis : {0, 2}) {
                camera.target[axis] = std::clamp(camera.target[axis], all.low[axis], all.high[axis]);
            }
            camera.distance = distanceToShowAll(camera, subjects, aspect);
        }
    }
}

CameraPath::CameraPath(const std::function<std::vector<Subject>(Frame)>& subjectsAt, FrameRange frames, double fps,
                       const ShotOptions& options)
    : frames_(frames) {
    SubjectsOverTime action{subjectsAt(frames.first)};
    const double most = std::clamp(mostSubjectSamples / static_cast<double>(action.front().size() + 1), 2.0, 20'000.0);
    const int steps = static_cast<int>(std::min(std::ceil(frames.length() / fps * shotsPerSecond), most));
    for (int step = 1; step <= steps; ++step) {
        action.push_back(subjectsAt(frames.first + frames.length() * step / steps));
    }
    Camera camera = chooseAngle(action, options);
    if (options.follows && steps > 0) {
        const double perSecond = std::min(steps * fps / frames.length(), 4 * shotsPerSecond);
        cameras_ = followAction(action, camera, options.aspect, perSecond);
        return;
    }
    std::vector<Subject> all;
    for (const auto& subjects : action) {
        all.insert(all.end(), subjects.begin(), subjects.end());
    }
    frameSubjects(camera, all, options.aspect);
    cameras_ = {camera};
}

Camera CameraPath::at(Frame frame) const {
    if (cameras_.size() == 1) {
        return cameras_.front();
    }
    const int last = static_cast<int>(cameras_.size()) - 1;
    const double place = (frames_.clamp(frame) - frames_.first) / frames_.length() * last;
    const int index = std::min(static_cast<int>(place), last - 1);
    Camera camera = cameras_[index];
    camera.target = lerp(camera.target, cameras_[index + 1].target, place - index);
    camera.distance = std::lerp(camera.distance, cameras_[index + 1].distance, place - index);
    return camera;
}

} // namespace clipweave::render
