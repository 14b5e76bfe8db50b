#include "widgets/inspector/property_form.h"

#include "widgets/document/text.h"
#include "widgets/inspector/number_box.h"
#include "widgets/inspector/parameter_display.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

#include <cmath>

namespace clipweave::widgets {
namespace {

/// Mixed is a state that it shows, and never one that a click leads to.
class MixedCheckBox : public QCheckBox {
public:
    using QCheckBox::QCheckBox;

protected:
    void nextCheckState() override { setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked); }
};

QIcon swatchOf(const QColor& colour) {
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(pixmap.rect(), 14, 14);
    painter.end();
    return pixmap;
}

} // namespace

PropertyForm::PropertyForm(Editor& editor) : editor_(editor), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(spacing::normal);
    grid_->setVerticalSpacing(spacing::tight);
    grid_->setColumnMinimumWidth(0, 56);
    grid_->setColumnStretch(1, 1);
    connect(&editor.selection(), &Selection::changed, this, &PropertyForm::refresh);
    connect(&editor.document(), &Document::changed, this, [this](const Project&, Change change) {
        // A drag may send many versions between two frames on the screen.
        if (change == Change::Preview) {
            scheduleRefresh();
        } else {
            refresh();
        }
    });
    scheduleRefresh();
}

void PropertyForm::scheduleRefresh() {
    if (!std::exchange(refreshIsDue_, true)) {
        QMetaObject::invokeMethod(this, &PropertyForm::refresh, Qt::QueuedConnection);
    }
}

void PropertyForm::refresh() {
    refreshIsDue_ = false;
    const bool hasContent = collect();
    if (hasContent) {
        for (const auto& read : readers_) {
            read();
        }
        for (const Row& row : rows_) {
            row.title->setHidden(row.first->isHidden());
            row.holder->setHidden(row.first->isHidden());
        }
    }
    setVisible(hasContent);
}

void PropertyForm::bind(QWidget* field, const Binding& binding, const std::function<double(const Value&)>& toNumber,
                        const std::function<void(double, bool)>& show) {
    field->setObjectName(binding.id);
    field->setAccessibleName(binding.name);
    field->setToolTip(plainTooltip(binding.name + u'\n' + translated(binding.parameter->help)));
    readers_.emplace_back([field, read = binding.read, toNumber, show] {
        const std::vector<Value> values = read();
        field->setHidden(values.empty());
        if (!values.empty()) {
            const double first = values.front() == Value() ? 0 : toNumber(values.front());
            const QSignalBlocker quiet(field);
            show(first, std::ranges::any_of(values, [&](const Value& value) {
                     return value == Value() || std::abs(toNumber(value) - first) > 5e-4;
                 }));
        }
    });
}

void PropertyForm::commit(const Binding& binding, const Update& change, bool merges) {
    Document& document = editor_.document();
    const QString step = merges ? binding.id + subject() : QString();
    if (!document.commit(tr("Set %1").arg(binding.name), binding.write(document.committed(), change), step)) {
        refresh();
    }
}

std::vector<QWidget*> PropertyForm::fields(const Binding& binding) {
    switch (binding.parameter->type) {
    case schema::Type::OnOff:
        return {toggle(binding)};
    case schema::Type::Number:
        return {number(binding)};
    case schema::Type::Range: {
        const auto half = [&](const char* suffix, const QString& name, Frame FrameRange::* end) {
            return number({binding.parameter, binding.id + suffix, name.arg(binding.name), binding.read, binding.write},
                          end);
        };
        return {half("-start", tr("%1 Start"), &FrameRange::first), half("-end", tr("%1 End"), &FrameRange::last)};
    }
    case schema::Type::String:
        return {text(binding)};
    default:
        return {choice(binding)};
    }
}

QWidget* PropertyForm::number(const Binding& binding, Frame FrameRange::* end) {
    const NumberDisplay display = displayOf(*binding.parameter);
    // Rows of several fields have no room for "frames" or "m".
    const bool isPlain =
        binding.parameter->unit == schema::Unit::Frames || binding.parameter->unit == schema::Unit::Metres;
    auto* box = new NumberBox(display.least, display.most, isPlain ? binding.caption : display.suffix);
    box->setSingleStep(display.step);
    const auto toNumber = [end, scale = display.scale](const Value& value) {
        return end ? std::get<FrameRange>(value).*end : std::get<double>(value) * scale;
    };
    bind(box, binding, toNumber, [box](double value, bool isMixed) { box->showValue(value, isMixed); });
    connect(box, &NumberBox::valueChanged, this, [this, binding, end, toNumber, scale = display.scale](double shown) {
        const auto change = [&](Value value) {
            if (end) {
                std::get<FrameRange>(value).*end = shown;
            }
            return end ? value : shown / scale;
        };
        // Enter reports the value even if it is the one on show, which may be rounded.
        const auto isShown = [&](const Value& old) {
            return old != Value() && std::abs(toNumber(old) - shown) <= 5e-4;
        };
        if (!std::ranges::all_of(binding.read(), isShown)) {
            commit(binding, change, true);
        }
    });
    return box;
}

