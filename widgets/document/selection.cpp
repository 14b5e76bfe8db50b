#include "widgets/document/selection.h"

#include "core/model/lookup.h"
#include "core/model/staging.h"

#include <unordered_map>

namespace clipweave::widgets {

struct Selection::Picks {
    CharacterId character;
    TrackId track;
    std::vector<StripId> strips;
    std::vector<int> bones;
    ClipId clip;
    SoundId sound;
    ConstraintId constraint;
    ShotId shot;
};

namespace {

struct StripOwner {
    CharacterId character;
    TrackId track;
};

/// In one pass over the project, however many strips are asked for. Those that are gone have no owner.
std::unordered_map<StripId, StripOwner> ownersOf(const Project& project, const std::vector<StripId>& strips) {
    std::unordered_map<StripId, StripOwner> owners;
    for (const StripId strip : strips) {
        owners.emplace(strip, StripOwner{});
    }
    // For one strip, a search that stops where it finds it beats a pass over them all.
    if (owners.size() == 1) {
        if (const auto path = findStrip(project, strips.front())) {
            owners[strips.front()] = {characterAt(project, *path).id, trackAt(project, *path).id};
        }
        return owners;
    }
    size_t missing = owners.size();
    for (const auto& character : project.characters) {
        for (const auto& track : character->tracks) {
            if (missing == 0) {
                return owners;
            }
            forEachStrip(track->strips, [&](const Strip& strip) {
                if (const auto found = owners.find(strip.id); found != owners.end()) {
                    found->second = {character->id, track->id};
                    --missing;
                }
            });
        }
    }
    return owners;
}

void dropStripsOfOthers(const Project& project, CharacterId character, std::vector<StripId>& strips) {
    const auto owners = ownersOf(project, strips);
    std::erase_if(strips, [&](StripId strip) { return owners.at(strip).character != character; });
}

} // namespace

Selection::Selection(const Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::changed, this, [this](const Project&, Change change) {
        if (change == Change::Preview) {
            return;
        }
        Picks kept = change == Change::Reset ? Picks{} : picks();
        const auto owners = ownersOf(document_.committed(), kept.strips);
        std::erase_if(kept.strips, [&](StripId strip) { return !owners.at(strip).character; });
        apply(std::move(kept));
    });
}

void Selection::setCharacter(CharacterId character) {
    if (character == character_ || !findById(document_.committed().characters, character)) {
        return;
    }
    Picks wanted = picks();
    wanted.character = character;
    dropStripsOfOthers(document_.committed(), character, wanted.strips);
    apply(std::move(wanted));
}

void Selection::setTrack(TrackId track) {
    Picks wanted = picks();
    wanted.track = track;
    for (const auto& character : document_.committed().characters) {
        if (character->id != character_ && findById(character->tracks, track)) {
            wanted.character = character->id;
            dropStripsOfOthers(document_.committed(), character->id, wanted.strips);
        }
    }
    apply(std::move(wanted));
}

void Selection::setStrips(std::vector<StripId> strips) {
    const auto owners = ownersOf(document_.committed(), strips);
    std::unordered_set<StripId> seen;
    std::erase_if(strips, [&](StripId strip) { return !owners.at(strip).character || !seen.insert(strip).second; });
    Picks wanted = picks();
    if (!strips.empty()) {
        wanted.character = owners.at(strips.back()).character;
        wanted.track = owners.at(strips.back()).track;
    }
    wanted.strips = std::move(strips);
    apply(std::move(wanted));
}

void Selection::setBones(std::vector<int> bones) {
    Picks wanted = picks();
    wanted.bones = std::move(bones);
    apply(std::move(wanted));
}

void Selection::setClip(ClipId clip) {
    Picks wanted = picks();
    wanted.clip = clip;
    apply(std::move(wanted));
}

void Selection::setSound(SoundId sound) {
    Picks wanted = picks();
    wanted.sound = sound;
    apply(std::move(wanted));
}

void Selection::setConstraint(ConstraintId constraint) {
    Picks wanted = picks();
    wanted.constraint = constraint;
    for (const auto& character : document_.committed().characters) {
        if (findConstraint(*character, constraint)) {
            wanted = {.character = character->id, .clip = clip_, .sound = sound_, .constraint = constraint};
        }
    }
    apply(std::move(wanted));
}

void Selection::setShot(ShotId shot) {
    apply({.character = character_, .clip = clip_, .sound = sound_, .shot = shot});
}

Selection::Picks Selection::picks() const {
    return {character_, track_, strips_, bones_, clip_, sound_, constraint_, shot_};
}

void Selection::apply(Picks wanted) {
    const Project& project = document_.committed();
    const Character* character = findById(project.characters, wanted.character).get();
    if (!character && !project.characters.empty()) {
        character = project.characters.front().get();
    }
    wanted.character = character ? character->id : CharacterId{};
    if (!character || !findById(character->tracks, wanted.track)) {
        wanted.track = {};
    }
    const int boneCount =
        character && wanted.character == character_ ? skeletonOf(project, *character)->boneCount() : 0;
    std::erase_if(wanted.bones, [&](int bone) { return bone < 0 || bone >= boneCount; });
    if (!findById(project.clips, wanted.clip)) {
        wanted.clip = {};
    }
    if (!findById(project.sounds, wanted.sound)) {
        wanted.sound = project.sounds.empty() ? SoundId{} : project.sounds.back()->id;
    }
    const bool picksOthers = !wanted.strips.empty() || !wanted.bones.empty() || wanted.track;
    if (picksOthers || !character || !findConstraint(*character, wanted.constraint)) {
        wanted.constraint = {};
    }
    if (picksOthers || wanted.character != character_ || !findById(project.shots, wanted.shot)) {
        wanted.shot = {};
    }

    // All are set before the first signal, so that no listener sees half of a change.
    std::vector<void (Selection::*)()> announcements;
    const auto take = [&](auto& field, auto& value, void (Selection::*announcement)()) {
        const bool differs = field != value;
        if (differs) {
            field = std::move(value);
            announcements.push_back(announcement);
        }
        return differs;
    };
    take(character_, wanted.character, &Selection::characterChanged);
    take(track_, wanted.track, &Selection::trackChanged);
    if (take(strips_, wanted.strips, &Selection::stripsChanged)) {
        stripSet_ = std::unordered_set<StripId>(strips_.begin(), strips_.end());
    }
    take(bones_, wanted.bones, &Selection::bonesChanged);
    take(clip_, wanted.clip, &Selection::clipChanged);
    take(sound_, wanted.sound, &Selection::soundChanged);
    take(constraint_, wanted.constraint, &Selection::barChanged);
    take(shot_, wanted.shot, &Selection::barChanged);
    for (const auto announcement : announcements) {
        emit(this->*announcement)();
    }
    if (!announcements.empty()) {
        emit changed();
    }
}

} // namespace clipweave::widgets
