#pragma once

#include "core/motion/strip_access.h"
#include "widgets/document/editor.h"

class QTabWidget;

namespace clipweave {

class Shell;

/// The Motion menu, and the docks that it opens.
class MotionCommands : public QObject {
    Q_OBJECT

public:
    MotionCommands(Editor& editor, Shell& shell);

private:
    void addDocks();
    void addJoinCommands();
    void addLayerCommands();
    void addWarpCommands();
    /// Adds an action that brings a page of a dock to the front.
    void addPageCommand(ActionSpec spec, const QString& dock, QTabWidget* tabs, int page);
    /// Asks about the active strip, for `enabled` and `checked`. False unless that plays a clip.
    std::function<bool()> activeStripIs(std::function<bool(const ClipStrip&)> test) const;
    std::function<void()> withActiveStrip(std::function<void(const ClipStrip&)> run) const;

    Editor& editor_;
    Shell& shell_;
};

} // namespace clipweave
