#pragma once

#include <QString>
#include <QStringList>

#include <filesystem>
#include <span>

class QWidget;

/// These start in the folder that the last one ended in, and return nothing if the user cancels.
namespace clipweave::widgets {

QString lastFolder();
void setLastFolder(const QString& folder);

QString chooseFolder(QWidget* parent, const QString& title);
QStringList chooseFilesToOpen(QWidget* parent, const QString& title, const QString& filter, bool several);
/// A name typed with no extension gets that of `suggestedName`, and one that is not in `filter` is refused. It asks
/// before it gives a file that is there.
QString chooseFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName);

/// Whether none of the files is there, or the user lets them be replaced. `agreed` has been asked about already.
bool confirmReplacing(QWidget* parent, const QString& title, std::span<const std::filesystem::path> files,
                      const QString& agreed = {});

/// For a filter: "*.glb *.gltf".
QString filePatterns(std::span<const std::string_view> extensions);

} // namespace clipweave::widgets
