#include "widgets/operations/operation_dialog.h"

#include "widgets/document/text.h"
#include "widgets/inspector/number_box.h"
#include "widgets/inspector/parameter_display.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace clipweave::widgets {

using schema::Type;
using schema::Value;

OperationDialog::OperationDialog(Editor& editor, const ops::Operation& operation, const ops::MenuItem& item,
                                 schema::Values supplied, schema::Values& remembered, QWidget* parent)
    : QDialog(parent), editor_(editor), operation_(operation), item_(item), supplied_(std::move(supplied)),
      remembered_(remembered), problem_(plainLabel()) {
    setWindowTitle(translated(item.title));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(340);
    QFormLayout* form = formLayout();
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    for (const std::string_view name : item.asks) {
        const schema::Parameter& parameter = *std::ranges::find(operation.parameters, name, &schema::Parameter::name);
        const schema::Values& known =
            supplied_.contains(name) && !(item.presets.contains(name) && remembered_.contains(name)) ? supplied_
                                                                                                     : remembered_;
        const Field field = fieldFor(parameter, known.contains(name) ? known.find(name)->second : parameter.byDefault);
        field.widget->setObjectName(toQt(name));
        field.widget->setAccessibleName(translated(parameter.help));
        parameter.type == Type::Switch ? form->addRow(field.widget)
                                       : form->addRow(translated(parameter.help), field.widget);
        readers_.emplace_back(&parameter, field.read);
        if (readers_.size() == 1) {
            field.widget->setFocus(Qt::TabFocusReason);
        }
    }
    problem_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(windowTitle(), QDialogButtonBox::AcceptRole);
    accept_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(mutedLabel(translated(item.tip ? item.tip : operation.help)));
    column->addLayout(form);
    column->addWidget(problem_);
    column->addWidget(buttons);
    showResult();
    standAside(*this);
}

OperationDialog::Field OperationDialog::fieldFor(const schema::Parameter& parameter, const Value& initial) {
    const Project& project = editor_.document().committed();
    const auto* held = std::get_if<std::string>(&initial);
    std::string text = held ? *held : std::string();
    if (const auto* amount = std::get_if<double>(&initial)) {
        return numbers(parameter, {*amount});
    }
    if (const auto* count = std::get_if<std::uint64_t>(&initial)) {
        text = std::to_string(*count);
    } else if (const auto* frames = std::get_if<FrameRange>(&initial)) {
        return numbers(parameter, {frames->first, frames->last});
    } else if (const auto* clip = std::get_if<ClipId>(&initial)) {
        text = findById(project.clips, *clip)->name;
    } else if (const auto* object = std::get_if<CharacterId>(&initial)) {
        text = findById(project.characters, *object)->name;
    } else if (const auto* on = std::get_if<bool>(&initial)) {
        text = *on ? "on" : "off";
    }
    if (parameter.type == Type::Switch) {
        auto* box = new QCheckBox(translated(parameter.help));
        box->setChecked(text == "on");
        connect(box, &QCheckBox::toggled, this, &OperationDialog::showResult);
        return {box, [box] { return box->isChecked() ? true : Value(); }};
    }
    if (parameter.type == Type::OnOff) {
        return list(parameter, {"on", "off"}, {tr("Yes"), tr("No")}, text);
    }
    if (parameter.type == Type::Choice) {
        return list(parameter, parameter.words, choiceLabels(parameter), text);
    }
    const schema::Names names =
        parameter.offers ? parameter.offers(project) : ops::namesOf(parameter.type, project, editor_.character());
    if (names.empty() || parameter.takesMany()) {
        return typed(parameter, text);
    }
    QStringList labels;
    std::ranges::transform(names, std::back_inserter(labels), toQt);
    return list(parameter, names, labels, parameter.offers && text.empty() ? names.front() : text);
}

