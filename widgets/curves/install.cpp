#include "widgets/curves/install.h"

#include "widgets/curves/channel_tree.h"
#include "widgets/curves/curve_panel.h"
#include "widgets/curves/curve_session.h"
#include "widgets/curves/graph_view.h"
#include "widgets/curves/key_fields.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/shell.h"

#include "core/model/names.h"

#include <cmath>

#include <QCoreApplication>

namespace clipweave::widgets {
namespace {

/// The commands of the curve panel. It lives as long as the panel.
class CurveActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::CurveActions)

public:
    CurveActions(Editor& editor, Shell& shell, CurvePanel& panel)
        : QObject(&panel), editor_(editor), shell_(shell), panel_(panel), session_(CurveSession::of(editor)) {
        addModes();
        addEdits();
        addNudges();
        addSettings();
        addSelecting();
        addViewing();
    }

private:
    enum class Needs : std::uint8_t { Curves, Keys };

    void add(const QString& submenu, Needs needs, ActionSpec spec, std::function<void()> run);
    void addModes();
    void addEdits();
    void addNudges();
    void addSettings();
    void addSelecting();
    void addViewing();

    void show(bool graph);
    void nudge(Frame frames, double pixels);
    void jumpToKey(bool forward);
    void selectFrames(std::optional<FrameRange> frames);

    Editor& editor_;
    Shell& shell_;
    CurvePanel& panel_;
    CurveSession& session_;
};

void CurveActions::add(const QString& submenu, Needs needs, ActionSpec spec, std::function<void()> run) {
    spec.id.prepend("curves.");
    spec.menu = Menu::Key;
    spec.group = 60;
    spec.submenu = submenu;
    spec.panel = Panel::Curves;
    if (!spec.enabled.holds) {
        spec.enabled =
            needs == Needs::Keys
                ? Condition([this] { return !session_.selection().empty(); }, tr("No key is selected."))
                : Condition([this] { return !session_.curves().curves().empty(); }, tr("No strip is selected."));
    }
    // From the menu, the panel may be behind the timeline.
    editor_.actions().add(std::move(spec), [this, call = std::move(run)] {
        if (!panel_.isVisible()) {
            shell_.showDock("curves");
        }
        call();
    });
}

void CurveActions::show(bool graph) {
    panel_.showGraph(graph);
    shell_.showDock("curves");
    panel_.view().setFocus();
}

void CurveActions::addModes() {
    Actions& actions = editor_.actions();
    actions.add({.id = "curves.dopeSheet",
                 .text = tr("Dope Sheet"),
                 .icon = "dope-sheet",
                 .menu = Menu::Key,
                 .group = 50,
                 .keys = "Shift+F12",
                 .checked = [this] { return !panel_.showsGraph(); }},
                [this] { show(false); });
    actions.add({.id = "curves.graph",
                 .text = tr("Graph"),
                 .icon = "graph",
                 .menu = Menu::Key,
                 .group = 50,
                 .keys = "Shift+F6",
                 .checked = [this] { return panel_.showsGraph(); }},
                [this] { show(true); });
    for (const keys::CurveKind kind : {keys::CurveKind::Influence, keys::CurveKind::Time}) {
        const bool isInfluence = kind == keys::CurveKind::Influence;
        actions.add({.id = isInfluence ? "curves.influence" : "curves.timeWarp",
                     .text = isInfluence ? tr("Edit Influence Curve") : tr("Edit Time Warp Curve"),
                     .menu = Menu::Key,
                     .group = 50,
                     .enabled = editor_.needsStrips()},
                    [this, kind] {
                        session_.showSelectedStrip();
                        show(true);
                        panel_.tree().selectCurve(kind);
                    });
    }
}

