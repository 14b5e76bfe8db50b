#pragma once

#include "widgets/crowd/recipe_draft.h"

#include <QWidget>

class QFormLayout;
class QLabel;

namespace clipweave::widgets {

class PlanView;
class TeamList;

/// The recipe as a form, under a plan of where the teams start.
class BattlePage : public QWidget {
    Q_OBJECT

public:
    BattlePage(Editor& editor, RecipeDraft& draft);

private:
    QWidget* makeForm();
    QWidget* makeCharacterField();
    QWidget* makeFighterCountField();
    QWidget* makeSeedField();
    QWidget* makeWinnerField();
    void addClipRows(QFormLayout& form);
    void addNumberRows(QFormLayout& form);
    void showPlan();

    Editor& editor_;
    RecipeDraft& draft_;
    PlanView* plan_;
    TeamList* teams_;
    QLabel* problem_;
};

} // namespace clipweave::widgets
