#include "core/edit/mesh_parts.h"

#include "core/model/lookup.h"
#include "core/rig/name_words.h"
#include "core/rig/scalars.h"

#include <set>

namespace clipweave::edit {
namespace {

template <class Test>
std::vector<std::string> namesOfPartsThat(const Skeleton& skeleton, const Test& passes) {
    std::vector<std::string> names;
    std::set<std::string_view> seen;
    for (const MeshPart& part : skeleton.mesh ? std::span(skeleton.mesh->parts) : std::span<const MeshPart>()) {
        if (passes(part) && seen.insert(part.name).second) {
            names.push_back(part.name);
        }
    }
    return names;
}

std::string listOfParts(const std::vector<std::string>& names) {
    std::string list;
    for (const std::string& name : names) {
        list += (list.empty() ? "" : ", ") + name;
    }
    return list;
}

} // namespace

std::vector<std::string> partNames(const Skeleton& skeleton) {
    return namesOfPartsThat(skeleton, [](const MeshPart&) { return true; });
}

std::vector<std::string> heldParts(const Skeleton& skeleton, Side side) {
    const int hand = skeleton.roles[onSide(Role::LeftHand, side)];
    return namesOfPartsThat(skeleton, [&](const MeshPart& part) {
        if (hand == noBone || part.vertices->empty() || rig::mentions(part.name, {"hand", "glove", "finger"})) {
            return false;
        }
        const std::uint16_t joint = part.vertices->front().joints[0];
        return skeleton.isWithin(skeleton.mesh->joints[joint].bone, hand) &&
               std::ranges::all_of(*part.vertices, [&](const Vertex& vertex) {
                   return vertex.weights[0] > 0.999F && vertex.joints[0] == joint;
               });
    });
}

Result<Project> showMeshParts(Project project, SkeletonId skeleton, std::span<const std::string> names, bool visible) {
    const Shared<Skeleton> before = findById(project.skeletons, skeleton);
    const std::vector<std::string> known = before ? partNames(*before) : std::vector<std::string>();
    for (const std::string& name : names) {
        if (std::ranges::find(known, name) == known.end()) {
            return badInput("The mesh has no part \"%1\". Its parts are: %2.", name, listOfParts(known));
        }
        for (size_t index = 0; index < before->mesh->parts.size(); ++index) {
            const MeshPart& part = before->mesh->parts[index];
            if (part.name != name || (visible ? rig::isShownAtRest(*before, part) : !part.visible)) {
                continue;
            }
            Skeleton& edited = *editById(project.skeletons, skeleton);
            edited.mesh.edit().parts[index].visible = visible;
            for (const int visibility : visible ? std::span(part.visibilities) : std::span<const int>()) {
                edited.visibilities[visibility].rest = 1;
            }
        }
    }
    return project;
}

Result<Project> holdMeshParts(const Project& project, SkeletonId skeleton, std::span<const std::string> names) {
    const Result<Project> shown = showMeshParts(project, skeleton, names, true);
    CLIPWEAVE_TRY(shown);
    const auto isChosen = [&](const std::string& name) { return std::ranges::find(names, name) != names.end(); };
    std::vector<std::string> inHands;
    std::vector<std::string> others;
    for (const Side side : {Side::Left, Side::Right}) {
        const std::vector<std::string> held = heldParts(*findById(project.skeletons, skeleton), side);
        std::ranges::copy(held, std::back_inserter(inHands));
        if (std::ranges::any_of(held, isChosen)) {
            std::ranges::remove_copy_if(held, std::back_inserter(others), isChosen);
        }
    }
    for (const std::string& name : names) {
        if (std::ranges::find(inHands, name) == inHands.end()) {
            return badInput("\"%1\" is in neither hand. The hands hold: %2.", name, listOfParts(inHands));
        }
    }
    return showMeshParts(*shown, skeleton, others, false);
}

} // namespace clipweave::edit
