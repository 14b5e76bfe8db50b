#include "core/crowd/battle.h"
#include "core/demos/cutscene.h"
#include "core/edit/action.h"
#include "core/edit/characters.h"
#include "core/edit/metas.h"
#include "core/edit/scene.h"
#include "core/edit/strip_timing.h"
#include "core/edit/tracks.h"
#include "core/eval/bound_stack.h"
#include "core/io/project/project_file.h"
#include "core/model/names.h"
#include "core/model/validate.h"
#include "core/motion/joins.h"
#include "core/motion/masks.h"
#include "core/motion/place_clip.h"
#include "core/solve/merge.h"
#include "tests/support/chain_edits.h"
#include "tests/support/expect.h"
#include "tests/support/motion_scenes.h"
#include "tests/support/travel_scenes.h"

#include <QTest>
#include <rapidcheck.h>

#include <set>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

/// Two characters, with matching, a natural join, foot lock, a loop, a mirror, a meta, a masked layer and a partial
/// merge.
Project withEveryFeature(const std::vector<io::ImportedMotion>& motions) {
    Project project = sequenced(motions, 8, false, true);
    const CharacterId character = project.characters[0]->id;
    const std::vector<StripId> strips = allStrips(project);
    project = valueOf(motion::joinStrips(project, std::array{strips[1]}, {14, true, true, FadeShape::Natural}));
    project = valueOf(edit::repeatStrip(project, strips.back(), 1.5));
    project =
        valueOf(edit::changeStripsOf<ClipStrip>(project, {strips[1]}, [](ClipStrip& strip) { strip.mirror = true; }));
    project = valueOf(edit::groupStrips(project, {strips.back()}));
    const Track upper;
    project = valueOf(edit::addTrack(project, character, upper));
    const motion::PlacedClip layer =
        valueOf(motion::placeClip(project, upper.id, stripNumber(project, 1).clip, {12.5}));
    project = valueOf(motion::setMaskPreset(layer.project, std::array{layer.strip}, motion::MaskPreset::RightArm));
    project = valueOf(edit::duplicateCharacter(project, character));
    const Skeleton& skeleton = *skeletonOf(project, *project.characters[0]);
    const solve::MergeOptions head{.strips = {strips[0], strips[1]},
                                   .blend = BlendMode::Combine,
                                   .bones = {skeleton.bones[skeleton.roles[Role::Head]].name}};
    return valueOf(solve::mergeStrips(project, head)).project;
}

/// A walk sampled at 120 Hz, the run of another performer, which is retargeted, and a walk again.
Project mannequinScene() {
    io::ImportedMotion fast = mannequinMotion(mannequin::MannequinClip::Walk);
    Clip clip = mannequin::mannequinClip(mannequin::MannequinClip::Walk, fast.skeleton->id, 120);
    edit::changeRate(clip, 0.25);
    fast.clips = {std::move(clip)};
    return withEveryFeature({fast,
                             otherPerformer(mannequinMotion(mannequin::MannequinClip::Run, 2, {{3, 0, 1}, 1}), 1.15),
                             mannequinMotion(mannequin::MannequinClip::Walk)});
}

/// With an action, a gap between two strips, footsteps and rows to export.
Project unfinishedScene() {
    const Project project = mannequin::demoProject();
    const Character& character = *project.characters[0];
    Project apart = valueOf(edit::moveStrips(project, {character.tracks[0]->strips.back()->id}, {40}));
    for (const char* operation : {"footsteps", "add-export-row"}) {
        apart = valueOf(ops::edited(operation, apart, {{"strips", allStrips(apart)}}));
    }
    return valueOf(edit::setAction(apart, character.id, project.clips[0]->id));
}

Project duel() {
    Recipe recipe = crowd::defaultRecipe();
    valueOf(crowd::setFighterCount(recipe, 2));
    return valueOf(crowd::generateBattle({}, recipe));
}

