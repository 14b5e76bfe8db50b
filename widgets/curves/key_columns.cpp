#include "widgets/curves/key_columns.h"

#include <algorithm>
#include <cmath>

namespace clipweave::widgets {
namespace {

/// Finds the columns of one showing of a curve.
struct ColumnMarker {
    const keys::TimeMap& map;
    const ViewAxis& time;
    const keys::Showing& showing;
    std::vector<KeyColumn>& columns;

    /// Calls `mark(column, index)` for one of the rising frames in each column that has any. `indexFrom` finds the
    /// first at or after a frame.
    template <class FrameOf, class IndexFrom, class Mark>
    void visit(const FrameOf& frameOf, const IndexFrom& indexFrom, const Mark& mark) const {
        const FrameRange frames = map.toCurve(showing.unshifted());
        const size_t end = indexFrom(frames.last + 3 * frameEpsilon);
        double previous = -2;
        for (size_t index = indexFrom(frames.first - frameEpsilon); index < end; ++index) {
            const double x = std::floor(time.pixelOf(map.toScene(frameOf(index)) + showing.offset));
            if (x >= 0 && x < static_cast<double>(columns.size())) {
                mark(columns[static_cast<size_t>(x)], index);
            }
            if (std::abs(x - std::exchange(previous, x)) <= 1) {
                const Frame edge = map.toCurve(time.unitAt(map.isReversed() ? x : x + 1) - showing.offset);
                index = std::max(index + 1, indexFrom(edge)) - 1;
            }
        }
    }

    template <class Mark>
    void visit(const std::vector<Frame>& frames, const Mark& mark) const {
        visit(
            [&](size_t index) { return frames[index]; },
            [&](Frame frame) { return static_cast<size_t>(std::ranges::lower_bound(frames, frame) - frames.begin()); },
            mark);
    }

    void markKeys(const Curve& curve) const {
        visit([&](size_t index) { return keys::keyPoint(curve, index).frame; },
              [&](Frame frame) { return curve.firstKeyFrom(frame); },
              [&](KeyColumn& column, size_t index) {
                  column.isRepeat = showing.offset != 0 && (column.isRepeat || !column.hasKey);
                  column.hasKey = true;
                  if (!curve.isSampled()) {
                      column.hasUserKey |= curve.keys[index].origin == KeyOrigin::User;
                      column.isStepped |= curve.keys[index].interpolation == Interpolation::Constant;
                  }
              });
        std::vector<Frame> keyed;
        for (const int index : curve.samples.userKeys) {
            keyed.push_back(curve.samples.frameOf(static_cast<size_t>(index)));
        }
        visit(keyed, [](KeyColumn& column, size_t) { column.hasUserKey = true; });
    }
};

bool areSampledAlike(const Curve& a, const Curve& b) {
    return a.isSampled() && a.samples.isTimedLike(b.samples) && a.samples.userKeys == b.samples.userKeys;
}

} // namespace

std::vector<KeyColumn> keyColumns(const keys::CurveSet& curves, const std::vector<keys::CurveRef>& refs,
                                  const keys::KeySelection& selection, const ViewAxis& time, int width) {
    std::vector<KeyColumn> columns(static_cast<size_t>(width));
    // The curves of a capture all have the same frames, and need to be walked only once.
    const Curve* lastCurve = nullptr;
    const std::vector<Frame>* lastSelected = nullptr;
    for (const keys::CurveRef& ref : refs) {
        if (!curves.hasKeys(ref)) {
            continue;
        }
        const Curve& curve = *curves.find(ref);
        const auto selected = selection.find(ref);
        const bool hasNewKeys = !lastCurve || !areSampledAlike(curve, *lastCurve);
        const bool hasNewSelection =
            selected != selection.end() && (!lastSelected || *lastSelected != selected->second);
        for (const keys::Showing& showing : curves.showings(ref, {time.unitAt(0), time.unitAt(width)})) {
            const ColumnMarker marker{curves.timeOf(ref), time, showing, columns};
            if (hasNewKeys) {
                marker.markKeys(curve);
            }
            if (hasNewSelection) {
                marker.visit(selected->second, [](KeyColumn& column, size_t) { column.isSelected = true; });
            }
        }
        if (ref.kind == keys::CurveKind::Clip) {
            lastCurve = &curve;
            lastSelected = hasNewSelection ? &selected->second : lastSelected;
        }
    }
    return columns;
}

} // namespace clipweave::widgets
