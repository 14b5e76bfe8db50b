#include "app/drafts.h"

#include "widgets/crowd/recipe_draft.h"
#include "widgets/document/editor.h"
#include "widgets/shell/question.h"

namespace clipweave::app {

bool Drafts::confirmDropping(widgets::Editor& editor, QWidget* parent, Keying keying) {
    const auto confirm = [&](const std::function<bool()>& isAtRisk, const QString& question, const QString& keep,
                             const QString& keepingAction) {
        if (!isAtRisk()) {
            return true;
        }
        const widgets::Answer answer =
            widgets::askBeforeLosing(parent, tr("Unsaved Work"), question, tr("Discard"), keep);
        if (answer == widgets::Answer::Safe) {
            editor.actions().trigger(keepingAction); // It may be refused or cancelled.
        }
        return answer == widgets::Answer::Risky || !isAtRisk();
    };
    const auto* recipe = editor.findChild<widgets::RecipeDraft*>();
    return confirm([&] { return editor.tweak().pendingPose().has_value(); }, tr("The pose on screen is not keyed."),
                   keying == Keying::Offered ? tr("Key Pose") : QString(), "key.insert") &&
           confirm([&] { return recipe && recipe->hasUnkeptChanges(); },
                   tr("The crowd recipe has changes that no battle was generated from."), tr("Save Recipe…"),
                   "crowd.saveRecipe");
}

} // namespace clipweave::app
