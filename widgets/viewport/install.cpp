#include "widgets/viewport/install.h"

#include "widgets/document/editor.h"
#include "widgets/shell/shell.h"
#include "widgets/viewport/outliner.h"
#include "widgets/viewport/playblast_dialog.h"
#include "widgets/viewport/sound_actions.h"
#include "widgets/viewport/sound_player.h"
#include "widgets/viewport/transform_fields.h"
#include "widgets/viewport/viewport.h"
#include "widgets/viewport/viewport_actions.h"

namespace clipweave::widgets {

void installViewport(Editor& editor, Shell& shell) {
    auto* viewport = new Viewport(editor, shell);
    addViewActions(editor, *viewport);
    addPoseActions(editor, *viewport);
    addSoundActions(editor, shell);
    StageView::addActions(editor, shell, *viewport);
    editor.actions().add({.id = "view.playblast",
                          .text = Viewport::tr("Playblast…"),
                          .icon = "playblast",
                          .menu = Menu::File,
                          .group = 35,
                          .keys = "Ctrl+F12",
                          .tip = Viewport::tr("Renders a video, a picture or a sequence of pictures."),
                          .enabled = editor.needsCharacter()},
                         [&editor, &shell, viewport] { (new PlayblastDialog(editor, shell, *viewport))->open(); });
    shell.setViewport(viewportWithHeader(editor, *viewport));
    editor.actions().attach(Panel::Viewport, viewport);

    shell.addDock({.id = "outliner", .title = Outliner::tr("Bones"), .place = DockPlace::Left}, new Outliner(editor));
    shell.addInspectorSection(TransformFields::tr("Bone"), new TransformFields(editor), -10);
    (new SoundPlayer(editor))->setParent(&editor);
}

} // namespace clipweave::widgets
