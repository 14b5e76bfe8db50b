#include "widgets/curves/curve_panel.h"

#include "widgets/curves/curve_session.h"
#include "widgets/curves/dope_sheet.h"
#include "widgets/curves/graph_view.h"
#include "widgets/curves/key_fields.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace clipweave::widgets {

CurvePanel::CurvePanel(CurveSession& session)
    : session_(session), tree_(new ChannelTree(session)), sheet_(new DopeSheet(session, *tree_, time_)),
      graph_(new GraphView(session, *tree_, time_)), views_(new QStackedWidget), pages_(new QStackedWidget),
      bar_(new QHBoxLayout), title_(mutedLabel()) {
    for (KeyView* keys : std::initializer_list<KeyView*>{sheet_, graph_}) {
        views_->addWidget(keys);
        session.editor().actions().attach(Panel::Curves, keys);
        connect(keys, &KeyView::menuWanted, this, &CurvePanel::showMenu);
    }
    auto* split = new QSplitter;
    split->setHandleWidth(1);
    split->setChildrenCollapsible(false);
    split->addWidget(layOutChannels());
    split->addWidget(views_);
    split->setStretchFactor(1, 1);
    split->setSizes({230, 1000});
    pages_->addWidget(hintLabel(tr("Select or tweak a strip to see its keys.")));
    pages_->addWidget(split);

    title_->setObjectName("curveOwner");
    title_->setWordWrap(false);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar_->setContentsMargins(spacing::tight, 2, spacing::tight, 2);
    bar_->setSpacing(spacing::tight);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar_);
    column->addWidget(pages_, 1);

    connect(tree_, &ChannelTree::choiceChanged, this, &CurvePanel::tellShownCurves);
    connect(&session, &CurveSession::curvesChanged, this, &CurvePanel::showOwner);
    connect(&session, &CurveSession::selectionChanged, this, &CurvePanel::showOwner);
    showOwner();
}

QWidget* CurvePanel::layOutChannels() {
    auto* filter = new QLineEdit;
    filter->setObjectName("boneFilter");
    filter->setAccessibleName(tr("Filter bones"));
    filter->setPlaceholderText(tr("Filter bones"));
    filter->setClearButtonEnabled(true);
    auto* onlySelected = new QToolButton;
    onlySelected->setObjectName("onlySelectedBones");
    onlySelected->setIcon(icon("bone"));
    onlySelected->setCheckable(true);
    onlySelected->setAutoRaise(true);
    onlySelected->setToolTip(tr("List only the selected bones"));
    onlySelected->setAccessibleName(onlySelected->toolTip());
    const auto applyFilter = [this, filter, onlySelected] {
        tree_->setFilter(filter->text(), onlySelected->isChecked());
    };
    connect(filter, &QLineEdit::textChanged, this, applyFilter);
    connect(onlySelected, &QToolButton::toggled, this, applyFilter);

    auto* head = new QWidget;
    head->setFixedHeight(KeyView::rulerHeight);
    auto* row = new QHBoxLayout(head);
    row->setContentsMargins(spacing::tight, 1, spacing::tight, 3);
    row->setSpacing(spacing::tight);
    row->addWidget(filter);
    row->addWidget(onlySelected);

    auto* channels = new QWidget;
    auto* column = new QVBoxLayout(channels);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(head);
    column->addWidget(tree_);
    return channels;
}

void CurvePanel::addButtons() {
    const Actions& actions = session_.editor().actions();
    bar_->addWidget(toolButton(actions.find("curves.dopeSheet"), true));
    bar_->addWidget(toolButton(actions.find("curves.graph"), true));
    bar_->addSpacing(spacing::normal);
    bar_->addWidget(toolButton(actions.find("play.toggle")));
    bar_->addWidget(title_, 1);
    bar_->addWidget(new KeyFields(session_));
    for (const char* id : {"curves.insert", "curves.delete", "curves.euler", "curves.showStack", "curves.frameAll"}) {
        bar_->addWidget(toolButton(actions.find(id)));
    }
}

KeyView& CurvePanel::view() const {
    return showsGraph() ? static_cast<KeyView&>(*graph_) : *sheet_;
}

bool CurvePanel::showsGraph() const {
    return views_->currentWidget() == graph_;
}

void CurvePanel::showGraph(bool graph) {
    views_->setCurrentIndex(graph ? 1 : 0);
    tellShownCurves();
}

bool CurvePanel::prefersEuler() {
    return QSettings().value("curves/euler", true).toBool();
}

void CurvePanel::setPrefersEuler(bool prefers) {
    QSettings().setValue("curves/euler", prefers);
    session_.setShowsEuler(prefers && isVisible());
    session_.select(session_.curves().existing(session_.wholeSelection()));
}

void CurvePanel::tellShownCurves() {
    session_.setShownCurves(isVisible() ? std::optional(view().shownCurves()) : std::nullopt);
}

void CurvePanel::showEvent(QShowEvent*) {
    setPrefersEuler(prefersEuler());
    tellShownCurves();
}

void CurvePanel::hideEvent(QHideEvent*) {
    // Angles take a pass over the clip, which a hidden panel has no use for.
    session_.setShowsEuler(false);
    tellShownCurves();
}

void CurvePanel::showOwner() {
    const keys::CurveSet& curves = session_.curves();
    pages_->setCurrentIndex(curves.curves().empty() ? 0 : 1);
    QStringList parts;
    if (curves.strip()) {
        const bool isTweaked = curves.strip()->id == session_.editor().tweak().destination().strip;
        parts << (isTweaked ? tr("Tweaking %1") : tr("Strip %1")).arg(toQt(curves.strip()->name));
    } else if (curves.clip()) {
        parts << tr("Action %1").arg(toQt(curves.clip()->name));
    }
    if (curves.clip()) {
        parts << tr("%Ln key(s)", nullptr, static_cast<int>(curves.clip()->keyCount()));
    }
    if (const size_t selected = keys::selectedKeyCount(session_.selection()); selected > 0) {
        parts << tr("%Ln selected", nullptr, static_cast<int>(selected));
    }
    title_->setText(parts.join(QStringLiteral("  ·  ")));
}

void CurvePanel::showMenu(QPoint position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    std::map<QString, QMenu*> submenus;
    for (const Actions::Entry& entry : session_.editor().actions().entries()) {
        const ActionSpec& spec = entry.spec;
        if (!spec.id.startsWith("curves.") || spec.submenu.isEmpty()) {
            continue;
        }
        QMenu*& submenu = submenus[spec.submenu];
        if (!submenu) {
            // The first group, the plain edits, stands in the menu itself.
            submenu = submenus.size() == 1 ? menu : menu->addMenu(spec.submenu);
        }
        submenu->addAction(entry.action);
    }
    menu->addSeparator();
    menu->addAction(session_.editor().actions().find("merge.simplify"));
    menu->popup(position);
}

} // namespace clipweave::widgets
