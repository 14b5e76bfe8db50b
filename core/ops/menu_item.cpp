#include "core/ops/menu_item.h"

#include "core/ops/operation.h"

namespace clipweave::ops {
namespace {

template <class Tag>
Value ifSet(Id<Tag> id) {
    return id ? Value(id) : Value();
}

MarkerId markerAt(const Project& project, Frame frame) {
    const auto found = std::ranges::lower_bound(*project.markers, frame - 0.5, {}, &Marker::frame);
    return found != project.markers->end() && found->frame < frame + 0.5 ? found->id : MarkerId{};
}

Value selectedBones(const Context& context) {
    Names names;
    for (const int bone : context.bones) {
        const Character& character = *findById(context.project.characters, context.character);
        names.push_back(skeletonOf(context.project, character)->bones[bone].name);
    }
    return names.empty() ? Value() : Value(names);
}

Value selected(Type type, const Context& context) {
    switch (type) {
    case Type::Character:
        return ifSet(context.character);
    case Type::Track:
        return ifSet(context.track);
    case Type::Strip:
        return context.strips.empty() ? Value() : context.strips.back();
    case Type::Strips:
        return context.strips.empty() ? Value() : edit::StripIds(context.strips.begin(), context.strips.end());
    case Type::Clip:
        return ifSet(context.clip);
    case Type::Sound:
        return ifSet(context.sound);
    case Type::Marker:
        return ifSet(markerAt(context.project, context.frame));
    case Type::Bone:
        return context.bones.empty() ? Value() : std::get<Names>(selectedBones(context)).back();
    default:
        return selectedBones(context);
    }
}

Value supplied(const Parameter& parameter, const Context& context) {
    switch (parameter.source) {
    case Source::Selection:
        return selected(parameter.type, context);
    case Source::Playhead:
        return context.frame;
    case Source::RippleMode:
        return context.ripple ? true : Value();
    case Source::TweakedStrip:
        return ifSet(context.keys.strip);
    case Source::UpperTracksOff:
        return context.keys.upperTracks ? Value() : true;
    case Source::AllUsers:
        return context.keys.scope == edit::KeyScope::AllUsers ? true : Value();
    case Source::Falloff:
        return context.falloff;
    case Source::User:
    case Source::Panel:
        break;
    }
    return {};
}

} // namespace

const std::vector<edit::RowPick>& Context::rows() const {
    if (!foundRows) {
        foundRows = edit::pickRows(project, {strips.begin(), strips.end()}, edit::Nested::Include);
    }
    return *foundRows;
}

std::optional<StripPath> Context::activePath() const {
    for (const edit::RowPick& pick : rows()) {
        const StripRow& row = rowAt(project, pick.path);
        const auto found = std::ranges::find(pick.indices, strips.back(), [&](size_t index) { return row[index]->id; });
        if (found != pick.indices.end()) {
            StripPath path = pick.path;
            path.rows.back() = *found;
            return path;
        }
    }
    return std::nullopt;
}

const Strip* Context::activeStrip() const {
    const auto path = activePath();
    return path ? &stripAt(project, *path) : nullptr;
}

const Track* Context::selectedTrack() const {
    const Shared<Character>& owner = findById(project.characters, character);
    return owner ? findById(owner->tracks, track).get() : nullptr;
}

MenuItem& MenuItem::toggling(std::string_view parameter, Text titleWhenOn, bool (*isOn)(const Context&)) {
    toggled = parameter;
    offTitle = titleWhenOn;
    isChecked = isOn;
    return *this;
}

Result<Values> argumentsFor(const Operation& operation, const MenuItem& item, const Context& context) {
    Values values = item.presets;
    for (const Parameter& parameter : operation.parameters) {
        if (Value value = supplied(parameter, context); !std::holds_alternative<std::monostate>(value)) {
            values.emplace(parameter.name, std::move(value));
        }
    }
    if (!item.takesPlayhead.empty()) {
        values.emplace(item.takesPlayhead, context.frame);
    }
    if (!item.toggled.empty()) {
        values.emplace(item.toggled, !item.isChecked(context));
    }
    if (item.fill) {
        CLIPWEAVE_TRY(item.fill(context, values));
    }
    for (const Parameter& parameter : operation.parameters) {
        const bool isNeeded =
            parameter.isRequired || (parameter.type == Type::Character && parameter.source == Source::Selection);
        if (isNeeded && !values.contains(parameter.name) && std::ranges::count(item.asks, parameter.name) == 0) {
            return missing(parameter);
        }
    }
    if (operation.applies) {
        CLIPWEAVE_TRY(operation.applies(Call(operation.parameters, values, context.project)));
    }
    return values;
}

} // namespace clipweave::ops
