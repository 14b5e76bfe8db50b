#include "widgets/curves/graph_view.h"

#include "widgets/curves/channel_tree.h"
#include "widgets/curves/curve_session.h"
#include "widgets/document/editor.h"

#include <QWheelEvent>

#include <algorithm>
#include <cmath>
#include <limits>

namespace clipweave::widgets {

GraphView::GraphView(CurveSession& session, ChannelTree& tree, ViewAxis& time) : KeyView(session, tree, time) {
    setAccessibleName(tr("Graph editor"));
}

GraphWindow GraphView::shownWindow() const {
    return {session().curves(), time(), width()};
}

std::vector<keys::CurveRef> GraphView::shownCurves() const {
    std::vector<keys::CurveRef> refs = tree().chosenCurves();
    std::erase_if(refs, [&](const keys::CurveRef& ref) { return !session().curves().find(ref); });
    return refs;
}

void GraphView::setShowsStack(bool shown) {
    showsStack_ = shown;
    redraw();
}

std::map<keys::CurveRef, QPolygonF> GraphView::stackLines() const {
    constexpr size_t mostStackLines = 48;
    const Editor& editor = session().editor();
    const bool isShown = showsStack_ && shownCurves().size() <= mostStackLines;
    const eval::Evaluator* evaluator = isShown ? editor.document().scene().find(session().character()) : nullptr;
    if (!evaluator) {
        return {};
    }
    return finalLines(shownWindow(), shownCurves(), *evaluator,
                      solve::viewFor(editor.project(), editor.tweak().destination()));
}

QPointF GraphView::pixelOf(const keys::CurveRef& ref, CurvePoint point, Frame offset) const {
    return {time().pixelOf(session().curves().timeOf(ref).toScene(point.frame) + offset), values_.pixelOf(point.value)};
}

template <class Visit>
void GraphView::forEachKey(const keys::CurveRef& ref, double left, double right, const Visit& visit) const {
    const keys::CurveSet& curves = session().curves();
    if (!curves.hasKeys(ref)) {
        return;
    }
    const Curve& curve = *curves.find(ref);
    for (const keys::Showing& showing : curves.showings(ref, framesBetween(left, right))) {
        const auto [begin, end] = keys::keysWithin(curve, curves.timeOf(ref).toCurve(showing.unshifted()));
        for (size_t index = begin; index < end; ++index) {
            const CurvePoint key = keys::keyPoint(curve, index);
            visit(key, pixelOf(ref, key, showing.offset));
        }
    }
}

keys::KeySelection GraphView::keysIn(const QRectF& box) const {
    keys::KeySelection found;
    for (const keys::CurveRef& ref : shownCurves()) {
        std::vector<Frame> frames;
        forEachKey(ref, box.left(), box.right(), [&](CurvePoint key, QPointF pixel) {
            if (pixel.y() >= box.top() && pixel.y() <= box.bottom()) {
                frames.push_back(key.frame);
            }
        });
        std::ranges::sort(frames);
        frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
        if (!frames.empty()) {
            found[ref] = std::move(frames);
        }
    }
    return found;
}

keys::KeySelection GraphView::keysNear(QPointF point) const {
    keys::KeySelection nearest;
    double least = reach;
    for (const keys::CurveRef& ref : shownCurves()) {
        const auto selected = session().selection().find(ref);
        forEachKey(ref, point.x() - reach, point.x() + reach, [&](CurvePoint key, QPointF pixel) {
            // Of keys that lie on one another, the selected one is on top.
            const bool isSelected =
                selected != session().selection().end() && keys::selectsAny(selected->second, {key.frame, key.frame});
            if (const double away = QLineF(pixel, point).length() - (isSelected ? 2 : 0); away < least) {
                least = away;
                nearest = {{ref, {key.frame}}};
            }
        });
    }
    return nearest;
}

std::vector<GraphView::Handle> GraphView::handles() const {
    constexpr size_t mostHandles = 120;
    const keys::CurveSet& curves = session().curves();
    std::vector<Handle> found;
    for (const keys::CurveRef& ref : shownCurves()) {
        const auto selected = session().selection().find(ref);
        const std::vector<Key>& keys = curves.find(ref)->keys;
        if (selected == session().selection().end() || keys.empty()) {
            continue;
        }
        for (const size_t index : keys::keysAt(*curves.find(ref), selected->second)) {
            const Key& key = keys[index];
            const QPointF centre = pixelOf(ref, {key.frame, key.value});
            for (const Side side : {Side::Left, Side::Right}) {
                const bool facesEarlierKeys = (side == Side::Left) != curves.timeOf(ref).isReversed();
                const Key& span = keys[facesEarlierKeys && index > 0 ? index - 1 : index];
                if (span.interpolation == Interpolation::Bezier && centre.x() >= 0 && centre.x() <= width()) {
                    found.push_back({ref, key.frame, side, key.handles, centre,
                                     pixelOf(ref, facesEarlierKeys ? key.left : key.right)});
                }
            }
            if (found.size() > mostHandles) {
                return {};
            }
        }
    }
    return found;
}

std::unique_ptr<KeyDrag> GraphView::ownDragAt(QPointF point) {
    std::optional<Handle> nearest;
    double least = reach;
    for (const Handle& handle : handles()) {
        const double away = QLineF(handle.tip, point).length();
        if (away < least && away < QLineF(handle.key, point).length()) {
            least = away;
            nearest = handle;
        }
    }
    return nearest ? dragKeyHandle(*this, {{nearest->curve, {nearest->frame}}}, nearest->side, nearest->key) : nullptr;
}

void GraphView::insertKeyAt(QPointF point) {
    const keys::CurveSet& curves = session().curves();
    const Frame frame = std::round(time().unitAt(point.x()));
    const auto away = [&](const keys::CurveRef& ref) {
        return std::abs(values_.pixelOf(curves.find(ref)->valueAt(curves.frameInCurve(ref, frame))) - point.y());
    };
    const std::vector<keys::CurveRef> refs = shownCurves();
    if (refs.empty()) {
        return;
    }
    const keys::CurveRef nearest = *std::ranges::min_element(refs, {}, away);
    std::optional<double> value;
    if (away(nearest) > reach) {
        const double pointed = values_.unitAt(point.y());
        value = nearest.kind == keys::CurveKind::Influence ? std::clamp(pointed, 0.0, 1.0) : pointed;
    }
    session().insert({nearest}, frame, value);
}

bool GraphView::wheelVertically(const QWheelEvent& event) {
    constexpr double valueLabelWidth = 48;
    if (!event.modifiers().testFlag(Qt::ControlModifier) && event.position().x() > valueLabelWidth) {
        return false;
    }
    values_.zoom(std::pow(1.2, event.angleDelta().y() / 120.0), event.position().y());
    return true;
}

void GraphView::frameValues(bool onlySelected) {
    const keys::CurveSet& curves = session().curves();
    framedCurves_ = shownCurves();
    double low = std::numeric_limits<double>::max();
    double high = -low;
    const auto include = [&](const QPolygonF& line) {
        for (const QPointF& point : line) {
            low = std::min(low, point.y());
            high = std::max(high, point.y());
        }
    };
    for (const keys::CurveRef& ref : framedCurves_) {
        if (onlySelected && !session().selection().contains(ref)) {
            continue;
        }
        for (const keys::Showing& showing : curves.showings(ref, shownWindow().frames())) {
            include(ownLine(shownWindow(), ref, showing));
        }
        if (ref.kind == keys::CurveKind::Influence) {
            include(QPolygonF({QPointF(0, 0), QPointF(0, 1)}));
        }
    }
    for (const auto& entry : onlySelected ? std::map<keys::CurveRef, QPolygonF>() : stackLines()) {
        include(entry.second);
    }
    if (low <= high) {
        const double padding = high - low < 1e-4 ? 0.5 : 0;
        values_.fit(high + padding, low - padding, rulerHeight + 18, std::max(height() - 24, rulerHeight + 40));
    }
}

} // namespace clipweave::widgets
