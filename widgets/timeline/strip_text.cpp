#include "widgets/timeline/strip_text.h"

#include "core/edit/matching.h"
#include "widgets/document/text.h"
#include "widgets/models/strip_words.h"

#include <QLocale>

#include <cmath>

namespace clipweave {
namespace {

QString centimetresText(double metres) {
    return QLocale().toString(metres * 100, 'f', metres < 0.0995 ? 1 : 0);
}

} // namespace

QStringList StripText::badges(const Strip& strip) {
    QStringList words;
    const auto add = [&](bool applies, const QString& word) {
        if (applies) {
            words.push_back(word);
        }
    };
    const bool isClip = strip.type == StripType::Clip;
    add(strip.mute, tr("muted"));
    add(isClip && strip.repeat > 1.005, QStringLiteral("×") + StripWords::number(strip.repeat));
    if (strip.mask) {
        words.push_back(StripWords::mask(*strip.mask));
    }
    add(strip.reverse, tr("reversed"));
    add(isClip && strip.timeCurve, tr("time warp"));
    add(isClip && !strip.timeCurve && std::abs(strip.scale - 1) > 0.005,
        tr("speed %1%").arg(std::round(100 / strip.scale)));
    add(!strip.influenceCurve && strip.influence < 0.995, tr("influence %1%").arg(std::round(100 * strip.influence)));
    add(strip.mirror, tr("mirrored"));
    add(static_cast<bool>(strip.additiveReference), tr("additive"));
    add(isClip && strip.loop == LoopMode::InPlace, tr("in place"));
    add(strip.footLock, tr("foot lock"));
    add(!strip.mergedFrom.empty(), tr("merged"));
    return words;
}

QString StripText::summary(const Project& project, const Strip& strip, FrameRange span) {
    QStringList lines{toQt(strip.name), tr("Frames %1 to %2 (%3 s)")
                                            .arg(StripWords::number(span.first), StripWords::number(span.last),
                                                 StripWords::number(span.length() / project.fps))};
    if (strip.type == StripType::Clip) {
        lines << tr("%1, from clip %2, frames %3 to %4")
                     .arg(StripWords::blendMode(strip.blend), toQt(findById(project.clips, strip.clip)->name),
                          StripWords::number(strip.clipRange.first), StripWords::number(strip.clipRange.last));
    }
    if (const MatchTo to = effectiveMatch(strip).to; to != MatchTo::Nothing) {
        lines << (to == MatchTo::Previous ? tr("Matched to the strip before") : tr("Matched to the strip after"));
    }
    if (const QStringList words = badges(strip); !words.empty()) {
        lines << words.join(QStringLiteral(" · "));
    }
    return lines.join(u'\n');
}

QString StripText::slip(const JoinQuality& quality) {
    return tr("%1 cm").arg(centimetresText(quality.slip));
}

QString StripText::pop(const JoinQuality& quality) {
    return tr("pop %1").arg(centimetresText(quality.pop));
}

QString StripText::join(const JoinQuality& quality) {
    const QStringList grades{tr("A good join"), tr("A fair join"), tr("A poor join")};
    return tr("%1: the feet slip %2 cm (%3 cm while planted), and it pops by %4 cm a frame")
        .arg(grades.at(static_cast<int>(quality.grade())), centimetresText(quality.slip),
             centimetresText(quality.groundedSlip), centimetresText(quality.pop));
}

QString StripText::marker(const Marker& marker) {
    return tr("%1, at frame %2").arg(toQt(marker.name), StripWords::number(marker.frame));
}

} // namespace clipweave
