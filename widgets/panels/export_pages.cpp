#include "widgets/panels/export_pages.h"

#include "core/model/lookup.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/panels/format_fields.h"
#include "widgets/panels/take_table.h"
#include "widgets/shell/controls.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace clipweave::widgets {

namespace {

QCheckBox* addExportSwitch(QFormLayout& form, const char* name, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    form.addRow(QStringLiteral(" "), box);
    return box;
}

QDoubleSpinBox* amountField(const char* name, double most, const QString& suffix, const QString& none) {
    auto* field = new QDoubleSpinBox;
    field->setObjectName(name);
    field->setRange(0, most);
    field->setSingleStep(0.1);
    field->setSuffix(suffix);
    field->setSpecialValueText(none);
    return field;
}

/// Chooses the program that a file is for.
class PresetField : public QComboBox {
public:
    PresetField(const char* name, const QString& unset,
                std::initializer_list<std::pair<io::ExportPreset, QString>> presets) {
        setObjectName(name);
        addItem(unset);
        for (const auto& [preset, label] : presets) {
            addItem(label, static_cast<int>(preset));
        }
    }

    std::optional<io::ExportPreset> preset() const {
        return currentIndex() > 0 ? std::optional(static_cast<io::ExportPreset>(currentData().toInt())) : std::nullopt;
    }
};

class MeshSwitch : public QCheckBox {
public:
    MeshSwitch(QFormLayout& form, const char* name) {
        setObjectName(name);
        setChecked(true);
        form.addRow(QStringLiteral(" "), this);
    }

    void follow(const Project& project) {
        const bool hasMesh = std::ranges::any_of(project.characters, [&](const Shared<Character>& character) {
            return static_cast<bool>(skeletonOf(project, *character)->mesh);
        });
        setEnabled(hasMesh);
        setText(hasMesh ? ExportPage::tr("With mesh and materials")
                        : ExportPage::tr("Bones only: the figure on screen is a stand-in"));
    }
};

class BvhPage : public ExportPage {
public:
    BvhPage()
        : preset_(new PresetField(
              "bvhPreset", ExportPage::tr("Any program"),
              {{io::ExportPreset::SecondLife, ExportPage::tr("Second Life: its joints, inches and reference frame")}})),
          unit_(new UnitField(ExportPage::tr("As the skeleton came in"))),
          up_(new UpAxisField(ExportPage::tr("As the skeleton came in"))) {
        QFormLayout* form = formLayout(this);
        form->addRow(ExportPage::tr("For"), preset_);
        connect(preset_, &QComboBox::currentIndexChanged, this, [this] {
            unit_->setEnabled(!preset_->preset());
            up_->setEnabled(!preset_->preset());
        });
        form->addRow(ExportPage::tr("Unit"), unit_);
        form->addRow(ExportPage::tr("Up axis"), up_);
    }

    Status fill(io::ExportOptions& options) const override {
        options.preset = preset_->preset();
        if (!options.preset) {
            options.metresPerUnit = unit_->metresPerUnit();
            options.up = up_->axis();
        }
        return {};
    }

private:
    PresetField* preset_;
    UnitField* unit_;
    UpAxisField* up_;
};

class GltfPage : public ExportPage {
public:
    explicit GltfPage(Editor& editor)
        : editor_(editor), tolerance_(amountField("tolerance", 100, ExportPage::tr(" mm"),
                                                  ExportPage::tr("None: a key on every frame"))),
          takes_(new TakeTable(editor)) {
        QFormLayout* form = formLayout(this);
        mesh_ = new MeshSwitch(*form, "mesh");
        tolerance_->setToolTip(plainTooltip(ExportPage::tr("Drops keys while no point of the body moves further.")));
        form->addRow(ExportPage::tr("Tolerance"), tolerance_);
        compress_ = addExportSwitch(*form, "compress", ExportPage::tr("Compress with meshopt"));
        compress_->setToolTip(plainTooltip(ExportPage::tr("A much smaller file, within the tolerance. The program that "
                                                          "opens it must know EXT_meshopt_compression.")));
        form->addRow(ExportPage::tr("Takes"), takes_);
    }

    void refresh() override { mesh_->follow(editor_.project()); }

