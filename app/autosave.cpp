#include "app/autosave.h"

#include "app/project_files.h"
#include "app/settings.h"
#include "app/wait_for_job.h"
#include "core/io/project/project_file.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QUuid>

#include <mutex>

namespace clipweave::app {

namespace {

constexpr const char* autosaveNoticeKey = "autosave";

void removeRecoveryFiles(const QString& stem) {
    QFile::remove(stem + ".clipweave");
    QFile::remove(stem + ".origin");
}

/// The file that a copy was made of. It is noted as the path, then a zero byte if another program had changed it.
struct CopyOrigin {
    QString path;
    bool wasChanged = false;
};

CopyOrigin originOfCopy(const QString& stem) {
    const Result<std::string> note = system::readFile(widgets::toPath(stem + ".origin"));
    if (!note) {
        return {};
    }
    const QString path = widgets::toQt(note->substr(0, note->find('\0')));
    return {path, note->ends_with('\0') || QFileInfo(path).lastModified() > QFileInfo(stem + ".origin").lastModified()};
}

} // namespace

struct Autosave::Turns {
    std::mutex writing;
    std::atomic<int> newest = 0;
};

Autosave::Autosave(widgets::Editor& editor, ProjectFiles& files, QObject* parent)
    : QObject(parent), editor_(editor), files_(files),
      stem_(settings::recoveryFolder() + u'/' + QUuid::createUuid().toString(QUuid::Id128)), lock_(stem_ + ".lock"),
      turns_(std::make_shared<Turns>()) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    connect(&editor.document(), &widgets::Document::fileStateChanged, this, &Autosave::followDocument);
}

void Autosave::offerRecovery() {
    const QDir folder(settings::recoveryFolder());
    for (const QFileInfo& copy : folder.entryInfoList({"*.clipweave"}, QDir::Files, QDir::Time)) {
        const QString stem = folder.filePath(copy.completeBaseName());
        const auto lock = std::make_shared<QLockFile>(stem + ".lock");
        lock->setStaleLockTime(0); // Only the death of its process frees a lock, never its age.
        if (stem == stem_ || !lock->tryLock(0)) {
            continue;
        }
        const QString origin = originOfCopy(stem).path;
        const QString text = tr("Clipweave closed with unsaved work on “%1”. There is a copy from %2.")
                                 .arg(origin.isEmpty() ? tr("Untitled") : QFileInfo(origin).fileName(),
                                      QLocale().toString(copy.lastModified(), QLocale::ShortFormat));
        const auto discard = [this, stem, lock] {
            removeRecoveryFiles(stem);
            offerRecovery();
        };
        editor_.notices().show(
            {.level = widgets::NoticeLevel::Warning,
             .text = text,
             .buttons = {{tr("Recover"), [this, stem, lock] { recover(stem, lock); }}, {tr("Discard"), discard}},
             .key = "recovery",
             .outlivesProject = true});
        return;
    }
}

void Autosave::removeCopy() {
    timer_.stop();
    waitForJob(editor_.jobs(), writing_);
    removeRecoveryFiles(stem_);
}

void Autosave::followDocument() {
    if (!editor_.document().isModified()) {
        timer_.stop();
        if (lock_.isLocked()) {
            removeRecoveryFiles(stem_);
        }
    } else if (!timer_.isActive() && settings::autosaveSeconds() > 0) {
        // Not restarted by later edits, or a user who never pauses would never be saved.
        timer_.start(settings::autosaveSeconds() * 1000);
    }
}

std::function<Status()> Autosave::copyWriter() {
    if (!lock_.isLocked() && QDir().mkpath(settings::recoveryFolder())) {
        lock_.tryLock(0);
    }
    const std::string origin =
        widgets::toCore(editor_.document().path()) + std::string(files_.isChangedOnDisk() ? 1 : 0, '\0');
    return [project = editor_.document().committed(), origin, stem = stem_, turns = turns_, turn = ++turns_->newest] {
        const std::scoped_lock lock(turns->writing);
        if (turn != turns->newest) {
            return Status();
        }
        const Status noted = system::writeFileAtomically(widgets::toPath(stem + ".origin"), origin);
        return noted
                   ? io::project_file::saveProject(project, widgets::toPath(stem + ".clipweave"), system::Backup::None)
                   : noted;
    };
}

void Autosave::writeNow() {
    if (const Status status = editor_.document().isModified() ? copyWriter()() : Status(); !status) {
        qWarning().noquote() << widgets::translated(status.error());
    }
}

void Autosave::write() {
    if (editor_.jobs().isRunning(writing_)) {
        timer_.start();
        return;
    }
    writing_ = editor_.jobs().run(
        {}, this, [writer = copyWriter()](const Progress&) { return writer(); },
        [this](const Status& status) {
            if (!editor_.document().isModified()) {
                removeRecoveryFiles(stem_); // The user saved meanwhile.
            } else if (!status) {
                editor_.notices().show(
                    {.level = widgets::NoticeLevel::Warning,
                     .text = tr("Autosave failed, so save by hand. %1").arg(widgets::translated(status.error())),
                     .key = autosaveNoticeKey});
            } else {
                editor_.notices().dismiss(autosaveNoticeKey);
            }
        });
}

void Autosave::recover(const QString& stem, const std::shared_ptr<QLockFile>& lock) {
    editor_.jobs().run(
        tr("Recovering"), this,
        [file = widgets::toPath(stem + ".clipweave")](const Progress&) { return io::project_file::loadProject(file); },
        [this, stem, lock](const Result<Project>& project) {
            if (!project) {
                editor_.notices().report(project.error());
                return;
            }
            if (files_.confirmLeaving()) {
                removeCopy();
                const CopyOrigin origin = originOfCopy(stem);
                editor_.document().reset(*project, origin.path);
                editor_.document().markUnsaved();
                if (origin.wasChanged) {
                    files_.assumeChangedOnDisk();
                }
                // The copy becomes ours by a rename, so there is no moment without one.
                if (!lock_.isLocked()) {
                    lock_.tryLock(0);
                }
                QFile::rename(stem + ".origin", stem_ + ".origin");
                QFile::rename(stem + ".clipweave", stem_ + ".clipweave");
            }
            lock->unlock();
            offerRecovery();
        });
}

} // namespace clipweave::app
