#pragma once

#include "core/keys/keying_set.h"
#include "core/schema/parameter.h"

#include <QObject>

#include <map>
#include <vector>

namespace clipweave {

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

    KeyingSet keyingSet() const { return keyingSet_; }
    void setKeyingSet(KeyingSet set);

    /// Those that a key holds, beside the selected bones, when nothing was posed.
    void setSelectedScalars(std::vector<Slot> scalars) { selectedScalars_ = std::move(scalars); }

    /// Sets the falloff, and remembers it for the clip that is being keyed.
    void chooseFalloff(Frame frames);

signals:
    void keyingSetChanged();

private:
    void autokey();
    /// Runs key-pose with the pose that is shown and with `values`. False if nothing was keyed.
    bool key(const QString& label, schema::Values values);
    void keepPending(const std::vector<KeyTarget>& channels);
    void refuse(const Error& error, const std::vector<Obstacle>& obstacles);
    void followDestination();
    void updateBlocked();

    Editor& editor_;
    KeyingSet keyingSet_ = KeyingSet::Changed;
    std::vector<Slot> selectedScalars_;
    KeyDestination lastDestination_;
    std::map<ClipId, Frame> chosenFalloffs_; ///< The unset id stands for any action.
};

} // namespace clipweave