QWidget* PropertyForm::choice(const Binding& binding) {
    const schema::Names* words = binding.words ? binding.words : &binding.parameter->words;
    auto* box = new QComboBox;
    box->addItems(choiceLabels(*binding.parameter));
    box->setPlaceholderText(binding.caption.isEmpty() ? QStringLiteral("—") : binding.caption);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(3);
    const auto indexOf = [words](const Value& word) {
        return static_cast<double>(std::ranges::find(*words, std::get<std::string>(word)) - words->begin());
    };
    bind(box, binding, indexOf,
         [box](double index, bool isMixed) { box->setCurrentIndex(isMixed ? -1 : static_cast<int>(index)); });
    connect(box, &QComboBox::currentIndexChanged, this, [this, binding, words](int index) {
        if (index >= 0) {
            commit(binding, [&](const Value&) { return words->at(index); });
        }
    });
    return box;
}

QWidget* PropertyForm::toggle(const Binding& binding) {
    auto* box = new MixedCheckBox(binding.caption.isEmpty() ? binding.name : binding.caption);
    const auto show = [box](double on, bool isMixed) {
        const Qt::CheckState state = on != 0 ? Qt::Checked : Qt::Unchecked;
        box->setCheckState(isMixed ? Qt::PartiallyChecked : state);
    };
    bind(box, binding, [](const Value& on) { return std::get<bool>(on); }, show);
    connect(box, &QCheckBox::clicked, this, [this, box, binding] {
        commit(binding, [box](const Value&) { return box->checkState() == Qt::Checked; });
    });
    return box;
}

QWidget* PropertyForm::text(const Binding& binding) {
    auto* field = new QLineEdit;
    field->setObjectName(binding.id);
    field->setAccessibleName(binding.name);
    readers_.emplace_back([field, read = binding.read] {
        const std::vector<Value> values = read();
        field->setHidden(values.size() != 1);
        if (const QString shown = values.size() == 1 ? toQt(std::get<std::string>(values[0])) : "";
            shown != field->text()) {
            field->setText(shown);
            field->setCursorPosition(0);
        }
    });
    connect(field, &QLineEdit::editingFinished, this, [this, field, binding] {
        if (field->isModified()) {
            field->setModified(false);
            commit(binding, [field](const Value&) { return toCore(field->text().trimmed()); });
            refresh();
        }
    });
    return field;
}

QWidget* PropertyForm::colour(const QString& name, std::function<std::optional<Rgb>()> read,
                              std::function<schema::Values()> owner) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setToolTip(name);
    button->setAccessibleName(name);
    readers_.emplace_back([button, readColour = std::move(read)] {
        const std::optional<Rgb> rgb = readColour();
        button->setHidden(!rgb);
        if (rgb && button->property("rgb") != *rgb) {
            button->setProperty("rgb", *rgb);
            button->setIcon(swatchOf(QColor::fromRgb(*rgb)));
        }
    });
    connect(button, &QToolButton::clicked, this, [this, button, name, whose = std::move(owner)] {
        if (const QColor chosen = QColorDialog::getColor(QColor::fromRgb(button->property("rgb").toUInt()), this, name);
            chosen.isValid()) {
            schema::Values values = whose();
            values["to"] = toCore(chosen.name());
            editor_.perform("colour", std::move(values), tr("Set %1").arg(name));
        }
    });
    return button;
}

QWidget* PropertyForm::actionButton(const QString& id, const QString& iconName, const QString& tip) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIcon(icon(iconName));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    connect(button, &QToolButton::clicked, this, [this, id] { editor_.actions().trigger(id); });
    return button;
}

void PropertyForm::addRow(const QString& title, const std::vector<std::vector<QWidget*>>& groups) {
    QLabel* label = plainLabel(title);
    label->setForegroundRole(QPalette::PlaceholderText);
    auto* holder = new QWidget;
    auto* line = new QHBoxLayout(holder);
    line->setContentsMargins({});
    line->setSpacing(spacing::tight);
    for (const std::vector<QWidget*>& group : groups) {
        for (QWidget* field : group) {
            line->addWidget(field, qobject_cast<QToolButton*>(field) ? 0 : 1);
        }
    }
    const auto row = static_cast<int>(rows_.size());
    grid_->addWidget(label, row, 0);
    grid_->addWidget(holder, row, 1);
    rows_.push_back({label, holder, groups.front().front()});
}

} // namespace clipweave::widgets
