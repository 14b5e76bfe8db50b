#include "widgets/scripting/python_history.h"

#include "core/scripting/python_call.h"
#include "widgets/document/text.h"

#include <QUndoStack>

namespace clipweave::widgets {
namespace {

std::optional<QStringList> callsOf(const std::vector<ops::Recorded>& runs) {
    QStringList lines;
    for (const ops::Recorded& run : runs) {
        const std::optional<std::string> call = scripting::pythonCall(run);
        if (!call) {
            return std::nullopt;
        }
        lines.append(toQt(*call));
    }
    return lines.isEmpty() ? std::nullopt : std::optional(lines);
}

} // namespace

PythonHistory::PythonHistory(Document& document, QObject* parent)
    : QObject(parent), document_(document), before_(document.committed()) {
    connect(&document, &Document::changed, this, [this](const Project&, Change change) { follow(change); });
}

void PythonHistory::follow(Change change) {
    if (change == Change::Preview) {
        return;
    }
    const Project before = std::exchange(before_, document_.committed());
    if (change == Change::Reset) {
        recorder_.clear();
        steps_.clear();
    }
    if (change != Change::Edit) {
        return;
    }
    const std::optional<QStringList> calls = callsOf(recorder_.takeRunsBetween(before, before_));
    const int done = document_.history().index();
    const QUndoCommand* top = document_.history().command(done - 1);
    steps_.resize(done);
    // A nudge or a spin box adds to the step that is there.
    if (Step& step = steps_.back(); step.command == top) {
        step.calls = step.calls && calls ? std::optional(*step.calls + *calls) : std::nullopt;
    } else {
        step = {top, calls};
    }
}

PythonHistory::Script PythonHistory::lastSteps(int count) const {
    const QUndoStack& history = document_.history();
    Script script;
    for (int index = std::max(0, history.index() - count); index < history.index(); ++index) {
        if (index < std::ssize(steps_) && steps_[index].calls) {
            script.text += steps_[index].calls->join(u'\n') + u'\n';
        } else {
            script.text += "# " + tr("Left out: %1").arg(history.text(index).simplified()) + u'\n';
            ++script.stepsLeftOut;
        }
    }
    return script;
}

} // namespace clipweave::widgets
