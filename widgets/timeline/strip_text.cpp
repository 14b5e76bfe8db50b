#include "widgets/timeline/strip_text.h"

#include "core/edit/matching.h"
#include "widgets/document/text.h"
#include "widgets/models/strip_words.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace clipweave::widgets {
namespace {

/// In the skeleton's order.
QStringList bonesOf(const std::vector<Channel>& channels) {
    QStringList bones;
    for (const Channel& channel : channels) {
        bones << toQt(channel.bone);
    }
    bones.removeDuplicates();
    return bones;
}

/// Such as "RightArm", or "RightArm +2".
QString channelsText(const std::vector<Channel>& channels) {
    const QStringList bones = bonesOf(channels);
    return bones.value(0).section(u':', -1) +
           (bones.size() > 1 ? QStringLiteral(" +%1").arg(bones.size() - 1) : QString());
}

} // namespace

QStringList StripText::badges(const Strip& strip, std::span<const edit::StandIn> standIns) {
    QStringList words;
    const auto add = [&](bool applies, const QString& word) {
        if (applies) {
            words.push_back(word);
        }
    };
    add(strip.mute, tr("muted"));
    for (const MergeId merge : strip.mute ? std::vector<MergeId>() : strip.mergedInto) {
        const auto standIn =
            std::ranges::find(standIns, merge, [](const edit::StandIn& each) { return each.strip->merge->id; });
        if (standIn != standIns.end()) {
            words.push_back(
                tr("%1 in “%2”").arg(channelsText(standIn->strip->merge->channels), toQt(standIn->strip->name)));
        }
    }
    const auto* timed = strip.as<TimedStrip>();
    const auto* played = strip.as<ClipStrip>();
    if (played && played->repeat > 1.005) {
        words.push_back(QStringLiteral("×") + StripWords::number(played->repeat));
    }
    if (timed) {
        add(static_cast<bool>(timed->mask), timed->mask ? StripWords::mask(*timed->mask) : QString());
        add(static_cast<bool>(timed->pair), tr("paired"));
        add(timed->reverse, tr("reversed"));
        add(!timed->influenceCurve && timed->influence < 0.995,
            tr("influence %1%").arg(std::round(100 * timed->influence)));
    }
    if (played) {
        add(static_cast<bool>(played->timeCurve), tr("time warp"));
        add(!played->timeCurve && std::abs(played->scale - 1) > 0.005,
            tr("speed %1%").arg(std::round(100 / played->scale)));
        if (const CleanUp* cleanUp = played->cleanUp.get(); cleanUp && cleanUp->isOn) {
            words.push_back(cleanUp->frames || !cleanUp->bones.empty() ? tr("partly cleaned") : tr("cleaned"));
        }
        add(played->mirror, tr("mirrored"));
        add(static_cast<bool>(played->additiveReference), tr("additive"));
        add(played->loop == LoopMode::InPlace, tr("in place"));
        add(played->loop == LoopMode::Travel, tr("travel added"));
        add(played->join.footLock, tr("foot lock"));
        add(static_cast<bool>(played->link), tr("linked"));
    }
    if (const Merge* merge = played ? played->merge.get() : nullptr) {
        words.push_back(merge->channels.empty() ? tr("merged") : tr("merged: %1").arg(channelsText(merge->channels)));
    }
    return words;
}

QString StripText::tellingPart(const QString& name, const QString& other) {
    static const QRegularExpression afterSeparator(QStringLiteral("(?<=[ _.-])"));
    const QStringList own = name.split(afterSeparator);
    const QStringList others = other.split(afterSeparator);
    const auto first = std::ranges::mismatch(own, others).in1;
    if (first == own.end() || first == own.begin()) {
        return name;
    }
    const auto end =
        std::mismatch(own.rbegin(), std::reverse_iterator(first + 1), others.rbegin(), others.rend()).first.base();
    return QChar(u'…') + QStringList(first, end).join(QString()) + (end == own.end() ? QString() : QString(u'…'));
}

QString StripText::summary(const Project& project, const Strip& strip, FrameRange span) {
    QStringList lines{toQt(strip.name), tr("Frames %1 to %2 (%3 s)")
                                            .arg(StripWords::number(span.first), StripWords::number(span.last),
                                                 StripWords::number(span.length() / project.fps))};
    if (const auto* played = strip.as<ClipStrip>()) {
        lines << tr("%1, from clip %2, frames %3 to %4")
                     .arg(StripWords::blendMode(played->blend), toQt(findById(project.clips, played->clip)->name),
                          StripWords::number(played->clipRange.first), StripWords::number(played->clipRange.last));
    }
    if (const MatchTo to = matchOf(strip).to; to != MatchTo::Nothing) {
        lines << (to == MatchTo::Below      ? tr("Matched to the tracks below")
                  : to == MatchTo::Previous ? tr("Matched to the strip before")
                                            : tr("Matched to the strip after"));
    }
    if (const auto* merged = strip.as<ClipStrip>(); merged && merged->merge && !merged->merge->channels.empty()) {
        constexpr qsizetype mostNamed = 12;
        const QStringList bones = bonesOf(merged->merge->channels);
        lines << tr("Takes over %1").arg(bones.mid(0, mostNamed).join(", ") + (bones.size() > mostNamed ? ", …" : ""));
    }
    const auto path = strip.mergedInto.empty() ? std::nullopt : findStrip(project, strip.id);
    if (const QStringList words =
            badges(strip, path ? edit::standInsOf(characterAt(project, *path)) : std::vector<edit::StandIn>());
        !words.empty()) {
        lines << words.join(QStringLiteral(" · "));
    }
    return lines.join(u'\n');
}

QString StripText::join(const motion::JoinGrading& grading) {
    const std::array grades{tr("A good join: it would pass for capture."), tr("A fair join."), tr("A poor join.")};
    QStringList lines{grades[static_cast<size_t>(grading.grade())]};
    for (const Message& line : grading.explanation()) {
        lines << translated(line);
    }
    return lines.join(u'\n');
}

QString StripText::marker(const Marker& marker) {
    return tr("%1, at frame %2").arg(toQt(marker.name), StripWords::number(marker.frame));
}

} // namespace clipweave::widgets
