#include "core/ops/key_arguments.h"

namespace clipweave::ops {
namespace {

Result<keys::CurveOwner> namedOwner(const Call& call) {
    const bool asEuler = std::ranges::any_of(call.texts("curves"), [](const std::string& names) {
        return names.find(".rotation_euler") != std::string::npos;
    });
    if (call.has("strip")) {
        return keys::CurveOwner{call.strip(), {}, edit::KeyScope::Strip, asEuler};
    }
    if (const Character& actor = *call.character(); actor.action || call.has("of-clip")) {
        const ClipId clip = call.find<ClipId>("of-clip").value_or(ClipId{});
        return keys::CurveOwner{{}, clip, edit::KeyScope::Strip, asEuler, clip ? CharacterId{} : actor.id};
    }
    return badInput("\"%1\" has no action: name the keys' owner with --strip or --of-clip.", call.character()->name);
}

std::string nameOfCurve(const keys::CurveRef& ref, bool withAxis) {
    if (ref.kind != keys::CurveKind::Clip) {
        return ref.kind == keys::CurveKind::Influence ? "influence" : "time";
    }
    const std::string channel = channelName(ref.channel);
    return withAxis ? channel + '.' + (ref.isQuaternion() ? "wxyz" : "xyz")[ref.index] : channel;
}

bool isCalled(const keys::CurveRef& ref, const std::string& name) {
    return name.starts_with(ref.channel.bone) && ((ref.kind == keys::CurveKind::Clip && name == ref.channel.bone) ||
                                                  name == nameOfCurve(ref, false) || name == nameOfCurve(ref, true));
}

Result<std::vector<keys::CurveRef>> namedCurves(const keys::CurveSet& curves, const Names& texts) {
    std::vector<keys::CurveRef> refs = curves.refs();
    const auto isCurve = [&](const std::string& name) {
        return std::ranges::any_of(refs, [&](const keys::CurveRef& ref) { return isCalled(ref, name); });
    };
    const Names names = splitNames(texts, isCurve);
    if (const auto unknown = std::ranges::find_if_not(names, isCurve); unknown != names.end()) {
        return badInput("--curves: there is no curve \"%1\". Write BONE, BONE.PROPERTY, BONE.PROPERTY.AXIS, "
                        "influence or time.",
                        *unknown);
    }
    std::erase_if(refs, [&](const keys::CurveRef& ref) {
        return names.empty() ? ref.kind != keys::CurveKind::Clip
                             : std::ranges::none_of(names, [&](const auto& name) { return isCalled(ref, name); });
    });
    return refs;
}

/// A whole channel goes by its own name.
Names namesOfCurves(const std::set<keys::CurveRef>& wanted, const keys::CurveSet& curves) {
    std::set<Channel> partial;
    for (const keys::CurveRef& ref : curves.refs()) {
        if (!wanted.contains(ref)) {
            partial.insert(ref.channel);
        }
    }
    Names names;
    for (const keys::CurveRef& ref : wanted) {
        if (std::string name = nameOfCurve(ref, partial.contains(ref.channel)); names.empty() || names.back() != name) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

} // namespace

Result<keys::PickedKeys> namedKeys(const Call& call) {
    if (const auto* picked = call.object<keys::PickedKeys>("keys")) {
        return *picked;
    }
    const auto owner = namedOwner(call);
    CLIPWEAVE_TRY(owner);
    const keys::CurveSet curves(call.project, *owner);
    const auto refs = namedCurves(curves, call.texts("curves"));
    CLIPWEAVE_TRY(refs);
    return keys::PickedKeys{*owner, curves.select(*refs, call.find<FrameRange>("frames")), *refs};
}

std::optional<Values> argumentsNaming(const keys::PickedKeys& picked, const Project& project) {
    const keys::CurveSet curves(project, picked.owner);
    std::set<keys::CurveRef> wanted;
    for (const auto& entry : picked.selection) {
        wanted.insert(entry.first);
    }
    if (wanted.empty()) {
        wanted.insert(picked.curves.begin(), picked.curves.end());
    }
    Values values{{"curves", namesOfCurves(wanted, curves)}};
    if (picked.owner.strip) {
        values["strip"] = picked.owner.strip;
    } else if (picked.owner.actor) {
        values["character"] = picked.owner.actor;
    } else {
        values["of-clip"] = picked.owner.clip;
    }
    if (const auto span = curves.spanOf(picked.selection)) {
        values["frames"] = *span;
    }
    const Parameters& parameters = findOperation("delete-keys")->parameters;
    if (picked.owner.scope != edit::KeyScope::Strip || !resolveNames(parameters, project, values) ||
        !values.contains("character")) {
        return std::nullopt;
    }
    const Result<keys::PickedKeys> named = namedKeys(Call(parameters, values, project));
    const bool isSame = named && std::ranges::equal(named->curves, wanted) &&
                        (picked.selection.empty() || named->selection == picked.selection);
    return isSame ? std::optional(values) : std::nullopt;
}

} // namespace clipweave::ops
