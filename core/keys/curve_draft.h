#pragma once

#include "core/keys/key_edits.h"

namespace clipweave::keys {

/// Gathers the changed curves of one owner, and writes them into the project whole or not at all.
class CurveDraft {
public:
    CurveDraft(const Project& project, const CurveOwner& owner) : project_(project), before_(project, owner) {}

    const CurveSet& before() const { return before_; }

    /// A copy of the curve to change, in whichever form it has. A curve that is missing starts with no keys.
    Curve& edit(const CurveRef& ref);
    /// The same in key form. Samples that still can be samples afterwards are turned back.
    Curve& editKeys(const CurveRef& ref);
    void select(const CurveRef& ref, std::vector<Frame> frames);

    /// Curves that have no keys left are removed.
    Result<KeyEdit> finish() &&;

private:
    Status check(const CurveRef& ref, const Curve& curve) const;
    void store(TimedStrip& strip, const CurveRef& ref, Curve curve) const;

    const Project& project_;
    CurveSet before_;
    std::map<CurveRef, Curve> changed_;
    KeySelection selection_;
};

} // namespace clipweave::keys
