#pragma once

#include "widgets/panels/library_loader.h"

#include <clipweave/player.h>

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace clipweave::widgets {

class Editor;

/// Loops a clip on the selected character, through the Player, and leaves the project as it is. It ends when the
/// user turns to something else: an edit, the playhead, a pose or another character.
class Audition : public QObject {
    Q_OBJECT

public:
    Audition(Editor& editor, LibraryLoader& loader, QObject* parent);

    bool isOn() const { return isOn_; }
    /// Fades from whatever the character shows, which may be another audition.
    void play(const LibraryClip& clip);
    /// Fades back to the character's own pose.
    void stop();

private:
    Status start(const LibraryClip& clip);
    void tick();
    void cut();

    Editor& editor_;
    LibraryLoader& loader_;
    std::optional<Player> player_;
    AnimationHandle handle_;
    bool isOn_ = false;
    int request_ = 0; ///< Tells a file that loads late from the one that is wanted now.
    QTimer timer_;
    QElapsedTimer sinceTick_;
};

} // namespace clipweave::widgets
