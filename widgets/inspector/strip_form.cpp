#include "widgets/inspector/strip_form.h"

#include "core/base/limits.h"
#include "core/edit/clips.h"
#include "core/edit/matching.h"
#include "core/edit/rows.h"
#include "core/edit/strip_timing.h"
#include "core/motion/contacts.h"
#include "core/motion/masks.h"
#include "widgets/document/text.h"
#include "widgets/inspector/number_box.h"
#include "widgets/models/strip_words.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace clipweave {
namespace {

template <class T>
double asNumber(T value) {
    if constexpr (std::is_enum_v<T>) {
        return static_cast<int>(value);
    } else {
        return static_cast<double>(value);
    }
}

template <class T>
T fromNumber(double value) {
    if constexpr (std::is_same_v<T, double>) {
        return value;
    } else {
        return static_cast<T>(static_cast<int>(value));
    }
}

constexpr double mostFrames = limits::frames;

} // namespace

StripForm::StripForm(Editor& editor) : PropertyForm(editor) {
    setObjectName(QStringLiteral("stripForm"));
    addNameRows();
    addSourceRows();
    addBlendRows();
    addMatchRows();
    addBodyRows();
    addSpanRows();
}

bool StripForm::collect() {
    picked_.clear();
    bool anyLocked = false;
    for (const RowPick& pick : pickRows(project(), editor().selection().strips(), Nested::Include)) {
        anyLocked = anyLocked || trackAt(project(), pick.path).locked;
        for (const size_t index : pick.indices) {
            picked_.push_back(
                {rowAt(project(), pick.path)[index], skeletonOf(project(), characterAt(project(), pick.path))});
        }
    }
    if (picked_.empty()) {
        return false;
    }
    setEnabled(!anyLocked);
    summary_->setText(tr("%n selected", nullptr, static_cast<int>(picked_.size())));
    summary_->setHidden(picked_.size() == 1);
    fillChoices();
    return true;
}

QString StripForm::subject() const {
    return QStringLiteral(" %1 %2").arg(editor().selection().activeStrip().value).arg(picked_.size());
}

/// The bones that a join is likely to be matched on come first.
void StripForm::fillChoices() {
    if (std::exchange(listedSkeleton_, picked_.front().skeleton) == picked_.front().skeleton) {
        return;
    }
    const Skeleton& skeleton = *listedSkeleton_;
    listedBones_ = {""};
    for (const Role role : {Role::LeftFoot, Role::RightFoot, Role::LeftToe, Role::RightToe, Role::Hips}) {
        if (skeleton.roles[role] != noBone) {
            listedBones_.push_back(skeleton.bones[static_cast<size_t>(skeleton.roles[role])].name);
        }
    }
    const std::vector<std::string> likely = listedBones_;
    for (const Bone& bone : skeleton.bones) {
        if (std::ranges::find(likely, bone.name) == likely.end()) {
            listedBones_.push_back(bone.name);
        }
    }
    const QSignalBlocker quiet(matchBone_);
    matchBone_->clear();
    for (const std::string& bone : listedBones_) {
        matchBone_->addItem(bone.empty() ? tr("Body") : toQt(bone));
    }
}

bool StripForm::has(const Strip& strip, Of which) {
    switch (which) {
    case Of::Spanned:
        return strip.type != StripType::Transition;
    case Of::Clips:
        return strip.type == StripType::Clip;
    case Of::Matched:
        return effectiveMatch(strip).to != MatchTo::Nothing;
    case Of::All:
        break;
    }
    return true;
}

StripIds StripForm::idsOf(Of which) const {
    StripIds ids;
    for (const Picked& each : picked_) {
        if (has(*each.strip, which)) {
            ids.push_back(each.strip->id);
        }
    }
    return ids;
}

PropertyForm::Setting StripForm::together(const char* id, const QString& name, Of which, Reader read, EditAll edit) {
    const auto readAll = [this, which, readOne = std::move(read)] {
        std::vector<double> values;
        for (const Picked& each : picked_) {
            if (has(*each.strip, which)) {
                values.push_back(readOne(*each.strip));
            }
        }
        return values;
    };
    return {id, name, readAll, [this, which, editAll = std::move(edit)](const Project& before, double value) {
                return editAll(before, idsOf(which), value);
            }};
}

PropertyForm::Setting StripForm::oneByOne(const char* id, const QString& name, Of which, Reader read, EditOne edit) {
    const auto editAll = [editOne = std::move(edit)](Project result, const StripIds& ids,
                                                     double value) -> Result<Project> {
        for (const StripId each : ids) {
            const auto path = findEditableStrip(result, each);
            CLIPWEAVE_TRY(path);
            Result<Project> next = editOne(result, stripAt(result, *path), value, Ripple::Off);
            next = next ? next : editOne(result, stripAt(result, *path), value, Ripple::On);
            CLIPWEAVE_TRY(next);
            result = *std::move(next);
        }
        return result;
    };
    return together(id, name, which, std::move(read), editAll);
}

