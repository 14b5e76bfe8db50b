#pragma once

#include <QWidget>

#include <vector>

class QVBoxLayout;

namespace clipweave::widgets {

/// The sections of the inspector, one under another. A heading shows while its section does.
class InspectorColumn : public QWidget {
    Q_OBJECT

public:
    InspectorColumn();

    void addSection(const QString& title, QWidget* content, int order);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Section {
        int order = 0;
        QWidget* frame = nullptr;
        QWidget* rule = nullptr;
        QWidget* content = nullptr;
    };

    void showRules();

    QVBoxLayout* column_;
    std::vector<Section> sections_;
};

} // namespace clipweave::widgets
