#include "widgets/timeline/timeline_state.h"

#include "core/edit/coverage.h"

#include <cmath>

namespace clipweave::widgets {

TimelineState::TimelineState(Editor& owner, Shell& window)
    : QObject(&owner), editor(owner), shell(window), model(owner.document()), selectionModel(model, owner.selection()),
      layout(model), facts(owner) {
    axis.fit(sceneFrames());
    connect(&editor.document(), &Document::changed, this,
            [this](const Project&, Change change) { keepSceneInView(change); });
    connect(&editor, &Editor::characterPicked, this, [this](CharacterId character) { layout.reveal(character); });
    connect(&editor.playback(), &Playback::frameChanged, this, [this](Frame frame) {
        if (editor.playback().isPlaying()) {
            axis.reveal(frame);
        }
    });
}

FrameRange TimelineState::sceneFrames() const {
    return stripSpan(project()).value_or(project().range).united(project().range);
}

FrameRange TimelineState::spanInScene(StripId strip) const {
    const auto path = findStrip(project(), strip);
    return path ? edit::spanInScene(project(), {{*path, {path->rows.back()}}}).value_or(FrameRange{}) : FrameRange{};
}

void TimelineState::keepSceneInView(Change change) {
    if (change == Change::Preview || (change != Change::Reset && !axis.isFitted())) {
        return;
    }
    const FrameRange scene = sceneFrames();
    const FrameRange shown = axis.visible();
    const bool stillFits =
        shown.contains(scene.first) && shown.contains(scene.last) && scene.length() * 4 > shown.length();
    if (change == Change::Reset || !stillFits) {
        axis.fit(scene);
    }
}

void TimelineState::jumpTo(const Marker& marker) {
    const Frame frame = std::round(marker.frame);
    const std::vector<CharacterId> characters = marker.characters;
    editor.playback().setFrame(frame);
    axis.reveal(frame);
    if (characters.empty()) {
        return;
    }
    // The actor comes last, and so stays in view.
    std::for_each(characters.rbegin(), characters.rend(), [this](CharacterId each) { layout.reveal(each); });
    editor.selection().setCharacter(characters.front());
    editor.actions().trigger(QStringLiteral("view.frameSelected"));
}

} // namespace clipweave::widgets
