#include "core/edit/clips.h"

#include "core/edit/rows.h"

#include <array>
#include <set>

namespace clipweave::edit {
namespace {

/// Of about one lightness, so that dark text reads on each.
constexpr std::array<Rgb, 12> clipPalette{0x7FAEE0, 0x7CC4A0, 0xE3A176, 0xB49CE0, 0x6FC2CC, 0xE091A8,
                                          0xADC472, 0x97A3E8, 0xD6BC7A, 0xD096CF, 0xE39288, 0x8DB9C9};

size_t paletteIndexOf(const std::string& name) {
    // FNV-1a, from a start that gives Idle, Walk, Run, Jump and Wave five colours far apart.
    std::uint32_t hash = 370088;
    for (const char letter : name) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    }
    return (hash ^ (hash >> 15U)) % clipPalette.size();
}

Status checkClipExists(const Project& project, ClipId clip) {
    if (!findById(project.clips, clip)) {
        return badInput("That clip is not in the project.");
    }
    return {};
}

Result<StripIds> stripsPlaying(const Project& project, ClipId clip) {
    StripIds players;
    const Strip* dependant = nullptr;
    for (const Shared<Character>& character : project.characters) {
        forEachClipStrip(*character, [&](const ClipStrip& strip) {
            if (strip.clip == clip) {
                players.push_back(strip.id);
            } else if (strip.additiveReference == clip) {
                dependant = &strip;
            }
        });
    }
    if (dependant) {
        return badInput("Clip \"%1\" is the reference pose of strip \"%2\".", findById(project.clips, clip)->name,
                        dependant->name);
    }
    return players;
}

bool hasOtherUsers(const Project& project, const Character& owner, ClipId id, size_t ownUses) {
    size_t uses = 0;
    for (const Shared<Character>& character : project.characters) {
        forEachClipStrip(*character, [&](const ClipStrip& strip) {
            uses += (strip.clip == id ? 1 : 0) + (strip.additiveReference == id ? 1 : 0);
        });
        uses += character->action && character->action->clip == id ? 1 : 0;
    }
    // A new bone map would bring the key into the clips that were retargeted from this one.
    uses += static_cast<size_t>(std::ranges::count_if(project.clips, [&](const Shared<Clip>& other) {
        return other->retargeting && other->retargeting->source == id;
    }));
    // A battle may deal its clips to any fighter at the next roll.
    const Clip& clip = *findById(project.clips, id);
    return uses > ownUses || (!owner.team.empty() && !clip.curves.empty() && !clip.copyOf && !clip.isEdited());
}

} // namespace

Result<Project> renameClip(const Project& project, ClipId clip, const std::string& name) {
    CLIPWEAVE_TRY(checkClipExists(project, clip));
    CLIPWEAVE_TRY(checkName(name));
    if (const Shared<Clip>& holder = findByName(project.clips, name)) {
        if (holder->id == clip) {
            return project;
        }
        return badInput("There is already a clip called \"%1\".", name);
    }
    Project result = project;
    Clip& renamed = *editById(result.clips, clip);
    renamed.colour = colourOf(renamed);
    renamed.name = name;
    return result;
}

Result<Project> colourClip(const Project& project, ClipId clip, std::optional<Rgb> colour) {
    CLIPWEAVE_TRY(checkClipExists(project, clip));
    Project result = project;
    editById(result.clips, clip)->colour = colour;
    return result;
}

Result<Project> deleteClip(const Project& project, ClipId clip) {
    CLIPWEAVE_TRY(checkClipExists(project, clip));
    const auto players = stripsPlaying(project, clip);
    CLIPWEAVE_TRY(players);
    Result<Project> result = players->empty() ? Result<Project>(project) : deleteStrips(project, *players);
    CLIPWEAVE_TRY(result);
    for (Shared<Character>& character : result->characters) {
        if (const auto& action = character->action; action && action->clip == clip) {
            character.edit().action.reset();
        }
    }
    std::erase_if(result->clips, [&](const Shared<Clip>& each) { return each->id == clip; });
    for (Shared<Clip>& other : result->clips) {
        if (const auto& retargeting = other->retargeting; retargeting && retargeting->source == clip) {
            other.edit().retargeting.reset();
        }
    }
    return result;
}

Result<Project> makeClipPrivate(const Project& project, StripId strip) {
    const auto path = findEditableStrip(project, strip);
    CLIPWEAVE_TRY(path);
    const Strip& old = stripAt(project, *path);
    if (old.type != StripType::Clip) {
        return badInput("Strip \"%1\" has no clip of its own.", old.name);
    }
    Project result = project;
    editStripAt(result, *path).get<ClipStrip>().link = {};
    CLIPWEAVE_TRY(clipToKey(result, characterAt(project, *path).id, {strip}, KeyScope::Strip));
    return result;
}

Result<ClipId> clipToKey(Project& project, CharacterId character, const std::vector<StripId>& strips, KeyScope scope) {
    const Shared<Character> owner = findById(project.characters, character);
    ClipId clip = strips.empty() ? owner->action.value().clip : ClipId{};
    std::set<LinkId> links;
    forEachClipStrip(*owner, [&](const ClipStrip& strip) {
        if (std::ranges::find(strips, strip.id) != strips.end()) {
            clip = strip.clip;
            links.insert(strip.link);
        }
    });
    StripIds keyed;
    for (const Shared<Character>& user : scope == KeyScope::AllUsers ? project.characters : std::vector{owner}) {
        forEachClipStrip(*user, [&](const ClipStrip& strip) {
            if (strip.clip == clip && (scope == KeyScope::AllUsers || (strip.link && links.contains(strip.link)) ||
                                       std::ranges::find(strips, strip.id) != strips.end())) {
                keyed.push_back(strip.id);
            }
        });
    }
    const auto picks = keyed.empty() ? std::vector<RowPick>() : pickEditableRows(project, keyed);
    CLIPWEAVE_TRY(picks);
    if (scope == KeyScope::AllUsers || !hasOtherUsers(project, *owner, clip, std::max<size_t>(keyed.size(), 1))) {
        return clip;
    }
    const ClipId copy = addCopyOfClip(project, clip);
    for (const RowPick& pick : *picks) {
        for (const size_t index : pick.indices) {
            editRowAt(project, pick.path)[index].edit().get<ClipStrip>().clip = copy;
        }
    }
    if (strips.empty()) {
        editById(project.characters, character)->action.value().clip = copy;
    }
    return copy;
}

ClipId addCopyOfClip(Project& project, ClipId clip) {
    Clip copy = *findById(project.clips, clip);
    copy.copyOf = copy.take();
    copy.colour = colourOf(copy);
    copy.id = ClipId::fresh();
    copy.name = uniqueNameAmong(project.clips, copy.name);
    return project.clips.emplace_back(std::move(copy))->id;
}

Rgb colourOf(const Clip& clip) {
    return clip.colour.value_or(clipPalette[paletteIndexOf(clip.name)]);
}

Rgb distinctColour(const Project& project, const Clip& clip) {
    std::array<Rgb, clipPalette.size()> colours = clipPalette;
    std::ranges::rotate(colours, colours.begin() + static_cast<std::ptrdiff_t>(paletteIndexOf(clip.name)));
    return clip.colour.value_or(std::ranges::min(colours, {}, [&](Rgb colour) {
        return std::ranges::count(project.clips, colour, [](const Shared<Clip>& other) { return colourOf(*other); });
    }));
}

} // namespace clipweave::edit
