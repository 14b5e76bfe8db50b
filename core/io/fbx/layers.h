#pragma once

#include "core/io/fbx/curve.h"

namespace clipweave::io::fbx {

/// A property that a take sets: one that places a model, its visibility, or a blend shape's per cent.
struct FbxAnimated {
    std::int64_t object = 0;
    std::string_view name;
    Vec3 saved; ///< A single number is x.
    Vec3 value; ///< At the time last asked for.
    RotationMode order = RotationMode::Xyz;
    bool hasKeys = false;
};

/// The layers of one take, and what they add up to.
class FbxLayers {
public:
    /// Throws a Refusal.
    FbxLayers(const FbxScene& scene, const FbxRecord& stack);

    const std::vector<FbxAnimated>& properties() const { return properties_; }
    /// All that have keys.
    const std::vector<FbxCurve>& curves() const { return curves_; }
    size_t trackCount() const { return tracks_.size(); }
    void moveTo(double seconds);

private:
    /// In the order of the file's BlendMode.
    enum class Blend : std::uint8_t { Additive, Override, OverridePassthrough };

    /// Up to three numbers, each constant or a curve.
    struct Source {
        Vec3 constant;
        std::array<int, 3> curves{-1, -1, -1};
    };

    struct Layer {
        Blend blend = Blend::Override;
        bool composesRotations = true; ///< Else each angle blends on its own.
        bool multipliesScales = true;
        Source weight; ///< Per cent.
    };

    struct Track {
        size_t layer = 0;
        size_t property = 0;
        Source source;
    };

    void readLayer(const FbxScene::Link& link, bool isBase);
    void addTrack(const FbxScene::Link& curveNode, const FbxScene::Link& owner);
    Source readSource(const FbxScene::Link& curveNode, const Vec3& byDefault);
    Vec3 valueOf(const Source& source, double seconds) const;
    static Vec3 blended(const FbxAnimated& below, const Vec3& value, const Layer& layer, double weight);

    const FbxScene& scene_;
    std::vector<FbxAnimated> properties_;
    std::map<std::pair<std::int64_t, std::string_view>, size_t> indices_; ///< Into `properties_`.
    std::vector<FbxCurve> curves_;
    std::vector<Layer> layers_;
    std::vector<Track> tracks_; ///< From the lowest layer up.
};

} // namespace clipweave::io::fbx
