#pragma once

#include "core/base/errors.h"
#include "core/model/skeleton.h"

#include <QWidget>

#include <set>

class QComboBox;
class QFormLayout;
class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace clipweave::widgets {

class Editor;

/// What the selected character holds, which parts of its mesh it has, and which of those show at the playhead.
class PartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PartsPanel(Editor& editor, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followCharacter();
    /// Says so, once, when a character turns up with several things in one hand.
    void offerChoice(const Skeleton& skeleton);
    void listParts();
    void showHands();
    void showMoment();
    void chooseHeld(Side side, int choice);
    void takeTick(QTreeWidgetItem* row, int column);
    void perform(const char* parameter, std::vector<std::string> names);

    Editor& editor_;
    QFormLayout* form_;
    std::array<QComboBox*, 2> hands_{}; ///< By side.
    QTreeWidget* list_;
    QLabel* hint_;
    Shared<Skeleton> skeleton_;
    std::vector<std::string> names_;                  ///< By row.
    std::vector<std::vector<const MeshPart*>> parts_; ///< By row; in `skeleton_`.
    std::set<SkeletonId> offered_;
};

} // namespace clipweave::widgets
