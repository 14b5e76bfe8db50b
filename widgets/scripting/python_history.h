#pragma once

#include "core/ops/recorder.h"
#include "widgets/document/document.h"

#include <QStringList>

class QUndoCommand;

namespace clipweave::widgets {

/// The undo steps, as lines of Python.
class PythonHistory : public QObject {
    Q_OBJECT

public:
    struct Script {
        QString text;
        int stepsLeftOut = 0; ///< No call can say them, so each is a comment.
    };

    PythonHistory(Document& document, QObject* parent);

    /// The last steps that are done, and none that was undone.
    Script lastSteps(int count) const;

private:
    struct Step {
        const QUndoCommand* command = nullptr;
        std::optional<QStringList> calls;
    };

    void follow(Change change);

    Document& document_;
    ops::Recorder recorder_;
    Project before_;
    std::vector<Step> steps_; ///< As in the undo stack.
};

} // namespace clipweave::widgets
