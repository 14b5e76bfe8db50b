#pragma once

#include "widgets/crowd/recipe_draft.h"

#include <QWidget>

class QFormLayout;
class QTreeWidget;

namespace clipweave::widgets {

/// One of the recipe's lists: its rows, buttons to add and remove one, and a form for the current one.
class RecipeList : public QWidget {
    Q_OBJECT

public:
    void setCurrent(int row);

protected:
    struct Row {
        QString text;
        QString figure;
        QIcon icon{};
    };

    RecipeList(RecipeDraft& draft, const QString& name, size_t fewest, size_t most);

    /// Call it once the form is built.
    void showRows(const std::function<std::vector<Row>()>& rows, const std::function<void(Recipe&)>& add,
                  const std::function<void(Recipe&)>& remove);
    size_t currentOf(size_t count) const { return std::min(current_, count - 1); }
    QFormLayout& form() { return *form_; }

private:
    RecipeDraft& draft_;
    QTreeWidget* list_;
    QFormLayout* form_;
    size_t fewest_;
    size_t most_;
    size_t current_ = 0;
};

class TeamList : public RecipeList {
    Q_OBJECT

public:
    explicit TeamList(RecipeDraft& draft);

private:
    void addLooks(RecipeDraft& draft);
    void addArea(RecipeDraft& draft);
    Team& team(Recipe& recipe) const { return recipe.teams[currentOf(recipe.teams.size())]; }
    const Team& team(const Recipe& recipe) const { return recipe.teams[currentOf(recipe.teams.size())]; }
};

class OutcomeList : public RecipeList {
    Q_OBJECT

public:
    explicit OutcomeList(RecipeDraft& draft);

private:
    static QString sideName(const Recipe& recipe, bool second);
    static std::vector<Row> rowsOf(const Recipe& recipe);
    Outcome& outcome(Recipe& recipe) const { return recipe.outcomes[currentOf(recipe.outcomes.size())]; }
};

} // namespace clipweave::widgets
