#include "widgets/curves/channel_tree.h"

#include "widgets/curves/curve_session.h"
#include "widgets/document/bone_texts.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/theme/theme.h"

#include <QEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>
#include <array>
#include <limits>
#include <set>

namespace clipweave::widgets {
namespace {

constexpr int channelRowHeight = 22;

QIcon curveSwatch(const QColor& colour) {
    QPixmap picture(32, 32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(16, 16), 9, 9);
    painter.end();
    QIcon swatch(picture);
    swatch.addPixmap(picture, QIcon::Selected);
    return swatch;
}

QString channelRowKey(const QTreeWidgetItem* item) {
    return item->parent() ? item->parent()->text(0) + '\n' + item->text(0) : item->text(0);
}

} // namespace

QColor curveColour(const keys::CurveRef& ref) {
    if (ref.kind != keys::CurveKind::Clip) {
        return ref.kind == keys::CurveKind::Influence ? theme().accent : theme().good;
    }
    const int axis = componentCount(ref.channel.property) == 3 ? ref.index + 1 : ref.index;
    const QColor colour =
        std::array{mixed(theme().axisX, theme().axisZ, 0.55), theme().axisX, theme().axisY, theme().axisZ}[axis];
    const bool isRotation = ref.isQuaternion() || ref.channel.property == Property::RotationEuler;
    return isRotation ? colour : mixed(colour, theme().text, ref.channel.property == Property::Location ? 0.35 : 0.6);
}

ChannelTree::ChannelTree(CurveSession& session) : session_(session) {
    setAccessibleName(tr("Channels"));
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(14);
    setIconSize({14, 14});
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    Editor& editor = session.editor();
    connect(&session, &CurveSession::curvesChanged, this, &ChannelTree::refresh);
    connect(&editor.tweak(), &TweakState::blockedChanged, this, &ChannelTree::markBlockedRows);
    connect(&editor.selection(), &Selection::bonesChanged, this, [this] {
        if (!isSyncing_ && isVisible()) {
            refresh();
            takeBoneSelection();
        }
    });
    connect(this, &QTreeWidget::itemSelectionChanged, this, &ChannelTree::giveBoneSelection);
    connect(this, &QTreeWidget::itemExpanded, this, &ChannelTree::lanesChanged);
    connect(this, &QTreeWidget::itemCollapsed, this, &ChannelTree::lanesChanged);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &ChannelTree::lanesChanged);
}

QString ChannelTree::labelOf(const keys::CurveRef& ref) {
    if (ref.kind != keys::CurveKind::Clip) {
        return ref.kind == keys::CurveKind::Influence ? tr("Influence") : tr("Time warp");
    }
    const QStringList patterns{tr("Location %1"),  tr("Rotation %1"), tr("Euler %1"), tr("Scale %1"),
                               tr("Morph weight"), tr("Visibility"),  tr("Lens")};
    const QString& pattern = patterns[static_cast<int>(ref.channel.property)];
    return componentCount(ref.channel.property) == 1
               ? pattern
               : pattern.arg(QChar((ref.isQuaternion() ? "WXYZ" : "XYZ")[ref.index]));
}

const ChannelTree::Row& ChannelTree::rowOf(const QTreeWidgetItem* item) const {
    return rows_[item->data(0, Qt::UserRole).toULongLong()];
}

void ChannelTree::setFilter(const QString& text, bool onlySelectedBones) {
    filter_ = text.trimmed();
    onlySelectedBones_ = onlySelectedBones;
    refresh();
}

