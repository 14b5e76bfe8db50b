#pragma once

#include "core/motion/strip_access.h"
#include "widgets/document/editor.h"

#include <QDialog>

#include <functional>

class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace clipweave {

/// A small form for one edit of a strip. The editor shows the result while the user sets it up.
class StripEditDialog : public QDialog {
    Q_OBJECT

public:
    using Edit = std::function<Result<Project>(const Project&)>;

    /// These three open a dialog, which deletes itself.
    static void askAdditive(Editor& editor, const ClipStrip& strip, QWidget* parent);
    static void askPace(Editor& editor, const ClipStrip& strip, QWidget* parent);
    static void askHold(Editor& editor, const ClipStrip& strip, QWidget* parent);

    void done(int result) override;

private:
    StripEditDialog(Editor& editor, const QString& title, const QString& explanation, QWidget* parent);
    QDoubleSpinBox* addNumber(const QString& label, FrameRange limits, double value, const QString& suffix = {});
    void start(Edit edit);
    void showResult();

    Editor& editor_;
    Edit edit_;
    QFormLayout* form_;
    QLabel* problem_;
    QPushButton* accept_ = nullptr;
};

} // namespace clipweave