void CurveActions::addEdits() {
    const QString group = tr("Edit Keys");
    add(group, Needs::Curves,
        {.id = "insert",
         .text = tr("Insert Keys in Curves"),
         .icon = "add",
         .keys = "Ins; Ctrl+I",
         .tip = tr("Adds a key at the playhead to the curves of the selected channels.")},
        [this] { session_.insert(panel_.graph().shownCurves(), editor_.frame()); });
    add(group, Needs::Keys, {.id = "move", .text = tr("Move Keys"), .keys = "G", .mayaKeys = "W"},
        [this] { panel_.view().beginMove(); });
    add(group, Needs::Keys, {.id = "scale", .text = tr("Scale Keys About Playhead"), .keys = "S", .mayaKeys = "R"},
        [this] { panel_.view().beginScale(); });
    add(group, Needs::Keys, {.id = "copy", .text = tr("Copy Keys"), .keys = "Ctrl+C"}, [this] { session_.copy(); });
    add(group, Needs::Curves,
        {.id = "paste",
         .text = tr("Paste Keys at Playhead"),
         .keys = "Ctrl+V",
         .enabled = Condition([this] { return session_.canPaste(); }, tr("Nothing has been copied."))},
        [this] { session_.paste(panel_.tree().chosenBone()); });
    add(group, Needs::Keys,
        {.id = "delete", .text = tr("Delete Keys"), .icon = "delete", .keys = "X; Del", .mayaKeys = "Del; Backspace"},
        [this] { session_.perform("delete-keys", {}, tr("Delete Keys")); });
}

void CurveActions::addNudges() {
    const QString group = tr("Nudge Keys");
    add(group, Needs::Keys, {.id = "nudgeEarlier", .text = tr("Keys a Frame Earlier"), .keys = "Ctrl+Left"},
        [this] { nudge(-1, 0); });
    add(group, Needs::Keys, {.id = "nudgeLater", .text = tr("Keys a Frame Later"), .keys = "Ctrl+Right"},
        [this] { nudge(1, 0); });
    add(group, Needs::Keys, {.id = "nudgeUp", .text = tr("Raise Keys"), .keys = "Ctrl+Up"}, [this] { nudge(0, -4); });
    add(group, Needs::Keys, {.id = "nudgeDown", .text = tr("Lower Keys"), .keys = "Ctrl+Down"},
        [this] { nudge(0, 4); });
}

void CurveActions::addSettings() {
    for (int index = 0; index < 3; ++index) {
        const auto interpolation = static_cast<Interpolation>(index);
        add(tr("Interpolation"), Needs::Keys,
            {.id = "interpolation." + toQt(toWord(interpolation)),
             .text = tr("%1 Interpolation").arg(KeyFields::interpolationNames()[index]),
             .keys = QStringLiteral("Alt+%1").arg(index + 1)},
            [this, interpolation] { session_.set(interpolation); });
        const auto type = static_cast<HandleType>(index);
        add(tr("Handles"), Needs::Keys,
            {.id = "handles." + toQt(toWord(type)),
             .text = tr("%1 Handles").arg(KeyFields::handleTypeNames()[index]),
             .keys = QStringLiteral("Alt+%1").arg(index + 4)},
            [this, type] { session_.set(type); });
    }
    for (const Extrapolation extrapolation : {Extrapolation::Constant, Extrapolation::Linear}) {
        add(tr("Interpolation"), Needs::Keys,
            {.id = "extrapolation." + toQt(toWord(extrapolation)),
             .text =
                 extrapolation == Extrapolation::Linear ? tr("Continue Beyond End Keys") : tr("Hold Beyond End Keys")},
            [this, extrapolation] {
                session_.perform("set-keys", {{"extrapolation", std::string(toWord(extrapolation))}},
                                 tr("Set Extrapolation"));
            });
    }
}

