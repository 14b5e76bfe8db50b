#include "widgets/inspector/parameter_display.h"

#include "core/base/limits.h"
#include "widgets/document/text.h"

namespace clipweave::widgets {

NumberDisplay displayOf(const schema::Parameter& parameter) {
    using namespace schema;
    // In the order of Unit.
    constexpr std::array suffixes{Text(), " frames"_tr, " s"_tr, " m"_tr,  " mm"_tr,
                                  "°"_tr, " %"_tr,      " ×"_tr, " fps"_tr};
    const Unit unit = parameter.unit;
    const double scale = unit == Unit::Share ? 100 : 1;
    const double step = unit == Unit::Share || unit == Unit::Degrees ? 5 : unit == Unit::Metres ? 0.05 : 1;
    return {scale, std::max(parameter.least * scale, -limits::frames), std::min(parameter.most * scale, limits::frames),
            step, translated(suffixes[static_cast<size_t>(unit)])};
}

QStringList choiceLabels(const schema::Parameter& parameter) {
    QStringList labels;
    for (size_t index = 0; index < parameter.words.size(); ++index) {
        labels << (parameter.labels.empty() ? toQt(parameter.words[index]) : translated(parameter.labels[index]));
    }
    return labels;
}

} // namespace clipweave::widgets
