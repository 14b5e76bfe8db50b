#include "core/ops/operation.h"
#include "core/staging/constraints.h"
#include "core/staging/taking.h"

namespace clipweave::ops::pick_up_operations {
namespace {

Result<Project> pickUp(Call& call) {
    const staging::Taking taking{call.get<CharacterId>("prop"), call.get<CharacterId>("by"),
                                 call.text("hand") == "left" ? Side::Left : Side::Right, call.number("frame")};
    Result<Project> result = staging::takeProp(call.project, taking);
    CLIPWEAVE_TRY(result);
    call.report.picks.character = taking.taker;
    call.report.picks.constraint = taking.pin;
    const Shared<Character>& taker = findById(result->characters, taking.taker);
    if (const double miss =
            staging::shortfallOf(eval::Evaluator(*result, taker), *findConstraint(*taker, taking.pin)).metres;
        miss > 0) {
        call.report.warnings.push_back(
            message("\"%1\" is %2 cm too far away to reach it.", taker->name, std::ceil(miss * 1000) / 10));
    }
    return result;
}

/// The selected object if it fits; else the last prop, or the first figure that does not have it.
Status ofSelection(const Context& context, Values& values) {
    const Project& project = context.project;
    const Character* prop = nullptr;
    for (const Shared<Character>& object : project.characters) {
        if ((!prop || prop->id != context.character) && kindOf(project, *object) == ObjectKind::Prop) {
            prop = object.get();
        }
    }
    if (!prop) {
        return badInput("The project has no prop.");
    }
    const Frame frame = std::round(context.frame);
    const Constraint* held = staging::attachmentAt(*prop, frame);
    const Character* taker = nullptr;
    for (const Shared<Character>& object : project.characters) {
        if ((!taker || object->id == context.character) && !(held && held->target.object == object->id) &&
            kindOf(project, *object) == ObjectKind::Figure) {
            taker = object.get();
        }
    }
    values["prop"] = prop->id;
    values["frame"] = frame;
    if (taker) {
        const Skeleton& skeleton = *skeletonOf(project, *taker);
        const bool picksLeft = taker->id == context.character && !context.bones.empty() &&
                               skeleton.roles[Role::LeftHand] != noBone &&
                               skeleton.isWithin(context.bones.back(), skeleton.roles[Role::LeftHand]);
        values["by"] = taker->id;
        values["hand"] = std::string(picksLeft ? "left" : "right");
    }
    return {};
}

} // namespace

void declare(Table& define) {
    static constexpr std::array hands{"Right"_tr, "Left"_tr};
    define("pick-up", "Pick Up"_tr, "Let a character take a prop, from where it lies or from another's hand"_tr,
           {Parameter("prop", Type::Character, "The prop"_tr).required(),
            Parameter("by", Type::Character, "Who takes it"_tr).required(),
            choice("hand", {"right", "left"}, "With which hand"_tr, hands).orElse("right"),
            number("frame", Unit::Frames, "When the hand has it"_tr).required()},
           pickUp)
        .item("constraint.pickUp", {Menu::Scene, 9, {}, Panel::Viewport})
        .with(ofSelection)
        .asking({"prop", "by", "hand", "frame"});
}

} // namespace clipweave::ops::pick_up_operations
