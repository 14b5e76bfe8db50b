#include "widgets/game/row_bakes.h"

#include "core/game/export_set.h"

namespace clipweave::widgets {

RowBakes::RowBakes(Editor& editor, QObject* parent) : QObject(parent), editor_(editor) {
    connect(&editor.document(), &Document::changed, this, [this](const Project&, Change change) {
        if (change != Change::Preview) {
            follow();
        }
    });
}

void RowBakes::setWanted(bool wanted) {
    isWanted_ = wanted;
    follow();
}

std::shared_ptr<const RowBakes::Baked> RowBakes::find(ExportRowId row) const {
    const auto found = rows_.find(row);
    return found != rows_.end() ? found->second : nullptr;
}

void RowBakes::follow() {
    editor_.jobs().cancel(job_);
    const Project project = editor_.document().committed();
    if (!isWanted_ || isSameVersion(project, baked_)) {
        return;
    }
    const auto motionOf = [](const Project& p) {
        return std::tie(p.fps, p.skeletons, p.clips, p.characters, p.exportList->rate, p.exportList->startFoot);
    };
    const auto work =
        [project, known = motionOf(project) == motionOf(baked_) ? rows_ : decltype(rows_)()](const Progress& progress) {
            decltype(rows_) made;
            ExportList one = *project.exportList;
            for (const ExportRow& row : project.exportList->rows) {
                if (const auto old = known.find(row.id); old != known.end() && old->second->row == row) {
                    made.insert(*old);
                } else if (progress.advance(0)) {
                    one.rows = {row};
                    const Result<game::BakeOptions> options = game::bakeOptionsOf(project, one);
                    made[row.id] = std::make_shared<const Baked>(
                        options ? Baked{row, options->skeleton, game::bakeRow(project, row, *options, progress)}
                                : Baked{row, {}, options.error()});
                }
            }
            return made;
        };
    job_ = editor_.jobs().run({}, this, work, [this, project](decltype(rows_) made) {
        baked_ = project;
        rows_ = std::move(made);
        emit changed();
    });
}

} // namespace clipweave::widgets
