#include "widgets/inspector/property_form.h"

#include "widgets/document/text.h"
#include "widgets/inspector/number_box.h"
#include "widgets/shell/theme.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

#include <cmath>

namespace clipweave {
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

void PropertyForm::bind(QWidget* field, const Setting& setting, std::function<void(double, bool)> show) {
    field->setObjectName(setting.id);
    field->setAccessibleName(setting.name);
    field->setToolTip(setting.help.isEmpty() ? setting.name : plainTooltip(setting.name + u'\n' + setting.help));
    readers_.emplace_back([field, read = setting.read, display = std::move(show)] {
        const std::vector<double> values = read();
        field->setHidden(values.empty());
        if (!values.empty()) {
            const auto [least, most] = std::ranges::minmax(values);
            const QSignalBlocker quiet(field);
            display(values.front(), most - least > 5e-4);
        }
    });
}

void PropertyForm::commit(const Setting& setting, double value, bool merges) {
    Document& document = editor_.document();
    const QString step = merges ? setting.id + subject() : QString();
    if (!document.commit(tr("Set %1").arg(setting.name), setting.write(document.committed(), value), step)) {
        refresh();
    }
}

NumberBox* PropertyForm::number(Setting setting, double least, double most, const QString& unit, double step) {
    auto* box = new NumberBox(least, most, unit);
    box->setSingleStep(step);
    bind(box, setting, [box](double value, bool isMixed) { box->showValue(value, isMixed); });
    connect(box, &NumberBox::valueChanged, this, [this, bound = std::move(setting)](double value) {
        // Enter reports the value even if it is the one on show, which may be rounded.
        if (!std::ranges::all_of(bound.read(), [value](double old) { return std::abs(old - value) <= 5e-4; })) {
            commit(bound, value, true);
        }
    });
    return box;
}

QComboBox* PropertyForm::choice(Setting setting, const QStringList& items) {
    auto* box = new QComboBox;
    box->addItems(items);
    box->setPlaceholderText(QStringLiteral("—"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(3);
    bind(box, setting,
         [box](double value, bool isMixed) { box->setCurrentIndex(isMixed ? -1 : static_cast<int>(value)); });
    connect(box, &QComboBox::currentIndexChanged, this, [this, bound = std::move(setting)](int index) {
        if (index >= 0) {
            commit(bound, index, false);
        }
    });
    return box;
}

QAbstractButton* PropertyForm::toggle(Setting setting, const QString& text) {
    auto* box = new MixedCheckBox(text);
    bind(box, setting, [box](double value, bool isMixed) {
        const Qt::CheckState state = value != 0 ? Qt::Checked : Qt::Unchecked;
        box->setCheckState(isMixed ? Qt::PartiallyChecked : state);
    });
    connect(box, &QCheckBox::clicked, this, [this, box, bound = std::move(setting)] {
        commit(bound, box->checkState() == Qt::Checked ? 1 : 0, false);
    });
    return box;
}

QAbstractButton* PropertyForm::colour(Setting setting) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    bind(button, setting, [button](double value, bool) {
        if (button->property("rgb") != value) {
            button->setProperty("rgb", value);
            button->setIcon(swatchOf(QColor::fromRgb(static_cast<QRgb>(value))));
        }
    });
    connect(button, &QToolButton::clicked, this, [this, button, bound = std::move(setting)] {
        const QColor old = QColor::fromRgb(static_cast<QRgb>(button->property("rgb").toDouble()));
        if (const QColor chosen = QColorDialog::getColor(old, this, bound.name); chosen.isValid()) {
            commit(bound, chosen.rgb() & 0xFFFFFFU, false);
        }
    });
    return button;
}

QLineEdit* PropertyForm::text(const char* id, const QString& name, std::function<std::optional<std::string>()> read,
                              std::function<Result<Project>(const Project&, const std::string&)> write) {
    auto* field = new QLineEdit;
    field->setObjectName(QLatin1String(id));
    field->setAccessibleName(name);
    readers_.emplace_back([field, readText = std::move(read)] {
        const auto value = readText();
        field->setHidden(!value);
        if (const QString shown = toQt(value.value_or("")); shown != field->text()) {
            field->setText(shown);
            field->setCursorPosition(0);
        }
    });
    connect(field, &QLineEdit::editingFinished, this, [this, field, writeText = std::move(write)] {
        if (field->isModified()) {
            field->setModified(false);
            Document& document = editor_.document();
            document.commit(tr("Rename"), writeText(document.committed(), toCore(field->text().trimmed())));
            refresh();
        }
    });
    return field;
}

QAbstractButton* PropertyForm::actionButton(const QString& id, const QString& iconName, const QString& tip) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIcon(icon(iconName));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    connect(button, &QToolButton::clicked, this, [this, id] { editor_.actions().trigger(id); });
    return button;
}

void PropertyForm::addRow(const QString& title, const std::vector<QWidget*>& fields) {
    QLabel* label = plainLabel(title);
    label->setForegroundRole(QPalette::PlaceholderText);
    auto* holder = new QWidget;
    auto* line = new QHBoxLayout(holder);
    line->setContentsMargins({});
    line->setSpacing(spacing::tight);
    for (QWidget* field : fields) {
        line->addWidget(field, qobject_cast<QToolButton*>(field) ? 0 : 1);
    }
    const auto row = static_cast<int>(rows_.size());
    grid_->addWidget(label, row, 0);
    grid_->addWidget(holder, row, 1);
    rows_.push_back({label, holder, fields.front()});
}

} // namespace clipweave