template <class T>
PropertyForm::Setting StripForm::field(const char* id, const QString& name, Of which, T Strip::* member) {
    return together(
        id, name, which, [member](const Strip& strip) { return asNumber(strip.*member); },
        [member](const Project& before, const StripIds& ids, double value) {
            return changeStrips(before, ids, [&](Strip& strip) { strip.*member = fromNumber<T>(value); });
        });
}

template <class T>
PropertyForm::Setting StripForm::matchField(const char* id, const QString& name, Of which, T Match::* member) {
    return together(
        id, name, which, [member](const Strip& strip) { return asNumber(effectiveMatch(strip).*member); },
        [member](const Project& before, const StripIds& ids, double value) {
            return matchStrips(before, ids, [&](Match& match) { match.*member = fromNumber<T>(value); });
        });
}

void StripForm::addNameRows() {
    summary_ = plainLabel();
    addRow(tr("Strips"), {summary_});
    QLineEdit* name = text(
        "stripName", tr("Strip name"),
        [this] { return picked_.size() == 1 ? std::optional(picked_.front().strip->name) : std::nullopt; },
        [this](const Project& before, const std::string& wanted) {
            return renameStrip(before, picked_.empty() ? StripId{} : picked_.front().strip->id, wanted);
        });
    const Setting tint = together(
        "clipColour", tr("Clip Colour"), Of::Clips,
        [this](const Strip& strip) { return colourOf(*findById(project().clips, strip.clip)); },
        [this](const Project& before, const StripIds&, double value) {
            return colourClip(before, picked_.front().strip->clip, static_cast<Rgb>(value));
        });
    addRow(tr("Name"), {name, colour(tint)});
}

void StripForm::addSourceRows() {
    const auto sourceEnd = [this](const char* id, const QString& name, Frame FrameRange::* end) {
        const auto edit = [end](const Project& before, const Strip& strip, double value, Ripple ripple) {
            FrameRange range = strip.clipRange;
            range.*end = value;
            return setClipRange(before, strip.id, range, ripple);
        };
        return number(oneByOne(
                          id, name, Of::Clips, [end](const Strip& strip) { return strip.clipRange.*end; }, edit),
                      -mostFrames, mostFrames);
    };
    addRow(tr("Source"), {sourceEnd("sourceStart", tr("Source Start"), &FrameRange::first),
                          sourceEnd("sourceEnd", tr("Source End"), &FrameRange::last)});
    const Setting speed = oneByOne(
        "speed", tr("Speed"), Of::Clips, [](const Strip& strip) { return 100 / strip.scale; },
        [](const Project& before, const Strip& strip, double value, Ripple ripple) {
            return setStripScale(before, strip.id, 100 / value, ripple);
        });
    addRow(tr("Speed"),
           {number(speed, 0.1, 100000, tr(" %"), 5),
            toggle(together(
                       "reverse", tr("Reverse"), Of::Spanned, [](const Strip& strip) { return strip.reverse; },
                       [this](const Project& before, const StripIds&, double value) {
                           StripIds others;
                           for (const Picked& each : picked_) {
                               if (each.strip->reverse != (value != 0)) {
                                   others.push_back(each.strip->id);
                               }
                           }
                           return reverseStrips(before, others);
                       }),
                   tr("Reverse"))});
    const Setting repeat = oneByOne(
        "repeat", tr("Repeats"), Of::Clips, [](const Strip& strip) { return strip.repeat; },
        [](const Project& before, const Strip& strip, double value, Ripple ripple) {
            return repeatStrip(before, strip.id, value, ripple);
        });
    addRow(tr("Repeat"), {number(repeat, 0.001, 100000, QStringLiteral(" ×")),
                          choice(field("loop", tr("Loop Mode"), Of::Clips, &Strip::loop), StripWords::loopModes())});
}

void StripForm::addBlendRows() {
    addRow(tr("Blend"), {choice(field("blend", tr("Blend Mode"), Of::Clips, &Strip::blend), StripWords::blendModes())});
    Setting influence = together(
        "influence", tr("Influence"), Of::Spanned, [](const Strip& strip) { return 100 * strip.influence; },
        [](const Project& before, const StripIds& ids, double value) {
            return changeStrips(before, ids, [value](Strip& strip) {
                strip.influence = value / 100;
                strip.influenceCurve = {};
            });
        });
    // A curve has no one value. Typing one takes its place.
    influence.read = [this, read = influence.read] {
        std::vector<double> values = read();
        if (std::ranges::any_of(picked_,
                                [](const Picked& each) { return static_cast<bool>(each.strip->influenceCurve); })) {
            values.push_back(-1);
        }
        return values;
    };
    addRow(tr("Influence"), {number(influence, 0, 100, tr(" %"), 5),
                             actionButton("curves.influence", "fade", tr("Animate the influence in the graph"))});
}