void CurveActions::addSelecting() {
    const QString group = tr("Select Keys");
    constexpr Frame beyondAll = 1e7;
    add(group, Needs::Curves,
        {.id = "selectAll", .text = tr("Select All Keys"), .keys = "A; Ctrl+A", .mayaKeys = "Ctrl+A"},
        [this] { selectFrames(std::nullopt); });
    add(group, Needs::Keys, {.id = "selectNone", .text = tr("Deselect All Keys"), .keys = "Alt+A"},
        [this] { session_.select({}); });
    add(group, Needs::Curves, {.id = "selectColumn", .text = tr("Select Keys at Playhead"), .keys = "K"},
        [this] { selectFrames(FrameRange{editor_.frame() - 0.499, editor_.frame() + 0.499}); });
    add(group, Needs::Curves, {.id = "selectBefore", .text = tr("Select Keys up to Playhead"), .keys = "["},
        [this] { selectFrames(FrameRange{-beyondAll, editor_.frame()}); });
    add(group, Needs::Curves, {.id = "selectAfter", .text = tr("Select Keys from Playhead"), .keys = "]"},
        [this] { selectFrames(FrameRange{editor_.frame(), beyondAll}); });
    add(group, Needs::Curves, {.id = "selectBaked", .text = tr("Select Baked Keys")},
        [this] { session_.selectBakedKeys(); });
}

void CurveActions::addViewing() {
    const QString group = tr("View Keys");
    add(group, Needs::Curves, {.id = "nextKey", .text = tr("Go to Next Key"), .keys = "Up", .mayaKeys = "."},
        [this] { jumpToKey(true); });
    add(group, Needs::Curves, {.id = "previousKey", .text = tr("Go to Previous Key"), .keys = "Down", .mayaKeys = ","},
        [this] { jumpToKey(false); });
    add(group, Needs::Curves,
        {.id = "frameAll", .text = tr("Frame All Keys"), .icon = "frame-all", .keys = "Home", .mayaKeys = "A"},
        [this] { panel_.view().frameKeys(false); });
    add(group, Needs::Keys, {.id = "frameSelected", .text = tr("Frame Selected Keys"), .keys = "F"},
        [this] { panel_.view().frameKeys(true); });
    add(group, Needs::Curves, {.id = "zoomIn", .text = tr("Zoom In on Keys"), .keys = "+; ="},
        [this] { panel_.view().zoomAtPlayhead(1.5); });
    add(group, Needs::Curves, {.id = "zoomOut", .text = tr("Zoom Out from Keys"), .keys = "-"},
        [this] { panel_.view().zoomAtPlayhead(1 / 1.5); });
    // Every edit asks for the tick, and reading the settings is slow.
    const auto euler = std::make_shared<bool>(CurvePanel::prefersEuler());
    add(group, Needs::Curves,
        {.id = "euler",
         .text = tr("Rotations as Euler Angles"),
         .icon = "rotate",
         .tip = tr("Shows and edits rotations as angles about X, Y and Z, and not as quaternions."),
         .checked = [euler] { return *euler; }},
        [this, euler] { panel_.setPrefersEuler(*euler = !*euler); });
    add(group, Needs::Curves,
        {.id = "showStack",
         .text = tr("Show the Whole Stack's Curve"),
         .icon = "layer",
         .tip = tr("Draws what all tracks together give, behind the strip's own curve."),
         .enabled = Condition([this] { return panel_.showsGraph(); }, tr("The graph is not on show.")),
         .checked = [this] { return panel_.graph().showsStack(); }},
        [this] { panel_.graph().setShowsStack(!panel_.graph().showsStack()); });
}

void CurveActions::nudge(Frame frames, double pixels) {
    const ViewAxis* values = panel_.view().values();
    session_.perform("move-keys", {{"by", frames}, {"value-by", values ? pixels / values->pixelsPerUnit : 0.0}},
                     tr("Move Keys"), "keys.nudge");
}

void CurveActions::selectFrames(std::optional<FrameRange> frames) {
    session_.select(session_.curves().select(panel_.view().shownCurves(), frames));
}

void CurveActions::jumpToKey(bool forward) {
    const auto frame = session_.curves().nextKey(panel_.view().shownCurves(), editor_.frame(), forward);
    if (frame) {
        editor_.playback().setFrame(*frame);
    }
}

} // namespace

void installCurves(Editor& editor, Shell& shell) {
    auto* panel = new CurvePanel(CurveSession::of(editor));
    new CurveActions(editor, shell, *panel);
    panel->addButtons();
    shell.addDock({.id = "curves", .title = CurvePanel::tr("Curves"), .place = DockPlace::Bottom}, panel);
}

} // namespace clipweave::widgets
