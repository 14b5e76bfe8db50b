#include "widgets/viewport/viewport_actions.h"

#include "widgets/document/editor.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/viewport.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace clipweave::widgets {
namespace {

void askMotionReach(Viewport& viewport) {
    auto* dialog = new QDialog(&viewport);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Viewport::tr("Onion Skins and Trails"));
    QFormLayout* form = formLayout(dialog);
    form->setContentsMargins(spacing::wide, spacing::wide, spacing::wide, spacing::wide);
    ViewOptions& options = viewport.options();
    const auto addField = [&](const QString& label, int MotionReach::* field, int most) {
        auto* box = new QSpinBox;
        box->setRange(1, most);
        box->setValue(options.reach().*field);
        form->addRow(label, box);
        QObject::connect(box, &QSpinBox::valueChanged, &options, [&options, field](int value) {
            MotionReach reach = options.reach();
            reach.*field = value;
            options.setReach(reach);
        });
    };
    addField(Viewport::tr("Onion skins to each side"), &MotionReach::onionSkins, 10);
    addField(Viewport::tr("Frames between skins"), &MotionReach::onionStep, 120);
    addField(Viewport::tr("Trail frames to each side"), &MotionReach::trailFrames, 500);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    form->addRow(buttons);
    dialog->setMinimumWidth(320);
    standAside(*dialog);
    dialog->show();
}

void addCameraActions(Actions& actions, Viewport& viewport) {
    actions.add({.id = "view.frameAll",
                 .text = Viewport::tr("Frame All Characters"),
                 .icon = "frame-all",
                 .menu = Menu::View,
                 .group = 10,
                 .keys = "Home",
                 .mayaKeys = "A",
                 .panel = Panel::Viewport},
                [&viewport] { viewport.frameAll(); });
    actions.add({.id = "view.frameSelected",
                 .text = Viewport::tr("Frame Selected"),
                 .icon = "frame-selected",
                 .menu = Menu::View,
                 .group = 10,
                 .keys = "F; .",
                 .mayaKeys = "F",
                 .panel = Panel::Viewport,
                 .tip = Viewport::tr("Shows the selected bones, or the selected character.")},
                [&viewport] { viewport.frameSelected(); });

    const auto addMove = [&](const char* id, const QString& text, const char* keys, std::function<void()> run) {
        actions.add({.id = id,
                     .text = text,
                     .menu = Menu::View,
                     .group = 10,
                     .submenu = Viewport::tr("Camera"),
                     .keys = keys,
                     .panel = Panel::Viewport},
                    std::move(run));
    };
    const auto step = [&viewport](double yaw, double pitch, double zoom) {
        return [&viewport, yaw, pitch, zoom] {
            render::Camera camera = viewport.camera();
            camera.orbit(toRadians(yaw), toRadians(pitch));
            camera.zoom(zoom);
            viewport.setCamera(camera);
        };
    };
    addMove("view.front", Viewport::tr("Look from the Front"), "1", [&viewport] { viewport.lookAlong(2); });
    addMove("view.side", Viewport::tr("Look from the Side"), "3", [&viewport] { viewport.lookAlong(0); });
    addMove("view.top", Viewport::tr("Look from Above"), "7", [&viewport] { viewport.lookAlong(1); });
    addMove("view.orbitLeft", Viewport::tr("Orbit Left"), "4", step(-15, 0, 1));
    addMove("view.orbitRight", Viewport::tr("Orbit Right"), "6", step(15, 0, 1));
    addMove("view.orbitUp", Viewport::tr("Orbit Up"), "8", step(0, 15, 1));
    addMove("view.orbitDown", Viewport::tr("Orbit Down"), "2", step(0, -15, 1));
    addMove("view.closer", Viewport::tr("Move Closer"), "+; =", step(0, 0, 0.8));
    addMove("view.further", Viewport::tr("Move Further"), "-", step(0, 0, 1.25));
}

} // namespace

void addViewActions(Editor& editor, Viewport& viewport) {
    Actions& actions = editor.actions();
    ViewOptions& options = viewport.options();
    addCameraActions(actions, viewport);
    const auto addSwitch = [&](ViewFlag flag, ActionSpec spec) {
        spec.menu = Menu::View;
        spec.panel = Panel::Viewport;
        spec.checked = [&options, flag] { return options.has(flag); };
        actions.add(std::move(spec), [&options, flag] { options.set(flag, !options.has(flag)); });
    };
    addSwitch(ViewFlag::Follow, {.id = "view.follow",
                                 .text = Viewport::tr("Follow Character"),
                                 .icon = "camera",
                                 .group = 10,
                                 .keys = "Shift+F",
                                 .tip = Viewport::tr("The camera travels with the selected character.")});
    addSwitch(ViewFlag::OnionSkins, {.id = "view.onionSkins",
                                     .text = Viewport::tr("Onion Skins"),
                                     .icon = "onion-skins",
                                     .group = 20,
                                     .keys = "O",
                                     .tip = Viewport::tr("Ghosts of the frames before and after.")});
    addSwitch(ViewFlag::BoneTrails,
              {.id = "view.boneTrails",
               .text = Viewport::tr("Bone Trails"),
               .icon = "bone-trails",
               .group = 20,
               .keys = "T",
               .tip = Viewport::tr("The paths of the selected bones, or of the hands and feet.")});
    addSwitch(ViewFlag::FadeGhosts, {.id = "view.fadeGhosts",
                                     .text = Viewport::tr("Ghosts of a Fade"),
                                     .icon = "fade-ghosts",
                                     .group = 20,
                                     .keys = "Shift+O",
                                     .tip = Viewport::tr("In a fade, shows what each side would play alone.")});
    addSwitch(ViewFlag::TweakGhost, {.id = "view.tweakGhost",
                                     .text = Viewport::tr("Ghost of the Tweaked Strip"),
                                     .group = 20,
                                     .tip = Viewport::tr("Shows the tweaked strip without the layers above it.")});
    actions.add(
        {.id = "view.motionReach", .text = Viewport::tr("Onion Skins and Trails…"), .menu = Menu::View, .group = 20},
        [&viewport] { askMotionReach(viewport); });
    addSwitch(ViewFlag::Skeleton, {.id = "view.skeleton",
                                   .text = Viewport::tr("Skeleton"),
                                   .icon = "bone",
                                   .group = 30,
                                   .keys = "Alt+Z",
                                   .tip = Viewport::tr("Draws the selected character's bones over its body.")});
    addSwitch(ViewFlag::Meshes,
              {.id = "view.meshes",
               .text = Viewport::tr("Meshes"),
               .group = 30,
               .tip = Viewport::tr("Without them, each character is a plain figure, which plays faster.")});
    addSwitch(ViewFlag::RootTrail, {.id = "view.rootTrail", .text = Viewport::tr("Root Trail"), .group = 30});
    addSwitch(ViewFlag::Shadows, {.id = "view.shadows", .text = Viewport::tr("Shadows"), .group = 30});
    addSwitch(ViewFlag::Grid, {.id = "view.grid", .text = Viewport::tr("Floor Grid"), .group = 30});
    QObject::connect(&options, &ViewOptions::changed, &actions, &Actions::refresh, Qt::QueuedConnection);
}

} // namespace clipweave::widgets
