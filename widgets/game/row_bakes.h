#pragma once

#include "core/game/game_clip.h"
#include "widgets/document/editor.h"

namespace clipweave::widgets {

/// The rows of the export list as they will be written, worked out in the background while they are wanted.
class RowBakes : public QObject {
    Q_OBJECT

public:
    struct Baked {
        ExportRow row;
        Shared<Skeleton> skeleton;
        Result<game::GameClip> clip = cancelled();
    };

    RowBakes(Editor& editor, QObject* parent);

    void setWanted(bool wanted);
    /// Null until it is known. After an edit, the old one until then.
    std::shared_ptr<const Baked> find(ExportRowId row) const;

signals:
    void changed();

private:
    void follow();

    Editor& editor_;
    bool isWanted_ = false;
    JobId job_;
    Project baked_; ///< The version that `rows_` are of.
    std::map<ExportRowId, std::shared_ptr<const Baked>> rows_;
};

} // namespace clipweave::widgets
