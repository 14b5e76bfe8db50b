#include "widgets/motion/motion_commands.h"

#include "core/edit/strips.h"
#include "core/motion/additive.h"
#include "core/motion/contacts.h"
#include "core/motion/joins.h"
#include "core/motion/time_warp.h"
#include "widgets/motion/bone_map_page.h"
#include "widgets/motion/feet_page.h"
#include "widgets/motion/join_page.h"
#include "widgets/motion/layer_dialogs.h"
#include "widgets/motion/loop_page.h"
#include "widgets/motion/mask_page.h"
#include "widgets/motion/roles_page.h"
#include "widgets/shell/shell.h"

#include <QTabBar>
#include <QTabWidget>

namespace clipweave {

namespace {

constexpr int joinGroup = 10;
constexpr int layerGroup = 20;
constexpr int rigGroup = 30;

bool anyClipStrip(const ClipStrip& /*strip*/) {
    return true;
}

QTabWidget* pageTabs(const QString& name, const QString& accessibleName) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName(name);
    tabs->setAccessibleName(accessibleName);
    tabs->tabBar()->setAccessibleName(accessibleName);
    tabs->setDocumentMode(true);
    tabs->tabBar()->setExpanding(true);
    return tabs;
}

} // namespace

MotionCommands::MotionCommands(Editor& editor, Shell& shell) : editor_(editor), shell_(shell) {
    addJoinCommands();
    addDocks();
    addLayerCommands();
    addWarpCommands();
}

std::function<bool()> MotionCommands::activeStripIs(std::function<bool(const ClipStrip&)> test) const {
    return [this, passes = std::move(test)] {
        const Result<ClipStrip> strip = findClipStrip(editor_.project(), editor_.selection().activeStrip());
        return strip && passes(*strip);
    };
}

std::function<void()> MotionCommands::withActiveStrip(std::function<void(const ClipStrip&)> run) const {
    return [this, action = std::move(run)] {
        if (const Result<ClipStrip> strip =
                findEditableClipStrip(editor_.project(), editor_.selection().activeStrip())) {
            action(*strip);
        } else {
            editor_.notices().report(strip.error());
        }
    };
}

void MotionCommands::addPageCommand(ActionSpec spec, const QString& dock, QTabWidget* tabs, int page) {
    spec.menu = Menu::Motion;
    editor_.actions().add(std::move(spec), [this, dock, tabs, page] {
        tabs->setCurrentIndex(page);
        shell_.showDock(dock);
    });
}

void MotionCommands::addDocks() {
    QTabWidget* motion = pageTabs("motionPages", tr("Motion tools"));
    addPageCommand({.id = "motion.joins",
                    .text = tr("Best Join…"),
                    .group = joinGroup,
                    .keys = "J",
                    .panel = Panel::Timeline,
                    .tip = tr("See how well two strips join, and pick the best cut points.")},
                   "motion", motion, motion->addTab(new JoinPage(editor_), tr("Join")));
    addPageCommand({.id = "motion.findLoop",
                    .text = tr("Find Loop…"),
                    .icon = "loop",
                    .group = joinGroup,
                    .tip = tr("Pick a cycle from the strip, and repeat it with no seam.")},
                   "motion", motion, motion->addTab(new LoopPage(editor_), tr("Loop")));
    addPageCommand({.id = "motion.contacts",
                    .text = tr("Foot Contacts…"),
                    .group = joinGroup,
                    .tip = tr("Correct when each foot is planted.")},
                   "motion", motion, motion->addTab(new FeetPage(editor_), tr("Feet")));
    addPageCommand({.id = "motion.mask",
                    .text = tr("Edit Mask…"),
                    .group = layerGroup,
                    .tip = tr("Choose which bones the strip moves, and how much.")},
                   "motion", motion, motion->addTab(new MaskPage(editor_), tr("Mask")));
    shell_.addDock({"motion", tr("Motion"), DockPlace::Right, true}, motion);

    QTabWidget* rig = pageTabs("rigPages", tr("Rig tools"));
    addPageCommand({.id = "motion.rig",
                    .text = tr("Bone Map…"),
                    .icon = "bone",
                    .group = rigGroup,
                    .tip = tr("See and correct how a clip from another rig was retargeted.")},
                   "rig", rig, rig->addTab(new BoneMapPage(editor_, shell_), tr("Bone Map")));
    addPageCommand({.id = "motion.roles",
                    .text = tr("Bone Roles…"),
                    .group = rigGroup,
                    .tip = tr("Say which bones are the character's hips, legs and arms.")},
                   "rig", rig, rig->addTab(new RolesPage(editor_), tr("Roles")));
    shell_.addDock({"rig", tr("Rig"), DockPlace::Right, true}, rig);
}

