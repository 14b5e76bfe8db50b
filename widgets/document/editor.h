#pragma once

#include "core/ops/operation.h"
#include "widgets/document/actions.h"
#include "widgets/document/document.h"
#include "widgets/document/jobs.h"
#include "widgets/document/notices.h"
#include "widgets/document/playback.h"
#include "widgets/document/selection.h"
#include "widgets/document/tweak_state.h"

#include <QObject>

namespace clipweave::widgets {

/// The state that all panels share. It outlives every widget of the window. An area's own objects may be its
/// children, where other areas and tests reach them with `findChild<T*>()`; they are destroyed before the state is.
class Editor : public QObject {
    Q_OBJECT

public:
    explicit Editor(QObject* parent = nullptr);
    ~Editor() override;

    Document& document() { return document_; }
    const Document& document() const { return document_; }
    Selection& selection() { return selection_; }
    const Selection& selection() const { return selection_; }
    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }
    TweakState& tweak() { return tweak_; }
    const TweakState& tweak() const { return tweak_; }
    Jobs& jobs() { return jobs_; }
    Actions& actions() { return actions_; }
    Notices& notices() { return notices_; }

    const Project& project() const { return document_.project(); }
    Frame frame() const { return playback_.frame(); }
    /// The selected character and its evaluator; null if there is none. Valid until the project changes.
    const Character* character() const;
    const eval::Evaluator* evaluator() const;

    /// The selection and modes, on the committed project. Valid until either changes.
    ops::Context context() const;
    /// Runs an operation of the table as one undo step, in the background if it is slow. It shows a refusal or the
    /// warnings, selects what was made, and then calls `done`. `label` is by default the operation's title; for
    /// `mergeKey` see Document::commit. Returns the job, if there is one.
    JobId perform(std::string_view name, schema::Values values, QString label = {}, const QString& mergeKey = {},
                  const std::function<void()>& done = {});
    /// The second half of `perform`, for a panel that reads the outcome itself. False if it is a refusal.
    bool commit(const QString& label, const Result<ops::Outcome>& outcome, const QString& mergeKey = {});
    Condition needsCharacter() const;
    Condition needsStrips() const;

    /// Whether later strips follow an edit in the timeline.
    edit::Ripple ripple = edit::Ripple::Off;

    /// A character at the playhead as the user sees it: the audition, the pending pose, its `waitingPose`, or else its
    /// stack, without the upper tracks if the tweak has them off. Empty if there is no such character.
    pose::Pose shownPose(CharacterId character) const;
    /// The same in the world, for every character in the project's order, on all cores.
    void shownWorldPoses(std::vector<pose::WorldPose>& poses) const;

    /// What the library plays on a character, apart from its tracks.
    const std::optional<CharacterPose>& audition() const { return audition_; }
    void setAudition(std::optional<CharacterPose> pose);

signals:
    /// `shownPose` may give something else now: repaint.
    void shownChanged();
    /// An operation has selected a new character or track, which should come into view.
    void characterPicked(clipweave::CharacterId character);

private:
    void follow(const ops::Report& report);

    Document document_;
    Selection selection_{document_};
    Playback playback_{document_};
    TweakState tweak_{document_, selection_, playback_};
    Notices notices_;
    Actions actions_;
    Jobs jobs_{document_};
    std::optional<CharacterPose> audition_;
};

} // namespace clipweave::widgets
