#include "widgets/viewport/view_options.h"

#include <QSettings>

#include <algorithm>
#include <array>

namespace clipweave::widgets {
namespace {

struct FlagSetting {
    const char* key; ///< Null if it is not kept.
    bool isOnAtFirst;
};

/// In the order of ViewFlag.
constexpr std::array<FlagSetting, 13> flagSettings{{
    {"viewport/grid", true},
    {"viewport/shadows", true},
    {"viewport/rootTrail", true},
    {"viewport/skeleton", false},
    {"viewport/meshes", true},
    {"viewport/onionSkins", false},
    {"viewport/boneTrails", false},
    {"viewport/fadeGhosts", false},
    {"viewport/tweakGhost", true},
    {nullptr, true},
    {"viewport/localAxes", true},
    {"viewport/snap", false},
    {"viewport/ik", true},
}};

} // namespace

ViewOptions::ViewOptions(QObject* parent) : QObject(parent) {
    const QSettings settings;
    for (size_t index = 0; index < flagSettings.size(); ++index) {
        const auto& [key, isOnAtFirst] = flagSettings[index];
        flags_[index] = key != nullptr ? settings.value(key, isOnAtFirst).toBool() : isOnAtFirst;
    }
    reach_.onionSkins = std::clamp(settings.value("viewport/onionCount", reach_.onionSkins).toInt(), 1, 10);
    reach_.onionStep = std::clamp(settings.value("viewport/onionStep", reach_.onionStep).toInt(), 1, 120);
    reach_.trailFrames = std::clamp(settings.value("viewport/trailFrames", reach_.trailFrames).toInt(), 1, 500);
}

void ViewOptions::set(ViewFlag flag, bool on) {
    if (has(flag) == on) {
        return;
    }
    flags_[static_cast<size_t>(flag)] = on;
    if (const char* key = flagSettings[static_cast<size_t>(flag)].key) {
        QSettings().setValue(key, on);
    }
    emit changed();
}

void ViewOptions::setTool(ViewTool tool) {
    if (std::exchange(tool_, tool) != tool) {
        emit changed();
    }
}

void ViewOptions::setReach(const MotionReach& reach) {
    reach_ = reach;
    QSettings settings;
    settings.setValue("viewport/onionCount", reach.onionSkins);
    settings.setValue("viewport/onionStep", reach.onionStep);
    settings.setValue("viewport/trailFrames", reach.trailFrames);
    emit changed();
}

} // namespace clipweave::widgets
