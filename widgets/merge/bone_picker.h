#pragma once

#include "core/model/skeleton.h"

#include <QWidget>

#include <string>
#include <vector>

class QComboBox;
class QTreeWidget;

namespace clipweave::widgets {

/// All bones, the selected ones, or those ticked in a tree, where a tick takes the bones below along.
class BonePicker : public QWidget {
    Q_OBJECT

public:
    BonePicker(const Skeleton& skeleton, const std::vector<int>& selected);

    bool picksAll() const;
    /// Meaningful unless it picks all.
    std::vector<std::string> names() const;

signals:
    void changed();

private:
    enum class Scope : std::uint8_t { All, Chosen, Selected };

    Scope scope() const;

    QComboBox* scope_;
    QTreeWidget* tree_;
    std::vector<std::string> selected_;
};

} // namespace clipweave::widgets
