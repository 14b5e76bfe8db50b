#pragma once

#include <QCoreApplication>

class QWidget;

namespace clipweave::widgets {
class Editor;
}

namespace clipweave::app {

/// Work that is on screen but not in the project: an unkeyed pose, and a crowd recipe that no battle was made from.
class Drafts {
    Q_DECLARE_TR_FUNCTIONS(clipweave::app::Drafts)

public:
    /// Whether the project can still be saved, and so whether a key would keep the pose.
    enum class Keying : std::uint8_t { Offered, Useless };

    /// Asks about each. True if all of them are kept by now, or the user lets them go.
    static bool confirmDropping(widgets::Editor& editor, QWidget* parent, Keying keying);
};

} // namespace clipweave::app
