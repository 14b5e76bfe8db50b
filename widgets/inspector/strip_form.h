#pragma once

#include "core/schema/strip_properties.h"
#include "widgets/inspector/property_form.h"

class QComboBox;
class QLabel;

namespace clipweave::widgets {

/// The selected strips, by the table of their properties.
class StripForm : public PropertyForm {
    Q_OBJECT

public:
    explicit StripForm(Editor& editor);

protected:
    bool collect() override;
    QString subject() const override;

private:
    Binding bindingOf(const schema::StripProperty& property);
    std::vector<QWidget*> fieldsFor(const schema::StripProperty& property);
    void listBones(const Shared<Skeleton>& skeleton);

    std::vector<Shared<Strip>> picked_;
    QLabel* summary_ = nullptr;
    std::vector<QComboBox*> boneBoxes_;
    Shared<Skeleton> listedSkeleton_;
    schema::Names listedBones_;
};

} // namespace clipweave::widgets
