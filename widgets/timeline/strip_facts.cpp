#include "widgets/timeline/strip_facts.h"

#include "core/edit/coverage.h"
#include "core/motion/contacts.h"
#include "widgets/theme/theme.h"

namespace clipweave::widgets {
namespace {

std::vector<Frame> userKeyFrames(const Clip& clip) {
    std::set<Frame> frames;
    for (const ClipCurve& entry : clip.curves) {
        for (const int sample : entry.curve->samples.userKeys) {
            frames.insert(entry.curve->samples.frameOf(static_cast<size_t>(sample)));
        }
        for (const Key& key : entry.curve->keys) {
            if (key.origin == KeyOrigin::User) {
                frames.insert(key.frame);
            }
        }
    }
    return {frames.begin(), frames.end()};
}

} // namespace

/// One job's questions and answers, with the version that they are about.
struct StripFacts::Batch {
    Project project;
    eval::SceneEvaluator scene;
    unsigned version = 0;
    std::map<ClipOnSkeleton, std::vector<Contact>> contacts;
    std::map<StripId, std::optional<motion::JoinGrading>> joins;
    std::map<SoundId, sound::Waveform> waveforms;

    void answer(const Progress& progress) {
        for (auto& [key, found] : contacts) {
            const Shared<Clip>& clip = findById(project.clips, key.first);
            const Shared<Skeleton>& skeleton = findById(project.skeletons, key.second);
            if (clip && skeleton && progress.advance(0)) {
                found = motion::detectContacts(skeleton, clip, project.fps);
            }
        }
        for (auto& [later, grading] : joins) {
            if (const auto path = findStrip(project, later); path && progress.advance(0)) {
                grading = motion::gradeJoin(project, scene.evaluators()[path->character], later);
            }
        }
        for (auto& [id, waveform] : waveforms) {
            if (const Shared<Sound>& sound = findById(project.sounds, id)) {
                waveform = sound::Waveform(*sound);
            }
        }
    }
};

StripFacts::StripFacts(Editor& editor) : editor_(editor) {
    timer_.setSingleShot(true);
    timer_.setInterval(60);
    connect(&timer_, &QTimer::timeout, this, &StripFacts::startBatch);
    connect(&editor.document(), &Document::changed, this, &StripFacts::follow);
    // A batch that was cancelled never reports back.
    connect(&editor.jobs(), &Jobs::ended, this, [this] { working_ = working_ && editor_.jobs().isBusy(); });
}

void StripFacts::follow(const Project& before, Change change) {
    const Project& now = editor_.project();
    ++version_;
    if (change == Change::Reset) {
        joins_.clear();
    }
    std::erase_if(waveforms_, [&](const auto& entry) { return !findById(now.sounds, entry.first); });
    if (before.clips == now.clips && before.skeletons == now.skeletons) {
        return;
    }
    const auto isChanged = [&](ClipId id) { return findById(before.clips, id) != findById(now.clips, id); };
    std::erase_if(clips_, [&](const auto& entry) { return isChanged(entry.first); });
    std::erase_if(covers_,
                  [&](const auto& entry) { return isChanged(entry.first.first) || isChanged(entry.first.second); });
    std::erase_if(contacts_,
                  [&](const auto& entry) { return before.skeletons != now.skeletons || isChanged(entry.first.first); });
}

const StripFacts::ClipFacts& StripFacts::clip(ClipId id) {
    const auto [entry, isNew] = clips_.try_emplace(id);
    if (isNew) {
        const Shared<Clip>& found = findById(editor_.project().clips, id);
        entry->second = {found, clipColour(*found), found->span(), userKeyFrames(*found)};
    }
    return entry->second;
}

bool StripFacts::covers(ClipId upper, ClipId lower) {
    const auto [entry, isNew] = covers_.try_emplace({upper, lower});
    if (isNew) {
        entry->second = edit::coversChannels(*clip(upper).clip, *clip(lower).clip);
    }
    return entry->second;
}

std::span<const Contact> StripFacts::contacts(ClipId id, SkeletonId skeleton) {
    if (const auto& stored = clip(id).clip->contacts) {
        return *stored;
    }
    if (const auto found = contacts_.find({id, skeleton}); found != contacts_.end()) {
        return found->second;
    }
    missedContacts_.insert({id, skeleton});
    schedule();
    return {};
}

std::optional<motion::JoinGrading> StripFacts::join(StripId later) {
    const auto found = joins_.find(later);
    if (found == joins_.end() || found->second.version != version_) {
        missedJoins_.insert(later);
        schedule();
    }
    return found != joins_.end() ? found->second.grading : std::nullopt;
}

const sound::Waveform* StripFacts::waveform(SoundId sound) {
    if (const auto found = waveforms_.find(sound); found != waveforms_.end()) {
        return &found->second;
    }
    missedWaveforms_.insert(sound);
    schedule();
    return nullptr;
}

void StripFacts::schedule() {
    if (!working_ && !timer_.isActive()) {
        timer_.start();
    }
}

void StripFacts::startBatch() {
    Batch batch;
    batch.project = editor_.project();
    batch.scene = editor_.document().scene();
    batch.version = version_;
    for (const ClipOnSkeleton& key : std::exchange(missedContacts_, {})) {
        if (!contacts_.contains(key)) {
            batch.contacts[key];
        }
    }
    for (const StripId later : std::exchange(missedJoins_, {})) {
        if (const auto known = joins_.find(later); known == joins_.end() || known->second.version != version_) {
            batch.joins[later];
        }
    }
    for (const SoundId sound : std::exchange(missedWaveforms_, {})) {
        if (!waveforms_.contains(sound) && findById(batch.project.sounds, sound)) {
            batch.waveforms[sound];
        }
    }
    working_ = true;
    editor_.jobs().run(
        {}, this,
        [work = std::move(batch)](const Progress& progress) mutable {
            work.answer(progress);
            return std::move(work);
        },
        [this](const Batch& done) { store(done); });
}

void StripFacts::store(const Batch& batch) {
    working_ = false;
    const Project& now = editor_.project();
    for (const auto& [key, found] : batch.contacts) {
        if (findById(batch.project.clips, key.first) == findById(now.clips, key.first) &&
            batch.project.skeletons == now.skeletons) {
            contacts_[key] = found;
        }
    }
    for (const auto& [later, grading] : batch.joins) {
        joins_[later] = {grading, batch.version};
    }
    waveforms_.insert(batch.waveforms.begin(), batch.waveforms.end());
    emit changed();
}

} // namespace clipweave::widgets
