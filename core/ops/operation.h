#pragma once

#include "core/base/progress.h"
#include "core/edit/strips.h"
#include "core/ops/menu_item.h"
#include "core/ops/names.h"
#include "core/schema/arguments.h"
#include "core/system/files.h"

#include <any>
#include <deque>

/// All that a user can do to a project, declared once. CONTRIBUTING.md shows how to add an operation.
namespace clipweave::ops {

/// What the editor selects afterwards. What is unset stays as it is.
struct Picks {
    CharacterId character;
    TrackId track;
    std::optional<edit::StripIds> strips;
    ClipId clip;
    StripId tweaked;
    ConstraintId constraint;
    ShotId shot;
};

/// What an operation gives besides its project.
struct Report {
    Picks picks;
    Warnings warnings;
    std::vector<Message> lines;            ///< Measured results.
    std::vector<solve::KeyTarget> keyed;   ///< What the stack now gives at the frame that was keyed.
    std::vector<system::OutputFile> files; ///< To be written with the project.
    std::any details;                      ///< For its panel: a merge leaves a Merged here, or a MergeRefusal.
};

struct Outcome {
    Project project;
    Report report;
};

/// What an operation's function is given. Every argument is checked, and names something that the project has.
class Call : public Arguments {
public:
    Call(const Parameters& parameters, Values values, const Project& input, Progress watcher = {})
        : Arguments(parameters, std::move(values)), project(input), progress(std::move(watcher)) {}

    const Project& project;
    Progress progress;
    Report report;

    // These read the parameters that the functions of the same names, below, declare.
    const Shared<Character>& character() const { return findById(project.characters, get<CharacterId>("character")); }
    TrackId track() const { return get<TrackId>("track"); }
    StripId strip() const { return get<StripId>("strip"); }
    edit::StripIds strips() const { return get<edit::StripIds>("strips"); }
    edit::Ripple ripple() const { return isOn("ripple") ? edit::Ripple::On : edit::Ripple::Off; }
    /// Indices into `skeleton()`.
    std::vector<int> bones() const;
    /// From `keying()`, with no targets yet.
    solve::KeyRequest keyRequest() const;
    /// Keys through the stack, and reports the targets. A refusal leaves its Obstacles in the details.
    Result<Project> key(const solve::KeyRequest& request);

    const Skeleton& skeleton() const { return *skeletonOf(project, *character()); }
};

/// The selected one or, in a script, the first by default.
Parameter character();
/// These four are required, and come from the selection. A locked track refuses the first three.
Parameter track();
Parameter strip();
Parameter strips();
Parameter bones();
Parameter ripple();
/// A required scene frame.
Parameter playhead(std::string_view name, Text help);
/// Where, when and how keys are set: strip, frame, no-upper, all-users and falloff.
Parameters keying();

struct Operation {
    std::string_view name; ///< The verb after `edit`.
    Text title;
    Text help;
    Parameters parameters;
    Result<Project> (*function)(Call&) = nullptr;
    /// Says why it does not apply, if the arguments that the selection gives are enough to tell. It must be quick.
    Status (*applies)(const Call&) = nullptr;
    /// If there are none and no `panel`, it gets one in the search that asks for its parameters.
    std::deque<MenuItem> items{};
    std::string_view panel{}; ///< The id of a hand-written action that is its place in the editor.
    int rank = 100;           ///< Help lists the lowest first.
    bool isCommand = false;   ///< It stands without `edit`.
    bool takesInput = true;   ///< Else it starts from an empty project and its own files.
    bool isSlow = false;      ///< The editor runs it in the background.

    Operation& when(Status (*test)(const Call&)) { return setting(this, applies, test); }
    Operation& inPanel(std::string_view action) { return setting(this, panel, action); }
    Operation& ranked(int place) { return setting(this, rank, place); }
    Operation& asCommand(int place) { return setting(this, isCommand, true).ranked(place); }
    Operation& withoutInput() { return setting(this, takesInput, false); }
    Operation& slow() { return setting(this, isSlow, true); }
    /// Adds an item, with the operation's title unless it has its own.
    MenuItem& item(std::string_view id, const Place& place, std::string_view keys = {}, Text ownTitle = {});
};

class Table {
public:
    /// Adds an operation. One on a character's parts gets `character()` as well.
    Operation& operator()(std::string_view name, Text title, Text help, Parameters parameters,
                          Result<Project> (*function)(Call&));

    std::deque<Operation> operations;
};

/// Calls `NAME::declare` for each file NAME.cpp in core/ops/table. The build writes it.
void declareAll(Table& table);

const std::deque<Operation>& operations();
/// Null if there is none.
const Operation* findOperation(std::string_view name);

/// Checks the arguments and the locks, runs the function, and checks what it made. Things of the project may be given
/// by id or by name. If the function refuses, `ofRefusal` gets what it had reported.
Result<Outcome> run(const Operation& operation, const Project& project, Values values, const Progress& progress = {},
                    Report* ofRefusal = nullptr);
Result<Outcome> run(std::string_view name, const Project& project, Values values, const Progress& progress = {},
                    Report* ofRefusal = nullptr);
/// The same where only the project matters, as in each step of a drag.
Result<Project> edited(std::string_view name, const Project& project, Values values);

/// Fails if an argument, given by id, names a locked track or a strip on one, and the operation would edit it.
Status checkLocks(const Operation& operation, const Project& project, const Values& values);
/// Why an operation cannot run without this parameter.
Error missing(const Parameter& parameter);

/// Carries on only from an edit that worked: `then(result, [](const Project& edited) { ... })`.
template <class Edit>
void then(Result<Project>& result, Edit edit) {
    if (result) {
        result = edit(*result);
    }
}

} // namespace clipweave::ops
