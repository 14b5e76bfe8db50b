#include "app/disk_watch.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace clipweave::app {

DiskWatch::DiskWatch(QObject* parent) : QObject(parent) {
    // A writer may take several steps, such as a delete and a rename.
    settle_.setSingleShot(true);
    settle_.setInterval(250);
    connect(&settle_, &QTimer::timeout, this, &DiskWatch::check);
    const auto checkSoon = [this] { settle_.start(); };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, checkSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    // Network drives send no notifications.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, checkSoon);
}

DiskWatch::Stamp DiskWatch::stampOf(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? Stamp{file.size(), file.lastModified()} : Stamp{};
}

void DiskWatch::watch(const QString& path, const Stamp& known) {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    path_ = path;
    known_ = reported_ = known;
    if (!path.isEmpty()) {
        watcher_.addPath(QFileInfo(path).absolutePath());
        check();
    }
}

bool DiskWatch::hasOtherContent() const {
    const Stamp now = stampOf(path_);
    return now != known_ && now != Stamp{};
}

void DiskWatch::check() {
    const Stamp now = stampOf(path_);
    // A rename over the file ends the watch on it.
    if (now != Stamp{} && watcher_.files().isEmpty()) {
        watcher_.addPath(path_);
    }
    if (std::exchange(reported_, now) == now || now == known_) {
        return;
    }
    if (now == Stamp{}) {
        emit removed();
    } else {
        emit changed();
    }
}

} // namespace clipweave::app
