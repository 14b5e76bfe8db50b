#include "widgets/viewport/viewport_actions.h"

#include "core/posing/pose_edits.h"
#include "widgets/document/editor.h"
#include "widgets/viewport/viewport.h"

#include <numeric>

namespace clipweave::widgets {
namespace {

void addToolActions(Editor& editor, Viewport& viewport) {
    ViewOptions& options = viewport.options();
    const auto addTool = [&](ViewTool tool, ActionSpec spec) {
        spec.menu = Menu::Pose;
        spec.group = 10;
        spec.panel = Panel::Viewport;
        spec.checked = [&options, tool] { return options.tool() == tool; };
        editor.actions().add(std::move(spec), [&options, tool] { options.setTool(tool); });
    };
    addTool(ViewTool::Move,
            {.id = "tool.move", .text = Viewport::tr("Move Tool"), .icon = "move", .keys = "Shift+G", .mayaKeys = "W"});
    addTool(ViewTool::Rotate, {.id = "tool.rotate",
                               .text = Viewport::tr("Rotate Tool"),
                               .icon = "rotate",
                               .keys = "Shift+R",
                               .mayaKeys = "E"});
    addTool(
        ViewTool::Scale,
        {.id = "tool.scale", .text = Viewport::tr("Scale Tool"), .icon = "scale", .keys = "Shift+S", .mayaKeys = "R"});
    addTool(ViewTool::PlaceStrip, {.id = "tool.placeStrip",
                                   .text = Viewport::tr("Place Strip Tool"),
                                   .icon = "place-strip",
                                   .keys = "P",
                                   .tip = Viewport::tr("Moves and turns the selected strip on the floor.")});

    const auto addSwitch = [&](ViewFlag flag, ActionSpec spec) {
        spec.menu = Menu::Pose;
        spec.group = 25;
        spec.panel = Panel::Viewport;
        spec.checked = [&options, flag] { return options.has(flag); };
        editor.actions().add(std::move(spec), [&options, flag] { options.set(flag, !options.has(flag)); });
    };
    addSwitch(ViewFlag::LocalAxes, {.id = "tool.localAxes",
                                    .text = Viewport::tr("Local Axes"),
                                    .icon = "local-axes",
                                    .keys = "L",
                                    .tip = Viewport::tr("The gizmo takes the bone's own axes, and not the world's.")});
    addSwitch(ViewFlag::Snap,
              {.id = "tool.snap",
               .text = Viewport::tr("Snap Gizmo"),
               .icon = "magnet",
               .tip = Viewport::tr("Steps of 5 cm, 5° and a tenth. Ctrl switches this during a drag.")});
    addSwitch(ViewFlag::Ik, {.id = "tool.ik",
                             .text = Viewport::tr("Limbs Follow (IK)"),
                             .icon = "limb-ik",
                             .keys = "K",
                             .tip = Viewport::tr(
                                 "Moving a hand or a foot bends its limb, and moving an elbow or a knee swings it.")});
}

void addGrabActions(Editor& editor, Viewport& viewport) {
    const auto addGrab = [&](posing::GizmoKind kind, const char* id, const QString& text, const char* keys) {
        const auto hasTarget = [&editor, &options = viewport.options(), kind] {
            if (const auto grip = StageGrip::of(editor)) {
                return kind == posing::GizmoKind::Move ||
                       (kind == posing::GizmoKind::Rotate ? grip->turns() : grip->scales());
            }
            if (options.tool() == ViewTool::PlaceStrip) {
                return kind != posing::GizmoKind::Scale && static_cast<bool>(editor.selection().activeStrip());
            }
            return editor.selection().activeBone() != noBone;
        };
        editor.actions().add(
            {.id = id,
             .text = text,
             .menu = Menu::Pose,
             .group = 20,
             .keys = keys,
             .mayaKeys = "none",
             .panel = Panel::Viewport,
             .tip = Viewport::tr("Follows the pointer, or takes a typed value, until a click or Enter."),
             .enabled = {hasTarget, Viewport::tr("No bone is selected.")}},
            [&viewport, kind] { viewport.beginGrab(kind); });
    };
    addGrab(posing::GizmoKind::Move, "pose.move", Viewport::tr("Move"), "G");
    addGrab(posing::GizmoKind::Rotate, "pose.rotate", Viewport::tr("Rotate"), "R");
    addGrab(posing::GizmoKind::Scale, "pose.scale", Viewport::tr("Scale"), "S");
}

void repose(Editor& editor, const std::function<pose::Pose(const Skeleton&, const pose::Pose&)>& edit) {
    editor.playback().setPlaying(false);
    if (const eval::Evaluator* evaluator = editor.evaluator()) {
        const CharacterId character = evaluator->character().id;
        const pose::Pose before = editor.shownPose(character);
        if (pose::Pose after = edit(evaluator->skeleton(), before); after != before) {
            editor.tweak().setPendingPose(character, std::move(after));
            editor.tweak().finishPosing();
        }
    }
}

void addClipboardActions(Editor& editor) {
    const auto copied = std::make_shared<posing::CopiedPose>();
    editor.actions().add({.id = "pose.copy",
                          .text = Viewport::tr("Copy Pose"),
                          .menu = Menu::Pose,
                          .group = 30,
                          .keys = "Ctrl+C",
                          .panel = Panel::Viewport,
                          .tip = Viewport::tr("Copies the selected bones, or the whole pose."),
                          .enabled = editor.needsCharacter()},
                         [&editor, copied] {
                             *copied = posing::copyPose(editor.evaluator()->skeleton(),
                                                        editor.shownPose(editor.selection().character()),
                                                        editor.selection().bones());
                         });
    editor.actions().add(
        {.id = "pose.paste",
         .text = Viewport::tr("Paste Pose"),
         .menu = Menu::Pose,
         .group = 30,
         .keys = "Ctrl+V",
         .panel = Panel::Viewport,
         .enabled = Condition([&editor, copied] { return editor.character() != nullptr && !copied->bones.empty(); },
                              Viewport::tr("Nothing has been copied."))},
        [&editor, copied] {
            repose(editor, [&](const Skeleton& skeleton, const pose::Pose& pose) {
                if (std::ranges::none_of(skeleton.bones,
                                         [&](const Bone& bone) { return copied->bones.contains(bone.name); })) {
                    editor.notices().warn(Viewport::tr("This character has none of the copied bones."));
                    return pose;
                }
                return posing::pastePose(skeleton, pose, *copied);
            });
        });
}

void addResetActions(Editor& editor) {
    const auto addReset = [&](std::optional<posing::GizmoKind> only, const char* id, const QString& text,
                              const char* keys) {
        editor.actions().add(
            {.id = id,
             .text = text,
             .menu = Menu::Pose,
             .group = 35,
             .keys = keys, // Anywhere, since bones are picked in lists too.
             .tip = Viewport::tr("Back to rest: the selected bones, or the whole figure where it stands."),
             .enabled = editor.needsCharacter()},
            [&editor, only] {
                repose(editor, [&](const Skeleton& skeleton, const pose::Pose& pose) {
                    return posing::resetPose(skeleton, pose, editor.selection().bones(), only);
                });
            });
    };
    addReset(std::nullopt, "pose.reset", Viewport::tr("Reset Transforms"), "Alt+Shift+R");
    addReset(posing::GizmoKind::Move, "pose.resetLocation", Viewport::tr("Reset Location"), "Alt+G");
    addReset(posing::GizmoKind::Rotate, "pose.resetRotation", Viewport::tr("Reset Rotation"), "Alt+R");
    addReset(posing::GizmoKind::Scale, "pose.resetScale", Viewport::tr("Reset Scale"), "Alt+S");
    editor.actions().add({.id = "pose.discard",
                          .text = Viewport::tr("Discard Unkeyed Pose"),
                          .menu = Menu::Pose,
                          .group = 35,
                          .enabled = Condition([&editor] { return editor.tweak().pendingPose().has_value(); },
                                               Viewport::tr("The pose on show is already keyed."))},
                         [&editor] { editor.tweak().clearPendingPose(); });
}

/// From the active bone to its parent or its first child; with none, to the root.
void walkBones(Editor& editor, bool upwards) {
    const Skeleton& skeleton = editor.evaluator()->skeleton();
    const int active = editor.selection().activeBone();
    if (active == noBone) {
        editor.selection().setBones({skeleton.rootBone()});
        return;
    }
    const auto child = std::ranges::find(skeleton.bones, active, &Bone::parent);
    const int next = upwards ? skeleton.bones[active].parent : static_cast<int>(child - skeleton.bones.begin());
    editor.selection().setBones({next != noBone && next < skeleton.boneCount() ? next : active});
}

void addBoneSelectionActions(Editor& editor) {
    const auto add = [&](const char* id, const QString& text, const char* keys, const char* mayaKeys,
                         std::function<void()> run) {
        editor.actions().add({.id = id,
                              .text = text,
                              .menu = Menu::Pose,
                              .group = 40,
                              .submenu = Viewport::tr("Select"),
                              .keys = keys,
                              .mayaKeys = mayaKeys,
                              .panel = Panel::Viewport,
                              .enabled = editor.needsCharacter()},
                             std::move(run));
    };
    add("pose.selectAll", Viewport::tr("Select All Bones"), "A; Ctrl+A", "Ctrl+A", [&editor] {
        std::vector<int> bones(editor.evaluator()->skeleton().bones.size());
        std::iota(bones.rbegin(), bones.rend(), 0);
        editor.selection().setBones(std::move(bones));
    });
    add("pose.selectNone", Viewport::tr("Select No Bones"), "Alt+A", "Alt+D",
        [&editor] { editor.selection().setBones({}); });
    add("pose.selectParent", Viewport::tr("Select Parent Bone"), "[", "", [&editor] { walkBones(editor, true); });
    add("pose.selectChild", Viewport::tr("Select Child Bone"), "]", "", [&editor] { walkBones(editor, false); });
}

} // namespace

void addPoseActions(Editor& editor, Viewport& viewport) {
    addToolActions(editor, viewport);
    addGrabActions(editor, viewport);
    addClipboardActions(editor);
    addResetActions(editor);
    addBoneSelectionActions(editor);
}

} // namespace clipweave::widgets
