#include "core/staging/objects.h"

#include "core/edit/characters.h"
#include "core/edit/rows.h"
#include "core/motion/place_clip.h"

namespace clipweave::staging {
namespace {

/// The object's skeleton for writing: a copy, if a duplicate of the object shares it.
Skeleton& ownSkeleton(Project& project, size_t object) {
    const SkeletonId id = project.characters[object]->skeleton;
    if (std::ranges::count(project.characters, id, &Character::skeleton) == 1) {
        return *editById(project.skeletons, id);
    }
    Skeleton copy = *findById(project.skeletons, id);
    copy.id = project.characters[object].edit().skeleton = SkeletonId::fresh();
    copy.name = uniqueNameAmong(project.skeletons, project.characters[object]->name);
    return project.skeletons.emplace_back(std::move(copy)).edit();
}

Result<Project> addObject(const Project& project, SkeletonId skeleton, const std::string& name,
                          const ObjectPlace& place) {
    CLIPWEAVE_TRY(edit::checkName(name));
    Character object;
    object.name = name;
    object.skeleton = skeleton;
    const Result<Project> added = edit::addCharacter(project, object);
    return added ? placeObject(*added, object.id, place) : added;
}

} // namespace

ObjectPlace ObjectPlace::of(const Vec3& at, const Quat& rotation) {
    const Vec3 angles = toEuler(rotation, RotationMode::Zxy);
    const bool isOverTheTop = std::abs(wrapAngle(angles.x)) > pi / 2;
    return isOverTheTop ? ObjectPlace{at, wrapAngle(angles.y + pi), wrapAngle(pi - angles.x), wrapAngle(angles.z + pi)}
                        : ObjectPlace{at, angles.y, angles.x, angles.z};
}

ObjectPlace ObjectPlace::looking(const Vec3& at, const Vec3& target) {
    const Vec3 back = at - target;
    return {at, std::atan2(back.x, back.z), -std::atan2(back.y, length(onFloor(back)))};
}

Quat ObjectPlace::rotation() const {
    return fromEuler({tilt, turn, roll}, RotationMode::Zxy);
}

ObjectPlace placeOf(const Project& project, const Character& object) {
    const Skeleton& skeleton = *skeletonOf(project, object);
    ObjectPlace place = ObjectPlace::of(object.place.move,
                                        skeleton.kind == ObjectKind::Figure ? Quat{} : skeleton.bones[0].rest.rotation);
    place.turn = wrapAngle(place.turn + object.place.turn);
    place.size = skeleton.kind == ObjectKind::Prop ? skeleton.bones[0].rest.scale.x : 1;
    return place;
}

Result<Project> placeObject(const Project& project, CharacterId object, const ObjectPlace& place) {
    Result<Project> result = edit::placeCharacter(project, object, {place.at, place.turn});
    CLIPWEAVE_TRY(result);
    const size_t index = *edit::findCharacterIndex(project, object);
    const Skeleton& skeleton = *skeletonOf(project, *project.characters[index]);
    const Quat lean = ObjectPlace{{}, 0, place.tilt, place.roll}.rotation();
    if (skeleton.kind != ObjectKind::Prop && place.size != 1) {
        return badInput("Only a prop can be resized.");
    }
    if (skeleton.kind == ObjectKind::Figure) {
        return angleBetween(lean, Quat{}) < 1e-6 ? result
                                                 : badInput("Only a prop or a camera can be tilted or rolled.");
    }
    if (angleBetween(lean, skeleton.bones[0].rest.rotation) > 1e-7) {
        ownSkeleton(*result, index).bones[0].rest.rotation = lean;
    }
    if (skeleton.kind == ObjectKind::Prop && place.size != skeleton.bones[0].rest.scale.x) {
        ownSkeleton(*result, index).bones[0].rest.scale = Vec3{1, 1, 1} * place.size;
    }
    return result;
}

Result<Project> addProp(const Project& project, Skeleton model, std::span<const Shared<Clip>> clips,
                        const std::string& name, const ObjectPlace& place) {
    if (!model.mesh || model.mesh->parts.empty()) {
        return badInput("\"%1\" has no mesh.", model.name);
    }
    for (Bone& bone : model.bones) {
        ++bone.parent;
        bone.reference = {};
    }
    const auto isTaken = [&](const std::string& tried) { return model.findBone(tried) != noBone; };
    model.bones.insert(model.bones.begin(), Bone{uniqueName("Origin", isTaken)});
    for (MeshJoint& joint : model.mesh.edit().joints) {
        ++joint.bone;
    }
    model.id = SkeletonId::fresh();
    model.name = uniqueNameAmong(project.skeletons, name);
    model.kind = ObjectKind::Prop;
    model.roles = {};
    model.roles[Role::Root] = 0;
    model.hasReferencePose = false;
    Project result = project;
    const Shared<Skeleton> skeleton = result.skeletons.emplace_back(std::move(model));
    motion::addClips(result, skeleton, clips);
    return addObject(result, skeleton->id, name, place);
}

Result<Project> addCamera(const Project& project, const std::string& name, const ObjectPlace& place, double lens) {
    Skeleton rig;
    rig.name = uniqueNameAmong(project.skeletons, name);
    rig.kind = ObjectKind::Camera;
    rig.bones = {Bone{rig.lens.name}};
    rig.roles[Role::Root] = 0;
    rig.lens.rest = lens;
    Project result = project;
    result.skeletons.emplace_back(rig);
    CLIPWEAVE_TRY(validateStaging(result));
    return addObject(result, rig.id, name, place);
}

Result<Project> setLens(const Project& project, CharacterId camera, double lens) {
    const auto index = edit::findCharacterIndex(project, camera);
    CLIPWEAVE_TRY(index);
    if (kindOf(project, *project.characters[*index]) != ObjectKind::Camera) {
        return badInput("\"%1\" is not a camera.", project.characters[*index]->name);
    }
    Project result = project;
    ownSkeleton(result, *index).lens.rest = lens;
    CLIPWEAVE_TRY(validateStaging(result));
    return result;
}

} // namespace clipweave::staging
