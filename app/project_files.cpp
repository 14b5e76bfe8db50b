#include "app/project_files.h"

#include "app/drafts.h"
#include "app/importer.h"
#include "app/settings.h"
#include "app/wait_for_job.h"
#include "core/demos/demos.h"
#include "core/io/project/project_file.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/document/typing.h"
#include "widgets/panels/format_fields.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/question.h"
#include "widgets/shell/shell.h"

#include <QFileInfo>

namespace clipweave::app {

namespace {

constexpr const char* diskNoticeKey = "disk";
constexpr const char* openNoticeKey = "open";

widgets::ImportRequest requestFor(const QStringList& files) {
    widgets::ImportRequest request;
    for (const QString& file : files) {
        request.sources.push_back({.file = QFileInfo(file).absoluteFilePath()});
    }
    return request;
}

QString fileNameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

} // namespace

ProjectFiles::ProjectFiles(widgets::Editor& editor, widgets::Shell& shell, Importer& importer, QObject* parent)
    : QObject(parent), editor_(editor), shell_(shell), importer_(importer) {
    connect(&editor.document(), &widgets::Document::changed, this, [this](const Project&, widgets::Change change) {
        if (change == widgets::Change::Reset) {
            editor_.notices().dismiss(diskNoticeKey);
            editor_.notices().dismiss(openNoticeKey);
            asLastSaved_.reset();
            disk_.watch(editor_.document().path(), DiskWatch::stampOf(editor_.document().path()));
        }
    });
    connect(&disk_, &DiskWatch::changed, this, &ProjectFiles::offerReload);
    connect(&disk_, &DiskWatch::removed, this, [this] {
        editor_.document().markUnsaved();
        editor_.notices().show({.level = widgets::NoticeLevel::Warning,
                                .text = tr("“%1” is no longer on the disk.").arg(fileNameOf(editor_.document().path())),
                                .buttons = {{tr("Save Again"), [this] { save(); }}},
                                .key = diskNoticeKey});
    });
}

void ProjectFiles::startEmpty() {
    if (confirmLeaving()) {
        editor_.document().reset({});
    }
}

void ProjectFiles::startDemo(const demos::Demo& demo) {
    if (!confirmLeaving()) {
        return;
    }
    if (const Result<Project> project = demo.make()) {
        editor_.document().reset(*project);
    } else {
        editor_.notices().report(project.error());
    }
}

void ProjectFiles::chooseAndOpen() {
    open(widgets::chooseFilesToOpen(shell_.dialogParent(), tr("Open"), widgets::readableFilesFilter(true), true));
}

void ProjectFiles::open(const QStringList& paths) {
    if (paths.isEmpty() || !confirmLeaving()) {
        return;
    }
    QStringList projects;
    QStringList motionFiles;
    for (const QString& path : paths) {
        (isProjectFile(path) ? projects : motionFiles).append(path);
    }
    if (projects.size() > 1) {
        editor_.notices().warn(
            tr("A window holds one project, so only “%1” is opened.").arg(fileNameOf(projects.first())));
    }
    if (projects.isEmpty()) {
        importer_.openAsNewProject(requestFor(motionFiles));
    } else {
        load(QFileInfo(projects.first()).absoluteFilePath(), motionFiles);
    }
}

void ProjectFiles::revert() {
    widgets::finishTyping();
    if (!Drafts::confirmDropping(editor_, shell_.dialogParent(), Drafts::Keying::Useless)) {
        return;
    }
    const QString question = tr("Go back to “%1” as it is on the disk? The changes since the last save will be lost.")
                                 .arg(fileNameOf(editor_.document().path()));
    const bool isUnedited = asLastSaved_ && isSameVersion(*asLastSaved_, editor_.document().committed());
    if (isUnedited || !editor_.document().isModified() ||
        widgets::askBeforeLosing(shell_.dialogParent(), tr("Revert"), question, tr("Revert")) ==
            widgets::Answer::Risky) {
        load(editor_.document().path());
    }
}

bool ProjectFiles::save() {
    waitForJob(editor_.jobs(), saving_);
    const QString path = editor_.document().path();
    if (path.isEmpty()) {
        return saveAs();
    }
    if (disk_.hasOtherContent()) {
        return confirmOverwriting();
    }
    write(path);
    return true;
}

bool ProjectFiles::saveAs() {
    const QString current = editor_.document().path();
    const QString path = shell_.askSavePath(tr("Save As"), widgets::fileFilter(io::formatInfo(io::Format::Project)),
                                            current.isEmpty() ? tr("Untitled") + ".clipweave" : current);
    if (path.isEmpty()) {
        return false;
    }
    write(path);
    return true;
}

bool ProjectFiles::confirmLeaving() {
    widgets::finishTyping();
    if (!Drafts::confirmDropping(editor_, shell_.dialogParent(), Drafts::Keying::Offered)) {
        return false;
    }
    waitForJob(editor_.jobs(), saving_);
    disk_.check();
    const widgets::Document& document = editor_.document();
    if (!document.isModified()) {
        return true;
    }
    const QString name = document.path().isEmpty() ? tr("Untitled") : fileNameOf(document.path());
    const widgets::Answer answer =
        widgets::askBeforeLosing(shell_.dialogParent(), tr("Unsaved Work"), tr("Save the changes to “%1”?").arg(name),
                                 tr("Discard"), tr("Save"));
    if (answer == widgets::Answer::Safe && save()) {
        waitForJob(editor_.jobs(), saving_);
        return !document.isModified();
    }
    return answer == widgets::Answer::Risky;
}

void ProjectFiles::load(const QString& path, const QStringList& motionFiles) {
    editor_.jobs().run(
        tr("Opening %1").arg(fileNameOf(path)), this,
        [file = widgets::toPath(path)](const Progress&) { return io::project_file::loadProject(file); },
        [this, path, motionFiles, before = editor_.document().committed()](const Result<Project>& project) {
            if (!project) {
                reportUnopened(path, project.error());
                return;
            }
            if (!isSameVersion(before, editor_.document().committed()) && !confirmLeaving()) {
                return;
            }
            // A backup opens as a copy, so that saving cannot take the place of the backup.
            const bool isBackup = io::formatOf(widgets::toPath(path)) != io::Format::Project;
            editor_.document().reset(*project, isBackup ? QString() : path);
            if (isBackup) {
                editor_.notices().show(
                    {.text = tr("“%1” is a backup, so it opens as a new project. Save it to keep it.")
                                 .arg(fileNameOf(path)),
                     .key = openNoticeKey});
            }
            settings::addRecentFile(path);
            importer_.import(requestFor(motionFiles));
        });
}

void ProjectFiles::reportUnopened(const QString& path, const Error& error) {
    if (error.kind == ErrorKind::Cancelled) {
        return;
    }
    widgets::Notice notice{
        .level = widgets::NoticeLevel::Error, .text = widgets::translated(error), .key = openNoticeKey};
    if (const QString backup = widgets::fromPath(system::backupPathOf(widgets::toPath(path)));
        QFileInfo::exists(backup)) {
        notice.buttons.push_back({tr("Open the Backup"), [this, backup] { open({backup}); }});
    }
    editor_.notices().show(std::move(notice));
}

void ProjectFiles::write(const QString& path) {
    waitForJob(editor_.jobs(), saving_);
    editor_.notices().hint(tr("Saving %1…").arg(fileNameOf(path)));
    const Project version = editor_.document().committed();
    const bool isOurs = written_ == std::pair(path, DiskWatch::stampOf(path));
    // With no title it has no Cancel, which could not say whether the file was written.
    saving_ = editor_.jobs().run(
        {}, this,
        [version, isOurs, file = widgets::toPath(path)](const Progress&) {
            return io::project_file::saveProject(version, file, system::Backup::Keep, isOurs);
        },
        [this, version, path](const Status& status) {
            editor_.notices().hint(status ? tr("Saved %1").arg(path) : QString());
            if (!status) {
                editor_.notices().show({.level = widgets::NoticeLevel::Error,
                                        .text = widgets::translated(status.error()),
                                        .buttons = {{tr("Save As…"), [this] { saveAs(); }}},
                                        .key = diskNoticeKey});
                return;
            }
            connect(
                &editor_.document(), &widgets::Document::changed, this, [this] { editor_.notices().hint({}); },
                Qt::SingleShotConnection);
            written_ = {path, DiskWatch::stampOf(path)};
            disk_.watch(path, written_.second);
            editor_.notices().dismiss(diskNoticeKey);
            editor_.notices().dismiss(openNoticeKey);
            asLastSaved_.reset();
            editor_.document().markSaved(version, path);
            editor_.actions().refresh();
            settings::addRecentFile(path);
        });
}

void ProjectFiles::assumeChangedOnDisk() {
    disk_.watch(editor_.document().path(), {});
}

bool ProjectFiles::confirmOverwriting() {
    const QString path = editor_.document().path();
    const widgets::Answer answer = widgets::askBeforeLosing(
        shell_.dialogParent(), tr("Save"), tr("“%1” has changed on the disk. Save over it?").arg(fileNameOf(path)),
        tr("Overwrite"), tr("Save As…"));
    if (answer == widgets::Answer::Risky) {
        write(path);
        return true;
    }
    return answer == widgets::Answer::Safe && saveAs();
}

void ProjectFiles::offerReload() {
    if (editor_.jobs().isRunning(saving_)) {
        return; // That is us.
    }
    // What is on the disk now may be damaged, and then ours is the only good copy.
    if (!editor_.document().isModified()) {
        asLastSaved_ = editor_.document().committed();
    }
    editor_.document().markUnsaved();
    const auto keepMine = [this] {
        const QString path = editor_.document().path();
        disk_.watch(path, DiskWatch::stampOf(path));
    };
    editor_.notices().show({.level = widgets::NoticeLevel::Warning,
                            .text = tr("“%1” has changed on the disk.").arg(fileNameOf(editor_.document().path())),
                            .buttons = {{tr("Reload"), [this] { revert(); }}, {tr("Keep Mine"), keepMine}},
                            .key = diskNoticeKey});
}

bool isProjectFile(const QString& path) {
    return io::formatOf(widgets::toPath(path)) == io::Format::Project ||
           path.endsWith(u".clipweave.bak", Qt::CaseInsensitive);
}

} // namespace clipweave::app
