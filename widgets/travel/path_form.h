#pragma once

#include "widgets/inspector/property_form.h"
#include "widgets/travel/path_session.h"

#include <deque>

class QSpinBox;

namespace clipweave::widgets {

/// The inspector's section for the selected path and its picked point.
class PathForm : public PropertyForm {
    Q_OBJECT

public:
    PathForm(Editor& owner, PathSession& session);

private:
    bool collect() override;
    QString subject() const override;

    const PathPoint& point() const { return session_.path()->points[session_.point()]; }
    /// The frame that the point asks for, or else the one on which it is reached.
    Frame arrival() const;

    /// `read` gives nothing to hide the field, and `arguments` are those of the operation for a new value.
    std::vector<QWidget*> field(const schema::Parameter& parameter, const QString& name, std::function<Value()> read,
                                std::function<schema::Values(const Value&)> arguments,
                                std::string_view verb = "set-path-point");
    void addPlaceRows();
    void addTimingRows();

    PathSession& session_;
    std::deque<schema::Parameter> parameters_;
    QSpinBox* number_;
};

} // namespace clipweave::widgets
