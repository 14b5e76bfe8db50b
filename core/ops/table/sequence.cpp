#include "core/io/sequence.h"
#include "core/io/bone_map_file.h"
#include "core/ops/held_projects.h"
#include "core/ops/import_parameters.h"
#include "core/ops/operation.h"

namespace clipweave::ops::sequence_operations {
namespace {

Result<Project> sequence(Call& call) {
    Result<io::ImportOptions> reading = importOptions(call);
    CLIPWEAVE_TRY(reading);
    const double fps = call.number("fps", 30);
    reading->fps = fps;
    io::SequenceOptions options;
    options.overlap = call.find<double>("overlap");
    options.clip = call.text("clip");
    options.match = !call.isOn("no-match");
    options.bestJoin = call.isOn("best-join");
    options.footLock = call.isOn("foot-lock");
    options.inPlace = call.isOn("in-place");
    if (call.has("onto")) {
        const Result<Shared<Skeleton>> onto = skeletonToPlayOn(call, fps);
        CLIPWEAVE_TRY(onto);
        options.onto = *onto;
        reading->skeleton = reading->skeleton ? reading->skeleton : *onto;
    }
    if (call.has("map")) {
        Result<motion::BoneMap> map = io::loadBoneMap(system::pathFromText(call.text("map")));
        CLIPWEAVE_TRY(map);
        options.map = *std::move(map);
    }
    std::vector<io::ImportedMotion> motions;
    std::vector<io::Format> formats;
    for (const std::string& name : call.texts("FILE")) {
        Result<io::ImportedMotion> motion = motionNamed(call, name, *reading);
        CLIPWEAVE_TRY(motion);
        std::ranges::copy(motion->report.warnings, std::back_inserter(call.report.warnings));
        formats.push_back(motion->format);
        motions.push_back(*std::move(motion));
    }
    CLIPWEAVE_TRY(checkImportArguments(call, formats));
    return io::sequenceMotions(motions, options, &call.report.warnings, call.progress);
}

} // namespace

void declare(Table& define) {
    const Parameters own{Parameter("FILE", Type::Files, "Motion files, in the order in which they play"_tr).required(),
                         number("overlap", Unit::Frames, "Plain fades of this length, in place of natural joins"_tr),
                         flag("foot-lock", "Pin planted feet all through the clips"_tr),
                         flag("best-join", "Trim the clips to where they agree best, as natural joins always do"_tr),
                         flag("in-place", "Add no travel to gaits that play in place"_tr),
                         file("onto", "A file whose skeleton plays the clips; by default the first FILE"_tr),
                         file("map", "A bone map to retarget with, in place of the guessed one"_tr),
                         flag("no-match", "Leave each clip where it was captured"_tr),
                         object("projects")};
    define("sequence", "Sequence"_tr, "Lay clips on one track, with natural joins"_tr, own + importParameters(),
           sequence)
        .asCommand(1)
        .withoutInput()
        .slow()
        .inPanel("file.import");
}

} // namespace clipweave::ops::sequence_operations
