#include "widgets/inspector/number_box.h"

namespace clipweave {

NumberBox::NumberBox(double least, double most, const QString& unit, QWidget* parent) : QDoubleSpinBox(parent) {
    setDecimals(3);
    setRange(least, most);
    setSuffix(unit);
    setKeyboardTracking(false);
    setButtonSymbols(NoButtons);
    setCorrectionMode(CorrectToPreviousValue);
}

void NumberBox::showValue(double number, bool isMixed) {
    const QSignalBlocker quiet(this);
    setValue(number);
    if (isMixed || mixedValue_) {
        mixedValue_ = isMixed ? std::optional(value()) : std::nullopt;
        setSuffix(suffix()); // Writes the text again.
    }
}

QString NumberBox::textFromValue(double number) const {
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    return mixedValue_ == number ? QStringLiteral("—") : plain.toString(number + 0.0, 'g', 10);
}

} // namespace clipweave