/// The worst difference on the whole frames and between them, outside `spared`.
solve::PoseError largestChange(const eval::Evaluator& before, const eval::Evaluator& after, FrameRange frames,
                               const Promise& promise, std::optional<FrameRange> spared, Frame& where) {
    solve::PoseError worst;
    pose::WorldPose was;
    pose::WorldPose now;
    const int stride = 1 + static_cast<int>(frames.length() / 300);
    for (int whole = static_cast<int>(frames.first) - 3; whole < frames.last + 3; whole += stride) {
        for (const Frame frame : {Frame(whole), whole + 0.05 + std::fmod(std::abs(whole) * 0.6180339887, 0.9)}) {
            if ((spared && frame > spared->first && frame < spared->last) ||
                (promise.isForScene && !frames.contains(frame))) {
                continue;
            }
            before.evaluateWorld(frame, was);
            after.evaluateWorld(frame * promise.rate, now);
            if (const solve::PoseError error = solve::poseError(before.skeleton(), was, now);
                error.metres > worst.metres) {
                worst = error;
                where = frame;
            }
        }
    }
    return worst;
}

/// Whether an edit of another character may rightly move it.
bool followsAnother(const Character& character) {
    bool isPaired = false;
    forEachStrip(character,
                 [&](const Strip& strip) { isPaired |= strip.as<TimedStrip>() && strip.get<TimedStrip>().pair; });
    return isPaired || !character.constraints.empty();
}

/// Empty if the characters play as the edit promised.
std::string faultInMotion(const Project& before, const Project& after, const Promise& promise) {
    int changed = 0;
    for (const Shared<Character>& character : before.characters) {
        const Shared<Character>& edited = findById(after.characters, character->id);
        if (promise.changes == Promise::Changes::OneCharacter && followsAnother(*character)) {
            continue;
        }
        const eval::Evaluator was(before, character);
        if (!edited || promise.changes == Promise::Changes::Anything || was.isCurrent(after, edited)) {
            continue;
        }
        const eval::Evaluator now(after, edited);
        const FrameRange frames = stripSpan(*character).value_or(before.range).united(before.range);
        Frame where = 0;
        // What is carried to the scene's end is carried on when the scene grows.
        Promise kept = promise;
        kept.isForScene |= !character->constraints.empty() && after.range.last > before.range.last;
        const solve::PoseError error = largestChange(was, now, frames, kept, promise.reach, where);
        const bool mayChange = promise.changes == Promise::Changes::OneCharacter;
        if (error.metres > promise.metres && (!mayChange || promise.reach)) {
            return message("%1 of %2 moved by %3 mm at frame %4", was.layout().nameOf(error.slot), character->name,
                           error.metres * 1000, where)
                .text;
        }
        changed += mayChange && largestChange(was, now, frames, promise, {}, where).metres > promise.metres ? 1 : 0;
    }
    return changed > 1 ? "several characters changed" : "";
}

std::vector<Key> userKeysOf(const Curve& curve) {
    std::vector<Key> keys;
    for (const int sample : curve.samples.userKeys) {
        keys.push_back(curve.keyAt(static_cast<size_t>(sample)));
    }
    std::ranges::copy_if(curve.keys, std::back_inserter(keys),
                         [](const Key& key) { return key.origin == KeyOrigin::User; });
    return keys;
}

/// Each channel's keys, in seconds of the scene. A merged strip's copies of its sources' keys count only if `copies`.
std::multimap<std::string, double> keyTimesOf(const Project& project, const Shared<Character>& character, bool copies) {
    std::multimap<std::string, double> times;
    const eval::Evaluator player(project, character);
    const eval::BoundSkeleton& rig = *player.stack().rig;
    forEachClipStrip(*character, [&](const ClipStrip& strip) {
        for (const ClipCurve& entry : findById(project.clips, strip.clip)->curves) {
            for (const Key& key : userKeysOf(*entry.curve)) {
                const bool isCopy =
                    !entry.original || std::ranges::count(userKeysOf(*entry.original), key.frame, &Key::frame) > 0;
                const std::optional<pose::Slot> slot = rig.layout.find(entry.channel);
                if (!slot || (strip.merge && isCopy && !copies)) {
                    continue;
                }
                const Channel played = rig.layout.channelOf(strip.mirror ? rig.twinOf(*slot) : *slot);
                for (const Frame frame : eval::framesOfClipTime(strip, key.frame)) {
                    times.emplace(channelName(played),
                                  eval::outerFrame(project, findStrip(project, strip.id).value(), frame) / project.fps);
                }
            }
        }
    });
    return times;
}

