#pragma once

#include "widgets/document/selection.h"
#include "widgets/models/scene_model.h"

#include <QItemSelectionModel>

namespace clipweave::widgets {

/// The one selection model of the views on a SceneModel, kept equal to the editor's Selection both ways.
/// Its selected rows are the strips; its current row is the active strip, or else the track, or else the character.
class SceneSelectionModel : public QItemSelectionModel {
    Q_OBJECT

public:
    SceneSelectionModel(SceneModel& model, Selection& selection, QObject* parent = nullptr);

private:
    void readEditor();
    void writeStrips();
    void writeCurrent(const QModelIndex& current);
    QItemSelection rowsOfStrips() const;

    SceneModel& model_;
    Selection& selection_;
    bool syncing_ = false;
    bool rowsChanged_ = false;
};

} // namespace clipweave::widgets
