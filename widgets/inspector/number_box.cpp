#include "widgets/inspector/number_box.h"

#include <QLineEdit>

#include <algorithm>
#include <cmath>
#include <utility>

namespace clipweave::widgets {

NumberBox::NumberBox(double least, double most, const QString& unit, QWidget* parent) : QDoubleSpinBox(parent) {
    setDecimals(3);
    setRange(least, most);
    setSuffix(unit);
    setKeyboardTracking(false);
    setButtonSymbols(NoButtons);
    setCorrectionMode(CorrectToPreviousValue);
    // Typing the value that a dash hides changes nothing here, but does for the others.
    connect(lineEdit(), &QLineEdit::textEdited, this, [this](const QString& typed) {
        wasRetyped_ = hasAcceptableInput() && mixedValue_ == valueFromText(typed);
    });
    connect(this, &NumberBox::editingFinished, this, [this] {
        if (std::exchange(wasRetyped_, false)) {
            emit valueChanged(value());
        }
    });
}

void NumberBox::showValue(double number, bool isMixed) {
    const QSignalBlocker quiet(this);
    setValue(number);
    if (isMixed || mixedValue_) {
        mixedValue_ = isMixed ? std::optional(value()) : std::nullopt;
        setSuffix(suffix()); // Writes the text again.
    }
}

std::optional<double> NumberBox::numberIn(QString text) const {
    text = text.trimmed();
    if (const QString unit = suffix().trimmed(); text.endsWith(unit)) {
        text.chop(unit.size());
    }
    bool isNumber = false;
    const double number = locale().toDouble(text.trimmed(), &isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

double NumberBox::valueFromText(const QString& text) const {
    return std::clamp(numberIn(text).value_or(value()), minimum(), maximum());
}

QValidator::State NumberBox::validate(QString& text, int&) const {
    return numberIn(text) ? QValidator::Acceptable : QValidator::Intermediate;
}

QString NumberBox::textFromValue(double number) const {
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    return mixedValue_ == number ? QStringLiteral("—") : plain.toString(number + 0.0, 'g', 10);
}

} // namespace clipweave::widgets
