#pragma once

#include "core/edit/tracks.h"
#include "core/mannequin/mannequin.h"
#include "tests/support/expect.h"
#include "tests/ui_support/editor_window.h"
#include "tests/ui_support/gestures.h"
#include "widgets/timeline/header_view.h"
#include "widgets/timeline/ruler.h"
#include "widgets/timeline/timeline_view.h"

#include <QUndoStack>

namespace clipweave {

/// The main window on the mannequin with "Walk" at 0 to 32 and "Run" at 60 to 82 on "Base", under an empty "Upper".
class TimelineFixture : public EditorWindow {
public:
    TimelineFixture() : EditorWindow({}, {1280, 800}) { restart(); }

    void restart() {
        Project start = mannequin::mannequinProject();
        Track top;
        top.name = "Upper";
        upper = top.id;
        base = start.characters[0]->tracks[0]->id;
        start = valueOf(edit::addTrack(start, start.characters[0]->id, top));
        const ClipStrip first = edit::stripOfClip(*findByName(start.clips, "Walk"), 0);
        const ClipStrip second = edit::stripOfClip(*findByName(start.clips, "Run"), 60);
        walk = first.id;
        run = second.id;
        editor().document().reset(valueOf(edit::addStrip(valueOf(edit::addStrip(start, base, first)), base, second)));
        editor().playback().setFrame(0);
        editor().actions().setKeymap(widgets::Keymap::Blender);
        editor().notices().dismissAll();
        shell().showDock(QStringLiteral("timeline"));
        state().snapping = true;
        editor().ripple = edit::Ripple::Off;
        state().dragMode = widgets::DragMode::Trim;
    }

    widgets::TimelineState& state() { return *editor().findChild<widgets::TimelineState*>(); }
    widgets::TimelineView& view() { return find<widgets::TimelineView>(); }
    QWidget& lanes() { return *view().viewport(); }
    widgets::Selection& selection() { return editor().selection(); }
    int steps() { return editor().document().history().count(); }
    const Character& hero() { return *project().characters.front(); }
    const Strip& strip(StripId id) { return stripAt(project(), findStrip(project(), id).value()); }
    TrackId trackOf(StripId id) { return trackAt(project(), findStrip(project(), id).value()).id; }
    QPoint at(Frame frame) { return view().pointOf(base, frame); }
    void keys(const QStringList& presses) {
        for (const QString& press : presses) {
            gestures::press(view(), press);
        }
    }

    TrackId base;
    TrackId upper;
    StripId walk;
    StripId run;
};

} // namespace clipweave
