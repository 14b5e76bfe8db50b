#pragma once

#include "widgets/merge/bake_dialog.h"

class QCheckBox;
class QComboBox;

namespace clipweave::widgets {

/// Fits few keys to any clip of the project.
class SimplifyDialog : public BakeDialog {
    Q_OBJECT

public:
    /// The project has a clip and a character.
    SimplifyDialog(Editor& editor, QWidget* parent);

protected:
    Work work() const override;
    void committed(const solve::Merged& result) override;

private:
    ClipId clip() const;
    /// Those with a selected key, if the curve editor shows the chosen clip.
    std::vector<std::string> selectedChannels() const;

    QComboBox* clip_;
    QDoubleSpinBox* tolerance_;
    QCheckBox* onlySelected_;
};

} // namespace clipweave::widgets
