#include "app/basic_actions.h"

#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>
#include <QUndoStack>

namespace clipweave::app {

namespace {

class BasicActions {
    Q_DECLARE_TR_FUNCTIONS(BasicActions)

public:
    static void addHistory(widgets::Editor& editor);
    static void addTransport(widgets::Editor& editor);
};

void BasicActions::addHistory(widgets::Editor& editor) {
    widgets::Document& document = editor.document();
    QUndoStack& history = document.history();
    QAction* undo =
        editor.actions().add({.id = "edit.undo",
                              .text = tr("Undo"),
                              .icon = "undo",
                              .menu = widgets::Menu::Edit,
                              .group = 0,
                              .keys = "Ctrl+Z",
                              .mayaKeys = "Ctrl+Z; Z",
                              .enabled = [&] { return history.canUndo() || editor.tweak().pendingPose(); }},
                             [&] {
                                 if (document.isPreviewing()) {
                                     return;
                                 }
                                 // A pose that is not keyed yet is the last thing that the user did.
                                 editor.tweak().pendingPose() ? editor.tweak().clearPendingPose() : history.undo();
                             });
    QAction* redo = editor.actions().add({.id = "edit.redo",
                                          .text = tr("Redo"),
                                          .icon = "redo",
                                          .menu = widgets::Menu::Edit,
                                          .group = 0,
                                          .keys = "Ctrl+Shift+Z; Ctrl+Y",
                                          .mayaKeys = "Ctrl+Y; Ctrl+Shift+Z; Shift+Z",
                                          .enabled = [&] { return history.canRedo(); }},
                                         [&] {
                                             if (!document.isPreviewing()) {
                                                 history.redo();
                                             }
                                         });
    undo->setIconText(undo->text());
    redo->setIconText(redo->text());
    QObject::connect(&history, &QUndoStack::indexChanged, undo, [&editor, &history, undo, redo] {
        undo->setText(history.canUndo() ? tr("Undo %1").arg(widgets::plainMenuText(history.undoText())) : tr("Undo"));
        redo->setText(history.canRedo() ? tr("Redo %1").arg(widgets::plainMenuText(history.redoText())) : tr("Redo"));
        undo->setEnabled(history.canUndo() || editor.tweak().pendingPose());
        redo->setEnabled(history.canRedo());
    });
}

void BasicActions::addTransport(widgets::Editor& editor) {
    widgets::Actions& actions = editor.actions();
    widgets::Playback& playback = editor.playback();
    QAction* play = actions.add({.id = "play.toggle",
                                 .text = tr("Play or Pause"),
                                 .icon = "play",
                                 .menu = widgets::Menu::Play,
                                 .group = 0,
                                 .keys = "Space",
                                 .mayaKeys = "Alt+V"},
                                [&] { playback.setPlaying(!playback.isPlaying()); });
    QObject::connect(&playback, &widgets::Playback::playingChanged, play,
                     [play](bool playing) { play->setIcon(widgets::icon(playing ? "pause" : "play")); });
    play->setAutoRepeat(false);
    actions.add({.id = "play.loop",
                 .text = tr("Loop"),
                 .icon = "loop",
                 .menu = widgets::Menu::Play,
                 .group = 0,
                 .tip = tr("Start again at the end of the playback range."),
                 .checked = [&] { return playback.isLooping(); }},
                [&] { playback.setLooping(!playback.isLooping()); });
    actions.add({.id = "play.previous",
                 .text = tr("Previous Frame"),
                 .icon = "previous",
                 .menu = widgets::Menu::Play,
                 .group = 10,
                 .keys = "Left",
                 .mayaKeys = "Alt+,"},
                [&] { playback.step(-1); });
    actions.add({.id = "play.next",
                 .text = tr("Next Frame"),
                 .icon = "next",
                 .menu = widgets::Menu::Play,
                 .group = 10,
                 .keys = "Right",
                 .mayaKeys = "Alt+."},
                [&] { playback.step(1); });
    actions.add({.id = "play.start",
                 .text = tr("Go to Start"),
                 .icon = "start",
                 .menu = widgets::Menu::Play,
                 .group = 10,
                 .keys = "Shift+Left",
                 .mayaKeys = "Alt+Shift+V"},
                [&] { playback.setFrame(editor.project().range.first); });
    actions.add({.id = "play.end",
                 .text = tr("Go to End"),
                 .icon = "end",
                 .menu = widgets::Menu::Play,
                 .group = 10,
                 .keys = "Shift+Right"},
                [&] { playback.setFrame(editor.project().range.last); });
}

} // namespace

void addBasicActions(widgets::Editor& editor) {
    BasicActions::addHistory(editor);
    BasicActions::addTransport(editor);
}

} // namespace clipweave::app