void StripForm::addMatchRows() {
    const Setting bone = together(
        "matchBone", tr("Match Bone"), Of::Matched,
        [this](const Strip& strip) {
            const auto found = std::ranges::find(listedBones_, effectiveMatch(strip).bone);
            return found != listedBones_.end() ? static_cast<double>(found - listedBones_.begin()) : -1;
        },
        [this](const Project& before, const StripIds& ids, double value) {
            return matchStrips(before, ids,
                               [&](Match& match) { match.bone = listedBones_.at(static_cast<size_t>(value)); });
        });
    QComboBox* target = choice(matchField("match", tr("Match"), Of::Spanned, &Match::to), StripWords::matchTargets());
    matchBone_ = choice(bone, {});
    addRow(tr("Match"), {target, matchBone_});
    addRow({}, {toggle(matchField("matchHeading", tr("Match Heading"), Of::Matched, &Match::heading), tr("Heading")),
                toggle(matchField("matchHeight", tr("Match Height"), Of::Matched, &Match::height), tr("Height"))});
}

void StripForm::addBodyRows() {
    const auto custom = static_cast<double>(StripWords::maskPresets().size() + 1);
    const Setting mask = together(
        "mask", tr("Mask"), Of::Spanned,
        [custom](const Strip& strip) {
            const auto words = wordsFor(MaskPreset{});
            const auto found = strip.mask ? std::ranges::find(words, strip.mask->name) - words.begin() + 1 : 0;
            return std::min(static_cast<double>(found), custom);
        },
        [this, custom](const Project& before, const StripIds& ids, double value) -> Result<Project> {
            if (value == custom) {
                editor().actions().trigger(QStringLiteral("motion.mask"));
                return editor().document().committed();
            }
            return setMaskPreset(before, ids,
                                 value > 0 ? std::optional(fromNumber<MaskPreset>(value - 1)) : std::nullopt);
        });
    addRow(tr("Mask"),
           {choice(mask, QStringList{tr("Whole body")} + StripWords::maskPresets() + QStringList{tr("Custom…")}),
            actionButton("motion.mask", "bone", tr("Set the mask bone by bone"))});
    const Setting footLock = together(
        "footLock", tr("Foot Lock"), Of::Clips, [](const Strip& strip) { return strip.footLock; },
        [](const Project& before, const StripIds& ids, double value) { return setFootLock(before, ids, value != 0); });
    addRow({}, {toggle(footLock, tr("Foot lock")),
                toggle(field("mirror", tr("Mirror"), Of::Clips, &Strip::mirror), tr("Mirror"))});
}

NumberBox* StripForm::placeField(const char* id, const QString& name, int axis) {
    constexpr int turnAxis = 3;
    const Setting place = together(
        id, name, Of::Spanned,
        [axis](const Strip& strip) {
            return axis == turnAxis ? toDegrees(strip.placement.turn) : strip.placement.move[axis];
        },
        [axis](const Project& before, const StripIds& ids, double value) {
            return changeStrips(before, ids, [&](Strip& strip) {
                (axis == turnAxis ? strip.placement.turn : strip.placement.move[axis]) =
                    axis == turnAxis ? toRadians(value) : value;
            });
        });
    return axis == turnAxis ? number(place, -36000, 36000, QStringLiteral("°"), 5) : number(place, -1e6, 1e6, {}, 0.05);
}

void StripForm::addSpanRows() {
    addRow(tr("Offset"),
           {placeField("offsetX", tr("Offset X, in Metres"), 0), placeField("offsetY", tr("Offset Y, in Metres"), 1),
            placeField("offsetZ", tr("Offset Z, in Metres"), 2)});
    addRow(tr("Turn"), {placeField("turn", tr("Turn"), 3)});
    const Setting start = oneByOne(
        "start", tr("Start"), Of::Spanned, [](const Strip& strip) { return strip.span().first; },
        [](const Project& before, const Strip& strip, double value, Ripple ripple) {
            return moveStrips(before, {strip.id}, {value - strip.span().first, 0, ripple});
        });
    const Setting end = oneByOne(
        "end", tr("End"), Of::Spanned, [](const Strip& strip) { return strip.span().last; },
        [](const Project& before, const Strip& strip, double value, Ripple ripple) {
            return trimStrip(before, strip.id, Edge::End, value, ripple);
        });
    addRow(tr("Frames"), {number(start, -mostFrames, mostFrames), number(end, -mostFrames, mostFrames)});
    addRow(tr("Ramps"),
           {number(field("rampIn", tr("Ramp In"), Of::Spanned, &Strip::blendIn), 0, mostFrames, tr(" in")),
            number(field("rampOut", tr("Ramp Out"), Of::Spanned, &Strip::blendOut), 0, mostFrames, tr(" out"))});
    addRow(tr("Outside"),
           {choice(field("extend", tr("Extension"), Of::Spanned, &Strip::extend), StripWords::extensions())});
    addRow(tr("Fade"), {choice(field("fade", tr("Fade Shape"), Of::Spanned, &Strip::fade), StripWords::fadeShapes())});
    addRow({}, {toggle(field("mute", tr("Mute"), Of::All, &Strip::mute), tr("Mute"))});
}

} // namespace clipweave
