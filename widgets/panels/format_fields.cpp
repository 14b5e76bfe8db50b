#include "widgets/panels/format_fields.h"

#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/shell.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QApplication>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace clipweave::widgets {

UnitField::UnitField(const QString& unset) {
    setObjectName("unit");
    addItem(unset);
    const std::map<std::string_view, QString> names{
        {"m", tr("Metres")},  {"dm", tr("Decimetres")}, {"cm", tr("Centimetres")},         {"mm", tr("Millimetres")},
        {"in", tr("Inches")}, {"ft", tr("Feet")},       {"cmu", tr("CMU units (5.64 cm)")}};
    for (const auto& [word, metres] : io::lengthUnits) {
        const auto name = names.find(word);
        addItem(name != names.end() ? name->second : toQt(word), metres);
    }
}

std::optional<double> UnitField::metresPerUnit() const {
    return currentIndex() > 0 ? std::optional(currentData().toDouble()) : std::nullopt;
}

void UnitField::setMetresPerUnit(std::optional<double> metres) {
    setCurrentIndex(metres ? std::max(0, findData(*metres)) : 0);
}

UpAxisField::UpAxisField(const QString& unset) {
    setObjectName("upAxis");
    addItems({unset, "Y", "Z", "X"}); // In the order of UpAxis.
}

std::optional<UpAxis> UpAxisField::axis() const {
    return currentIndex() > 0 ? std::optional(static_cast<UpAxis>(currentIndex() - 1)) : std::nullopt;
}

void UpAxisField::setAxis(std::optional<UpAxis> axis) {
    setCurrentIndex(axis ? static_cast<int>(*axis) + 1 : 0);
}

BoneNamesField::BoneNamesField(Shell& shell) : path_(new QLineEdit) {
    path_->setObjectName("boneNames");
    path_->setAccessibleName(tr("Bone name map"));
    path_->setPlaceholderText(tr("None: the names stay as they are"));
    path_->setToolTip(plainTooltip(tr("A JSON file such as %1").arg(R"({"LeftThigh": "LeftUpLeg"})")));
    auto* browse = new QAction(icon("open"), tr("Choose a Bone Name Map"), this);
    connect(browse, &QAction::triggered, this, [this, &shell, browse] {
        if (const QString path = shell.askOpenPath(browse->text(), "JSON (*.json)"); !path.isEmpty()) {
            path_->setText(path);
            emit changed();
        }
    });
    connect(path_, &QLineEdit::editingFinished, this, &BoneNamesField::changed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(path_);
    row->addWidget(toolButton(browse));
    setFocusProxy(path_);
}

Result<io::BoneNames> BoneNamesField::read() const {
    return path_->text().isEmpty() ? Result<io::BoneNames>(io::BoneNames{}) : io::readBoneNames(toPath(path_->text()));
}

QString fileFilter(const io::FormatInfo& format) {
    return QStringLiteral("%1 (%2)").arg(toQt(format.name), filePatterns(format.extensions));
}

QString readableFilesFilter(bool withProjects) {
    QStringList patterns;
    QStringList filters;
    for (const io::FormatInfo& format : io::formatTable()) {
        if (format.canImport() || (withProjects && format.format == io::Format::Project)) {
            patterns.append(filePatterns(format.extensions));
            filters.append(fileFilter(format));
        }
    }
    const QString all = withProjects ? QCoreApplication::translate("FileFilters", "Projects and motion files (%1)")
                                     : QCoreApplication::translate("FileFilters", "Motion files (%1)");
    filters.prepend(all.arg(patterns.join(u' ')));
    if (withProjects) {
        filters.append(QCoreApplication::translate("FileFilters", "Backups of projects (*.clipweave.bak)"));
    }
    filters.append(QCoreApplication::translate("FileFilters", "All files (*)"));
    return filters.join(QStringLiteral(";;"));
}

} // namespace clipweave::widgets
