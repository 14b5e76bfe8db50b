#include "app/autosave.h"

#include "app/project_files.h"
#include "app/settings.h"
#include "app/wait_for_job.h"
#include "core/crowd/recipe_file.h"
#include "core/io/project/project_file.h"
#include "widgets/crowd/recipe_draft.h"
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
    QFile::remove(stem + ".recipe");
}

/// The crowd recipe as its file, if it has changes that no battle was generated from. Else empty.
std::string unkeptRecipe(const widgets::Editor& editor) {
    const auto* draft = editor.findChild<widgets::RecipeDraft*>();
    return draft && draft->hasUnkeptChanges() ? crowd::recipeToText(draft->recipe()) : std::string();
}

Status writeRecipeCopy(const QString& stem, const std::string& recipe) {
    if (recipe.empty()) {
        QFile::remove(stem + ".recipe");
        return {};
    }
    return system::writeFileAtomically(widgets::toPath(stem + ".recipe"), recipe);
}

void recoverRecipe(widgets::Editor& editor, const QString& stem) {
    auto* draft = editor.findChild<widgets::RecipeDraft*>();
    if (!draft || !QFile::exists(stem + ".recipe")) {
        return;
    }
    if (const auto cast = crowd::loadRecipe(widgets::toPath(stem + ".recipe"), editor.project())) {
        draft->edit([&](Recipe& recipe) { recipe = cast->recipe; });
    } else {
        editor.notices().report(cast.error());
    }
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

/// Workers write it and remove it, since taking its lock or deleting a large file can outlast a frame too.
struct Autosave::Copy {
    const QString stem = settings::recoveryFolder() + u'/' + QUuid::createUuid().toString(QUuid::Id128);
    QLockFile lock{stem + ".lock"};
    std::mutex changing;         ///< Held for all work on the files and the lock.
    std::atomic<int> newest = 0; ///< The number of the last change that was asked for. Earlier ones are passed over.

    void claim() {
        if (!lock.isLocked() && QDir().mkpath(QFileInfo(stem).path())) {
            lock.tryLock(0);
        }
    }
};

Autosave::Autosave(widgets::Editor& editor, ProjectFiles& files, QObject* parent)
    : QObject(parent), editor_(editor), files_(files), copy_(std::make_shared<Copy>()) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    connect(&editor.document(), &widgets::Document::fileStateChanged, this, &Autosave::followDocument);
    // The panels are installed after this is made.
    QTimer::singleShot(0, this, [this] {
        if (const auto* draft = editor_.findChild<widgets::RecipeDraft*>()) {
            connect(draft, &widgets::RecipeDraft::changed, this, &Autosave::followDocument);
        }
    });
}

bool Autosave::hasUnsavedWork() const {
    return editor_.document().isModified() || !unkeptRecipe(editor_).empty();
}

void Autosave::offerRecovery() {
    const QDir folder(settings::recoveryFolder());
    for (const QFileInfo& copy : folder.entryInfoList({"*.clipweave"}, QDir::Files, QDir::Time)) {
        const QString stem = folder.filePath(copy.completeBaseName());
        const auto lock = std::make_shared<QLockFile>(stem + ".lock");
        lock->setStaleLockTime(0); // Only the death of its process frees a lock, never its age.
        if (stem == copy_->stem || !lock->tryLock(0)) {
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
    const std::scoped_lock lock(copy_->changing);
    ++copy_->newest;
    removeRecoveryFiles(copy_->stem);
}

void Autosave::removeInBackground() {
    if (!std::exchange(mayHaveCopy_, false)) {
        return;
    }
    editor_.jobs().run(
        {}, this,
        [copy = copy_, turn = ++copy_->newest](const Progress&) {
            if (const std::scoped_lock lock(copy->changing); turn == copy->newest) {
                removeRecoveryFiles(copy->stem);
            }
            return Status();
        },
        [](const Status&) {});
}

void Autosave::followDocument() {
    if (!hasUnsavedWork()) {
        timer_.stop();
        removeInBackground();
    } else if (!timer_.isActive() && settings::autosaveSeconds() > 0) {
        // Not restarted by later edits, or a user who never pauses would never be saved.
        timer_.start(settings::autosaveSeconds() * 1000);
    }
}

std::function<Status()> Autosave::copyWriter() {
    mayHaveCopy_ = true;
    const std::string origin =
        widgets::toCore(editor_.document().path()) + std::string(files_.isChangedOnDisk() ? 1 : 0, '\0');
    return [project = editor_.document().committed(), recipe = unkeptRecipe(editor_), origin, copy = copy_,
            turn = ++copy_->newest]() -> Status {
        const std::scoped_lock lock(copy->changing);
        if (turn != copy->newest) {
            return Status();
        }
        copy->claim();
        const QString& stem = copy->stem;
        CLIPWEAVE_TRY(writeRecipeCopy(stem, recipe));
        const Status noted = system::writeFileAtomically(widgets::toPath(stem + ".origin"), origin);
        return noted
                   ? io::project_file::saveProject(project, widgets::toPath(stem + ".clipweave"), system::Backup::None)
                   : noted;
    };
}

void Autosave::writeNow() {
    if (const Status status = hasUnsavedWork() ? copyWriter()() : Status(); !status) {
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
            // The user may have saved meanwhile.
            if (!status && hasUnsavedWork()) {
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
                recoverRecipe(editor_, stem);
                if (origin.wasChanged) {
                    files_.assumeChangedOnDisk();
                }
                // The copy becomes ours by a rename, so there is no moment without one.
                const std::scoped_lock changing(copy_->changing);
                ++copy_->newest;
                copy_->claim();
                mayHaveCopy_ = true;
                QFile::rename(stem + ".recipe", copy_->stem + ".recipe");
                QFile::rename(stem + ".origin", copy_->stem + ".origin");
                QFile::rename(stem + ".clipweave", copy_->stem + ".clipweave");
            }
            lock->unlock();
            offerRecovery();
        });
}

} // namespace clipweave::app
