#pragma once

#include "core/rig/bone_labels.h"
#include "widgets/document/text.h"

#include <QStringList>

namespace clipweave::widgets {

/// `boneLabels`, for a list.
inline QStringList boneTexts(const Skeleton& skeleton) {
    QStringList texts;
    std::ranges::transform(rig::boneLabels(skeleton), std::back_inserter(texts), toQt);
    return texts;
}

} // namespace clipweave::widgets
