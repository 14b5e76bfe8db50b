#include "widgets/panels/audition.h"

#include "core/model/lookup.h"
#include "core/player/player_access.h"
#include "widgets/document/editor.h"

namespace clipweave::widgets {

namespace {

constexpr std::string_view performer = "character";

} // namespace

Audition::Audition(Editor& editor, LibraryLoader& loader, QObject* parent)
    : QObject(parent), editor_(editor), loader_(loader) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Audition::tick);
    connect(&editor.document(), &Document::changed, this, &Audition::cut);
    connect(&editor.playback(), &Playback::frameChanged, this, &Audition::cut);
    connect(&editor.selection(), &Selection::characterChanged, this, &Audition::cut);
    connect(&editor.selection(), &Selection::bonesChanged, this, &Audition::cut);
    connect(&editor.tweak(), &TweakState::pendingPoseChanged, this, &Audition::cut);
}

void Audition::play(const LibraryClip& clip) {
    editor_.playback().setPlaying(false);
    isOn_ = true;
    loader_.load(clip, this, [this, request = ++request_](const Result<LibraryClip>& loaded) {
        if (request != request_) {
            return;
        }
        if (const Status started = loaded ? start(*loaded) : Status(loaded.error()); !started) {
            cut();
            editor_.notices().report(started.error());
        }
    });
}

void Audition::stop() {
    ++request_;
    isOn_ = false;
    if (!player_ || !player_->stop(handle_)) {
        cut();
    }
}

Status Audition::start(const LibraryClip& clip) {
    const Character* character = editor_.character();
    if (!character) {
        return cancelled();
    }
    if (!player_) {
        Player fresh;
        CLIPWEAVE_TRY(PlayerAccess::addCharacter(fresh, performer, skeletonOf(editor_.project(), *character)));
        CLIPWEAVE_TRY(PlayerAccess::setBasePose(fresh, performer, editor_.shownPose(character->id)));
        player_ = std::move(fresh);
    }
    Player& player = player_.value();
    const bool knowsSkeleton = clip.skeleton && clip.clip->skeleton == clip.skeleton->id;
    CLIPWEAVE_TRY(PlayerAccess::addAnimation(player, "clip", clip.clip, clip.fps,
                                             knowsSkeleton ? clip.skeleton : Shared<Skeleton>()));
    const Result<AnimationHandle> handle = player.play("clip", performer, {.loop = true, .rootMotion = false});
    CLIPWEAVE_TRY(handle);
    handle_ = *handle;
    editor_.notices().hint(tr("Auditioning “%1”. The project does not change.").arg(clip.source.name));
    sinceTick_.start();
    timer_.start();
    return {};
}

void Audition::tick() {
    if (player_ && player_->advance(static_cast<double>(sinceTick_.restart()) / 1000) && player_->isPlaying(handle_)) {
        if (Result<pose::Pose> pose = PlayerAccess::pose(*player_, performer)) {
            editor_.setAudition(CharacterPose{editor_.selection().character(), *std::move(pose)});
            return;
        }
    }
    cut();
}

void Audition::cut() {
    if (!isOn_ && !player_) {
        return;
    }
    ++request_;
    isOn_ = false;
    timer_.stop();
    player_.reset();
    editor_.setAudition(std::nullopt);
    editor_.notices().hint({});
    editor_.actions().refresh();
}

} // namespace clipweave::widgets
