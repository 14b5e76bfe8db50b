#include "core/crowd/footwork_clips.h"

#include "core/model/lookup.h"

#include <unordered_set>

namespace clipweave::crowd {
namespace {

/// Footwork is derived as samples, so any key is the user's.
bool wasKeyed(const Clip& footwork) {
    return std::ranges::any_of(footwork.curves, [](const ClipCurve& entry) {
        return !entry.curve->isSampled() || !entry.curve->samples.userKeys.empty();
    });
}

bool hasSameCurves(const Clip& a, const Clip& b) {
    return std::ranges::equal(a.curves, b.curves, [](const ClipCurve& one, const ClipCurve& other) {
        return one.channel == other.channel && one.index == other.index && *one.curve == *other.curve;
    });
}

std::unordered_set<ClipId> footworkOf(const MoveSet& set) {
    std::unordered_set<ClipId> clips;
    for (const Move& move : set.moves) {
        if (move.isFootwork()) {
            clips.insert(move.clip);
        }
    }
    return clips;
}

/// The earlier battle's clip that can stand for `derived`; unset if there is none.
ClipId findEarlierFootwork(const Project& project, const MoveSet& earlier, Move move, const Clip& derived) {
    for (const Move& old : earlier.moves) {
        const Shared<Clip>& clip = findById(project.clips, old.clip);
        move.clip = old.clip;
        if (clip && old.isFootwork() && clip->skeleton == derived.skeleton &&
            (wasKeyed(*clip) ? move == old : hasSameCurves(*clip, derived))) {
            return old.clip;
        }
    }
    return {};
}

} // namespace

Result<MoveSet> addFootwork(Project& project, const Shared<Skeleton>& skeleton, const CastClips& clips,
                            const Recipe& recipe) {
    const MoveSet earlier = project.battle ? project.battle->moves : MoveSet();
    const std::unordered_set<ClipId> old = footworkOf(earlier);
    Project withoutOld = project;
    std::erase_if(withoutOld.clips, [&](const Shared<Clip>& clip) { return old.contains(clip->id); });
    auto made = makeMoves(withoutOld, skeleton, clips, recipe);
    CLIPWEAVE_TRY(made);
    std::vector<Move>& moves = made->set.moves;
    for (const Shared<Clip>& derived : made->footwork) {
        const Move& first = *std::ranges::find(moves, derived->id, &Move::clip);
        if (const ClipId kept = findEarlierFootwork(project, earlier, first, *derived)) {
            for (Move& move : moves) {
                move.clip = move.clip == derived->id ? kept : move.clip;
            }
            if (derived->contacts && !findById(project.clips, kept)->contacts) {
                editById(project.clips, kept)->contacts = derived->contacts;
            }
            continue;
        }
        if (const Shared<Clip>& namesake = findByName(project.clips, derived->name)) {
            const std::string name = uniqueNameAmong(project.clips, derived->name);
            editById(project.clips, namesake->id)->name = name;
        }
        project.clips.push_back(derived);
    }
    return std::move(made->set);
}

void removeSpentFootwork(Project& project, const MoveSet& earlier) {
    std::unordered_set<ClipId> spent = footworkOf(earlier);
    for (const Move& move : project.battle->moves.moves) {
        spent.erase(move.clip);
    }
    for (const Shared<Character>& character : project.characters) {
        spent.erase(character->action ? character->action->clip : ClipId());
        forEachClipStrip(*character, [&](const ClipStrip& strip) {
            spent.erase(strip.clip);
            spent.erase(strip.additiveReference);
        });
    }
    std::erase_if(project.clips,
                  [&](const Shared<Clip>& clip) { return spent.contains(clip->id) && !wasKeyed(*clip); });
}

} // namespace clipweave::crowd
