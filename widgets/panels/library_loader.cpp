#include "widgets/panels/library_loader.h"

#include "core/eval/evaluator.h"
#include "core/io/formats.h"
#include "core/render/preview.h"
#include "widgets/document/text.h"
#include "widgets/panels/library_store.h"
#include "widgets/panels/pictures.h"
#include "widgets/theme/theme.h"

#include <QFileInfo>

#include <algorithm>
#include <list>
#include <mutex>

namespace clipweave::widgets {

/// The last few files read, so that the 76 clips of one do not read it 76 times. Any thread may use it.
class LibraryLoader::Files {
public:
    Result<io::ImportedMotion> motionOf(const QString& file, const Progress& progress) {
        constexpr size_t mostKept = 4;
        {
            const std::scoped_lock lock(mutex_);
            if (const auto found = std::ranges::find(kept_, file, &Kept::first); found != kept_.end()) {
                kept_.splice(kept_.begin(), kept_, found);
                return found->second;
            }
        }
        Result<io::ImportedMotion> motion = io::importMotion(toPath(file), {}, progress);
        if (motion) {
            const std::scoped_lock lock(mutex_);
            kept_.emplace_front(file, *motion);
            kept_.resize(std::min(kept_.size(), mostKept));
        }
        return motion;
    }

    Result<LibraryClip> loaded(LibraryClip row, const Progress& progress) {
        if (row.clip) {
            return row;
        }
        const Result<io::ImportedMotion> motion = motionOf(row.source.file, progress);
        CLIPWEAVE_TRY(motion);
        const auto take = static_cast<size_t>(std::max(0, row.source.take));
        row.clip = take < motion->clips.size() ? motion->clips[take] : Shared<Clip>(Clip{});
        row.skeleton = motion->skeleton;
        row.fps = motion->fps;
        return row;
    }

private:
    using Kept = std::pair<QString, io::ImportedMotion>;

