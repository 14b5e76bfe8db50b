#pragma once

#include "core/keys/key_edits.h"
#include "core/schema/parameter.h"

#include <QObject>

#include <set>

namespace clipweave::widgets {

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
    const keys::CurveSet& curves() const { return curves_; }
    /// The character that plays them; unset if there is none.
    CharacterId character() const { return character_; }
    /// Whether quaternions are shown and edited as Euler angles.
    void setShowsEuler(bool shows);
    /// Shows the selected strip, even while another is tweaked.
    void showSelectedStrip();

    /// The selected keys of the curves on show, so that no edit reaches a key that the user cannot see.
    const keys::KeySelection& selection() const { return shownSelection_ ? *shownSelection_ : selection_; }
    const keys::KeySelection& wholeSelection() const { return selection_; }
    /// Unset for all.
    void setShownCurves(const std::optional<std::vector<keys::CurveRef>>& curves);
    void select(keys::KeySelection selection);
    void selectBakedKeys();

    keys::PickedKeys picked() const { return {curves_.owner(), selection()}; }
    /// Runs an operation on the selection, unless `values` has "keys", as one undo step, and selects the edited keys.
    /// For `mergeKey` see Document::commit.
    void perform(std::string_view name, schema::Values values, const QString& label, const QString& mergeKey = {});
    /// The same, with no undo step yet.
    void preview(std::string_view name, const keys::PickedKeys& keys, schema::Values values);
    void insert(std::vector<keys::CurveRef> curves, Frame frame, std::optional<double> value = {});
    void set(Interpolation interpolation);
    void set(HandleType type);

    void copy() { copied_ = keys::copyKeys(curves_, selection()); }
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
    keys::CurveSet curves_;
    CharacterId character_;
    bool showsEuler_ = false;
    StripId forced_; ///< By showSelectedStrip, until the selection or the tweak changes.
    keys::KeySelection selection_;
    std::optional<std::set<keys::CurveRef>> shown_;
    std::optional<keys::KeySelection> shownSelection_; ///< Unset while it would be the whole.
    keys::CopiedKeys copied_;
};

} // namespace clipweave::widgets
