#pragma once

#include "core/ops/operation.h"
#include "core/travel/path_edits.h"

#include <QObject>

namespace clipweave::widgets {

class Editor;

/// The path that is selected, the point of it that is picked, and the edits that the viewport and the inspector share.
class PathSession : public QObject {
    Q_OBJECT

public:
    /// What a click on the floor does while no path is selected. With one, both add a point to it.
    enum class Drawing : std::uint8_t { Off, NewPath, Bend };

    explicit PathSession(Editor& editor);

    /// The selected strip, or the meta around it, that has a path. Unset if there is none.
    StripId meta() const;
    /// As shown now. Null without `meta`.
    const travel::PathInScene* path() const;
    /// Where the hips pass over the floor, from the start of the path to its end.
    const std::vector<Vec3>& trail() const;
    /// A point, on the floor that the figure reaches it on.
    Vec3 placeOf(size_t point) const;
    /// The way that the figure faces there, in radians.
    double facingAt(size_t point) const;
    /// Whether it is reached at another time than it asks for.
    bool isLate(size_t point) const;

    size_t point() const;
    void setPoint(size_t point);
    Drawing drawing() const { return drawing_; }
    void setDrawing(Drawing drawing);

    /// Runs an operation on the path, from the committed project.
    Result<ops::Outcome> run(std::string_view verb, schema::Values values) const;
    /// The same, as one undo step.
    bool perform(std::string_view verb, schema::Values values);
    /// Each solve's warnings take the place of the last one's.
    void showWarnings(const Warnings& warnings);

    /// Adds a last point; or begins a path or a bend with one, from where the figure is.
    void extendTo(const Vec3& place);
    void insertPoint(size_t before, const Vec3& place);
    /// For the keyboard: half-way to the next point, or some steps ahead of the last.
    void addPoint();
    void deletePoint();

signals:
    void changed();

private:
    struct Shown {
        StripId meta;
        std::optional<travel::PathInScene> path;
        std::vector<Vec3> trail;
        std::vector<PathPoint> passes; ///< Where the figure is, and how it faces, as it reaches each point.
    };

    /// Where a new path or bend begins, and the arguments that say where it goes.
    struct Outset {
        PathPoint standpoint;
        bool isImplied = false; ///< The path is led from there in any case.
        schema::Values values;
    };

    const Shown& shown() const;
    std::optional<Outset> outset() const;
    bool commit(std::string_view verb, Result<ops::Outcome> outcome);

    Editor& editor_;
    mutable std::optional<Shown> shown_;
    size_t point_ = 0;
    Drawing drawing_ = Drawing::Off;
};

} // namespace clipweave::widgets
