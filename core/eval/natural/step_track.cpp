#include "core/eval/natural/step_track.h"

#include "core/eval/natural/leaps.h"
#include "core/eval/natural/signals.h"

namespace clipweave::eval {
namespace {

/// Metres a second, at a person's size. Feet that are slower than this only shift.
constexpr double shiftingSpeed = 0.25;

} // namespace

StepTrack::StepTrack(const SupportRig& rig, double seconds, const MotionSampler& play) {
    const size_t steps = stepsIn(seconds, 30);
    step = seconds / static_cast<double>(steps);
    pose::Pose pose;
    for (size_t index = 0; index <= steps; ++index) {
        play(step * static_cast<double>(index), pose);
        marks.push_back(rig.landmarks(pose));
    }
    for (size_t index = 0; index <= steps; ++index) {
        const size_t from = index - std::min<size_t>(index, 1);
        const size_t to = std::min(index + 1, steps);
        std::array<double, 4>& lead = leads.emplace_back();
        double mean = 0;
        for (size_t foot = 0; foot < rig.feet; ++foot) {
            lead[foot] = pivotTravel(marks[from].supports[foot], marks[to].supports[foot]) /
                         (step * static_cast<double>(to - from) * rig.size);
            mean += lead[foot] / static_cast<double>(rig.feet);
        }
        for (size_t foot = 0; foot < rig.feet; ++foot) {
            lead[foot] = (lead[foot] - mean) / (mean + shiftingSpeed);
        }
        stepping.push_back(mean);
    }
    stepping = smoothedSignal(stepping, 0.15 / step);
    for (double& speed : stepping) {
        speed = smoothStep(speed / (2 * shiftingSpeed));
    }
    leaps = findLeaps(rig, *this);
}

const Landmarks& StepTrack::at(double seconds) const {
    return marks[std::min(marks.size() - 1, static_cast<size_t>(std::max(0.0, seconds / step + 0.49)))];
}

Vec3 StepTrack::velocityOver(Seconds times) const {
    return onFloor(at(times.last).body - at(times.first).body) / std::max(times.length(), step);
}

StepMismatch::StepMismatch(const StepTrack& earlier, const StepTrack& later, size_t feet)
    : steps_{earlier.step, later.step}, counts_{earlier.marks.size(), later.marks.size()} {
    values_.reserve(counts_[0] * counts_[1]);
    for (size_t row = 0; row < counts_[0]; ++row) {
        for (size_t column = 0; column < counts_[1]; ++column) {
            double sum = 0;
            for (size_t foot = 0; foot < feet; ++foot) {
                const double apart = earlier.leads[row][foot] - later.leads[column][foot];
                sum += apart * apart;
            }
            values_.push_back(sum / static_cast<double>(feet) * earlier.stepping[row] * later.stepping[column]);
        }
    }
}

double StepMismatch::at(double earlier, double later) const {
    const double row = std::clamp(earlier / steps_[0], 0.0, static_cast<double>(counts_[0]) - 1.000001);
    const double column = std::clamp(later / steps_[1], 0.0, static_cast<double>(counts_[1]) - 1.000001);
    const auto top = static_cast<size_t>(row);
    const auto left = static_cast<size_t>(column);
    const double* upper = &values_[top * counts_[1] + left];
    const double* lower = upper + counts_[1];
    const double across = column - static_cast<double>(left);
    const double above = upper[0] + (upper[1] - upper[0]) * across;
    return above + (lower[0] + (lower[1] - lower[0]) * across - above) * (row - static_cast<double>(top));
}

} // namespace clipweave::eval
