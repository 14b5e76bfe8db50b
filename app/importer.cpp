#include "app/importer.h"

#include "app/drafts.h"
#include "app/settings.h"
#include "core/model/lookup.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/panels/format_fields.h"
#include "widgets/panels/import_dialog.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/shell.h"

#include <QFileInfo>
#include <QUndoStack>

namespace clipweave::app {

namespace {

constexpr const char* importNoticeKey = "import";

QString nameOfSource(const widgets::ClipSource& source) {
    return source.name.isEmpty() ? QFileInfo(source.file).completeBaseName() : source.name;
}

/// Each once, since files from one capture session all say the same.
std::vector<Message> distinctMessages(const std::vector<widgets::ImportedFile>& files,
                                      std::vector<Message> io::ImportReport::* which) {
    std::vector<Message> messages;
    for (const widgets::ImportedFile& file : files) {
        for (const Message& one : file.report.*which) {
            if (std::ranges::find(messages, one.text, &Message::text) == messages.end()) {
                messages.push_back(one);
            }
        }
    }
    return messages;
}

} // namespace

Importer::Importer(widgets::Editor& editor, widgets::Shell& shell, QObject* parent)
    : QObject(parent), editor_(editor), shell_(shell) {
    // Overruling undoes the import, which is safe only while that is the last step.
    connect(&editor.document(), &widgets::Document::changed, this,
            [this] { editor_.notices().dismiss(importNoticeKey); });
}

void Importer::import(widgets::ImportRequest request) {
    if (request.sources.empty()) {
        return;
    }
    aim(request.target);
    const QString label = request.sources.size() == 1 ? tr("Add %1").arg(nameOfSource(request.sources.front()))
                                                      : tr("Add %1 Clips").arg(request.sources.size());
    const auto outcome = std::make_shared<widgets::ImportOutcome>();
    editor_.jobs().edit(
        label,
        [request, outcome](const Project& project, const Progress& progress) -> Result<Project> {
            Result<widgets::ImportOutcome> result = widgets::runImport(project, request, progress);
            CLIPWEAVE_TRY(result);
            *outcome = *std::move(result);
            return outcome->project;
        },
        [this, request, outcome, before = editor_.document().committed()] {
            editor_.selection().setCharacter(outcome->character);
            if (!outcome->strips.empty()) {
                editor_.selection().setStrips(outcome->strips);
            }
            if (outcome->project.characters.size() > before.characters.size()) {
                editor_.actions().trigger("view.frameAll");
            }
            if (isSameVersion(before, outcome->project)) {
                editor_.notices().inform(tr("The library already has these clips."));
            } else {
                announce(*outcome, request, false);
            }
        });
}

void Importer::chooseAndImport() {
    widgets::ImportRequest request;
    for (const QString& file :
         widgets::chooseFilesToOpen(shell_.dialogParent(), tr("Import"), widgets::readableFilesFilter(false), true)) {
        request.sources.push_back({.file = file});
    }
    if (request.sources.empty()) {
        return;
    }
    aim(request.target);
    widgets::ImportDialog dialog(editor_, shell_, request, true);
    if (dialog.exec() == QDialog::Accepted) {
        import(dialog.request());
    }
}

void Importer::openAsNewProject(const widgets::ImportRequest& request) {
    editor_.jobs().run(
        tr("Opening %1").arg(nameOfSource(request.sources.front())), this,
        [request](const Progress& progress) { return widgets::openMotionFiles(request, progress); },
        [this, request, before = editor_.document().committed()](const Result<widgets::ImportOutcome>& outcome) {
            if (!outcome) {
                editor_.notices().report(outcome.error());
            } else if (!isSameVersion(before, editor_.document().committed())) {
                editor_.notices().warn(tr("The project was edited meanwhile, so the file was not opened over it."));
            } else {
                editor_.document().reset(outcome->project);
                settings::addRecentFile(request.sources.front().file);
                announce(*outcome, request, true);
            }
        });
}

void Importer::aim(widgets::DropTarget& target) const {
    const widgets::Selection& selection = editor_.selection();
    if (target.track) {
        return;
    }
    if (!target.character) {
        target.character = selection.character();
    }
    const Character* character = editor_.character();
    if (character && character->id == target.character) {
        const auto& track = findById(character->tracks, selection.track());
        target.track = track && !track->locked ? track->id : TrackId{};
    }
}

void Importer::announce(const widgets::ImportOutcome& outcome, const widgets::ImportRequest& request,
                        bool isNewProject) {
    Warnings warnings = distinctMessages(outcome.files, &io::ImportReport::warnings);
    warnings.insert(warnings.end(), outcome.warnings.begin(), outcome.warnings.end());
    editor_.notices().warn(warnings);
    if (outcome.files.empty()) {
        return;
    }
    const widgets::ImportedFile& first = outcome.files.front();
    QString text = outcome.files.size() > 1 ? tr("Imported %1 files.").arg(outcome.files.size())
                   : first.clipCount > 1    ? tr("Imported “%1”. Its %2 clips are in the library.")
                                               .arg(widgets::toQt(first.name), QString::number(first.clipCount))
                                         : tr("Imported “%1”.").arg(widgets::toQt(first.name));
    std::vector<Message> dropped = distinctMessages(outcome.files, &io::ImportReport::dropped);
    for (Message& what : dropped) {
        what = message("Dropped on import: %1", what);
    }
    for (const std::vector<Message>& messages : {distinctMessages(outcome.files, &io::ImportReport::notes), dropped}) {
        if (!messages.empty()) {
            text += u'\n' + widgets::translatedLines(messages, 4);
        }
    }
    widgets::Notice notice{
        .text = text,
        .buttons = {{tr("Change…"), [this, request, isNewProject] { overrule(request, isNewProject); }}},
        .key = importNoticeKey};
    if (outcome.files.size() == 1 && first.report.likelyUnit && !request.options.metresPerUnit) {
        notice.level = widgets::NoticeLevel::Warning; // It stays until it is answered.
        widgets::ImportRequest resized = request;
        resized.options.metresPerUnit = first.report.likelyUnit;
        notice.buttons.push_back({tr("Use Centimetres"), [this, resized, isNewProject] {
                                      redo(resized, Project(editor_.document().committed()), isNewProject);
                                  }});
    }
    editor_.notices().show(notice);
}

void Importer::overrule(const widgets::ImportRequest& request, bool isNewProject) {
    const Project imported = editor_.document().committed();
    widgets::ImportDialog dialog(editor_, shell_, request, !isNewProject);
    if (dialog.exec() == QDialog::Accepted) {
        redo(dialog.request(), imported, isNewProject);
    }
}

void Importer::redo(const widgets::ImportRequest& request, const Project& imported, bool isNewProject) {
    const bool isUntouched = isSameVersion(imported, editor_.document().committed());
    if (isNewProject && isUntouched) {
        if (Drafts::confirmDropping(editor_, shell_.dialogParent(), Drafts::Keying::Useless)) {
            openAsNewProject(request);
        }
        return;
    }
    if (isUntouched) {
        editor_.document().history().undo();
    }
    import(request);
}

} // namespace clipweave::app