void MotionCommands::addJoinCommands() {
    const auto hasStrips = [this] { return !editor_.selection().strips().empty(); };
    editor_.actions().add({.id = "motion.blendBest",
                           .text = tr("Blend at Best Joins"),
                           .menu = Menu::Motion,
                           .group = joinGroup,
                           .keys = "Shift+J",
                           .panel = Panel::Timeline,
                           .tip = tr("Overlap the selected strips where they agree best, and lock their feet."),
                           .enabled = hasStrips},
                          [this] {
                              editor_.jobs().edit(tr("Blend at Best Joins"),
                                                  [strips = editor_.selection().strips()](const Project& project,
                                                                                          const Progress& progress) {
                                                      return joinStrips(project, strips, {}, progress);
                                                  });
                          });
    const auto isLocked = activeStripIs([](const ClipStrip& strip) { return strip.strip->footLock; });
    editor_.actions().add({.id = "motion.footLock",
                           .text = tr("Foot Lock"),
                           .menu = Menu::Motion,
                           .group = joinGroup,
                           .tip = tr("Pin planted feet through the selected strips and the fades into them."),
                           .enabled = hasStrips,
                           .checked = isLocked},
                          [this, isLocked] {
                              editor_.document().commit(
                                  tr("Foot Lock"),
                                  setFootLock(editor_.project(), editor_.selection().strips(), !isLocked()));
                          });
}

void MotionCommands::addLayerCommands() {
    Actions& actions = editor_.actions();
    Document& document = editor_.document();
    const auto isMirrored = activeStripIs([](const ClipStrip& strip) { return strip.strip->mirror; });
    actions.add({.id = "motion.mirror",
                 .text = tr("Mirror"),
                 .menu = Menu::Motion,
                 .group = layerGroup,
                 .tip = tr("Swap left and right in the selected strips."),
                 .enabled = activeStripIs(anyClipStrip),
                 .checked = isMirrored},
                [this, &document, isMirrored] {
                    const auto change = [on = !isMirrored()](Strip& strip) {
                        strip.mirror = on && strip.type == StripType::Clip;
                    };
                    document.commit(tr("Mirror"),
                                    changeStrips(editor_.project(), editor_.selection().strips(), change));
                });
    actions.add({.id = "motion.additive",
                 .text = tr("Make Additive…"),
                 .menu = Menu::Motion,
                 .group = layerGroup,
                 .tip = tr("Play only the strip's difference from a reference pose, over the tracks below."),
                 .enabled = activeStripIs(anyClipStrip)},
                withActiveStrip([this](const ClipStrip& strip) {
                    StripEditDialog::askAdditive(editor_, strip, shell_.dialogParent());
                }));
    actions.add(
        {.id = "motion.removeAdditive",
         .text = tr("Remove Additive"),
         .menu = Menu::Motion,
         .group = layerGroup,
         .tip = tr("Play the strip's whole motion again."),
         .enabled = activeStripIs([](const ClipStrip& strip) { return strip.strip->additiveReference != ClipId{}; })},
        withActiveStrip([&document](const ClipStrip& strip) {
            document.commit(tr("Remove Additive"), removeAdditive(document.committed(), strip.strip->id));
        }));
}

void MotionCommands::addWarpCommands() {
    const auto add = [this](ActionSpec spec, std::function<void(const ClipStrip&)> run) {
        spec.menu = Menu::Motion;
        spec.group = layerGroup + 1;
        spec.enabled = spec.enabled ? spec.enabled : activeStripIs(anyClipStrip);
        editor_.actions().add(std::move(spec), withActiveStrip(std::move(run)));
    };
    add({.id = "motion.timeWarp", .text = tr("Slow Motion…"), .tip = tr("Change the speed of a part of the strip.")},
        [this](const ClipStrip& strip) { StripEditDialog::askPace(editor_, strip, shell_.dialogParent()); });
    add({.id = "motion.hold", .text = tr("Hold Pose…"), .tip = tr("Stop the strip for a while at the playhead.")},
        [this](const ClipStrip& strip) { StripEditDialog::askHold(editor_, strip, shell_.dialogParent()); });
    add({.id = "motion.removeWarp",
         .text = tr("Remove Time Warp"),
         .tip = tr("Play the strip evenly again."),
         .enabled = activeStripIs([](const ClipStrip& strip) { return static_cast<bool>(strip.strip->timeCurve); })},
        [this](const ClipStrip& strip) {
            editor_.document().commit(tr("Remove Time Warp"), removeTimeWarp(editor_.project(), strip.strip->id));
        });
}

} // namespace clipweave
