#include "widgets/shell/key_destination.h"

#include "core/model/lookup.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace clipweave::widgets {

KeyDestinationBadge::KeyDestinationBadge(Editor& editor) : editor_(editor) {
    setObjectName("keyDestination");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMaximumWidth(520);
    connect(&editor.tweak(), &TweakState::changed, this, &KeyDestinationBadge::refresh);
    connect(&editor.document(), &Document::fileStateChanged, this, &KeyDestinationBadge::refresh);
    refresh();
}

QSize KeyDestinationBadge::sizeHint() const {
    return minimumSizeHint(); // A toolbar hides what its hints do not fit, and this must stay in view.
}

QSize KeyDestinationBadge::minimumSizeHint() const {
    return {130, fontMetrics().height() + 10};
}

void KeyDestinationBadge::paintEvent(QPaintEvent*) {
    const Theme& colours = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box = QRectF(rect()).adjusted(3.5, 0.5, -3.5, -0.5);
    painter.setPen(isTweaking_ ? withAlpha(colours.key, 0.6) : colours.border);
    painter.setBrush(isTweaking_ ? mixed(colours.window, colours.key, 0.14) : colours.panel);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);

    const QPointF centre(box.left() + 14, box.center().y());
    constexpr double radius = 4.5;
    painter.setPen(QPen(isTweaking_ || hasPose_ ? colours.key : colours.mutedText, 1.3));
    painter.setBrush(hasPose_ ? QBrush(colours.key) : QBrush());
    painter.drawPolygon(QPolygonF{centre + QPointF(0, -radius), centre + QPointF(radius, 0),
                                  centre + QPointF(0, radius), centre + QPointF(-radius, 0)});

    const QRectF words = box.adjusted(26, 0, -10, 0);
    painter.setPen(isTweaking_ ? colours.text : colours.mutedText);
    painter.drawText(words, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(text_, Qt::ElideRight, static_cast<int>(words.width())));
}

void KeyDestinationBadge::refresh() {
    const bool hasPose = editor_.tweak().pendingPose().has_value();
    const QString text = describeDestination();
    if (text == text_ && hasPose == hasPose_) {
        return;
    }
    text_ = text;
    hasPose_ = hasPose;
    isTweaking_ = editor_.tweak().isTweaking();
    setAccessibleName(text_);
    setToolTip(plainTooltip(hasPose_ ? text_ + u'\n' + tr("The pose on screen is not keyed yet.") : text_));
    update();
}

QString KeyDestinationBadge::describeDestination() const {
    const Project& project = editor_.project();
    const solve::KeyDestination& destination = editor_.tweak().destination();
    if (const auto path = destination.strip ? findStrip(project, destination.strip) : std::nullopt) {
        const QString strip = toQt(stripAt(project, *path).name);
        const QString track = toQt(trackAt(project, *path).name);
        if (destination.scope == edit::KeyScope::AllUsers) {
            return tr("Keys go to “%1” and all users of its clip").arg(strip);
        }
        return destination.upperTracks ? tr("Keys go to “%1” on %2").arg(strip, track)
                                       : tr("Keys go to “%1” on %2, upper tracks off").arg(strip, track);
    }
    const Character* character = editor_.character();
    return character ? tr("Keys go to the action of %1").arg(toQt(character->name)) : tr("Nothing to key yet");
}

} // namespace clipweave::widgets