    Status fill(io::ExportOptions& options) const override {
        options.withMesh = mesh_->isChecked();
        options.tolerance = tolerance_->value() / 1000;
        options.compress = compress_->isChecked();
        options.takes = takes_->takes();
        return {};
    }

private:
    Editor& editor_;
    MeshSwitch* mesh_ = nullptr;
    QCheckBox* compress_ = nullptr;
    QDoubleSpinBox* tolerance_;
    TakeTable* takes_;
};

class FbxPage : public ExportPage {
public:
    explicit FbxPage(Editor& editor)
        : editor_(editor),
          preset_(new PresetField("fbxPreset", ExportPage::tr("Any program: as its FBX came in, or cm and Y up"),
                                  {{io::ExportPreset::Unity, ExportPage::tr("Unity: metres, Y up")},
                                   {io::ExportPreset::Unreal, ExportPage::tr("Unreal: centimetres, Z up")},
                                   {io::ExportPreset::Blender, ExportPage::tr("Blender: metres, Z up")}})),
          takes_(new TakeTable(editor)) {
        QFormLayout* form = formLayout(this);
        form->addRow(ExportPage::tr("For"), preset_);
        mesh_ = new MeshSwitch(*form, "fbxMesh");
        form->addRow(ExportPage::tr("Takes"), takes_);
    }

    void refresh() override { mesh_->follow(editor_.project()); }

    Status fill(io::ExportOptions& options) const override {
        options.preset = preset_->preset();
        options.withMesh = mesh_->isChecked();
        options.takes = takes_->takes();
        return {};
    }

private:
    Editor& editor_;
    PresetField* preset_;
    MeshSwitch* mesh_ = nullptr;
    TakeTable* takes_;
};

class TaleSpirePage : public ExportPage {
public:
    TaleSpirePage(Editor& editor, Shell& shell)
        : editor_(editor), ease_(amountField("ease", 10, ExportPage::tr(" s"), ExportPage::tr("None"))),
          idle_(new QComboBox), names_(new BoneNamesField(shell)) {
        QFormLayout* form = formLayout(this);
        pose_ = addExportSwitch(*form, "pose", ExportPage::tr("A single pose: the first frame"));
        pair_ = addExportSwitch(*form, "pair", ExportPage::tr("Also both characters in one file"));
        positions_ =
            addExportSwitch(*form, "positions", ExportPage::tr("With travel and crouches, off the mini's base"));
        positions_->setChecked(true);
        absolute_ = addExportSwitch(*form, "absolute", ExportPage::tr("Absolute angles, for a mini's own rig"));
        ease_->setToolTip(plainTooltip(ExportPage::tr("From the idle pose and back, so that the mini does not snap.")));
        form->addRow(ExportPage::tr("Ease"), ease_);
        idle_->setObjectName("idle");
        idle_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        idle_->setEnabled(false);
        connect(ease_, &QDoubleSpinBox::valueChanged, idle_,
                [this](double seconds) { idle_->setEnabled(seconds > 0); });
        form->addRow(ExportPage::tr("Idle pose"), idle_);
        form->addRow(ExportPage::tr("Bone names"), names_);
    }

    void refresh() override {
        const QVariant chosen = idle_->currentData();
        idle_->clear();
        idle_->addItem(ExportPage::tr("The rest pose"));
        for (const Shared<Clip>& clip : editor_.project().clips) {
            idle_->addItem(toQt(clip->name), quint64{clip->id.value});
        }
        idle_->setCurrentIndex(std::max(0, idle_->findData(chosen)));
    }

    Status fill(io::ExportOptions& options) const override {
        const Result<io::BoneNames> names = names_->read();
        CLIPWEAVE_TRY(names);
        options.taleSpire = {.absoluteAngles = absolute_->isChecked(),
                             .pose = pose_->isChecked(),
                             .pair = pair_->isChecked(),
                             .positions = positions_->isChecked() ? std::nullopt : std::optional(false),
                             .easeSeconds = ease_->value(),
                             .idleClip = {idle_->currentData().toULongLong()},
                             .boneNames = *names};
        return {};
    }

private:
    Editor& editor_;
    QCheckBox* pose_ = nullptr;
    QCheckBox* pair_ = nullptr;
    QCheckBox* positions_ = nullptr;
    QCheckBox* absolute_ = nullptr;
    QDoubleSpinBox* ease_;
    QComboBox* idle_;
    BoneNamesField* names_;
};

} // namespace

ExportPage* makeExportPage(io::Format format, Editor& editor, Shell& shell) {
    switch (format) {
    case io::Format::Bvh:
        return new BvhPage;
    case io::Format::Gltf:
        return new GltfPage(editor);
    case io::Format::Fbx:
        return new FbxPage(editor);
    case io::Format::TaleSpire:
        return new TaleSpirePage(editor, shell);
    default:
        return nullptr;
    }
}

} // namespace clipweave::widgets
