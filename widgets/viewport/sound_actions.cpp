#include "widgets/viewport/sound_actions.h"

#include "core/base/limits.h"
#include "core/model/lookup.h"
#include "core/sound/sound_track.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/shell.h"
#include "widgets/viewport/sound_player.h"

#include <QInputDialog>

namespace clipweave {
namespace {

const Shared<Sound>& selectedSound(const Editor& editor) {
    return findById(editor.project().sounds, editor.selection().sound());
}

void askForSounds(Editor& editor, Shell& shell) {
    addSoundFiles(editor, chooseFilesToOpen(shell.dialogParent(), SoundPlayer::tr("Add Sound"),
                                            SoundPlayer::tr("Sound (%1)").arg(filePatterns(soundExtensions())), true));
}

void askForSoundStart(Editor& editor, Shell& shell) {
    bool isAccepted = false;
    const Shared<Sound> sound = selectedSound(editor);
    const Frame start = QInputDialog::getDouble(shell.dialogParent(), SoundPlayer::tr("Offset Sound"),
                                                SoundPlayer::tr("The sound starts at frame"), sound->start,
                                                -limits::frames, limits::frames, 2, &isAccepted);
    if (isAccepted) {
        editor.document().commit(SoundPlayer::tr("Offset Sound"),
                                 moveSound(editor.document().committed(), sound->id, start));
    }
}

} // namespace

void addSoundFiles(Editor& editor, const QStringList& paths, std::optional<Frame> start) {
    if (paths.isEmpty()) {
        return;
    }
    editor.jobs().edit(
        SoundPlayer::tr("Add Sound"),
        [paths, start](const Project& project, const Progress&) {
            Result<Project> result = project;
            for (qsizetype index = 0; result && index < paths.size(); ++index) {
                result = addSound(*result, toPath(paths[index]), start.value_or(project.range.first));
            }
            return result;
        },
        [&editor] { editor.selection().setSound(editor.project().sounds.back()->id); });
}

void addSoundActions(Editor& editor, Shell& shell) {
    const auto add = [&editor](ActionSpec spec, std::function<void()> run) {
        spec.menu = Menu::Play;
        spec.group = 80;
        editor.actions().add(std::move(spec), std::move(run));
    };
    const auto hasSound = [&editor] { return static_cast<bool>(selectedSound(editor)); };
    const auto isMuted = [&editor] { return selectedSound(editor) && selectedSound(editor)->mute; };
    const Selection& selection = editor.selection();
    Document& document = editor.document();
    add({.id = "sound.add",
         .text = SoundPlayer::tr("Add Sound…"),
         .tip = SoundPlayer::tr("It plays with the timeline, and goes into videos.")},
        [&editor, &shell] { askForSounds(editor, shell); });
    add({.id = "sound.offset", .text = SoundPlayer::tr("Offset Sound…"), .enabled = hasSound},
        [&editor, &shell] { askForSoundStart(editor, shell); });
    add({.id = "sound.mute", .text = SoundPlayer::tr("Mute Sound"), .enabled = hasSound, .checked = isMuted},
        [&document, &selection, isMuted] {
            document.commit(isMuted() ? SoundPlayer::tr("Unmute Sound") : SoundPlayer::tr("Mute Sound"),
                            muteSound(document.committed(), selection.sound(), !isMuted()));
        });
    add({.id = "sound.remove", .text = SoundPlayer::tr("Remove Sound"), .enabled = hasSound}, [&document, &selection] {
        document.commit(SoundPlayer::tr("Remove Sound"), removeSound(document.committed(), selection.sound()));
    });
}

} // namespace clipweave