std::vector<keys::CurveRef> ChannelTree::filteredCurves() const {
    // Not the evaluator's, which would bind the scene on every edit.
    const Character* character = session_.editor().character();
    const Skeleton* skeleton = character ? skeletonOf(session_.editor().project(), *character).get() : nullptr;
    const std::vector<int>& selected = session_.editor().selection().bones();
    std::vector<std::pair<int, keys::CurveRef>> ranked;
    for (keys::CurveRef& ref : session_.curves().refs()) {
        const bool isOfBone = ref.kind == keys::CurveKind::Clip;
        const int bone = skeleton && isOfBone ? skeleton->findBone(ref.channel.bone) : noBone;
        const bool isWanted = !isOfBone || !onlySelectedBones_ || std::ranges::find(selected, bone) != selected.end();
        if (isWanted && (isOfBone ? toQt(ref.channel.bone) : labelOf(ref)).contains(filter_, Qt::CaseInsensitive)) {
            // In the skeleton's order; morphs, and bones that it lacks, come last.
            ranked.emplace_back(isOfBone && bone == noBone ? std::numeric_limits<int>::max() : bone, std::move(ref));
        }
    }
    std::ranges::sort(ranked);
    std::vector<keys::CurveRef> curves(ranked.size());
    std::ranges::transform(ranked, curves.begin(), &std::pair<int, keys::CurveRef>::second);
    return curves;
}

void ChannelTree::refresh() {
    if (!isVisible()) {
        return;
    }
    if (std::vector<keys::CurveRef> curves = filteredCurves(); curves != listed_) {
        listed_ = std::move(curves);
        rebuild();
    }
}

QTreeWidgetItem* ChannelTree::addRow(QTreeWidgetItem* parent, const QString& label, Row row) {
    auto* item = new QTreeWidgetItem(parent, {label});
    item->setData(0, Qt::UserRole, static_cast<qulonglong>(rows_.size()));
    item->setSizeHint(0, {0, channelRowHeight});
    rows_.push_back(std::move(row));
    return item;
}

void ChannelTree::rebuild() {
    std::set<QString> expanded;
    std::set<QString> selected;
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        if ((*item)->isExpanded()) {
            expanded.insert(channelRowKey(*item));
        }
        if ((*item)->isSelected()) {
            selected.insert(channelRowKey(*item));
        }
    }
    {
        const QSignalBlocker quiet(this);
        clear();
        rows_.clear();
        if (!listed_.empty()) {
            addRow(invisibleRootItem(), tr("All keys"), {listed_, {}})->setIcon(0, icon("key"));
        }
        QTreeWidgetItem* group = invisibleRootItem();
        size_t groupRow = 0;
        const eval::Evaluator* evaluator = session_.editor().evaluator();
        const QStringList labels = evaluator ? boneTexts(evaluator->skeleton()) : QStringList();
        for (const keys::CurveRef& ref : listed_) {
            if (ref.kind == keys::CurveKind::Clip && (groupRow == 0 || rows_[groupRow].bone != ref.channel.bone)) {
                groupRow = rows_.size();
                const int bone = evaluator ? evaluator->skeleton().findBone(ref.channel.bone) : noBone;
                group = addRow(invisibleRootItem(), labels.value(bone, toQt(ref.channel.bone)), {{}, ref.channel.bone});
                group->setIcon(0, icon(belongsToBone(ref.channel.property)
                                           ? "bone"
                                           : (ref.channel.property == Property::Visibility ? "eye" : "key")));
            }
            if (groupRow > 0) {
                rows_[groupRow].curves.push_back(ref);
            }
            addRow(group, labelOf(ref), {{ref}, ref.channel.bone})->setIcon(0, curveSwatch(curveColour(ref)));
        }
        for (QTreeWidgetItemIterator item(this); *item; ++item) {
            (*item)->setExpanded(expanded.contains(channelRowKey(*item)));
            (*item)->setSelected(selected.contains(channelRowKey(*item)));
        }
    }
    if (selectedItems().isEmpty()) {
        takeBoneSelection();
    }
    markBlockedRows();
    emit choiceChanged();
    emit lanesChanged();
}

void ChannelTree::markBlockedRows() {
    const TweakState& tweak = session_.editor().tweak();
    const bool isDestination = tweak.destination().strip == session_.curves().owner().strip;
    for (QTreeWidgetItemIterator item(this); isVisible() && *item; ++item) {
        const Row& row = rowOf(*item);
        const auto obstacle = std::ranges::find_if(tweak.blocked(), [&](const solve::Obstacle& blocked) {
            return blocked.channel.bone == row.bone &&
                   (row.curves.size() > 1 || blocked.channel == row.curves[0].channel ||
                    (blocked.channel.property == Property::Rotation &&
                     session_.curves().standsForQuaternion(row.curves[0])));
        });
        const bool isBlocked = isDestination && obstacle != tweak.blocked().end();
        (*item)->setData(0, Qt::ForegroundRole, isBlocked ? QVariant(QBrush(theme().error)) : QVariant());
        (*item)->setToolTip(0, isBlocked ? plainTooltip(translated(solve::describe(*obstacle))) : QString());
    }
}

