#include "widgets/viewport/playblast_dialog.h"

#include "core/base/limits.h"
#include "core/render/playblast.h"
#include "core/sound/mix.h"
#include "core/system/ffmpeg.h"
#include "core/system/files.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/shell.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/view_painting.h"
#include "widgets/viewport/viewport.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace clipweave::widgets {
namespace {

/// In the order of the camera list.
enum class ShotChoice : std::uint8_t { Automatic, FollowSelected, Still, AsViewport };

QSpinBox* playblastNumber(const char* name, const QString& accessibleName, double least, double most, double value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setRange(static_cast<int>(least), static_cast<int>(most));
    box->setValue(qRound(value));
    return box;
}

QLayout* sideBySide(QWidget* first, const QString& between, QWidget* second) {
    auto* row = new QHBoxLayout;
    row->addWidget(first, 1);
    row->addWidget(plainLabel(between));
    row->addWidget(second, 1);
    return row;
}

void reportPlayblast(Editor& editor, const Result<std::vector<std::filesystem::path>>& files) {
    if (!files) {
        editor.notices().report(files.error());
    } else if (files->size() == 1) {
        editor.notices().inform(
            PlayblastDialog::tr("Rendered %1.").arg(QDir::toNativeSeparators(fromPath(files->front()))));
    } else {
        editor.notices().inform(
            PlayblastDialog::tr("Rendered %1 pictures into %2.")
                .arg(QString::number(files->size()), QDir::toNativeSeparators(fromPath(files->front().parent_path()))));
    }
}

} // namespace

PlayblastDialog::PlayblastDialog(Editor& editor, Shell& shell, Viewport& viewport)
    : QDialog(shell.dialogParent()), editor_(editor), shell_(shell), viewport_(viewport), output_(new QComboBox),
      first_(playblastNumber("playblastFirst", tr("First frame"), -limits::frames, limits::frames,
                             editor.project().range.first)),
      last_(playblastNumber("playblastLast", tr("Last frame"), -limits::frames, limits::frames,
                            editor.project().range.last)),
      width_(playblastNumber("playblastWidth", tr("Width"), render::smallestPlayblastSide, render::largestPlayblastSide,
                             render::PlayblastOptions{}.width)),
      height_(playblastNumber("playblastHeight", tr("Height"), render::smallestPlayblastSide,
                              render::largestPlayblastSide,
                              render::PlayblastOptions{}.width / editor.project().aspect)),
      camera_(new QComboBox), sound_(new QCheckBox(tr("With the sound track"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Playblast"));
    output_->setObjectName("playblastOutput");
    if (system::isFfmpegInstalled()) {
        output_->addItem(tr("Video"), static_cast<int>(Output::Video));
    }
    output_->addItem(tr("A PNG for each frame"), static_cast<int>(Output::Sequence));
    output_->addItem(tr("A PNG of this frame"), static_cast<int>(Output::Picture));
    camera_->setObjectName("playblastCamera");
    camera_->addItems({editor.project().shots.empty() ? tr("Follow the action") : tr("Follow the shots"),
                       tr("Follow the selected character, from the view's angle"),
                       tr("Stand still and show all the action"), tr("Stand where the view is now")});
    sound_->setChecked(sound::hasAudibleSound(editor.project()));

    QFormLayout* form = formLayout(this);
    form->setContentsMargins(spacing::wide, spacing::wide, spacing::wide, spacing::wide);
    form->setVerticalSpacing(spacing::normal);
    form->addRow(tr("Make"), output_);
    form->addRow(tr("Frames"), sideBySide(first_, QStringLiteral("–"), last_));
    form->addRow(tr("Size"), sideBySide(width_, QStringLiteral("×"), height_));
    form->addRow(tr("Camera"), camera_);
    form->addRow(QString(), sound_);
    if (!system::isFfmpegInstalled()) {
        form->addRow(mutedLabel(tr("Install ffmpeg to make videos.")));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    form->addRow(buttons);
    buttons->addButton(tr("Render…"), QDialogButtonBox::AcceptRole)->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &PlayblastDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(output_, &QComboBox::currentIndexChanged, this, &PlayblastDialog::enableWhatApplies);
    connect(first_, &QSpinBox::editingFinished, this,
            [this] { last_->setValue(std::max(first_->value(), last_->value())); });
    enableWhatApplies();
}

PlayblastDialog::Output PlayblastDialog::output() const {
    return static_cast<Output>(output_->currentData().toInt());
}

void PlayblastDialog::enableWhatApplies() {
    first_->setEnabled(output() != Output::Picture);
    last_->setEnabled(output() != Output::Picture);
    sound_->setEnabled(output() == Output::Video && sound::hasAudibleSound(editor_.project()));
}

render::PlayblastOptions PlayblastDialog::chosenOptions() const {
    render::PlayblastOptions options;
    options.frames = output() == Output::Picture
                         ? FrameRange{editor_.frame(), editor_.frame()}
                         : FrameRange{static_cast<Frame>(first_->value()), static_cast<Frame>(last_->value())};
    options.width = width_->value();
    options.height = height_->value();
    const auto choice = static_cast<ShotChoice>(camera_->currentIndex());
    options.followsShots = choice == ShotChoice::Automatic;
    options.shot.follows = choice != ShotChoice::Still;
    if (choice == ShotChoice::FollowSelected) {
        options.subject = editor_.selection().character();
        options.shot.yaw = viewport_.camera().yaw;
        options.shot.pitch = viewport_.camera().pitch;
    } else if (choice == ShotChoice::AsViewport) {
        options.camera = viewport_.camera();
    }
    options.colours = themeStageColours();
    options.showsGrid = viewport_.options().has(ViewFlag::Grid);
    options.showsSkeleton = viewport_.options().has(ViewFlag::Skeleton);
    options.fillsNumberField = output() == Output::Sequence;
    options.withSound = sound_->isChecked();
    return options;
}

QString PlayblastDialog::askPath() {
    const QString project = QFileInfo(editor_.document().path()).completeBaseName();
    QStringList filters{tr("PNG pictures (*.png)")};
    if (system::isFfmpegInstalled()) {
        filters.insert(output() == Output::Video ? 0 : 1,
                       tr("Videos (%1)").arg(filePatterns(render::videoExtensions())));
    }
    const char* ending = output() == Output::Video ? ".mp4" : (output() == Output::Sequence ? "_####.png" : ".png");
    return shell_.askSavePath(tr("Playblast"), filters.join(QStringLiteral(";;")),
                              (project.isEmpty() ? tr("playblast") : project) + ending);
}

void PlayblastDialog::accept() {
    const QString path = askPath();
    if (path.isEmpty()) {
        return;
    }
    if (const bool isVideo = system::extensionOf(toPath(path)) != ".png"; isVideo != (output() == Output::Video)) {
        output_->setCurrentIndex(output_->findData(static_cast<int>(isVideo ? Output::Video : Output::Picture)));
    }
    const auto planned = render::playblastFiles(editor_.document().committed(), toPath(path), chosenOptions());
    if (!planned) {
        editor_.notices().report(planned.error());
        return;
    }
    if (!confirmReplacing(this, tr("Playblast"), *planned, path)) {
        return;
    }
    editor_.jobs().run(
        tr("Rendering %1").arg(QFileInfo(path).fileName()), &editor_,
        [project = editor_.document().committed(), file = toPath(path), options = chosenOptions()](
            const Progress& progress) { return render::writePlayblast(project, file, options, progress); },
        [&editor = editor_](const Result<std::vector<std::filesystem::path>>& files) {
            reportPlayblast(editor, files);
        });
    QDialog::accept();
}

} // namespace clipweave::widgets
