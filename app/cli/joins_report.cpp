#include "app/cli/project_io.h"
#include "core/io/json_writer.h"
#include "core/motion/contacts.h"
#include "core/motion/join/bridges.h"
#include "core/motion/joins.h"
#include "core/motion/strip_access.h"

#include <iostream>

namespace clipweave::cli {
namespace {

void writeGrading(JsonWriter& json, const JoinGrading& grading) {
    constexpr std::array names{"skate_cm", "drag_cm", "surge", "head_cm", "knee_cm",
                               "ankle_cm", "hand_cm", "air_s", "sink_cm"};
    json.field("grade", std::array{"good", "fair", "poor"}[static_cast<size_t>(grading.grade())]);
    for (const auto& [key, values] : {std::pair("measures", grading.measures), std::pair("limits", grading.limits)}) {
        json.key(key).beginObject();
        for (const Measure measure : allMeasures) {
            const double unit = measure == Measure::Surge || measure == Measure::Air ? 1 : 100;
            json.field(names[static_cast<size_t>(measure)], std::round(values[measure] * unit * 100) / 100);
        }
        json.end();
    }
    if (grading.grade() != JoinGrade::Good) {
        json.field("fault", grading.fault(grading.faults().front()).text).field("advice", grading.advice().text);
    }
}

void writeJoinOf(JsonWriter& json, const Project& project, const Evaluator& evaluator, const Strip& strip) {
    const std::optional<FrameRange> fade = joinFrames(project, strip.id);
    if (!fade) {
        return;
    }
    const auto centimetres = [](double metres) { return std::round(metres * 1e4) / 100; };
    const JoinQuality quality =
        measureJoin(evaluator, *fade, project.fps, {trackAt(project, findStrip(project, strip.id).value()).id});
    json.key("join").beginObject(JsonWriter::Layout::Lines).field("frames", std::array{fade->first, fade->last});
    json.field("slip_cm", centimetres(quality.slip)).field("grounded_slip_cm", centimetres(quality.groundedSlip));
    json.field("pop_cm", centimetres(quality.pop));
    json.field("kind", toWord(strip.get<TimedStrip>().join.fade));
    writeGrading(json, gradeJoin(project, evaluator, strip.id).value());
    json.end();
    if (const std::vector<ClipId> bridges = findBridges(project, strip.id); !bridges.empty()) {
        json.key("bridges").beginArray();
        for (const ClipId bridge : bridges) {
            json.value(findById(project.clips, bridge)->name);
        }
        json.end();
    }
    if (const Result<std::vector<JoinCandidate>> offers = findJoins(project, strip.id)) {
        json.key("offers").beginArray(JsonWriter::Layout::Lines);
        for (const JoinCandidate& offer : *offers) {
            json.beginObject().field("earlier_length", offer.earlierLength).field("later_skip", offer.laterSkip);
            json.field("overlap", offer.overlap).field("difference_cm", centimetres(offer.cost)).end();
        }
        json.end();
    }
}

Status runJoins(const Arguments&, const Project& project, const Shared<Character>& character) {
    const Evaluator evaluator(project, character);
    JsonWriter json;
    json.beginObject(JsonWriter::Layout::Lines).key("strips").beginArray(JsonWriter::Layout::Lines);
    forEachStrip(*character, [&](const Strip& strip) {
        json.beginObject(JsonWriter::Layout::Lines).field("name", strip.name);
        writeJoinOf(json, project, evaluator, strip);
        if (const Result<StripWithClip> found = findClipStrip(project, strip.id)) {
            json.key("contacts").beginArray(JsonWriter::Layout::Lines);
            for (const Contact& contact : contactsOf(found->skeleton, found->clip, project.fps)) {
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
            withInput({ops::character()}), onCharacter(runJoins)};
}

} // namespace clipweave::cli
