#include "app/cli/project_io.h"
#include "core/model/lookup.h"
#include "core/solve/keying.h"

namespace clipweave::cli {
namespace {

/// BONE.PROPERTY=V,V,V. It is read from the right, since a bone's name may hold any character.
Result<KeyTarget> parseKeyTarget(const Skeleton& skeleton, const std::string& text) {
    const size_t equals = text.rfind('=');
    const size_t dot = text.rfind('.', equals);
    if (equals == std::string::npos || dot == std::string::npos) {
        return badInput("--set: \"%1\" is not of the form BONE.PROPERTY=V,V,V", text);
    }
    const int bone = skeleton.findBone(text.substr(0, dot));
    if (bone == noBone) {
        return badInput("Skeleton \"%1\" has no bone \"%2\"", skeleton.name, text.substr(0, dot));
    }
    const std::optional<Property> property = fromWord<Property>(text.substr(dot + 1, equals - dot - 1));
    if (!property) {
        return badInput("--set: the property in \"%1\" must be location, rotation, rotation_euler or scale", text);
    }
    KeyTarget target{bone, *property};
    const std::vector<std::string> numbers = splitText(text.substr(equals + 1), ',');
    for (int index = 0; index < componentCount(*property); ++index) {
        const auto number =
            std::ssize(numbers) == componentCount(*property) ? parseNumber(numbers[index]) : std::nullopt;
        if (!number) {
            return badInput("--set: \"%1\" needs %2 numbers with commas between them", text, componentCount(*property));
        }
        target.value[index] = *number;
    }
    return target;
}

Status runKey(const Arguments& arguments) {
    const Result<Project> project = openInput(arguments);
    CLIPWEAVE_TRY(project);
    const Result<Shared<Character>> character = pickCharacter(*project, arguments);
    CLIPWEAVE_TRY(character);
    KeyRequest request{{(*character)->id,
                        {},
                        !arguments.has("--no-upper"),
                        arguments.has("--all-users") ? KeyScope::AllUsers : KeyScope::Strip},
                       arguments.number("--frame").value_or(0),
                       {},
                       arguments.number("--falloff").value_or(0)};
    if (arguments.has("--strip")) {
        const Result<StripId> strip = stripNamed(**character, arguments.text("--strip"));
        CLIPWEAVE_TRY(strip);
        request.destination.strip = *strip;
    }
    for (const std::string& text : arguments.texts("--set")) {
        const Result<KeyTarget> target = parseKeyTarget(*skeletonOf(*project, **character), text);
        CLIPWEAVE_TRY(target);
        request.targets.push_back(*target);
    }
    const Result<Project> keyed = keyThroughStack(*project, request);
    CLIPWEAVE_TRY(keyed);
    return writeOutput(*keyed, arguments);
}

const Registration keyRegistration{[] {
    using Kind = Flag::Kind;
    return Command{
        "key", "Key a strip so that the whole stack gives the values that you set",
        inputFlags() +
            Flags{
                {"--strip", Kind::Text, "The strip to key; without it, the character's action"},
                Flag{"--frame", Kind::Number, "The scene frame"}.required(),
                Flag{"--set", Kind::Texts, "BONE.PROPERTY=V,V,V; a rotation is w,x,y,z. Give it once for each channel"}
                    .required(),
                {"--no-upper", Kind::Switch, "Leave out the tracks above the strip"},
                {"--all-users", Kind::Switch, "Key every strip that plays the clip, not this one alone"},
                {"--falloff", Kind::Number, "Scene frames to each side over which the edit eases in and out"},
                characterFlag(),
                outputFlag()},
        runKey};
}};

} // namespace
} // namespace clipweave::cli
