#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>

namespace clipweave::app {

/// Notices when another program writes, replaces or deletes one file.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    struct Stamp {
        qint64 size = -1; ///< -1 for a file that is not there.
        QDateTime modified;

        bool operator==(const Stamp&) const = default;
    };

    explicit DiskWatch(QObject* parent = nullptr);

    static Stamp stampOf(const QString& path);

    /// `known` is the file as we read or wrote it. An empty path watches nothing.
    void watch(const QString& path, const Stamp& known);
    /// Whether there is a file, and not the one that we know.
    bool hasOtherContent() const;
    /// Looks now, without waiting for a writer to finish.
    void check();

signals:
    /// Each of these once for each new state of the file.
    void changed();
    void removed();

private:
    QString path_;
    Stamp known_;
    Stamp reported_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

} // namespace clipweave::app
