#include "tests/support/random_arguments.h"

#include "core/edit/mesh_parts.h"
#include "core/eval/timing.h"

namespace clipweave {
namespace {

using schema::Names;
using schema::Parameter;
using schema::Type;
using schema::Unit;
using schema::Value;

class ArgumentDrawer {
public:
    ArgumentDrawer(const ops::Operation& operation, const Project& project, RandomEditor& random)
        : operation_(operation), project_(project), random_(random), run_(random.anyRun(project, 3)),
          character_(random.anyOf(project.characters).get()), span_(project.range) {
        const auto isOfStrips = [&](const Parameter& each) {
            return (each.type == Type::Strip || each.type == Type::Strips) &&
                   (each.isRequired || random.between(0, 3) > 0);
        };
        if (std::ranges::none_of(operation.parameters, isOfStrips)) {
            run_.clear();
        }
        if (!run_.empty()) {
            const StripPath path = findStrip(project, run_.front()).value();
            character_ = &characterAt(project, path);
            span_ = eval::rowTimeAt(project, path).toScene(spanInRow(rowAt(project, path), path.rows.back()));
        }
    }

    schema::Values draw() {
        schema::Values values;
        const int oneIn = std::max(2, static_cast<int>(operation_.parameters.size()) / 2);
        for (const Parameter& parameter : operation_.parameters) {
            const bool isWanted = parameter.isRequired || parameter.name == "character" || parameter.name == "strip" ||
                                  parameter.name == "strips" || random_.between(1, oneIn) == 1;
            if (Value value = isWanted ? valueFor(parameter) : Value(); value.index() != 0) {
                values.emplace(parameter.name, std::move(value));
            }
        }
        return values;
    }

private:
    Frame frame() { return std::round(span_.first + span_.length() * random_.between(0, 20) / 20); }

    std::string oneOf(const Names& names) { return names.empty() ? "None" : random_.anyOf(names); }
    std::string nameOf(Type type) { return oneOf(ops::namesOf(type, project_, character_)); }

    template <class Items>
    std::string nameAmong(const Items& items) {
        Names names;
        for (const auto& item : items) {
            if constexpr (requires { item->name; }) {
                names.push_back(item->name);
            } else {
                names.push_back(item.name);
            }
        }
        return oneOf(names);
    }

    double numberIn(Unit unit) {
        switch (unit) {
        case Unit::Frames:
            return random_.between(0, 1) == 0 ? frame() : random_.between(-4, 14);
        case Unit::Metres:
            return random_.between(-10, 10) * 0.1;
        case Unit::Millimetres:
            return random_.between(2, 50);
        case Unit::Degrees:
            return random_.between(-12, 12) * 15;
        case Unit::Share:
            return random_.between(3, 10) * 0.1;
        case Unit::FramesASecond:
            return random_.anyOf(std::vector{24, 25, 30, 60});
        default:
            return random_.between(2, 8) * 0.25;
        }
    }

    /// Text has no type to go by, so it goes by the parameter's name.
    std::string textFor(const Parameter& parameter) {
        const std::map<std::string_view, std::function<std::string()>> makers{
            {"bone", [&] { return nameOf(Type::Bone); }},
            {"bones", [&] { return nameOf(Type::Bone); }},
            {"to-bone", [&] { return nameOf(Type::Bone); }},
            {"clips", [&] { return nameOf(Type::Clip); }},
            {"to-track", [&] { return nameOf(Type::Track); }},
            {"constraint", [&] { return nameAmong(character_->constraints); }},
            {"hide", [&] { return oneOf(edit::partNames(*skeletonOf(project_, *character_))); }},
            {"shot", [&] { return nameAmong(project_.shots); }},
            {"rows", [&] { return nameAmong(project_.exportList->rows); }},
            {"curves", [&] { return oneOf({nameOf(Type::Bone), "influence", "time"}); }},
            {"properties", [&] { return oneOf({"location", "rotation"}); }},
            {"set", [&] { return nameOf(Type::Bone) + ".rotation=0.9,0.3,0,0.3"; }},
            {"path", [&] { return "0,0 1," + std::to_string(random_.between(2, 4)); }},
            {"to", [] { return "#ff8800"; }}};
        const auto maker = makers.find(parameter.name);
        return parameter.offers        ? oneOf(parameter.offers(project_))
               : maker != makers.end() ? maker->second()
                                       : "Text " + std::to_string(random_.between(1, 3));
    }

    Value valueFor(const Parameter& parameter) {
        switch (parameter.type) {
        case Type::Switch:
            return true;
        case Type::OnOff:
            return random_.between(0, 1) == 0;
        case Type::Number:
            return std::clamp(parameter.source == schema::Source::Playhead ? frame() : numberIn(parameter.unit),
                              parameter.least, parameter.most);
        case Type::Integer:
            return static_cast<std::uint64_t>(random_.between(1, 3));
        case Type::Range: {
            const Frame first = frame();
            return FrameRange{first, first + random_.between(0, 30)};
        }
        case Type::Point:
            return Vec3{numberIn(Unit::Metres), 1 + numberIn(Unit::Metres) / 2, 2 + 2 * numberIn(Unit::Metres)};
        case Type::Choice:
            return oneOf(parameter.words);
        case Type::String:
            return textFor(parameter);
        case Type::File:
            return CLIPWEAVE_SOURCE_DIR "/tests/data/" +
                   oneOf({"rigs/walk.gltf", "rigs/bow.gltf", "gltf/arm.gltf", "wav/blip.wav"});
        case Type::Strings:
        case Type::List:
            return Names{textFor(parameter)};
        case Type::Bones:
            return Names{nameOf(Type::Bone)};
        case Type::Strips:
            return run_;
        case Type::Strip:
            return run_.empty() ? Value() : parameter.name == "strip" ? run_.front() : run_.back();
        case Type::Character:
            return parameter.name == "character" ? character_->id : random_.anyOf(project_.characters)->id;
        case Type::Object:
        case Type::Files:
            return {};
        default:
            return nameOf(parameter.type);
        }
    }

    const ops::Operation& operation_;
    const Project& project_;
    RandomEditor& random_;
    edit::StripIds run_;
    const Character* character_;
    FrameRange span_;
};

} // namespace

schema::Values randomArguments(const ops::Operation& operation, const Project& project, RandomEditor& random) {
    return ArgumentDrawer(operation, project, random).draw();
}

} // namespace clipweave
