#pragma once

#include "core/travel/repertoire.h"

namespace clipweave::travel {

/// The tag of the clips that a path's strips play. They are never searched for steps.
constexpr std::string_view bentTag = "bent";

bool isBent(const Clip& clip);

/// The clips with which a skeleton is to travel, retargeted where they must be and added to the project. With none
/// `chosen` they are the library's gaits and stands. The mannequin's make up for a missing walk or stand.
Result<std::vector<ClipId>> clipsForTravel(Project& project, const Walker& walker, std::span<const ClipId> chosen,
                                           Warnings* warnings = nullptr);

/// Of those that the project still has.
std::shared_ptr<const Repertoire> repertoireOf(const Project& project, const Walker& walker,
                                               std::span<const ClipId> clips);

} // namespace clipweave::travel
