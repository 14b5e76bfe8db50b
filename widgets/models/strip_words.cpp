#include "widgets/models/strip_words.h"

#include "core/model/names.h"
#include "core/motion/masks.h"
#include "widgets/document/text.h"

#include <QLocale>

#include <cmath>

namespace clipweave::widgets {

QStringList StripWords::of(std::span<const Text> labels) {
    QStringList words;
    for (const Text label : labels) {
        words << translated(label);
    }
    return words;
}

QStringList StripWords::maskPresets() {
    return of(schema::maskLabels().subspan(1));
}

QString StripWords::mask(const Mask& mask) {
    const auto words = motion::wordsFor(motion::MaskPreset{});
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

} // namespace clipweave::widgets
