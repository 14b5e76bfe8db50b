#include "widgets/shell/file_dialogs.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QSettings>

namespace clipweave {

namespace {

QStringList runFileDialog(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) {
        return {};
    }
    setLastFolder(QFileInfo(dialog.selectedFiles().first()).absolutePath());
    return dialog.selectedFiles();
}

} // namespace

QString lastFolder() {
    const QString folder = QSettings().value("files/lastFolder").toString();
    return QFileInfo(folder).isDir() ? folder : QDir::currentPath();
}

void setLastFolder(const QString& folder) {
    QSettings().setValue("files/lastFolder", folder);
}

QString chooseFolder(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QStringList chooseFilesToOpen(QWidget* parent, const QString& title, const QString& filter, bool several) {
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    return runFileDialog(dialog);
}

QString chooseFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName) {
    const QFileInfo suggested(QDir(lastFolder()), suggestedName);
    QFileDialog dialog(parent, title, suggested.absolutePath(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suggested.suffix());
    dialog.selectFile(suggested.fileName());
    return runFileDialog(dialog).value(0);
}

} // namespace clipweave
