#pragma once

#include "core/model/lookup.h"
#include "core/model/staging.h"

// Props, sets and cameras. Each is a character with a skeleton of its kind, whose first bone is its origin.

namespace clipweave::staging {

/// Where a prop or camera is before its tracks and constraints move it.
struct ObjectPlace {
    Vec3 at;
    /// In radians: the roll about Z comes first, then the tilt about X, then the turn about the vertical.
    double turn = 0;
    double tilt = 0;
    double roll = 0;
    double size = 1; ///< Of a prop, as a multiple of its model's.

    static ObjectPlace of(const Vec3& at, const Quat& rotation);
    /// A camera's that looks from `at` to `target`.
    static ObjectPlace looking(const Vec3& at, const Vec3& target);
    Quat rotation() const;
};

ObjectPlace placeOf(const Project& project, const Character& object);
/// A figure can only be moved and turned, and only a prop has a size.
Result<Project> placeObject(const Project& project, CharacterId object, const ObjectPlace& place);

/// Adds a model, under a new first bone, as the last object. Its clips go to the library.
Result<Project> addProp(const Project& project, Skeleton model, std::span<const Shared<Clip>> clips,
                        const std::string& name, const ObjectPlace& place);

/// Adds it as the last object.
Result<Project> addCamera(const Project& project, const std::string& name, const ObjectPlace& place, double lens);
/// The lens that a camera has where no key says otherwise.
Result<Project> setLens(const Project& project, CharacterId camera, double lens);

} // namespace clipweave::staging
