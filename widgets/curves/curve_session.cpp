#include "widgets/curves/curve_session.h"

#include "widgets/document/editor.h"

#include <algorithm>
#include <iterator>

namespace clipweave::widgets {

CurveSession& CurveSession::of(Editor& editor) {
    auto* session = editor.findChild<CurveSession*>(QString(), Qt::FindDirectChildrenOnly);
    return session ? *session : *new CurveSession(editor);
}

CurveSession::CurveSession(Editor& editor) : QObject(&editor), editor_(editor) {
    const auto followAfresh = [this] {
        forced_ = {};
        followEditor();
    };
    connect(&editor.selection(), &Selection::stripsChanged, this, followAfresh);
    connect(&editor.selection(), &Selection::characterChanged, this, followAfresh);
    connect(&editor.tweak(), &TweakState::destinationChanged, this, followAfresh);
    connect(&editor.document(), &Document::changed, this, [this](const Project&, Change change) {
        followEditor();
        if (change != Change::Preview && !selection_.empty()) {
            select(curves_.existing(selection_));
        }
    });
    followEditor();
}

void CurveSession::setShowsEuler(bool shows) {
    if (std::exchange(showsEuler_, shows) != shows) {
        followEditor();
    }
}

void CurveSession::showSelectedStrip() {
    forced_ = editor_.selection().activeStrip();
    followEditor();
}

void CurveSession::followEditor() {
    const StripId tweaked = editor_.tweak().destination().strip;
    if (forced_) {
        follow(forced_);
    } else {
        follow(tweaked ? tweaked : editor_.selection().activeStrip());
    }
}

void CurveSession::follow(StripId strip) {
    const Character* character = editor_.character();
    character_ = character ? character->id : CharacterId{};
    const solve::KeyDestination& tweaked = editor_.tweak().destination();
    const keys::CurveOwner owner{strip,
                                 {},
                                 strip == tweaked.strip ? tweaked.scope : edit::KeyScope::Strip,
                                 showsEuler_,
                                 !strip && character && character->action ? character_ : CharacterId{}};
    keys::CurveOwner shown = curves_.owner();
    shown.asEuler = owner.asEuler;
    const bool isAnother = owner != shown;
    curves_ = keys::CurveSet(editor_.project(), owner);
    if (isAnother) {
        selection_.clear();
        shownSelection_.reset();
        emit ownerChanged();
    }
    emit curvesChanged();
    if (isAnother) {
        emit selectionChanged();
    }
}

void CurveSession::select(keys::KeySelection selection) {
    selection_ = std::move(selection);
    announceSelection();
}

void CurveSession::setShownCurves(const std::optional<std::vector<keys::CurveRef>>& curves) {
    shown_ = curves ? std::optional(std::set(curves->begin(), curves->end())) : std::nullopt;
    announceSelection();
}

void CurveSession::announceSelection() {
    const auto isShown = [&](const auto& entry) { return !shown_ || shown_->contains(entry.first); };
    shownSelection_.reset();
    if (!std::ranges::all_of(selection_, isShown)) {
        keys::KeySelection& shown = shownSelection_.emplace();
        std::ranges::copy_if(selection_, std::inserter(shown, shown.end()), isShown);
    }
    emit selectionChanged();
    if (!editor_.document().isPreviewing()) {
        editor_.actions().refresh();
    }
}

void CurveSession::selectBakedKeys() {
    select(curves_.select(curves_.refs(), {}, KeyOrigin::Baked));
}

void CurveSession::perform(std::string_view name, schema::Values values, const QString& label,
                           const QString& mergeKey) {
    values.try_emplace("keys", schema::objectOf(picked()));
    const Result<ops::Outcome> outcome = ops::run(name, editor_.document().committed(), std::move(values));
    if (editor_.commit(label, outcome, mergeKey)) {
        select(std::any_cast<keys::KeySelection>(outcome->report.details));
    }
}

void CurveSession::preview(std::string_view name, const keys::PickedKeys& keys, schema::Values values) {
    values.emplace("keys", schema::objectOf(keys));
    if (const Result<ops::Outcome> outcome = ops::run(name, editor_.document().committed(), std::move(values))) {
        editor_.document().preview(outcome->project);
        select(std::any_cast<keys::KeySelection>(outcome->report.details));
    }
}

void CurveSession::insert(std::vector<keys::CurveRef> curves, Frame frame, std::optional<double> value) {
    schema::Values values{{"keys", schema::objectOf(keys::PickedKeys{curves_.owner(), {}, std::move(curves)})},
                          {"frame", frame}};
    if (value) {
        values["value"] = *value;
    }
    perform("insert-keys", std::move(values), tr("Insert Keys"));
}

void CurveSession::set(Interpolation interpolation) {
    perform("set-keys", {{"interpolation", std::string(toWord(interpolation))}}, tr("Set Interpolation"));
}

void CurveSession::set(HandleType type) {
    perform("set-keys", {{"handles", std::string(toWord(type))}}, tr("Set Handle Type"));
}

void CurveSession::paste(const std::string& bone) {
    const bool isOneBone = std::ranges::all_of(copied_, [&](const auto& entry) {
        return entry.first.kind == keys::CurveKind::Clip &&
               entry.first.channel.bone == copied_.begin()->first.channel.bone;
    });
    keys::CopiedKeys keys;
    for (const auto& [ref, run] : copied_) {
        keys::CurveRef target = ref;
        const auto isOfItsKind = [&, property = ref.channel.property](const auto& entry) {
            return entry.first.channel.bone == bone &&
                   belongsToBone(entry.first.channel.property) == belongsToBone(property);
        };
        if (isOneBone && !bone.empty() && std::ranges::any_of(curves_.curves(), isOfItsKind)) {
            target.channel.bone = bone;
        }
        keys[target] = run;
    }
    perform("copy-keys", {{"copied", schema::objectOf(std::move(keys))}, {"to", editor_.frame()}}, tr("Paste Keys"));
}

} // namespace clipweave::widgets