OperationDialog::Field OperationDialog::numbers(const schema::Parameter& parameter,
                                                const std::vector<double>& initial) {
    const NumberDisplay display = displayOf(parameter);
    auto* holder = new QWidget(this);
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    std::vector<NumberBox*> boxes;
    for (const double amount : initial) {
        NumberBox* box = boxes.emplace_back(new NumberBox(display.least, display.most, display.suffix));
        box->setAccessibleName(translated(parameter.help));
        box->setKeyboardTracking(true);
        box->setSingleStep(display.step);
        box->setValue(amount * display.scale);
        connect(box, &NumberBox::valueChanged, this, &OperationDialog::showResult);
        row->addWidget(box);
    }
    holder->setFocusProxy(boxes.front());
    return {holder, [boxes, scale = display.scale] {
                return boxes.size() == 1 ? Value(boxes[0]->value() / scale)
                                         : FrameRange{boxes[0]->value(), boxes[1]->value()};
            }};
}

OperationDialog::Field OperationDialog::list(const schema::Parameter& parameter, const schema::Names& words,
                                             const QStringList& labels, const std::string& initial) {
    auto* box = new QComboBox(this);
    if ((initial.empty() || parameter.type == Type::Character) && !parameter.isRequired) {
        box->addItem(QStringLiteral("—"));
    }
    for (qsizetype index = 0; index < labels.size(); ++index) {
        box->addItem(labels[index], toQt(words[index]));
    }
    box->setCurrentIndex(std::max(0, box->findData(toQt(initial))));
    connect(box, &QComboBox::currentIndexChanged, this, &OperationDialog::showResult);
    return {box, [box, &parameter] {
                return box->currentData().isValid()
                           ? schema::parseValue(parameter, {toCore(box->currentData().toString())})
                           : Value();
            }};
}

OperationDialog::Field OperationDialog::typed(const schema::Parameter& parameter, const std::string& initial) {
    auto* line = new QLineEdit(toQt(initial), this);
    line->setPlaceholderText(displayOf(parameter).suffix.trimmed());
    line->selectAll();
    connect(line, &QLineEdit::textChanged, this, &OperationDialog::showResult);
    if (parameter.type == Type::File) {
        connect(line->addAction(icon("open"), QLineEdit::TrailingPosition), &QAction::triggered, this,
                [this, line] { line->setText(QFileDialog::getOpenFileName(this, windowTitle(), line->text())); });
    }
    return {line, [line, &parameter]() -> Result<Value> {
                QString text = line->text().trimmed();
                if (parameter.type != Type::Number || text.isEmpty()) {
                    return text.isEmpty() ? Value() : schema::parseValue(parameter, {toCore(text)});
                }
                const Result<Value> shown = schema::parseValue(parameter, {toCore(text.replace(u',', u'.'))});
                return shown ? Value(std::get<double>(*shown) / displayOf(parameter).scale) : shown;
            }};
}

Result<schema::Values> OperationDialog::arguments() const {
    schema::Values values = supplied_;
    for (const auto& [parameter, read] : readers_) {
        const Result<Value> value = read();
        CLIPWEAVE_TRY(value);
        values.erase(std::string(parameter->name));
        // A default that was left alone is not an argument, which the operation would have to use.
        if (!std::holds_alternative<std::monostate>(*value) && *value != parameter->byDefault) {
            values.emplace(parameter->name, *value);
        }
    }
    return values;
}

void OperationDialog::showResult() {
    const Result<schema::Values> values = arguments();
    Result<Project> result = values ? Result<Project>(editor_.document().committed()) : values.error();
    if (values && !operation_.isSlow) {
        result = ops::edited(operation_.name, *result, *values);
    }
    problem_->setText(result ? QString() : translated(result.error()));
    problem_->setVisible(!result);
    accept_->setEnabled(static_cast<bool>(result));
    if (!editor_.document().preview(result)) {
        editor_.document().cancelPreview();
    }
}

void OperationDialog::done(int result) {
    editor_.document().cancelPreview();
    if (const Result<schema::Values> values = arguments(); values && result == Accepted) {
        remembered_.clear();
        for (const auto& [parameter, read] : readers_) {
            const bool hasDefault = item_.presets.contains(parameter->name) ||
                                    !std::holds_alternative<std::monostate>(parameter->byDefault);
            if (values->contains(parameter->name) && hasDefault) {
                remembered_.insert(*values->find(parameter->name));
            }
        }
        editor_.perform(operation_.name, *values, windowTitle());
    }
    QDialog::done(result);
}

} // namespace clipweave::widgets
