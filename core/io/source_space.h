#pragma once

#include "core/io/formats.h"

namespace clipweave::io {

/// Between a file's axes and ours. Each is a quarter turn, done exactly; the vector part of a quaternion turns
/// in the same way.
inline Vec3 toYUp(const Vec3& v, UpAxis up) {
    return up == UpAxis::Y ? v : (up == UpAxis::Z ? Vec3{v.x, v.z, -v.y} : Vec3{-v.y, v.x, v.z});
}

inline Vec3 fromYUp(const Vec3& v, UpAxis up) {
    return up == UpAxis::Y ? v : (up == UpAxis::Z ? Vec3{v.x, -v.z, v.y} : Vec3{v.y, -v.x, v.z});
}

/// Those that the file stated, or else those that `toYUp` takes it to have.
FileAxes axesOf(const SourceSpace& space);
Vec3 directionOf(SignedAxis axis);
bool isLeftHanded(const FileAxes& axes);

/// A left-handed file is first mirrored along its side axis: each point, direction and node, in its own axes. Its
/// triangles then wind the other way. These do nothing for right-handed axes, and are their own inverses.
Vec3 toRightHanded(const Vec3& v, const FileAxes& axes);
Transform toRightHanded(const Transform& transform, const FileAxes& axes);
Matrix toRightHanded(const Matrix& matrix, const FileAxes& axes);

/// Takes the file's world, once right-handed, to ours. Only the roots are turned: bones keep their own axes.
Quat uprightTurn(const FileAxes& axes);

/// The unit and axis to import with: none if raw, else the user's, else those that the file states or suggests.
SourceSpace chooseSpace(const ImportOptions& options, const SourceSpace& ofFile);

/// Records the space in the report, and says there who chose it.
void reportSpace(ImportReport& report, const SourceSpace& space, const ImportOptions& options);

/// Scales the skeleton, its mesh and its clips to metres, and gives its roots the upright turn. They must be
/// right-handed already.
void convertToOurSpace(ImportedMotion& motion, const SourceSpace& space);

} // namespace clipweave::io
