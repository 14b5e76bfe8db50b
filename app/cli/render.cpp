#include "app/cli/project_io.h"
#include "core/render/playblast.h"
#include "core/system/files.h"

#include <iostream>

namespace clipweave::cli {
namespace {

Status readPictureSize(const std::string& text, PlayblastOptions& options) {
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

Result<PlayblastOptions> readPlayblastOptions(const Project& project, const Arguments& arguments) {
    PlayblastOptions options;
    options.frames = arguments.range("--frames");
    if (arguments.has("--size")) {
        CLIPWEAVE_TRY(readPictureSize(arguments.text("--size"), options));
    }
    if (arguments.has("--character")) {
        const auto character = pickCharacter(project, arguments);
        CLIPWEAVE_TRY(character);
        options.subject = (*character)->id;
    }
    options.shot.follows = arguments.text("--camera") != "fixed";
    if (const auto yaw = arguments.number("--yaw")) {
        options.shot.yaw = toRadians(*yaw);
    }
    if (const auto pitch = arguments.number("--pitch")) {
        options.shot.pitch = toRadians(std::clamp(*pitch, -90.0, 90.0));
    }
    options.colours = arguments.has("--light") ? lightStage : StageColours{};
    options.showsGrid = !arguments.has("--no-grid");
    options.showsSkeleton = arguments.has("--bones");
    options.withSound = !arguments.has("--no-sound");
    return options;
}

Status runRender(const Arguments& arguments) {
    std::vector<std::string_view> extensions{".png"};
    extensions.insert(extensions.end(), videoExtensions().begin(), videoExtensions().end());
    CLIPWEAVE_TRY(checkExtension(arguments.text("--output"), extensions));
    if (const std::string kind = extensionOf(pathFromText(arguments.text("--output")));
        kind == ".png" || kind == ".gif") {
        CLIPWEAVE_TRY(refuseFlags(arguments, {"--no-sound"}, kind + " output"));
    }
    const auto project = openInput(arguments);
    CLIPWEAVE_TRY(project);
    const auto options = readPlayblastOptions(*project, arguments);
    CLIPWEAVE_TRY(options);
    const auto files =
        writePlayblast(*project, pathFromText(arguments.text("--output")), *options, terminalProgress("Rendering"));
    CLIPWEAVE_TRY(files);
    if (files->size() > 1) {
        std::cout << "Wrote " << files->size() << " pictures, " << pathText(files->front()) << " to "
                  << pathText(files->back()) << '\n';
    }
    return {};
}

Flag renderFlag(std::string name, Flag::Kind kind, std::string help, std::vector<std::string> choices = {}) {
    return {std::move(name), kind, std::move(help), false, std::move(choices)};
}

const Registration renderRegistration{[] {
    using enum Flag::Kind;
    return Command{
        "render", "Render a PNG, a numbered PNG sequence or a video, with no display",
        inputFlags() +
            Flags{
                renderFlag("-o,--output", Text,
                           "A .png, with #### for the frame's number if you like; or a .mp4, .mov, .mkv, .webm or .gif")
                    .required(),
                renderFlag("--frames", Range,
                           "A:B. By default the project's range, or its first frame for a plain .png name"),
                renderFlag("--size", Text, "WxH in pixels; 1280x720 by default"),
                renderFlag("--character", Text, "Whom the camera frames; everyone by default"),
                renderFlag("--camera", Text, "Follow the action (the default), or stand still and show it all",
                           {"follow", "fixed"}),
                renderFlag("--yaw", Number,
                           "Degrees around the vertical that the camera looks from: 0 is from +Z, 90 from +X"),
                renderFlag("--pitch", Number, "Degrees above the horizon that the camera looks from"),
                renderFlag("--bones", Switch, "Draw the bones over the body"),
                renderFlag("--light", Switch, "Use a light stage"),
                renderFlag("--no-grid", Switch, "Leave out the floor's lines"),
                renderFlag("--no-sound", Switch, "Leave the sound track out of a video")},
        runRender};
}};

} // namespace
} // namespace clipweave::cli
