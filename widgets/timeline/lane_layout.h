#pragma once

#include "widgets/models/scene_model.h"

#include <span>
#include <unordered_map>
#include <vector>

namespace clipweave::widgets {

/// One row of the timeline: a sound, a character, its action or a track.
struct Lane {
    ItemKey key;
    QModelIndex index;
    int top = 0; ///< From the top of the first lane.
    int height = 0;
    int rootRow = 0; ///< That of its character or sound in the model.

    int bottom() const { return top + height; }
};

/// Which rows of the model show as lanes, and where. The header and the timeline both paint and hit-test by it.
class LaneLayout : public QObject {
    Q_OBJECT

public:
    explicit LaneLayout(SceneModel& model, QObject* parent = nullptr);

    const std::vector<Lane>& lanes() const { return lanes_; }
    int height() const { return lanes_.empty() ? 0 : lanes_.back().bottom(); }
    /// Those that reach into `top` to `bottom`.
    std::span<const Lane> lanesBetween(double top, double bottom) const;
    /// Null if there is none. These three are valid until the layout changes.
    const Lane* laneAt(double y) const;
    const Lane* nearestLane(double y) const;
    /// The lane of a row, or else of the nearest row around it that has one.
    const Lane* laneOf(const QModelIndex& index) const;

    /// As SceneModel::startsFolded says, until the user folds or opens it.
    bool isFolded(CharacterId character) const;
    void setFolded(CharacterId character, bool folded);
    void setAllFolded(bool folded);

    /// Shows only the characters whose name or team contains `text`.
    void setFilter(const QString& text);
    const QString& filter() const { return filter_; }
    /// Unfolds a character, and drops the filter if that hides it.
    void reveal(CharacterId character);

signals:
    void changed();
    /// The views should scroll to this character.
    void revealed(const QModelIndex& character);

private:
    void rebuild();
    /// Lays out again the lanes of the top-level rows from `first` up to `end`, and moves those below.
    void rebuild(int first, int end);
    bool passesFilter(const Character& character) const;

    SceneModel& model_;
    std::vector<Lane> lanes_;
    std::vector<int> grownRows_; ///< The characters that have gained lanes in the update under way.
    std::unordered_map<CharacterId, bool> folded_;
    QString filter_;
};

} // namespace clipweave::widgets
