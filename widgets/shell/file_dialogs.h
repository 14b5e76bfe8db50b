#pragma once

#include <QString>
#include <QStringList>

class QWidget;

/// These start in the folder that the last one ended in, and return nothing if the user cancels.
namespace clipweave {

QString lastFolder();
void setLastFolder(const QString& folder);

QString chooseFolder(QWidget* parent, const QString& title);
QStringList chooseFilesToOpen(QWidget* parent, const QString& title, const QString& filter, bool several);
/// A name typed with no extension gets that of `suggestedName`.
QString chooseFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName);

} // namespace clipweave
