#include "core/staging/suspects.h"

#include "core/eval/cleaned_clip.h"
#include "core/eval/timing.h"

namespace clipweave::staging {
namespace {

std::shared_ptr<const eval::CleanedClip> cleaningOf(const Project& project, const Character& character,
                                                    const ClipStrip& strip) {
    return eval::activeCleanUp(strip) ? eval::CleanedClip::of(*findById(project.clips, strip.clip), strip.cleanUp,
                                                              skeletonOf(project, character), project.fps)
                                      : nullptr;
}

} // namespace

std::vector<cleanup::Suspect> suspectsOf(const Project& project, const Character& character, const ClipStrip& strip) {
    std::vector<cleanup::Suspect> played;
    if (const auto cleaned = cleaningOf(project, character, strip)) {
        for (const cleanup::Suspect& suspect : cleaned->result.suspects) {
            const Frame length = suspect.frames.length() * strip.scale;
            for (const Frame frame :
                 eval::framesOfClipTime(strip, strip.reverse ? suspect.frames.last : suspect.frames.first)) {
                played.push_back({{frame, strip.span().clamp(frame + length)}, suspect.fault, suspect.bone});
            }
        }
    }
    std::ranges::stable_sort(played, {}, [](const cleanup::Suspect& suspect) { return suspect.frames.first; });
    return played;
}

std::optional<Clip> cleanedClipOf(const Project& project, const Character& character, const ClipStrip& strip) {
    const auto cleaned = cleaningOf(project, character, strip);
    return cleaned ? std::optional(cleaned->withKeysOf(*findById(project.clips, strip.clip))) : std::nullopt;
}

} // namespace clipweave::staging
