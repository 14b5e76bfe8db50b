#include "tests/support/chain_edits.h"
#include "tests/support/random_arguments.h"

namespace clipweave {
namespace {

/// An operation that is not named here changes one character at most, and loses no key.
Promise promiseOf(const ops::Operation& operation, const schema::Values& values, const Project& project) {
    const auto isOneOf = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::count(names, operation.name) > 0;
    };
    const auto numberOf = [&](const char* name) {
        return values.contains(name) ? std::get<double>(values.at(name)) : 0;
    };
    Promise promise;
    if (isOneOf({"add-camera",
                 "add-character",
                 "add-clips",
                 "add-event",
                 "add-export-row",
                 "add-layer",
                 "add-marker",
                 "add-prop",
                 "add-shot",
                 "add-track",
                 "aspect",
                 "colour",
                 "duplicate-character",
                 "footsteps",
                 "group",
                 "merge",
                 "mesh-parts",
                 "private-copy",
                 "push-down",
                 "range",
                 "rate",
                 "rename-character",
                 "rename-clip",
                 "row-footsteps",
                 "save-pose",
                 "set-event",
                 "set-export-list",
                 "set-export-row",
                 "set-marker",
                 "set-shot",
                 "sound",
                 "split",
                 "tag-clips",
                 "ungroup"})) {
        promise = {Promise::Changes::Nothing, Promise::Keys::StayInTime};
    }
    // These edit what characters share, or two of them.
    if (isOneOf(
            {"battle", "bone-map", "contact", "delete-clip", "pick-up", "reload", "roles", "roll-bone", "simplify"}) ||
        values.contains("of-clip") || values.contains("all-users")) {
        promise.changes = Promise::Changes::Anything;
    }
    // A key that lands on another takes its place, and the steps of a path take their keys along.
    if (isOneOf({"copy-keys", "delete-clip", "delete-keys", "move-keys", "scale-keys"}) ||
        operation.name.find("path") != std::string_view::npos) {
        promise.keys = Promise::Keys::MayGo;
    }
    if (operation.name == "unmerge") {
        promise.keys = Promise::Keys::StayInTime; // Those of the merged clip move to a layer.
    }
    if (operation.name == "merge") {
        promise.metres = std::max(1.0, numberOf("tolerance")) / 1000;
        promise.isForScene = true;
    }
    promise.rate = operation.name == "rate" ? numberOf("to") / project.fps : 1;
    return promise;
}

} // namespace

ChainEdit ChainEditor::runOperation(const ops::Operation& operation, const Project& project, RandomEditor& random) {
    const schema::Values values = randomArguments(operation, project, random);
    std::string call(operation.name);
    for (const auto& [name, value] : values) {
        call += " --" + name;
    }
    return {std::string(operation.name), ops::edited(operation.name, project, values),
            promiseOf(operation, values, project), call};
}

} // namespace clipweave
