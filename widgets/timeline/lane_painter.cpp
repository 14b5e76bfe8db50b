#include "widgets/timeline/lane_painter.h"

#include "core/edit/tracks.h"
#include "core/eval/timing.h"
#include "core/sound/sound_track.h"
#include "widgets/document/text.h"
#include "widgets/models/strip_words.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/bars.h"
#include "widgets/timeline/strip_painter.h"

#include <cmath>

namespace clipweave::widgets {
namespace {

/// Whether a tweak without the upper tracks has switched off the one at `track`, counted from the bottom.
bool isAboveIsolatedTweak(const TimelineState& state, const Character& character, size_t track) {
    const solve::KeyDestination& destination = state.editor.tweak().destination();
    if (!destination.strip || destination.upperTracks || destination.character != character.id) {
        return false;
    }
    const QModelIndex tweaked = state.model.indexOf(ItemKey::of(destination.strip));
    const auto found = std::ranges::find(character.tracks, state.model.trackAt(tweaked), &Shared<Track>::get);
    return track > static_cast<size_t>(found - character.tracks.begin());
}

constexpr double silentOpacity = 0.32;

} // namespace

LanePainter::LanePainter(QPainter& painter, TimelineState& state, const QRect& area, int scroll)
    : painter_(painter), state_(state), area_(area), scroll_(scroll), font_(painter.font()) {}

QRectF LanePainter::rectOf(const Lane& lane) const {
    return QRect(0, lane.top - scroll_, area_.width(), lane.height);
}

void LanePainter::paint() {
    painter_.fillRect(area_, theme().base);
    const auto lanes = state_.layout.lanesBetween(scroll_, scroll_ + area_.height());
    for (const Lane& lane : lanes) {
        paintGround(lane);
    }
    paintGrid();
    for (const Lane& lane : lanes) {
        painter_.save();
        if (lane.key.kind == ItemKind::Track) {
            paintTrack(lane);
        } else if (lane.key.kind == ItemKind::Action) {
            paintAction(lane);
        } else if (lane.key.kind == ItemKind::Sound) {
            paintSound(lane);
        } else if (lane.key.kind == ItemKind::Constraint || lane.key.kind == ItemKind::Shots) {
            paintBars(painter_, state_, lane, rectOf(lane));
        } else if (state_.layout.isFolded({lane.key.id})) {
            paintFoldedCharacter(lane);
        }
        painter_.restore();
    }
    paintRangeAndMarkers();
    if (lanes.empty()) {
        paintHint(area_, state_.layout.filter().isEmpty() ? tr("Drop motion files here, or clips from the library")
                                                          : tr("No character or team has that name"));
    }
}

void LanePainter::paintHint(const QRectF& rect, const QString& text) {
    painter_.setFont(font_);
    painter_.setPen(theme().mutedText);
    painter_.drawText(rect, Qt::AlignCenter, text);
}

void LanePainter::paintGround(const Lane& lane) {
    const Theme& colours = theme();
    const QRectF rect = rectOf(lane);
    if (lane.key.kind == ItemKind::Character) {
        painter_.fillRect(rect, mixed(colours.base, colours.raised, colours.dark ? 0.45 : 0.9));
    } else if (lane.key == ItemKey::of(state_.editor.selection().track())) {
        painter_.fillRect(rect, mixed(colours.base, colours.accentSoft, 0.22));
    } else if (lane.index.row() % 2 == 1) {
        painter_.fillRect(rect, colours.alternate);
    }
    painter_.fillRect(QRectF(0, rect.bottom() - 1, rect.width(), 1), colours.grid);
}

void LanePainter::paintGrid() {
    const TimeAxis& axis = state_.axis;
    const Frame step = axis.tickStep();
    for (auto tick = static_cast<int>(std::ceil(axis.visible().first / step)); tick * step <= axis.visible().last;
         ++tick) {
        painter_.fillRect(static_cast<int>(axis.xOf(tick * step)), 0, 1, area_.height(), withAlpha(theme().grid, 0.7));
    }
}

void LanePainter::paintTrack(const Lane& lane) {
    const Character& character = *state_.model.characterAt(lane.index);
    const Track& track = *state_.model.trackAt(lane.index);
    const auto level = static_cast<size_t>(state_.model.rowCount(lane.index.parent()) - 1 - lane.index.row());
    if (track.strips.empty() && level == 0 && !stripSpan(character) &&
        kindOf(state_.project(), character) == ObjectKind::Figure) {
        paintHint(rectOf(lane), tr("Drop a clip here from the library, or a motion file"));
    }
    if (!isPlaying(character, track) || isAboveIsolatedTweak(state_, character, level)) {
        painter_.setOpacity(silentOpacity);
    }
    if (track.locked) {
        paintHatching(painter_, rectOf(lane).adjusted(0, 0, 0, -1), withAlpha(theme().border, 0.7));
    }
    StripPainter(painter_, state_, character, level)
        .paintRow(RowBand::ofLane(&track.strips, state_.axis, rectOf(lane)));
}

void LanePainter::paintFoldedCharacter(const Lane& lane) {
    const Character& character = *state_.model.characterAt(lane.index);
    const QRectF room = rectOf(lane).adjusted(0, 5, 0, -6);
    const auto count = static_cast<double>(character.tracks.size());
    const double height = std::max(2.0, std::floor(room.height() / std::max(count, 1.0)));
    for (size_t level = 0; level < character.tracks.size(); ++level) {
        const Track& track = *character.tracks[level];
        const double rise = count > 1 ? (room.height() - height) * static_cast<double>(level) / (count - 1) : 0;
        painter_.setOpacity(isPlaying(character, track) ? 1 : silentOpacity);
        StripPainter(painter_, state_, character, level)
            .paintSummary({&track.strips, &state_.axis, room.bottom() - height - rise, height});
    }
}

void LanePainter::paintAction(const Lane& lane) {
    const Character& character = *state_.model.characterAt(lane.index);
    const Action action = character.action.value_or(Action{});
    const StripFacts::ClipFacts& facts = state_.facts.clip(action.clip);
    const auto span = eval::actionSpan(action, *facts.clip);
    if (!span) {
        paintHint(rectOf(lane), tr("The action has no keys yet"));
        return;
    }
    if (hasSoloTrack(character) || isAboveIsolatedTweak(state_, character, character.tracks.size())) {
        painter_.setOpacity(silentOpacity);
    }
    const RowBand band = RowBand::ofLane(nullptr, state_.axis, rectOf(lane));
    const QRectF keyed = band.rectOf(facts.span).adjusted(-5, 0, 5, 0);
    painter_.fillRect(band.rectOf(*span) & area_, withAlpha(theme().key, 0.12));
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(theme().key);
    painter_.setBrush(mixed(theme().base, theme().key, 0.28));
    painter_.drawRoundedRect(keyed.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    std::vector<bool> hasKey(static_cast<size_t>(area_.width()) / 4 + 1);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(theme().key);
    for (const ClipCurve& each : facts.clip->curves) {
        for (const Key& key : each.curve->keys) {
            const double x = band.xOf(key.frame);
            const double y = keyed.center().y();
            if (key.origin == KeyOrigin::User && x >= 0 && x < area_.width() && !hasKey[static_cast<size_t>(x) / 4]) {
                hasKey[static_cast<size_t>(x) / 4] = true;
                painter_.drawPolygon(QPolygonF({{x - 4, y}, {x, y - 4}, {x + 4, y}, {x, y + 4}}));
            }
        }
    }
    const QString label =
        tr("%1, influence %2%").arg(StripWords::blendMode(action.blend)).arg(std::round(action.influence * 100));
    painter_.setFont(smallFontFrom(font_));
    const double left = std::clamp(
        keyed.right() + 8, 8.0, std::max(8.0, area_.width() - 8.0 - painter_.fontMetrics().horizontalAdvance(label)));
    painter_.setPen(theme().text);
    painter_.drawText(QRectF(left, keyed.top(), 1, keyed.height()), Qt::AlignVCenter | Qt::TextDontClip, label);
}

void LanePainter::paintSound(const Lane& lane) {
    const Project& project = state_.project();
    const Shared<Sound>& sound = findById(project.sounds, SoundId{lane.key.id});
    const sound::Waveform* waveform = sound ? state_.facts.waveform(sound->id) : nullptr;
    if (!waveform) {
        return;
    }
    const Frame start = sound->start;
    const RowBand band = RowBand::ofLane(nullptr, state_.axis, rectOf(lane));
    const QRectF rect = band.rectOf(sound::spanOf(*sound, project.fps)) & area_;
    painter_.setOpacity(sound->mute ? silentOpacity : 1);
    painter_.fillRect(rect, withAlpha(theme().good, 0.16));
    const auto secondsAt = [&](int x) { return (state_.axis.frameAt(x) - start) / project.fps + sound->trimStart; };
    const double gain = std::pow(10, sound->gain / 20);
    for (int x = static_cast<int>(rect.left()); x < rect.right(); ++x) {
        const double height =
            std::max(1.0, std::min(1.0, gain * waveform->peakBetween(secondsAt(x), secondsAt(x + 1))) * band.height);
        painter_.fillRect(QRectF(x, band.top + (band.height - height) / 2, 1, height), theme().good);
    }
}

void LanePainter::paintRangeAndMarkers() {
    const TimeAxis& axis = state_.axis;
    const auto xOf = [&](Frame frame) {
        return static_cast<int>(std::clamp(axis.xOf(frame), -1.0, area_.width() + 1.0));
    };
    const FrameRange range = state_.project().range;
    const QColor shade = withAlpha(theme().dark ? theme().window.darker(160) : theme().window, 0.4);
    painter_.fillRect(0, 0, xOf(range.first), area_.height(), shade);
    painter_.fillRect(xOf(range.last) + 1, 0, area_.width(), area_.height(), shade);
    for (const Marker& marker : *state_.project().markers) {
        if (marker.event.empty() && axis.visible().contains(marker.frame)) {
            painter_.fillRect(xOf(marker.frame), 0, 1, area_.height(), withAlpha(theme().good, 0.45));
        }
    }
}

} // namespace clipweave::widgets