void ChannelTree::takeBoneSelection() {
    const eval::Evaluator* evaluator = session_.editor().evaluator();
    const std::vector<int>& bones = session_.editor().selection().bones();
    if (!evaluator || bones.empty()) {
        return;
    }
    QItemSelection rows;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        const int bone = evaluator->skeleton().findBone(rowOf(topLevelItem(index)).bone);
        if (std::ranges::find(bones, bone) != bones.end()) {
            rows.select(model()->index(index, 0), model()->index(index, 0));
        }
    }
    const QScopedValueRollback syncing(isSyncing_, true);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty() && !viewport()->rect().contains(visualRect(rows.front().topLeft()))) {
        scrollTo(rows.front().topLeft(), PositionAtCenter);
    }
}

void ChannelTree::giveBoneSelection() {
    const eval::Evaluator* evaluator = session_.editor().evaluator();
    // While the list holds only the selected bones, a click in it must not shrink it.
    if (!isSyncing_ && !onlySelectedBones_ && evaluator) {
        std::vector<int> bones;
        for (const QTreeWidgetItem* item : selectedItems()) {
            const int bone = evaluator->skeleton().findBone(rowOf(item).bone);
            if (bone != noBone && std::ranges::find(bones, bone) == bones.end()) {
                bones.push_back(bone);
            }
        }
        const QScopedValueRollback syncing(isSyncing_, true);
        session_.editor().selection().setBones(std::move(bones));
    }
    emit choiceChanged();
}

void ChannelTree::selectCurve(keys::CurveKind kind) {
    refresh();
    for (int index = 1; index < topLevelItemCount(); ++index) {
        if (rowOf(topLevelItem(index)).curves.front().kind == kind) {
            setCurrentItem(topLevelItem(index), 0, QItemSelectionModel::ClearAndSelect);
            return;
        }
    }
}

std::vector<ChannelTree::Lane> ChannelTree::lanes() const {
    std::vector<Lane> found;
    for (const QTreeWidgetItem* item = itemAt(0, 0); item; item = itemBelow(item)) {
        const QRect rect = visualItemRect(item);
        if (rect.top() >= viewport()->height()) {
            break;
        }
        found.push_back(
            {rect, &rowOf(item).curves, item->childCount() > 0 || item == topLevelItem(0), item->isSelected()});
    }
    return found;
}

std::vector<keys::CurveRef> ChannelTree::listedCurves() const {
    return listed_;
}

std::vector<keys::CurveRef> ChannelTree::chosenCurves() const {
    std::set<keys::CurveRef> chosen;
    for (const QTreeWidgetItem* item : selectedItems()) {
        for (const keys::CurveRef& ref : rowOf(item).curves) {
            // A time warp's values are frames, which would flatten every curve beside it.
            if (item != topLevelItem(0) || ref.kind == keys::CurveKind::Clip) {
                chosen.insert(ref);
            }
        }
    }
    if (chosen.empty() && topLevelItemCount() > 1) {
        const auto firstOfBone = std::ranges::find_if(rows_, [](const Row& row) { return !row.bone.empty(); });
        return (firstOfBone != rows_.end() ? *firstOfBone : rows_[1]).curves;
    }
    return {chosen.begin(), chosen.end()};
}

std::string ChannelTree::chosenBone() const {
    std::set<std::string> bones;
    for (const QTreeWidgetItem* item : selectedItems()) {
        bones.insert(rowOf(item).bone);
    }
    return bones.size() == 1 ? *bones.begin() : std::string();
}

void ChannelTree::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    refresh();
    takeBoneSelection();
    markBlockedRows();
}

void ChannelTree::changeEvent(QEvent* event) {
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !listed_.empty()) {
        rebuild();
    }
}

} // namespace clipweave::widgets