/// Empty if the user's keys are where the edit promised.
std::string faultInKeys(const Project& before, const Project& after, Promise::Keys promise) {
    for (const Shared<Character>& character :
         promise == Promise::Keys::StayInTime ? before.characters : decltype(before.characters)()) {
        const auto now = keyTimesOf(after, findById(after.characters, character->id), true);
        for (const auto& [channel, seconds] : keyTimesOf(before, character, false)) {
            const auto [first, end] = now.equal_range(channel);
            if (std::none_of(first, end,
                             [at = seconds](const auto& key) { return std::abs(key.second - at) < 1e-4; })) {
                return message("the key on %1 at frame %2 is gone", channel, seconds * before.fps).text;
            }
        }
    }
    const auto countKeys = [](const Clip& clip) {
        size_t count = 0;
        for (const ClipCurve& entry : clip.curves) {
            count += entry.original ? userKeysOf(*entry.curve).size() : 0;
        }
        return count;
    };
    for (const Shared<Clip>& clip : promise == Promise::Keys::StayInClips ? before.clips : decltype(before.clips)()) {
        // A re-roll keeps the clip of a merge that it undoes, under another id.
        const Shared<Clip>& same =
            findById(after.clips, clip->id) ? findById(after.clips, clip->id) : findByName(after.clips, clip->name);
        if (same != clip && countKeys(*clip) > (same ? countKeys(*same) : 0)) {
            return "clip " + clip->name + " lost keys";
        }
    }
    return {};
}

/// Empty if the project comes back from `text`, which it was saved as, the same and playing the same.
std::string faultInFile(const Project& project, const std::string& text, const Project& before) {
    const Project opened = valueOf(io::project_file::projectFromText(text, "saved"));
    if (io::project_file::projectToText(opened) != text) {
        return "it is saved differently after opening";
    }
    for (size_t index = 0; index < project.characters.size(); ++index) {
        const Shared<Character>& character = project.characters[index];
        const eval::Evaluator player(project, character);
        if (const auto& was = findById(before.characters, character->id); was && player.isCurrent(before, was)) {
            continue;
        }
        Frame where = 0;
        if (largestChange(player, eval::Evaluator(opened, opened.characters[index]), project.range, {}, {}, where)
                .metres > 1e-6) {
            return message("%1 plays differently at frame %2 after opening", character->name, where).text;
        }
    }
    return {};
}

void saveForStudy(const Project& before, const Project& after) {
    if (const QString folder = qEnvironmentVariable("CLIPWEAVE_CHAIN_FAULTS"); !folder.isEmpty()) {
        valueOf(
            io::project_file::saveProject(before, folder.toStdString() + "/before.clipweave", system::Backup::None));
        valueOf(io::project_file::saveProject(after, folder.toStdString() + "/after.clipweave", system::Backup::None));
    }
}

/// Empty if the edit kept its promise. `text` is what the project is saved as, before the edit and then after it.
std::string faultInEdit(const Project& project, const ChainEdit& edit, std::string& text) {
    const Project& after = *edit.result;
    const Status valid = validateProject(after);
    std::string fault = valid ? faultInMotion(project, after, edit.promise) : valid.error().message.text;
    fault = fault.empty() ? faultInKeys(project, after, edit.promise.keys) : fault;
    // Undo is the version before, so the edit must have left that as it was.
    fault =
        fault.empty() && io::project_file::projectToText(project) != text ? "the version before was changed" : fault;
    text = io::project_file::projectToText(after);
    fault = fault.empty() ? faultInFile(after, text, project) : fault;
    if (!fault.empty()) {
        saveForStudy(project, after);
    }
    return fault;
}

/// Runs one chain, and returns its first fault with the edits that led there.
std::string faultInChain(Project project, const std::vector<unsigned>& seeds, std::map<std::string, int>& counts) {
    ChainEditor editor;
    std::string edits;
    std::string text = io::project_file::projectToText(project);
    for (const unsigned seed : seeds) {
        const std::optional<ChainEdit> edit = editor.edit(project, seed);
        if (!edit) {
            continue;
        }
        ++counts[edit->name];
        edits += (edit->call.empty() ? edit->name : edit->call) + ", ";
        if (const std::string fault = faultInEdit(project, *edit, text); !fault.empty()) {
            return edits.append("then ").append(fault);
        }
        project = *edit->result;
    }
    return {};
}

} // namespace

