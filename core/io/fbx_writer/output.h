#pragma once

#include "core/io/fbx_writer/element.h"
#include "core/model/skeleton.h"

#include <map>

namespace clipweave::io::fbx_writer {

using FbxId = std::int64_t;

/// What the top nodes hang from.
constexpr FbxId fbxSceneRoot = 0;
/// The latest time that FBX can count to, rounded down.
constexpr double longestFbxSeconds = 1.9e8;

std::int64_t fbxTicks(double seconds);

struct FbxObject {
    FbxId id;
    FbxElement& record;
};

/// An FBX file that is being written: its objects, and the links between them.
class FbxOutput {
public:
    /// `kind` is the record's name, such as "Deformer"; `group` follows the object's name, such as "SubDeformer"; and
    /// `type` is such as "Cluster".
    FbxObject add(std::string_view kind, std::string_view name, std::string_view group, std::string_view type = {});
    void link(FbxId part, FbxId owner);
    void link(FbxId part, FbxId owner, std::string_view property);
    /// Lists a take where readers look before they load the objects.
    void listTake(const std::string& name, double seconds);

    /// Bytes so far. It counts each object once, so all that were added must be complete.
    size_t size();
    /// `rate` is in frames a second.
    std::string finish(const SourceSpace& space, double rate);

private:
    void addSettings(FbxElement& file, const SourceSpace& space, double rate) const;

    FbxElement counted_;
    FbxElement objects_;
    size_t countedBytes_ = 0;
    FbxElement links_;
    std::map<std::string, std::int32_t, std::less<>> counts_; ///< Of each kind.
    std::vector<std::pair<std::string, std::int64_t>> takes_; ///< With their lengths in ticks.
    FbxId lastId_ = 1'000'000;
};

} // namespace clipweave::io::fbx_writer
