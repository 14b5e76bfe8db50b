#pragma once

#include "core/base/errors.h"
#include "core/motion/retarget.h"
#include "widgets/motion/motion_page.h"

class QCheckBox;
class QSlider;

namespace clipweave::widgets {

class BoneChoices;
class Shell;

/// How the selected strip's clip was retargeted: which source bone each bone follows, and which are left unbound.
class BoneMapPage : public MotionPage {
    Q_OBJECT

public:
    BoneMapPage(Editor& editor, Shell& shell);

protected:
    QString refresh() override;

private:
    void change(const QString& label, const char* parameter, const schema::Value& value);
    void loadPreset();
    void savePreset();

    Shell& shell_;
    motion::RetargetOrigin origin_;
    QLabel* name_;
    QLabel* unbound_;
    BoneChoices* bones_;
    QCheckBox* allClips_;
    QCheckBox* contact_;
    QSlider* armSpacing_;
};

} // namespace clipweave::widgets
