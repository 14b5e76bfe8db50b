#include "widgets/inspector/staging_forms.h"

#include "core/staging/objects.h"
#include "widgets/document/text.h"
#include "widgets/inspector/property_form.h"
#include "widgets/shell/shell.h"

#include <QComboBox>
#include <QCoreApplication>

namespace clipweave::widgets {
namespace {

using schema::Value;
using schema::Values;

/// A section about one thing, each of whose fields runs an operation on it.
template <class Thing>
class ThingForm : public PropertyForm {
public:
    using PropertyForm::PropertyForm;

protected:
    using Reader = std::function<Value(const Thing&)>;

    /// Null if none is selected.
    virtual const Thing* thing() const = 0;
    /// The arguments that name it.
    virtual Values naming(const Thing& named) const = 0;

    bool collect() override { return thing() && editor().selection().strips().empty(); }
    QString subject() const override { return thing() ? QString::number(thing()->id.value) : QString(); }

    /// `read` gives nothing to hide the field.
    Binding bindingOf(std::string_view verb, const schema::Parameter& parameter, const QString& name,
                      const Reader& read, const std::function<Values(const Value&)>& arguments) {
        const auto readAll = [this, read] {
            const Value value = thing() ? read(*thing()) : Value();
            return value != Value() ? std::vector{value} : std::vector<Value>();
        };
        const auto write = [this, verb, readAll, arguments](const Project& before,
                                                            const Update& change) -> Result<Project> {
            if (readAll().empty()) {
                return before;
            }
            Values values = arguments(change(readAll().front()));
            values.merge(naming(*thing()));
            return ops::edited(verb, before, std::move(values));
        };
        return {&parameter, toQt(verb) + u'-' + toQt(parameter.name), name, readAll, write};
    }

    static const schema::Parameter& parameterOf(std::string_view verb, std::string_view name) {
        return *std::ranges::find(ops::findOperation(verb)->parameters, name, &schema::Parameter::name);
    }

    std::vector<QWidget*> field(std::string_view verb, const char* parameter, const QString& name, const Reader& read) {
        return fields(bindingOf(verb, parameterOf(verb, parameter), name, read,
                                [parameter](const Value& value) { return Values{{parameter, value}}; }));
    }

    /// A list whose names change with the project. An empty name is shown as `none`.
    struct NameList {
        schema::Parameter parameter{"list", schema::Type::Choice, {}};
        schema::Names names;
        QComboBox* box = nullptr;

        void offer(schema::Names now, const QString& none = {}) {
            if (std::exchange(names, std::move(now)) != names) {
                const QSignalBlocker quiet(box);
                box->clear();
                for (const std::string& name : names) {
                    box->addItem(name.empty() ? none : toQt(name));
                }
            }
        }
    };

    std::vector<QWidget*> list(NameList& own, std::string_view verb, const char* parameter, const QString& name,
                               const Reader& read) {
        own.parameter.name = parameter;
        own.parameter.help = parameterOf(verb, parameter).help;
        Binding binding = bindingOf(verb, own.parameter, name, read, [parameter](const Value& value) {
            return std::get<std::string>(value).empty() ? Values{{"to-world", true}} : Values{{parameter, value}};
        });
        binding.words = &own.names;
        own.box = qobject_cast<QComboBox*>(fields(binding).front());
        return {own.box};
    }
};

class ConstraintForm : public ThingForm<Constraint> {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::ConstraintForm)

public:
    explicit ConstraintForm(Editor& owner) : ThingForm(owner) {
        constexpr std::string_view verb = "set-constraint";
        const auto only = [](bool applies, const Value& value) { return applies ? value : Value(); };
        addRow(tr("Name"), {field(verb, "name", tr("Name"), &Constraint::name)});
        addRow(tr("Target"), {list(objects_, verb, "to-character", tr("Target"),
                                   [this](const Constraint&) { return object() ? object()->name : ""; })});
        addRow(tr("Bone"), {list(bones_, verb, "to-bone", tr("Bone"), [this](const Constraint& own) {
                   return !object()                 ? Value()
                          : own.target.bone.empty() ? skeletonOf(project(), *object())->bones[0].name
                                                    : own.target.bone;
               })});
        std::vector<std::vector<QWidget*>> point;
        for (int axis = 0; axis < 3; ++axis) {
            axes_[axis].help = parameterOf(verb, "to").help;
            const auto read = [axis, only](const Constraint& own) {
                return only(!own.carries() || own.snaps, own.target.point[axis]);
            };
            point.push_back(fields(bindingOf(verb, axes_[axis], tr("Target %1").arg(QChar(u'X' + axis)), read,
                                             [this, axis](const Value& value) {
                                                 Vec3 moved = thing()->target.point;
                                                 moved[axis] = std::get<double>(value);
                                                 return Values{{"to", moved}};
                                             })));
        }
        addRow(tr("Place"), point);
        addRow(tr("Frames"), {field(verb, "frames", tr("Frames"), &Constraint::frames)});
        addRow(tr("Ease"),
               {field(verb, "ease-in", tr("Ease In"),
                      [only](const Constraint& own) { return only(!own.carries() || own.snaps, own.easeIn); }),
                field(verb, "ease-out", tr("Ease Out"),
                      [only](const Constraint& own) { return only(!own.carries(), own.easeOut); })});
        addRow(tr("Influence"), {field(verb, "influence", tr("Influence"), &Constraint::influence)});
        addRow(
            {},
            {field(verb, "mute", tr("Mute"), &Constraint::mute),
             field(verb, "hold-rotation", tr("Hold Rotation"),
                   [only](const Constraint& own) { return only(own.kind == ConstraintKind::Pin, own.holdsRotation); }),
             field(verb, "snap", tr("Snap to Socket"),
                   [only](const Constraint& own) { return only(own.kind == ConstraintKind::Attach, own.snaps); })});
    }

private:
    const Constraint* thing() const override {
        return editor().character() ? findConstraint(*editor().character(), editor().selection().constraint())
                                    : nullptr;
    }
    Values naming(const Constraint& own) const override {
        return {{"character", editor().selection().character()}, {"constraint", own.name}};
    }
    const Character* object() const { return findById(project().characters, thing()->target.object).get(); }

