#pragma once

#include "core/keys/keying_set.h"
#include "core/schema/parameter.h"

#include <QObject>

#include <map>
#include <vector>

namespace clipweave::widgets {

class Editor;

/// Turns the pending pose of TweakState into keys, and keeps its falloff and blocked channels current.
class Keyer : public QObject {
    Q_OBJECT

public:
    /// It becomes the editor's child.
    explicit Keyer(Editor& editor);

    /// Keys the channels of the keying set at the playhead, as one undo step. If that is refused, the pose stays
    /// pending, the strip in the way is highlighted, and a notice offers a new layer.
    void keyPose();
    /// Keys the same channels on a new layer over all tracks, and starts tweaking that layer.
    void keyOnNewLayer();

    keys::KeyingSet keyingSet() const { return keyingSet_; }
    void setKeyingSet(keys::KeyingSet set);

    /// Those that a key holds, beside the selected bones, when nothing was posed.
    void setSelectedScalars(std::vector<pose::Slot> scalars) { selectedScalars_ = std::move(scalars); }

    /// Sets the falloff, and remembers it for the clip that is being keyed.
    void chooseFalloff(Frame frames);

signals:
    void keyingSetChanged();

private:
    void autokey();
    /// Runs key-pose with the pose that is shown and with `values`. False if nothing was keyed.
    bool key(const QString& label, schema::Values values);
    void keepPending(const std::vector<solve::KeyTarget>& channels);
    void refuse(const Error& error, const std::vector<solve::Obstacle>& obstacles);
    void followDestination();
    void updateBlocked();

    Editor& editor_;
    keys::KeyingSet keyingSet_ = keys::KeyingSet::Changed;
    std::vector<pose::Slot> selectedScalars_;
    solve::KeyDestination lastDestination_;
    std::map<ClipId, Frame> chosenFalloffs_; ///< The unset id stands for any action.
};

} // namespace clipweave::widgets
