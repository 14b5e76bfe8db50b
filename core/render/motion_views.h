#pragma once

#include "core/eval/evaluator.h"

#include <span>

namespace clipweave::render {

/// For each of `bones`, where its joint is at `count` frames, `step` apart from `first` on.
std::vector<std::vector<Vec3>> boneTrails(const eval::Evaluator& evaluator, std::span<const int> bones, Frame first,
                                          Frame step, int count, const eval::StackView& view = {});

/// The strips on each side of an overlap or a transition.
struct FadeSides {
    const Strip* earlier = nullptr;
    const Strip* later = nullptr;
};

/// The fades that play at `frame`, inside metas too. They point into `character`.
std::vector<FadeSides> fadesAt(const Character& character, Frame frame);

} // namespace clipweave::render
