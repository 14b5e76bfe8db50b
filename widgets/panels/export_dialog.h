#pragma once

#include "core/io/formats.h"

#include <QDialog>

#include <map>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QTimer;

namespace clipweave::widgets {

class Editor;
class ExportLossesLabel;
class ExportPage;
class Shell;

/// Asks what to export and where, and starts the job. It keeps its choices until another project is opened.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Editor& editor, Shell& shell);

    /// Brings the fields up to date with the project, and opens.
    void ask();
    bool hasExported() const { return !exportedPath_.isEmpty(); }
    /// The project as it is now, with the last export's file and options.
    void exportAgain();

    void accept() override;

private:
    void addFileRows(QFormLayout& form);
    void addContentRows(QFormLayout& form);
    void alignLabels();
    io::Format format() const;
    void followFormat();
    void followFrames();
    void offerEveryClip();
    /// Has what the export would lose listed, soon after any field changes.
    void watchFields();
    void refuse(const QString& reason);
    /// As it is typed; only a name with no extension gets the format's.
    QString absolutePath() const;
    /// With the chosen format's extension in place of another's.
    QString pathInFormat() const;
    Result<io::ExportOptions> options() const;
    bool confirmWriting(const std::vector<std::filesystem::path>& files);

    Editor& editor_;
    Shell& shell_;
    QLineEdit* path_;
    QComboBox* format_;
    QComboBox* characters_;
    QComboBox* frames_;
    QDoubleSpinBox* first_;
    QDoubleSpinBox* last_;
    QDoubleSpinBox* rate_;
    QCheckBox* inPlace_;
    QLabel* summary_;
    ExportLossesLabel* losses_;
    QTimer* lossesTimer_;
    std::map<io::Format, ExportPage*> pages_;
    bool hasOfferedEveryClip_ = false;
    QString confirmedPath_; ///< The user has agreed to replace this file.
    QString exportedPath_;
    io::ExportOptions exportedOptions_;
};

} // namespace clipweave::widgets
