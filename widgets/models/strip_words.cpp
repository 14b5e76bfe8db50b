#include "widgets/models/strip_words.h"

#include "core/model/names.h"
#include "core/motion/masks.h"

#include <QLocale>

#include <cmath>

namespace clipweave {

QStringList StripWords::blendModes() {
    return {tr("Replace"), tr("Combine"), tr("Add", "blend mode"), tr("Subtract"), tr("Multiply")};
}

QStringList StripWords::extensions() {
    return {tr("Hold"), tr("Hold forward"), tr("Nothing")};
}

QStringList StripWords::fadeShapes() {
    return {tr("Smooth"), tr("Linear")};
}

QStringList StripWords::loopModes() {
    return {tr("Restart"), tr("Carry on"), tr("In place")};
}

QStringList StripWords::matchTargets() {
    return {tr("Off"), tr("Previous"), tr("Next")};
}

QStringList StripWords::maskPresets() {
    return {tr("Upper body"), tr("Lower body"), tr("Left arm"), tr("Right arm"), tr("Head")};
}

QString StripWords::mask(const Mask& mask) {
    const auto words = wordsFor(MaskPreset{});
    if (const auto found = std::ranges::find(words, mask.name); found != words.end()) {
        return maskPresets().at(found - words.begin());
    }
    return mask.name.empty() ? tr("Masked") : QString::fromStdString(mask.name);
}

QString StripWords::number(double value) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(std::round(value * 100) / 100 + 0.0, 'g', 10);
}

} // namespace clipweave
