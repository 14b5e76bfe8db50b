#pragma once

#include "core/base/errors.h"
#include "core/eval/evaluator.h"
#include "core/model/project.h"

#include <QObject>
#include <QString>

class QUndoStack;

namespace clipweave::widgets {

enum class Change : std::uint8_t {
    Edit,    ///< A new undo step.
    History, ///< Undo or redo.
    Preview, ///< A drag moved or was cancelled; nothing is on the undo stack.
    Reset,   ///< Another project was opened. No id carries over.
};

/// The open project and its history.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// What is shown: the preview if there is one. Copy it (that is cheap) to keep it past the next change.
    const Project& project() const { return shown_; }
    /// The last committed version. A drag recomputes each preview from this.
    const Project& committed() const { return committed_; }
    /// Bound to `project()`, on the first call after a change.
    const eval::SceneEvaluator& scene() const;

    /// Makes `result` the project, as one undo step, and ends any preview. A version that is the same as the
    /// committed one leaves no step. An error changes nothing, is shown to the user, and gives false.
    /// Commits in a row with the same `mergeKey`, if it is not empty, share one step: for spin boxes and nudges.
    bool commit(const QString& label, Result<Project> result, const QString& mergeKey = {});

    /// Shows a version without recording it. An error keeps the last good preview, silently, and gives false.
    bool preview(Result<Project> result);
    /// Commits what is being previewed, if anything.
    void commitPreview(const QString& label);
    void cancelPreview();
    bool isPreviewing() const { return previewing_; }

    /// Starts again with no history. `path` is empty for a project that has no file.
    void reset(Project project, const QString& path = {});
    const QString& path() const { return path_; }
    /// Whether the committed version differs from the one that was opened or last saved.
    bool isModified() const;
    /// Records that `version`, which may be an earlier one by now, is what `path` holds.
    void markSaved(const Project& version, const QString& path);
    /// For recovered work, which no file holds yet.
    void markUnsaved();

    QUndoStack& history() { return *history_; }

signals:
    /// `project()` is already the new version. Selection and TweakState have dropped what no longer exists.
    void changed(const clipweave::Project& before, widgets::Change change);
    /// The path or `isModified` may have changed.
    void fileStateChanged();
    void refused(const clipweave::Error& error);

private:
    class Step;

    void show(Project project, Change change);

    Project shown_;
    Project committed_;
    std::optional<Project> saved_;
    bool previewing_ = false;
    QString path_;
    QUndoStack* history_;
    mutable eval::SceneEvaluator scene_;
    mutable bool sceneIsStale_ = true;
};

} // namespace clipweave::widgets
