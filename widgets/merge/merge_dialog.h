#pragma once

#include "core/schema/parameter.h"
#include "widgets/merge/bake_dialog.h"

#include <array>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace clipweave::widgets {

class BonePicker;

/// Merge to New Track, and Convert, which is the same on one strip.
class MergeDialog : public BakeDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Merge, Convert };

    /// `strips` are of the selected character.
    MergeDialog(Editor& editor, QWidget* parent, std::vector<StripId> strips, Purpose purpose);

    schema::Values options() const;

protected:
    Work work() const override;
    void committed(const solve::Merged& result) override;
    QString suggestionText(const solve::MergeOptions& suggestion) const override;
    void takeSuggestion(const solve::MergeOptions& suggestion) override;

private:
    void addStripsRow(const Character& character);
    void addBlendRow();
    void addPlaceRow(const Character& character);
    void addKeysRow();
    void addChannelRows(const Skeleton& skeleton);
    void proposeConversion();

    std::vector<StripId> strips_;
    QLineEdit* name_;
    QComboBox* blend_;
    QDoubleSpinBox* influence_;
    QComboBox* place_;
    QComboBox* track_;
    QCheckBox* reduce_;
    QDoubleSpinBox* tolerance_;
    BonePicker* bones_ = nullptr;
    std::array<QCheckBox*, 3> properties_{};
};

} // namespace clipweave::widgets
