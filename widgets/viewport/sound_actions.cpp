#include "widgets/viewport/sound_actions.h"

#include "core/sound/sound_track.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/shell.h"
#include "widgets/viewport/sound_player.h"

namespace clipweave::widgets {
namespace {

void askForSounds(Editor& editor, Shell& shell) {
    addSoundFiles(editor,
                  chooseFilesToOpen(shell.dialogParent(), SoundPlayer::tr("Add Sound"),
                                    SoundPlayer::tr("Sound (%1)").arg(filePatterns(sound::soundExtensions())), true));
}

} // namespace

void addSoundFiles(Editor& editor, const QStringList& paths, std::optional<Frame> start) {
    if (paths.isEmpty()) {
        return;
    }
    editor.jobs().edit(
        SoundPlayer::tr("Add Sound"),
        [paths, frame = start.value_or(std::round(editor.frame()))](const Project& project, const Progress&) {
            Result<Project> result = project;
            for (qsizetype index = 0; result && index < paths.size(); ++index) {
                result = ops::edited("sound", *result, {{"file", toCore(paths[index])}, {"start", frame}});
            }
            return result;
        },
        [&editor] { editor.selection().setSound(editor.project().sounds.back()->id); });
}

void addSoundActions(Editor& editor, Shell& shell) {
    editor.actions().add({.id = "sound.add",
                          .text = SoundPlayer::tr("Add Sound…"),
                          .menu = Menu::Play,
                          .group = 80,
                          .tip = SoundPlayer::tr("It plays with the timeline, and goes into videos.")},
                         [&editor, &shell] { askForSounds(editor, shell); });
}

} // namespace clipweave::widgets
