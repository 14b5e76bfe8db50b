#include "app/file_actions.h"

#include "app/importer.h"
#include "app/project_files.h"
#include "app/settings.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/panels/export_dialog.h"
#include "widgets/shell/shell.h"

#include <QDir>
#include <QFileInfo>
#include <QMenu>

namespace clipweave::app {

void FileActions::add(widgets::Editor& editor, widgets::Shell& shell, ProjectFiles& files, Importer& importer) {
    widgets::Actions& actions = editor.actions();
    actions.add(
        {.id = "file.new", .text = tr("New"), .icon = "new", .menu = widgets::Menu::File, .group = 0, .keys = "Ctrl+N"},
        [&] { files.startEmpty(); });
    actions.add({.id = "file.open",
                 .text = tr("Open…"),
                 .icon = "open",
                 .menu = widgets::Menu::File,
                 .group = 0,
                 .keys = "Ctrl+O",
                 .tip = tr("Opens a project, or motion files as a new one.")},
                [&] { files.chooseAndOpen(); });
    addRecentFiles(editor, shell, files);
    actions.add({.id = "file.save",
                 .text = tr("Save"),
                 .icon = "save",
                 .menu = widgets::Menu::File,
                 .group = 10,
                 .keys = "Ctrl+S"},
                [&] { files.save(); });
    actions.add(
        {.id = "file.saveAs", .text = tr("Save As…"), .menu = widgets::Menu::File, .group = 10, .keys = "Ctrl+Shift+S"},
        [&] { files.saveAs(); });
    actions.add({.id = "file.revert",
                 .text = tr("Revert"),
                 .menu = widgets::Menu::File,
                 .group = 10,
                 .tip = tr("Opens the project again as it is on the disk."),
                 .enabled = [&] { return !editor.document().path().isEmpty(); }},
                [&] { files.revert(); });
    actions.add(
        {.id = "file.import",
         .text = tr("Import…"),
         .icon = "import",
         .menu = widgets::Menu::File,
         .group = 20,
         .keys = "Ctrl+Shift+I",
         .tip = tr(
             "Adds clips or a character from BVH, glTF, FBX or TaleSpire files. You can also drop files on a track.")},
        [&] { importer.chooseAndImport(); });
    addExport(editor, shell);
    actions
        .add({.id = "file.quit", .text = tr("Quit"), .menu = widgets::Menu::File, .group = 100, .keys = "Ctrl+Q"},
             [&] { shell.dialogParent()->close(); })
        ->setMenuRole(QAction::QuitRole);
}

void FileActions::addRecentFiles(widgets::Editor& editor, widgets::Shell& shell, ProjectFiles& files) {
    auto* menu = new QMenu(shell.dialogParent());
    menu->setObjectName("recentFiles");
    menu->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &files] {
        menu->clear();
        for (const QString& path : settings::recentFiles()) {
            menu->addAction(widgets::plainMenuText(QFileInfo(path).fileName()), menu,
                            [&files, path] { files.open({path}); })
                ->setToolTip(widgets::plainTooltip(QDir::toNativeSeparators(path)));
        }
        menu->addSeparator();
        menu->addAction(tr("Clear This List"), menu, &settings::clearRecentFiles)
            ->setEnabled(!settings::recentFiles().isEmpty());
    });
    editor.actions()
        .add({.id = "file.recent", .text = tr("Open Recent"), .menu = widgets::Menu::File, .group = 0}, {})
        ->setMenu(menu);
}

void FileActions::addExport(widgets::Editor& editor, widgets::Shell& shell) {
    // Made on first use, and dropped with the project that its choices are about.
    const auto dialog = std::make_shared<QPointer<widgets::ExportDialog>>();
    QObject::connect(&editor.document(), &widgets::Document::changed, shell.dialogParent(),
                     [dialog](const Project&, widgets::Change change) {
                         if (change == widgets::Change::Reset && *dialog) {
                             std::exchange(*dialog, nullptr)->deleteLater();
                         }
                     });
    editor.actions().add({.id = "file.export",
                          .text = tr("Export…"),
                          .icon = "export",
                          .menu = widgets::Menu::File,
                          .group = 30,
                          .keys = "Ctrl+E",
                          .tip = tr("Writes what the preview shows as BVH, glTF, FBX or TaleSpire."),
                          .enabled = editor.needsCharacter()},
                         [&editor, &shell, dialog] {
                             if (!*dialog) {
                                 *dialog = new widgets::ExportDialog(editor, shell);
                             }
                             (*dialog)->ask();
                         });
    editor.actions().add({.id = "file.exportAgain",
                          .text = tr("Export Again"),
                          .menu = widgets::Menu::File,
                          .group = 30,
                          .keys = "Ctrl+Shift+E",
                          .tip = tr("Writes the export list or, if that is empty, repeats the last export."),
                          .enabled =
                              [&editor, dialog] {
                                  return !editor.project().exportList->rows.empty() ||
                                         (*dialog && (*dialog)->hasExported());
                              }},
                         [&editor, dialog] {
                             if (!editor.actions().trigger("exportList.export") && *dialog) {
                                 (*dialog)->exportAgain();
                             }
                         });
}

} // namespace clipweave::app
