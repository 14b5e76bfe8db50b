#include "core/crowd/fill.h"

#include "core/base/limits.h"
#include "core/crowd/random.h"
#include "core/eval/evaluator.h"
#include "core/mannequin/figure.h"
#include "core/model/battle.h"
#include "core/model/lookup.h"
#include "core/motion/place_clip.h"

#include <unordered_set>

namespace clipweave::crowd {
namespace {

struct FillPool {
    std::vector<ClipStrip> strips;
    std::vector<Vec3> origins; ///< Where each clip starts on its own floor.
    std::vector<double> weights;
};

Status checkFillOptions(const Project& project, const FillOptions& options) {
    if (!findById(project.skeletons, options.skeleton)) {
        return badInput("There is no character to copy");
    }
    if (options.copies < 1 || options.copies > static_cast<std::uint64_t>(limits::fighters)) {
        return badInput("There must be from 1 to the limit of %1 copies", limits::fighters);
    }
    if (options.clipsEach < 1 || options.clipsEach > static_cast<std::uint64_t>(limits::strips) / options.copies) {
        return badInput("Each copy needs a clip, and all together no more than the limit of %1 strips", limits::strips);
    }
    if (!(options.overlap >= 0) || !(options.spacing >= 0 && options.spacing <= 1000)) {
        return badInput("The overlap must be 0 or more, and the spacing from 0 to 1000 m");
    }
    return {};
}

Result<FillPool> makeFillPool(Project& project, const FillOptions& options, Warnings* warnings) {
    FillPool pool;
    for (const WeightedClip& entry : options.clips) {
        const Shared<Clip> source = findById(project.clips, entry.clip);
        if (!source || !(entry.weight >= 0 && entry.weight <= 1e6)) {
            return badInput("Each weight needs a clip, and must be from 0 to a million");
        }
        if (entry.weight == 0 || source->span().length() < 2) {
            continue;
        }
        const auto id = motion::clipFor(project, entry.clip, options.skeleton, warnings);
        CLIPWEAVE_TRY(id);
        const Shared<Clip>& clip = findById(project.clips, *id);
        const Shared<Skeleton>& skeleton = findById(project.skeletons, options.skeleton);
        ClipStrip& strip = pool.strips.emplace_back();
        strip.name = source->name;
        strip.clip = *id;
        strip.clipRange = clip->span();
        strip.loop = LoopMode::Continue;
        pool.origins.push_back(mannequin::floorUnder(*skeleton,
                                                     eval::Evaluator(skeleton, clip).poseAt(strip.clipRange.first),
                                                     skeleton->rootBone())
                                   .move);
        pool.weights.push_back(entry.weight);
    }
    if (pool.strips.empty()) {
        return badInput("No clip has both motion and a weight above 0");
    }
    return pool;
}

std::uint64_t fillColumns(const FillOptions& options) {
    return static_cast<std::uint64_t>(std::ceil(std::sqrt(static_cast<double>(options.copies))));
}

/// The x of the grid's first column. Clips set off along +Z, so copies that start beside the others pass them by.
double fillLeftEdge(const Project& project, const FillOptions& options) {
    if (project.characters.empty()) {
        return -options.spacing * static_cast<double>(fillColumns(options) - 1) / 2;
    }
    const eval::SceneEvaluator scene(project);
    double furthest = -std::numeric_limits<double>::infinity();
    for (const eval::Evaluator& one : scene.evaluators()) {
        furthest = std::max(furthest, one.worldAt(project.range.first).position(one.skeleton().rootBone()).x);
    }
    return furthest + options.spacing;
}

StripRow drawStrips(const FillPool& pool, const FillOptions& options, std::uint64_t copy, double leftEdge) {
    const std::uint64_t rank = copy / fillColumns(options);
    const Vec3 place{leftEdge + options.spacing * static_cast<double>(copy % fillColumns(options)), 0,
                     -options.spacing * static_cast<double>(rank)};
    Random random{options.seed, copy};
    StripRow row;
    while (row.size() < options.clipsEach) {
        const size_t drawn = random.weighted(pool.weights);
        ClipStrip strip = pool.strips[drawn];
        strip.id = StripId::fresh();
        strip.name += " #" + std::to_string(row.size() + 1);
        if (row.empty()) {
            strip.placement.move = place - pool.origins[drawn];
        } else {
            const FrameRange last = row.back()->span();
            strip.start = last.last - std::min({options.overlap, last.length() / 2, strip.clipRange.length() / 2});
            strip.join.match.to = MatchTo::Previous;
        }
        row.emplace_back(std::move(strip));
    }
    return row;
}

} // namespace

std::vector<WeightedClip> suggestFillWeights(const Project& project) {
    std::unordered_set<ClipId> onlyForBattle;
    if (project.battle) {
        std::vector<Move> moves = project.battle->moves.moves;
        if (const std::optional<Opening>& opening = project.battle->opening) {
            moves.insert(moves.end(), opening->moves.moves.begin(), opening->moves.moves.end());
        }
        for (const Move& move : moves) {
            if (move.to == Footing::Dead || move.isFootwork()) {
                onlyForBattle.insert(move.clip);
            }
        }
    }
    std::unordered_set<ClipId> unsuited;
    for (const Shared<Clip>& clip : project.clips) {
        // A retargeted clip would count its source twice.
        if (!clip->skeleton || clip->retargeting || onlyForBattle.contains(clip->id)) {
            unsuited.insert(clip->id);
        }
        if (clip->retargeting && onlyForBattle.contains(clip->id)) {
            unsuited.insert(clip->retargeting->source);
        }
    }
    std::vector<WeightedClip> weights;
    weights.reserve(project.clips.size());
    for (const Shared<Clip>& clip : project.clips) {
        weights.push_back({clip->id, unsuited.contains(clip->id) ? 0.0 : 1.0});
    }
    return weights;
}

std::vector<WeightedClip> addFillClips(Project& project, const Project& source) {
    const Shared<Skeleton>& first = skeletonOf(source, *source.characters.front());
    motion::addClips(project, first, {});
    std::vector<WeightedClip> weights = suggestFillWeights(source);
    for (WeightedClip& entry : weights) {
        const Shared<Clip>& clip = findById(source.clips, entry.clip);
        const Shared<Skeleton>& own = findById(source.skeletons, clip->skeleton);
        entry.clip = motion::addClips(project, own ? own : first, {&clip, 1}).clips.front();
    }
    return weights;
}

Result<Project> fillCrowd(const Project& project, const FillOptions& options, const Progress& progress,
                          Warnings* warnings) {
    CLIPWEAVE_TRY(checkFillOptions(project, options));
    Project result = project;
    const auto pool = makeFillPool(result, options, warnings);
    CLIPWEAVE_TRY(pool);
    std::unordered_set<std::string> taken;
    for (const Shared<Character>& character : project.characters) {
        taken.insert(character->name);
    }
    const std::string stem =
        (options.name.empty() ? findById(project.skeletons, options.skeleton)->name : options.name) + " ";
    Frame end = project.characters.empty() ? 0 : project.range.last;
    const double leftEdge = fillLeftEdge(project, options);
    int number = 0;
    for (std::uint64_t copy = 0; copy < options.copies; ++copy) {
        if (!progress.advance(static_cast<double>(copy) / static_cast<double>(options.copies))) {
            return cancelled();
        }
        Character character;
        do {
            character.name = stem + std::to_string(++number);
        } while (taken.contains(character.name));
        character.skeleton = options.skeleton;
        Track& track = character.tracks.emplace_back().edit();
        track.name = "Fill";
        track.strips = drawStrips(*pool, options, copy, leftEdge);
        end = std::max(end, std::ceil(track.strips.back()->span().last));
        if (end > limits::frames) {
            return badInput("The clips of one copy last longer than the limit of %1 frames",
                            static_cast<long>(limits::frames));
        }
        result.characters.emplace_back(std::move(character));
    }
    result.range = {std::min(0.0, project.range.first), end};
    return result;
}

} // namespace clipweave::crowd
