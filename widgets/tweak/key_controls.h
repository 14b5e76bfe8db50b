#pragma once

#include <QWidget>

class QLabel;
class QCheckBox;

namespace clipweave::widgets {

class Editor;
class Keyer;
class TweakMode;

/// For the toolbar: the keying set and the falloff.
class KeyControls : public QWidget {
    Q_OBJECT

public:
    KeyControls(Editor& editor, Keyer& keyer);
};

/// For the inspector, while tweaking: the upper tracks, whether the clip is shared, and what cannot be keyed.
class TweakSection : public QWidget {
    Q_OBJECT

public:
    TweakSection(Editor& editor, TweakMode& mode);

    /// Call once it has a parent, since it shows and hides itself.
    void refresh();

private:
    void showBlocked();

    Editor& editor_;
    TweakMode& mode_;
    QCheckBox* upperTracks_;
    QCheckBox* allUsers_;
    QLabel* blocked_;
};

} // namespace clipweave::widgets
