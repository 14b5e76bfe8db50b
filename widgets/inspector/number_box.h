#pragma once

#include <QDoubleSpinBox>

#include <optional>

namespace clipweave::widgets {

/// A compact number field with no trailing zeros. It reports a value when typing ends, and can show that several
/// things have different values.
class NumberBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    NumberBox(double least, double most, const QString& unit = {}, QWidget* parent = nullptr);

    /// Without a signal.
    void showValue(double number, bool isMixed);

    QSize sizeHint() const override { return {64, QDoubleSpinBox::sizeHint().height()}; }
    QSize minimumSizeHint() const override { return {40, sizeHint().height()}; }

protected:
    QString textFromValue(double number) const override;
    double valueFromText(const QString& text) const override;
    /// Lets every key in. Qt would drop those that lead past a limit, and so make 15 of 150.
    QValidator::State validate(QString& text, int& cursor) const override;

private:
    std::optional<double> numberIn(QString text) const;
    bool wasRetyped_ = false;
    std::optional<double> mixedValue_; ///< Shown as a dash for as long as it is the value.
};

} // namespace clipweave::widgets
