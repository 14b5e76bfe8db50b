#include "app/settings.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

namespace clipweave::app::settings {

namespace {

QString& chosenFolder() {
    static QString folder;
    return folder;
}

} // namespace

void open(const QString& folder) {
    QCoreApplication::setOrganizationName("clipweave");
    QCoreApplication::setApplicationName("clipweave");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    chosenFolder() = folder;
    if (!folder.isEmpty()) {
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
    }
    if (storedVersion() < version) {
        QSettings().setValue("version", version);
    }
}

int storedVersion() {
    return QSettings().value("version").toInt();
}

QString recoveryFolder() {
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return (chosenFolder().isEmpty() ? data : chosenFolder()) + "/clipweave/recovery";
}

bool isDark() {
    return QSettings().value("theme").toString() != u"light";
}

void setDark(bool dark) {
    QSettings().setValue("theme", dark ? "dark" : "light");
}

QString language() {
    const QString code = QSettings().value("language").toString();
    return QStringList{"en", "de", "ja"}.contains(code) ? code : QString();
}

void setLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

int autosaveSeconds() {
    bool isNumber = false;
    const int seconds = QSettings().value("autosaveSeconds").toInt(&isNumber);
    return isNumber && seconds >= 0 && seconds <= longestAutosaveSeconds ? seconds : 20;
}

void setAutosaveSeconds(int seconds) {
    QSettings().setValue("autosaveSeconds", seconds);
}

QStringList recentFiles() {
    return QSettings().value("files/recent").toStringList();
}

void addRecentFile(const QString& path) {
    constexpr int most = 10;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList files = recentFiles();
    files.removeAll(absolute);
    files.prepend(absolute);
    QSettings().setValue("files/recent", files.mid(0, most));
}

void clearRecentFiles() {
    QSettings().remove("files/recent");
}

QByteArray windowGeometry() {
    return QSettings().value("window/geometry").toByteArray();
}

QByteArray windowLayout() {
    return QSettings().value("window/layout").toByteArray();
}

void setWindow(const QByteArray& geometry, const QByteArray& layout) {
    QSettings stored;
    stored.setValue("window/geometry", geometry);
    stored.setValue("window/layout", layout);
}

} // namespace clipweave::app::settings
