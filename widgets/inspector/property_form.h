#pragma once

#include "widgets/document/editor.h"

#include <QWidget>

#include <functional>
#include <vector>

class QGridLayout;

namespace clipweave::widgets {

/// A section of the inspector: rows of fields, each tied to a property of what is selected. A field shows the value
/// that all share or else a dash, sets it on all as one undo step, and is hidden when none has the property.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    explicit PropertyForm(Editor& editor);

protected:
    using Value = schema::Value;
    /// Makes a thing's new value from its present one, of which it may keep a part.
    using Update = std::function<Value(const Value&)>;

    struct Binding {
        const schema::Parameter* parameter = nullptr;
        QString id;   ///< The field's object name.
        QString name; ///< For the undo step, the tooltip and screen readers.
        /// One for each thing that has the property; empty where no one value says it.
        std::function<std::vector<Value>()> read;
        std::function<Result<Project>(const Project&, const Update&)> write;
        QString caption{};                    ///< Beside a check box, after a number, or in a list with no value.
        const schema::Names* words = nullptr; ///< Of a list that the form fills itself.
    };

    Editor& editor() const { return editor_; }
    const Project& project() const { return editor_.project(); }

    /// As the parameter's type asks: one field, or two for a range.
    std::vector<QWidget*> fields(const Binding& binding);
    /// `read` gives nothing to hide the button. `owner` gives the arguments that say whose colour it is.
    QWidget* colour(const QString& name, std::function<std::optional<Rgb>()> read,
                    std::function<schema::Values()> owner);
    /// A button for an action that some area adds.
    QWidget* actionButton(const QString& id, const QString& iconName, const QString& tip);

    /// The row is hidden when its first field is. Buttons keep their width, and other fields share the rest.
    void addRow(const QString& title, const std::vector<std::vector<QWidget*>>& groups);

    /// For a change that is neither the project's nor the selection's.
    void scheduleRefresh();

    /// Reads what is selected, and says whether the section has anything to show.
    virtual bool collect() = 0;
    /// Tells apart what is being edited, so that steps of one field on one thing are undone together.
    virtual QString subject() const = 0;

private:
    struct Row {
        QWidget* title = nullptr;
        QWidget* holder = nullptr;
        QWidget* first = nullptr;
    };

    /// `toNumber` gives what the field holds for a value. `show` gets the first of those, and whether any other
    /// differs.
    void bind(QWidget* field, const Binding& binding, const std::function<double(const Value&)>& toNumber,
              const std::function<void(double, bool)>& show);
    void commit(const Binding& binding, const Update& change, bool merges = false);
    QWidget* number(const Binding& binding, Frame FrameRange::* end = nullptr);
    QWidget* choice(const Binding& binding);
    QWidget* toggle(const Binding& binding);
    QWidget* text(const Binding& binding);
    void refresh();

    Editor& editor_;
    QGridLayout* grid_;
    std::vector<Row> rows_;
    std::vector<std::function<void()>> readers_;
    bool refreshIsDue_ = false;
};

} // namespace clipweave::widgets
