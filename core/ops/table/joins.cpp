#include "core/motion/joins.h"
#include "core/library/bridge_search.h"
#include "core/motion/contacts.h"
#include "core/motion/join/bridges.h"
#include "core/motion/loops.h"
#include "core/motion/strip_access.h"
#include "core/ops/library_parameters.h"
#include "core/ops/operation.h"
#include "core/rig/roles.h"

namespace clipweave::ops::joins_operations {
namespace {

template <class T>
Result<T> picked(const Result<std::vector<T>>& list, const Call& call) {
    CLIPWEAVE_TRY(list);
    const std::uint64_t pick = call.find<std::uint64_t>("pick").value_or(1);
    if (pick > list->size()) {
        return badInput("--pick is %1, but the choices are 1 to %2.", pick, list->size());
    }
    return (*list)[pick - 1];
}

Result<Project> join(Call& call) {
    const edit::StripIds joined = call.strips();
    const std::optional<Frame> overlap = call.find<double>("overlap");
    const std::optional<FadeShape> kind = call.word<FadeShape>("fade");
    if (!call.has("pick")) {
        return motion::joinStrips(call.project, joined, {overlap, call.isOn("best"), call.isOn("foot-lock"), kind},
                                  call.progress);
    }
    if (joined.size() != 1) {
        return badInput("--pick chooses for one join: give only its later strip.");
    }
    const Result<motion::JoinCandidate> chosen =
        picked(motion::findJoins(call.project, joined.front(), {.overlap = overlap, .kind = kind}), call);
    CLIPWEAVE_TRY(chosen);
    const Result<Project> cut = motion::applyJoin(call.project, joined.front(), *chosen);
    CLIPWEAVE_TRY(cut);
    return call.isOn("foot-lock") && rig::hasLegs(*motion::findClipStrip(*cut, joined.front())->skeleton)
               ? motion::setFootLock(*cut, joined, true)
               : cut;
}

Result<library::Bridge> chosenBridge(Call& call) {
    if (call.has("play")) {
        return library::Bridge{.clip = call.get<ClipId>("play")};
    }
    const Result<std::vector<library::Bridge>> found =
        library::findBridges(call.project, call.strip(), libraryFolders(call), call.progress, &call.report.warnings);
    if (!found || !found->empty()) {
        return picked(found, call);
    }
    if (!motion::areFarApart(call.project, call.strip())) {
        return badInput("This strip and the one before it are near enough to join with no bridge.");
    }
    return call.report.warnings.empty()
               ? badInput("No clip in the library leads from the one posture to the other. Add a folder that has one.")
               : badInput("No clip in the library leads from the one posture to the other, but not all of it could be "
                          "read. %1",
                          call.report.warnings.front().text);
}

Result<Project> bridge(Call& call) {
    const Result<library::Bridge> chosen = chosenBridge(call);
    CLIPWEAVE_TRY(chosen);
    return library::takeBridge(call.project, call.strip(), *chosen, &call.report.picks.strips.emplace(1).front(),
                               &call.report.warnings);
}

Result<Project> findLoop(Call& call) {
    const motion::LoopOptions options{call.find<double>("repeat"), call.find<bool>("straight")};
    if (call.has("source")) {
        return motion::makeLoop(call.project, call.strip(), call.get<FrameRange>("source"), options);
    }
    const Result<motion::LoopCandidate> loop =
        picked(motion::findLoops(call.project, call.strip(), {call.number("shortest"), call.number("longest")}), call);
    CLIPWEAVE_TRY(loop);
    return motion::makeLoop(call.project, call.strip(), loop->frames, options);
}

Result<Project> correctContact(Call& call) {
    if (call.isOn("detect")) {
        return motion::redetectContacts(call.project, call.strip());
    }
    const std::optional<Side> foot = call.word<Side>("foot");
    if (!foot || !call.has("source")) {
        return badInput("Give --foot and --source, or --detect.");
    }
    return motion::markContact(call.project, call.strip(), *foot, call.get<FrameRange>("source"), call.isOn("planted"));
}

/// A meta counts by its first strip.
bool hasFootLock(const Context& context) {
    const Strip* active = context.activeStrip();
    return active && active->as<TimedStrip>() && firstClipStrip(*active).join.footLock;
}

} // namespace

void declare(Table& define) {
    define("join", "Blend at Best Joins"_tr, "Overlap strips at their best cut points, with foot lock"_tr,
           {strips(),
            number("overlap", Unit::Frames,
                   "The length of each join; by default the best for a natural one, and for a fade what it is"_tr)
                .within(0),
            choice<FadeShape>("fade", "The kind of join; by default each keeps its own"_tr),
            onOff("best", "Whether to trim to the best cut points"_tr).orElse("on"),
            onOff("foot-lock", "Whether to switch foot lock on"_tr).orElse("on"),
            integer("pick", "Which of the offers that `joins` lists"_tr).within(1)},
           join)
        .ranked(9)
        .slow()
        .item("motion.blendBest", {Menu::Motion, 10}, "Shift+J");
    define("bridge", "Bridge"_tr, "Put a clip of the library between a strip and a distant posture before it"_tr,
           {strip(), Parameter("play", Type::Clip, "The clip; by default the one that fits best"_tr),
            libraryParameter(), integer("pick", "Which of the bridges that `joins` lists"_tr).within(1)},
           bridge)
        .slow()
        .inPanel("motion.bridge");

    MenuItem& lock =
        define("foot-lock", "Foot Lock"_tr, "Pin planted feet through strips and their fades"_tr,
               {strips(), flag("off", "Switch it off"_tr)},
               [](Call& call) { return motion::setFootLock(call.project, call.strips(), !call.isOn("off")); })
            .ranked(10)
            .item("motion.footLock", {Menu::Motion, 10, {}, Panel::Anywhere});
    lock.isChecked = hasFootLock;
    lock.with([](const Context& context, Values& values) {
        values["off"] = hasFootLock(context);
        return Status();
    });

    define("find-loop", "Find Loop"_tr, "Make a strip repeat its best cycle, with no seam"_tr,
           {strip(), number("repeat", Unit::Times, "How often; by default it stays about as long"_tr),
            number("shortest", Unit::Seconds, "The shortest cycle to look for"_tr)
                .orElse(motion::LoopSearch().shortestSeconds),
            number("longest", Unit::Seconds, "The longest cycle to look for"_tr)
                .orElse(motion::LoopSearch().longestSeconds),
            integer("pick", "Which of the best cycles"_tr).within(1).orElse(1),
            range("source", "A cycle of your own, in clip time"_tr),
            onOff("straight", "Whether to take the cycle's turn out; by default if under 8 degrees"_tr)},
           findLoop)
        .inPanel("motion.findLoop");
    define("contact", "Foot Contacts"_tr, "Correct when a foot is planted in a strip's clip"_tr,
           {strip(), choice<Side>("foot", "Which foot"_tr), range("source", "When, in clip time"_tr),
            onOff("planted", "Whether it is planted then"_tr).orElse("on"),
            flag("detect", "Detect all contacts again instead"_tr)},
           correctContact)
        .inPanel("motion.contacts");
}

} // namespace clipweave::ops::joins_operations
