#pragma once

#include "widgets/document/document.h"

#include <QObject>

#include <unordered_set>
#include <vector>

namespace clipweave::widgets {

/// What the user has picked. It names only things that exist in the committed project, and is no part of undo.
/// A setter that changes nothing emits nothing.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Document& document, QObject* parent = nullptr);

    /// Set whenever the project has a character.
    CharacterId character() const { return character_; }
    /// Another character clears the track, the bones, and strips that are not its own.
    void setCharacter(CharacterId character);

    /// May be unset.
    TrackId track() const { return track_; }
    /// Also selects the track's character.
    void setTrack(TrackId track);

    /// In the order of picking. They may be of several characters.
    const std::vector<StripId>& strips() const { return strips_; }
    /// The last one picked; unset if there is none.
    StripId activeStrip() const { return strips_.empty() ? StripId{} : strips_.back(); }
    bool contains(StripId strip) const { return stripSet_.contains(strip); }
    /// Also selects the character and track of the last one. Commit new strips before selecting them.
    void setStrips(std::vector<StripId> strips);

    /// Indices into the selected character's skeleton, in the order of picking.
    const std::vector<int>& bones() const { return bones_; }
    int activeBone() const { return bones_.empty() ? noBone : bones_.back(); }
    void setBones(std::vector<int> bones);

    /// The clip picked in the library, if it is one of the project's.
    ClipId clip() const { return clip_; }
    void setClip(ClipId clip);

    /// Set whenever the project has a sound.
    SoundId sound() const { return sound_; }
    void setSound(SoundId sound);

    /// One of the selected character's; may be unset. It and a shot make way for strips and bones, and those for them.
    ConstraintId constraint() const { return constraint_; }
    /// Also selects its character.
    void setConstraint(ConstraintId constraint);
    ShotId shot() const { return shot_; }
    void setShot(ShotId shot);

signals:
    void barChanged();
    void characterChanged();
    void trackChanged();
    void stripsChanged();
    void bonesChanged();
    void clipChanged();
    void soundChanged();
    /// Once, after any of the above.
    void changed();

private:
    struct Picks;

    Picks picks() const;
    void apply(Picks wanted);

    const Document& document_;
    CharacterId character_;
    TrackId track_;
    std::vector<StripId> strips_;
    std::unordered_set<StripId> stripSet_;
    std::vector<int> bones_;
    ClipId clip_;
    SoundId sound_;
    ConstraintId constraint_;
    ShotId shot_;
};

} // namespace clipweave::widgets
