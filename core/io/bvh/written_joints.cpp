#include "core/io/bvh/written_joints.h"

#include "core/base/unique_names.h"
#include "core/system/text.h"

namespace clipweave::io::bvh {
namespace {

void replaceWithUnderscore(std::string& name, std::string_view piece) {
    for (size_t at = name.find(piece); at != std::string::npos; at = name.find(piece, at)) {
        name.replace(at, piece.size(), "_");
    }
}

/// Most readers end a name at a blank, and all take a brace as structure. three.js reads a name as a path.
std::string nameForBvh(std::string_view name) {
    std::string safe = system::validUtf8(name.empty() ? "bone" : name);
    for (const std::string_view wideBlank :
         {"\u0085", "\u00A0", "\u1680", "\u2028", "\u2029", "\u202F", "\u205F", "\u3000", "\uFEFF"}) {
        replaceWithUnderscore(safe, wideBlank);
    }
    for (char last = '\x80'; last != '\x8B'; ++last) {
        replaceWithUnderscore(safe, std::string("\xE2\x80") + last); // U+2000 to U+200A.
    }
    for (const std::string_view member : {".material", ".materials", ".bones", ".map"}) {
        if (safe.ends_with(member)) {
            safe[safe.size() - member.size()] = '_';
        }
    }
    const auto breaks = [](char letter) {
        return static_cast<unsigned char>(letter) <= ' ' ||
               std::string_view("{}[]:/").find(letter) != std::string_view::npos;
    };
    std::ranges::replace_if(safe, breaks, '_');
    return safe;
}

} // namespace

std::vector<WrittenJoint> jointsOfScene(const ExportJob& job) {
    const eval::BakedScene& scene = job.scene();
    const bool hasHolder =
        scene.characterCount() > 1 || std::ranges::count(scene.skeleton(0).bones, noBone, &Bone::parent) > 1;
    std::vector<WrittenJoint> joints(hasHolder ? 1 : 0);
    UniqueNames names;
    for (size_t who = 0; who < scene.characterCount(); ++who) {
        const Skeleton& skeleton = scene.skeleton(who);
        const auto first = static_cast<int>(joints.size());
        for (int index = 0; index < skeleton.boneCount(); ++index) {
            const Bone& bone = skeleton.bones[index];
            WrittenJoint joint{names.claim(nameForBvh(job.boneName(who, index, '_'))), hasHolder ? 0 : noBone, who,
                               index, bone.rest};
            if (bone.parent != noBone) {
                joint.parent = first + bone.parent;
                joint.zero = joints[joint.parent].zero * bone.rest;
            }
            if (bone.tip) {
                joint.endSite = joint.zero * *bone.tip - joint.zero.translation;
            }
            joints.push_back(std::move(joint));
        }
    }
    if (hasHolder) {
        joints[0].name = names.claim("Scene");
    }
    return joints;
}

} // namespace clipweave::io::bvh
