#pragma once

#include "core/edit/coverage.h"
#include "core/motion/joins.h"

#include <QCoreApplication>
#include <QStringList>

namespace clipweave::widgets {

/// What the timeline says about a strip.
class StripText {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::StripText)

public:
    /// A few letters for each setting that is not the default, most telling first.
    static QStringList badges(const Strip& strip, std::span<const edit::StandIn> standIns);
    /// A name without the words that it starts and ends with as `other` does, since the takes of a session are named
    /// alike.
    static QString tellingPart(const QString& name, const QString& other);
    /// Several lines, for a tooltip or a screen reader.
    static QString summary(const Project& project, const Strip& strip, FrameRange span);
    static QString join(const motion::JoinGrading& grading);
    static QString marker(const Marker& marker);
};

} // namespace clipweave::widgets
