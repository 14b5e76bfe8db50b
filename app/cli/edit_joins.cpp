#include "app/cli/edit_verb.h"
#include "core/io/json_writer.h"
#include "core/motion/contacts.h"
#include "core/motion/joins.h"
#include "core/motion/loops.h"
#include "core/motion/strip_access.h"

#include <iostream>

namespace clipweave::cli {
namespace {

/// Entry `--pick` of a list, counted from 1.
template <class T>
Result<T> pickedFrom(const Result<std::vector<T>>& list, const Arguments& arguments) {
    CLIPWEAVE_TRY(list);
    const std::uint64_t pick = arguments.integer("--pick").value_or(1);
    if (pick < 1 || pick > list->size()) {
        return badInput("--pick is %1, but the choices are 1 to %2.", pick, list->size());
    }
    return (*list)[pick - 1];
}

Flag pickFlag(std::string help) {
    return {"--pick", Flag::Kind::Integer, std::move(help), false, {}};
}

Result<Project> editJoin(const EditInput& input) {
    const JoinOptions options{input.arguments.number("--overlap"), input.isOn("--best").value_or(true),
                              input.isOn("--foot-lock").value_or(true)};
    if (options.overlap && *options.overlap < 0) {
        return badInput("The overlap is %1 frames. It cannot be negative.", *options.overlap);
    }
    if (!input.arguments.has("--pick")) {
        return joinStrips(input.project, input.strips, options, terminalProgress("Joining"));
    }
    if (input.strips.size() != 1) {
        return badInput("--pick chooses for one join: give only its later strip.");
    }
    const Result<JoinCandidate> join =
        pickedFrom(findJoins(input.project, input.strips.front(), {options.overlap}), input.arguments);
    CLIPWEAVE_TRY(join);
    const Result<Project> joined = applyJoin(input.project, input.strips.front(), *join);
    CLIPWEAVE_TRY(joined);
    return joinStrips(*joined, input.strips, {join->overlap, false, options.footLock});
}

Result<Project> editFindLoop(const EditInput& input) {
    const LoopOptions options{input.arguments.number("--repeat"), input.isOn("--straight")};
    if (const auto frames = input.arguments.range("--source")) {
        return makeLoop(input.project, input.strips.front(), *frames, options);
    }
    LoopSearch search;
    search.shortestSeconds = input.number("--shortest", search.shortestSeconds);
    search.longestSeconds = input.number("--longest", search.longestSeconds);
    const Result<LoopCandidate> loop =
        pickedFrom(findLoops(input.project, input.strips.front(), search), input.arguments);
    CLIPWEAVE_TRY(loop);
    return makeLoop(input.project, input.strips.front(), loop->frames, options);
}

Result<Project> editContact(const EditInput& input) {
    if (input.arguments.has("--detect")) {
        return redetectContacts(input.project, input.strips.front());
    }
    const std::optional<Side> foot = input.arguments.word<Side>("--foot");
    const std::optional<FrameRange> frames = input.arguments.range("--source");
    if (!foot || !frames) {
        return badInput("Give --foot and --source, or --detect.");
    }
    return markContact(input.project, input.strips.front(), *foot, *frames, input.isOn("--planted").value_or(true));
}

void writeJoinOf(JsonWriter& json, const Project& project, const Evaluator& evaluator, const Strip& strip) {
    const std::optional<FrameRange> fade = joinFrames(project, strip.id);
    if (!fade) {
        return;
    }
    const auto centimetres = [](double metres) { return std::round(metres * 1e4) / 100; };
    const JoinQuality quality =
        measureJoin(evaluator, *fade, project.fps, {trackAt(project, findStrip(project, strip.id).value()).id});
    json.key("join").beginObject().field("frames", std::array{fade->first, fade->last});
    json.field("slip_cm", centimetres(quality.slip)).field("grounded_slip_cm", centimetres(quality.groundedSlip));
    json.field("pop_cm", centimetres(quality.pop));
    json.field("grade", std::array{"good", "fair", "poor"}[static_cast<size_t>(quality.grade())]).end();
    if (const Result<std::vector<JoinCandidate>> offers = findJoins(project, strip.id)) {
        json.key("offers").beginArray(JsonWriter::Layout::Lines);
        for (const JoinCandidate& offer : *offers) {
            json.beginObject().field("earlier_length", offer.earlierLength).field("later_skip", offer.laterSkip);
            json.field("overlap", offer.overlap).field("difference_cm", centimetres(offer.cost)).end();
        }
        json.end();
    }
}

Status runJoins(const Arguments& arguments) {
    const Result<Project> project = openInput(arguments);
    CLIPWEAVE_TRY(project);
    const Result<Shared<Character>> character = pickCharacter(*project, arguments);
    CLIPWEAVE_TRY(character);
    const Evaluator evaluator(*project, *character);
    JsonWriter json;
    json.beginObject(JsonWriter::Layout::Lines).key("strips").beginArray(JsonWriter::Layout::Lines);
    forEachStrip(**character, [&](const Strip& strip) {
        json.beginObject(JsonWriter::Layout::Lines).field("name", strip.name);
        writeJoinOf(json, *project, evaluator, strip);
        if (const Result<ClipStrip> found = findClipStrip(*project, strip.id)) {
            json.key("contacts").beginArray(JsonWriter::Layout::Lines);
            for (const Contact& contact : contactsOf(found->skeleton, found->clip, project->fps)) {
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

const Registration joinsCommand{[] {
    return Command{"joins", "Print each join's slip and pop, its best cut points, and the foot contacts",
                   inputFlags() + Flags{characterFlag()}, runJoins};
}};

const Registration joinVerb{[] {
    return editVerb("join", "Overlap strips at their best cut points, with foot lock", EditScope::Strips,
                    {numberFlag("--overlap", "Frames of each fade; by default what it is, or a third of a second"),
                     onOffFlag("--best", "Whether to trim to the best cut points; on by default"),
                     onOffFlag("--foot-lock", "Whether to switch foot lock on; on by default"),
                     pickFlag("Which of the offers that `joins` lists, from 1")},
                    editJoin);
}};

const Registration findLoopVerb{[] {
    return editVerb("find-loop", "Make a strip repeat its best cycle, with no seam", EditScope::Strip,
                    {numberFlag("--repeat", "How often; by default it stays about as long"),
                     numberFlag("--shortest", "Seconds; 0.5 by default"),
                     numberFlag("--longest", "Seconds; 4 by default"),
                     pickFlag("Which of the best cycles, from 1"),
                     {"--source", Flag::Kind::Range, "A cycle of your own, in clip frames", false, {}},
                     onOffFlag("--straight", "Whether to take the cycle's turn out; by default if under 8 degrees")},
                    editFindLoop);
}};

const Registration footLockVerb{[] {
    return editVerb("foot-lock", "Pin planted feet through strips and their fades", EditScope::Strips,
                    {{"--off", Flag::Kind::Switch, "Switch it off", false, {}}}, [](const EditInput& input) {
                        return setFootLock(input.project, input.strips, !input.arguments.has("--off"));
                    });
}};

const Registration contactVerb{[] {
    return editVerb("contact", "Correct when a foot is planted in a strip's clip", EditScope::Strip,
                    {wordFlag<Side>("--foot", "Which foot"),
                     {"--source", Flag::Kind::Range, "When, in clip frames", false, {}},
                     onOffFlag("--planted", "Whether it is planted then; on by default"),
                     {"--detect", Flag::Kind::Switch, "Detect all contacts again instead", false, {}}},
                    editContact);
}};

} // namespace
} // namespace clipweave::cli
