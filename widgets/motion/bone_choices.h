#pragma once

#include "core/base/errors.h"
#include "core/model/skeleton.h"

#include <QStringListModel>
#include <QWidget>

#include <vector>

class QComboBox;
class QFormLayout;

namespace clipweave::widgets {

/// A form in which each row chooses one bone of a skeleton, or none.
class BoneChoices : public QWidget {
    Q_OBJECT

public:
    BoneChoices();

    /// The rows are made again only if the labels or the bones' names are new.
    void setRows(const QStringList& labels, const Skeleton& skeleton, const std::vector<int>& chosen);
    QComboBox& field(int row) const { return *fields_[row]; }

signals:
    void chosen(int row, int bone);

private:
    QStringListModel names_;
    QStringList labels_;
    QFormLayout* form_;
    std::vector<QComboBox*> fields_;
};

} // namespace clipweave::widgets
