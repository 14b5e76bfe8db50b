#pragma once

#include "core/ops/operation.h"
#include "tests/support/random_edits.h"

#include <map>
#include <optional>

namespace clipweave {

/// What an edit says of itself, for the chain test to hold it to.
struct Promise {
    enum class Changes : std::uint8_t {
        Nothing,      ///< Every character plays what it played.
        OneCharacter, ///< Within `reach`, if that is set.
        Anything,
    };
    enum class Keys : std::uint8_t {
        StayInTime, ///< Each of the user's keys is still at its time in the scene.
        StayInClips,
        MayGo,
    };

    Changes changes = Changes::OneCharacter;
    Keys keys = Keys::StayInClips;
    std::optional<FrameRange> reach;
    double metres = 1e-4;    ///< By which what stays may move.
    bool isForScene = false; ///< It says nothing of the frames beyond all strips and the playback range.
    double rate = 1;         ///< New frames for each old one.
};

struct ChainEdit {
    std::string name;
    Result<Project> result;
    Promise promise;
    std::string call{}; ///< With its flags, if it was drawn from the table.
};

/// Draws edits of every kind, each with its promise. Every operation of the table is among them, and those that most
/// often go wrong together have cases of their own, which are seldom refused.
class ChainEditor {
public:
    /// The first edit drawn from `seed` that is not refused; unset if a few dozen are.
    std::optional<ChainEdit> edit(const Project& project, unsigned seed);
    /// With random arguments.
    static ChainEdit runOperation(const ops::Operation& operation, const Project& project, RandomEditor& random);

private:
    /// A merge that nothing has changed since, but for keys on its own strip, so that Unmerge keeps the result.
    struct Reversible {
        double metres = 0;
        bool isKeyed = false;
    };

    ChainEdit draw(const Project& project, RandomEditor& random);
    /// Of a project with shots and sounds.
    ChainEdit stage(const Project& project, RandomEditor& random);
    /// Now and then, in a project with a path.
    static std::optional<ChainEdit> editPath(const Project& project, RandomEditor& random);
    ChainEdit rearrange(const Project& project, RandomEditor& random);
    ChainEdit setFeature(const Project& project, RandomEditor& random);
    ChainEdit key(const Project& project, RandomEditor& random);
    ChainEdit merge(const Project& project, RandomEditor& random);
    ChainEdit unmerge(const Project& project, RandomEditor& random);

    std::map<MergeId, Reversible> reversible_;
    MergeId keyedMerge_; ///< Of the strip that the last edit keyed.
};

} // namespace clipweave
