#pragma once

#include "widgets/document/jobs.h"
#include "widgets/panels/import_request.h"

#include <QDialog>

class QFormLayout;
class QPlainTextEdit;

namespace clipweave::widgets {

class BoneNamesField;
class Editor;
class Shell;

/// Shows what the files would import as, and lets the user overrule what was detected.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `asksUse` is false when the files open as a project of their own.
    ImportDialog(Editor& editor, Shell& shell, ImportRequest request, bool asksUse);
    ~ImportDialog() override;

    /// With the user's choices.
    const ImportRequest& request() const { return request_; }

    /// What was detected, what is dropped and what may be wrong, one a line.
    static QString describe(const ImportedFile& file);

private:
    void addUseRow(QFormLayout& form);
    void addDetectionRows(QFormLayout& form);
    void addSwitch(QFormLayout& form, const QString& text, bool& value);
    bool hasFormat(io::Format format) const;
    void readAgain();
    void showOutcome(const Result<ImportOutcome>& outcome);

    Editor& editor_;
    ImportRequest request_;
    BoneNamesField* boneNames_ = nullptr;
    QPlainTextEdit* report_;
    QPushButton* accept_ = nullptr;
    JobId job_;
};

} // namespace clipweave::widgets
