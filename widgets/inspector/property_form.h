#pragma once

#include "widgets/document/editor.h"

#include <QWidget>

#include <functional>
#include <vector>

class QAbstractButton;
class QComboBox;
class QGridLayout;
class QLineEdit;

namespace clipweave {

class NumberBox;

/// A section of the inspector: rows of fields, each tied to a property of what is selected. A field shows the value
/// that all share or else a dash, sets it on all as one undo step, and is hidden when none has the property.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    explicit PropertyForm(Editor& editor);

protected:
    /// Numbers, choices and switches are all doubles here.
    struct Setting {
        QString id;   ///< The field's object name.
        QString name; ///< For the undo step, the tooltip and screen readers.
        std::function<std::vector<double>()> read;
        std::function<Result<Project>(const Project&, double)> write;
        QString help{};
    };

    Editor& editor() const { return editor_; }
    const Project& project() const { return editor_.project(); }

    NumberBox* number(Setting setting, double least, double most, const QString& unit = {}, double step = 1);
    QComboBox* choice(Setting setting, const QStringList& items);
    /// `text` is shorter than the property's name.
    QAbstractButton* toggle(Setting setting, const QString& text);
    /// The colour is 0xRRGGBB.
    QAbstractButton* colour(Setting setting);
    /// `read` gives nothing to hide the field.
    QLineEdit* text(const char* id, const QString& name, std::function<std::optional<std::string>()> read,
                    std::function<Result<Project>(const Project&, const std::string&)> write);
    /// A button for an action that some area adds.
    QAbstractButton* actionButton(const QString& id, const QString& iconName, const QString& tip);

    /// The row is hidden when its first field is. Buttons keep their width, and other fields share the rest.
    void addRow(const QString& title, const std::vector<QWidget*>& fields);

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

    /// `show` gets the first value, and whether any other differs.
    void bind(QWidget* field, const Setting& setting, std::function<void(double, bool)> show);
    void commit(const Setting& setting, double value, bool merges);
    void scheduleRefresh();
    void refresh();

    Editor& editor_;
    QGridLayout* grid_;
    std::vector<Row> rows_;
    std::vector<std::function<void()>> readers_;
    bool refreshIsDue_ = false;
};

} // namespace clipweave
