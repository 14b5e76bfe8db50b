#include "widgets/document/document.h"

#include <QElapsedTimer>
#include <QUndoStack>

#include <utility>

namespace clipweave::widgets {

/// The one kind of undo step: two versions, which share all that the edit left alone.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, Project after, QString mergeKey)
        : QUndoCommand(label), document_(document), before_(document.committed_), after_(std::move(after)),
          mergeKey_(std::move(mergeKey)) {
        age_.start();
    }

    void undo() override { restore(before_); }
    void redo() override {
        // `commit` shows a new step itself, once the stack is ready for whatever a listener commits in turn.
        if (std::exchange(pushed_, true)) {
            restore(after_);
        }
    }

    int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override {
        constexpr int pauseThatEndsAStep = 2000; // Milliseconds.
        const auto* next = static_cast<const Step*>(other);
        if (next->mergeKey_ != mergeKey_ || age_.hasExpired(pauseThatEndsAStep)) {
            return false;
        }
        after_ = next->after_;
        age_.start();
        return true;
    }

private:
    void restore(const Project& version) {
        document_.committed_ = version;
        document_.show(version, Change::History);
    }

    Document& document_;
    Project before_;
    Project after_;
    QString mergeKey_;
    QElapsedTimer age_;
    bool pushed_ = false;
};

Document::Document(QObject* parent)
    : QObject(parent), committed_(shown_), saved_(shown_), history_(new QUndoStack(this)) {}

Document::~Document() = default;

const eval::SceneEvaluator& Document::scene() const {
    if (std::exchange(sceneIsStale_, false)) {
        scene_.update(shown_);
    }
    return scene_;
}

bool Document::commit(const QString& label, Result<Project> result, const QString& mergeKey) {
    if (!result) {
        cancelPreview();
        emit refused(result.error());
        return false;
    }
    if (isSameVersion(*result, committed_)) {
        cancelPreview();
        return true;
    }
    auto* step = new Step(*this, label, *result, mergeKey);
    committed_ = *result;
    history_->push(step);
    show(*std::move(result), Change::Edit);
    return true;
}

bool Document::preview(Result<Project> result) {
    if (!result) {
        return false;
    }
    previewing_ = true;
    show(*std::move(result), Change::Preview);
    return true;
}

void Document::commitPreview(const QString& label) {
    if (previewing_) {
        commit(label, shown_);
    }
}

void Document::cancelPreview() {
    if (std::exchange(previewing_, false)) {
        show(committed_, Change::Preview);
    }
}

void Document::reset(Project project, const QString& path) {
    committed_ = project;
    saved_ = project;
    path_ = path;
    history_->clear();
    show(std::move(project), Change::Reset);
}

bool Document::isModified() const {
    return !saved_ || !isSameVersion(*saved_, committed_);
}

void Document::markSaved(const Project& version, const QString& path) {
    saved_ = version;
    path_ = path;
    if (!isModified()) {
        history_->setClean();
    }
    emit fileStateChanged();
}

void Document::markUnsaved() {
    saved_.reset();
    emit fileStateChanged();
}

void Document::show(Project project, Change change) {
    const Project before = std::exchange(shown_, std::move(project));
    sceneIsStale_ = true;
    previewing_ = previewing_ && change == Change::Preview;
    emit changed(before, change);
    if (change != Change::Preview) {
        emit fileStateChanged();
    }
}

} // namespace clipweave::widgets
