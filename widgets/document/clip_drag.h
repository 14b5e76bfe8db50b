#pragma once

#include "core/base/errors.h" // First, or the moc of Qt 6.4 stumbles on <compare>.
#include "core/model/basics.h"

#include <QString>

#include <optional>
#include <vector>

class QMimeData;

namespace clipweave::widgets {

inline constexpr const char* clipMimeType = "application/x-clipweave-clips";

/// A clip of the project, or a file, or one clip in a file.
struct ClipSource {
    ClipId clip{};
    QString file{};
    int take = -1;      ///< Which of the file's clips; -1 for the file as a whole.
    QString name{};     ///< To label a drag with.
    double seconds = 0; ///< To size a drag with; 0 if it is not known yet.
};

/// Where dropped clips go. They follow one another from `frame`, matched.
struct DropTarget {
    CharacterId character{};      ///< Unset for the track's, or else the selected one.
    TrackId track{};              ///< Unset for the selected track, or else the lowest that is not locked.
    bool newTrack = false;        ///< On a new track on top, instead.
    std::optional<Frame> frame{}; ///< Unset for after the track's last strip.
    bool exportList = false;      ///< As rows of the character in the export list, and on no track.
};

/// The caller owns it.
QMimeData* clipMimeData(const std::vector<ClipSource>& sources);
/// The clips of a drag from the library, or the local files of one from a file manager. Empty for anything else.
std::vector<ClipSource> clipSources(const QMimeData& data);

} // namespace clipweave::widgets
