#include "widgets/viewport/viewport_actions.h"

#include "widgets/document/editor.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/viewport.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace clipweave::widgets {
namespace {

/// An empty id is a separator, and an action that no area has added is left out.
void fillViewportMenu(QMenu& menu, const Actions& actions, std::initializer_list<const char*> ids) {
    for (const char* id : ids) {
        if (*id == '\0') {
            menu.addSeparator();
        } else if (QAction* action = actions.find(id)) {
            menu.addAction(action);
        }
    }
}

QToolButton* moreViewsButton(const Actions& actions) {
    QToolButton* button = toolButton(nullptr);
    button->setIcon(icon("more"));
    button->setToolTip(Viewport::tr("More to show"));
    button->setAccessibleName(button->toolTip());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    fillViewportMenu(*button->menu(), actions,
                     {"view.tweakGhost", "view.motionReach", "", "view.meshes", "view.rootTrail", "view.shadows",
                      "view.grid", "", "view.playblast"});
    return button;
}

} // namespace

QWidget* viewportWithHeader(Editor& editor, Viewport& viewport) {
    const Actions& actions = editor.actions();
    auto* header = new QWidget;
    // In a narrow window the last buttons are cut off rather than the docks squeezed; the menus have them all.
    header->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(spacing::tight, 2, spacing::tight, 2);
    row->setSpacing(1);
    const auto addButtons = [&](std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            row->addWidget(toolButton(actions.find(id)));
        }
    };
    addButtons({"tool.move", "tool.rotate", "tool.scale", "tool.placeStrip"});
    row->addSpacing(spacing::wide);
    addButtons({"tool.localAxes", "tool.snap", "tool.ik", "constraint.pin"});
    row->addStretch();
    addButtons({"view.onionSkins", "view.boneTrails", "view.fadeGhosts", "view.skeleton"});
    row->addSpacing(spacing::wide);
    addButtons({"scene.lookThrough", "view.follow", "view.frameSelected", "view.frameAll"});
    row->addWidget(moreViewsButton(actions));

    QObject::connect(&viewport, &Viewport::menuRequested, &viewport, [&actions, &viewport](QPoint at) {
        auto* menu = new QMenu(&viewport);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillViewportMenu(*menu, actions,
                         {"key.insert", "pose.discard", "", "pose.copy", "pose.paste", "pose.reset", "pose.save", "",
                          "constraint.pin", "constraint.look", "constraint.attach", "", "tweak.toggle",
                          "tweak.toggleIsolated", "tweak.addLayer", "", "view.frameSelected", "view.frameAll",
                          "view.follow"});
        menu->popup(at);
    });

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header);
    column->addWidget(&viewport, 1);
    panel->setFocusProxy(&viewport);
    return panel;
}

} // namespace clipweave::widgets
