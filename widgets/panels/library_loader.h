#pragma once

#include "widgets/document/clip_drag.h"
#include "widgets/document/jobs.h"

#include <QCache>
#include <QImage>
#include <QObject>

#include <deque>
#include <memory>

namespace clipweave {

/// A row of the library.
struct LibraryClip {
    ClipSource source;
    double rate = 0; ///< Frames a second at which it was made; 0 if unknown.
    bool isRead = true;
    QString problem; ///< Why its file cannot be read.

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
    /// Null until `filmReady`. A film that is not `moving` has one frame.
    const Film* film(const LibraryClip& clip, int pixels, bool moving);
    /// Calls `done` with the clip, loaded if it is in a file.
    void load(const LibraryClip& clip, QObject* context, std::function<void(const Result<LibraryClip>&)> done);
    /// For when files may have changed.
    void forget();

signals:
    /// One row for each clip, or one that has a problem.
    void fileRead(const QString& file, const std::vector<clipweave::LibraryClip>& clips);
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
    JobId running_;
    QString runningKey_;
};

} // namespace clipweave
