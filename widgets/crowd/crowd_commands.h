#pragma once

#include "core/base/errors.h"
#include "core/schema/parameter.h"
#include "widgets/document/jobs.h"

#include <QObject>

namespace clipweave::widgets {

class Editor;
class RecipeDraft;
class Shell;

/// The actions that generate and direct a battle.
class CrowdCommands : public QObject {
    Q_OBJECT

public:
    CrowdCommands(Editor& editor, Shell& shell, RecipeDraft& draft);

private:
    void addDirectingActions();
    bool fighterIsSelected() const;
    void generate();
    void announceBattle();
    void announceDirection();
    void reroll();
    void chooseSelectedAsWinner();
    void togglePin();
    /// For what plays no fight, and so needs no job.
    void direct(const QString& label, schema::Values values);
    void goToEvent(bool forward);
    void openRecipe();
    void saveRecipe();
    void saveLog();

    Editor& editor_;
    Shell& shell_;
    RecipeDraft& draft_;
    JobId generating_;
};

} // namespace clipweave::widgets
