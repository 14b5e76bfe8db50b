#include "core/io/export_losses.h"

namespace clipweave {
namespace {

/// A bone whose location or scale leaves rest by enough to see; null if there is none. A root's travel does not count.
const Bone* findMovingBone(const ExportJob& job, Property property) {
    constexpr double leastChange = 1e-3; // Metres, or a share of the size.
    const BakedScene& scene = job.scene();
    const double rest = defaultComponent(property, 0);
    Pose pose;
    for (size_t who = 0; who < scene.characterCount(); ++who) {
        job.advance(1);
        const Skeleton& skeleton = scene.skeleton(who);
        const int root = skeleton.rootBone();
        std::vector<std::pair<int, double>> units;
        for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
            if (property == Property::Scale) {
                units.emplace_back(bone, 1);
            } else if (!skeleton.isWithin(root, bone)) {
                units.emplace_back(bone, std::abs(skeleton.restInWorld(skeleton.bones[bone].parent).scale.x));
            }
        }
        for (size_t sample = 0; sample < scene.sampleCount(); ++sample) {
            scene.poseAt(who, scene.frameAt(sample), pose);
            for (const auto& [bone, unit] : units) {
                if (unit * distance(asVec3(pose.get(bone, property)), {rest, rest, rest}) > leastChange) {
                    return &skeleton.bones[bone];
                }
            }
        }
    }
    return nullptr;
}

/// A morph whose weight is not 0 throughout; null if there is none.
const std::string* findWeightedMorph(const BakedScene& scene) {
    Pose pose;
    for (size_t who = 0; who < scene.characterCount(); ++who) {
        const ChannelLayout layout(scene.skeleton(who));
        for (size_t sample = 0; !layout.scalars().empty() && sample < scene.sampleCount(); ++sample) {
            scene.poseAt(who, scene.frameAt(sample), pose);
            for (const Slot slot : layout.scalars()) {
                if (slot.property == Property::Morph && std::abs(pose.at(slot, 0)) > 1e-3F) {
                    return &layout.nameOf(slot);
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

} // namespace

void reportLosses(ExportJob& job, const FormatInfo& format) {
    for (size_t who = 0; !format.holds.mesh && who < job.scene().characterCount(); ++who) {
        if (job.scene().skeleton(who).mesh) {
            job.report.notes.push_back(
                message("%1 holds no mesh. Export %2 to keep it.", format.name, formatWith(&FormatCapacity::mesh)));
            break;
        }
    }
    if (const Bone* bone = format.holds.scale ? nullptr : findMovingBone(job, Property::Scale)) {
        job.report.warnings.push_back(message("%1 holds no scale, and \"%2\" is scaled. Export %3 to keep that.",
                                              format.name, bone->name, formatWith(&FormatCapacity::scale)));
    }
    if (const Bone* bone = format.holds.boneLocations ? nullptr : findMovingBone(job, Property::Location)) {
        job.report.warnings.push_back(
            message("%1 holds no locations of bones, and \"%2\" moves in its parent. Export %3 to keep that.",
                    format.name, bone->name, formatWith(&FormatCapacity::boneLocations)));
    }
    if (const std::string* morph = format.holds.morphs ? nullptr : findWeightedMorph(job.scene())) {
        job.report.warnings.push_back(
            message("The %1 export holds no morph weights, so that of \"%2\" is lost.", format.name, *morph));
    }
}

} // namespace clipweave
