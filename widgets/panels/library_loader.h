#pragma once

#include "core/library/clip_summary.h"
#include "widgets/document/clip_drag.h"
#include "widgets/document/jobs.h"

#include <QCache>
#include <QImage>
#include <QObject>
#include <QSet>

#include <deque>
#include <memory>

namespace clipweave::widgets {

/// A row of the library.
struct LibraryClip {
    ClipSource source;
    double rate = 0; ///< Frames a second at which it was made; 0 if unknown.
    bool isRead = true;
    QString problem; ///< Why its file cannot be read.
    Shared<library::ClipSummary>
        summary; ///< Set once its file is read; for a clip of the project, once it shows or a search needs it.
    QStringList tags;

    // Set for a clip of the project, and once one in a file is loaded.
    Shared<Clip> clip;
    Shared<Skeleton> skeleton;
    double fps = 30;
};

/// The pictures of a moving preview.
struct Film {
    static constexpr double rate = 15;

    std::vector<QImage> frames;
    LibraryClip of; ///< Keeps the addresses in the film's key from being used again.
};

/// Reads files and draws previews in the background: one at a time, and what is on screen first.
class LibraryLoader : public QObject {
    Q_OBJECT

public:
    LibraryLoader(Jobs& jobs, QObject* parent);

    /// Leads to `fileRead`. A file that is on screen goes before the others.
    void read(const QString& file, bool isOnScreen);
    /// Leads to `summarised`, for a clip of the project.
    void summarise(const LibraryClip& clip, bool isOnScreen);
    /// Drops the work that is waiting: for rows that were on screen, or for the others.
    void dropWaiting(bool onScreen);
    bool hasWaiting() const { return !offScreen_.empty(); }
    /// Null until `filmReady`. A film that is not `moving` has one frame.
    const Film* film(const LibraryClip& clip, int pixels, bool moving);
    /// Calls `done` with the clip, loaded if it is in a file.
    void load(const LibraryClip& clip, QObject* context, std::function<void(const Result<LibraryClip>&)> done);
    /// For when files may have changed.
    void forget();

signals:
    /// One row for each clip, or one that has a problem.
    void fileRead(const QString& file, const std::vector<widgets::LibraryClip>& clips);
    void summarised(const widgets::LibraryClip& clip);
    void filmReady();

private:
    class Files;

    struct Task {
        QString key;
        std::function<JobId()> start;
    };

    void enqueue(Task task, bool isOnScreen);
    void startNext();

    Jobs& jobs_;
    std::shared_ptr<Files> files_;
    QCache<QString, Film> films_;
    std::deque<Task> onScreen_;
    std::deque<Task> offScreen_;
    QSet<QString> offScreenKeys_;
    JobId running_;
    QString runningKey_;
};

} // namespace clipweave::widgets
