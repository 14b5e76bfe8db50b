#include "widgets/curves/graph_lines.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <cmath>

namespace clipweave::widgets {
namespace {

void addKeysOfColumn(QPolygonF& line, const Curve& curve, size_t begin, size_t end, double x) {
    double low = keys::keyPoint(curve, begin).value;
    double high = low;
    for (size_t index = begin + 1; index < end; ++index) {
        const double value = keys::keyPoint(curve, index).value;
        low = std::min(low, value);
        high = std::max(high, value);
    }
    const bool rises = line.isEmpty() || line.back().y() < (low + high) / 2;
    line << QPointF(x, rises ? low : high);
    if (high > low) {
        line << QPointF(x + 0.5, rises ? high : low);
    }
}

Vec3 ownAngles(const keys::CurveSet& curves, keys::CurveRef ref, Frame frame) {
    Vec3 angles;
    for (ref.index = 0; ref.index < 3; ++ref.index) {
        const Curve* curve = curves.find(ref);
        angles[ref.index] = curve ? curve->valueAt(curves.frameInCurve(ref, frame)) : 0;
    }
    return angles;
}

/// 1 or -1: what takes the stack's quaternion to the side that the strip's own is on.
double hemisphereSign(const keys::CurveSet& curves, keys::CurveRef ref, const ChannelValue& played, Frame frame) {
    const Frame own = curves.frameInCurve(ref, frame);
    double agreement = 0;
    for (ref.index = 0; ref.index < 4; ++ref.index) {
        const Curve* curve = curves.find(ref);
        agreement +=
            played[ref.index] * (curve ? curve->valueAt(own) : defaultComponent(Property::Rotation, ref.index));
    }
    return agreement < 0 ? -1 : 1;
}

} // namespace

QPolygonF ownLine(const GraphWindow& window, const keys::CurveRef& ref, const keys::Showing& showing) {
    return ownLine(window, ref, showing, *window.curves.find(ref));
}

QPolygonF ownLine(const GraphWindow& window, const keys::CurveRef& ref, const keys::Showing& showing,
                  const Curve& curve) {
    const keys::TimeMap& map = window.curves.timeOf(ref);
    const auto inCurve = [&](double x) { return map.toCurve(window.time.unitAt(x) - showing.offset); };
    const auto first = static_cast<int>(std::round(window.time.pixelOf(showing.scene.first)));
    const auto last = static_cast<int>(std::round(window.time.pixelOf(showing.scene.last)));
    QPolygonF line;
    line.reserve(2 * static_cast<qsizetype>(last - first + 1));
    size_t edge = curve.firstKeyFrom(inCurve(first));
    for (int x = first; x <= last; ++x) {
        const size_t next = curve.firstKeyFrom(inCurve(x + 1));
        if (next != edge && x < last) {
            addKeysOfColumn(line, curve, std::min(edge, next), std::max(edge, next), x + 0.25);
        } else {
            line << QPointF(x, curve.valueAt(inCurve(x)));
        }
        edge = next;
    }
    return line;
}

QPolygonF angleLine(const GraphWindow& window, const keys::CurveRef& ref, const keys::Showing& showing,
                    const Clip& clip) {
    std::array<const Curve*, 4> quaternion{};
    std::array<const Curve*, 3> angles{};
    for (int index = 0; index < 4; ++index) {
        quaternion[index] = clip.findCurve({ref.channel.bone, Property::Rotation}, index);
    }
    for (int axis = 0; axis < 3; ++axis) {
        angles[axis] = window.curves.find({ref.kind, ref.channel, axis});
    }
    const keys::TimeMap& map = window.curves.timeOf(ref);
    const auto last = static_cast<int>(std::round(window.time.pixelOf(showing.scene.last)));
    QPolygonF line;
    for (auto x = static_cast<int>(std::round(window.time.pixelOf(showing.scene.first))); x <= last; ++x) {
        const Frame frame = map.toCurve(window.time.unitAt(x) - showing.offset);
        Quat rotation;
        Vec3 own;
        for (int index = 0; index < 4; ++index) {
            rotation[index] = quaternion[index] ? quaternion[index]->valueAt(frame) : rotation[index];
        }
        for (int axis = 0; axis < 3; ++axis) {
            own[axis] = angles[axis] ? angles[axis]->valueAt(frame) : 0;
        }
        line << QPointF(x, toEuler(normalised(rotation), RotationMode::Xyz, own)[ref.index]);
    }
    return line;
}

std::map<keys::CurveRef, QPolygonF> finalLines(const GraphWindow& window, const std::vector<keys::CurveRef>& refs,
                                               const eval::Evaluator& evaluator, const eval::StackView& view) {
    constexpr double columnsPerPose = 2;
    const auto count = static_cast<size_t>(window.width / columnsPerPose) + 2;
    const auto frameOf = [&](size_t index) { return window.time.unitAt(static_cast<double>(index) * columnsPerPose); };
    std::vector<pose::Pose> poses;
    std::map<keys::CurveRef, QPolygonF> lines;
    std::vector<double> signs(count);
    const Channel* signedChannel = nullptr;
    for (const keys::CurveRef& ref : refs) {
        const bool isConverted = window.curves.standsForQuaternion(ref);
        const Channel stored{ref.channel.bone, isConverted ? Property::Rotation : ref.channel.property};
        const auto slot = ref.kind == keys::CurveKind::Clip ? evaluator.layout().find(stored) : std::nullopt;
        if (!slot) {
            continue;
        }
        if (poses.empty()) {
            poses.resize(count);
            parallelFor(count, 64, [&](size_t begin, size_t end) {
                for (size_t index = begin; index < end; ++index) {
                    evaluator.evaluate(frameOf(index), poses[index], view);
                }
            });
        }
        const bool needsSigns = !signedChannel || *signedChannel != ref.channel;
        signedChannel = &ref.channel;
        QPolygonF& line = lines[ref];
        for (size_t index = 0; index < count; ++index) {
            ChannelValue played = poses[index].get(*slot);
            if (isConverted) {
                played = pose::asValue(
                    toEuler(pose::asQuat(played), RotationMode::Xyz, ownAngles(window.curves, ref, frameOf(index))));
            }
            if (needsSigns) {
                signs[index] = ref.isQuaternion() ? hemisphereSign(window.curves, ref, played, frameOf(index)) : 1;
            }
            line << QPointF(static_cast<double>(index) * columnsPerPose, played[ref.index] * signs[index]);
        }
    }
    return lines;
}

} // namespace clipweave::widgets
