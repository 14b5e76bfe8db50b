#include "core/rig/scalars.h"

#include "core/rig/name_words.h"

#include <map>
#include <numeric>
#include <set>

namespace clipweave::rig {
namespace {

/// A morph's name without its spelling.
struct MorphMeaning {
    std::string shape;
    std::optional<Side> side;

    auto operator<=>(const MorphMeaning&) const = default;
};

MorphMeaning meaningOfMorph(std::string_view name) {
    // Maya and Unity put the deformer's name first. Blender ends a name with ".L" or ".001".
    for (size_t cut = name.find_first_of(".:"); cut != std::string_view::npos; cut = name.find_first_of(".:")) {
        const std::string first = wordsOfName(name.substr(cut + 1)).front();
        if (first.size() < 2 || first == "left" || first == "right" || (first[0] >= '0' && first[0] <= '9')) {
            break;
        }
        name.remove_prefix(cut + 1);
    }
    MorphMeaning meaning;
    for (const std::string& word : wordsOfName(name)) {
        if (!meaning.side && (word == "l" || word == "left" || word == "r" || word == "right")) {
            meaning.side = word[0] == 'l' ? Side::Left : Side::Right;
        } else {
            meaning.shape += word;
        }
    }
    return meaning;
}

/// -1 for a meaning that several have.
std::map<MorphMeaning, int> morphsByMeaning(const Skeleton& skeleton) {
    std::map<MorphMeaning, int> morphs;
    for (int index = 0; index < std::ssize(skeleton.morphs); ++index) {
        const auto [entry, isNew] = morphs.emplace(meaningOfMorph(skeleton.morphs[index].name), index);
        entry->second = isNew ? index : -1;
    }
    return morphs;
}

/// Counts a few vertices, spread evenly, towards the bones that they follow.
template <class VertexAt>
void voteForBones(const Mesh& mesh, size_t count, const VertexAt& vertexAt, std::map<int, float>& votes) {
    constexpr size_t mostAsked = 16;
    for (size_t index = 0; index < count; index += count / mostAsked + 1) {
        const Vertex& vertex = vertexAt(index);
        for (size_t slot = 0; slot < vertex.joints.size(); ++slot) {
            votes[mesh.joints[vertex.joints[slot]].bone] += vertex.weights[slot];
        }
    }
}

bool hasAnyWeight(const Curve& curve) {
    return std::ranges::any_of(curve.samples.values, [](float value) { return value != 0; }) ||
           std::ranges::any_of(curve.keys, [](const Key& key) { return key.value != 0; });
}

} // namespace

std::vector<int> twinMorphs(const Skeleton& skeleton) {
    std::vector<int> twins(skeleton.morphs.size());
    std::iota(twins.begin(), twins.end(), 0);
    const std::map<MorphMeaning, int> morphs = morphsByMeaning(skeleton);
    for (const auto& [meaning, left] : morphs) {
        const auto right = meaning.side == Side::Left ? morphs.find({meaning.shape, Side::Right}) : morphs.end();
        if (left >= 0 && right != morphs.end() && right->second >= 0) {
            std::swap(twins[left], twins[right->second]);
        }
    }
    return twins;
}

std::vector<int> carriersOfScalars(const Skeleton& skeleton, Property property) {
    const bool isMorph = property == Property::Morph;
    std::vector<std::map<int, float>> votes(isMorph ? skeleton.morphs.size() : skeleton.visibilities.size());
    for (const MeshPart& part : skeleton.mesh ? std::span(skeleton.mesh->parts) : std::span<const MeshPart>()) {
        const std::vector<Vertex>& vertices = *part.vertices;
        for (const MorphTarget& target : isMorph ? std::span(part.targets) : std::span<const MorphTarget>()) {
            const auto moved = [&](size_t index) -> const Vertex& { return vertices[(*target.offsets)[index].vertex]; };
            voteForBones(*skeleton.mesh, target.offsets->size(), moved, votes[target.morph]);
        }
        for (const int visibility : isMorph ? std::span<const int>() : std::span(part.visibilities)) {
            const auto any = [&](size_t index) -> const Vertex& { return vertices[index]; };
            voteForBones(*skeleton.mesh, vertices.size(), any, votes[visibility]);
        }
    }
    std::vector<int> carriers(votes.size(), isMorph ? skeleton.roles[Role::Head] : noBone);
    for (size_t index = 0; index < votes.size(); ++index) {
        if (!votes[index].empty()) {
            carriers[index] = std::ranges::max_element(votes[index], {}, &std::pair<const int, float>::second)->first;
        }
    }
    return carriers;
}

std::vector<ClipCurve> scalarCurvesOn(const Skeleton& target, const Clip& clip, std::vector<std::string>* unmatched) {
    std::set<std::string_view> known;
    for (const Scalar& morph : target.morphs) {
        known.insert(morph.name);
    }
    std::vector<ClipCurve> curves;
    std::vector<const ClipCurve*> strangers;
    std::set<std::string_view> taken;
    for (const ClipCurve& entry : clip.curves) {
        const bool isMorph = entry.channel.property == Property::Morph;
        if (isMorph && !known.contains(entry.channel.bone)) {
            strangers.push_back(&entry);
        } else if (!belongsToBone(entry.channel.property)) {
            curves.push_back(entry);
            if (isMorph) {
                taken.insert(entry.channel.bone);
            }
        }
    }
    const std::map<MorphMeaning, int> morphs = morphsByMeaning(target);
    for (const ClipCurve* entry : strangers) {
        const auto like = morphs.find(meaningOfMorph(entry->channel.bone));
        if (like != morphs.end() && like->second >= 0 && taken.insert(target.morphs[like->second].name).second) {
            curves.emplace_back(*entry).channel.bone = target.morphs[like->second].name;
        } else if (unmatched && hasAnyWeight(*entry->curve)) {
            unmatched->push_back(entry->channel.bone);
        }
    }
    return curves;
}

bool isShownAtRest(const Skeleton& skeleton, const MeshPart& part) {
    return part.visible &&
           std::ranges::all_of(part.visibilities, [&](int index) { return isOn(skeleton.visibilities[index].rest); });
}

} // namespace clipweave::rig
