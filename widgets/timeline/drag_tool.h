#pragma once

#include "widgets/timeline/timeline_state.h"

#include <QCoreApplication>
#include <QPainter>

namespace clipweave::widgets {

/// Where the pointer is, in terms that outlast panning and scrolling.
struct LanePoint {
    Frame frame = 0;
    double y = 0; ///< In the lane layout.
    Qt::KeyboardModifiers modifiers{};
};

/// One kind of drag. It lives from the press to the release.
class DragTool {
public:
    explicit DragTool(TimelineState& state) : state_(state) {}
    virtual ~DragTool() = default;

    virtual void moveTo(const LanePoint& point) = 0;
    virtual void finish() {}
    virtual void cancel() {}
    /// Called in place of all three if the pointer never moved.
    virtual void click() {}
    /// Over the lanes, in the coordinates of the layout.
    virtual void paint(QPainter& /*painter*/) const {}

protected:
    TimelineState& state() const { return state_; }

private:
    TimelineState& state_;
};

/// Pulls dragged frames to whole frames, and to things nearby.
class Snapper {
public:
    /// To the playhead, the markers and the ends of the range.
    explicit Snapper(const TimelineState& state);

    /// Also to the ends of a character's strips, but for those that `moves` accepts.
    void addStripsOf(const Character& character, const std::function<bool(StripId)>& moves);
    void add(Frame frame) { targets_.push_back(frame); }
    /// Starts at which the dragged strip would fall in step with the one before. They pull first.
    void setGoodStarts(std::vector<Frame> starts) { goodStarts_ = std::move(starts); }
    const std::vector<Frame>& goodStarts() const { return goodStarts_; }

    /// The shift near `wanted` that puts one of `edges` on a target, or else the first on a whole frame.
    /// Ctrl turns snapping to targets off, or on.
    Frame shiftFor(const std::vector<Frame>& edges, Frame wanted, Qt::KeyboardModifiers modifiers);
    /// The target that the last shift met.
    std::optional<Frame> met() const { return met_; }
    bool metGoodStart() const { return metGoodStart_; }

private:
    const TimelineState& state_;
    std::vector<Frame> targets_;
    std::vector<Frame> goodStarts_;
    std::optional<Frame> met_;
    bool metGoodStart_ = false;
};

/// A drag that edits the project. Each step is worked out from the committed version and shown as a preview;
/// the release makes the last one an undo step.
class EditTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::EditTool)

public:
    using Edit = std::function<Result<Project>(const Project&, Frame shift)>;

    EditTool(TimelineState& state, QString label, const LanePoint& start);

    void finish() override;
    void cancel() override;
    void paint(QPainter& painter) const override;

protected:
    const LanePoint& start() const { return start_; }
    Snapper& snapper() { return snapper_; }
    const Snapper& snapper() const { return snapper_; }

    /// Previews the edit for `shift`, or else for as much of it as is allowed, and returns that.
    Frame showNearest(Frame shift, const Edit& edit);
    /// Shown beside the pointer.
    void setReadout(const QString& text, const LanePoint& point);
    static QString signedNumber(double value);

private:
    QString label_;
    LanePoint start_;
    Snapper snapper_;
    Frame lastGood_ = 0;
    QString readout_;
    LanePoint readoutAt_;
    bool isBlocked_ = false;
};

} // namespace clipweave::widgets
