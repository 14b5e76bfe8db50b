#include "widgets/scripting/install.h"

#include "widgets/document/editor.h"
#include "widgets/scripting/python_history.h"
#include "widgets/scripting/script_process.h"
#include "widgets/shell/shell.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QUndoStack>

namespace clipweave::widgets {
namespace {

void copyAsPython(Editor& editor, const PythonHistory::Script& script) {
    QGuiApplication::clipboard()->setText(script.text);
    if (script.stepsLeftOut > 0) {
        editor.notices().warn(
            PythonHistory::tr("Copied as Python, without %n step(s) that no call can repeat. A comment marks each.",
                              nullptr, script.stepsLeftOut));
    } else {
        editor.notices().inform(PythonHistory::tr("Copied as Python."));
    }
}

void startScript(Editor& editor, const QString& script) {
    const auto printed = std::make_shared<QString>();
    // The project comes back with new ids, so the selection has only names to go by.
    const std::string selected = editor.character() ? editor.character()->name : std::string();
    editor.jobs().edit(
        PythonHistory::tr("Run %1").arg(QFileInfo(script).fileName()),
        [script, printed](const Project& project, const Progress& progress) {
            return runScript(script, project, progress, *printed);
        },
        [&editor, printed, selected] {
            if (const Shared<Character>& same = findByName(editor.project().characters, selected)) {
                editor.selection().setCharacter(same->id);
            }
            if (!printed->isEmpty()) {
                editor.notices().inform(*printed);
            }
        });
}

} // namespace

void installScripting(Editor& editor, Shell& shell) {
    const auto* history = new PythonHistory(editor.document(), &editor);
    const auto add = [&](const char* id, const QString& text, const QString& tip, Condition enabled,
                         std::function<void()> run) {
        editor.actions().add({.id = id,
                              .text = text,
                              .menu = Menu::Edit,
                              .group = 82,
                              .submenu = PythonHistory::tr("Python"),
                              .tip = tip,
                              .enabled = std::move(enabled)},
                             std::move(run));
    };
    const QUndoStack& steps = editor.document().history();
    const Condition hasSteps{[&steps] { return steps.index() > 0; }, PythonHistory::tr("Nothing has been edited yet.")};
    add("python.copyStep", PythonHistory::tr("Copy Last Step as Python"),
        PythonHistory::tr("Copies the call that repeats the last edit."), hasSteps,
        [&editor, history] { copyAsPython(editor, history->lastSteps(1)); });
    add("python.copyHistory", PythonHistory::tr("Copy History as Python"),
        PythonHistory::tr("Copies a script of the edits since the project was opened."), hasSteps,
        [&editor, &steps, history] { copyAsPython(editor, history->lastSteps(steps.index())); });
    add("python.run", PythonHistory::tr("Run Script…"),
        PythonHistory::tr("Runs a Python script on the project, as one undo step."), {}, [&editor, &shell] {
            const QString script =
                shell.askOpenPath(PythonHistory::tr("Run Script"), PythonHistory::tr("Python scripts (*.py)"));
            if (!script.isEmpty()) {
                startScript(editor, script);
            }
        });
}

} // namespace clipweave::widgets
