#include "core/base/limits.h"
#include "core/base/unique_names.h"
#include "core/io/fbx/curve.h"
#include "core/io/fbx/scene.h"
#include "core/io/node_tracks.h"
#include "core/io/refusal.h"
#include "core/io/source_space.h"
#include "core/system/text.h"

#include <set>

namespace clipweave {
namespace {

bool scalesEvenly(const Vec3& scale) {
    return distance(scale, Vec3{1, 1, 1} * scale.x) < 1e-4 * std::abs(scale.x);
}

/// FBX has three ways for a node to inherit scale, and a skeleton has one. This finds the transforms that put every
/// joint of the skeleton where the file has it.
class FbxPoser {
public:
    explicit FbxPoser(const std::vector<FbxNode>& nodes) : nodes_(nodes), states_(nodes.size() + 1) {}

    /// Bones whose own axes the file skews. Their children are still put in the right places.
    const std::set<int>& skewedParents() const { return skewedParents_; }

    /// Takes the nodes' own transforms, and leaves the bones'.
    void convert(std::vector<Transform>& locals) {
        for (size_t index = 0; index < nodes_.size(); ++index) {
            const FbxNode& node = nodes_[index];
            const State& parent = states_[node.parent + 1];
            State& state = states_[index + 1];
            Transform& local = locals[index];
            state = placeBelow(parent, local, node.inheritance);
            const bool inheritsPlainly =
                node.inheritance == FbxInheritance::Plain ||
                (scalesEvenly(parent.scale) && distance(state.inherited, parent.scale) < 1e-6 * length(parent.scale));
            if (!inheritsPlainly || parent.isSkewed) {
                const Matrix wanted = inverse(parent.asBone) * state.world;
                local = toTransform(wanted);
                state.isSkewed = !isSameShape(toMatrix(local), wanted);
            }
            if (parent.isSkewed) {
                skewedParents_.insert(node.parent);
            }
            state.asBone = parent.asBone * toMatrix(local);
        }
    }

private:
    struct State {
        Matrix world;
        Matrix unscaled;         ///< Without `scale`.
        Vec3 scale{1, 1, 1};     ///< Its own times `inherited`.
        Vec3 inherited{1, 1, 1}; ///< What it took from above along its own axes.
        Matrix asBone;
        bool isSkewed = false;
    };

    static State placeBelow(const State& parent, const Transform& local, FbxInheritance inheritance) {
        State state;
        if (inheritance == FbxInheritance::Plain) {
            state.unscaled = parent.world * toMatrix({local.translation, local.rotation});
        } else {
            state.unscaled = parent.unscaled * toMatrix({scaled(parent.scale, local.translation), local.rotation});
            state.inherited = inheritance == FbxInheritance::IgnoreParentScale ? parent.inherited : parent.scale;
        }
        state.scale = scaled(state.inherited, local.scale);
        state.world = state.unscaled * toMatrix({{}, {}, state.scale});
        return state;
    }

    static bool isSameShape(const Matrix& a, const Matrix& b) {
        return std::ranges::all_of(std::array<size_t, 3>{0, 1, 2}, [&](size_t axis) {
            return distance(a.column(axis), b.column(axis)) <= 2e-3 * length(b.column(axis));
        });
    }

    const std::vector<FbxNode>& nodes_;
    std::vector<State> states_; ///< The world, then the nodes.
    std::set<int> skewedParents_;
};

/// One take: the curves of its layers, baked frame by frame.
class FbxTakeReader {
public:
    FbxTakeReader(const FbxScene& scene, const FbxRecord& stack, Warnings& warnings)
        : scene_(scene), stack_(stack), warnings_(warnings), isDriven_(scene.nodes().size()) {
        for (const FbxNode& node : scene.nodes()) {
            placings_.push_back(node.values);
        }
        readLayers();
    }

    /// `budget` is how many more transforms the file may unpack to.
    Clip bake(const Skeleton& skeleton, double fps, FbxPoser& poser, double& budget) {
        Clip clip;
        clip.name = FbxScene::nameOf(stack_);
        if (drivers_.empty()) {
            return clip;
        }
        const FrameRange seconds = span();
        const double rate = scene_.rate() * samplesPerFrame();
        const double steps = std::ceil(seconds.length() * rate - 1e-3);
        if (!(steps <= limits::frames) || (budget -= (steps + 1) * skeleton.boneCount()) < 0) {
            throw Refusal(
                badInput("%1: take \"%2\" is longer than the limit of %3 frames, or too long for a file of this size.",
                         scene_.source().fileName, excerpt(clip.name), static_cast<long>(limits::frames)));
        }
        warnOfRepeats(seconds);
        std::vector<std::vector<Transform>> poses;
        std::vector<double> times;
        for (int step = 0; step <= static_cast<int>(steps); ++step) {
            scene_.source().advance(0.5);
            times.push_back(step / rate);
            poses.push_back(poseAt(seconds.first + times.back(), poser));
        }
        for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
            for (const Property property : {Property::Location, Property::Rotation, Property::Scale}) {
                NodeTrack track{bone, property, Interpolation::Linear, times, {}, {}, {}};
                for (const std::vector<Transform>& pose : poses) {
                    track.values.push_back(propertyOf(pose[bone], property));
                }
                if ((property == Property::Rotation && isDriven_[bone]) ||
                    leavesRest(track, skeleton.bones[bone].rest)) {
                    addNodeTrack(clip, skeleton, std::move(track), fps);
                }
            }
        }
        return clip;
    }

private:
    struct Driver {
        int bone = 0;
        size_t property = 0;
        int axis = 0;
        Curve curve;
        bool repeatsBefore = false;
        bool repeatsAfter = false;
    };

