#pragma once

#include "core/schema/strip_properties.h"

#include <QCoreApplication>
#include <QStringList>

namespace clipweave::widgets {

/// What the interface calls a strip's settings. Each list is in the order of its enumeration.
class StripWords {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::StripWords)

public:
    static QStringList of(std::span<const Text> labels);
    static QStringList blendModes() { return of(labelsFor(BlendMode{})); }
    static QStringList maskPresets();

    static QString blendMode(BlendMode blend) {
        return of(labelsFor(blend).subspan(static_cast<size_t>(blend), 1)).front();
    }
    /// The name of its preset, or its own.
    static QString mask(const Mask& mask);
    /// With at most two decimals, in the user's locale.
    static QString number(double value);
};

} // namespace clipweave::widgets
