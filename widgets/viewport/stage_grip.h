#pragma once

#include "core/posing/gizmo_drag.h"
#include "core/staging/objects.h"

#include <QString>

namespace clipweave::widgets {

class Editor;

/// What the gizmo moves while no bone is picked: the target of the selected pin or look, or a prop or camera.
class StageGrip {
public:
    /// Unset if neither is selected.
    static std::optional<StageGrip> of(const Editor& editor);

    const posing::GizmoFrame& frame() const { return frame_; }
    bool isTarget() const { return !constraint_.empty(); }
    bool turns() const { return turns_; }
    bool scales() const { return scales_; }

    Result<Project> changed(const Project& project, const posing::GizmoChange& change) const;

private:
    CharacterId object_;
    posing::GizmoFrame frame_;
    bool turns_ = true;
    bool scales_ = false;
    staging::ObjectPlace place_;
    std::string constraint_;
    Transform toTargetSpace_;
};

} // namespace clipweave::widgets
