#pragma once

#include "core/eval/evaluator.h"

#include <QObject>
#include <QString>

#include <functional>
#include <map>
#include <optional>

namespace clipweave::widgets {

class Editor;

/// A pose of a character's skeleton that the viewport shows, though it is no part of the project.
struct PoseOverlay {
    enum class Style : std::uint8_t {
        Ghost,   ///< See-through, beside the character.
        StandIn, ///< In place of the character's own pose.
    };

    CharacterId character;
    /// Called on the interface thread at each redraw, with the playhead's frame. It may keep a time of its own.
    std::function<void(Frame, pose::WorldPose&)> pose;
    Style style = Style::Ghost;
    std::optional<Rgb> colour; ///< Of a ghost; the theme's accent by default.
    QString caption;           ///< Shown in the viewport's corner, such as "Merged result". May be empty.
};

/// What an evaluator plays at the playhead, such as one for a project that is not yet committed.
PoseOverlay ghostOf(const eval::Evaluator& evaluator, const QString& caption = {});

/// How other panels put ghosts and stand-in poses into the viewport.
class Overlays : public QObject {
    Q_OBJECT

public:
    /// The editor's one set, made at the first call.
    static Overlays& of(Editor& editor);

    /// Each owner has one overlay, which this replaces. It goes when the owner is destroyed.
    void show(const QObject* owner, PoseOverlay overlay);
    void hide(const QObject* owner);
    /// Redraws, for an overlay that keeps a time of its own.
    void refresh() { emit changed(); }

    const std::map<const QObject*, PoseOverlay>& shown() const { return shown_; }

signals:
    void changed();

private:
    using QObject::QObject;

    std::map<const QObject*, PoseOverlay> shown_;
};

} // namespace clipweave::widgets