/// Chains of random edits, with every feature on. CLIPWEAVE_MORE_CASES multiplies their number, CLIPWEAVE_CHAIN_SEED
/// draws others, and CLIPWEAVE_CHAIN_FAULTS names a folder for the two projects around a fault.
class ChainTest : public QObject {
    Q_OBJECT

    static void runChains(const Project& start, int count) {
        std::map<std::string, int> counts;
        rc::detail::TestParams chains;
        chains.seed = static_cast<std::uint64_t>(qEnvironmentVariableIntValue("CLIPWEAVE_CHAIN_SEED"));
        chains.maxSuccess = count * std::max(1, qEnvironmentVariableIntValue("CLIPWEAVE_MORE_CASES"));
        chains.disableShrinking = qEnvironmentVariableIsSet("CLIPWEAVE_CHAIN_FAULTS");
        const auto anySeed = rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<unsigned>()));
        const auto property = [&] {
            const auto length = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<size_t>(5, 31));
            const std::string fault =
                faultInChain(start, *rc::gen::container<std::vector<unsigned>>(length, anySeed), counts);
            if (!fault.empty()) {
                RC_FAIL(fault);
            }
        };
        const rc::detail::TestResult result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), chains);
        std::ostringstream said;
        int steps = 0;
        for (const auto& [name, times] : counts) {
            said << name << ' ' << times << ", ";
            steps += times;
        }
        qInfo("%s%d steps in all", said.str().c_str(), steps);
        said.str({});
        rc::detail::printResultMessage(result, said);
        QVERIFY2(result.is<rc::detail::SuccessResult>(), said.str().c_str());
        QVERIFY(steps >= 5 * chains.maxSuccess);
    }

private slots:
    void onTheMannequin() { runChains(mannequinScene(), 16); }

    void inACutscene() { runChains(valueOf(demos::cutsceneDemo()), 3); }

    void alongAPath() { runChains(withPath(mannequin::demoProject(), "1,12 3,13"), 4); }

    void inABattle() { runChains(duel(), 2); }

    /// So no operation is in the chains in name only.
    void everyOperationCanBeDrawn() {
        std::vector scenes{mannequinScene(), valueOf(demos::cutsceneDemo()),
                           withPath(mannequin::demoProject(), "1,12 3,13 3,15"), duel(), unfinishedScene()};
        std::map<std::string_view, const ops::Operation*> waiting; // By name, so that things are added first.
        for (const ops::Operation& operation : ops::operations()) {
            if (operation.takesInput) {
                waiting.emplace(operation.name, &operation);
            }
        }
        RandomEditor random(static_cast<unsigned>(qEnvironmentVariableIntValue("CLIPWEAVE_CHAIN_SEED")));
        for (size_t round = 0; round < 2000 && !waiting.empty(); ++round) {
            std::erase_if(waiting, [&](const auto& entry) {
                Project& scene = scenes[round % scenes.size()];
                const ChainEdit edit = ChainEditor::runOperation(*entry.second, scene, random);
                if (edit.result) {
                    std::string text = io::project_file::projectToText(scene);
                    const std::string fault = faultInEdit(scene, edit, text);
                    [&] { QVERIFY2(fault.empty(), (edit.call + ": " + fault).c_str()); }();
                    scene = entry.first.starts_with("add-") ? *edit.result : scene;
                }
                return static_cast<bool>(edit.result);
            });
        }
        for (const auto& [name, operation] : waiting) {
            qWarning("%s is always refused", std::string(name).c_str());
        }
        QVERIFY(waiting.empty());
    }

    void onMotionCapture() {
        if (!hasSamples()) {
            QSKIP("The motion files are not installed");
        }
        runChains(withEveryFeature({sampleMotion("bvh/cmu/09_01.bvh"), sampleMotion("bvh/cmu/02_03.bvh"),
                                    sampleMotion("bvh/cmu/09_01.bvh")}),
                  2);
    }
};

QTEST_GUILESS_MAIN(ChainTest)
#include "chain_test.moc"
