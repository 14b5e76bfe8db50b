#include "core/library/bridge_search.h"

#include "core/io/source_link.h"
#include "core/library/motion_files.h"
#include "core/model/lookup.h"
#include "core/motion/join/bridges.h"
#include "core/motion/place_clip.h"

#include <mutex>
#include <set>

namespace clipweave::library {
namespace {

/// A file's path and a clip's name in it, as in SourceFile.
using TakeKey = std::pair<std::string, std::string>;

/// All that the search needs of a clip in a file.
struct TakeEnds {
    std::string name;
    TakeKey key;
    motion::MotionEnds ends;
    double seconds = 0;
};

Result<std::vector<TakeEnds>> readTakeEnds(const std::filesystem::path& file, const Progress& progress) {
    const Result<io::ImportedMotion> read = io::importMotion(file, {}, progress);
    CLIPWEAVE_TRY(read);
    std::vector<TakeEnds> takes;
    for (const Shared<Clip>& clip : read->clips) {
        const std::optional<motion::MotionEnds> ends = motion::endsOfClip(read->skeleton, clip, read->fps);
        if (ends && clip->source) {
            takes.push_back(
                {clip->name, {clip->source->path, clip->source->take}, *ends, clip->span().length() / read->fps});
        }
    }
    return takes;
}

Result<std::vector<TakeEnds>> takeEndsIn(const std::filesystem::path& file, const Progress& progress) {
    using Version = std::pair<std::uintmax_t, std::filesystem::file_time_type>;
    static std::mutex mutex;
    static std::map<std::filesystem::path, std::pair<Version, std::vector<TakeEnds>>> known;
    std::error_code ignored;
    const Version version{std::filesystem::file_size(file, ignored), std::filesystem::last_write_time(file, ignored)};
    const std::filesystem::path path = io::anchoredPath(file);
    {
        const std::scoped_lock lock(mutex);
        if (const auto found = known.find(path); found != known.end() && found->second.first == version) {
            return found->second.second;
        }
    }
    Result<std::vector<TakeEnds>> takes = readTakeEnds(file, progress);
    if (takes) {
        const std::scoped_lock lock(mutex);
        known[path] = {version, *takes};
    }
    return takes;
}

class BridgeSearch {
public:
    explicit BridgeSearch(const motion::MotionEnds& gap) : gap_(gap) {}

    void addClipsOf(const Project& project) {
        for (const Shared<Clip>& clip : project.clips) {
            // Copies, loops and retargeted clips would repeat the offer of the clip that they came from.
            const Shared<Skeleton>& skeleton = findById(project.skeletons, clip->skeleton);
            const ClipId origin = clip->looping       ? clip->looping->source
                                  : clip->retargeting ? clip->retargeting->source
                                                      : clip->copyOf;
            if (!skeleton || findById(project.clips, origin)) {
                continue;
            }
            const std::optional<motion::MotionEnds> ends = motion::endsOfClip(skeleton, clip, project.fps);
            if (ends && add({clip->name, clip->id}, *ends, clip->span().length() / project.fps) && clip->source) {
                seen_.emplace(clip->source->path, clip->source->take);
            }
        }
    }

    void addTakes(const std::filesystem::path& file, const std::vector<TakeEnds>& takes) {
        for (const TakeEnds& take : takes) {
            if (seen_.insert(take.key).second) {
                add({take.name, {}, file}, take.ends, take.seconds);
            }
        }
    }

    std::vector<Bridge> bestFirst() && {
        std::ranges::stable_sort(found_, {}, &std::pair<double, Bridge>::first);
        std::vector<Bridge> bridges;
        std::ranges::transform(found_, std::back_inserter(bridges), &std::pair<double, Bridge>::second);
        return bridges;
    }

private:
    bool add(Bridge bridge, const motion::MotionEnds& ends, double seconds) {
        const std::optional<double> cost = motion::costOfBridge(gap_, ends, seconds);
        if (cost) {
            found_.emplace_back(*cost, std::move(bridge));
        }
        return cost.has_value();
    }

    motion::MotionEnds gap_;
    std::vector<std::pair<double, Bridge>> found_;
    std::set<TakeKey> seen_; ///< A take is offered once, though the project has it or two folders do.
};

} // namespace

Result<std::vector<Bridge>> findBridges(const Project& project, StripId later,
                                        std::span<const std::filesystem::path> folders, const Progress& progress,
                                        Warnings* warnings) {
    const std::optional<motion::MotionEnds> gap = motion::gapToBridge(project, later);
    if (!gap) {
        return std::vector<Bridge>();
    }
    const auto warn = [&](const Message& text) {
        if (warnings) {
            warnings->push_back(text);
        }
    };
    const Progress stops{{}, progress.stopRequested};
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& folder : folders) {
        if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
            warn(message("%1: there is no such folder.", system::pathText(folder)));
        }
        std::ranges::move(motionFilesIn(folder, stops), std::back_inserter(files));
    }
    BridgeSearch search(*gap);
    search.addClipsOf(project);
    for (size_t index = 0; index < files.size(); ++index) {
        const Result<std::vector<TakeEnds>> takes = takeEndsIn(files[index], stops);
        if (!progress.advance(static_cast<double>(index + 1) / static_cast<double>(files.size()))) {
            return cancelled();
        }
        if (takes) {
            search.addTakes(files[index], *takes);
        } else {
            warn(takes.error().message);
        }
    }
    return std::move(search).bestFirst();
}

Result<Project> takeBridge(const Project& project, StripId later, const Bridge& bridge, StripId* added,
                           Warnings* warnings) {
    if (bridge.clip) {
        return motion::insertBridge(project, later, bridge.clip, added, warnings);
    }
    io::ImportOptions options;
    options.fps = project.fps;
    const Result<io::ImportedMotion> read = io::importMotion(bridge.file, options);
    CLIPWEAVE_TRY(read);
    const Shared<Clip>& take = findByName(read->clips, bridge.name);
    if (!take) {
        return badInput("%1 no longer has the clip \"%2\".", system::pathText(bridge.file), bridge.name);
    }
    if (warnings) {
        std::ranges::copy(read->report.warnings, std::back_inserter(*warnings));
    }
    Project withClip = project;
    const ClipId clip = motion::addClips(withClip, read->skeleton, std::array{take}).clips.front();
    return motion::insertBridge(withClip, later, clip, added, warnings);
}

} // namespace clipweave::library
