#include "core/edit/coverage.h"
#include "widgets/timeline/commands.h"
#include "widgets/timeline/timeline_view.h"

#include <QLineEdit>

namespace clipweave::widgets {
namespace {

/// Selecting, looking and the drag modes: all that leaves the project as it is.
class ViewCommands : public TimelineCommands {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::ViewCommands)

public:
    ViewCommands(TimelineState& timeline, TimelinePanel& owner) : TimelineCommands(timeline, owner) {
        addSelecting();
        addLooking();
        addMarkerJumps();
        addModes();
    }

private:
    QModelIndex current() const { return state.selectionModel.currentIndex(); }

    void addSelecting() {
        beginGroup(Menu::Edit, 30, {}, tr("Select Strips"));
        add({.id = "strip.selectAll", .text = tr("Select All Strips")}, "A; Ctrl+A|Ctrl+A",
            [this] { selectLanes(false); });
        add({.id = "strip.selectNone", .text = tr("Select No Strips")}, "Alt+A|Ctrl+Shift+A",
            [this] { selection.setStrips({}); });
        add({.id = "track.selectStrips", .text = tr("Select the Track's Strips")}, "Ctrl+L",
            [this] { selectLanes(true); });
        add({.id = "strip.selectPrevious", .text = tr("Select Previous Strip")}, "Alt+Left",
            [this] { stepStrip(-1, false); });
        add({.id = "strip.selectNext", .text = tr("Select Next Strip")}, "Alt+Right", [this] { stepStrip(1, false); });
        add({.id = "strip.extendPrevious", .text = tr("Also Select Previous Strip")}, "Alt+Shift+Left",
            [this] { stepStrip(-1, true); });
        add({.id = "strip.extendNext", .text = tr("Also Select Next Strip")}, "Alt+Shift+Right",
            [this] { stepStrip(1, true); });
        add({.id = "timeline.laneAbove", .text = tr("Select in Lane Above")}, "Up", [this] { stepLane(-1, false); });
        add({.id = "timeline.laneBelow", .text = tr("Select in Lane Below")}, "Down", [this] { stepLane(1, false); });
        add({.id = "timeline.extendAbove", .text = tr("Also Select in Lane Above")}, "Shift+Up",
            [this] { stepLane(-1, true); });
        add({.id = "timeline.extendBelow", .text = tr("Also Select in Lane Below")}, "Shift+Down",
            [this] { stepLane(1, true); });
        add({.id = "strip.selectInside", .text = tr("Select Inside Meta")}, "Alt+Down",
            [this] { pick(state.model.index(0, 0, current()), false); });
        add({.id = "strip.selectAround", .text = tr("Select Meta Around")}, "Alt+Up",
            [this] { pick(current().parent(), false); });
    }

    void addLooking() {
        const auto zoom = [this](double factor) {
            const double x = state.axis.xOf(state.editor.frame());
            state.axis.zoomAround(x >= 0 && x <= state.axis.width() ? x : state.axis.width() / 2.0, factor);
        };
        beginGroup(Menu::View, 70, {}, tr("Timeline"));
        add({.id = "timeline.frameAll", .text = tr("Frame All Strips"), .icon = "frame-all"}, "Home|A",
            [this] { state.axis.fit(state.sceneFrames()); });
        add({.id = "timeline.frameSelected",
             .text = tr("Frame Selected Strips"),
             .enabled = state.editor.needsStrips()},
            "F", [this] {
                state.axis.fit(
                    edit::spanInScene(project(), edit::pickRows(project(), selection.strips())).value_or(FrameRange{}));
                state.axis.panBy(0);
            });
        add({.id = "timeline.zoomIn", .text = tr("Zoom Timeline In")}, "+; =", [zoom] { zoom(1.4); });
        add({.id = "timeline.zoomOut", .text = tr("Zoom Timeline Out")}, "-", [zoom] { zoom(1 / 1.4); });
        add({.id = "timeline.fold", .text = tr("Fold or Unfold Character")}, "Return",
            [this] { state.layout.setFolded(selection.character(), !state.layout.isFolded(selection.character())); });
        add({.id = "timeline.foldAll", .text = tr("Fold All Characters")}, "Ctrl+-",
            [this] { state.layout.setAllFolded(true); });
        add({.id = "timeline.unfoldAll", .text = tr("Unfold All Characters")},
            "Ctrl+=", [this] { state.layout.setAllFolded(false); });
        add({.id = "timeline.filter", .text = tr("Filter Characters")}, "/", [this] {
            panel.filter().setFocus();
            panel.filter().selectAll();
        });
    }

    void addMarkerJumps() {
        const auto jump = [this](int direction) {
            const auto& markers = *project().markers;
            const auto beyond = std::ranges::lower_bound(markers, playhead() + direction * 0.5, {}, &Marker::frame);
            if (beyond != (direction > 0 ? markers.end() : markers.begin())) {
                state.jumpTo(*(direction > 0 ? beyond : beyond - 1));
            }
        };
        beginGroup(Menu::Play, 60, {[this] { return !project().markers->empty(); }, tr("The project has no markers.")});
        add({.id = "marker.previous", .text = tr("Previous Marker")}, ",", [jump] { jump(-1); });
        add({.id = "marker.next", .text = tr("Next Marker")}, ".", [jump] { jump(1); });
    }

