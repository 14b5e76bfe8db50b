#include "widgets/crowd/install.h"

#include "widgets/crowd/battle_page.h"
#include "widgets/crowd/crowd_commands.h"
#include "widgets/crowd/direct_page.h"
#include "widgets/crowd/fill_page.h"
#include "widgets/document/editor.h"
#include "widgets/shell/shell.h"

#include <QTabBar>
#include <QTabWidget>

namespace clipweave::widgets {

void installCrowd(Editor& editor, Shell& shell) {
    auto* draft = new RecipeDraft(editor);
    new CrowdCommands(editor, shell, *draft);
    auto* battle = new BattlePage(editor, *draft);
    auto* direct = new DirectPage(editor);
    auto* fill = new FillPage(editor);
    auto* tabs = new QTabWidget;
    tabs->setObjectName("crowdTabs");
    tabs->setDocumentMode(true);
    tabs->tabBar()->setExpanding(true);
    tabs->tabBar()->setAccessibleName(CrowdCommands::tr("Crowd"));
    tabs->addTab(battle, CrowdCommands::tr("Battle"));
    tabs->addTab(direct, CrowdCommands::tr("Direct"));
    tabs->addTab(fill, CrowdCommands::tr("Fill"));
    shell.addDock({.id = "crowd", .title = CrowdCommands::tr("Crowd"), .place = DockPlace::Right, .onDemand = true},
                  tabs);

    const auto opener = [&shell, tabs](QWidget* page) {
        return [&shell, tabs, page] {
            shell.showDock("crowd");
            tabs->setCurrentWidget(page ? page : tabs->currentWidget());
        };
    };
    Actions& actions = editor.actions();
    actions.add({.id = "crowd.show",
                 .text = CrowdCommands::tr("Crowd"),
                 .icon = "crowd",
                 .keys = "Ctrl+Shift+B",
                 .tip = CrowdCommands::tr("Stage a battle, direct it, or fill the scene with copies.")},
                opener(nullptr));
    actions.add({.id = "crowd.battle",
                 .text = CrowdCommands::tr("Battle Recipe…"),
                 .icon = "crowd",
                 .menu = Menu::Crowd,
                 .group = 10},
                opener(battle));
    actions.add({.id = "crowd.direct", .text = CrowdCommands::tr("Direct Battle…"), .menu = Menu::Crowd, .group = 10},
                opener(direct));
    actions.add({.id = "crowd.fill", .text = CrowdCommands::tr("Random Fill…"), .menu = Menu::Crowd, .group = 10},
                opener(fill));
}

} // namespace clipweave::widgets
