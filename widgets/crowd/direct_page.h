#pragma once

#include "core/crowd/directing.h"

#include <QWidget>

class QStackedLayout;
class QTreeWidget;

namespace clipweave::widgets {

class Editor;
class PlanView;

/// The battle at the playhead from above, its duels, and the director's commands.
class DirectPage : public QWidget {
    Q_OBJECT

public:
    explicit DirectPage(Editor& editor);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeControls();
    void makeDuelList();
    void showDuels();
    void showPlan();
    void goToDuel(int row);

    Editor& editor_;
    QStackedLayout* pages_;
    PlanView* plan_;
    QTreeWidget* list_;

    std::vector<crowd::DuelSummary> duels_;
    std::vector<CharacterId> drawn_; ///< Who each figure of the plan is.
    Shared<std::vector<Marker>> listed_;
};

} // namespace clipweave::widgets
