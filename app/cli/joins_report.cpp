#include "app/cli/project_io.h"
#include "core/io/json_writer.h"
#include "core/library/bridge_search.h"
#include "core/motion/contacts.h"
#include "core/motion/joins.h"
#include "core/motion/strip_access.h"
#include "core/ops/library_parameters.h"

#include <iostream>

namespace clipweave::cli {
namespace {

void writeGrading(io::JsonWriter& json, const motion::JoinGrading& grading) {
    constexpr std::array names{"skate_cm", "slide_cm", "drag_cm",   "surge",     "rush",    "head_cm",
                               "knee_cm",  "ankle_cm", "hand_cm",   "air_s",     "hover_s", "sink_cm",
                               "glide_s",  "clash_cm", "swivel_cm", "posture_cm"};
    json.field("grade", std::array{"good", "fair", "poor"}[static_cast<size_t>(grading.grade())]);
    for (const auto& [key, values] : {std::pair("measures", grading.measures), std::pair("limits", grading.limits)}) {
        json.key(key).beginObject();
        for (const motion::Measure measure : motion::allMeasures) {
            const double unit = motion::isAcceleration(measure) || motion::isDuration(measure) ? 1 : 100;
            json.field(names[static_cast<size_t>(measure)], std::round(values[measure] * unit * 100) / 100);
        }
        json.end();
    }
    if (grading.grade() != motion::JoinGrade::Good) {
        json.field("fault", grading.fault(grading.faults().front()).text).field("advice", grading.advice().text);
    }
}

void writeBridges(io::JsonWriter& json, const Project& project, StripId later,
                  std::span<const std::filesystem::path> folders) {
    Warnings warnings;
    const Result<std::vector<library::Bridge>> bridges = library::findBridges(project, later, folders, {}, &warnings);
    printWarnings(warnings);
    if (!bridges || bridges->empty()) {
        return;
    }
    json.key("bridges").beginArray(io::JsonWriter::Layout::Lines);
    for (const library::Bridge& bridge : *bridges) {
        json.beginObject().field("clip", bridge.name);
        if (!bridge.clip) {
            json.field("file", system::pathText(bridge.file));
        }
        json.end();
    }
    json.end();
}

void writeJoinOf(io::JsonWriter& json, const Project& project, const eval::Evaluator& evaluator, const Strip& strip,
                 std::span<const std::filesystem::path> folders) {
    const std::optional<FrameRange> fade = motion::joinFrames(project, strip.id);
    if (!fade) {
        return;
    }
    const auto centimetres = [](double metres) { return std::round(metres * 1e4) / 100; };
    const motion::JoinQuality quality =
        motion::measureJoin(evaluator, *fade, project.fps, {trackAt(project, findStrip(project, strip.id).value()).id});
    json.key("join").beginObject(io::JsonWriter::Layout::Lines).field("frames", std::array{fade->first, fade->last});
    json.field("slip_cm", centimetres(quality.slip)).field("grounded_slip_cm", centimetres(quality.groundedSlip));
    json.field("pop_cm", centimetres(quality.pop));
    json.field("kind", toWord(strip.get<TimedStrip>().join.fade));
    writeGrading(json, motion::gradeJoin(project, evaluator, strip.id).value());
    json.end();
    writeBridges(json, project, strip.id, folders);
    if (const Result<std::vector<motion::JoinCandidate>> offers = motion::findJoins(project, strip.id)) {
        json.key("offers").beginArray(io::JsonWriter::Layout::Lines);
        for (const motion::JoinCandidate& offer : *offers) {
            json.beginObject().field("earlier_length", offer.earlierLength).field("later_skip", offer.laterSkip);
            json.field("overlap", offer.overlap).field("difference_cm", centimetres(offer.cost)).end();
        }
        json.end();
    }
}

Status runJoins(const Arguments& arguments, const Project& project, const Shared<Character>& character) {
    const eval::Evaluator evaluator(project, character);
    const std::vector<std::filesystem::path> folders = ops::libraryFolders(arguments);
    io::JsonWriter json;
    json.beginObject(io::JsonWriter::Layout::Lines).key("strips").beginArray(io::JsonWriter::Layout::Lines);
    forEachStrip(*character, [&](const Strip& strip) {
        json.beginObject(io::JsonWriter::Layout::Lines).field("name", strip.name);
        writeJoinOf(json, project, evaluator, strip, folders);
        if (const Result<motion::StripWithClip> found = motion::findClipStrip(project, strip.id)) {
            json.key("contacts").beginArray(io::JsonWriter::Layout::Lines);
            for (const Contact& contact : motion::contactsOf(project, found->skeleton, *found->strip)) {
                json.beginObject().field("foot", toWord(contact.foot));
                json.field("source", std::array{contact.frames.first, contact.frames.last}).end();
            }
            json.end();
        }
        json.end();
    });
    std::cout << json.end().end().take();
    return {};
}

} // namespace

Command joinsCommand() {
    return {"joins", "Print each join's grade, its best cut points, and the foot contacts"_tr, 30,
            withInput({ops::character(), ops::libraryParameter()}), onCharacter(runJoins)};
}

} // namespace clipweave::cli
