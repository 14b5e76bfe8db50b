#include "core/model/staging.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/shell.h"
#include "widgets/viewport/viewport.h"

namespace clipweave::widgets {
namespace {

/// The arguments for a camera that sees what the view does.
schema::Values cameraLike(const render::Camera& view, const Project& project) {
    const double lens = filmWidth / project.aspect / 2 / std::tan(view.fieldOfView / 2);
    return {{"at", view.eye()},
            {"look-at", view.target},
            {"lens", std::clamp(std::round(lens), shortestLens, longestLens)}};
}

} // namespace

void StageView::addActions(Editor& editor, Shell& shell, Viewport& viewport) {
    Actions& actions = editor.actions();
    const auto isOwnView = [&viewport] { return !viewport.stage().looksThrough(); };
    const auto isCamera = [&editor] {
        return editor.character() && kindOf(editor.project(), *editor.character()) == ObjectKind::Camera;
    };
    actions.add({.id = "scene.addProp",
                 .text = tr("Add Prop…"),
                 .icon = "prop",
                 .menu = Menu::Scene,
                 .group = 20,
                 .tip = tr("Puts a glTF or FBX model on the floor, in the middle of the view.")},
                [&editor, &shell, &viewport] {
                    const QString path =
                        shell.askOpenPath(tr("Add Prop"), tr("Models (%1)").arg(QStringLiteral("*.glb *.gltf *.fbx")));
                    if (!path.isEmpty()) {
                        editor.perform("add-prop",
                                       {{"file", system::pathText(toPath(path))},
                                        {"at", onFloor(viewport.camera().target)},
                                        {"clear-at", editor.frame()}},
                                       {}, {}, [&viewport] { viewport.options().setTool(ViewTool::Move); });
                    }
                });
    actions.add({.id = "scene.addCamera",
                 .text = tr("Add Camera from View"),
                 .icon = "camera",
                 .menu = Menu::Scene,
                 .group = 20,
                 .enabled = Condition(isOwnView, tr("The view is that of a camera already."))},
                [&editor, &viewport] {
                    editor.perform("add-camera", cameraLike(viewport.camera(), editor.project()), {}, {},
                                   [&viewport] { viewport.lookThroughCamera(true); });
                });
    actions.add({.id = "scene.cameraToView",
                 .text = tr("Move Camera to View"),
                 .menu = Menu::Scene,
                 .group = 20,
                 .keys = "Ctrl+Alt+0",
                 .panel = Panel::Viewport,
                 .enabled = Condition(isCamera, tr("Select a camera first."))},
                [&editor, &viewport] {
                    schema::Values values = cameraLike(viewport.camera(), editor.project());
                    values.erase("lens");
                    values["character"] = editor.selection().character();
                    editor.perform("set-camera", values, {}, {}, [&viewport] { viewport.lookThroughCamera(true); });
                });
    actions.add({.id = "scene.keyCameraToView",
                 .text = tr("Key Camera to View"),
                 .menu = Menu::Scene,
                 .group = 21,
                 .tip = tr("Keys the selected camera at the playhead, where the view is."),
                 .enabled = Condition(isCamera, tr("Select a camera first."))},
                [&editor, &viewport] {
                    const ops::Operation& keying = *ops::findOperation("key-camera");
                    Result<schema::Values> values = ops::argumentsFor(keying, {}, editor.context());
                    if (!values) {
                        editor.notices().report(values.error());
                        return;
                    }
                    (*values)["at"] = viewport.camera().eye();
                    (*values)["look-at"] = viewport.camera().target;
                    editor.perform(keying.name, *values, {}, {}, [&viewport] { viewport.lookThroughCamera(true); });
                });
    actions.add({.id = "scene.lookThrough",
                 .text = tr("Look through Camera"),
                 .icon = "playblast",
                 .menu = Menu::Scene,
                 .group = 20,
                 .keys = "0",
                 .panel = Panel::Viewport,
                 .tip = tr("Through the selected camera or, in playback, through the shots."),
                 .enabled = Condition(
                     [&editor] {
                         return std::ranges::count(editor.project().skeletons, ObjectKind::Camera, &Skeleton::kind) > 0;
                     },
                     tr("The project has no camera.")),
                 .checked = [isOwnView] { return !isOwnView(); }},
                [&viewport, isOwnView] { viewport.lookThroughCamera(isOwnView()); });
}

} // namespace clipweave::widgets
