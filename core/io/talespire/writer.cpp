#include "core/base/unique_names.h"
#include "core/io/export_job.h"
#include "core/io/json_writer.h"
#include "core/io/refusal.h"
#include "core/io/talespire/unity_space.h"
#include "core/system/text.h"

#include <set>

namespace clipweave::io::talespire {
namespace {

/// One character's entries, key by key. Every update of the game gets a key, so the plugin's own interpolation,
/// which goes astray near gimbal lock, never comes into play.
class MiniPerformance {
public:
    MiniPerformance(const ExportJob& job, size_t who)
        : options_(&job.options.taleSpire), scene_(&job.scene()), who_(who), idle_(job.idlePoses[who]),
          rest_(scene_->kinematics(who).toWorld(pose::Pose(scene_->skeleton(who).boneCount()))),
          easeKeys_(options_->pose ? 0 : static_cast<size_t>(std::lround(options_->easeSeconds * job.rate))),
          keyCount_(options_->pose ? 1 : scene_->sampleCount() + 2 * easeKeys_) {
        constexpr double bytesPerEntry = 100;
        job.checkSize(bytesPerEntry * static_cast<double>(keyCount_ * job.scene().characterCount()) *
                      rest_.boneCount());
        chooseBones();
    }

    size_t keyCount() const { return keyCount_; }

    /// Keys must come in order. `number` is 1 or 2 in a file for two characters, and else 0.
    void writeKey(JsonWriter& json, size_t key, int number) {
        moveTo(key);
        for (Entry& entry : entries_) {
            json.key(number > 0 ? "C" + std::to_string(number) + "." + entry.name : entry.name).beginObject();
            if (number > 0) {
                json.field("character", number == 1 ? "{General}" : "{General2}").field("bone", entry.name);
            }
            writeTarget(json.key("target").beginObject(), entry);
            json.end().end();
        }
    }

private:
    struct Entry {
        int bone = 0;
        std::string name;
        bool hasPosition = false;
        Vec3 angles; ///< At the last key, in radians.
    };

    Quat turnFromRest(int bone) const { return world_.rotation(bone) * inverse(rest_.rotation(bone)); }

    Vec3 placeOf(int bone) const { return world_.position(bone) + easeShift_; }

    const std::string& nameOf(int bone) const {
        const std::string& ours = scene_->skeleton(who_).bones[bone].name;
        const auto renamed = options_->boneNames.find(ours);
        return renamed != options_->boneNames.end() ? renamed->second : ours;
    }

    void moveTo(size_t key) {
        const size_t sample = std::min(std::max(key, easeKeys_) - easeKeys_, scene_->sampleCount() - 1);
        scene_->poseAt(who_, scene_->frameAt(sample), pose_);
        scene_->kinematics(who_).toWorld(pose_, world_);
        easeShift_ = {};
        if (const size_t fromEnd = std::min(key, keyCount_ - 1 - key); fromEnd < easeKeys_) {
            const Skeleton& skeleton = scene_->skeleton(who_);
            const int hips = skeleton.roles[Role::Hips] != noBone ? skeleton.roles[Role::Hips] : skeleton.rootBone();
            const Vec3 place = world_.position(hips);
            const double u = smoothStep(static_cast<double>(fromEnd) / static_cast<double>(easeKeys_));
            for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
                pose_.setRotation(skeleton, bone,
                                  slerp(idle_.rotation(skeleton, bone), pose_.rotation(skeleton, bone), u));
                pose_.setLocation(bone, lerp(idle_.location(bone), pose_.location(bone), u));
            }
            scene_->kinematics(who_).toWorld(pose_, world_);
            easeShift_ = onFloor(place - world_.position(hips));
        }
    }

    /// Marks the bones that the plugin would leave in the wrong place if it only turned those above them.
    void findDisplacedBones(std::vector<bool>& hasPosition) const {
        constexpr double leastGap = 1e-3; // Metres.
        const Skeleton& skeleton = scene_->skeleton(who_);
        std::vector<Vec3> played;
        for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
            const int parent = skeleton.bones[bone].parent;
            const Vec3 carried =
                parent == noBone
                    ? rest_.position(bone)
                    : played[parent] + turnFromRest(parent) * (rest_.position(bone) - rest_.position(parent));
            hasPosition[bone] =
                hasPosition[bone] || (!nameOf(bone).empty() && distance(carried, placeOf(bone)) > leastGap);
            played.push_back(hasPosition[bone] ? placeOf(bone) : carried);
        }
    }