    bool collect() override {
        if (thing()) {
            schema::Names names = ops::namesOf(schema::Type::Character, project(), nullptr);
            names.insert(names.begin(), thing()->carries() ? 0 : 1, std::string());
            objects_.offer(std::move(names), tr("A place"));
            bones_.offer(ops::namesOf(schema::Type::Bone, project(), object()));
        }
        return ThingForm::collect();
    }

    NameList objects_;
    NameList bones_;
    std::array<schema::Parameter, 3> axes_{schema::number("x", schema::Unit::Metres, {}),
                                           schema::number("y", schema::Unit::Metres, {}),
                                           schema::number("z", schema::Unit::Metres, {})};
};

class ShotForm : public ThingForm<Shot> {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::ShotForm)

public:
    explicit ShotForm(Editor& owner) : ThingForm(owner) {
        addRow(tr("Name"), {field("set-shot", "name", tr("Name"), &Shot::name)});
        addRow(tr("Camera"), {list(cameras_, "set-shot", "camera", tr("Camera"), [this](const Shot& own) {
                   return findById(project().characters, own.camera)->name;
               })});
        addRow(tr("Frames"), {field("set-shot", "frames", tr("Frames"), &Shot::frames)});
    }

private:
    const Shot* thing() const override { return findById(project().shots, editor().selection().shot()).get(); }
    Values naming(const Shot& own) const override { return {{"shot", own.name}}; }

    bool collect() override {
        schema::Names names;
        for (size_t index = 0; thing() && index < project().characters.size(); ++index) {
            if (kindOf(project(), *project().characters[index]) == ObjectKind::Camera) {
                names.push_back(project().characters[index]->name);
            }
        }
        cameras_.offer(std::move(names));
        return ThingForm::collect();
    }

    NameList cameras_;
};

class ObjectForm : public ThingForm<Character> {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::ObjectForm)

public:
    explicit ObjectForm(Editor& owner) : ThingForm(owner) {
        addRow(tr("Tilt"), {field("place-character", "tilt", tr("Tilt"), [this](const Character& own) {
                   return toDegrees(staging::placeOf(project(), own).tilt);
               })});
        addRow(tr("Roll"), {field("place-character", "roll", tr("Roll"), [this](const Character& own) {
                   return toDegrees(staging::placeOf(project(), own).roll);
               })});
        addRow(tr("Size"), {field("place-character", "size", tr("Size"), [this](const Character& own) {
                   return kindOf(project(), own) == ObjectKind::Prop ? Value(staging::placeOf(project(), own).size)
                                                                     : Value();
               })});
        addRow(tr("Lens"), {field("set-camera", "lens", tr("Lens"), [this](const Character& own) {
                   return kindOf(project(), own) == ObjectKind::Camera ? Value(skeletonOf(project(), own)->lens.rest)
                                                                       : Value();
               })});
    }

private:
    const Character* thing() const override {
        const Character* selected = editor().character();
        return selected && kindOf(project(), *selected) != ObjectKind::Figure ? selected : nullptr;
    }
    Values naming(const Character& own) const override { return {{"character", own.id}}; }
};

class SoundForm : public ThingForm<Sound> {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::SoundForm)

public:
    explicit SoundForm(Editor& owner) : ThingForm(owner) {
        addRow(tr("Name"), {field("sound", "name", tr("Name"), &Sound::name)});
        addRow(tr("Start"), {field("sound", "start", tr("Start"), &Sound::start)});
        addRow(tr("Trim"), {field("sound", "trim-start", tr("Trim Start"), &Sound::trimStart),
                            field("sound", "trim-end", tr("Trim End"), &Sound::trimEnd)});
        addRow(tr("Gain, dB"), {field("sound", "gain", tr("Gain, dB"), &Sound::gain)});
    }

private:
    const Sound* thing() const override { return findById(project().sounds, editor().selection().sound()).get(); }
    Values naming(const Sound& own) const override { return {{"sound", own.id}}; }
};

} // namespace

void addStagingForms(Editor& editor, Shell& shell) {
    shell.addInspectorSection(ConstraintForm::tr("Constraint"), new ConstraintForm(editor), 4);
    shell.addInspectorSection(ShotForm::tr("Shot"), new ShotForm(editor), 5);
    shell.addInspectorSection(ObjectForm::tr("Prop or Camera"), new ObjectForm(editor), 31);
    shell.addInspectorSection(SoundForm::tr("Sound"), new SoundForm(editor), 35);
}

} // namespace clipweave::widgets
