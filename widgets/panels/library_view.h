#pragma once

#include "widgets/panels/library_loader.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QTreeView>

namespace clipweave::widgets {

/// The library's rows, each with its preview, name, length and rate. Only the selected previews and the one under the
/// pointer move, so that the panel costs little and does not draw the eye from the viewport.
class LibraryView : public QTreeView {
    Q_OBJECT

public:
    explicit LibraryView(LibraryLoader& loader);

    /// What shows under the rows, or in their place.
    void setHint(const QString& hint);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paintEvent(QPaintEvent* event) override;
    /// What is in view stays there when rows come in above it, as the project's do with each clip that is used.
    void rowsInserted(const QModelIndex& parent, int first, int last) override;
    bool viewportEvent(QEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    void drawGroup(QPainter& painter, const QRect& area, const QModelIndex& index) const;
    void drawPreview(QPainter& painter, const QRect& area, const LibraryClip& clip, bool moving) const;
    static QString detailsOf(const LibraryClip& clip);

    LibraryLoader& loader_;
    QString hint_;
    QPersistentModelIndex topRow_; ///< In view, at the last painting.
    int topRowY_ = 0;              ///< From the top of the first row.
    QElapsedTimer clock_;
    QTimer nextPicture_;
    mutable QRegion moving_; ///< Where the last painting drew films of more than one frame.
};

} // namespace clipweave::widgets
