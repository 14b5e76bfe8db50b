#include "widgets/motion/bone_choices.h"

#include "widgets/document/bone_texts.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace clipweave::widgets {

BoneChoices::BoneChoices() : form_(formLayout(this)) {}

void BoneChoices::setRows(const QStringList& labels, const Skeleton& skeleton, const std::vector<int>& chosen) {
    const QStringList names = QStringList{tr("(none)")} + boneTexts(skeleton);
    if (labels != labels_ || names != names_.stringList()) {
        while (form_->rowCount() > 0) {
            form_->removeRow(form_->rowCount() - 1);
        }
        fields_.clear();
        labels_ = labels;
        names_.setStringList(names);
        constexpr int widestLabel = 110;
        for (const QString& text : labels) {
            auto* box = new QComboBox;
            box->setModel(&names_);
            box->setAccessibleName(text);
            box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            box->setMinimumContentsLength(6);
            connect(box, &QComboBox::activated, this,
                    [this, row = static_cast<int>(fields_.size())](int index) { emit this->chosen(row, index - 1); });
            QLabel* label = plainLabel(fontMetrics().elidedText(text, Qt::ElideLeft, widestLabel));
            label->setToolTip(plainTooltip(text));
            form_->addRow(label, box);
            fields_.push_back(box);
        }
    }
    for (size_t row = 0; row < fields_.size(); ++row) {
        fields_[row]->setCurrentIndex(chosen[row] + 1);
    }
}

} // namespace clipweave::widgets
