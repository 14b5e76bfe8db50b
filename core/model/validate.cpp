#include "core/model/validate.h"

#include "core/base/limits.h"
#include "core/model/dependencies.h"
#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/model/staging.h"

#include <cmath>
#include <set>
#include <unordered_set>

namespace clipweave {
namespace {

/// Beyond this the evaluator's floats would overflow when they are squared.
constexpr double largestValue = 1e15;

bool isUsable(double value) {
    return std::abs(value) <= largestValue;
}
bool isUsable(const Vec3& v) {
    return isUsable(v.x) && isUsable(v.y) && isUsable(v.z);
}
bool isUsable(const CurvePoint& point) {
    return isUsable(point.frame) && isUsable(point.value);
}
bool isUsable(const Placement& placement) {
    return isUsable(placement.move) && isUsable(placement.turn);
}
bool isFrame(Frame frame) {
    return std::abs(frame) <= limits::frames;
}
bool isRange(const FrameRange& range) {
    return isFrame(range.first) && isFrame(range.last) && range.length() >= 0;
}
bool isShare(double value) {
    return value >= 0 && value <= 1;
}
long frameLimit() {
    return static_cast<long>(limits::frames);
}

/// It has no branch, so that over numbers that lie side by side it is vectorised.
template <class Values>
bool areUsableSamples(const Values& values) {
    int faults = 0;
    for (const float value : values) {
        faults += std::abs(value) <= static_cast<float>(largestValue) ? 0 : 1;
    }
    return faults == 0;
}

Status validateCurve(const Curve& curve) {
    if (curve.keyCount() == 0 || (curve.isSampled() && !curve.keys.empty())) {
        return badInput("a curve needs either keys or samples");
    }
    if (curve.isSampled() && !(curve.samples.step > frameEpsilon)) {
        return badInput("the step between samples must be above 0");
    }
    if (!isFrame(curve.span().first) || !isFrame(curve.span().last)) {
        return badInput("a key lies beyond the limit of %1 frames", frameLimit());
    }
    const SampleValues& values = curve.samples.values;
    bool usable = values.block() || values.empty() ? areUsableSamples(values)
                                                   : areUsableSamples(std::span(&*values.begin(), values.size()));
    for (size_t index = 0; index < curve.keys.size(); ++index) {
        const Key& key = curve.keys[index];
        usable = usable && isUsable(key.value) && isUsable(key.left) && isUsable(key.right);
        if (index > 0 && !(key.frame > curve.keys[index - 1].frame)) {
            return badInput("the key at frame %1 is not after the one before it", key.frame);
        }
    }
    return usable ? Status() : badInput("a value is not a number, or is too large");
}

Status validateTiming(const ClipStrip& strip) {
    if (strip.timeCurve) {
        CLIPWEAVE_TRY(validateCurve(*strip.timeCurve));
    }
    if (constexpr double widest = 1.01 * limits::maxRate / limits::minRate;
        !(strip.join.footLockGrid.step >= 1 / widest && strip.join.footLockGrid.step <= widest)) {
        return badInput("the step of foot lock is beyond what a change of rate can give");
    }
    if (strip.cleanUp && !(strip.cleanUp->strength >= 0 && strip.cleanUp->strength <= mostCleanUpStrength &&
                           isRange(strip.cleanUp->frames.value_or(FrameRange{})))) {
        return badInput("Clean Up needs a strength from 0 to %1, and frames within the limits", mostCleanUpStrength);
    }
    if (strip.clipRange.length() < 0) {
        return badInput("the clip range ends before it starts");
    }
    if (!(strip.scale > 0) || !(strip.repeat > 0) || !isUsable(strip.scale) || !isFrame(strip.repeat) ||
        !isFrame(strip.phase)) {
        return badInput("scale and repeat must be above 0, and within the limit of %1 frames", frameLimit());
    }
    return isRange(strip.clipRange) && isRange(strip.span())
               ? Status()
               : badInput("it reaches beyond the limit of %1 frames", frameLimit());
}

Status validateNumbers(const TimedStrip& strip) {
    if (!isShare(strip.influence)) {
        return badInput("the influence must be from 0 to 1");
    }
    if (!isRange({0, strip.blendIn}) || !isRange({0, strip.blendOut})) {
        return badInput("a ramp must be from 0 to %1 frames long", frameLimit());
    }
    if (!isUsable(strip.placement) || !isUsable(strip.join.footLockGrid.origin)) {
        return badInput("a value is not a number, or is too large");
    }
    if (strip.influenceCurve) {
        CLIPWEAVE_TRY(validateCurve(*strip.influenceCurve));
    }
    if (strip.mask &&
        !std::ranges::all_of(strip.mask->weights, [](const auto& bone) { return isShare(bone.second); })) {
        return badInput("a mask's weights must be from 0 to 1");
    }
    return strip.as<ClipStrip>() ? validateTiming(strip.get<ClipStrip>()) : Status();
}

Status validateOrder(const StripRow& row) {
    const Strip* last = nullptr;
    const Strip* beforeLast = nullptr;
    FrameRange lastSpan;
    Frame beforeLastEnd = 0;
    bool afterTransition = false;
    for (const Shared<Strip>& strip : row) {
        if (strip->type == StripType::Transition) {
            if (!last || afterTransition || strip == row.back()) {
                return badInput("Transition \"%1\" needs a strip on each side", strip->name);
            }
            afterTransition = true;
            continue;
        }
        const FrameRange span = strip->span();
        if (last && span.first < lastSpan.last - frameEpsilon) {
            if (afterTransition) {
                return badInput("Strips \"%1\" and \"%2\" overlap, with a transition between them", last->name,
                                strip->name);
            }
            if (span.first < lastSpan.first + frameEpsilon || span.last < lastSpan.last + frameEpsilon) {
                return badInput("Strips \"%1\" and \"%2\" are out of order, or one lies wholly inside the other",
                                last->name, strip->name);
            }
            if (beforeLast && span.first < beforeLastEnd - frameEpsilon) {
                return badInput("Three strips overlap: \"%1\", \"%2\" and \"%3\"", beforeLast->name, last->name,
                                strip->name);
            }
        }
        beforeLast = std::exchange(last, strip.get());
        beforeLastEnd = std::exchange(lastSpan, span).last;
        afterTransition = false;
    }
    return {};
}

Status validateRowAt(const StripRow& row, int depth) {
    if (depth > limits::metaDepth) {
        return badInput("Metas nest deeper than the limit of %1", limits::metaDepth);
    }
    for (const Shared<Strip>& strip : row) {
        if (const Status numbers = strip->as<TimedStrip>() ? validateNumbers(strip->get<TimedStrip>()) : Status();
            !numbers) {
            return badInput("Strip \"%1\": %2", strip->name, numbers.error().message);
        }
        if (strip->type == StripType::Meta) {
            if (strip->inner().empty()) {
                return badInput("Meta \"%1\" holds no strips", strip->name);
            }
            CLIPWEAVE_TRY(validateRowAt(strip->inner(), depth + 1));
        }
    }
    return validateOrder(row);
}

template <class Items, class NameOf>
Status validateNames(const Items& items, NameOf nameOf) {
    std::unordered_set<std::string_view> seen;
    for (const auto& item : items) {
        if (!seen.insert(std::invoke(nameOf, item)).second) {
            return badInput("The name \"%1\" is used twice", std::invoke(nameOf, item));
        }
    }
    return {};
}

/// What a part has beside its vertices and triangles.
bool hasUsableExtras(const MeshPart& part, const Skeleton& skeleton) {
    const auto areUsable = [](std::span<const float> values) {
        return std::ranges::all_of(values, [](float value) { return std::isfinite(value); });
    };
    const auto isVisibility = [&](int index) { return index >= 0 && index < std::ssize(skeleton.visibilities); };
    const auto isWeight = [&](const ExtraWeight& extra) {
        return extra.vertex < part.vertices->size() && extra.joint < skeleton.mesh->joints.size() && extra.weight > 0 &&
               std::isfinite(extra.weight);
    };
    const auto isOffset = [&](const MorphOffset& offset) {
        return offset.vertex < part.vertices->size() && areUsable(offset.position) && areUsable(offset.normal);
    };
    const auto isTarget = [&](const MorphTarget& target) {
        return target.morph >= 0 && target.morph < std::ssize(skeleton.morphs) && std::isnormal(target.fullWeight) &&
               target.offsets && std::ranges::all_of(*target.offsets, isOffset) &&
               std::ranges::is_sorted(*target.offsets, {}, &MorphOffset::vertex);
    };
    return std::ranges::all_of(part.visibilities, isVisibility) && std::ranges::all_of(part.targets, isTarget) &&
           (!part.secondUvs ||
            (part.secondUvs->size() == part.vertices->size() && std::ranges::all_of(*part.secondUvs, areUsable))) &&
           (!part.extraWeights || (std::ranges::all_of(*part.extraWeights, isWeight) &&
                                   std::ranges::is_sorted(*part.extraWeights, {}, &ExtraWeight::vertex)));
}

Status validateMesh(const Skeleton& skeleton) {
    const Mesh& mesh = *skeleton.mesh;
    const auto isBone = [&](const MeshJoint& joint) { return joint.bone >= 0 && joint.bone < skeleton.boneCount(); };
    if (!std::ranges::all_of(mesh.joints, isBone)) {
        return badInput("The mesh is bound to a bone that does not exist");
    }
    for (const Material& material : mesh.materials) {
        const auto exists = [&](auto use) { return (material.*use).texture < std::ssize(mesh.textures); };
        if (!std::ranges::all_of(textureUses, exists)) {
            return badInput("Material \"%1\" uses a texture that does not exist", material.name);
        }
    }
    for (const MeshPart& part : mesh.parts) {
        const auto isBound = [&](const Vertex& vertex) { return std::ranges::max(vertex.joints) < mesh.joints.size(); };
        const auto isVertex = [&](std::uint32_t index) { return index < part.vertices->size(); };
        if (!part.vertices || !part.indices || part.indices->size() % 3 != 0 ||
            part.material >= static_cast<int>(mesh.materials.size()) || !std::ranges::all_of(*part.vertices, isBound) ||
            !std::ranges::all_of(*part.indices, isVertex)) {
            return badInput("Mesh part \"%1\" uses a vertex, joint or material that does not exist", part.name);
        }
        if (!hasUsableExtras(part, skeleton)) {
            return badInput("Mesh part \"%1\" has a morph target, weight, UV or visibility that is not valid",
                            part.name);
        }
    }
    return {};
}

Status validateSkeleton(const Skeleton& skeleton) {
    if (skeleton.bones.empty() || skeleton.boneCount() > limits::bones) {
        return badInput("It needs from 1 to the limit of %1 bones", limits::bones);
    }
    for (int index = 0; index < skeleton.boneCount(); ++index) {
        const Bone& bone = skeleton.bones[index];
        if (bone.parent < noBone || bone.parent >= index) {
            return badInput("The parent of bone \"%1\" does not come before it", bone.name);
        }
        if (!isUsable(bone.rest.translation) || !isUsable(bone.rest.scale) || !isUsable(bone.tip.value_or(Vec3{})) ||
            !(std::abs(dot(bone.rest.rotation, bone.rest.rotation) - 1) < 1e-2)) {
            return badInput("The rest transform of bone \"%1\" is not valid", bone.name);
        }
        if (!isUsable(bone.reference.location) ||
            !(std::abs(dot(bone.reference.rotation, bone.reference.rotation) - 1) < 1e-2)) {
            return badInput("The reference pose of bone \"%1\" is not valid", bone.name);
        }
    }
    if (std::ranges::min(skeleton.roles.bones) < noBone ||
        std::ranges::max(skeleton.roles.bones) >= skeleton.boneCount()) {
        return badInput("A role names a bone that does not exist");
    }
    if (!(skeleton.source.metresPerUnit > 0) || !isUsable(skeleton.source.metresPerUnit)) {
        return badInput("The unit must be above 0");
    }
    if (skeleton.source.axes && !skeleton.source.axes->areDistinct()) {
        return badInput("Side, up and front must be three different axes");
    }
    if (std::ssize(skeleton.morphs) > limits::morphs) {
        return badInput("It has more morphs than the limit of %1", limits::morphs);
    }
    if (std::ssize(skeleton.visibilities) > limits::visibilities) {
        return badInput("It has more visibilities than the limit of %1", limits::visibilities);
    }
    for (const std::vector<Scalar>* scalars : {&skeleton.morphs, &skeleton.visibilities}) {
        for (const Scalar& scalar : *scalars) {
            if (!(std::abs(scalar.rest) <= 1e6)) {
                return badInput("The value for %1 is not valid", scalar.name);
            }
        }
    }
    CLIPWEAVE_TRY(validateNames(skeleton.bones, &Bone::name));
    CLIPWEAVE_TRY(validateNames(skeleton.morphs, &Scalar::name));
    CLIPWEAVE_TRY(validateNames(skeleton.visibilities, &Scalar::name));
    return skeleton.mesh ? validateMesh(skeleton) : Status();
}

Status validateClip(const Clip& clip) {
    std::set<std::tuple<std::string_view, Property, int>> seen;
    for (const ClipCurve& entry : clip.curves) {
        Status status = entry.curve ? validateCurve(*entry.curve) : badInput("a curve needs either keys or samples");
        for (const Curve* earlier : {entry.original.get(), entry.untweaked.get()}) {
            status = status && earlier && earlier->keyCount() > 0 ? validateCurve(*earlier) : status;
        }
        if (entry.index < 0 || entry.index >= componentCount(entry.channel.property)) {
            status = badInput("the property has no such component");
        } else if (!seen.emplace(entry.channel.bone, entry.channel.property, entry.index).second) {
            status = badInput("there are two curves for it");
        }
        if (!status) {
            return badInput("Clip \"%1\", %2[%3]: %4", clip.name, channelName(entry.channel), entry.index,
                            status.error().message);
        }
    }
    if (const Status status = clip.swing ? validateCurve(*clip.swing) : Status(); !status) {
        return badInput("Clip \"%1\", %2[%3]: %4", clip.name, "swing", 0, status.error().message);
    }
    if (!std::ranges::all_of(clip.events, isFrame, &ClipEvent::frame) ||
        (clip.looping && !isRange(clip.looping->frames))) {
        return badInput("Clip \"%1\" has an event or a cycle beyond the limit", clip.name);
    }
    if (clip.contacts && !std::ranges::all_of(*clip.contacts, isRange, &Contact::frames)) {
        return badInput("Clip \"%1\" has a contact that ends before it starts, or is beyond the limit", clip.name);
    }
    return {};
}

Status validateCharacter(const Project& project, const Character& character, const std::unordered_set<ClipId>& clips,
                         size_t& stripCount) {
    if (!skeletonOf(project, character)) {
        return badInput("Its skeleton is missing");
    }
    if (!isUsable(character.place)) {
        return badInput("a value is not a number, or is too large");
    }
    if (character.action && (!clips.contains(character.action->clip) || !isShare(character.action->influence))) {
        return badInput("Its action needs a clip, and an influence from 0 to 1");
    }
    for (const Shared<Track>& track : character.tracks) {
        CLIPWEAVE_TRY(validateRow(track->strips));
    }
    std::vector<const Strip*> strips;
    forEachStrip(character, [&](const Strip& strip) { strips.push_back(&strip); });
    stripCount += strips.size();
    for (const Strip* strip : strips) {
        if (const auto* played = strip->as<ClipStrip>();
            played && (!clips.contains(played->clip) ||
                       (played->additiveReference && !clips.contains(played->additiveReference)))) {
            return badInput("The clip of strip \"%1\" is missing", strip->name);
        }
    }
    return validateNames(strips, &Strip::name);
}

} // namespace

Status validateRow(const StripRow& row) {
    return validateRowAt(row, 0);
}

Status validateExportList(const ExportList& list) {
    if (list.rate && !(*list.rate >= limits::minRate && *list.rate <= limits::maxRate)) {
        return badInput("The rate is %1; the limits are %2 and %3 frames a second", *list.rate, limits::minRate,
                        limits::maxRate);
    }
    for (const ExportRow& row : list.rows) {
        if (!isRange(row.frames) || !isFrame(row.frames.length())) {
            return badInput("The range %1 to %2 is backwards, or beyond the limit of %3 frames", row.frames.first,
                            row.frames.last, frameLimit());
        }
    }
    return validateNames(list.rows, &ExportRow::name);
}

Status validateProject(const Project& project) {
    if (!(project.fps >= limits::minRate && project.fps <= limits::maxRate)) {
        return badInput("The rate is %1; the limits are %2 and %3 frames a second", project.fps, limits::minRate,
                        limits::maxRate);
    }
    if (!isRange(project.range) || !isFrame(project.range.length())) {
        return badInput("The range %1 to %2 is backwards, or beyond the limit of %3 frames", project.range.first,
                        project.range.last, frameLimit());
    }
    const auto nameOf = [](const auto& item) -> const std::string& { return item->name; };
    CLIPWEAVE_TRY(validateNames(project.skeletons, nameOf));
    CLIPWEAVE_TRY(validateNames(project.clips, nameOf));
    CLIPWEAVE_TRY(validateExportList(*project.exportList));
    CLIPWEAVE_TRY(validateNames(project.characters, nameOf));
    for (const Shared<Skeleton>& skeleton : project.skeletons) {
        if (const Status status = validateSkeleton(*skeleton); !status) {
            return badInput("Skeleton \"%1\": %2", skeleton->name, status.error().message);
        }
    }
    std::unordered_set<ClipId> clips;
    for (const Shared<Clip>& clip : project.clips) {
        CLIPWEAVE_TRY(validateClip(*clip));
        clips.insert(clip->id);
    }
    size_t stripCount = 0;
    for (const Shared<Character>& character : project.characters) {
        if (const Status status = validateCharacter(project, *character, clips, stripCount); !status) {
            return badInput("Character \"%1\": %2", character->name, status.error().message);
        }
    }
    CLIPWEAVE_TRY(validateStaging(project));
    CLIPWEAVE_TRY(evaluationOrder(project));
    return stripCount <= static_cast<size_t>(limits::strips)
               ? Status()
               : badInput("There are more strips than the limit of %1", limits::strips);
}

} // namespace clipweave
