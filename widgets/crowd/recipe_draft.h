#pragma once

#include "core/crowd/recipe.h"

#include <QObject>
#include <QStringList>

#include <functional>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QPushButton;

namespace clipweave::widgets {

class Editor;

/// The recipe while it is being written. It joins the project, and undo, when a battle is generated from it.
/// The fields that it makes show it and change it.
class RecipeDraft : public QObject {
    Q_OBJECT

public:
    /// Reaches one member. Fields of the current team or outcome look it up on each call.
    template <class T>
    using Member = std::function<T&(Recipe&)>;

    struct Limits {
        double least = 0;
        double most = 100;
        int decimals = 2;
        QString suffix{};
    };

    explicit RecipeDraft(Editor& editor);

    const Recipe& recipe() const { return recipe_; }
    void edit(const std::function<void(Recipe&)>& change);
    /// Keeps the teams, the winner and the seed, and suggests the rest. An unset id is the mannequin.
    void chooseCharacter(SkeletonId skeleton);
    /// Whether the user has changed it since it came from, or went into, a battle or a file.
    bool hasUnkeptChanges() const { return recipe_ != kept_; }
    void markKept(const Recipe& recipe) { kept_ = recipe; }
    /// Calls `show` now, and whenever the recipe or the project's clips change.
    void watch(QObject* context, const std::function<void()>& show);

    QDoubleSpinBox* numberField(const Limits& limits, const std::function<double()>& read,
                                const std::function<void(Recipe&, double)>& write);
    QDoubleSpinBox* numberField(const Limits& limits, const Member<double>& member);
    QCheckBox* flagField(const QString& text, const Member<bool>& member);
    QComboBox* clipField(const Member<std::string>& member, bool optional);
    /// A button with a menu in which several of `choices` can be ticked.
    QPushButton* namesField(const Member<std::vector<std::string>>& member,
                            const std::function<std::vector<std::string>()>& choices);

    std::vector<std::string> clipNames() const;

signals:
    void changed();

private:
    void adoptProject();

    Editor& editor_;
    Recipe recipe_ = crowd::defaultRecipe();
    Recipe kept_;
};

} // namespace clipweave::widgets
