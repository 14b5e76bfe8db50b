#pragma once

#include "core/model/skeleton.h"

/// What a skeleton's morphs and visibilities mean.
namespace clipweave::rig {

/// For each morph, the one on the other side of the face, such as "blink.R" for "blink.L"; or else itself.
std::vector<int> twinMorphs(const Skeleton& skeleton);

/// For each morph or each visibility, the bone that moves its surface most. A morph with no surface has the head.
/// `noBone` where there is none.
std::vector<int> carriersOfScalars(const Skeleton& skeleton, Property property);

/// Those curves of a clip that are no bone's, under the names that `target` has for them. A morph's name may differ in
/// case, punctuation, prefix and how it marks the side: "Face.eyeBlinkLeft" finds "EyeBlink_L".
/// `unmatched`, if given, gets the names of the moving morphs that `target` lacks.
std::vector<ClipCurve> scalarCurvesOn(const Skeleton& target, const Clip& clip,
                                      std::vector<std::string>* unmatched = nullptr);

/// Whether neither the user nor the file hides it.
bool isShownAtRest(const Skeleton& skeleton, const MeshPart& part);

} // namespace clipweave::rig
