#include "widgets/curves/curve_session.h"
#include "widgets/curves/key_view.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace clipweave::widgets {
namespace {

constexpr double keyRulerTickGap = 64;

/// Cut to a little more than the view, since the painter is slow and wrong with shapes far off screen.
QRectF bandOfFrames(const KeyView& view, FrameRange frames, double top, double bottom) {
    const auto pixel = [&](Frame frame) { return std::clamp(view.time().pixelOf(frame), -20.0, view.width() + 20.0); };
    return {QPointF(pixel(frames.first), top), QPointF(pixel(frames.last), bottom)};
}

} // namespace

void KeyView::paintBackdrop(QPainter& painter) const {
    const keys::CurveSet& curves = session_.curves();
    const FrameRange playing = curves.strip() ? curves.span() : session_.editor().project().range;
    painter.fillRect(rect(), mixed(theme().base, theme().window, 0.8));
    painter.fillRect(bandOfFrames(*this, playing, 0, height()), mixed(theme().base, theme().alternate, 0.6));
    for (const double frame : time_.ticks(width(), keyRulerTickGap, 1)) {
        painter.fillRect(QRectF(std::floor(time_.pixelOf(frame)), 0, 1, height()), theme().grid);
    }
    std::vector<Frame> edges{playing.first, playing.last};
    for (const keys::Showing& showing : curves.showings({}, framesBetween(-1, width()))) {
        edges.push_back(showing.scene.first);
    }
    for (const Frame edge : edges) {
        painter.fillRect(QRectF(std::floor(bandOfFrames(*this, {edge, edge}, 0, 0).left()), 0, 1, height()),
                         theme().border);
    }
}

void KeyView::paintRuler(QPainter& painter) const {
    painter.fillRect(0, 0, width(), rulerHeight, theme().panel);
    painter.fillRect(0, rulerHeight - 1, width(), 1, theme().border);
    for (const double frame : time_.ticks(width(), 9, 1)) {
        painter.fillRect(QRectF(std::floor(time_.pixelOf(frame)), rulerHeight - 8, 1, 3), theme().border);
    }
    painter.setPen(theme().mutedText);
    for (const double frame : time_.ticks(width(), keyRulerTickGap, 1)) {
        const double x = std::floor(time_.pixelOf(frame));
        painter.fillRect(QRectF(x, rulerHeight - 10, 1, 5), theme().mutedText);
        painter.drawText(QRectF(x - 40, 2, 81, rulerHeight - 12), Qt::AlignCenter, QString::number(std::lround(frame)));
    }
    const keys::CurveSet& curves = session_.curves();
    if (curves.strip()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(curves.clip() ? clipColour(*curves.clip()) : theme().mutedText);
        painter.drawRoundedRect(bandOfFrames(*this, curves.span(), rulerHeight - 4, rulerHeight - 1), 1.5, 1.5);
    }
}

void KeyView::paintSelectionBar(QPainter& painter) const {
    const auto span = session_.curves().spanOf(session_.selection());
    const auto whole = selectionBar();
    if (!span || !whole) {
        return;
    }
    const QRectF bar = bandOfFrames(*this, *span, whole->top(), whole->bottom());
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(theme().base, theme().key, 0.4));
    painter.drawRoundedRect(bar.adjusted(0, 2, 0, -2), 2, 2);
    painter.setPen(QPen(theme().base, 1));
    painter.setBrush(theme().key);
    for (const double x : {bar.left(), bar.right()}) {
        painter.drawRoundedRect(QRectF(x - 3, bar.top() - 1, 6, bar.height() + 2), 2, 2);
    }
}

void KeyView::paintPlayhead(QPainter& painter) const {
    const Editor& editor = session_.editor();
    const Frame frame = editor.frame();
    if (const Frame falloff = editor.tweak().falloff();
        falloff > 0 && editor.tweak().destination().strip == session_.curves().owner().strip) {
        QLinearGradient bell(time_.pixelOf(frame - falloff), 0, time_.pixelOf(frame + falloff), 0);
        bell.setStops(
            {{0, withAlpha(theme().key, 0)}, {0.5, withAlpha(theme().key, 0.13)}, {1, withAlpha(theme().key, 0)}});
        painter.fillRect(bandOfFrames(*this, {frame - falloff, frame + falloff}, rulerHeight, height()), bell);
    }
    const double x = std::floor(time_.pixelOf(frame)) + 0.5;
    if (x < -40 || x > width() + 40) {
        return;
    }
    painter.setPen(QPen(theme().accent, 1.5));
    painter.drawLine(QLineF(x, rulerHeight - 12, x, height()));
    const QString text = QString::number(editor.playback().isPlaying() ? std::round(frame) : frame, 'g', 7);
    const double tagWidth = std::max(24, fontMetrics().horizontalAdvance(text) + 12);
    const QRectF tag(x - tagWidth / 2, 3, tagWidth, rulerHeight - 13);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(theme().onAccent);
    painter.drawText(tag, Qt::AlignCenter, text);
}

void KeyView::paintPicture() {
    const QSize pixels = size() * devicePixelRatioF();
    if (picture_.size() != pixels) {
        picture_ = QImage(pixels, QImage::Format_RGB32);
    }
    picture_.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&picture_);
    painter.setFont(font());
    paintBackdrop(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    paintKeys(painter);
    painter.restore();
    paintSelectionBar(painter);
    paintRuler(painter);
    isPictureStale_ = false;
}

void KeyView::paintEvent(QPaintEvent*) {
    if (wantsFraming_) {
        frameKeys(false);
    }
    if (isPictureStale_ || picture_.devicePixelRatio() != devicePixelRatioF()) {
        paintPicture();
    }
    QPainter painter(this);
    painter.drawImage(0, 0, picture_);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPlayhead(painter);
    if (const auto box = drag_ && hasMoved_ ? drag_->box() : std::nullopt) {
        painter.setPen(QPen(theme().accent, 1));
        painter.setBrush(withAlpha(theme().accent, 0.14));
        painter.drawRect(box->translated(0.5, 0.5));
    }
}

} // namespace clipweave::widgets
