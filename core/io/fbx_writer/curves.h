#pragma once

#include "core/io/fbx_writer/output.h"
#include "core/io/fbx_writer/samples.h"

namespace clipweave::io::fbx_writer {

enum class FbxKeyed : std::uint8_t { Translation, Rotation, Scaling, DeformPercent, Visibility, FocalLength };

/// Adds a take, and returns its one layer.
FbxId addFbxTake(FbxOutput& output, const std::string& name, double seconds, const TakeExtras& extras);

/// Adds the curves by which a layer drives one property of `target`. A single number is the keys' x.
void addFbxCurves(FbxOutput& output, FbxId layer, FbxId target, FbxKeyed property, const FbxKeys& keys);

} // namespace clipweave::io::fbx_writer
