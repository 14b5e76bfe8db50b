#include "app/file_dialogs.h"

#include "app/settings.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>

namespace clipweave {

namespace {

QStringList runFileDialog(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) {
        return {};
    }
    settings::setLastFolder(QFileInfo(dialog.selectedFiles().first()).absolutePath());
    return dialog.selectedFiles();
}

} // namespace

QStringList chooseFilesToOpen(QWidget* parent, const QString& title, const QString& filter, bool several) {
    QFileDialog dialog(parent, title, settings::lastFolder(), filter);
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    return runFileDialog(dialog);
}

QString chooseFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName) {
    const QFileInfo suggested(QDir(settings::lastFolder()), suggestedName);
    QFileDialog dialog(parent, title, suggested.absolutePath(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suggested.suffix());
    dialog.selectFile(suggested.fileName());
    return runFileDialog(dialog).value(0);
}

} // namespace clipweave
