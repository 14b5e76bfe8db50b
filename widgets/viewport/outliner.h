#pragma once

#include "core/base/errors.h"
#include "core/model/skeleton.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace clipweave::widgets {

class Editor;

/// The selected character's bones as a tree, with a lock on those that a key cannot reach.
class Outliner : public QWidget {
    Q_OBJECT

public:
    explicit Outliner(Editor& editor, QWidget* parent = nullptr);

protected:
    /// Enter or Down in the search field selects the best match.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followCharacter();
    void rebuild();
    void showSelection();
    void showBlocked();
    void filter();
    void takeSelection();

    Editor& editor_;
    QLineEdit* search_;
    QTreeWidget* tree_;
    QLabel* hint_;
    Shared<Skeleton> skeleton_;
    std::vector<QTreeWidgetItem*> bones_;
    bool isUpdating_ = false;
};

} // namespace clipweave::widgets