    static bool leavesRest(const NodeTrack& track, const Transform& rest) {
        const ChannelValue still = propertyOf(rest, track.property);
        return std::ranges::any_of(track.values, [&](const ChannelValue& value) {
            const Quat difference = asQuat(value) - asQuat(still);
            return dot(difference, difference) > 1e-11 * std::max(1.0, dot(asQuat(still), asQuat(still)));
        });
    }

    void warn(const Message& feature) {
        const Message warning = message("%1: take \"%2\" may be wrong: %3. Bake it before exporting.",
                                        scene_.source().fileName, excerpt(FbxScene::nameOf(stack_)), feature);
        if (warnings_.empty() || warnings_.back().text != warning.text) {
            warnings_.push_back(warning);
        }
    }

    void readLayers() {
        std::unordered_map<std::int64_t, bool> isInBaseLayer;
        bool isBase = true;
        for (const FbxScene::Link& layer : scene_.partsOf(stack_.value(0).integer, "AnimationLayer")) {
            const std::vector<FbxScene::Link> groups = scene_.partsOf(layer.id, "AnimationCurveNode");
            const bool hasKeyedWeight = std::ranges::count(groups, "Weight", &FbxScene::Link::property) > 0;
            const bool isSilent = scene_.number(*layer.object, "Mute", 0) != 0 ||
                                  (scene_.number(*layer.object, "Weight", 100) == 0 && !hasKeyedWeight);
            for (const FbxScene::Link& group : groups) {
                if (isBase || !isSilent) {
                    isInBaseLayer.emplace(group.id, isBase);
                }
            }
            isBase = false;
        }
        for (int bone = 0; bone < std::ssize(scene_.nodes()); ++bone) {
            for (const FbxScene::Link& group : scene_.partsOf(scene_.nodes()[bone].id, "AnimationCurveNode")) {
                const auto property = static_cast<size_t>(std::ranges::find(fbxPlacingProperties, group.property) -
                                                          fbxPlacingProperties.begin());
                const auto layer = isInBaseLayer.find(group.id);
                if (layer == isInBaseLayer.end() || property == fbxPlacingProperties.size()) {
                    continue;
                }
                if (layer->second) {
                    readCurves(group, bone, property);
                } else if (!scene_.partsOf(group.id, "AnimationCurve").empty()) {
                    warn(message("it has animation layers, and only the base layer is read"));
                }
            }
        }
    }

    void readCurves(const FbxScene::Link& group, int bone, size_t property) {
        constexpr std::array<std::string_view, 3> axes{"d|X", "d|Y", "d|Z"};
        const auto repeats = [](const FbxRecord& extrapolation) {
            const FbxValue& type = extrapolation.child("Type").value(0);
            return !extrapolation.name.empty() && type.integer != 'C' && type.bytes != "C";
        };
        const std::vector<FbxScene::Link> curves = scene_.partsOf(group.id, "AnimationCurve");
        for (int axis = 0; axis < 3; ++axis) {
            double& value = placings_[bone][property][axis];
            value = scene_.number(*group.object, axes[axis], value);
            const auto link = std::ranges::find(curves, axes[axis], &FbxScene::Link::property);
            Curve curve = link != curves.end()
                              ? readFbxCurve(*link->object, scene_.ticksPerSecond(), scene_.source().fileName)
                              : Curve();
            if (!curve.keys.empty()) {
                isDriven_[bone] = true;
                drivers_.push_back({bone, property, axis, std::move(curve),
                                    repeats(link->object->child("Pre-Extrapolation")),
                                    repeats(link->object->child("Post-Extrapolation"))});
            }
        }
    }

    /// In seconds: as the take states it, or else from its first key to its last.
    FrameRange span() const {
        for (const std::string kind : {"Local", "Reference"}) {
            const FrameRange ticks{scene_.number(stack_, kind + "Start", 0), scene_.number(stack_, kind + "Stop", 0)};
            if (ticks.length() > 0) {
                return {ticks.first / scene_.ticksPerSecond(), ticks.last / scene_.ticksPerSecond()};
            }
        }
        FrameRange keyed = drivers_[0].curve.span();
        for (const Driver& driver : drivers_) {
            keyed = keyed.united(driver.curve.span());
        }
        return keyed;
    }