    void addMode(ActionSpec spec, const char* keys, DragMode mode) {
        spec.checked = [this, mode] { return state.dragMode == mode; };
        add(std::move(spec), keys, [this, mode] { state.dragMode = mode; });
    }

    void addModes() {
        beginGroup(Menu::Strip, 90, {}, tr("Dragging"));
        addMode({.id = "timeline.trimMode",
                 .text = tr("Move and Trim"),
                 .icon = "trim",
                 .tip = tr("Drag a strip to move it, and an edge to trim it.")},
                "Alt+1", DragMode::Trim);
        addMode({.id = "timeline.scaleMode",
                 .text = tr("Change Speed"),
                 .icon = "speed",
                 .tip = tr("Drag an edge to make a strip faster or slower. Shift does this in any mode.")},
                "Alt+2", DragMode::Scale);
        addMode({.id = "timeline.repeatMode",
                 .text = tr("Repeat"),
                 .icon = "repeat",
                 .tip = tr("Drag the end of a strip to repeat it. Alt does this in any mode.")},
                "Alt+3", DragMode::Repeat);
        addMode({.id = "timeline.slipMode",
                 .text = tr("Slip"),
                 .icon = "slip",
                 .tip = tr("Drag a strip to shift the motion inside it. Alt does this in any mode.")},
                "Alt+4", DragMode::Slip);
        add({.id = "timeline.snap",
             .text = tr("Snap"),
             .icon = "magnet",
             .tip = tr("Drags snap to strips, markers, the playhead and good joins. Ctrl switches this during a drag."),
             .checked = [this] { return state.snapping; }},
            "N", [this] { state.snapping = !state.snapping; });
        add({.id = "timeline.ripple",
             .text = tr("Ripple"),
             .icon = "ripple",
             .tip = tr("Later strips on the track follow a move, a trim or a deletion."),
             .checked = [this] { return state.editor.ripple == edit::Ripple::On; }},
            "Shift+N", [this] {
                state.editor.ripple = state.editor.ripple == edit::Ripple::On ? edit::Ripple::Off : edit::Ripple::On;
            });
    }

    /// Of the lanes on show, and of the selected character even if it is folded.
    void selectLanes(bool onlySelectedTrack) {
        edit::StripIds strips;
        const auto addStripsOf = [&](const Character& character) {
            for (const Shared<Track>& track : character.tracks) {
                if (onlySelectedTrack ? track->id == selection.track() : !track->locked) {
                    std::ranges::transform(track->strips, std::back_inserter(strips),
                                           [](const auto& strip) { return strip->id; });
                }
            }
        };
        for (const Lane& lane : state.layout.lanes()) {
            const CharacterId id{lane.key.id};
            if (lane.key.kind == ItemKind::Character && id != selection.character() && !state.layout.isFolded(id)) {
                addStripsOf(*state.model.characterAt(lane.index));
            }
        }
        if (const Character* character = state.editor.character()) {
            addStripsOf(*character);
        }
        selection.setStrips(std::move(strips));
    }

    void pick(const QModelIndex& index, bool extends) {
        if (!index.isValid()) {
            return;
        }
        edit::StripIds strips = extends ? selection.strips() : edit::StripIds();
        if (const Strip* strip = state.model.stripAt(index)) {
            std::erase(strips, strip->id);
            strips.push_back(strip->id);
            selection.setStrips(std::move(strips));
            state.axis.reveal(state.spanInScene(strip->id).clamp(state.axis.frameAt(state.axis.width() / 2.0)));
        } else {
            selection.setStrips(std::move(strips));
            state.selectionModel.setCurrentIndex(index, QItemSelectionModel::NoUpdate);
        }
    }

    /// The strip of a lane that is at the playhead, or the next after it, or its last; else the lane itself.
    QModelIndex nearPlayhead(const QModelIndex& lane) const {
        const Track* track = state.model.trackAt(lane);
        if (!track || track->strips.empty()) {
            return lane;
        }
        const size_t row =
            std::min(edit::stripsTouching(track->strips, {playhead(), playhead()}).begin, track->strips.size() - 1);
        return state.model.index(static_cast<int>(row), 0, lane);
    }

    void stepStrip(int direction, bool extends) {
        const QModelIndex from = current();
        pick(state.model.stripAt(from) ? from.siblingAtRow(from.row() + direction) : nearPlayhead(from), extends);
    }

    void stepLane(int direction, bool extends) {
        const std::vector<Lane>& lanes = state.layout.lanes();
        const Lane* lane = state.layout.laneOf(current());
        for (std::ptrdiff_t at = lane ? lane - lanes.data() + direction : 0; at >= 0 && at < std::ssize(lanes);
             at += direction) {
            const Lane& next = lanes[static_cast<size_t>(at)];
            // An action is not a thing to select.
            if (next.key.kind != ItemKind::Action) {
                pick(nearPlayhead(next.index), extends);
                return;
            }
        }
    }
};

} // namespace

void addViewCommands(TimelineState& state, TimelinePanel& panel) {
    new ViewCommands(state, panel);
}

} // namespace clipweave::widgets
