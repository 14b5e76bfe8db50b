#include "widgets/curves/key_fields.h"

#include "core/base/limits.h"
#include "widgets/curves/curve_session.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>

#include <algorithm>

namespace clipweave::widgets {
namespace {

QDoubleSpinBox* keyNumberField(const QString& name, const QString& label, int decimals) {
    auto* field = new QDoubleSpinBox;
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setPrefix(label + ' ');
    field->setDecimals(decimals);
    field->setRange(-limits::frames, limits::frames);
    field->setKeyboardTracking(false);
    field->setFixedWidth(field->fontMetrics().horizontalAdvance(label + " -000.0000") + 28);
    return field;
}

QComboBox* keyChoiceField(const QString& name, const QString& label, const QStringList& choices) {
    auto* field = new QComboBox;
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setToolTip(label);
    field->setPlaceholderText(label);
    field->addItems(choices);
    field->setMinimumWidth(field->fontMetrics().horizontalAdvance(label) + 40);
    return field;
}

/// The value of an enumeration that all selected keys share, or -1.
template <class Enum>
int sharedKeySetting(const keys::CurveSet& curves, const keys::KeySelection& selection, Enum Key::* setting) {
    std::optional<Enum> shared;
    for (const auto& [ref, frames] : selection) {
        const Curve* curve = curves.find(ref);
        if (!curve) {
            continue;
        }
        for (const size_t index : curve->isSampled() ? std::vector<size_t>{0} : keys::keysAt(*curve, frames)) {
            const Enum value = curve->keyAt(index).*setting;
            if (std::exchange(shared, value).value_or(value) != value) {
                return -1;
            }
        }
    }
    return shared ? static_cast<int>(*shared) : -1;
}

} // namespace

QStringList KeyFields::interpolationNames() {
    return {tr("Constant"), tr("Linear"), tr("Bezier")};
}

QStringList KeyFields::handleTypeNames() {
    return {tr("Free"), tr("Aligned"), tr("Auto")};
}

KeyFields::KeyFields(CurveSession& session)
    : session_(session), frame_(keyNumberField("keyFrame", tr("Frame"), 2)),
      value_(keyNumberField("keyValue", tr("Value"), 4)),
      interpolation_(keyChoiceField("interpolation", tr("Interpolation"), interpolationNames())),
      handles_(keyChoiceField("handles", tr("Handles"), handleTypeNames())) {
    frame_->setToolTip(tr("Where the first selected key is in the scene. The others move with it."));
    value_->setToolTip(tr("The value of the first selected key. Typing one gives it to all."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(spacing::tight);
    for (QWidget* field : std::initializer_list<QWidget*>{frame_, value_, interpolation_, handles_}) {
        row->addWidget(field);
    }
    connect(frame_, &QDoubleSpinBox::valueChanged, this, &KeyFields::moveFirstKeyTo);
    connect(value_, &QDoubleSpinBox::valueChanged, this, &KeyFields::setValue);
    connect(interpolation_, &QComboBox::activated, this,
            [this](int index) { session_.set(static_cast<Interpolation>(index)); });
    connect(handles_, &QComboBox::activated, this, [this](int index) { session_.set(static_cast<HandleType>(index)); });
    connect(&session, &CurveSession::selectionChanged, this, &KeyFields::refresh);
}

void KeyFields::showEvent(QShowEvent*) {
    refresh();
}

bool KeyFields::selectsOnlyAngles() const {
    return !session_.selection().empty() && std::ranges::all_of(session_.selection(), [](const auto& entry) {
        return entry.first.channel.property == Property::RotationEuler;
    });
}

void KeyFields::refresh() {
    if (!isVisible()) {
        return;
    }
    const keys::CurveSet& curves = session_.curves();
    const keys::KeySelection& selection = session_.selection();
    const Curve* first = selection.empty() ? nullptr : curves.find(selection.begin()->first);
    const double value = first ? first->valueAt(selection.begin()->second.front()) : 0;
    const bool isAngle = selectsOnlyAngles();
    const QSignalBlocker quietFrame(frame_);
    const QSignalBlocker quietValue(value_);
    setEnabled(first != nullptr);
    frame_->setValue(curves.spanOf(selection).value_or(FrameRange{}).first);
    value_->setSuffix(isAngle ? QStringLiteral("°") : QString());
    value_->setSingleStep(isAngle ? 1 : 0.01);
    value_->setValue(isAngle ? toDegrees(value) : value);
    interpolation_->setCurrentIndex(sharedKeySetting(curves, selection, &Key::interpolation));
    handles_->setCurrentIndex(sharedKeySetting(curves, selection, &Key::handles));
}

void KeyFields::moveFirstKeyTo(double frame) {
    const Frame first = session_.curves().spanOf(session_.selection()).value_or(FrameRange{}).first;
    session_.perform("move-keys", {{"by", frame - first}}, tr("Move Keys"), "keys.frame");
}

void KeyFields::setValue(double shown) {
    const double value = selectsOnlyAngles() ? toRadians(shown) : shown;
    session_.perform("set-keys", {{"value", value}}, tr("Set Key Value"), "keys.value");
}

} // namespace clipweave::widgets
