#pragma once

#include "core/motion/joins.h"
#include "core/sound/waveform.h"
#include "widgets/document/editor.h"

#include <QColor>
#include <QTimer>

#include <map>
#include <set>
#include <unordered_map>

namespace clipweave::widgets {

/// What the timeline draws that is not in the project as it stands. Painting only looks things up here. What is
/// costly is noted when it is first missed and worked out in the background, and `changed` then asks for a repaint.
class StripFacts : public QObject {
    Q_OBJECT

public:
    struct ClipFacts {
        Shared<Clip> clip;
        QColor colour;
        FrameRange span;
        std::vector<Frame> userKeys; ///< In clip time, rising.
    };

    explicit StripFacts(Editor& editor);

    /// Of a clip of the project.
    const ClipFacts& clip(ClipId id);
    /// Whether a full Replace of `upper` leaves nothing of `lower`.
    bool covers(ClipId upper, ClipId lower);
    /// In clip time; empty until they are known.
    std::span<const Contact> contacts(ClipId id, SkeletonId skeleton);
    /// Of the fade or transition into `later`. Unset until it is known; after an edit, the old one until then.
    std::optional<motion::JoinGrading> join(StripId later);
    /// Null until it is known.
    const sound::Waveform* waveform(SoundId sound);

signals:
    void changed();

private:
    using ClipOnSkeleton = std::pair<ClipId, SkeletonId>;

    struct MeasuredJoin {
        std::optional<motion::JoinGrading> grading;
        unsigned version = 0;
    };

    struct Batch;

    void follow(const Project& before, Change change);
    void schedule();
    void startBatch();
    void store(const Batch& batch);

    Editor& editor_;
    QTimer timer_;
    bool working_ = false;
    unsigned version_ = 1;
    std::unordered_map<ClipId, ClipFacts> clips_;
    std::map<std::pair<ClipId, ClipId>, bool> covers_;
    std::map<ClipOnSkeleton, std::vector<Contact>> contacts_;
    std::unordered_map<StripId, MeasuredJoin> joins_;
    std::map<SoundId, sound::Waveform> waveforms_;
    std::set<ClipOnSkeleton> missedContacts_;
    std::set<StripId> missedJoins_;
    std::set<SoundId> missedWaveforms_;
};

} // namespace clipweave::widgets