    std::mutex mutex_;
    std::list<Kept> kept_;
};

namespace {

std::vector<LibraryClip> rowsOfFile(const QString& file, const Result<io::ImportedMotion>& motion) {
    LibraryClip whole;
    whole.source = {.file = file, .name = QFileInfo(file).completeBaseName()};
    if (!motion) {
        whole.problem = translated(motion.error());
        return {whole};
    }
    std::vector<LibraryClip> rows;
    for (const Shared<Clip>& clip : motion->clips) {
        LibraryClip& row = rows.emplace_back(whole);
        row.source.seconds = clip->span().length() / motion->fps;
        row.rate = motion->report.sourceRate;
        row.summary = library::summariseClip(motion->skeleton, clip, motion->fps);
        if (motion->clips.size() > 1 && !motion->clipsPlayTogether) {
            row.source.take = static_cast<int>(rows.size()) - 1;
            row.source.name = toQt(clip->name);
        } else {
            break;
        }
    }
    whole.summary = library::ClipSummary{};
    return rows.empty() ? std::vector{whole} : rows;
}

struct FilmLook {
    int pixels = 0;
    bool moving = false;
    Rgb colour = 0;
    render::StageColours stage;
};

/// Of a long clip, the middle.
std::vector<QImage> drawFilm(const LibraryClip& row, const FilmLook& look, const Progress& progress) {
    constexpr double longestSeconds = 3;
    const FrameRange span = row.clip->span();
    const Frame length = look.moving ? std::min(span.length(), longestSeconds * row.fps) : 0;
    const Frame first = span.first + (span.length() - length) / 2;
    const int count = std::max(1, static_cast<int>(std::lround(length / row.fps * Film::rate)));
    const render::Body body(*row.skeleton);
    const eval::Evaluator evaluator(row.skeleton, row.clip);
    const Rgb colour = body.hasMesh() ? 0xffffff : look.colour;
    std::vector<QImage> frames;
    for (int index = 0; index < count && progress.advance(0); ++index) {
        const pose::WorldPose pose = evaluator.worldAt(first + length * index / count);
        frames.push_back(toQImage(render::renderPreview(body, pose, look.pixels, look.pixels, colour, look.stage)));
    }
    return frames;
}

} // namespace

LibraryLoader::LibraryLoader(Jobs& jobs, QObject* parent)
    : QObject(parent), jobs_(jobs), files_(std::make_shared<Files>()), films_(qsizetype{64} << 20) {
    connect(&jobs, &Jobs::ended, this, [this](JobId job) {
        if (job == running_) {
            running_ = {};
            runningKey_.clear();
            startNext();
        }
    });
}

void LibraryLoader::read(const QString& file, bool isOnScreen) {
    const auto start = [this, file] {
        return jobs_.run(
            {}, this,
            [files = files_, file](const Progress& progress) {
                const QString version = versionOfFile(file);
                std::vector<LibraryClip> rows = cachedRowsOf(file);
                if (rows.empty()) {
                    rows = rowsOfFile(file, files->motionOf(file, progress));
                    if (rows.front().problem.isEmpty()) {
                        cacheRows(file, version, rows);
                    }
                }
                return rows;
            },
            [this, file](const std::vector<LibraryClip>& rows) { emit fileRead(file, rows); });
    };
    enqueue({file, start}, isOnScreen);
}

void LibraryLoader::summarise(const LibraryClip& clip, bool isOnScreen) {
    const auto start = [this, clip] {
        return jobs_.run(
            {}, this,
            [row = clip](const Progress&) mutable {
                row.summary =
                    row.skeleton ? library::summariseClip(row.skeleton, row.clip, row.fps) : library::ClipSummary{};
                return row;
            },
            [this](const LibraryClip& row) { emit summarised(row); });
    };
    enqueue({QString::number(reinterpret_cast<quintptr>(clip.clip.get())), start}, isOnScreen);
}

void LibraryLoader::dropWaiting(bool onScreen) {
    (onScreen ? onScreen_ : offScreen_).clear();
    if (!onScreen) {
        offScreenKeys_.clear();
    }
}

const Film* LibraryLoader::film(const LibraryClip& clip, int pixels, bool moving) {
    if (!clip.isRead || !clip.problem.isEmpty() || (clip.clip && !clip.skeleton)) {
        return nullptr;
    }
    const QString key = QStringLiteral("%1 %2 %3 %4 %5 %6 ")
                            .arg(reinterpret_cast<quintptr>(clip.clip.get()))
                            .arg(reinterpret_cast<quintptr>(clip.skeleton.get()))
                            .arg(clip.source.take)
                            .arg(pixels)
                            .arg(static_cast<int>(moving))
                            .arg(static_cast<int>(theme().dark)) +
                        clip.source.file;
    if (const Film* found = films_.object(key)) {
        return found->frames.empty() ? nullptr : found;
    }
    const QColor colour = clip.clip ? clipColour(*clip.clip) : clipColour(toCore(clip.source.name));
    const FilmLook look{pixels, moving, colour.rgb() & 0xffffff,
                        theme().dark ? render::StageColours{} : render::lightStage};
    const auto start = [this, clip, look, key] {
        return jobs_.run(
            {}, this,
            [files = files_, clip, look](const Progress& progress) {
                const Result<LibraryClip> loaded = files->loaded(clip, progress);
                return loaded ? drawFilm(*loaded, look, progress) : std::vector<QImage>();
            },
            [this, clip, key](std::vector<QImage> frames) {
                // Counting the keys bounds the memory of old versions of clips, which only their films hold.
                const qsizetype bytes = (frames.empty() ? 1 : frames.front().sizeInBytes() * std::ssize(frames)) +
                                        (clip.clip ? 4 * static_cast<qsizetype>(clip.clip->keyCount()) : 0);
                films_.insert(key, new Film{std::move(frames), clip}, std::min(bytes, films_.maxCost() / 128));
                emit filmReady();
            });
    };
    enqueue({key, start}, true);
    return nullptr;
}

void LibraryLoader::load(const LibraryClip& clip, QObject* context,
                         std::function<void(const Result<LibraryClip>&)> done) {
    jobs_.run(
        {}, context, [files = files_, clip](const Progress& progress) { return files->loaded(clip, progress); },
        std::move(done));
}

void LibraryLoader::forget() {
    files_ = std::make_shared<Files>();
    films_.clear();
    dropWaiting(true);
    dropWaiting(false);
}

void LibraryLoader::enqueue(Task task, bool isOnScreen) {
    const bool isWaiting =
        isOnScreen ? std::ranges::count(onScreen_, task.key, &Task::key) > 0 : offScreenKeys_.contains(task.key);
    if (task.key == runningKey_ || isWaiting) {
        return;
    }
    if (!isOnScreen) {
        offScreenKeys_.insert(task.key);
    }
    (isOnScreen ? onScreen_ : offScreen_).push_back(std::move(task));
    startNext();
}

void LibraryLoader::startNext() {
    std::deque<Task>& queue = onScreen_.empty() ? offScreen_ : onScreen_;
    if (running_ || queue.empty()) {
        return;
    }
    const Task task = std::move(queue.front());
    queue.pop_front();
    runningKey_ = task.key;
    offScreenKeys_.remove(&queue == &offScreen_ ? task.key : QString());
    running_ = task.start();
}

} // namespace clipweave::widgets
