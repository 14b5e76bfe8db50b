#include "widgets/shell/file_dialogs.h"

#include "core/system/files.h"
#include "widgets/document/text.h"
#include "widgets/shell/question.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSettings>

namespace clipweave::widgets {

namespace {

QStringList extensionsIn(const QString& filter) {
    static const QRegularExpression pattern(QStringLiteral(R"(\*(\.\w+))"));
    QStringList extensions;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(filter)) {
        extensions.append(match.captured(1));
    }
    return extensions;
}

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
    const QStringList known = extensionsIn(filter);
    QString path = QDir(lastFolder()).absoluteFilePath(suggestedName);
    while (true) {
        QFileDialog dialog(parent, title, QFileInfo(path).absolutePath(), filter);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        // A desktop's own dialog would ask about the name as it was typed, before it has its extension.
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        dialog.selectFile(QFileInfo(path).fileName());
        path = runFileDialog(dialog).value(0);
        if (path.isEmpty()) {
            return {};
        }
        if (!QFileInfo(path).fileName().contains(u'.')) {
            path += u'.' + QFileInfo(suggestedName).suffix();
        }
        if (known.contains(toQt(system::extensionOf(toPath(path))))) {
            return confirmReplacing(parent, title, std::array{toPath(path)}) ? path : QString();
        }
        const QString refusal =
            QCoreApplication::translate("FileDialogs", "“%1” cannot be written: the name must end in %2.")
                .arg(QFileInfo(path).fileName(), known.join(QStringLiteral(", ")));
        if (askBeforeLosing(parent, title, refusal, {},
                            QCoreApplication::translate("FileDialogs", "Change the Name…")) == Answer::Cancel) {
            return {};
        }
    }
}

bool confirmReplacing(QWidget* parent, const QString& title, std::span<const std::filesystem::path> files,
                      const QString& agreed) {
    QStringList present;
    for (const std::filesystem::path& file : files) {
        if (const QFileInfo info(fromPath(file)); info.exists() && file != toPath(agreed)) {
            present.append(info.fileName());
        }
    }
    if (present.isEmpty()) {
        return true;
    }
    const QString question =
        present.size() == 1
            ? QCoreApplication::translate("FileDialogs", "“%1” is already there. Replace it?").arg(present.first())
            : QCoreApplication::translate("FileDialogs",
                                          "%1 files, from “%2” to “%3”, are already there. Replace them?")
                  .arg(QString::number(present.size()), present.first(), present.last());
    return askBeforeLosing(parent, title, question, QCoreApplication::translate("FileDialogs", "Replace")) ==
           Answer::Risky;
}

QString filePatterns(std::span<const std::string_view> extensions) {
    QStringList patterns;
    for (const std::string_view extension : extensions) {
        patterns.append(u'*' + toQt(extension));
    }
    return patterns.join(u' ');
}

} // namespace clipweave::widgets
