#pragma once

#include "widgets/document/jobs.h"

#include <QLockFile>
#include <QObject>
#include <QTimer>

#include <memory>

namespace clipweave::widgets {
class Editor;
}

namespace clipweave::app {

class ProjectFiles;

/// Keeps a copy of unsaved work in the recovery folder, and offers the copies that a crash left there.
///
/// A copy is NAME.clipweave, with NAME.origin for the path of the user's own file, and NAME.recipe for an edited crowd
/// recipe. Its editor holds NAME.lock while it runs, so a copy whose lock can be taken has lost its editor.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(widgets::Editor& editor, ProjectFiles& files, QObject* parent);

    /// Offers the newest copy that has lost its editor, and the next when the user has answered.
    void offerRecovery();
    /// For a window that closes with the user's consent.
    void removeCopy();
    /// For a program that is about to be ended. It waits for no event, and works even if autosave is off.
    void writeNow();

private:
    struct Copy;

    bool hasUnsavedWork() const;
    void followDocument();
    /// Writes the project as it is now, from any thread, unless a later version has been written by then.
    std::function<Status()> copyWriter();
    void write();
    void removeInBackground();
    void recover(const QString& stem, const std::shared_ptr<QLockFile>& lock);

    widgets::Editor& editor_;
    ProjectFiles& files_;
    std::shared_ptr<Copy> copy_;
    bool mayHaveCopy_ = false;
    QTimer timer_;
    widgets::JobId writing_;
};

} // namespace clipweave::app
