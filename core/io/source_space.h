#pragma once

#include "core/io/formats.h"

namespace clipweave {

/// Between a file's axes and ours. Each is a quarter turn, done exactly; the vector part of a quaternion turns
/// in the same way.
inline Vec3 toYUp(const Vec3& v, UpAxis up) {
    return up == UpAxis::Y ? v : (up == UpAxis::Z ? Vec3{v.x, v.z, -v.y} : Vec3{-v.y, v.x, v.z});
}

inline Vec3 fromYUp(const Vec3& v, UpAxis up) {
    return up == UpAxis::Y ? v : (up == UpAxis::Z ? Vec3{v.x, -v.z, v.y} : Vec3{v.y, -v.x, v.z});
}

/// The unit and axis to import with: none if raw, else the user's, else those that the file states or suggests.
SourceSpace chooseSpace(const ImportOptions& options, const SourceSpace& ofFile);

/// Records the space in the report, and says there who chose it.
void reportSpace(ImportReport& report, const SourceSpace& space, const ImportOptions& options);

/// Scales the skeleton, its mesh and its clips to metres, and turns its roots so that Y is up.
void convertToOurSpace(ImportedMotion& motion, const SourceSpace& space);

} // namespace clipweave
