#pragma once

#include "core/io/formats.h"

#include <QComboBox>
#include <QWidget>

#include <optional>

class QLineEdit;

/// What the import and export dialogs both ask. In each, `unset` is the text for leaving the choice open.
namespace clipweave::widgets {

class Shell;

class UnitField : public QComboBox {
    Q_OBJECT

public:
    explicit UnitField(const QString& unset);

    std::optional<double> metresPerUnit() const;
    void setMetresPerUnit(std::optional<double> metres);
};

class UpAxisField : public QComboBox {
    Q_OBJECT

public:
    explicit UpAxisField(const QString& unset);

    std::optional<UpAxis> axis() const;
    void setAxis(std::optional<UpAxis> axis);
};

/// The path of a JSON file that maps our bones' names to a mini's.
class BoneNamesField : public QWidget {
    Q_OBJECT

public:
    explicit BoneNamesField(Shell& shell);

    /// Empty if no file is named.
    Result<io::BoneNames> read() const;

signals:
    void changed();

private:
    QLineEdit* path_;
};

/// A QFileDialog filter for one format, and one for all that can be read, with or without projects.
QString fileFilter(const io::FormatInfo& format);
QString readableFilesFilter(bool withProjects);

} // namespace clipweave::widgets
