#include "core/demos/cutscene.h"

#include "core/demos/cutscene_props.h"
#include "core/edit/characters.h"
#include "core/edit/strips.h"
#include "core/mannequin/mannequin.h"
#include "core/model/names.h"
#include "core/staging/constraints.h"
#include "core/staging/objects.h"
#include "core/staging/shots.h"

namespace clipweave::demos {
namespace {

constexpr Frame pickUpFrame = 124;
constexpr Frame handOverFrame = 200;
constexpr Frame lastCutsceneFrame = 260;

ClipStrip cutsceneStrip(const Project& project, mannequin::MannequinClip which, FrameRange frames) {
    ClipStrip strip = edit::stripOfClip(*findByName(project.clips, toWord(which)), frames.first);
    strip.repeat = frames.length() / strip.clipRange.length();
    strip.loop = LoopMode::Continue;
    strip.join.match.to = frames.first > 0 ? MatchTo::Previous : MatchTo::Nothing;
    strip.join.footLock = frames.first > 0;
    return strip;
}

/// Each step does nothing once one has failed.
class CutsceneBuilder {
public:
    Result<Project> build() {
        const Project& empty = *scene_;
        Character& knight = scene_->characters[0].edit();
        knight.name = "Knight";
        knight.tracks[0].edit().strips = {
            cutsceneStrip(empty, mannequin::MannequinClip::Walk, {0, 98}),
            cutsceneStrip(empty, mannequin::MannequinClip::Idle, {84, lastCutsceneFrame})};
        knight_ = knight.id;
        scene_->range = {0, lastCutsceneFrame};
        stop_ = onFloor(staging::targetAt(*scene_, {knight_, "Hips"}, pickUpFrame).translation);

        Character squire{.name = "Squire",
                         .skeleton = scene_->skeletons[0]->id,
                         .place = {stop_ + Vec3{0.92, 0, 0}, -pi / 2},
                         .colour = 0x7fa8d9};
        squire.tracks.emplace_back(
            Track{.name = "Base",
                  .strips = {cutsceneStrip(*scene_, mannequin::MannequinClip::Idle, {0, lastCutsceneFrame})}});
        squire_ = squire.id;
        step([&] { return edit::addCharacter(*scene_, squire); });
        stageSword();
        stageShots();
        if (scene_) {
            scene_->sounds = {demoRing("Lift", 880, pickUpFrame), demoRing("Take", 660, handOverFrame)};
        }
        return scene_;
    }

private:
    void step(const std::function<Result<Project>()>& edit) {
        if (scene_) {
            scene_ = edit();
        }
    }
    CharacterId last() const { return scene_ ? scene_->characters.back()->id : CharacterId{}; }

    void add(CharacterId owner, const std::string& name, ConstraintKind kind, FrameRange frames, Frame ease,
             const Target& target) {
        const bool isPin = kind == ConstraintKind::Pin;
        step([&] {
            return staging::putConstraint(*scene_, owner,
                                          {.name = name,
                                           .kind = kind,
                                           .frames = frames,
                                           .easeIn = ease,
                                           .easeOut = ease,
                                           .bone = isPin ? "RightHand" : "",
                                           .target = target,
                                           .holdsRotation = isPin});
        });
    }

    void stageSword() {
        const Project start = mannequin::mannequinProject();
        const Target palm = staging::socketOn(start, *start.characters[0], start.skeletons[0]->roles[Role::RightHand]);
        const auto wristFor = [&](const Vec3& grip, const Quat& hand) {
            return Target{{}, {}, grip - hand * palm.point, hand};
        };
        const Quat palmDown = fromHeading(pi / 2);
        const Quat thumbUp = fromAxisAngle({0, 0, 1}, pi / 2) * palmDown;
        const Vec3 onTable = stop_ + Vec3{-0.25, demoTableHeight + 0.018, 0.5};
        const Vec3 between = stop_ + Vec3{0.36, 1.17, 0.18};

        step([&] { return staging::addProp(*scene_, demoTable(), {}, "Table", {stop_ + Vec3{0, 0, 0.68}}); });
        step([&] {
            return staging::addProp(*scene_, demoSword(), {}, "Sword",
                                    staging::ObjectPlace::of(onTable, palmDown * palm.rotation));
        });
        const CharacterId sword = last();
        add(knight_, "At the sword", ConstraintKind::Look, {85, pickUpFrame + 6}, 18, {{}, {}, onTable});
        add(knight_, "At the squire", ConstraintKind::Look, {160, lastCutsceneFrame}, 18, {squire_, "Head"});
        add(knight_, "Pick up", ConstraintKind::Pin, {pickUpFrame - 2, pickUpFrame + 3}, 18,
            wristFor(onTable, palmDown));
        add(knight_, "Lift", ConstraintKind::Pin, {pickUpFrame + 24, handOverFrame - 36}, 21,
            wristFor(stop_ + Vec3{-0.42, 1.08, 0.3}, thumbUp));
        add(knight_, "Offer", ConstraintKind::Pin, {handOverFrame - 14, handOverFrame + 3}, 22,
            wristFor(between, fromHeading(1) * thumbUp));
        add(squire_, "At the knight", ConstraintKind::Look, {30, lastCutsceneFrame}, 20, {knight_, "Head"});
        const Quat squiresHand = fromHeading(-pi / 2) * thumbUp;
        add(squire_, "Take", ConstraintKind::Pin, {handOverFrame - 2, handOverFrame + 6}, 20,
            wristFor(between - Vec3{0, 0.09, 0}, squiresHand));
        add(squire_, "Hold", ConstraintKind::Pin, {handOverFrame + 26, lastCutsceneFrame}, 20,
            wristFor(stop_ + Vec3{0.62, 1.08, -0.2}, squiresHand));
        add(sword, "Knight", ConstraintKind::Attach, {pickUpFrame, handOverFrame}, 0, {knight_, "RightHand"});
        add(sword, "Squire", ConstraintKind::Attach, {handOverFrame, lastCutsceneFrame}, 0, {squire_, "RightHand"});
    }

    CharacterId addShot(const std::string& camera, const Vec3& at, const Vec3& target, double lens, FrameRange frames) {
        step([&] {
            return staging::addCamera(*scene_, camera, staging::ObjectPlace::looking(stop_ + at, stop_ + target), lens);
        });
        step([&] { return staging::putShot(*scene_, {.name = camera, .camera = last(), .frames = frames}); });
        return last();
    }

    void stageShots() {
        const CharacterId wide = addShot("Wide", {-4, 1.5, 2}, {0, 1, -2}, 32, {0, 99});
        add(wide, "Knight", ConstraintKind::Look, {0, 99}, 0, {knight_, "Spine"});
        addShot("Close", {-0.9, 1.9, 2.5}, {0, 1.3, 0.25}, 40, {100, 169});
        addShot("Two", {1.3, 1.4, 3.1}, {0.45, 1.25, 0}, 42, {170, lastCutsceneFrame});
    }

    Result<Project> scene_ = mannequin::mannequinProject();
    CharacterId knight_;
    CharacterId squire_;
    Vec3 stop_; ///< Where the knight comes to stand.
};

} // namespace

Result<Project> cutsceneDemo() {
    return CutsceneBuilder().build();
}

} // namespace clipweave::demos
