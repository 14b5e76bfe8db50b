#include "widgets/shell/menus.h"

#include <QCoreApplication>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace clipweave::widgets {

namespace {

void fillMenu(QMenu& menu, const std::vector<const Actions::Entry*>& entries) {
    std::map<QString, QMenu*> submenus;
    std::map<QMenu*, int> lastGroup;
    const auto startGroup = [&](QMenu& target, int group) {
        const auto [last, isFirst] = lastGroup.try_emplace(&target, group);
        if (!isFirst && std::exchange(last->second, group) != group) {
            target.addSeparator();
        }
    };
    for (const Actions::Entry* entry : entries) {
        QMenu* target = &menu;
        if (!entry->spec.submenu.isEmpty()) {
            QMenu*& submenu = submenus[entry->spec.submenu];
            if (!submenu) {
                startGroup(menu, entry->spec.group);
                submenu = menu.addMenu(entry->spec.submenu);
            }
            target = submenu;
        }
        startGroup(*target, entry->spec.group);
        target->addAction(entry->action);
    }
}

} // namespace

QString menuTitle(Menu menu) {
    switch (menu) {
    case Menu::File:
        return QCoreApplication::translate("Menus", "&File");
    case Menu::Edit:
        return QCoreApplication::translate("Menus", "&Edit");
    case Menu::Track:
        return QCoreApplication::translate("Menus", "&Track");
    case Menu::Strip:
        return QCoreApplication::translate("Menus", "Str&ip");
    case Menu::Motion:
        return QCoreApplication::translate("Menus", "Motio&n");
    case Menu::Pose:
        return QCoreApplication::translate("Menus", "P&ose");
    case Menu::Key:
        return QCoreApplication::translate("Menus", "&Key");
    case Menu::Scene:
        return QCoreApplication::translate("Menus", "Scene");
    case Menu::Crowd:
        return QCoreApplication::translate("Menus", "&Crowd");
    case Menu::Play:
        return QCoreApplication::translate("Menus", "Pla&y");
    case Menu::View:
        return QCoreApplication::translate("Menus", "View");
    case Menu::Window:
        return QCoreApplication::translate("Menus", "&Window");
    case Menu::Help:
        return QCoreApplication::translate("Menus", "He&lp");
    case Menu::None:
        break;
    }
    return {};
}

QString menuPath(const ActionSpec& spec) {
    if (spec.menu == Menu::None) {
        return includes(spec.panel, Panel::Timeline)   ? QCoreApplication::translate("Menus", "Timeline")
               : includes(spec.panel, Panel::Viewport) ? QCoreApplication::translate("Menus", "Viewport")
               : includes(spec.panel, Panel::Curves)   ? QCoreApplication::translate("Menus", "Curves")
               : includes(spec.panel, Panel::Library)  ? QCoreApplication::translate("Menus", "Library")
                                                       : QString();
    }
    // Japanese writes a mnemonic after the word, in brackets.
    static const QRegularExpression mnemonic(QStringLiteral(R"(\(&.\)|&)"));
    const QString title = menuTitle(spec.menu).remove(mnemonic);
    return spec.submenu.isEmpty() ? title : title + QStringLiteral(" › ") + spec.submenu;
}

void buildMenus(QMenuBar& bar, Actions& actions) {
    std::map<Menu, std::vector<const Actions::Entry*>> byMenu;
    for (const Actions::Entry& entry : actions.entries()) {
        if (entry.spec.menu != Menu::None) {
            byMenu[entry.spec.menu].push_back(&entry);
        }
    }
    for (auto& [kind, entries] : byMenu) {
        std::ranges::stable_sort(entries, {}, [](const Actions::Entry* entry) { return entry->spec.group; });
        QMenu* menu = bar.addMenu(menuTitle(kind));
        fillMenu(*menu, entries);
        QObject::connect(menu, &QMenu::aboutToShow, &actions, &Actions::refresh);
    }
}

} // namespace clipweave::widgets
