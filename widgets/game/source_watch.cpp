#include "widgets/game/source_watch.h"

#include "core/sources/reload.h"
#include "widgets/document/text.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace clipweave::widgets {
namespace {

constexpr auto changedSources = "sources.changed";

} // namespace

SourceWatch::SourceWatch(Editor& editor) : QObject(&editor), editor_(editor) {
    // A writer may take several steps, such as a delete and a rename.
    settle_.setSingleShot(true);
    settle_.setInterval(400);
    connect(&settle_, &QTimer::timeout, this, &SourceWatch::check);
    const auto checkSoon = [this] { settle_.start(); };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, checkSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    // Network drives send no notifications.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, checkSoon);
    connect(&editor.document(), &Document::changed, this, [this](const Project& before, Change change) {
        if (change == Change::Reset) {
            checked_.clear();
        }
        if (change != Change::Preview && before.clips != editor_.project().clips) {
            settle_.start();
        }
    });
}

void SourceWatch::check() {
    const Project project = editor_.document().committed();
    Stamps stamps;
    QSet<QString> wanted;
    for (const Shared<Clip>& clip : project.clips) {
        if (clip->source) {
            const QFileInfo file(toQt(clip->source->path));
            stamps[{clip->source->path, clip->source->fingerprint}] = {file.size(), file.lastModified()};
            for (const QString& path : {file.filePath(), file.path()}) {
                if (QFileInfo::exists(path)) {
                    wanted.insert(path);
                }
            }
        }
    }
    // A rename over a file ends the watch on it, so this is done each time.
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        if (!wanted.remove(path)) {
            watcher_.removePath(path);
        }
    }
    if (!wanted.isEmpty()) {
        watcher_.addPaths(wanted.values());
    }
    if (std::exchange(checked_, stamps) != stamps) {
        editor_.jobs().cancel(job_);
        job_ = editor_.jobs().run(
            {}, this, [project](const Progress& progress) { return sources::findSourceChanges(project, progress); },
            [this](const sources::SourceChanges& changes) { offer(changes); });
    }
}

void SourceWatch::offer(const sources::SourceChanges& changes) {
    if (changes.changed.empty()) {
        editor_.notices().dismiss(changedSources);
        return;
    }
    const auto others = static_cast<int>(changes.changed.size()) - 1;
    const QString first = QFileInfo(toQt(changes.changed.front())).fileName();
    Notice notice{.level = NoticeLevel::Warning,
                  .text = others == 0 ? tr("“%1” has changed on disk.").arg(first)
                                      : tr("“%1” and %n more have changed on disk.", nullptr, others).arg(first),
                  .key = changedSources};
    notice.buttons.push_back({tr("Reload"), [this] { editor_.actions().trigger("file.reloadSources"); }});
    if (const ExportList& list = *editor_.project().exportList; !list.rows.empty() && !list.path.empty()) {
        notice.buttons.push_back({tr("Reload and Export"), [this] { editor_.actions().trigger("exportList.export"); }});
    }
    editor_.notices().show(std::move(notice));
}

} // namespace clipweave::widgets
