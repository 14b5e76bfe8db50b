#include "core/model/labels.h"

namespace clipweave {

std::span<const Text> labelsFor(BlendMode) {
    static constexpr std::array labels{"Replace"_tr, "Combine"_tr, "Add"_tr, "Subtract"_tr, "Multiply"_tr};
    return labels;
}

std::span<const Text> labelsFor(Ease) {
    static constexpr std::array labels{"Linear"_tr, "Smooth"_tr, "Ease in"_tr, "Ease out"_tr};
    return labels;
}

std::span<const Text> labelsFor(RootMode) {
    static constexpr std::array labels{"As it is"_tr, "On a root bone"_tr, "In place"_tr};
    return labels;
}

std::span<const Text> labelsFor(Extend) {
    static constexpr std::array labels{"Hold"_tr, "Hold forward"_tr, "Nothing"_tr};
    return labels;
}

std::span<const Text> labelsFor(FadeShape) {
    static constexpr std::array labels{"Smooth"_tr, "Linear"_tr, "Natural"_tr};
    return labels;
}

std::span<const Text> labelsFor(LoopMode) {
    static constexpr std::array labels{"Restart"_tr, "Carry on"_tr, "In place"_tr, "Add travel"_tr};
    return labels;
}

std::span<const Text> labelsFor(Role) {
    static constexpr std::array labels{"Root"_tr,
                                       "Hips"_tr,
                                       "Spine"_tr,
                                       "Chest"_tr,
                                       "Neck"_tr,
                                       "Head"_tr,
                                       "Left shoulder"_tr,
                                       "Left upper arm"_tr,
                                       "Left forearm"_tr,
                                       "Left hand"_tr,
                                       "Left thigh"_tr,
                                       "Left shin"_tr,
                                       "Left foot"_tr,
                                       "Left toe"_tr,
                                       "Right shoulder"_tr,
                                       "Right upper arm"_tr,
                                       "Right forearm"_tr,
                                       "Right hand"_tr,
                                       "Right thigh"_tr,
                                       "Right shin"_tr,
                                       "Right foot"_tr,
                                       "Right toe"_tr,
                                       "Tail"_tr};
    return labels;
}

std::span<const Text> labelsFor(MatchTo) {
    static constexpr std::array labels{"Off"_tr, "Previous"_tr, "Next"_tr, "Track below"_tr};
    return labels;
}

} // namespace clipweave
