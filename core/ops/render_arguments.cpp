#include "core/ops/render_arguments.h"

#include "core/ops/operation.h"
#include "core/ops/output_arguments.h"
#include "core/render/playblast.h"

namespace clipweave::ops {
namespace {

Status readPictureSize(const std::string& text, render::PlayblastOptions& options) {
    const auto sides = splitText(text, 'x');
    const auto side = [&](size_t index) {
        const double pixels = sides.size() == 2 ? parseNumber(sides[index]).value_or(0) : 0;
        return pixels > 0 && pixels == std::floor(pixels) ? static_cast<int>(std::min(pixels, 1e9)) : 0;
    };
    options.width = side(0);
    options.height = side(1);
    if (options.width == 0 || options.height == 0) {
        return badInput("--size takes a width and a height in pixels, such as 1280x720, not \"%1\".", text);
    }
    return {};
}

Result<render::PlayblastOptions> readPlayblastOptions(const Project& project, const Arguments& arguments) {
    render::PlayblastOptions options;
    options.frames = arguments.find<FrameRange>("frames");
    options.followsShots =
        !arguments.has("character") && !arguments.has("camera") && !arguments.has("yaw") && !arguments.has("pitch");
    if (options.followsShots && !project.shots.empty()) {
        options.height = std::min(render::largestPlayblastSide,
                                  2 * static_cast<int>(std::lround(options.width / project.aspect / 2)));
    }
    if (arguments.has("size")) {
        CLIPWEAVE_TRY(readPictureSize(arguments.text("size"), options));
    }
    if (arguments.has("character")) {
        const auto character = characterNamed(project, arguments.text("character"));
        CLIPWEAVE_TRY(character);
        options.subject = (*character)->id;
    }
    options.shot.follows = arguments.text("camera") != "fixed";
    if (const auto yaw = arguments.find<double>("yaw")) {
        options.shot.yaw = toRadians(*yaw);
    }
    if (const auto pitch = arguments.find<double>("pitch")) {
        options.shot.pitch = toRadians(std::clamp(*pitch, -90.0, 90.0));
    }
    options.colours = arguments.has("light") ? render::lightStage : render::StageColours{};
    options.showsGrid = !arguments.has("no-grid");
    options.showsSkeleton = arguments.has("bones");
    options.withSound = !arguments.has("no-sound");
    return options;
}

} // namespace

Parameters renderParameters() {
    return {
        outputParameter(
            "A .png, with #### for the frame's number if you like; or a .mp4, .mov, .mkv, .webm or .gif"_tr),
        range("frames", "By default the project's range, or its first frame for a plain .png name"_tr),
        string("size", "WxH in pixels; 1280x720 by default"_tr),
        string("character", "Whom the camera frames; everyone by default"_tr),
        choice("camera", {"follow", "fixed"},
               "In place of any shots: follow the action, or stand still and show it all"_tr)
            .orElse("follow"),
        number("yaw", Unit::Degrees, "Around the vertical, where the camera looks from: 0 is from +Z, 90 from +X"_tr),
        number("pitch", Unit::Degrees, "How far above the horizon the camera is"_tr),
        flag("bones", "Draw the bones over the body"_tr),
        flag("light", "Use a light stage"_tr),
        flag("no-grid", "Leave out the floor's lines"_tr),
        flag("no-sound", "Leave the sound out of a video"_tr)};
}

Status checkRenderOutput(const Arguments& arguments) {
    std::vector<std::string_view> extensions{".png"};
    extensions.insert(extensions.end(), render::videoExtensions().begin(), render::videoExtensions().end());
    CLIPWEAVE_TRY(checkOutputName(arguments, extensions));
    if (const std::string kind = system::extensionOf(system::pathFromText(arguments.text("output")));
        kind == ".png" || kind == ".gif") {
        CLIPWEAVE_TRY(refuseFlags(arguments, {"no-sound"}, kind + " output"));
    }
    return {};
}

Result<std::vector<std::filesystem::path>> renderAsAsked(const Project& project, const Arguments& arguments,
                                                         const Progress& progress) {
    CLIPWEAVE_TRY(checkRenderOutput(arguments));
    const auto options = readPlayblastOptions(project, arguments);
    CLIPWEAVE_TRY(options);
    return render::writePlayblast(project, system::pathFromText(arguments.text("output")), *options, progress);
}

} // namespace clipweave::ops
