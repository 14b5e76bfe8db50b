#include "widgets/game/install.h"

#include "widgets/game/export_list_panel.h"
#include "widgets/game/source_watch.h"
#include "widgets/shell/shell.h"

namespace clipweave::widgets {

void installGame(Editor& editor, Shell& shell) {
    shell.addDock({"exportList", ExportListPanel::tr("Export List"), DockPlace::Bottom, true},
                  new ExportListPanel(editor, shell));
    new SourceWatch(editor);
}

} // namespace clipweave::widgets
