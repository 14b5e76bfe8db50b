#pragma once

#include "core/eval/evaluator.h"
#include "core/motion/joins.h"
#include "core/render/body.h"
#include "widgets/document/editor.h"

#include <QElapsedTimer>
#include <QListWidget>
#include <QTimer>

#include <functional>
#include <optional>

namespace clipweave::widgets {

/// A version of the project that the user may take.
struct Offer {
    Project project;
    eval::Evaluator evaluator; ///< Of the character that it changes.
    FrameRange preview;        ///< The frames that its picture plays, over and over.
    QString title;
    QString detail;
    std::optional<motion::JoinGrade> grade;
    eval::StackView view;
};

QColor colourOfGrade(motion::JoinGrade grade);

/// Offers that are worked out in the background, each with a moving picture. A click, or Enter, takes one as an undo
/// step. The offers stay while the user tries one after another.
class OfferList : public QListWidget {
    Q_OBJECT

public:
    /// Runs on another thread.
    using Search = std::function<Result<std::vector<Offer>>(const Project&, const Progress&)>;

    OfferList(Editor& editor, QString undoLabel);

    /// Offers what `search` finds for `strip`, unless those on show are for it and still stand.
    void showFor(StripId strip, const Search& search);
    /// For new settings: searches again, from the version that the offers on show came from.
    void searchAgain(const Search& search);
    /// The next `showFor` searches, whatever is on show.
    void forget() { strip_ = {}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setOffers(Result<std::vector<Offer>> offers);
    void take(int row);
    void markTaken();
    void animate();

    Editor& editor_;
    QString undoLabel_;
    StripId strip_;
    Project base_;
    std::vector<Project> taken_; ///< The versions that came from `base_` by a click here.
    std::vector<Offer> offers_;
    QString status_; ///< Shown while there are no offers.
    JobId job_;
    render::BodyCache bodies_;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace clipweave::widgets
