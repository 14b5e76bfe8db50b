#include "widgets/viewport/viewport_actions.h"

#include "core/base/limits.h"
#include "core/sound/sound_track.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/shell.h"
#include "widgets/viewport/sound_player.h"

#include <QInputDialog>

namespace clipweave {
namespace {

void askForSound(Editor& editor, Shell& shell) {
    const QString path = shell.askOpenPath(SoundPlayer::tr("Add Sound"),
                                           SoundPlayer::tr("Sound (*.wav *.mp3 *.ogg *.flac *.aiff *.m4a)"));
    if (path.isEmpty()) {
        return;
    }
    editor.jobs().edit(SoundPlayer::tr("Add Sound"),
                       [file = toPath(path)](const Project& project, const Progress&) -> Result<Project> {
                           auto sound = loadSound(file);
                           CLIPWEAVE_TRY(sound);
                           sound->start = project.range.first;
                           return setSound(project, std::move(*sound));
                       });
}

void askForSoundStart(Editor& editor, Shell& shell) {
    bool isAccepted = false;
    const Frame present = editor.project().sound.value_or(Sound{}).start;
    const Frame start = QInputDialog::getDouble(shell.dialogParent(), SoundPlayer::tr("Offset Sound"),
                                                SoundPlayer::tr("The sound starts at frame"), present, -limits::frames,
                                                limits::frames, 2, &isAccepted);
    if (isAccepted && start != present) {
        editor.document().commit(SoundPlayer::tr("Offset Sound"), moveSound(editor.document().committed(), start));
    }
}

} // namespace

void addSoundActions(Editor& editor, Shell& shell) {
    const auto add = [&editor](ActionSpec spec, std::function<void()> run) {
        spec.menu = Menu::Play;
        spec.group = 80;
        editor.actions().add(std::move(spec), std::move(run));
    };
    const auto hasSound = [&editor] { return editor.project().sound.has_value(); };
    const auto isMuted = [&editor] {
        const auto& sound = editor.project().sound;
        return sound && sound->mute;
    };
    Document& document = editor.document();
    add({.id = "sound.add",
         .text = SoundPlayer::tr("Add Sound…"),
         .tip = SoundPlayer::tr("It plays with the timeline, and goes into videos.")},
        [&editor, &shell] { askForSound(editor, shell); });
    add({.id = "sound.offset", .text = SoundPlayer::tr("Offset Sound…"), .enabled = hasSound},
        [&editor, &shell] { askForSoundStart(editor, shell); });
    add({.id = "sound.mute", .text = SoundPlayer::tr("Mute Sound"), .enabled = hasSound, .checked = isMuted},
        [&document, isMuted] {
            document.commit(isMuted() ? SoundPlayer::tr("Unmute Sound") : SoundPlayer::tr("Mute Sound"),
                            muteSound(document.committed(), !isMuted()));
        });
    add({.id = "sound.remove", .text = SoundPlayer::tr("Remove Sound"), .enabled = hasSound},
        [&document] { document.commit(SoundPlayer::tr("Remove Sound"), removeSound(document.committed())); });
}

} // namespace clipweave
