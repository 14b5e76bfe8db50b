#include "core/crowd/fill.h"
#include "core/base/limits.h"
#include "core/mannequin/mannequin.h"
#include "core/ops/import_parameters.h"
#include "core/ops/operation.h"

namespace clipweave::ops::fill_operations {
namespace {

/// The clips of all the files, with the skeleton of the first one's character first.
Result<Project> gatherClips(Call& call, std::vector<crowd::WeightedClip>& clips) {
    if (!call.has("FILE") && !call.project.skeletons.empty()) {
        clips = crowd::suggestFillWeights(call.project);
        return call.project;
    }
    Project project;
    project.fps = call.number("fps");
    for (const std::string& name : call.texts("FILE")) {
        io::ImportOptions options;
        options.fps = project.fps;
        const auto opened =
            call.has("fps") ? openAtRate(name, options) : io::openAsProject(system::pathFromText(name), options);
        CLIPWEAVE_TRY(opened);
        std::ranges::copy(opened->report.warnings, std::back_inserter(call.report.warnings));
        const Project& source = opened->project;
        if (source.characters.empty()) {
            return badInput("%1: there is no character in it.", name);
        }
        if (!project.clips.empty() && source.fps != project.fps) {
            return badInput("%1 is at %2 frames a second, and the files before it at %3", name, source.fps,
                            project.fps);
        }
        project.fps = source.fps;
        std::ranges::copy(crowd::addFillClips(project, source), std::back_inserter(clips));
    }
    if (project.skeletons.empty()) {
        project = mannequin::mannequinProject(project.fps);
        project.characters.clear();
        clips = crowd::suggestFillWeights(project);
    }
    return project;
}

Status weighClips(const Project& project, const Call& call, std::vector<crowd::WeightedClip>& clips) {
    for (crowd::WeightedClip& entry : clips) {
        entry.weight *= call.number("default-weight");
    }
    for (const std::string& given : call.texts("weight")) {
        const size_t equals = given.rfind('=');
        const auto weight = equals != std::string::npos ? parseNumber(given.substr(equals + 1)) : std::nullopt;
        if (!weight) {
            return badInput("--weight takes CLIP=NUMBER, not \"%1\"", given);
        }
        const auto clip = clipNamed(project, given.substr(0, equals));
        CLIPWEAVE_TRY(clip);
        std::ranges::find(clips, (*clip)->id, &crowd::WeightedClip::clip)->weight = *weight;
    }
    return {};
}

Result<Project> fill(Call& call) {
    crowd::FillOptions options;
    const auto project = gatherClips(call, options.clips);
    CLIPWEAVE_TRY(project);
    CLIPWEAVE_TRY(weighClips(*project, call, options.clips));
    const Shared<Skeleton>& rig =
        call.has("rig") ? findByName(project->skeletons, call.text("rig")) : project->skeletons.front();
    if (!rig) {
        return badInput("The project has no skeleton called \"%1\".", call.text("rig"));
    }
    options.skeleton = rig->id;
    options.copies = call.get<std::uint64_t>("copies");
    options.clipsEach = call.get<std::uint64_t>("clips");
    options.seed = call.get<std::uint64_t>("seed");
    options.overlap = call.number("overlap");
    options.spacing = call.number("spacing");
    return crowd::fillCrowd(*project, options, call.progress, &call.report.warnings);
}

} // namespace

void declare(Table& define) {
    const crowd::FillOptions usual;
    define(
        "fill", "Random Fill"_tr, "Make copies of a character, each with clips drawn at random"_tr,
        {{"FILE", Type::Files, "Motion files or projects. The first gives the character; with none, the mannequin"_tr},
         integer("copies", "How many characters"_tr).orElse(static_cast<double>(usual.copies)),
         integer("clips", "How many strips each gets"_tr).orElse(static_cast<double>(usual.clipsEach)),
         integer("seed", "The same seed gives the same result"_tr).orElse(static_cast<double>(usual.seed)),
         {"weight", Type::Strings, "CLIP=NUMBER: how often that clip is drawn"_tr},
         number("default-weight", Unit::None, "The weight of the other clips"_tr).orElse(1),
         number("overlap", Unit::Frames, "The length of each fade"_tr).orElse(usual.overlap),
         number("spacing", Unit::Metres, "How far apart the copies start"_tr).orElse(usual.spacing),
         string("rig", "The name of its skeleton; the first by default"_tr),
         number("fps", Unit::FramesASecond, "The project's rate; the motion keeps its duration"_tr)
             .within(limits::minRate, limits::maxRate)
             .orElse(30)},
        fill)
        .asCommand(9)
        .withoutInput()
        .slow()
        .inPanel("crowd.fill");
}

} // namespace clipweave::ops::fill_operations
