#include "core/edit/characters.h"
#include "core/edit/clips.h"
#include "core/ops/operation.h"
#include "core/system/text.h"

namespace clipweave::ops::colour_operations {
namespace {

Result<Project> setColour(Call& call) {
    const std::optional<Rgb> colour = system::parseColour(call.text("to"));
    if (!colour && call.has("to")) {
        return badInput(
            "%1: %2", "--to",
            message("this should be a colour such as #ff8800, not \"%1\"", system::excerpt(call.text("to"))));
    }
    if (call.has("of-clip")) {
        return edit::colourClip(call.project, call.get<ClipId>("of-clip"), colour);
    }
    const auto owner = call.find<CharacterId>("of-character");
    return owner ? edit::colourCharacter(call.project, *owner, colour) : badInput("Give --of-clip or --of-character.");
}

} // namespace

void declare(Table& define) {
    define("colour", "Set Colour"_tr, "Colour a clip's strips, or a character"_tr,
           {{"of-clip", Type::Clip, "The clip's name"_tr},
            {"of-character", Type::Character, "The character's name"_tr},
            string("to", "Such as #ff8800; without it, the default colour"_tr)},
           setColour)
        .inPanel("library.colour");
}

} // namespace clipweave::ops::colour_operations
