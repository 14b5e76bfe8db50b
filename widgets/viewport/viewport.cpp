#include "widgets/viewport/viewport.h"

#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/overlays.h"
#include "widgets/viewport/view_painting.h"

#include <QApplication>

namespace clipweave::widgets {
namespace {

/// Pictures that follow one another closer than this are motion, and may be drafts.
constexpr int motionGapMilliseconds = 140;
/// With no playback or drag under way, as when a wheel turns, it takes this many in a row.
constexpr int undrivenMotionPictures = 12;

} // namespace

Viewport::Viewport(Editor& editor, Shell& shell, QWidget* parent)
    : QWidget(parent), editor_(editor), shell_(shell), options_(*new ViewOptions(&editor)) {
    setObjectName("viewport");
    setAccessibleName(tr("3D view"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    refineTimer_.setSingleShot(true);
    refineTimer_.setInterval(2 * motionGapMilliseconds);

    connect(&refineTimer_, &QTimer::timeout, this, &Viewport::redraw);
    connect(&editor, &Editor::shownChanged, this, &Viewport::reposeAndRedraw);
    connect(&Overlays::of(editor), &Overlays::changed, this, &Viewport::reposeAndRedraw);
    connect(&options_, &ViewOptions::changed, this, &Viewport::redraw);
    connect(&editor.selection(), &Selection::changed, this, &Viewport::redraw);
    connect(&editor.tweak(), &TweakState::destinationChanged, this, &Viewport::redraw);
    connect(&editor.playback(), &Playback::playingChanged, this, &Viewport::redraw);
    connect(&editor.tweak(), &TweakState::blockedChanged, this, qOverload<>(&QWidget::update));
    connect(&editor.document(), &Document::changed, this, [this](const Project& before, Change change) {
        if (change != Change::Preview && manipulator_.isDragging()) {
            endMode(false);
        }
        onProjectChanged(before, change == Change::Reset);
    });
}

void Viewport::setCamera(const render::Camera& camera) {
    navigator_.camera() = camera;
    startsOver_ = false;
    redraw();
}

void Viewport::lookThroughCamera(bool on) {
    stage_.lookThrough(on, navigator_.camera());
    editor_.actions().refresh();
    redraw();
}

void Viewport::frameAll() {
    navigator_.frameAll(aspect());
    redraw();
}

void Viewport::frameSelected() {
    navigator_.frameSelected(aspect());
    redraw();
}

void Viewport::lookAlong(int axis) {
    render::Camera looking = camera();
    const double side = looking.back()[axis] > 0.999 ? -1 : 1;
    looking.yaw = std::array{side * pi / 2, 0.0, side > 0 ? 0 : pi}[static_cast<size_t>(axis)];
    looking.pitch = axis == 1 ? side * pi / 2 : 0;
    setCamera(looking);
}

void Viewport::redraw() {
    isPictureStale_ = true;
    update();
}

void Viewport::reposeAndRedraw() {
    cast_.invalidate();
    if (editor_.playback().isPlaying()) {
        hoveredBone_ = {};
    }
    redraw();
}

void Viewport::onProjectChanged(const Project& before, bool isAnotherProject) {
    const auto& was = before.characters;
    const auto& now = editor_.project().characters;
    const bool gainsOrLosesCrowd = std::abs(std::ssize(now) - std::ssize(was)) > 2;
    const bool hasNewLead =
        now.size() == 1 && (was.empty() || (was.size() == 1 && was[0]->skeleton != now[0]->skeleton));
    startsOver_ = startsOver_ || isAnotherProject || gainsOrLosesCrowd || hasNewLead;
    reposeAndRedraw();
}

void Viewport::drawPicture() {
    const bool lookedThrough = stage_.looksThrough();
    if (std::exchange(startsOver_, false)) {
        stage_.lookThrough(false, navigator_.camera());
        navigator_.startOver(aspect());
        stage_.lookThrough(!editor_.project().shots.empty(), navigator_.camera());
    }
    stage_.follow(navigator_.camera(), aspect());
    if (stage_.looksThrough() != lookedThrough) {
        QMetaObject::invokeMethod(&editor_.actions(), &Actions::refresh, Qt::QueuedConnection);
    }
    navigator_.follow(manipulator_.isDragging() || stage_.looksThrough(), aspect());
    render::Scene scene{themeStageColours(), options_.has(ViewFlag::Grid), {}};
    cast_.addFigures(scene, render::Lens(camera(), pictureSize_.width(), pictureSize_.height()), hoveredBone_);
    if (!stage_.looksThrough()) {
        aids_.addTo(scene);
    }
    if (scene.showsGrid && !stage_.looksThrough()) {
        axes_.addTo(scene, camera(), theme().axisX.rgb(), theme().axisZ.rgb());
    }
    quickPictures_ =
        sincePicture_.isValid() && !sincePicture_.hasExpired(motionGapMilliseconds) ? quickPictures_ + 1 : 0;
    const bool isDriven =
        editor_.playback().isPlaying() || mode_ != Mode::Idle || QApplication::mouseButtons() != Qt::NoButton;
    picture_.draw(scene, camera(), pictureSize_, quickPictures_ >= (isDriven ? 1 : undrivenMotionPictures));
    sincePicture_.start();
    isPictureStale_ = false;
    if (picture_.isDraft()) {
        refineTimer_.start();
    } else {
        refineTimer_.stop();
    }
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    const QSize wanted = (size() * devicePixelRatioF()).expandedTo({2, 2});
    if (std::exchange(pictureSize_, wanted) != wanted || isPictureStale_) {
        drawPicture();
    }
    QPainter painter(this);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(rect(), picture_.image());
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBoneTrails(painter, aids_.trails(), lens());
    stage_.paint(painter, lens());
    paintCompass(painter, camera(), compassArea(width()), isOverCompass_);
    paintCaptions(painter, captions(), static_cast<int>(compassArea(width()).left()));
    paintTools(painter);
    if (editor_.project().characters.empty()) {
        painter.setPen(theme().mutedText);
        painter.drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Drop a BVH, glTF or FBX file here to see it move."));
    }
}

void Viewport::paintTools(QPainter& painter) {
    if (const auto index = cast_.indexOf(editor_.selection().character())) {
        paintJoints(painter, cast_.poses()[*index], editor_.selection().bones(), lens());
    }
    std::vector<posing::HandleOutline> outlines = gizmo();
    if (const posing::GizmoDrag* drag = manipulator_.drag()) {
        std::erase_if(outlines, [&](const posing::HandleOutline& outline) {
            return mode_ == Mode::Grab || outline.handle != drag->handle();
        });
        paintDragGuide(painter, *drag, lens(), pointer_);
    }
    paintGizmo(painter, outlines, hoveredHandle_, manipulator_.obstacle() != nullptr);
    if (manipulator_.isDragging()) {
        // With keys alone the pointer may be anywhere, and the tag would land on the captions.
        const bool isPointed = underMouse() || mode_ != Mode::Grab;
        paintTag(painter, manipulator_.readout(), isPointed ? pointer_ : QPointF(width() / 2.0, height()), rect());
    } else if (mode_ == Mode::Box && hasDragged_) {
        painter.setPen(theme().accent);
        painter.setBrush(withAlpha(theme().accent, 0.15));
        painter.drawRect(QRectF(pressedAt_, pointer_).normalized());
    }
}

std::vector<ViewCaption> Viewport::captions() const {
    std::vector<ViewCaption> lines;
    if (const eval::Evaluator* evaluator = editor_.evaluator()) {
        const QString name = toQt(evaluator->character().name);
        const int bone = editor_.selection().activeBone();
        const bool hasBone = bone != noBone && bone < evaluator->skeleton().boneCount();
        lines.push_back(
            {hasBone ? QStringLiteral("%1  ›  %2").arg(name, toQt(evaluator->skeleton().bones[bone].name)) : name, {}});
    }
    if (const double rate = editor_.playback().measuredRate(); rate > 0) {
        const bool keepsUp = rate >= std::min(editor_.project().fps, 60.0) * 0.95;
        lines.push_back({tr("%1 fps").arg(qRound(rate)), keepsUp ? theme().good : theme().warning});
    }
    if (editor_.tweak().pendingPose()) {
        const QString keys = editor_.actions().shortcutText("key.insert");
        lines.push_back({keys.isEmpty() ? tr("Not keyed yet") : tr("Not keyed yet: press %1").arg(keys), theme().key});
    }
    if (const solve::Obstacle* obstacle = editor_.playback().isPlaying() ? nullptr : manipulator_.obstacle()) {
        lines.push_back({translated(solve::describe(*obstacle)), theme().error});
    }
    if (options_.tool() == ViewTool::PlaceStrip && !editor_.selection().activeStrip() && !StageGrip::of(editor_)) {
        lines.push_back({tr("Select a strip to place it on the floor"), theme().accent});
    }
    lines.insert(lines.end(), aids_.captions().begin(), aids_.captions().end());
    return lines;
}

} // namespace clipweave::widgets
