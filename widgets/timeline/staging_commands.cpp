#include "core/eval/timing.h"
#include "core/io/otio/cut_list.h"
#include "core/staging/suspects.h"
#include "widgets/document/text.h"
#include "widgets/timeline/commands.h"

#include <QDir>
#include <QFileInfo>

namespace clipweave::widgets {
namespace {

/// Steps through the faults that Clean Up found and through the bars, and exports the shots.
class StagingCommands : public TimelineCommands {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::StagingCommands)

public:
    StagingCommands(TimelineState& timeline, TimelinePanel& owner) : TimelineCommands(timeline, owner) {
        const Condition isCleaned([this] { return activeStrip() && activeStrip()->cleanUp; },
                                  tr("The selected strip has no Clean Up."));
        const auto addForCleanUp = [&](const char* id, const QString& text, const char* keys,
                                       std::function<void()> run) {
            state.editor.actions().add({.id = id,
                                        .text = text,
                                        .menu = Menu::Motion,
                                        .group = 15,
                                        .submenu = translated("Clean Up"_tr),
                                        .keys = keys,
                                        .panel = Panel::Timeline | Panel::Viewport | Panel::Curves,
                                        .enabled = isCleaned},
                                       std::move(run));
        };
        addForCleanUp("cleanUp.compare", tr("Switch Clean Up On or Off"), "Ctrl+Alt+C", [this] {
            state.editor.perform(
                "set-strip", {{"strips", edit::StripIds{activeStrip()->id}}, {"clean", !activeStrip()->cleanUp->isOn}},
                tr("Switch Clean Up On or Off"));
        });
        addForCleanUp("cleanUp.previous", tr("Previous Suspect Frame"), "Shift+U", [this] { stepToSuspect(-1); });
        addForCleanUp("cleanUp.next", tr("Next Suspect Frame"), "U", [this] { stepToSuspect(1); });

        beginGroup(Menu::Scene, 11,
                   {[this] { return state.editor.character() && !state.editor.character()->constraints.empty(); },
                    tr("The character has no pin, look or attachment.")});
        add({.id = "constraint.next", .text = tr("Select Next Constraint")}, "", [this] {
            const std::vector<Constraint>& all = state.editor.character()->constraints;
            const auto index =
                static_cast<size_t>(std::ranges::find(all, selection.constraint(), &Constraint::id) - all.begin());
            selection.setConstraint(all[index + 1 < all.size() ? index + 1 : 0].id);
        });
        beginGroup(Menu::Scene, 30, {[this] { return !project().shots.empty(); }, tr("The project has no shots.")});
        add({.id = "shot.select", .text = tr("Select Shot at Playhead")}, "",
            [this] { selection.setShot(shotAt(project(), playhead())->id); });
        add({.id = "shot.export",
             .text = tr("Export Cut List…"),
             .tip = tr("Writes the shots and sounds as an OpenTimelineIO file.")},
            "", [this] { exportCuts(); });
    }

private:
    const ClipStrip* activeStrip() const {
        return selection.strips().empty() ? nullptr : findStripAs<ClipStrip>(project(), selection.activeStrip());
    }

    void stepToSuspect(double direction) {
        const StripPath path = findStrip(project(), selection.activeStrip()).value();
        const Character& character = characterAt(project(), path);
        const eval::RowTime time = eval::rowTimeAt(project(), path);
        const std::vector<cleanup::Suspect> all = staging::suspectsOf(project(), character, *activeStrip());
        const auto ahead = [&](const cleanup::Suspect& suspect) {
            const Frame away = direction * (time.toScene(suspect.frames).first - state.editor.frame());
            return away > 1e-3 ? away : HUGE_VAL;
        };
        const auto nearest = std::ranges::min_element(all, {}, ahead);
        if (nearest == all.end() || std::isinf(ahead(*nearest))) {
            state.editor.notices().hint(tr("There are no more suspect frames."));
            return;
        }
        const Frame frame = time.toScene(nearest->frames).first;
        state.editor.playback().setPlaying(false);
        state.editor.playback().setFrame(frame);
        state.axis.reveal(frame);
        selection.setBones({skeletonOf(project(), character)->findBone(nearest->bone)});
        const std::array faults{QString(), tr("A spike in %1"), tr("A flip of %1"), tr("Frozen frames of %1"),
                                tr("Missing frames of %1")};
        state.editor.notices().hint(faults[static_cast<size_t>(nearest->fault)].arg(toQt(nearest->bone)));
    }

    void exportCuts() {
        const QString name = QFileInfo(state.editor.document().path()).completeBaseName();
        const QString path =
            state.shell.askSavePath(tr("Export Cut List"), QStringLiteral("OpenTimelineIO (*.otio)"),
                                    (name.isEmpty() ? tr("cuts") : name) + toQt(io::otio::cutListExtension));
        if (path.isEmpty()) {
            return;
        }
        if (const Status written = io::otio::exportCutList(project(), project().range, toPath(path))) {
            state.editor.notices().inform(tr("Exported %1.").arg(QDir::toNativeSeparators(path)));
        } else {
            state.editor.notices().report(written.error());
        }
    }
};

} // namespace

void addStagingCommands(TimelineState& state, TimelinePanel& panel) {
    new StagingCommands(state, panel);
}

} // namespace clipweave::widgets
