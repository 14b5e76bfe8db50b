#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>

/// The user's settings, in one INI file. A value that is missing or makes no sense reads as its default.
/// The keymap, the shortcuts and the folders of dialogs and the library are kept in the same file by the classes that
/// use them.
namespace clipweave::app::settings {

/// Rises when a key changes its meaning; `open` then upgrades older files.
constexpr int version = 1;

/// Names the application, and stamps the file with `version`. Call it before anything reads a setting.
/// With a `folder`, settings and recovery files go there instead of to the user's.
void open(const QString& folder = {});
/// The file's version, which is above `version` if a later Clipweave wrote it. Keys that we do not know are kept.
int storedVersion();
QString recoveryFolder();

bool isDark();
void setDark(bool dark);

/// "en", "de" or "ja"; empty to follow the system.
QString language();
void setLanguage(const QString& code);

constexpr int longestAutosaveSeconds = 3600;
/// From a change to its autosave; 0 for never.
int autosaveSeconds();
void setAutosaveSeconds(int seconds);

/// Newest first.
QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

QByteArray windowGeometry();
QByteArray windowLayout();
void setWindow(const QByteArray& geometry, const QByteArray& layout);

} // namespace clipweave::app::settings
