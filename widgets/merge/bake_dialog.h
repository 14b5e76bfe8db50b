#pragma once

#include "core/solve/merge.h"
#include "widgets/document/jobs.h"

#include <QDialog>
#include <QTimer>

#include <functional>
#include <optional>

class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace clipweave::widgets {

class Editor;
class ErrorPlot;

/// What a merge or a simplification would do.
struct Bake {
    Result<solve::Merged> result;
    solve::MergeRefusal refusal{};
    size_t keysBefore = 0;
    std::string worstBone{};
    double tolerance = 0; ///< Metres.
};

/// The frame of the Merge and Simplify dialogs. Whenever a setting or the project changes, it works out the result
/// off the interface thread, and shows its figures and its ghost. It is not modal, so the user can scrub and look.
class BakeDialog : public QDialog {
    Q_OBJECT

public:
    /// Commits the result, at once or as soon as it is ready.
    void accept() override;
    void done(int outcome) override;

    /// Unset while it is being worked out.
    const std::optional<Bake>& bake() const { return bake_; }

protected:
    /// It runs on another thread, so it owns copies of what it reads.
    using Work = std::function<Bake(const Project&, const Progress&)>;

    /// `title` also names the undo step; `verb` is on the main button.
    BakeDialog(Editor& editor, QWidget* parent, const QString& title, const QString& verb);

    virtual Work work() const = 0;
    /// Called once the result is the project.
    virtual void committed(const solve::Merged& result) = 0;
    /// The text of a button that takes the suggestion, and what it does.
    virtual QString suggestionText(const solve::MergeOptions&) const { return {}; }
    virtual void takeSuggestion(const solve::MergeOptions&) {}

    /// Call when a setting has changed.
    void restart();
    /// A field for a tolerance in millimetres, which restarts.
    QDoubleSpinBox* toleranceField();

    Editor& editor() const { return editor_; }
    QFormLayout& form() const { return *form_; }
    ErrorPlot& plot() const { return *plot_; }

private:
    static QString refusalText(const solve::MergeRefusal& refusal);

    QLayout* layOutFigures();
    void start();
    void stop();
    void tick();
    void finish(Bake bake);
    void showResult(const Bake& bake);
    void showRefusal(const Bake& bake);

    Editor& editor_;
    CharacterId character_;
    QFormLayout* form_;
    QWidget* figures_;
    QLabel* keys_;
    QLabel* keysCaption_;
    QLabel* error_;
    QLabel* errorCaption_;
    QLabel* refusal_;
    QPushButton* suggestion_;
    ErrorPlot* plot_;
    QProgressBar* progress_;
    QPushButton* confirm_ = nullptr;

    QTimer delay_;
    QTimer ticker_;
    JobId job_;
    std::optional<Bake> bake_;
    bool isConfirmed_ = false;
    bool isClosed_ = false;
};

} // namespace clipweave::widgets
