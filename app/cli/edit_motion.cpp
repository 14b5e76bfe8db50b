#include "app/cli/edit_verb.h"
#include "core/motion/additive.h"
#include "core/motion/masks.h"
#include "core/motion/time_warp.h"

namespace clipweave::cli {
namespace {

/// BONE, or BONE=WEIGHT.
Status addBoneToMask(Mask& mask, const Skeleton& skeleton, const std::string& entry, bool descend) {
    const size_t equals = skeleton.findBone(entry) != noBone ? std::string::npos : entry.rfind('=');
    const std::string name = entry.substr(0, equals);
    const std::optional<double> weight = equals == std::string::npos ? 1 : parseNumber(entry.substr(equals + 1));
    if (skeleton.findBone(name) == noBone) {
        return badInput("The skeleton \"%1\" has no bone \"%2\".", skeleton.name, name);
    }
    if (!weight) {
        return badInput("\"%1\" is not BONE or BONE=WEIGHT.", entry);
    }
    setMaskWeight(mask, skeleton, skeleton.findBone(name), *weight, descend);
    return {};
}

Result<Project> editMask(const EditInput& input) {
    const Arguments& given = input.arguments;
    const std::optional<MaskPreset> preset = given.word<MaskPreset>("--preset");
    if (given.has("--off") == (preset || given.has("--bones"))) {
        return badInput("Give --preset, --bones or both; or --off alone.");
    }
    if (given.has("--off")) {
        return setMask(input.project, input.strips, {});
    }
    const Skeleton& skeleton = *skeletonOf(input.project, *input.character);
    Result<Mask> mask = preset ? presetMask(skeleton, *preset) : Mask{};
    CLIPWEAVE_TRY(mask);
    const auto isEntry = [&](const std::string& entry) {
        const size_t equals = entry.rfind('=');
        return skeleton.findBone(entry) != noBone ||
               (skeleton.findBone(entry.substr(0, equals)) != noBone && parseNumber(entry.substr(equals + 1)));
    };
    for (const std::string& entry : given.list("--bones", isEntry)) {
        CLIPWEAVE_TRY(addBoneToMask(*mask, skeleton, entry, !given.has("--no-children")));
    }
    return setMask(input.project, input.strips, *std::move(mask));
}

Result<Project> editAdditive(const EditInput& input) {
    if (input.arguments.has("--off")) {
        return removeAdditive(input.project, input.strips.front());
    }
    ReferencePose reference{{}, input.arguments.number("--frame")};
    if (input.arguments.has("--reference")) {
        const Result<Shared<Clip>> clip = clipNamed(input.project, input.arguments.text("--reference"));
        CLIPWEAVE_TRY(clip);
        reference.clip = (*clip)->id;
    }
    return makeAdditive(input.project, input.strips.front(), reference);
}

Result<Project> editWarp(const EditInput& input) {
    const Arguments& given = input.arguments;
    const StripId strip = input.strips.front();
    if (given.has("--off")) {
        return removeTimeWarp(input.project, strip);
    }
    if (const auto frames = given.range("--frames"); frames && !given.has("--hold")) {
        return changePace(input.project, strip, *frames, input.number("--speed", 0.25));
    }
    if (given.has("--hold") && given.has("--frame") && !given.has("--frames")) {
        return holdPose(input.project, strip, input.number("--frame"), input.number("--hold"));
    }
    return badInput("Give --frames and --speed; or --frame and --hold; or --off.");
}

Flag offFlag(std::string help) {
    return {"--off", Flag::Kind::Switch, std::move(help), false, {}};
}

const Registration maskVerb{[] {
    return editVerb("mask", "Let strips move only some bones", EditScope::Strips,
                    {wordFlag<MaskPreset>("--preset", "A part of the body"),
                     textFlag("--bones", "BONE or BONE=WEIGHT, with commas between; on top of the preset"),
                     {"--no-children", Flag::Kind::Switch, "Leave the bones below those in --bones alone", false, {}},
                     offFlag("Take the mask off")},
                    editMask);
}};

const Registration additiveVerb{[] {
    return editVerb("additive", "Make a strip play its difference from a reference pose", EditScope::Strip,
                    {textFlag("--reference", "The clip that has the pose; by default the strip's own"),
                     numberFlag("--frame", "The pose's frame in that clip; by default its first"),
                     offFlag("Make it a Replace strip again")},
                    editAdditive);
}};

const Registration warpVerb{[] {
    return editVerb("warp", "Add slow motion or a hold to a strip", EditScope::Strip,
                    {{"--frames", Flag::Kind::Range, "Scene frames whose pace changes", false, {}},
                     numberFlag("--speed", "Their new pace; 0.25 by default"),
                     numberFlag("--frame", "The scene frame whose pose is held"),
                     numberFlag("--hold", "For how many frames"),
                     offFlag("Remove the time warp")},
                    editWarp);
}};

} // namespace
} // namespace clipweave::cli
