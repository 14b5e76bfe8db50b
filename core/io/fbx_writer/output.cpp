#include "core/io/fbx_writer/output.h"

#include "core/io/source_space.h"
#include "core/system/text.h"

namespace clipweave::io::fbx_writer {
namespace {

constexpr std::string_view fbxCreator = "Clipweave";

/// A zero byte parts an object's name from its group.
std::string plainFbxName(std::string_view name) {
    std::string plain = system::validUtf8(name);
    std::ranges::replace(plain, '\0', '_');
    return plain;
}

std::int32_t timeModeOf(double rate) {
    constexpr std::int32_t custom = 14;
    constexpr auto modes = std::to_array<std::pair<double, std::int32_t>>(
        {{120, 1}, {100, 2}, {60, 3}, {50, 4}, {48, 5}, {30, 6}, {25, 10}, {24, 11}, {96, 15}, {72, 16}});
    const auto* named = std::ranges::find(modes, rate, &std::pair<double, std::int32_t>::first);
    return named != modes.end() ? named->second : custom;
}

void addFbxHeader(FbxElement& file) {
    FbxElement& header = file.add("FBXHeaderExtension");
    header.add("FBXHeaderVersion", 1003);
    header.add("FBXVersion", writtenFbxVersion);
    header.add("EncryptionType", 0);
    // The same project gives the same bytes, so the time is that of the identity.
    FbxElement& stamp = header.add("CreationTimeStamp");
    for (const auto& [field, value] : {std::pair("Version", 1000),
                                       {"Year", 1970},
                                       {"Month", 1},
                                       {"Day", 1},
                                       {"Hour", 10},
                                       {"Minute", 0},
                                       {"Second", 0},
                                       {"Millisecond", 0}}) {
        stamp.add(field, value);
    }
    header.add("Creator", fbxCreator);
    file.addIdentity();
    file.add("Creator", fbxCreator);
}

} // namespace

std::int64_t fbxTicks(double seconds) {
    return std::llround(seconds * 46'186'158'000.0);
}

FbxObject FbxOutput::add(std::string_view kind, std::string_view name, std::string_view group, std::string_view type) {
    ++counts_[std::string(kind)];
    ++lastId_;
    return {lastId_, objects_.add(kind, lastId_, plainFbxName(name).append("\0\1", 2).append(group), type)};
}

void FbxOutput::link(FbxId part, FbxId owner) {
    links_.add("C", "OO", part, owner);
}

void FbxOutput::link(FbxId part, FbxId owner, std::string_view property) {
    links_.add("C", "OP", part, owner, property);
}

void FbxOutput::listTake(const std::string& name, double seconds) {
    takes_.emplace_back(plainFbxName(name), fbxTicks(seconds));
}

size_t FbxOutput::size() {
    countedBytes_ += objects_.size();
    counted_.adopt(objects_);
    return countedBytes_;
}

void FbxOutput::addSettings(FbxElement& file, const SourceSpace& space, double rate) const {
    FbxElement& settings = file.add("GlobalSettings");
    settings.add("Version", 1000);
    FbxElement& properties = settings.add("Properties70");
    const FileAxes axes = axesOf(space);
    for (const auto& [name, axis] : {std::pair("UpAxis", axes.up),
                                     {"FrontAxis", axes.front},
                                     {"CoordAxis", axes.side},
                                     {"OriginalUpAxis", axes.up}}) {
        const int index = FileAxes::indexOf(axis);
        properties.integer(name, index).integer(name + std::string("Sign"), directionOf(axis)[index] > 0 ? 1 : -1);
    }
    properties.number("UnitScaleFactor", space.metresPerUnit * 100)
        .number("OriginalUnitScaleFactor", space.metresPerUnit * 100)
        .choice("TimeMode", timeModeOf(rate))
        .number("CustomFrameRate", rate)
        .time("TimeSpanStart", 0)
        .time("TimeSpanStop", takes_.empty() ? 0 : takes_.front().second);
}

std::string FbxOutput::finish(const SourceSpace& space, double rate) {
    const std::string firstTake = takes_.empty() ? "" : takes_.front().first;
    FbxElement file;
    addFbxHeader(file);
    addSettings(file, space, rate);

    FbxElement& documents = file.add("Documents");
    documents.add("Count", 1);
    FbxElement& document = documents.add("Document", ++lastId_, "Scene", "Scene");
    document.add("Properties70").text("ActiveAnimStackName", firstTake);
    document.add("RootNode", fbxSceneRoot);
    file.add("References");

    FbxElement& definitions = file.add("Definitions");
    counts_["GlobalSettings"] = 1;
    std::int32_t total = 0;
    for (const auto& [kind, count] : counts_) {
        total += count;
    }
    definitions.add("Version", 100);
    definitions.add("Count", total);
    for (const auto& [kind, count] : counts_) {
        definitions.add("ObjectType", kind).add("Count", count);
    }

    counted_.adopt(objects_);
    file.add("Objects").adopt(counted_);
    file.add("Connections").adopt(links_);
    FbxElement& takes = file.add("Takes");
    takes.add("Current", firstTake);
    for (const auto& [name, ticks] : takes_) {
        FbxElement& take = takes.add("Take", name);
        take.add("FileName", name + ".tak");
        take.add("LocalTime", std::int64_t{0}, ticks);
        take.add("ReferenceTime", std::int64_t{0}, ticks);
    }
    return file.encodeFile();
}

} // namespace clipweave::io::fbx_writer