    /// More than one where keys are closer than the file's frames, as in capture at 120 Hz in a scene at 30.
    double samplesPerFrame() const {
        const Curve& densest =
            std::ranges::max_element(drivers_, {}, [](const Driver& each) { return each.curve.keyCount(); })->curve;
        const double frames = std::max(1.0, densest.span().length() * scene_.rate());
        return std::clamp(std::ceil(static_cast<double>(densest.keyCount() - 1) / frames - 0.05), 1.0, 16.0);
    }

    void warnOfRepeats(FrameRange seconds) {
        const auto playsBeyondKeys = [&](const Driver& driver) {
            const FrameRange keyed = driver.curve.span();
            return keyed.length() > 0 && ((driver.repeatsBefore && seconds.first < keyed.first - 1e-4) ||
                                          (driver.repeatsAfter && seconds.last > keyed.last + 1e-4));
        };
        if (std::ranges::any_of(drivers_, playsBeyondKeys)) {
            warn(message("a curve repeats or runs on beyond its keys, and is held there instead"));
        }
    }

    std::vector<Transform> poseAt(double seconds, FbxPoser& poser) {
        for (const Driver& driver : drivers_) {
            // A key on this very frame counts, whichever way the times were rounded.
            placings_[driver.bone][driver.property][driver.axis] = driver.curve.valueAt(seconds + 1e-9);
        }
        std::vector<Transform> locals(placings_.size());
        for (size_t bone = 0; bone < locals.size(); ++bone) {
            locals[bone] = scene_.nodes()[bone].local(placings_[bone]);
        }
        poser.convert(locals);
        return locals;
    }

    const FbxScene& scene_;
    const FbxRecord& stack_;
    Warnings& warnings_;
    std::vector<FbxPlacing> placings_;
    std::vector<Driver> drivers_;
    std::vector<bool> isDriven_;
};

Skeleton skeletonOfFbx(const FbxScene& scene, FbxPoser& poser) {
    std::vector<Transform> rests;
    for (const FbxNode& node : scene.nodes()) {
        rests.push_back(node.local(node.values));
    }
    poser.convert(rests);
    Skeleton skeleton;
    skeleton.name = scene.source().stem();
    UniqueNames names;
    for (const FbxNode& node : scene.nodes()) {
        Bone bone;
        bone.name = names.claim(node.name.empty() ? "node" + std::to_string(skeleton.boneCount()) : node.name);
        bone.parent = node.parent;
        bone.rest = usableRest(rests[skeleton.bones.size()]);
        skeleton.bones.push_back(std::move(bone));
    }
    return skeleton;
}

void listWhatFbxDrops(const FbxScene& scene, std::vector<Message>& dropped) {
    const auto has = [&](std::string_view kind, std::string_view type) {
        return std::ranges::any_of(scene.objects(), [&](const FbxRecord& object) {
            return object.name == kind && object.value(2).bytes.starts_with(type);
        });
    };
    if (has("Deformer", "BlendShape")) {
        dropped.push_back(message("morph targets, and their animation"));
    }
    if (has("Model", "Camera") || has("Model", "Light")) {
        dropped.push_back(message("cameras and lights"));
    }
    if (has("Constraint", "")) {
        dropped.push_back(message("constraints: only what is keyed plays"));
    }
}

} // namespace

Result<ImportedMotion> readFbx(ImportSource& source) {
    if (!source.bytes.starts_with("Kaydara")) {
        source.bytes = decodeText(std::move(source.bytes));
    }
    const FbxScene scene(source);
    FbxPoser poser(scene.nodes());
    Skeleton skeleton = skeletonOfFbx(scene, poser);
    ImportedMotion motion;
    ImportReport& report = motion.report;
    report.sourceRate = scene.rate();
    motion.fps = source.options.fps.value_or(scene.rate());
    listWhatFbxDrops(scene, report.dropped);
    double budget = 2e6 + 4 * static_cast<double>(source.bytes.size());
    for (const FbxRecord& object : scene.objects()) {
        if (object.name == "AnimationStack") {
            motion.clips.emplace_back(
                FbxTakeReader(scene, object, report.warnings).bake(skeleton, motion.fps, poser, budget));
        }
    }
    if (!poser.skewedParents().empty()) {
        report.warnings.push_back(message("%1: bone \"%2\" inherits an uneven scale in a way that Clipweave lacks. "
                                          "Joints are in the right places, but the skin may be skewed.",
                                          source.fileName,
                                          excerpt(skeleton.bones[*poser.skewedParents().begin()].name)));
    }
    if (source.options.withMesh) {
        readFbxMesh(scene, skeleton, report.dropped);
    }
    motion.skeleton = std::move(skeleton);
    const SourceSpace space = chooseSpace(source.options, scene.space());
    convertToOurSpace(motion, space);
    reportSpace(report, space, source.options);
    report.notes.push_back(message("Rate: %1 frames a second, from the file.", scene.rate()));
    return motion;
}

} // namespace clipweave
