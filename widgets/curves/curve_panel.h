#pragma once

#include "widgets/curves/axis.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QStackedWidget;
class QToolButton;

namespace clipweave::widgets {

class ChannelTree;
class CurveSession;
class DopeSheet;
class GraphView;
class KeyView;

/// The dock that holds the channel tree beside the dope sheet or the graph.
class CurvePanel : public QWidget {
    Q_OBJECT

public:
    explicit CurvePanel(CurveSession& session);

    /// Fills the bar on top. Call it once the "curves.*" actions exist.
    void addButtons();

    ChannelTree& tree() const { return *tree_; }
    GraphView& graph() const { return *graph_; }
    /// The one in front.
    KeyView& view() const;
    bool showsGraph() const;
    void showGraph(bool graph);
    /// The choice is kept in the settings.
    static bool prefersEuler();
    void setPrefersEuler(bool prefers);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* layOutChannels();
    void tellShownCurves();
    void showOwner();
    void showMenu(QPoint position);

    CurveSession& session_;
    ViewAxis time_{0, 8};
    ChannelTree* tree_;
    DopeSheet* sheet_;
    GraphView* graph_;
    QStackedWidget* views_;
    QStackedWidget* pages_;
    QHBoxLayout* bar_;
    QLabel* title_;
};

} // namespace clipweave::widgets