    /// A bone that keeps still in the world below one that turns has to be set as well.
    std::vector<bool> findAnimatedBones(std::vector<bool>& hasPosition) {
        const Skeleton& skeleton = scene_->skeleton(who_);
        std::vector<bool> isAnimated(skeleton.bones.size(), options_->pose);
        for (size_t key = 0; key < keyCount_; ++key) {
            moveTo(key);
            if (options_->positions != false) {
                findDisplacedBones(hasPosition);
            }
            for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
                const int parent = skeleton.bones[bone].parent;
                isAnimated[bone] = isAnimated[bone] || (parent != noBone && isAnimated[parent]) ||
                                   angleBetween(turnFromRest(bone), {}) > 1e-5;
            }
        }
        if (std::find(isAnimated.begin(), isAnimated.end(), true) == isAnimated.end()) {
            isAnimated.flip();
        }
        return isAnimated;
    }

    void chooseBones() {
        std::vector<bool> hasPosition(rest_.matrices.size());
        hasPosition[scene_->skeleton(who_).rootBone()] = options_->positions == true;
        const std::vector<bool> isAnimated = findAnimatedBones(hasPosition);
        std::set<std::string> taken;
        for (int bone = 0; bone < rest_.boneCount(); ++bone) {
            const std::string& name = nameOf(bone);
            if (!(isAnimated[bone] || hasPosition[bone]) || name.empty()) {
                continue;
            }
            if (!taken.insert(name).second) {
                throw Refusal(badInput("The map of bone names gives two bones the name \"%1\".", name));
            }
            entries_.push_back({bone, name, hasPosition[bone], {}});
        }
    }

    void writeTarget(JsonWriter& json, Entry& entry) const {
        const auto writeNumber = [&](std::string_view name, double value, int decimals) {
            std::string text;
            system::appendFixed(text, value, decimals);
            json.key(name).raw(text);
        };
        const Quat turn = options_->absoluteAngles ? world_.rotation(entry.bone) : turnFromRest(entry.bone);
        entry.angles = toEuler(talespire::mirrored(turn), talespire::eulerOrder, entry.angles);
        for (int axis = 0; axis < 3; ++axis) {
            writeNumber(std::array{"ax", "ay", "az"}[axis], toDegrees(entry.angles[axis]), 3);
        }
        for (int axis = 0; axis < 3; ++axis) {
            const char* name = std::array{"px", "py", "pz"}[axis];
            if (entry.hasPosition) {
                writeNumber(name, talespire::mirrored(placeOf(entry.bone))[axis], 5);
            } else {
                json.field(name, "NaN");
            }
        }
    }

    const TaleSpireOptions* options_;
    const eval::BakedScene* scene_;
    size_t who_;
    pose::Pose idle_;
    pose::WorldPose rest_;
    size_t easeKeys_;
    size_t keyCount_;
    std::vector<Entry> entries_;
    pose::Pose pose_;
    pose::WorldPose world_;
    Vec3 easeShift_; ///< Keeps the mini where the motion begins or ends, while it eases.
};

/// Of the characters from `first` up to `end`.
std::string taleSpireText(const ExportJob& job, size_t first, size_t end, double done, double share) {
    std::vector<MiniPerformance> performances;
    for (size_t who = first; who < end; ++who) {
        performances.emplace_back(job, who);
    }
    const size_t count = performances[0].keyCount();
    JsonWriter json;
    json.beginObject(JsonWriter::Layout::Lines);
    // The plugin never plays the last key, so it is there twice.
    for (size_t key = 0; key <= count; ++key) {
        job.advance(done + share * static_cast<double>(key) / static_cast<double>(count));
        json.key(std::to_string(key)).beginObject(JsonWriter::Layout::Lines);
        for (size_t index = 0; index < performances.size(); ++index) {
            performances[index].writeKey(json, std::min(key, count - 1),
                                         performances.size() > 1 ? static_cast<int>(index) + 1 : 0);
        }
        json.end();
    }
    return json.end().take();
}

} // namespace

std::vector<std::filesystem::path> taleSpireFiles(const ExportJob& job) {
    const size_t count = job.scene().characterCount();
    if (job.options.taleSpire.pair && count != 2) {
        throw Refusal(badInput("A TaleSpire file for a pair needs two characters, not %1.", count));
    }
    std::vector<std::filesystem::path> files(count == 1 || job.options.taleSpire.pair ? 1 : 0, job.path);
    UniqueNames lowerCaseNames; // Some disks take "Red" and "red" for one name.
    for (size_t who = 0; count > 1 && who < count; ++who) {
        std::string name = system::safeFileName(job.scene().character(who).name);
        name += lowerCaseNames.claim(system::lowerCase(name)).substr(name.size());
        files.push_back(job.path.parent_path() / system::pathFromText(system::pathText(job.path.stem()) + "-" + name +
                                                                      system::pathText(job.path.extension())));
    }
    return files;
}

Result<std::vector<system::OutputFile>> writeTaleSpire(ExportJob& job) {
    const size_t count = job.scene().characterCount();
    const std::vector<std::filesystem::path> paths = taleSpireFiles(job);
    const double share = 1 / static_cast<double>(paths.size());
    std::vector<system::OutputFile> files;
    const auto add = [&](size_t first, size_t end) {
        files.push_back(
            {paths[files.size()], taleSpireText(job, first, end, share * static_cast<double>(files.size()), share)});
    };
    if (job.options.taleSpire.pair) {
        add(0, count);
        job.report.notes.push_back(message("%1 is the plugin's documented form for two characters, which its published "
                                           "source plays on the first alone.",
                                           system::pathText(job.path.filename())));
    }
    for (size_t who = 0; who < count; ++who) {
        add(who, who + 1);
    }
    if (count > 1) {
        job.report.notes.push_back(message("Each of the %1 characters has a file of its own, such as %2.", count,
                                           system::pathText(paths[paths.size() - count].filename())));
    }
    job.report.notes.push_back(
        message("The plugin looks for animations in the game's folder TaleSpire_CustomData/Animations."));
    return files;
}

} // namespace clipweave::io::talespire
