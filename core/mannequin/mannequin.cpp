#include "core/mannequin/mannequin.h"

#include "core/mannequin/motions.h"
#include "core/mannequin/pose_clip.h"
#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/motion/masks.h"

namespace clipweave::mannequin {
namespace {

int addMannequinBone(Skeleton& skeleton, std::string name, int parent, const Vec3& offset, std::optional<Role> role,
                     std::optional<Vec3> tip = {}) {
    Bone bone;
    bone.name = std::move(name);
    bone.parent = parent;
    bone.rest.translation = offset;
    bone.tip = tip;
    if (role) {
        skeleton.roles[*role] = skeleton.boneCount();
    }
    skeleton.bones.push_back(std::move(bone));
    return skeleton.boneCount() - 1;
}

void addMannequinLimbs(Skeleton& skeleton, Side side) {
    const std::string prefix = side == Side::Left ? "Left" : "Right";
    const double out = side == Side::Left ? 1 : -1;
    int last = skeleton.roles[Role::Chest];
    const auto add = [&](const char* name, const Vec3& offset, Role role, std::optional<Vec3> tip = {}) {
        last = addMannequinBone(skeleton, prefix + name, last, offset, onSide(role, side), tip);
    };
    add("Shoulder", {0.04 * out, 0.12, 0}, Role::LeftShoulder);
    add("Arm", {0.14 * out, 0, 0}, Role::LeftUpperArm);
    add("ForeArm", {0.29 * out, 0, 0}, Role::LeftForearm);
    add("Hand", {0.25 * out, 0, 0}, Role::LeftHand, Vec3{0.15 * out, 0, 0});
    last = skeleton.roles[Role::Hips];
    add("UpLeg", {0.09 * out, -0.06, 0}, Role::LeftThigh);
    add("Leg", {0, -0.425, 0}, Role::LeftShin);
    add("Foot", {0, -0.42, 0}, Role::LeftFoot);
    add("ToeBase", {0, -0.055, 0.13}, Role::LeftToe, Vec3{0, 0, 0.07});
}

Motion motionOf(MannequinClip which) {
    using namespace mannequin;
    constexpr std::array makers{idle,         walk,         run,           jump,          wave,
                                guard,        punch,        hook,          kick,          punchReaction,
                                hookReaction, kickReaction, deathBackward, deathSideways, cheer};
    return makers[static_cast<size_t>(which)]();
}

/// The times for which the ball of each foot is still on the floor.
std::vector<Contact> authoredContacts(const std::vector<Body>& bodies, Frame step) {
    std::vector<Contact> contacts;
    for (const Side side : {Side::Left, Side::Right}) {
        bool wasDown = false;
        for (size_t index = 0; index < bodies.size(); ++index) {
            const Foot& foot = side == Side::Left ? bodies[index].leftFoot : bodies[index].rightFoot;
            const bool down = foot.at.y < 1e-6 && foot.pitch > -5 && foot.roll == 0;
            const Frame frame = step * static_cast<double>(index);
            if (down && !wasDown) {
                contacts.push_back({side, {frame, frame}});
            } else if (down) {
                contacts.back().frames.last = frame;
            }
            wasDown = down;
        }
    }
    std::ranges::stable_sort(contacts, {}, [](const Contact& contact) { return contact.frames.first; });
    return contacts;
}

ClipStrip demoStrip(const Project& project, MannequinClip which, Frame start) {
    const Clip& clip = *findByName(project.clips, toWord(which));
    ClipStrip strip;
    strip.name = clip.name;
    strip.clip = clip.id;
    strip.start = start;
    strip.clipRange = clip.span();
    return strip;
}

/// The walk and the run meet at their best join. The jump starts as the left foot lands in both clips.
StripRow demoSequence(const Project& project) {
    StripRow row;
    const auto add = [&](MannequinClip which, Frame overlap, int cycles, Frame more) {
        ClipStrip strip = demoStrip(project, which, row.empty() ? 0 : row.back()->span().last - overlap);
        strip.repeat = cycles + more / strip.clipRange.length();
        strip.loop = strip.repeat > 1 ? LoopMode::Continue : LoopMode::Restart;
        strip.join.match.to = row.empty() ? MatchTo::Nothing : MatchTo::Previous;
        row.emplace_back(std::move(strip));
    };
    add(MannequinClip::Walk, 0, 3, -1);
    add(MannequinClip::Run, 8, 3, -6);
    ClipStrip& run = row.back().edit().get<ClipStrip>();
    run.phase = 12 / run.clipRange.length();
    run.join.footLock = true;
    add(MannequinClip::Jump, 6, 1, 0);
    add(MannequinClip::Idle, 12, 1, 0);
    return row;
}

} // namespace

std::span<const std::string_view> wordsFor(MannequinClip) {
    static constexpr std::array<std::string_view, 15> words{
        "Idle", "Walk",           "Run",           "Jump",          "Wave",           "Guard",          "Punch", "Hook",
        "Kick", "Punch Reaction", "Hook Reaction", "Kick Reaction", "Death Backward", "Death Sideways", "Cheer"};
    return words;
}

Skeleton mannequinSkeleton() {
    Skeleton skeleton;
    skeleton.name = "Mannequin";
    int last = addMannequinBone(skeleton, "Hips", noBone, {0, 0.98, 0}, Role::Hips);
    skeleton.roles[Role::Root] = last;
    last = addMannequinBone(skeleton, "Spine", last, {0, 0.1, 0}, Role::Spine);
    last = addMannequinBone(skeleton, "Spine1", last, {0, 0.12, 0}, std::nullopt);
    last = addMannequinBone(skeleton, "Spine2", last, {0, 0.12, 0}, Role::Chest);
    last = addMannequinBone(skeleton, "Neck", last, {0, 0.17, 0}, Role::Neck);
    addMannequinBone(skeleton, "Head", last, {0, 0.07, 0}, Role::Head, Vec3{0, 0.19, 0});
    addMannequinLimbs(skeleton, Side::Left);
    addMannequinLimbs(skeleton, Side::Right);
    return skeleton;
}

Clip mannequinClip(MannequinClip which, SkeletonId skeleton, double fps) {
    const Skeleton rig = mannequinSkeleton();
    const Motion motion = motionOf(which);
    std::vector<Body> bodies;
    std::vector<pose::Pose> poses;
    for (int time = 0; time <= motion.length; ++time) {
        bodies.push_back(motion.bodyAt(time));
        poses.push_back(mannequin::poseOf(rig, bodies.back()));
    }
    const Frame step = fps / mannequin::authoredRate;
    Clip clip = clipFromPoses(rig, poses, 0, step);
    clip.name = toWord(which);
    clip.skeleton = skeleton;
    clip.sourceRate = mannequin::authoredRate;
    clip.contacts = authoredContacts(bodies, step);
    return clip;
}

Project mannequinProject(double fps) {
    Project project;
    project.fps = fps;
    project.skeletons.emplace_back(mannequinSkeleton());
    Character character;
    character.name = "Mannequin";
    character.skeleton = project.skeletons.front()->id;
    for (const MannequinClip which :
         {MannequinClip::Idle, MannequinClip::Walk, MannequinClip::Run, MannequinClip::Jump, MannequinClip::Wave}) {
        project.clips.emplace_back(mannequinClip(which, character.skeleton, fps));
    }
    character.tracks.emplace_back().edit().name = "Base";
    project.characters.emplace_back(std::move(character));
    return project;
}

Project demoProject() {
    Project project = mannequinProject();
    const StripRow sequence = demoSequence(project);
    ClipStrip wave = demoStrip(project, MannequinClip::Wave, 12);
    wave.blendIn = 10;
    wave.blendOut = 10;
    wave.extend = Extend::Nothing;
    wave.mask = *motion::presetMask(*project.skeletons.front(), motion::MaskPreset::RightArm);
    Track layer;
    layer.name = "Wave";
    layer.strips.emplace_back(std::move(wave));
    Character& character = project.characters.front().edit();
    character.tracks.front().edit().strips = sequence;
    character.tracks.emplace_back(std::move(layer));
    project.range = {0, sequence.back()->span().last};
    return project;
}

} // namespace clipweave::mannequin
