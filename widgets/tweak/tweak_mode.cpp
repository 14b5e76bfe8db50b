#include "widgets/tweak/tweak_mode.h"

#include "core/edit/clips.h"
#include "core/eval/timing.h"
#include "core/keys/falloff.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"

#include <cmath>
#include <limits>

namespace clipweave::widgets {
namespace {

/// The clip strip of a row, metas opened, that is nearest to a frame; of two that overlap there, the later.
StripId clipStripNear(const StripRow& row, Frame frame) {
    const Strip* nearest = nullptr;
    Frame least = std::numeric_limits<Frame>::max();
    for (const Shared<Strip>& strip : row) {
        if (strip->type == StripType::Transition) {
            continue;
        }
        if (const Frame away = std::abs(strip->span().clamp(frame) - frame); away <= least) {
            least = away;
            nearest = strip.get();
        }
    }
    if (!nearest || nearest->type == StripType::Clip) {
        return nearest ? nearest->id : StripId{};
    }
    return clipStripNear(nearest->inner(), nearest->get<Meta>().innerFrame(frame));
}

} // namespace

TweakMode::TweakMode(Editor& editor) : QObject(&editor), editor_(editor) {}

StripId TweakMode::stripToTweak() const {
    const Project& project = editor_.document().committed();
    if (const auto path = findStrip(project, editor_.selection().activeStrip())) {
        const StripRow selected{rowAt(project, *path)[path->rows.back()]};
        return clipStripNear(selected, eval::innerFrame(project, *path, editor_.frame()));
    }
    const Character* character = editor_.character();
    if (!character || character->tracks.empty()) {
        return {};
    }
    const Shared<Track>& track = findById(character->tracks, editor_.selection().track());
    return clipStripNear((track ? track : character->tracks.back())->strips, editor_.frame());
}

void TweakMode::enter(StripId strip, bool upperTracks) {
    if (!strip) {
        editor_.notices().inform(tr("Select a clip strip to tweak, or add a layer."));
        return;
    }
    if (const auto path = findEditableStrip(editor_.document().committed(), strip); !path) {
        editor_.notices().report(path.error());
        return;
    }
    if (!editor_.selection().contains(strip)) {
        editor_.selection().setStrips({strip});
    }
    editor_.tweak().enter(strip, upperTracks);
}

void TweakMode::toggle() {
    TweakState& tweak = editor_.tweak();
    const StripId wanted = stripToTweak();
    const bool isSameStrip = !wanted || !editor_.selection().activeStrip() || wanted == tweak.destination().strip;
    if (tweak.isTweaking() && isSameStrip) {
        tweak.leave();
    } else {
        enter(wanted, true);
    }
}

void TweakMode::toggleUpperTracks() {
    const solve::KeyDestination destination = editor_.tweak().destination();
    if (destination.strip) {
        editor_.tweak().enter(destination.strip, !destination.upperTracks);
    } else {
        enter(stripToTweak(), false);
    }
}

int TweakMode::otherUses() const {
    const TweakState& tweak = editor_.tweak();
    const Shared<Clip> clip =
        tweak.isTweaking() ? keys::keyedClip(editor_.project(), tweak.destination()) : Shared<Clip>();
    return clip ? countUses(editor_.project(), clip->id) - 1 : 0;
}

void TweakMode::makeClipPrivate() {
    editor_.perform("private-copy", {{"strip", editor_.tweak().destination().strip}});
}

bool TweakMode::keysAllUsers() const {
    return editor_.tweak().destination().scope == edit::KeyScope::AllUsers;
}

void TweakMode::toggleAllUsers() {
    editor_.tweak().setScope(keysAllUsers() ? edit::KeyScope::Strip : edit::KeyScope::AllUsers);
}

} // namespace clipweave::widgets
