#include "widgets/motion/install.h"

#include "widgets/document/library_folders.h"
#include "widgets/document/text.h"
#include "widgets/motion/bone_map_page.h"
#include "widgets/motion/feet_page.h"
#include "widgets/motion/join_page.h"
#include "widgets/motion/loop_page.h"
#include "widgets/motion/mask_page.h"
#include "widgets/motion/roles_page.h"
#include "widgets/shell/shell.h"

#include <QCoreApplication>
#include <QTabBar>
#include <QTabWidget>

namespace clipweave::widgets {
namespace {

class MotionDocks {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::MotionDocks)

public:
    static void add(Editor& editor, Shell& shell);
};

void addBridgeAction(Editor& editor) {
    const ops::Operation& bridge = *ops::findOperation("bridge");
    const auto run = [&editor, &bridge] {
        schema::Values values{{"strip", editor.selection().activeStrip()}};
        if (const QStringList& paths = LibraryFolders::of(editor).paths(); !paths.isEmpty()) {
            schema::Names folders;
            std::ranges::transform(paths, std::back_inserter(folders), toCore);
            values["library"] = std::move(folders);
        }
        editor.perform(bridge.name, std::move(values));
    };
    editor.actions().add({.id = toQt(bridge.panel),
                          .text = translated(bridge.title),
                          .menu = Menu::Motion,
                          .group = 10,
                          .panel = Panel::Timeline,
                          .tip = translated(bridge.help),
                          .enabled = editor.needsStrips()},
                         run);
}

void MotionDocks::add(Editor& editor, Shell& shell) {
    QTabWidget* tabs = nullptr;
    QString dock;
    const auto beginDock = [&](const QString& id, const QString& accessibleName) {
        dock = id;
        tabs = new QTabWidget;
        tabs->setObjectName(id + "Pages");
        tabs->setAccessibleName(accessibleName);
        tabs->tabBar()->setAccessibleName(accessibleName);
        tabs->setDocumentMode(true);
        tabs->tabBar()->setExpanding(true);
    };
    const auto addPage = [&](QWidget* page, const QString& title, ActionSpec spec) {
        spec.menu = Menu::Motion;
        editor.actions().add(std::move(spec), [&shell, dock, tabs, index = tabs->addTab(page, title)] {
            tabs->setCurrentIndex(index);
            shell.showDock(dock);
        });
    };
    beginDock("motion", tr("Motion tools"));
    addPage(new JoinPage(editor), tr("Join"),
            {.id = "motion.joins",
             .text = tr("Best Join…"),
             .group = 10,
             .keys = "J",
             .panel = Panel::Timeline,
             .tip = tr("See how well two strips join, and pick the best cut points.")});
    addPage(new LoopPage(editor), tr("Loop"),
            {.id = "motion.findLoop",
             .text = tr("Find Loop…"),
             .icon = "loop",
             .group = 10,
             .tip = tr("Pick a cycle from the strip, and repeat it with no seam.")});
    addPage(new FeetPage(editor), tr("Feet"),
            {.id = "motion.contacts",
             .text = tr("Foot Contacts…"),
             .group = 10,
             .tip = tr("Correct when each foot is planted.")});
    addPage(new MaskPage(editor), tr("Mask"),
            {.id = "motion.mask",
             .text = tr("Edit Mask…"),
             .group = 20,
             .tip = tr("Choose which bones the strip moves, and how much.")});
    shell.addDock({dock, tr("Motion"), DockPlace::Right, true}, tabs);

    beginDock("rig", tr("Rig tools"));
    addPage(new BoneMapPage(editor, shell), tr("Bone Map"),
            {.id = "motion.rig",
             .text = tr("Bone Map…"),
             .icon = "bone",
             .group = 30,
             .tip = tr("See and correct how a clip from another rig was retargeted.")});
    addPage(new RolesPage(editor), tr("Roles"),
            {.id = "motion.roles",
             .text = tr("Bone Roles…"),
             .group = 30,
             .tip = tr("Say which bones are the character's hips, legs and arms.")});
    shell.addDock({dock, tr("Rig"), DockPlace::Right, true}, tabs);
}

} // namespace

void installMotion(Editor& editor, Shell& shell) {
    addBridgeAction(editor);
    MotionDocks::add(editor, shell);
}

} // namespace clipweave::widgets
