#pragma once

#include "core/model/lookup.h"

#include <QObject>

namespace clipweave::widgets {

class Editor;

/// The ways into and out of tweak mode.
class TweakMode : public QObject {
    Q_OBJECT

public:
    /// It becomes the editor's child.
    explicit TweakMode(Editor& editor);

    /// Enters with the upper tracks on, moves on to a newly selected strip, or else leaves.
    void toggle();
    /// Enters with the upper tracks off. While tweaking, it switches them on or off.
    void toggleUpperTracks();

    /// How many other strips and actions play the tweaked strip's clip.
    int otherUses() const;
    void makeClipPrivate();
    bool keysAllUsers() const;
    void toggleAllUsers();

private:
    StripId stripToTweak() const;
    void enter(StripId strip, bool upperTracks);

    Editor& editor_;
};

} // namespace clipweave::widgets
