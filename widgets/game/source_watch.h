#pragma once

#include "widgets/document/editor.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace clipweave::sources {
struct SourceChanges;
}

namespace clipweave::widgets {

/// Notices when the file of a clip is no longer what was read, and offers to reload it.
class SourceWatch : public QObject {
    Q_OBJECT

public:
    explicit SourceWatch(Editor& editor);

private:
    /// All that could make the answer another: for each file, what was read of it, and its size and time now.
    using Stamps = std::map<std::pair<std::string, std::string>, std::pair<qint64, QDateTime>>;

    void check();
    void offer(const sources::SourceChanges& changes);

    Editor& editor_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
    Stamps checked_;
    JobId job_;
};

} // namespace clipweave::widgets
