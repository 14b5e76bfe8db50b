#pragma once

#include <QObject>

#include <bitset>
#include <cstdint>

namespace clipweave::widgets {

enum class ViewTool : std::uint8_t { Move, Rotate, Scale, PlaceStrip };

enum class ViewFlag : std::uint8_t {
    Grid,
    Shadows,
    RootTrail,
    Skeleton,
    Meshes,
    OnionSkins,
    BoneTrails,
    FadeGhosts,
    TweakGhost,
    Follow,
    LocalAxes,
    Snap,
    Ik,
};

/// How far onion skins and trails reach to each side of the playhead.
struct MotionReach {
    int onionSkins = 3;
    int onionStep = 4; ///< Frames.
    int trailFrames = 24;
};

/// What the viewport shows, and how it poses. The settings keep all but the tool and Follow, which suit one scene.
class ViewOptions : public QObject {
    Q_OBJECT

public:
    explicit ViewOptions(QObject* parent = nullptr);

    bool has(ViewFlag flag) const { return flags_[static_cast<size_t>(flag)]; }
    void set(ViewFlag flag, bool on);

    ViewTool tool() const { return tool_; }
    void setTool(ViewTool tool);

    const MotionReach& reach() const { return reach_; }
    void setReach(const MotionReach& reach);

signals:
    void changed();

private:
    std::bitset<16> flags_;
    ViewTool tool_ = ViewTool::Rotate;
    MotionReach reach_;
};

} // namespace clipweave::widgets
