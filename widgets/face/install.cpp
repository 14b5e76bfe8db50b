#include "widgets/face/install.h"

#include "widgets/document/editor.h"
#include "widgets/face/face_panel.h"
#include "widgets/face/parts_panel.h"
#include "widgets/shell/shell.h"

namespace clipweave::widgets {

void installFace(Editor& editor, Shell& shell) {
    shell.addDock({.id = "face", .title = FacePanel::tr("Face"), .place = DockPlace::Left}, new FacePanel(editor));
    shell.addDock({.id = "parts", .title = PartsPanel::tr("Parts"), .place = DockPlace::Right, .onDemand = true},
                  new PartsPanel(editor));
    editor.actions().add({.id = "character.parts",
                          .text = PartsPanel::tr("Choose Parts…"),
                          .icon = "eye",
                          .menu = Menu::Track,
                          .group = 40,
                          .tip = PartsPanel::tr("Chooses what the character holds, and which parts of its mesh show."),
                          .enabled = editor.needsCharacter()},
                         [&shell] { shell.showDock("parts"); });
}

} // namespace clipweave::widgets
