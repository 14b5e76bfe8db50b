#pragma once

#include "core/schema/parameter.h"

#include <QStringList>

namespace clipweave::widgets {

/// How a field shows a number: times `scale`, which the limits and the step already are.
struct NumberDisplay {
    double scale = 1;
    double least = 0;
    double most = 0;
    double step = 1;
    QString suffix;
};

NumberDisplay displayOf(const schema::Parameter& parameter);
QStringList choiceLabels(const schema::Parameter& parameter);

} // namespace clipweave::widgets
