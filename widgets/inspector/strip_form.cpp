#include "widgets/inspector/strip_form.h"

#include "core/edit/clips.h"
#include "core/edit/rows.h"
#include "widgets/document/text.h"
#include "widgets/inspector/number_box.h"
#include "widgets/inspector/parameter_display.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace clipweave {

using schema::StripProperty;

StripForm::StripForm(Editor& editor) : PropertyForm(editor), summary_(plainLabel()) {
    setObjectName(QStringLiteral("stripForm"));
    addRow(tr("Strips"), {summary_});
    const auto properties = schema::stripProperties();
    for (auto property = properties.begin(); property != properties.end();) {
        const QString title = translated(property->row.value_or(Text()));
        std::vector<QWidget*> fields;
        do {
            std::ranges::copy(fieldsFor(*property), std::back_inserter(fields));
        } while (++property != properties.end() && !property->row);
        addRow(title, fields);
    }
}

bool StripForm::collect() {
    picked_.clear();
    bool anyLocked = false;
    for (const RowPick& pick : pickRows(project(), editor().selection().strips(), Nested::Include)) {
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
    for (QComboBox* box : boneBoxes_) {
        const QSignalBlocker quiet(box);
        box->clear();
        for (const std::string& bone : listedBones_) {
            box->addItem(bone.empty() ? tr("Body") : toQt(bone));
        }
    }
}

PropertyForm::Setting StripForm::settingOf(const StripProperty& property,
                                           const std::function<double(const Value&)>& toNumber,
                                           const std::function<Value(double, const Value&)>& toValue) {
    const auto isShown = [&property](const Strip& strip) {
        return property.isHeldBy(strip) && (!property.isShown || property.isShown(strip));
    };
    const auto read = [this, &property, isShown, toNumber] {
        std::vector<double> numbers;
        for (const Shared<Strip>& strip : picked_) {
            const Value value = isShown(*strip) ? property.get(*strip) : Value();
            if (!std::holds_alternative<std::monostate>(value)) {
                numbers.push_back(toNumber(value));
            } else if (isShown(*strip)) {
                numbers.insert(numbers.end(), {0, -1}); // No one value shows as several do.
            }
        }
        return numbers;
    };
    const auto write = [this, &property, isShown, toValue](const Project& before, double number) -> Result<Project> {
        // Strips that get the same value are set together, and only one end of a range differs between them.
        std::vector<std::pair<Value, StripIds>> groups;
        for (const Shared<Strip>& strip : picked_) {
            if (isShown(*strip)) {
                const Value value = toValue(number, property.get(*strip));
                (groups.empty() || groups.back().first != value ? groups.emplace_back(value, StripIds())
                                                                : groups.back())
                    .second.push_back(strip->id);
            }
        }
        Project result = before;
        for (const auto& [value, strips] : groups) {
            schema::Values values{{"strips", strips}, {std::string(property.parameter.name), value}};
            Result<ops::Outcome> outcome = ops::run("set-strip", result, values);
            if (!outcome && property.isTiming) {
                values["ripple"] = true; // Where there is no room, later strips make way.
                outcome = ops::run("set-strip", result, values);
            }
            CLIPWEAVE_TRY(outcome);
            result = std::move(outcome->project);
        }
        return result;
    };
    return {toQt(property.parameter.name), translated(property.label), read, write,
            translated(property.parameter.help)};
}

std::vector<QWidget*> StripForm::nameFields(const StripProperty& property) {
    QLineEdit* name = text(
        "stripName", tr("Strip name"),
        [this, &property] {
            return picked_.size() == 1 ? std::optional(std::get<std::string>(property.get(*picked_.front())))
                                       : std::nullopt;
        },
        [this, &property](const Project& before, const std::string& wanted) {
            return setStripProperty(before, editor().selection().strips(), property, wanted, Ripple::Off);
        });
    const auto readColour = [this] {
        const Shared<Clip>& clip = findById(project().clips, picked_.front()->clip);
        return clip ? std::vector<double>(1, colourOf(*clip)) : std::vector<double>();
    };
    return {name, colour({"clipColour", tr("Clip Colour"), readColour, [this](const Project& before, double value) {
                              return colourClip(before, picked_.front()->clip, static_cast<Rgb>(value));
                          }})};
}

std::vector<QWidget*> StripForm::fieldsFor(const StripProperty& property) {
    const schema::Parameter& parameter = property.parameter;
    const NumberDisplay display = displayOf(parameter);
    const auto numberField = [&](Setting setting) {
        // Rows of several fields have no room for "frames" or "m".
        const bool isPlain = parameter.unit == schema::Unit::Frames || parameter.unit == schema::Unit::Metres;
        return number(std::move(setting), display.least, display.most,
                      isPlain ? translated(property.caption) : display.suffix, display.step);
    };
    const auto choiceField = [&](const schema::Names& words) {
        const auto indexOf = [&words](const Value& word) {
            const auto found = std::ranges::find(words, std::get<std::string>(word));
            return found != words.end() ? static_cast<double>(found - words.begin()) : -1;
        };
        return choice(settingOf(property, indexOf,
                                [&words](double index, const Value&) { return words.at(static_cast<size_t>(index)); }),
                      choiceLabels(parameter));
    };
    std::vector<QWidget*> fields;
    switch (parameter.type) {
    case schema::Type::OnOff:
        fields = {toggle(settingOf(
                             property, [](const Value& on) { return std::get<bool>(on); },
                             [](double on, const Value&) { return on != 0; }),
                         translated(property.caption ? property.caption : property.label))};
        break;
    case schema::Type::Number:
        fields = {numberField(settingOf(
            property, [scale = display.scale](const Value& amount) { return std::get<double>(amount) * scale; },
            [scale = display.scale](double shown, const Value&) { return shown / scale; }))};
        break;
    case schema::Type::Range:
        for (const auto end : {&FrameRange::first, &FrameRange::last}) {
            Setting setting = settingOf(
                property, [end](const Value& frames) { return std::get<FrameRange>(frames).*end; },
                [end](double frame, Value frames) {
                    std::get<FrameRange>(frames).*end = frame;
                    return frames;
                });
            setting.id += fields.empty() ? u"-start" : u"-end";
            setting.name = (fields.empty() ? tr("%1 Start") : tr("%1 End")).arg(setting.name);
            fields.push_back(numberField(std::move(setting)));
        }
        break;
    case schema::Type::Choice:
        fields = {choiceField(parameter.words)};
        break;
    case schema::Type::Bone:
        fields = {boneBoxes_.emplace_back(choiceField(listedBones_))};
        break;
    default:
        return nameFields(property);
    }
    if (parameter.name == "influence") {
        fields.push_back(actionButton("curves.influence", "fade", tr("Animate the influence in the graph")));
    } else if (parameter.name == "mask") {
        static_cast<QComboBox*>(fields.front())->setPlaceholderText(tr("Custom"));
        fields.push_back(actionButton("motion.mask", "bone", tr("Set the mask bone by bone")));
    }
    return fields;
}

} // namespace clipweave
