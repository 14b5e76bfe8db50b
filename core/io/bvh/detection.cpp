#include "core/io/bvh/detection.h"

#include "core/io/source_space.h"
#include "core/system/text.h"

#include <limits>

namespace clipweave::io::bvh {
namespace {

constexpr size_t posesToDetectFrom = 48;

Vec3 meanOfPoints(const std::vector<Vec3>& points, const std::vector<size_t>& indices) {
    Vec3 sum;
    for (const size_t index : indices) {
        sum += points[index];
    }
    return sum / static_cast<double>(indices.size());
}

/// The joints' mean turn, in radians.
double turnBetweenRows(const BvhFile& file, size_t a, size_t b) {
    double sum = 0;
    for (const BvhJoint& joint : file.joints) {
        sum += angleBetween(joint.rotationIn(file.row(a)), joint.rotationIn(file.row(b)));
    }
    return sum / static_cast<double>(file.joints.size());
}

/// Whether nearly all joints are unturned, or turned about one axis to straighten a limb.
bool isReferencePose(const BvhFile& file, size_t row) {
    const auto isPlain = [&](const BvhJoint& joint) {
        const Quat turn = joint.rotationIn(file.row(row));
        return (std::abs(turn.x) > 0.04) + (std::abs(turn.y) > 0.04) + (std::abs(turn.z) > 0.04) <= 1;
    };
    return 10 * static_cast<size_t>(std::ranges::count_if(file.joints, isPlain)) >= 8 * file.joints.size();
}

} // namespace

BvhDetector::BvhDetector(const BvhFile& file) : file_(file) {
    const std::vector<BvhJoint>& joints = file.joints;
    const auto onlyCarries = [&](size_t index) {
        return std::ranges::count(joints, static_cast<int>(index), &BvhJoint::parent) == 1 &&
               joints[index + 1].hasPosition();
    };
    while (firstBodyJoint_ < 3 && onlyCarries(firstBodyJoint_)) {
        ++firstBodyJoint_;
    }
    for (size_t index = 0; index < joints.size(); ++index) {
        const std::string name = system::lowerCase(joints[index].name);
        const auto mentions = [&](std::string_view word) { return name.find(word) != std::string::npos; };
        if (mentions("head") || mentions("neck")) {
            heads_.push_back(index);
        } else if (mentions("foot") || mentions("ankle") || mentions("toe")) {
            feet_.push_back(index);
        }
    }
    stature_ = measureStature();
    rest_ = pointsIn(nullptr);
    const size_t first = leadInRows();
    const size_t count = std::min(posesToDetectFrom, file.rows - first);
    for (size_t index = 0; index < count; ++index) {
        poses_.push_back(pointsIn(file.row(first + index * (file.rows - first) / count)));
    }
    if (poses_.empty()) {
        poses_.push_back(rest_);
    }
}

BvhDetector::Points BvhDetector::pointsIn(const float* row) const {
    std::vector<Transform> world;
    Points points(file_.joints.size());
    for (const BvhJoint& joint : file_.joints) {
        const Transform local =
            row ? Transform{joint.positionIn(row), joint.rotationIn(row)} : Transform{joint.offset, {}};
        world.push_back(joint.parent == noBone ? local : world[joint.parent] * local);
        points[world.size() - 1] = world.back().translation;
        if (joint.endSite) {
            points.push_back(world.back() * *joint.endSite);
        }
    }
    return points;
}

/// From the longest way along the bones, toe to fingertip, which no pose changes.
double BvhDetector::measureStature() const {
    constexpr double reachPerStature = 1.4;
    std::vector<double> below(file_.joints.size());
    double reach = 0;
    for (size_t index = below.size(); index-- > firstBodyJoint_;) {
        const BvhJoint& joint = file_.joints[index];
        below[index] = std::max(below[index], length(joint.endSite.value_or(Vec3())));
        reach = std::max(reach, below[index]);
        if (joint.parent != noBone && index > firstBodyJoint_) {
            const double way = below[index] + length(joint.offset);
            reach = std::max(reach, way + below[joint.parent]);
            below[joint.parent] = std::max(below[joint.parent], way);
        }
    }
    return reach / reachPerStature;
}

double BvhDetector::metresPerUnit() const {
    constexpr double person = 1.65;
    const auto misfit = [&](const LengthUnit& unit) { return std::abs(std::log(stature_ * unit.metres / person)); };
    if (stature_ < 1e-4) {
        return 1;
    }
    if (const LengthUnit best = std::ranges::min(lengthUnits, {}, misfit); misfit(best) < std::log(1.3)) {
        return best.metres;
    }
    // Children, giants and animals come in metric units.
    for (const double metres : {1.0, 0.01, 0.001}) {
        if (stature_ * metres > (metres == 1 ? 0.05 : 0.75) && stature_ * metres < 3.5) {
            return metres;
        }
    }
    const double place = std::pow(10.0, 1 - std::floor(std::log10(person / stature_)));
    return std::round(person / stature_ * place) / place;
}

Vec3 BvhDetector::bodyDirection(const Points& points) const {
    if (!heads_.empty() && !feet_.empty()) {
        const Vec3 way = meanOfPoints(points, heads_) - meanOfPoints(points, feet_);
        return length(way) > 0.3 * stature_ ? normalised(way) : Vec3();
    }
    Vec3 extent;
    for (int axis = 0; axis < 3; ++axis) {
        const auto along = [&](const Vec3& point) { return point[axis]; };
        const auto [low, high] = std::ranges::minmax(std::span(points).subspan(firstBodyJoint_), {}, along);
        extent[axis] = high[axis] - low[axis];
    }
    return normalised(extent) * 0.45;
}

double BvhDetector::lowestOf(const Points& points, UpAxis up) const {
    double lowest = std::numeric_limits<double>::max();
    for (const Vec3& point : std::span(points).subspan(firstBodyJoint_)) {
        lowest = std::min(lowest, toYUp(point, up).y);
    }
    return lowest;
}

std::vector<double> BvhDetector::lowestInPoses(UpAxis up) const {
    std::vector<double> heights;
    heights.reserve(poses_.size());
    for (const Points& points : poses_) {
        heights.push_back(lowestOf(points, up));
    }
    std::ranges::sort(heights);
    return heights;
}

/// No one sign is enough: a figure may lie down all through, and a rest pose may have axes of its own.
UpAxis BvhDetector::upAxis() const {
    Vec3 inMotion;
    for (const Points& points : poses_) {
        inMotion += bodyDirection(points) / static_cast<double>(poses_.size());
    }
    const Vec3 direction = inMotion * 2 + bodyDirection(rest_) * 1.5;
    const auto score = [&](UpAxis up) {
        const std::vector<double> heights = lowestInPoses(up);
        const bool standsOnFloor = std::abs(heights[heights.size() / 4]) < 0.06 * stature_;
        const double custom = up == UpAxis::Y ? 0.6 : (up == UpAxis::Z ? 0 : -1.2);
        return toYUp(direction, up).y + (standsOnFloor ? 1.2 : 0) + custom;
    };
    return std::ranges::max({UpAxis::Y, UpAxis::Z, UpAxis::X}, {}, score);
}

size_t BvhDetector::leadInRows() const {
    constexpr size_t longestBlend = 8;
    constexpr size_t rowsLookedAt = 24;
    if (file_.rows < 3 || !isReferencePose(file_, 0)) {
        return 0;
    }
    std::vector<double> turns;
    for (size_t row = 0; row + 1 < std::min(file_.rows, rowsLookedAt); ++row) {
        turns.push_back(turnBetweenRows(file_, row, row + 1));
    }
    std::vector<double> sorted(turns.begin() + 1, turns.end());
    std::ranges::sort(sorted);
    const double jump = std::max(3 * sorted[sorted.size() * 2 / 3], toRadians(1.5));
    const auto leadIn =
        static_cast<size_t>(std::ranges::find_if(turns, [&](double turn) { return turn < jump; }) - turns.begin());
    const bool leavesThePose = leadIn > 0 && leadIn <= longestBlend && turnBetweenRows(file_, 0, leadIn) > toRadians(5);
    // A blend takes no longer than one frame of video; anything slower is motion.
    return leavesThePose && (leadIn == 1 || static_cast<double>(leadIn) <= file_.rate / 23) ? leadIn : 0;
}

double BvhDetector::heightOffFloor(UpAxis up) const {
    const std::vector<double> heights = lowestInPoses(up);
    const double low = heights[heights.size() / 10];
    const bool stands = heights[heights.size() * 2 / 5] - low < 0.03 * stature_;
    // Joints lie inside the foot, so a figure on the floor has its lowest joint some way above it.
    const bool isOff = low > 0.065 * stature_ || low < -0.04 * stature_;
    return !feet_.empty() && stands && isOff ? low - 0.01 * stature_ : 0;
}

std::optional<Vec3> BvhDetector::standingRootOffset(UpAxis up) const {
    if (feet_.empty() || firstBodyJoint_ > 0 || !file_.joints[0].hasPosition() ||
        toYUp(bodyDirection(rest_), up).y < 0.8) {
        return std::nullopt;
    }
    return fromYUp({0, toYUp(rest_[0], up).y - lowestOf(rest_, up), 0}, up);
}

} // namespace clipweave::io::bvh
