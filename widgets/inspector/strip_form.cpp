#include "widgets/inspector/strip_form.h"

#include "core/edit/clips.h"
#include "core/edit/rows.h"
#include "widgets/document/bone_texts.h"
#include "widgets/document/text.h"

#include <QComboBox>
#include <QLabel>

namespace clipweave::widgets {

using schema::StripProperty;

StripForm::StripForm(Editor& editor) : PropertyForm(editor), summary_(plainLabel()) {
    setObjectName(QStringLiteral("stripForm"));
    addRow(tr("Strips"), {{summary_}});
    const auto properties = schema::stripProperties();
    // These fit in the smallest window without scrolling.
    constexpr auto mostUsed =
        std::to_array<std::string_view>({"name", "start", "source", "speed", "repeat", "blend", "influence", "blend-in",
                                         "match", "mask", "foot-lock", "fade", "ease"});
    std::vector<decltype(properties.begin())> rowStarts;
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        if (property->row) {
            rowStarts.push_back(property);
        }
    }
    std::ranges::stable_sort(rowStarts, {},
                             [&](auto first) { return std::ranges::find(mostUsed, first->parameter.name); });
    for (auto property : rowStarts) {
        const QString title = translated(property->row.value_or(Text()));
        std::vector<std::vector<QWidget*>> row;
        do {
            row.push_back(fieldsFor(*property));
        } while (++property != properties.end() && !property->row);
        addRow(title, row);
    }
}

bool StripForm::collect() {
    picked_.clear();
    bool anyLocked = false;
    for (const edit::RowPick& pick : edit::pickRows(project(), editor().selection().strips(), edit::Nested::Include)) {
        if (picked_.empty()) {
            listBones(skeletonOf(project(), characterAt(project(), pick.path)));
        }
        anyLocked = anyLocked || trackAt(project(), pick.path).locked;
        for (const size_t index : pick.indices) {
            picked_.push_back(rowAt(project(), pick.path)[index]);
        }
    }
    setEnabled(!anyLocked);
    summary_->setText(tr("%n selected", nullptr, static_cast<int>(picked_.size())));
    summary_->setHidden(picked_.size() == 1);
    return !picked_.empty();
}

QString StripForm::subject() const {
    return QStringLiteral(" %1 %2").arg(editor().selection().activeStrip().value).arg(picked_.size());
}

/// The bones that a join is likely to be matched on come first.
void StripForm::listBones(const Shared<Skeleton>& skeleton) {
    if (std::exchange(listedSkeleton_, skeleton) == skeleton) {
        return;
    }
    listedBones_ = {""};
    for (const Role role : {Role::LeftFoot, Role::RightFoot, Role::LeftToe, Role::RightToe, Role::Hips}) {
        if (skeleton->roles[role] != noBone) {
            listedBones_.push_back(skeleton->bones[static_cast<size_t>(skeleton->roles[role])].name);
        }
    }
    const schema::Names likely = listedBones_;
    for (const Bone& bone : skeleton->bones) {
        if (std::ranges::count(likely, bone.name) == 0) {
            listedBones_.push_back(bone.name);
        }
    }
    const QStringList labels = boneTexts(*skeleton);
    for (QComboBox* box : boneBoxes_) {
        const QSignalBlocker quiet(box);
        box->clear();
        for (const std::string& bone : listedBones_) {
            box->addItem(bone.empty() ? tr("Body") : labels[skeleton->findBone(bone)]);
        }
    }
}

PropertyForm::Binding StripForm::bindingOf(const StripProperty& property) {
    const auto isShown = [&property](const Strip& strip) {
        return property.isHeldBy(strip) && (!property.isShown || property.isShown(strip));
    };
    const auto read = [this, &property, isShown] {
        std::vector<Value> values;
        for (const Shared<Strip>& strip : picked_) {
            if (isShown(*strip)) {
                values.push_back(property.get(*strip));
            }
        }
        return values;
    };
    const auto write = [this, &property, isShown](const Project& before, const Update& change) -> Result<Project> {
        // Strips that get the same value are set together.
        std::vector<std::pair<Value, edit::StripIds>> groups;
        for (const Shared<Strip>& strip : picked_) {
            if (isShown(*strip)) {
                const Value value = change(property.get(*strip));
                const bool isNew = groups.empty() || groups.back().first != value;
                (isNew ? groups.emplace_back(value, edit::StripIds()) : groups.back()).second.push_back(strip->id);
            }
        }
        Project result = before;
        for (const auto& [value, strips] : groups) {
            schema::Values values{{"strips", strips}, {std::string(property.parameter.name), value}};
            Result<Project> outcome = ops::edited("set-strip", result, values);
            if (!outcome && property.isTiming) {
                values["ripple"] = true; // Where there is no room, later strips make way.
                outcome = ops::edited("set-strip", result, values);
            }
            CLIPWEAVE_TRY(outcome);
            result = *std::move(outcome);
        }
        return result;
    };
    const QString name = toQt(property.parameter.name);
    return {&property.parameter,
            name == u"name" ? "stripName" : name,
            translated(property.label),
            read,
            write,
            translated(property.caption),
            &(property.parameter.type == schema::Type::Bone ? listedBones_ : property.parameter.words)};
}

std::vector<QWidget*> StripForm::fieldsFor(const StripProperty& property) {
    std::vector<QWidget*> widgets = fields(bindingOf(property));
    if (property.parameter.type == schema::Type::Bone) {
        boneBoxes_.push_back(qobject_cast<QComboBox*>(widgets.front()));
    } else if (property.parameter.name == "influence") {
        widgets.push_back(actionButton("curves.influence", "fade", tr("Animate the influence in the graph")));
    } else if (property.parameter.name == "mask") {
        widgets.push_back(actionButton("motion.mask", "bone", tr("Set the mask bone by bone")));
    } else if (property.parameter.name == "name") {
        const auto firstClip = [this] {
            const ClipStrip* played = picked_.empty() ? nullptr : picked_.front()->as<ClipStrip>();
            return played ? played->clip : ClipId{};
        };
        const auto read = [this, firstClip] {
            const Shared<Clip>& clip = findById(project().clips, firstClip());
            return clip ? std::optional(edit::colourOf(*clip)) : std::nullopt;
        };
        widgets.push_back(
            colour(tr("Clip Colour"), read, [firstClip] { return schema::Values{{"of-clip", firstClip()}}; }));
    }
    return widgets;
}

} // namespace clipweave::widgets
