#pragma once

#include "core/eval/evaluator.h"
#include "core/keys/curve_set.h"
#include "widgets/curves/axis.h"

#include <QPolygonF>

#include <map>
#include <vector>

namespace clipweave::widgets {

/// The part of a scene that a graph shows.
struct GraphWindow {
    const keys::CurveSet& curves;
    const ViewAxis& time;
    int width = 0;

    FrameRange frames() const { return {time.unitAt(0), time.unitAt(width)}; }
};

// These lines have pixel columns for x and the curve's values for y, with a few points to a column however many keys
// there are.

/// One showing of a curve. A column that holds many keys keeps the highest and the lowest, so no spike is lost.
QPolygonF ownLine(const GraphWindow& window, const keys::CurveRef& ref, const keys::Showing& showing);
/// The same of another curve in its place.
QPolygonF ownLine(const GraphWindow& window, const keys::CurveRef& ref, const keys::Showing& showing,
                  const Curve& curve);
/// The same of another clip's quaternions, as the Euler angle that `ref` stands for, in the turn that its own curve is
/// in.
QPolygonF angleLine(const GraphWindow& window, const keys::CurveRef& ref, const keys::Showing& showing,
                    const Clip& clip);

/// What the whole stack gives for each of the clip curves, a quaternion in the hemisphere of the strip's own.
std::map<keys::CurveRef, QPolygonF> finalLines(const GraphWindow& window, const std::vector<keys::CurveRef>& refs,
                                               const eval::Evaluator& evaluator, const eval::StackView& view);

} // namespace clipweave::widgets
