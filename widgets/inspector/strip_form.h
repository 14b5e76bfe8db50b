#pragma once

#include "core/schema/strip_properties.h"
#include "widgets/inspector/property_form.h"

class QLabel;

namespace clipweave {

/// The selected strips, by the table of their properties.
class StripForm : public PropertyForm {
    Q_OBJECT

public:
    explicit StripForm(Editor& editor);

protected:
    bool collect() override;
    QString subject() const override;

private:
    using Value = schema::Value;

    std::vector<QWidget*> fieldsFor(const schema::StripProperty& property);
    std::vector<QWidget*> nameFields(const schema::StripProperty& property);
    /// `toValue` gets the field's number and the strip's present value.
    Setting settingOf(const schema::StripProperty& property, const std::function<double(const Value&)>& toNumber,
                      const std::function<Value(double, const Value&)>& toValue);
    void listBones(const Shared<Skeleton>& skeleton);

    std::vector<Shared<Strip>> picked_;
    QLabel* summary_ = nullptr;
    std::vector<QComboBox*> boneBoxes_;
    Shared<Skeleton> listedSkeleton_;
    schema::Names listedBones_;
};

} // namespace clipweave
