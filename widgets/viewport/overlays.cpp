#include "widgets/viewport/overlays.h"

#include "widgets/document/editor.h"

namespace clipweave::widgets {

PoseOverlay ghostOf(const eval::Evaluator& evaluator, const QString& caption) {
    PoseOverlay overlay;
    overlay.character = evaluator.character().id;
    overlay.pose = [evaluator](Frame frame, pose::WorldPose& world) { evaluator.evaluateWorld(frame, world); };
    overlay.caption = caption;
    return overlay;
}

Overlays& Overlays::of(Editor& editor) {
    auto* overlays = editor.findChild<Overlays*>(QString(), Qt::FindDirectChildrenOnly);
    return overlays != nullptr ? *overlays : *new Overlays(&editor);
}

void Overlays::show(const QObject* owner, PoseOverlay overlay) {
    if (shown_.insert_or_assign(owner, std::move(overlay)).second) {
        connect(owner, &QObject::destroyed, this, [this, owner] { hide(owner); });
    }
    emit changed();
}

void Overlays::hide(const QObject* owner) {
    if (shown_.erase(owner) > 0) {
        disconnect(owner, &QObject::destroyed, this, nullptr);
        emit changed();
    }
}

} // namespace clipweave::widgets
