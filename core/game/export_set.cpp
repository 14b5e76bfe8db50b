#include "core/game/export_set.h"

#include "core/base/limits.h"
#include "core/game/root_bone.h"
#include "core/game/row_scene.h"
#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/system/text.h"

#include <set>

namespace clipweave::game {

Result<BakeOptions> bakeOptionsOf(const Project& project, const ExportList& list) {
    if (list.rows.empty()) {
        return badInput("The export list has no rows.");
    }
    BakeOptions options{{}, list.rate.value_or(project.fps), list.startFoot};
    if (!(options.rate >= limits::minRate && options.rate <= limits::maxRate)) {
        return badInput("The rate is %1; the limits are %2 and %3 frames a second", options.rate, limits::minRate,
                        limits::maxRate);
    }
    for (const ExportRow& row : list.rows) {
        CLIPWEAVE_TRY(checkRow(project, row));
        const Shared<Skeleton>& skeleton = skeletonOf(project, *findById(project.characters, row.character));
        if (options.skeleton && options.skeleton != skeleton) {
            return badInput("\"%1\" and \"%2\" play on different skeletons, and a set of clips has one.",
                            list.rows.front().name, row.name);
        }
        options.skeleton = skeleton;
    }
    if (std::ranges::any_of(list.rows, [](const ExportRow& row) { return row.root.mode == RootMode::RootBone; })) {
        options.skeleton = withMotionRoot(options.skeleton);
    }
    return options;
}

std::vector<std::filesystem::path> filesOf(const ExportList& list) {
    const std::filesystem::path path = system::pathFromText(list.path);
    if (!list.filePerRow) {
        return {path};
    }
    std::vector<std::filesystem::path> files;
    std::set<std::string> taken; // In lower case, since many disks do not tell the two apart.
    for (const ExportRow& row : list.rows) {
        const std::string name = uniqueName(system::safeFileName(row.name), [&](const std::string& other) {
            return taken.contains(system::lowerCase(other));
        });
        taken.insert(system::lowerCase(name));
        files.push_back(path.parent_path() / system::pathFromText(system::pathText(path.stem()) + '-' + name +
                                                                  system::pathText(path.extension())));
    }
    return files;
}

Result<io::ExportReport> exportSet(const Project& project, const ExportList& list, io::ExportOptions options,
                                   const Progress& progress, bool staysInScene) {
    Result<BakeOptions> baking = bakeOptionsOf(project, list);
    CLIPWEAVE_TRY(baking);
    if (list.path.empty()) {
        return badInput("The export list has no file to write yet.");
    }
    baking->staysInScene = staysInScene;
    std::vector<io::FileOfTakes> files;
    for (std::filesystem::path& path : filesOf(list)) {
        for (const Shared<Clip>& clip : project.clips) {
            if (std::error_code ignored;
                clip->source && equivalent(path, system::pathFromText(clip->source->path), ignored)) {
                return badInput("%1: the clip \"%2\" is read from this file, so the export may not replace it.",
                                system::pathText(path), clip->name);
            }
        }
        files.push_back({std::move(path), {}});
    }
    Warnings warnings;
    const double share = 0.5 / static_cast<double>(list.rows.size());
    for (size_t index = 0; index < list.rows.size(); ++index) {
        const double done = share * static_cast<double>(index);
        Result<GameClip> clip = bakeRow(project, list.rows[index], *baking, progress.part(done, done + share));
        CLIPWEAVE_TRY(clip);
        files[list.filePerRow ? index : 0].takes.push_back(std::move(clip->take));
        warnings.insert(warnings.end(), clip->warnings.begin(), clip->warnings.end());
    }
    options.rate = baking->rate;
    options.withMesh = list.withMesh;
    if (list.preset && !options.preset && io::formatOf(files.front().path) == io::Format::Fbx) {
        options.preset = fromWord<io::ExportPreset>(toWord(*list.preset));
    }
    Result<io::ExportReport> report =
        io::exportTakes(baking->skeleton, project.fps, files, options, progress.part(0.5, 1));
    if (report) {
        report->warnings.insert(report->warnings.begin(), warnings.begin(), warnings.end());
    }
    return report;
}

} // namespace clipweave::game
