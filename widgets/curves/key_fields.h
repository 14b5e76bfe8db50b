#pragma once

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace clipweave::widgets {

class CurveSession;

/// The frame, value, interpolation and handle type of the selected keys, to read and to type.
class KeyFields : public QWidget {
    Q_OBJECT

public:
    explicit KeyFields(CurveSession& session);

    /// In the order of Interpolation, and of HandleType.
    static QStringList interpolationNames();
    static QStringList handleTypeNames();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    /// Euler angles are typed in degrees.
    bool selectsOnlyAngles() const;
    void moveFirstKeyTo(double frame);
    void setValue(double shown);

    CurveSession& session_;
    QDoubleSpinBox* frame_;
    QDoubleSpinBox* value_;
    QComboBox* interpolation_;
    QComboBox* handles_;
};

} // namespace clipweave::widgets
