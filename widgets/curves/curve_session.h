#pragma once

#include "core/keys/key_edits.h"

#include <QObject>

#include <set>

namespace clipweave {

class Editor;

/// Whose curves are being edited, and which of their keys are selected. It follows the tweaked strip, or else the
/// selected one, or else the selected character's action.
class CurveSession : public QObject {
    Q_OBJECT

public:
    /// The editor's one session, made at the first call.
    static CurveSession& of(Editor& editor);

    Editor& editor() const { return editor_; }
    /// As they are shown, so with any preview.
    const CurveSet& curves() const { return curves_; }
    /// The project that edits start from.
    const Project& committed() const;
    /// The character that plays them; unset if there is none.
    CharacterId character() const { return character_; }
    /// Shows the selected strip, even while another is tweaked.
    void showSelectedStrip();

    /// The selected keys of the curves on show, so that no edit reaches a key that the user cannot see.
    const KeySelection& selection() const { return shownSelection_ ? *shownSelection_ : selection_; }
    const KeySelection& wholeSelection() const { return selection_; }
    /// Unset for all.
    void setShownCurves(const std::optional<std::vector<CurveRef>>& curves);
    void select(KeySelection selection);
    void selectBakedKeys();

    /// Calls a function of key_edits.h on the selection, as one undo step.
    template <class Edit, class... Settings>
    void apply(const QString& label, Edit edit, const Settings&... settings) {
        commit(label, edit(committed(), curves_.owner(), selection(), settings...));
    }
    /// These two also select the edited keys. For `mergeKey` see Document::commit.
    void commit(const QString& label, Result<KeyEdit> edit, const QString& mergeKey = {});
    void preview(Result<KeyEdit> edit);

    void copy() { copied_ = copyKeys(curves_, selection()); }
    bool canPaste() const { return !copied_.empty() && !curves_.curves().empty(); }
    /// At the playhead. The keys of one bone go to `bone`, if it is not empty.
    void paste(const std::string& bone);

signals:
    /// Before the two below.
    void ownerChanged();
    void curvesChanged();
    void selectionChanged();

private:
    explicit CurveSession(Editor& editor);

    void follow(StripId strip);
    void followEditor();
    void announceSelection();

    Editor& editor_;
    CurveSet curves_;
    CharacterId character_;
    StripId forced_; ///< By showSelectedStrip, until the selection or the tweak changes.
    KeySelection selection_;
    std::optional<std::set<CurveRef>> shown_;
    std::optional<KeySelection> shownSelection_; ///< Unset while it would be the whole.
    CopiedKeys copied_;
};

} // namespace clipweave
