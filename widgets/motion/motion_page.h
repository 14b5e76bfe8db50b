#pragma once

#include "core/motion/strip_access.h"
#include "widgets/document/editor.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace clipweave::widgets {

/// A tab of the Motion or Rig dock. It follows the project and the selection, and does no work while it is hidden.
class MotionPage : public QWidget {
    Q_OBJECT

public:
    explicit MotionPage(Editor& editor);

protected:
    /// Brings the page up to date, and returns nothing; or returns a hint to show in its place.
    virtual QString refresh() = 0;
    void refreshIfShown();

    Editor& editor() const { return editor_; }
    QVBoxLayout& column() const { return *column_; }
    /// The active strip, if it plays a clip.
    std::optional<motion::StripWithClip> activeClipStrip() const;

    void showEvent(QShowEvent* event) override;

private:
    Editor& editor_;
    QLabel* hint_;
    QWidget* content_;
    QVBoxLayout* column_;
};

} // namespace clipweave::widgets
