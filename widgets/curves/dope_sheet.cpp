#include "widgets/curves/dope_sheet.h"

#include "widgets/curves/curve_session.h"
#include "widgets/curves/key_columns.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <span>

namespace clipweave::widgets {
namespace {

/// Keys this many pixels apart, or fewer, are drawn as a bar.
constexpr int crowdedKeyGap = 5;

/// Draws the lanes of one picture. Each kind of diamond is drawn once, and stamped after that.
class DopeLanePainter {
public:
    DopeLanePainter(QPainter& painter, const QColor& tint) : painter_(painter), tint_(tint) {}

    void paint(const std::vector<KeyColumn>& columns, double y, bool isGroup) {
        std::vector<int> keyed;
        for (int x = 0; x < static_cast<int>(columns.size()); ++x) {
            if (columns[x].hasKey) {
                keyed.push_back(x);
            }
        }
        for (size_t first = 0, last = 0; first < keyed.size(); first = ++last) {
            // Even keys are rounded to gaps that differ by a pixel, which must not break their bar.
            while (last + 1 < keyed.size() && keyed[last + 1] - keyed[last] <= crowdedKeyGap + (last > first ? 1 : 0)) {
                ++last;
            }
            const std::span<const int> crowd(&keyed[first], last - first + 1);
            if (crowd.size() >= 4) {
                paintCrowd(columns, crowd, y, isGroup);
                continue;
            }
            for (const int x : crowd) {
                stamp(columns[x], {x + 0.5, y});
            }
        }
    }

private:
    static constexpr double stampSize = 16;

    QColor colourOf(const KeyColumn& column) const {
        const QColor colour = column.isSelected ? theme().key : (column.hasUserKey ? theme().text : tint_);
        return column.isRepeat ? mixed(colour, theme().base, 0.5) : colour;
    }

    void paintCrowd(const std::vector<KeyColumn>& columns, std::span<const int> crowd, double y, bool isGroup) {
        const double half = isGroup ? 4 : 2.5;
        painter_.setPen(Qt::NoPen);
        for (size_t first = 0, last = 0; first < crowd.size(); first = ++last) {
            KeyColumn look = columns[crowd[first]];
            while (last + 1 < crowd.size() && columns[crowd[last + 1]].isSelected == look.isSelected &&
                   columns[crowd[last + 1]].isRepeat == look.isRepeat) {
                ++last;
            }
            look.hasUserKey = false;
            painter_.setBrush(colourOf(look));
            painter_.drawRoundedRect(QRectF(QPointF(crowd[first] - 2, y - half), QPointF(crowd[last] + 3, y + half)),
                                     half, half);
        }
        int previous = -crowdedKeyGap;
        for (const int x : crowd) {
            if (columns[x].hasUserKey && x - previous >= crowdedKeyGap) {
                stamp(columns[x], {x + 0.5, y});
                previous = x;
            }
        }
    }

    QPixmap makeStamp(const KeyColumn& column) const {
        const double ratio = painter_.device()->devicePixelRatioF();
        QPixmap picture((QSizeF(stampSize, stampSize) * ratio).toSize());
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(stampSize / 2 + 0.5, stampSize / 2);
        painter.rotate(column.isStepped ? 0 : 45);
        painter.setPen(QPen(theme().base, 1));
        painter.setBrush(colourOf(column));
        const double half = column.hasUserKey ? 4.6 : 3.2;
        painter.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), 1.5, 1.5);
        return picture;
    }

    void stamp(const KeyColumn& column, QPointF centre) {
        QPixmap& picture = stamps_[(column.hasUserKey ? 1 : 0) + (column.isSelected ? 2 : 0) +
                                   (column.isStepped ? 4 : 0) + (column.isRepeat ? 8 : 0)];
        if (picture.isNull()) {
            picture = makeStamp(column);
        }
        painter_.drawPixmap(centre - QPointF(stampSize / 2 + 0.5, stampSize / 2), picture);
    }

    QPainter& painter_;
    QColor tint_;
    std::array<QPixmap, 16> stamps_;
};

} // namespace

DopeSheet::DopeSheet(CurveSession& session, ChannelTree& tree, ViewAxis& time) : KeyView(session, tree, time) {
    setAccessibleName(tr("Dope sheet"));
    connect(&tree, &ChannelTree::lanesChanged, this, &DopeSheet::redraw);
}

std::vector<ChannelTree::Lane> DopeSheet::lanes() const {
    const int shift = mapFromGlobal(tree().viewport()->mapToGlobal(QPoint())).y();
    std::vector<ChannelTree::Lane> found = tree().lanes();
    for (ChannelTree::Lane& lane : found) {
        lane.rect = {0, lane.rect.top() + shift, width(), lane.rect.height()};
    }
    return found;
}

