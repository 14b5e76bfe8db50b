#pragma once

#include <QDialog>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace clipweave::render {
struct PlayblastOptions;
}

namespace clipweave::widgets {

class Editor;
class Shell;
class Viewport;

/// Asks what to render and where to, and starts that as a background job. It deletes itself when it closes.
class PlayblastDialog : public QDialog {
    Q_OBJECT

public:
    PlayblastDialog(Editor& editor, Shell& shell, Viewport& viewport);

    void accept() override;

private:
    enum class Output : std::uint8_t { Video, Sequence, Picture };

    Output output() const;
    void enableWhatApplies();
    render::PlayblastOptions chosenOptions() const;
    QString askPath();

    Editor& editor_;
    Shell& shell_;
    Viewport& viewport_;
    QComboBox* output_;
    QSpinBox* first_;
    QSpinBox* last_;
    QSpinBox* width_;
    QSpinBox* height_;
    QComboBox* camera_;
    QCheckBox* sound_;
};

} // namespace clipweave::widgets
