#pragma once

#include "core/io/json_fields.h"
#include "core/model/project.h"
#include "core/system/text.h"

#include <bit>
#include <cstring>
#include <filesystem>
#include <unordered_map>

/// The pieces of the project file. Each writer stands beside its reader.
namespace clipweave::io::project_file {

static_assert(std::endian::native == std::endian::little, "Arrays are saved as they lie in memory");

/// The file refers to things by name, and the model by id.
template <class Identifier>
class Directory {
public:
    void add(Identifier id, const std::string& name) {
        names_.emplace(id, name);
        ids_.emplace(name, id);
    }

    /// The default id if there is none.
    Identifier idOf(const std::string& name) const {
        const auto found = ids_.find(name);
        return found != ids_.end() ? found->second : Identifier();
    }

    Identifier read(JsonFields& fields, std::string_view key) const {
        const Identifier id = idOf(fields.text(key));
        if (!id) {
            fields.refuse(key, message("\"%1\" is missing from the project", system::excerpt(fields.text(key))));
        }
        return id;
    }

    /// Skips names of what has been deleted.
    std::vector<Identifier> idsOf(const std::vector<std::string>& names) const {
        std::vector<Identifier> ids;
        for (const std::string& name : names) {
            if (const Identifier id = idOf(name)) {
                ids.push_back(id);
            }
        }
        return ids;
    }

    /// These two write nothing for what has been deleted.
    void write(JsonWriter& json, std::string_view key, Identifier id) const {
        if (const auto found = names_.find(id); found != names_.end()) {
            json.field(key, found->second);
        }
    }

    void write(JsonWriter& json, std::string_view key, const std::vector<Identifier>& ids) const {
        std::vector<std::string_view> names;
        for (const Identifier id : ids) {
            if (const auto found = names_.find(id); found != names_.end()) {
                names.emplace_back(found->second);
            }
        }
        json.fieldUnless(key, names, {});
    }

private:
    std::unordered_map<Identifier, std::string> names_;
    std::unordered_map<std::string, Identifier> ids_;
};

struct Directories {
    Directory<SkeletonId> skeletons;
    Directory<ClipId> clips;
    Directory<CharacterId> characters;
    std::unordered_map<ClipId, ClipId> firstOfTake; ///< For writing: the clip that a take is saved under.
    std::filesystem::path folder;                   ///< Of the project file: paths in it are relative to this.
};

template <class Enum>
void writeWord(JsonWriter& json, std::string_view key, Enum value, Enum byDefault) {
    json.fieldUnless(key, toWord(value), toWord(byDefault));
}

template <class T>
void writeArray(JsonWriter& json, std::string_view key, const std::vector<T>& items) {
    json.key(key).raw('"' + system::toBase64({reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)}) +
                      '"');
}

template <class T>
std::vector<T> readArray(JsonFields& fields, std::string_view key) {
    const std::string bytes = fields.bytes(key, sizeof(T));
    std::vector<T> items(bytes.size() / sizeof(T));
    if (!items.empty()) {
        std::memcpy(items.data(), bytes.data(), bytes.size());
    }
    return items;
}

/// A list with one item on each line. `write` takes an item and its index.
template <class Items, class Write>
void writeList(JsonWriter& json, std::string_view key, const Items& items, const Write& write) {
    json.key(key).beginArray(JsonWriter::Layout::Lines);
    for (size_t index = 0; index < items.size(); ++index) {
        write(items[index], static_cast<double>(index));
    }
    json.end();
}

void writeVector(JsonWriter& json, std::string_view key, const Vec3& vector);
Vec3 readVector(JsonFields& fields, std::string_view key, const Vec3& byDefault = {});
Quat readRotation(JsonFields& fields, std::string_view key);
void writeRange(JsonWriter& json, std::string_view key, const FrameRange& range);
FrameRange readRange(JsonFields& fields, std::string_view key);
void writeColour(JsonWriter& json, const std::optional<Rgb>& colour);
std::optional<Rgb> readColour(JsonFields& fields);

/// The lists of Samples::places that the curves of one clip share.
using SamplePlaces = std::vector<Shared<std::vector<double>>>;

enum class KeyForm : std::uint8_t { Listed, Packed };

/// Keys stay listed, for scripts to read, unless a fit or an import has made thousands.
KeyForm keyFormOf(const Clip& clip);
/// Column by column, and to the bit.
void writePackedKeys(JsonWriter& json, std::span<const Key> keys, const KeptFields& kept);
std::vector<Key> readPackedKeys(JsonFields& fields);

/// Writes a curve's fields into the open object, and closes it.
void finishCurve(JsonWriter& json, const Curve& curve, const SamplePlaces& places = {}, KeyForm form = KeyForm::Listed);
/// Takes the unknown fields, so it comes last.
Curve readCurve(JsonFields& fields, const SamplePlaces& places = {});

void writeClip(JsonWriter& json, const Clip& clip, const Directories& names);
/// The clip's id is the one that `names` has for it.
Clip readClip(JsonFields& fields, const Directories& names);

/// A clip's source file, cycle, events and tags.
void writeClipLinks(JsonWriter& json, const Clip& clip, const Directories& names, const KeptFields& kept);
void readClipLinks(JsonFields& fields, Clip& clip, const Directories& names);

void writeExportList(JsonWriter& json, const Project& project, const Directories& names);
/// The project's characters must have been read.
void readExportList(JsonFields& root, Project& project, const Directories& names);

/// These two leave what the file leaves out, and bring numbers into the range of a float.
float readFloat(JsonFields& fields, std::string_view key, float byDefault);
void readFloats(JsonFields& fields, std::string_view key, std::span<float> values);

void writeMaterial(JsonWriter& json, const Material& material, const KeptFields& kept);
Material readMaterial(JsonFields& fields);

void writeMesh(JsonWriter& json, const Mesh& mesh, const Skeleton& skeleton);
Mesh readMesh(JsonFields& fields, const std::function<int(JsonFields&, std::string_view key)>& readBone);

/// A skeleton that has a source scene is saved with that, and its mesh is made from it again.
void writeScene(JsonWriter& json, const Skeleton& skeleton);
void readScene(JsonFields& fields, Skeleton& skeleton);

void writeSkeleton(JsonWriter& json, const Skeleton& skeleton);
Skeleton readSkeleton(JsonFields& fields);

void writeCharacter(JsonWriter& json, const Character& character, const Directories& names);
Character readCharacter(JsonFields& fields, const Directories& names);

void writePath(JsonWriter& json, const TravelPath& path, const Directory<ClipId>& clips, const KeptFields& kept);
/// Null if the strip has none.
std::shared_ptr<const TravelPath> readPath(JsonFields& strip, const Directory<ClipId>& clips);

void writeCleanUp(JsonWriter& json, const ClipStrip& strip, const KeptFields& kept);
void readCleanUp(JsonFields& fields, ClipStrip& strip);

/// What ties objects together: constraints, pairs and shots. The characters must have been read.
void writeStaging(JsonWriter& json, const Project& project, const Directories& names);
void readStaging(JsonFields& root, Project& project, const Directories& names);

void writeBattle(JsonWriter& json, const Project& project, const Directories& names);
/// Sets the project's battle, if the file has one. Its characters must have been read.
void readBattle(JsonFields& root, Project& project, const Directories& names);

/// Changes what version 2 says in another way. It passes over anything unfit, which the reader then names.
void upgradeToVersion2(nlohmann::json& document);

} // namespace clipweave::io::project_file
