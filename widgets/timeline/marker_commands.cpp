#include "core/edit/markers.h"
#include "core/edit/scene.h"
#include "widgets/document/text.h"
#include "widgets/timeline/commands.h"

#include <QInputDialog>

#include <cmath>

namespace clipweave {
namespace {

class MarkerCommands : public TimelineCommands {
    Q_DECLARE_TR_FUNCTIONS(clipweave::MarkerCommands)

public:
    MarkerCommands(TimelineState& timeline, TimelinePanel& owner) : TimelineCommands(timeline, owner) {
        addMarkers();
        addRange();
    }

private:
    /// Null if there is none.
    const Marker* markerAtPlayhead() const {
        const auto& markers = *project().markers;
        const auto found = std::ranges::lower_bound(markers, playhead() - 0.5, {}, &Marker::frame);
        return found != markers.end() && found->frame < playhead() + 0.5 ? &*found : nullptr;
    }

    void addMarkers() {
        const auto hasAny = [this] { return !project().markers->empty(); };
        beginGroup(Menu::Play, 60, [this] { return markerAtPlayhead() != nullptr; });
        add({.id = "marker.add", .text = tr("Add Marker"), .icon = "marker", .enabled = [] { return true; }}, "M",
            [this] {
                Marker marker;
                marker.frame = playhead();
                commit(tr("Add Marker"), addMarker(project(), marker));
            });
        add({.id = "marker.rename", .text = tr("Rename Marker…")}, "Shift+M", [this] { askForName(); });
        add({.id = "marker.delete", .text = tr("Delete Marker")}, "Alt+M", [this] {
            const Marker* marker = markerAtPlayhead();
            commit(tr("Delete Marker"), deleteMarker(project(), marker ? marker->id : MarkerId{}));
        });
        add({.id = "marker.previous", .text = tr("Previous Marker"), .enabled = hasAny}, ",", [this] { jump(-1); });
        add({.id = "marker.next", .text = tr("Next Marker"), .enabled = hasAny}, ".", [this] { jump(1); });
    }

    void addRange() {
        const auto setRange = [this](FrameRange range) { commit(tr("Set Range"), setPlaybackRange(project(), range)); };
        beginGroup(Menu::Play, 70);
        add({.id = "range.start", .text = tr("Start Range at Playhead")}, "Ctrl+Home",
            [this, setRange] { setRange({playhead(), std::max(playhead(), project().range.last)}); });
        add({.id = "range.end", .text = tr("End Range at Playhead")}, "Ctrl+End",
            [this, setRange] { setRange({std::min(playhead(), project().range.first), playhead()}); });
        add({.id = "range.selection",
             .text = tr("Range from Selected Strips"),
             .enabled = [this] { return !selection.strips().empty(); }},
            "P", [this, setRange] {
                const FrameRange span = state.selectedFrames();
                setRange({std::floor(span.first + frameEpsilon), std::ceil(span.last - frameEpsilon)});
            });
        add({.id = "range.fit", .text = tr("Range from All Strips")}, "Alt+P",
            [this] { commit(tr("Set Range"), fitRangeToStrips(project())); });
    }

    void askForName() {
        const Marker* found = markerAtPlayhead();
        if (!found) {
            return;
        }
        const Marker marker = *found;
        bool accepted = false;
        const QString name = QInputDialog::getText(state.shell.dialogParent(), tr("Rename Marker"), tr("Name:"),
                                                   QLineEdit::Normal, toQt(marker.name), &accepted);
        if (accepted) {
            commit(tr("Rename Marker"), renameMarker(project(), marker.id, toCore(name.trimmed())));
        }
    }

    void jump(int direction) {
        const auto& markers = *project().markers;
        const auto beyond = std::ranges::lower_bound(markers, playhead() + direction * 0.5, {}, &Marker::frame);
        if (beyond != (direction > 0 ? markers.end() : markers.begin())) {
            state.jumpTo(*(direction > 0 ? beyond : beyond - 1));
        }
    }
};

} // namespace

void addMarkerCommands(TimelineState& state, TimelinePanel& panel) {
    new MarkerCommands(state, panel);
}

} // namespace clipweave
