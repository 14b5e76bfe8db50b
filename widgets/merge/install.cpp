#include "widgets/merge/install.h"

#include "core/edit/tracks.h"
#include "widgets/document/editor.h"
#include "widgets/merge/merge_dialog.h"
#include "widgets/merge/simplify_dialog.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/shell.h"

#include <QCoreApplication>

namespace clipweave::widgets {
namespace {

class MergeActions {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::MergeActions)

public:
    static void add(Editor& editor, Shell& shell);

private:
    static void present(Shell& shell, BakeDialog* dialog);
    static std::vector<StripId> stripsToMerge(const Editor& editor);
    static void merge(Editor& editor, Shell& shell, MergeDialog::Purpose purpose);
};

void MergeActions::present(Shell& shell, BakeDialog* dialog) {
    const QWidget* window = shell.dialogParent();
    for (BakeDialog* other : window->findChildren<BakeDialog*>()) {
        if (other != dialog && other->isVisible()) {
            other->reject();
        }
    }
    standAside(*dialog);
    dialog->show();
}

/// The selected strips; with none selected, all that play.
std::vector<StripId> MergeActions::stripsToMerge(const Editor& editor) {
    std::vector<StripId> strips = editor.selection().strips();
    if (!strips.empty()) {
        return strips;
    }
    for (const Shared<Track>& track : editor.character()->tracks) {
        for (const Shared<Strip>& strip : track->strips) {
            if (!strip->mute && isPlaying(*editor.character(), *track)) {
                strips.push_back(strip->id);
            }
        }
    }
    return strips;
}

void MergeActions::merge(Editor& editor, Shell& shell, MergeDialog::Purpose purpose) {
    if (editor.tweak().isTweaking()) {
        const auto leaveAndMerge = [&editor, &shell, purpose] {
            // One strip is selected because it is being tweaked, not as a choice of what to merge.
            if (purpose != MergeDialog::Purpose::Convert && editor.selection().strips().size() == 1) {
                editor.selection().setStrips({});
            }
            editor.tweak().leave();
            merge(editor, shell, purpose);
        };
        editor.notices().show({NoticeLevel::Warning,
                               tr("Strips cannot be merged in tweak mode."),
                               {{tr("Leave Tweak Mode and Merge"), leaveAndMerge}},
                               "merge.tweaking"});
        return;
    }
    editor.notices().dismiss("merge.tweaking");
    std::vector<StripId> strips = editor.character() ? stripsToMerge(editor) : std::vector<StripId>();
    if (strips.empty()) {
        editor.notices().inform(tr("There are no strips to merge."));
        return;
    }
    present(shell, new MergeDialog(editor, shell.dialogParent(), std::move(strips), purpose));
}

void MergeActions::add(Editor& editor, Shell& shell) {
    Actions& actions = editor.actions();
    actions.add({.id = "merge.toNewTrack",
                 .text = tr("Merge to New Track…"),
                 .icon = "merge",
                 .menu = Menu::Strip,
                 .group = 80,
                 .keys = "Ctrl+M",
                 .tip = tr("Bakes the selected strips, or all of them, into one. The result stays the same."),
                 .enabled = editor.needsCharacter()},
                [&editor, &shell] { merge(editor, shell, MergeDialog::Purpose::Merge); });
    actions.add({.id = "merge.convert",
                 .text = tr("Convert…"),
                 .menu = Menu::Strip,
                 .group = 80,
                 .tip = tr("Gives a strip another blend mode or influence, with no visible change."),
                 .enabled = {[&editor] { return editor.selection().strips().size() == 1; },
                             tr("This takes exactly one strip.")}},
                [&editor, &shell] { merge(editor, shell, MergeDialog::Purpose::Convert); });
    actions.add({.id = "merge.simplify",
                 .text = tr("Simplify…"),
                 .menu = Menu::Strip,
                 .group = 80,
                 .tip = tr("Fits few keys to a clip, within a tolerance in millimetres."),
                 .enabled = {[&editor] { return editor.character() && !editor.project().clips.empty(); },
                             tr("The project has no clips.")}},
                [&editor, &shell] { present(shell, new SimplifyDialog(editor, shell.dialogParent())); });
}

} // namespace

void installMerge(Editor& editor, Shell& shell) {
    MergeActions::add(editor, shell);
}

} // namespace clipweave::widgets