void DopeSheet::paintKeys(QPainter& painter) {
    const keys::CurveSet& curves = session().curves();
    DopeLanePainter lanePainter(painter, mixed(curves.clip() ? clipColour(*curves.clip()) : theme().text,
                                               mixed(theme().mutedText, theme().base, 0.4), 0.6));
    for (const ChannelTree::Lane& lane : lanes()) {
        if (lane.isSelected || lane.isGroup) {
            painter.fillRect(lane.rect,
                             lane.isSelected ? withAlpha(theme().accent, 0.12) : withAlpha(theme().text, 0.025));
        }
        painter.fillRect(QRect(0, lane.rect.bottom(), width(), 1), theme().grid);
        if (lane.curves->size() == 1 && !curves.hasKeys(lane.curves->front())) {
            painter.setPen(theme().disabledText);
            const int left = static_cast<int>(std::clamp(time().pixelOf(curves.span().first), 0.0, width() / 2.0));
            painter.drawText(lane.rect.adjusted(left + spacing::normal, 0, 0, 0), Qt::AlignVCenter,
                             tr("Double-click to add a key"));
        }
        lanePainter.paint(keyColumns(curves, *lane.curves, session().selection(), time(), width()),
                          lane.rect.top() + lane.rect.height() / 2.0, lane.isGroup);
    }
}

std::vector<keys::CurveRef> DopeSheet::curvesBetween(double top, double bottom) const {
    std::set<keys::CurveRef> found;
    for (const ChannelTree::Lane& lane : lanes()) {
        if (top < lane.rect.bottom() + 1 && bottom >= lane.rect.top()) {
            found.insert(lane.curves->begin(), lane.curves->end());
        }
    }
    return {found.begin(), found.end()};
}

keys::KeySelection DopeSheet::keysIn(const QRectF& box) const {
    return session().curves().select(curvesBetween(box.top(), box.bottom()), framesBetween(box.left(), box.right()));
}

keys::KeySelection DopeSheet::keysNear(QPointF point) const {
    const keys::CurveSet& curves = session().curves();
    // The edges of a lane are left free, so that a box can start between two rows of keys.
    const auto isOnKeys = [&](const ChannelTree::Lane& lane) {
        return std::abs(QRectF(lane.rect).center().y() - point.y()) < reach;
    };
    if (std::ranges::none_of(lanes(), isOnKeys)) {
        return {};
    }
    const std::vector<keys::CurveRef> refs = curvesBetween(point.y(), point.y());
    const FrameRange nearby = framesBetween(point.x() - reach, point.x() + reach);
    const Frame pointed = time().unitAt(point.x());
    // Among samples, the user's own keys are the ones that are drawn, and so the ones that are meant.
    keys::KeySelection candidates = curves.select(refs, nearby, KeyOrigin::User);
    if (candidates.empty() || time().pixelsPerUnit > 8 * reach) {
        candidates = curves.select(refs, nearby);
    }
    std::optional<Frame> nearest;
    for (const auto& [ref, frames] : candidates) {
        for (const keys::Showing& showing : curves.showings(ref, nearby)) {
            for (const Frame frame : frames) {
                const Frame shown = curves.timeOf(ref).toScene(frame) + showing.offset;
                if (showing.scene.contains(shown) &&
                    (!nearest || std::abs(shown - pointed) < std::abs(*nearest - pointed))) {
                    nearest = shown;
                }
            }
        }
    }
    return nearest ? curves.select(refs, FrameRange{*nearest, *nearest}) : keys::KeySelection();
}

void DopeSheet::insertKeyAt(QPointF point) {
    std::vector<keys::CurveRef> refs = curvesBetween(point.y(), point.y());
    if (refs.size() > 1) {
        std::erase_if(refs, [&](const keys::CurveRef& ref) { return !session().curves().hasKeys(ref); });
    }
    if (!refs.empty()) {
        session().insert(refs, std::round(time().unitAt(point.x())));
    }
}

void DopeSheet::panVertically(double pixels) {
    QScrollBar* bar = tree().verticalScrollBar();
    bar->setValue(bar->value() - static_cast<int>(pixels));
}

bool DopeSheet::wheelVertically(const QWheelEvent& event) {
    if (event.modifiers().testFlag(Qt::ControlModifier) || event.position().y() < rulerHeight) {
        return false;
    }
    panVertically(event.angleDelta().y() / 2.0);
    return true;
}

} // namespace clipweave::widgets
