#include "core/io/export_losses.h"

#include "core/io/bvh/second_life.h"
#include "core/io/gltf/document.h"
#include "core/model/source_scene.h"
#include "core/system/text.h"

#include <set>

namespace clipweave::io {
namespace {

/// The name of a bone or scalar whose property leaves rest by enough to see, in any take; null if there is none.
/// The travel of the bone in the role `carrier`, and of those above it, does not count.
const std::string* findChanged(const ExportJob& job, Property property, Role carrier = Role::Root) {
    constexpr double leastChange = 1e-3; // Metres, a share of the size, or a weight.
    pose::Pose pose;
    for (size_t who = 0; who < job.scene().characterCount(); ++who) {
        const Skeleton& skeleton = job.scene().skeleton(who);
        const pose::ChannelLayout& layout = job.scene().layout(who);
        const int travelling = skeleton.roles[carrier] != noBone ? skeleton.roles[carrier] : skeleton.rootBone();
        std::vector<std::pair<pose::Slot, double>> units;
        for (const pose::Slot slot : layout.all()) {
            if (slot.property == property && property != Property::Location) {
                units.emplace_back(slot, 1);
            } else if (slot.property == property && !skeleton.isWithin(travelling, slot.owner)) {
                units.emplace_back(slot, std::abs(skeleton.restInWorld(skeleton.bones[slot.owner].parent).scale.x));
            }
        }
        for (const BakedTake& take : job.takes) {
            for (size_t sample = 0; !units.empty() && sample < take.scene.sampleCount(); ++sample) {
                job.advance(1);
                take.scene.poseAt(who, take.scene.frameAt(sample), pose);
                for (const auto& [slot, unit] : units) {
                    if (unit * distance(pose::asVec3(pose.get(slot)), pose::asVec3(layout.rest().get(slot))) >
                        leastChange) {
                        return &layout.nameOf(slot);
                    }
                }
            }
        }
    }
    return nullptr;
}

/// The name of the first format that holds it.
std::string_view formatWith(bool FormatCapacity::* feature) {
    return std::ranges::find_if(formatTable(), [&](const FormatInfo& info) { return info.holds.*feature; })->name;
}

/// Whether a Phong material with a colour, a normal, an emission and an opacity map would look different.
bool needsMoreThanPhong(const Material& material) {
    const bool isTinted = material.colourTexture && std::ranges::any_of(std::span(material.colour).first(3),
                                                                        [](float part) { return part < 0.99F; });
    const auto mirrors = [&](auto use) { return std::ranges::count((material.*use).wrap, Wrap::Mirror) > 0; };
    return material.roughnessTexture || material.occlusionTexture || material.isUnlit || isTinted ||
           std::ranges::any_of(textureUses, mirrors);
}

/// Those of a character's source file that have no Phong counterpart.
void reportMaterialExtensions(ExportJob& job, const Skeleton& skeleton, const FormatInfo& format) {
    std::vector<std::string_view> lost;
    const gltf::Document source = gltf::readOwnGlb(skeleton.scene->glb, system::pathText(job.path));
    for (const gltf::Json& used : gltf::itemsAt(source.root, "extensionsUsed")) {
        const std::string_view name = used.is_string() ? std::string_view(used.get_ref<const std::string&>()) : "";
        if (name.starts_with("KHR_materials_") && !name.ends_with("_unlit") && !name.ends_with("_emissive_strength")) {
            lost.push_back(name);
        }
    }
    if (!lost.empty()) {
        job.report.notes.push_back(
            message("%1 holds none of these: %2. Export glTF to keep them.", format.name, system::nameList(lost)));
    }
}

void reportMeshLosses(ExportJob& job, const FormatInfo& format) {
    std::set<const SourceScene*> seen;
    for (size_t who = 0; who < job.scene().characterCount() && job.options.withMesh; ++who) {
        const Shared<Mesh>& mesh = job.scene().skeleton(who).mesh;
        if (mesh && !format.holds.mesh) {
            job.report.notes.push_back(
                message("%1 holds no mesh. Export %2 to keep it.", format.name, formatWith(&FormatCapacity::mesh)));
            return;
        }
        if (!mesh || format.holds.physicalMaterials) {
            continue;
        }
        if (const Skeleton& skeleton = job.scene().skeleton(who);
            skeleton.scene && seen.insert(skeleton.scene.get()).second) {
            reportMaterialExtensions(job, skeleton, format);
        }
        if (const auto found = std::ranges::find_if(mesh->materials, needsMoreThanPhong);
            found != mesh->materials.end()) {
            job.report.notes.push_back(message("%1 holds no maps of roughness, metal or occlusion, no tint or mirrored "
                                               "tiles of a texture, and no unlit material, so \"%2\" will look "
                                               "different. Export glTF to keep it.",
                                               format.name, found->name));
            return;
        }
    }
}

void reportMotionLosses(ExportJob& job, const FormatInfo& format) {
    const FormatCapacity& holds = format.holds;
    Warnings& warnings = job.report.warnings;
    if (const std::string* bone = holds.scale ? nullptr : findChanged(job, Property::Scale)) {
        warnings.push_back(message("%1 holds no scale, and \"%2\" is scaled. Export %3 to keep that.", format.name,
                                   *bone, formatWith(&FormatCapacity::scale)));
    }
    const bool isSwitchedOff = format.format == Format::TaleSpire && job.options.taleSpire.positions == false;
    if (const std::string* bone =
            holds.boneLocations && !isSwitchedOff
                ? nullptr
                : findChanged(job, Property::Location, format.format == Format::Vrma ? Role::Hips : Role::Root)) {
        warnings.push_back(
            isSwitchedOff
                ? message("Positions are switched off, and \"%1\" moves in its parent.", *bone)
                : message("%1 holds no locations of bones, and \"%2\" moves in its parent. Export %3 to keep that.",
                          format.name, *bone, formatWith(&FormatCapacity::boneLocations)));
    }
    // A format with meshes keys weights and visibility on their parts, and has no other place for them.
    bool hasParts = !holds.mesh;
    for (size_t who = 0; who < job.scene().characterCount() && job.options.withMesh; ++who) {
        hasParts |= job.scene().skeleton(who).mesh || job.scene().skeleton(who).scene;
    }
    if (const std::string* morph = holds.morphs && hasParts ? nullptr : findChanged(job, Property::Morph)) {
        warnings.push_back(
            message("The %1 export holds no morph weights, so that of \"%2\" is lost, and any other that is keyed.",
                    format.name, *morph));
    }
    if (const std::string* part = holds.visibility && hasParts ? nullptr : findChanged(job, Property::Visibility)) {
        warnings.push_back(
            message("The %1 export holds no visibility, so that of \"%2\" is lost, and any other that is keyed.",
                    format.name, *part));
    }
    if (!holds.events &&
        std::ranges::any_of(job.takes, [](const BakedTake& take) { return !take.extras.events.empty(); })) {
        warnings.push_back(
            message("%1 holds no events. Export %2 to keep them.", format.name, formatWith(&FormatCapacity::events)));
    }
}

} // namespace

void reportLosses(ExportJob& job, const FormatInfo& format) {
    reportMeshLosses(job, format);
    reportMotionLosses(job, format);
    if (format.format == Format::Vrma) {
        job.report.notes.push_back(
            message("A VRM animation holds only the bones of VRM's humanoid: no tail, twist bone or prop."));
    }
    if (job.options.preset == ExportPreset::SecondLife) {
        bvh::reportSecondLifeLosses(job);
    }
}

} // namespace clipweave::io
