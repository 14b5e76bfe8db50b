#include "app/cli/edit_verb.h"
#include "core/edit/strip_timing.h"

namespace clipweave::cli {
namespace {

Flags stripSettingFlags() {
    return {textFlag("--name", "A new name, for one strip"),
            wordFlag<BlendMode>("--blend", "How it combines with the tracks below"),
            numberFlag("--influence", "0 to 1; takes the place of an influence curve"),
            numberFlag("--blend-in", "Frames of the ramp at its start"),
            numberFlag("--blend-out", "Frames of the ramp at its end"),
            wordFlag<Extend>("--extend", "What it does outside its span"),
            wordFlag<FadeShape>("--fade", "The shape of the fade into it"),
            wordFlag<LoopMode>("--loop", "What the root does when it repeats"),
            {"--source", Flag::Kind::Range, "The part of the clip that it plays", false, {}},
            numberFlag("--speed", "1 is the clip's own"),
            onOffFlag("--mute", "Whether it is muted"),
            onOffFlag("--mirror", "Whether left and right are swapped"),
            wordFlag<MatchTo>("--match", "The neighbour that places it"),
            textFlag("--match-bone", "The bone that is matched; empty for the body"),
            onOffFlag("--match-heading", "Whether matching turns it"),
            onOffFlag("--match-height", "Whether matching lifts it"),
            numberFlag("--x", "Its place, or its offset from the match, in metres"),
            numberFlag("--y", "The same, upwards"),
            numberFlag("--z", "The same, forwards"),
            numberFlag("--turn", "Degrees about the vertical"),
            rippleFlag()};
}

void applyPlainSettings(const EditInput& input, Strip& strip) {
    const Arguments& given = input.arguments;
    strip.blend = given.word<BlendMode>("--blend").value_or(strip.blend);
    if (const auto influence = given.number("--influence")) {
        strip.influence = *influence;
        strip.influenceCurve = {};
    }
    strip.blendIn = input.number("--blend-in", strip.blendIn);
    strip.blendOut = input.number("--blend-out", strip.blendOut);
    strip.extend = given.word<Extend>("--extend").value_or(strip.extend);
    strip.fade = given.word<FadeShape>("--fade").value_or(strip.fade);
    strip.loop = given.word<LoopMode>("--loop").value_or(strip.loop);
    strip.mute = input.isOn("--mute").value_or(strip.mute);
    strip.mirror = input.isOn("--mirror").value_or(strip.mirror);
    Placement& place = strip.placement;
    place.move = {input.number("--x", place.move.x), input.number("--y", place.move.y),
                  input.number("--z", place.move.z)};
    place.turn = given.has("--turn") ? toRadians(input.number("--turn")) : place.turn;
}

Result<Project> applyMatchSettings(const EditInput& input) {
    const Arguments& given = input.arguments;
    const std::string bone = given.text("--match-bone");
    if (!bone.empty() && skeletonOf(input.project, *input.character)->findBone(bone) == noBone) {
        return badInput("\"%1\" has no bone called \"%2\".", input.character->name, bone);
    }
    return matchStrips(input.project, input.strips, [&](Match& match) {
        match.to = given.word<MatchTo>("--match").value_or(match.to);
        match.bone = given.has("--match-bone") ? bone : match.bone;
        match.heading = input.isOn("--match-heading").value_or(match.heading);
        match.height = input.isOn("--match-height").value_or(match.height);
    });
}

Result<Project> applyStripSettings(const EditInput& input) {
    const Arguments& given = input.arguments;
    if (!(input.number("--speed", 1) > 0)) {
        return badInput("--speed must be more than 0.");
    }
    Result<Project> result = applyMatchSettings(input);
    CLIPWEAVE_TRY(result);
    result = changeStrips(*result, input.strips, [&](Strip& strip) { applyPlainSettings(input, strip); });
    for (const StripId strip : input.strips) {
        if (const auto source = given.range("--source"); source && result) {
            result = setClipRange(*result, strip, *source, input.ripple());
        }
        if (const auto speed = given.number("--speed"); speed && result) {
            result = setStripScale(*result, strip, 1 / *speed, input.ripple());
        }
        if (given.has("--name") && result) {
            result = renameStrip(*result, strip, given.text("--name"));
        }
    }
    return result;
}

const Registration setStripVerb{[] {
    return editVerb("set-strip", "Set the properties of strips", EditScope::Strips, stripSettingFlags(),
                    applyStripSettings);
}};

} // namespace
} // namespace clipweave::cli
