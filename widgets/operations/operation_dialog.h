#pragma once

#include "widgets/document/editor.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace clipweave::widgets {

/// Asks for the parameters that a menu item names, and shows the result meanwhile. It deletes itself.
class OperationDialog : public QDialog {
    Q_OBJECT

public:
    /// `remembered` holds the answers that took a default's place the last time, and gets this time's.
    OperationDialog(Editor& editor, const ops::Operation& operation, const ops::MenuItem& item, schema::Values supplied,
                    schema::Values& remembered, QWidget* parent);

    void done(int result) override;

private:
    /// Gives an empty value for a field that is left blank.
    using Reader = std::function<Result<schema::Value>()>;
    struct Field {
        QWidget* widget = nullptr;
        Reader read;
    };

    Field fieldFor(const schema::Parameter& parameter, const schema::Value& initial);
    Field numbers(const schema::Parameter& parameter, const std::vector<double>& initial);
    Field list(const schema::Parameter& parameter, const schema::Names& words, const QStringList& labels,
               const std::string& initial);
    Field typed(const schema::Parameter& parameter, const std::string& initial);
    Result<schema::Values> arguments() const;
    void showResult();

    Editor& editor_;
    const ops::Operation& operation_;
    const ops::MenuItem& item_;
    schema::Values supplied_;
    schema::Values& remembered_;
    std::vector<std::pair<const schema::Parameter*, Reader>> readers_;
    QLabel* problem_;
    QPushButton* accept_ = nullptr;
};

} // namespace clipweave::widgets
