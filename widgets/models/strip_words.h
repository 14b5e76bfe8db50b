#pragma once

#include "core/model/strip.h"

#include <QCoreApplication>
#include <QStringList>

namespace clipweave {

/// What the interface calls a strip's settings. Each list is in the order of its enumeration.
class StripWords {
    Q_DECLARE_TR_FUNCTIONS(clipweave::StripWords)

public:
    static QStringList blendModes();
    static QStringList extensions();
    static QStringList fadeShapes();
    static QStringList loopModes();
    static QStringList matchTargets();
    static QStringList maskPresets();

    static QString blendMode(BlendMode blend) { return blendModes().at(static_cast<int>(blend)); }
    /// The name of its preset, or its own.
    static QString mask(const Mask& mask);
    /// With at most two decimals, in the user's locale.
    static QString number(double value);
};

} // namespace clipweave
