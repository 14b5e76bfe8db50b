#include "core/motion/place_clip.h"

#include "core/edit/clips.h"
#include "core/edit/strips.h"
#include "core/edit/tracks.h"
#include "core/motion/retarget.h"
#include "core/motion/strip_access.h"
#include "core/pose/channel_layout.h"
#include "core/rig/reference_pose.h"
#include "core/rig/roles.h"
#include "core/rig/scalars.h"

#include <set>

namespace clipweave::motion {

namespace {

bool haveSameMesh(const Skeleton& a, const Skeleton& b) {
    if (!a.mesh || !b.mesh) {
        return !a.mesh && !b.mesh;
    }
    const auto sameTexture = [](const Shared<Texture>& one, const Shared<Texture>& other) {
        return one->bytes == other->bytes;
    };
    const auto samePart = [](const MeshPart& one, const MeshPart& other) {
        return one.name == other.name && one.targets.size() == other.targets.size() && *one.indices == *other.indices &&
               std::ranges::equal(*one.vertices, *other.vertices, {}, &Vertex::position, &Vertex::position);
    };
    return a.morphs == b.morphs && std::ranges::equal(a.mesh->parts, b.mesh->parts, samePart) &&
           std::ranges::equal(a.mesh->textures, b.mesh->textures, sameTexture) &&
           std::ranges::equal(a.mesh->materials, b.mesh->materials, {}, &Material::colour, &Material::colour);
}

std::string firstFewNames(const std::vector<std::string>& all) {
    constexpr size_t mostNamed = 20;
    std::string names;
    for (size_t index = 0; index < std::min(all.size(), mostNamed); ++index) {
        names += (index > 0 ? ", " : "") + all[index];
    }
    return names + (all.size() > mostNamed ? ", ..." : ".");
}

void warnOfUnbound(const Clip& clip, const Skeleton& target, const std::vector<std::string>& bones,
                   Warnings* warnings) {
    if (!warnings) {
        return;
    }
    if (!bones.empty()) {
        warnings->push_back(message("These bones of \"%1\" are unbound on \"%2\", so their motion is left out: %3",
                                    clip.name, target.name, firstFewNames(bones)));
    }
    std::vector<std::string> morphs;
    rig::scalarCurvesOn(target, clip, &morphs);
    if (!morphs.empty()) {
        warnings->push_back(message("\"%1\" lacks these morphs of \"%2\", so they are left out: %3", target.name,
                                    clip.name, firstFewNames(morphs)));
    }
}

/// The clip itself; or, where the target spells its morphs in another way, a copy with the target's names.
ClipId withMorphsOf(const Skeleton& target, const Clip& clip, Project& project) {
    std::vector<ClipCurve> curves = rig::scalarCurvesOn(target, clip);
    if (std::ranges::all_of(curves, [&](const ClipCurve& entry) { return clip.findCurve(entry.channel, 0); })) {
        return clip.id;
    }
    std::ranges::copy_if(clip.curves, std::back_inserter(curves),
                         [](const ClipCurve& entry) { return belongsToBone(entry.channel.property); });
    for (const Shared<Clip>& earlier : project.clips) {
        if (earlier->skeleton == target.id && !earlier->copyOf &&
            std::ranges::equal(earlier->curves, curves, {}, &ClipCurve::curve, &ClipCurve::curve)) {
            return earlier->id;
        }
    }
    Clip renamed = clip;
    renamed.id = ClipId::fresh();
    renamed.skeleton = target.id;
    renamed.source = {};
    renamed.curves = std::move(curves);
    return addNamedClip(project, std::move(renamed), clip.name + " on " + target.name);
}

/// For what is no figure, or comes with no skeleton.
Result<ClipId> bindByName(Project& project, const Clip& clip, const Skeleton& target, Warnings* warnings) {
    std::set<std::string> all;
    std::vector<std::string> unbound;
    for (const ClipCurve& curve : clip.curves) {
        if (belongsToBone(curve.channel.property) && all.insert(curve.channel.bone).second &&
            target.findBone(curve.channel.bone) == noBone) {
            unbound.push_back(curve.channel.bone);
        }
    }
    const pose::ChannelLayout layout(target);
    const auto plays = [&](const ClipCurve& curve) { return layout.find(curve.channel).has_value(); };
    if (!clip.curves.empty() && unbound.size() == all.size() &&
        std::ranges::none_of(rig::scalarCurvesOn(target, clip), plays)) {
        return badInput("\"%1\" cannot play on \"%2\": they share no bone name, and are not both figures with hips. "
                        "Give both skeletons their roles first.",
                        clip.name, target.name);
    }
    warnOfUnbound(clip, target, unbound, warnings);
    return withMorphsOf(target, clip, project);
}

/// The map and arm spacing last used between two skeletons, which have the user's corrections; else a guess.
Retargeting retargetingBetween(const Project& project, const Shared<Skeleton>& source, const Shared<Skeleton>& target) {
    for (size_t index = project.clips.size(); index-- > 0;) {
        if (project.clips[index]->retargeting && project.clips[index]->skeleton == target->id) {
            if (const auto origin = originOf(project, project.clips[index]->id); origin && origin->source == source) {
                return {{}, origin->map, true, project.clips[index]->retargeting->armSpacing};
            }
        }
    }
    return {{}, guessBoneMap(*source, *target)};
}

/// At most half of either strip, and no more than is free of the last one's own fade.
Frame overlapThatFits(const StripRow& row, const ClipStrip& strip, Frame wanted) {
    const FrameRange last = row.back()->span();
    const std::optional<RowJoin> before = joinInRow(row, row.size() - 1);
    const Frame free = last.last - std::max(last.first, before ? row[before->earlier]->span().last : last.first);
    const Frame most = std::min({last.length() / 2, strip.span().length() / 2, free});
    return wanted <= most ? wanted : std::floor(most);
}

/// Whether no character has it and nothing was retargeted from it, so that nothing plays by its reference pose.
bool isUnused(const Project& project, const Skeleton& skeleton) {
    return std::ranges::none_of(project.characters,
                                [&](const Shared<Character>& one) { return one->skeleton == skeleton.id; }) &&
           std::ranges::none_of(project.clips, [&](const Shared<Clip>& clip) {
               const Shared<Clip> origin =
                   clip->retargeting ? findById(project.clips, clip->retargeting->source) : Shared<Clip>();
               return origin && origin->skeleton == skeleton.id;
           });
}

} // namespace

bool haveSameBones(const Skeleton& a, const Skeleton& b) {
    return std::ranges::equal(a.bones, b.bones, [](const Bone& one, const Bone& other) {
        return one.name == other.name && one.parent == other.parent && one.rotationMode == other.rotationMode &&
               distance(one.rest.translation, other.rest.translation) < 1e-5 &&
               distance(one.rest.scale, other.rest.scale) < 1e-5 &&
               angleBetween(one.rest.rotation, other.rest.rotation) < 1e-5;
    });
}

AddedClips addClips(Project& project, const Shared<Skeleton>& skeleton, std::span<const Shared<Clip>> clips) {
    AddedClips added;
    const auto equal = std::ranges::find_if(project.skeletons, [&](const Shared<Skeleton>& other) {
        return other->id == skeleton->id || (haveSameBones(*other, *skeleton) && haveSameMesh(*other, *skeleton));
    });
    if (equal != project.skeletons.end()) {
        added.skeleton = (*equal)->id;
    } else {
        Shared<Skeleton> named = skeleton;
        if (const std::string name = uniqueNameAmong(project.skeletons, skeleton->name); name != skeleton->name) {
            named.edit().name = name;
        }
        added.skeleton = named->id;
        project.skeletons.push_back(std::move(named));
    }
    for (const Shared<Clip>& clip : clips) {
        Clip copy = *clip;
        copy.skeleton = added.skeleton;
        if (!copy.colour) {
            copy.colour = edit::distinctColour(project, copy);
        }

        added.clips.push_back(addNamedClip(project, std::move(copy), clip->name));
    }
    return added;
}

Result<ClipId> clipFor(Project& project, ClipId clip, SkeletonId skeleton, Warnings* warnings) {
    const Shared<Clip> given = findById(project.clips, clip);
    const Shared<Skeleton> target = findById(project.skeletons, skeleton);
    if (!given || !target) {
        return badInput("That clip is no longer in the project.");
    }
    Shared<Skeleton> source = findById(project.skeletons, given->skeleton);
    if (source == target) {
        return clip;
    }
    if (source && haveSameBones(*source, *target)) {
        warnOfUnbound(*given, *target, {}, warnings);
        return withMorphsOf(*target, *given, project);
    }
    if (!source || source->roles[Role::Hips] == noBone || target->roles[Role::Hips] == noBone) {
        return bindByName(project, *given, *target, warnings);
    }
    for (const Shared<Clip>& other : project.clips) {
        const std::optional<Retargeting>& earlier = other->retargeting;
        if (earlier && earlier->source == clip && other->skeleton == skeleton && !other->copyOf) {
            return other->id;
        }
    }
    if (std::optional<Skeleton> posed =
            isUnused(project, *source) ? rig::withReferencePoseOf(*source, *target) : std::nullopt) {
        *editById(project.skeletons, source->id) = *std::move(posed);
        source = findById(project.skeletons, source->id);
    }
    const Retargeting how = retargetingBetween(project, source, target);
    Clip made = retargetClip(given, source, rig::withReferencePose(target, rig::clipsMadeFor(project, skeleton)), how,
                             project.fps);
    if (made.curves.empty()) {
        return bindByName(project, *given, *target, warnings);
    }
    warnOfUnbound(*given, *target, unboundBones(*given, *source, how.bones), warnings);
    made.colour = edit::colourOf(*given);
    return addNamedClip(project, std::move(made), given->name + " on " + target->name);
}

Result<ClipStrip> makeStrip(Project& project, CharacterId character, ClipId clip, Frame start, Warnings* warnings) {
    const Shared<Character> owner = findById(project.characters, character);
    if (!owner) {
        return badInput("That character is no longer in the project.");
    }
    const Result<ClipId> playable = clipFor(project, clip, owner->skeleton, warnings);
    CLIPWEAVE_TRY(playable);
    ClipStrip strip = edit::stripOfClip(*findById(project.clips, *playable), start);
    strip.name = uniqueStripName(*owner, findById(project.clips, clip)->name);
    strip.join.match.to = MatchTo::Previous;
    strip.join.fade = FadeShape::Natural;
    strip.loop = LoopMode::Continue;
    return strip;
}

Result<PlacedClip> placeClip(const Project& project, TrackId track, ClipId clip, const PlaceOptions& options,
                             Warnings* warnings) {
    const Result<edit::TrackPath> path = edit::findEditableTrack(project, track);
    CLIPWEAVE_TRY(path);
    Project edited = project;
    Result<ClipStrip> strip =
        makeStrip(edited, project.characters[path->character]->id, clip, options.start.value_or(0), warnings);
    CLIPWEAVE_TRY(strip);
    const StripRow& row = edit::trackAt(project, *path).strips;
    if (!options.start && !row.empty()) {
        const Frame end = row.back()->span().last;
        const Frame overlap = overlapThatFits(row, *strip, options.overlap);
        strip->start = end - overlap;
    }
    strip->join.fade = options.overlap > 0 ? FadeShape::Smooth : strip->join.fade;
    if (!options.match) {
        strip->join.match.to = MatchTo::Nothing;
    }
    const StripId id = strip->id;
    Result<Project> placed = edit::addStrip(edited, track, *std::move(strip), edit::AutoMatch::Off);
    CLIPWEAVE_TRY(placed);
    return PlacedClip{*std::move(placed), id};
}

} // namespace clipweave::motion
