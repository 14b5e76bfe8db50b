#pragma once

#include "core/io/fbx/scene.h"
#include "core/model/curve.h"

namespace clipweave::io::fbx {

/// An AnimationCurve record, over seconds.
class FbxCurve {
public:
    /// Throws a Refusal.
    FbxCurve(const FbxScene& scene, const FbxRecord& record);

    /// Their frames are seconds. There may be none.
    const Curve& keyed() const { return keyed_; }
    /// It must have keys.
    double valueAt(double seconds) const;

private:
    /// What the curve does beyond one end of its keys.
    struct Beyond {
        char kind = 'C';   ///< Constant, Keep slope, Repeat, Mirror, or Add: repeat from where the last cycle ended.
        double cycles = 0; ///< After so many it holds. May be infinite.
    };

    static Beyond beyondOf(const FbxRecord& extrapolation);
    double endSlope(bool isBefore) const;

    Curve keyed_;
    Beyond before_;
    Beyond after_;
};

} // namespace clipweave::io::fbx
