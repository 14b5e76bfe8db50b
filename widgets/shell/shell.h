#pragma once

#include "widgets/document/clip_drag.h"

#include <QString>

#include <cstdint>
#include <vector>

class QDockWidget;
class QWidget;

namespace clipweave::widgets {

/// Docks in one place are tabs: Left with the library, Right with the inspector, Bottom with the timeline.
enum class DockPlace : std::uint8_t { Left, Right, Bottom };

struct DockSpec {
    QString id{};    ///< Such as "timeline". The action "window.<id>" shows the dock.
    QString title{}; ///< Translated; one word if you can, since it is a tab.
    DockPlace place = DockPlace::Right;
    bool onDemand = false; ///< Closed until `showDock` or the Window menu opens it.
};

/// What the main window offers each area. It takes ownership of the widgets.
///
/// The toolbar shows where the next key will go, and these actions, which the areas add: "tweak.addLayer",
/// "tweak.toggle", "key.insert", "key.auto", "merge.toNewTrack" and "crowd.show". The window itself adds "file.*",
/// "edit.undo", "edit.redo", and "play.toggle", ".previous", ".next", ".start", ".end" and ".loop".
class Shell {
public:
    virtual ~Shell() = default;

    /// The parent for dialogs.
    virtual QWidget* dialogParent() = 0;

    /// At 1280x720 a side dock is about 270x370 and the bottom one 1280x260: keep minimum sizes below that, and
    /// put a long form in `scrolling()`.
    virtual QDockWidget* addDock(const DockSpec& spec, QWidget* content) = 0;
    /// Opens it and brings its tab to the front.
    virtual void showDock(const QString& id) = 0;
    virtual void setViewport(QWidget* viewport) = 0;

    /// The inspector dock is a scrolling column of sections, by rising `order`: 0 for the strip's own, 50 and up
    /// for extras. It supplies the margins. Hide `content` when it has nothing to show, and its heading goes too.
    /// An empty title gives no heading.
    virtual void addInspectorSection(const QString& title, QWidget* content, int order) = 0;

    /// A small control beside the key destination, such as the falloff. There are about 200 px for all of them.
    virtual void addToolbarWidget(QWidget* widget) = 0;
    /// At the right of the status bar.
    virtual void addStatusWidget(QWidget* widget) = 0;

    /// Reads any files in the background, places the clips as one undo step, selects the new strips, and says what
    /// was detected or what went wrong. A sound file is added as a sound, and a project file is opened instead.
    virtual void dropClips(const std::vector<ClipSource>& sources, const DropTarget& target) = 0;

    /// File dialogs that remember their folder. `filter` is as for QFileDialog. Empty if the user cancels.
    virtual QString askOpenPath(const QString& title, const QString& filter) = 0;
    virtual QString askSavePath(const QString& title, const QString& filter, const QString& suggestedName) = 0;
};

} // namespace clipweave::widgets
