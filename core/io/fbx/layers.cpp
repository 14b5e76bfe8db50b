#include "core/io/fbx/layers.h"

#include <algorithm>

namespace clipweave::io::fbx {

FbxLayers::FbxLayers(const FbxScene& scene, const FbxRecord& stack) : scene_(scene) {
    const std::span<const FbxScene::Link> links = scene.partsOf(stack.value(0).integer, "AnimationLayer");
    const auto isSolo = [&](const FbxScene::Link& layer) { return scene.number(*layer.object, "Solo", 0) != 0; };
    const bool hasSolo = std::ranges::any_of(links, isSolo);
    for (const FbxScene::Link& link : links) {
        const bool isBase = &link == links.data();
        if (isBase || (scene.number(*link.object, "Mute", 0) == 0 && (!hasSolo || isSolo(link)))) {
            readLayer(link, isBase);
        }
    }
}

void FbxLayers::readLayer(const FbxScene::Link& link, bool isBase) {
    Layer layer;
    layer.weight.constant.x = 100;
    if (!isBase) {
        layer.blend = static_cast<Blend>(fbxIndex(scene_.number(*link.object, "BlendMode", 0), 3).value_or(1));
        layer.composesRotations = scene_.number(*link.object, "RotationAccumulationMode", 0) == 0;
        layer.multipliesScales = scene_.number(*link.object, "ScaleAccumulationMode", 0) == 0;
        layer.weight.constant.x = scene_.number(*link.object, "Weight", 100);
    }
    layers_.push_back(layer);
    for (const FbxScene::Link& curveNode : scene_.partsOf(link.id, "AnimationCurveNode")) {
        if (curveNode.property == "Weight" && !isBase) {
            layers_.back().weight = readSource(curveNode, layer.weight.constant);
        }
        for (const FbxScene::Link& model : scene_.ownersOf(curveNode.id, "Model")) {
            if (scene_.boneOf(model.id) != noBone &&
                (model.property == "Visibility" || std::ranges::count(fbxPlacingProperties, model.property) > 0)) {
                addTrack(curveNode, model);
            }
        }
        for (const FbxScene::Link& deformer : scene_.ownersOf(curveNode.id, "Deformer")) {
            if (deformer.property == "DeformPercent") {
                addTrack(curveNode, deformer);
            }
        }
    }
}

void FbxLayers::addTrack(const FbxScene::Link& curveNode, const FbxScene::Link& owner) {
    scene_.arrays().spend(sizeof(Track) / sizeof(double));
    const bool isScale = owner.property == "Lcl Scaling";
    const bool isSwitch = owner.property == "Visibility";
    const Vec3 ones{1, 1, 1};
    const auto [entry, isNew] = indices_.emplace(std::pair(owner.id, owner.property), properties_.size());
    if (isNew) {
        const Vec3 saved = owner.property == "DeformPercent"
                               ? Vec3{scene_.savedPercent(*owner.object), 0, 0}
                               : scene_.vector(*owner.object, owner.property, isScale || isSwitch ? ones : Vec3());
        const int bone = scene_.boneOf(owner.id);
        const bool hasOrder = bone != noBone && scene_.nodes()[bone].usesJointAxes;
        properties_.push_back(
            {owner.id, owner.property, saved, saved, hasOrder ? scene_.nodes()[bone].order : RotationMode::Xyz});
    }
    FbxAnimated& property = properties_[entry->second];
    const Layer& layer = layers_.back();
    const Vec3 neutral = (isScale && layer.multipliesScales) || isSwitch ? ones : Vec3();
    const Source source = readSource(curveNode, layer.blend == Blend::Additive ? neutral : property.saved);
    property.hasKeys |= std::ranges::max(source.curves) >= 0;
    tracks_.push_back({layers_.size() - 1, entry->second, source});
}

FbxLayers::Source FbxLayers::readSource(const FbxScene::Link& curveNode, const Vec3& byDefault) {
    // A single number is named after its property, as in "d|Visibility".
    const auto axisOf = [](std::string_view name) { return name == "d|Y" ? 1 : (name == "d|Z" ? 2 : 0); };
    Source source{byDefault};
    const std::vector<FbxRecord>& constants = curveNode.object->child("Properties70").children;
    scene_.arrays().spend(constants.size());
    for (const FbxRecord& entry : constants) {
        if (entry.value(0).bytes.starts_with("d|") && std::abs(entry.value(4).number) < 1e30) {
            source.constant[axisOf(entry.value(0).bytes)] = entry.value(4).number;
        }
    }
    for (const FbxScene::Link& link : scene_.partsOf(curveNode.id, "AnimationCurve")) {
        int& index = source.curves[axisOf(link.property)];
        if (FbxCurve curve(scene_, *link.object); index < 0 && !curve.keyed().keys.empty()) {
            index = static_cast<int>(curves_.size());
            curves_.push_back(std::move(curve));
        }
    }
    return source;
}

Vec3 FbxLayers::valueOf(const Source& source, double seconds) const {
    Vec3 value = source.constant;
    for (int axis = 0; axis < 3; ++axis) {
        if (source.curves[axis] >= 0) {
            value[axis] = curves_[source.curves[axis]].valueAt(seconds);
        }
    }
    return value;
}

Vec3 FbxLayers::blended(const FbxAnimated& below, const Vec3& value, const Layer& layer, double weight) {
    const bool adds = layer.blend == Blend::Additive;
    if (below.name == "Lcl Rotation" && layer.composesRotations) {
        const Quat under = fromEuler(below.value * toRadians(1), below.order);
        const Quat own = fromEuler(value * toRadians(1), below.order);
        return toEuler(adds ? under * power(own, weight) : slerp(under, own, weight), below.order) / toRadians(1);
    }
    if (below.name == "Visibility") {
        return adds ? scaled(below.value, value) : value;
    }
    const double kept = adds ? 1 : 1 - weight;
    if (below.name == "Lcl Scaling" && layer.multipliesScales) {
        const auto raised = [](double scale, double exponent) {
            return exponent == 0 ? 1 : std::copysign(std::pow(std::abs(scale), exponent), scale);
        };
        Vec3 product;
        for (int axis = 0; axis < 3; ++axis) {
            product[axis] = raised(below.value[axis], kept) * raised(value[axis], weight);
        }
        return product;
    }
    return below.value * kept + value * weight;
}

void FbxLayers::moveTo(double seconds) {
    for (FbxAnimated& property : properties_) {
        property.value = property.saved;
    }
    for (const Track& track : tracks_) {
        const Layer& layer = layers_[track.layer];
        const double weight = std::clamp(valueOf(layer.weight, seconds).x / 100, 0.0, 1.0);
        if (FbxAnimated& property = properties_[track.property]; weight > 0) {
            const Vec3 value = valueOf(track.source, seconds);
            property.value = layer.blend == Blend::Override ? value : blended(property, value, layer, weight);
        }
    }
}

} // namespace clipweave::io::fbx
