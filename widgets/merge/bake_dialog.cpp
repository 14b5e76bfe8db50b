#include "widgets/merge/bake_dialog.h"

#include "core/model/lookup.h"
#include "core/model/names.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/merge/error_plot.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/overlays.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include <map>

namespace clipweave::widgets {
namespace {

constexpr int bakeProgressSteps = 1000;

QLabel* bigFigureLabel(const QString& name) {
    QLabel* label = plainLabel(QStringLiteral("…"));
    label->setObjectName(name);
    QFont font = label->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 1.6);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

} // namespace

BakeDialog::BakeDialog(Editor& editor, QWidget* parent, const QString& title, const QString& verb)
    : QDialog(parent), editor_(editor), character_(editor.selection().character()), form_(formLayout()),
      figures_(new QWidget), keys_(bigFigureLabel("keyCount")), keysCaption_(mutedLabel(tr("keys"))),
      error_(bigFigureLabel("worstError")), errorCaption_(mutedLabel(tr("worst error"))), refusal_(plainLabel()),
      suggestion_(new QPushButton), plot_(new ErrorPlot), progress_(new QProgressBar) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(400);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    confirm_ = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(spacing::wide);
    column->addLayout(form_);
    column->addLayout(layOutFigures(), 1);
    column->addWidget(buttons);
    confirm_->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &BakeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &BakeDialog::reject);
    connect(suggestion_, &QPushButton::clicked, this, [this] {
        if (const auto suggestion = bake_ ? bake_->refusal.suggestion : std::nullopt) {
            takeSuggestion(*suggestion);
        }
    });
    connect(&editor.document(), &Document::changed, this, [this](const Project&, Change change) {
        if (change == Change::Reset) {
            reject();
        } else if (change != Change::Preview) {
            restart();
        }
    });
    // Cancel in the status bar ends the job with no result.
    connect(&editor.jobs(), &Jobs::ended, this, [this](JobId job) {
        QTimer::singleShot(0, this, [this, job] {
            if (job == job_) {
                reject();
            }
        });
    });
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &BakeDialog::start);
    connect(&ticker_, &QTimer::timeout, this, &BakeDialog::tick);
    delay_.start(0);
}

QLayout* BakeDialog::layOutFigures() {
    auto* grid = new QGridLayout(figures_);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->addWidget(keys_, 0, 0);
    grid->addWidget(keysCaption_, 1, 0, Qt::AlignTop);
    grid->addWidget(error_, 0, 1);
    grid->addWidget(errorCaption_, 1, 1, Qt::AlignTop);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 2);
    errorCaption_->setObjectName("worstPlace");
    // On one line whatever it says, so that the buttons stay under the pointer.
    for (QLabel* caption : {keysCaption_, errorCaption_}) {
        caption->setWordWrap(false);
        caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    refusal_->setObjectName("refusal");
    refusal_->setWordWrap(true);
    refusal_->hide();
    suggestion_->setObjectName("suggestion");
    suggestion_->setAutoDefault(false);
    suggestion_->hide();
    progress_->setAccessibleName(tr("Progress"));
    progress_->setRange(0, bakeProgressSteps);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(4);
    QSizePolicy keepsItsPlace = progress_->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    progress_->setSizePolicy(keepsItsPlace);

    auto* column = new QVBoxLayout;
    column->setSpacing(spacing::normal);
    column->addWidget(figures_);
    column->addWidget(refusal_);
    column->addWidget(suggestion_);
    column->addWidget(plot_, 1);
    column->addWidget(progress_);
    return column;
}

QDoubleSpinBox* BakeDialog::toleranceField() {
    auto* field = new QDoubleSpinBox;
    field->setObjectName("tolerance");
    field->setAccessibleName(tr("Tolerance"));
    field->setToolTip(tr("The furthest that any point of the body may move"));
    field->setRange(0.01, 1000);
    field->setSingleStep(0.5);
    field->setValue(1);
    field->setSuffix(tr(" mm"));
    connect(field, &QDoubleSpinBox::valueChanged, this, &BakeDialog::restart);
    return field;
}

void BakeDialog::stop() {
    delay_.stop();
    ticker_.stop();
    editor_.jobs().cancel(std::exchange(job_, {}));
}

void BakeDialog::restart() {
    if (isClosed_) {
        return;
    }
    stop();
    bake_.reset();
    isConfirmed_ = false;
    figures_->setEnabled(false);
    plot_->showError({}, 0);
    suggestion_->setEnabled(false);
    confirm_->setEnabled(true);
    delay_.start(120);
}

void BakeDialog::start() {
    stop();
    progress_->setValue(0);
    progress_->show();
    ticker_.start(50);
    job_ = editor_.jobs().run(
        windowTitle(), this,
        [call = work(), project = editor_.document().committed()](const Progress& progress) {
            return call(project, progress);
        },
        [this](Bake bake) { finish(std::move(bake)); });
}

void BakeDialog::tick() {
    for (const JobStatus& status : editor_.jobs().statuses()) {
        if (status.id == job_) {
            progress_->setValue(static_cast<int>(status.done * bakeProgressSteps));
        }
    }
}

void BakeDialog::finish(Bake bake) {
    job_ = {};
    ticker_.stop();
    progress_->hide();
    const bool works = static_cast<bool>(bake.result);
    figures_->setVisible(works);
    figures_->setEnabled(true);
    refusal_->setVisible(!works);
    suggestion_->setVisible(bake.refusal.suggestion.has_value());
    suggestion_->setEnabled(true);
    confirm_->setEnabled(works);
    editor_.tweak().setObstacle(bake.refusal.obstacles.empty() ? StripId{} : bake.refusal.obstacles.front().strip);
    if (works) {
        showResult(bake);
    } else {
        showRefusal(bake);
    }
    bake_ = std::move(bake);
    if (std::exchange(isConfirmed_, false) && works) {
        accept();
        return;
    }
    if (!works) {
        layout()->activate();
        resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
    }
}

void BakeDialog::showResult(const Bake& bake) {
    const solve::Merged& result = *bake.result;
    const QLocale locale;
    keys_->setText(locale.toString(static_cast<qulonglong>(result.keyCount)));
    keysCaption_->setText(tr("keys, from %1").arg(locale.toString(static_cast<qulonglong>(bake.keysBefore))));
    error_->setText(millimetreText(result.error.worst.metres));
    errorCaption_->setText(
        tr("at worst: %1, frame %2").arg(toQt(bake.worstBone), QString::number(result.error.worstFrame)));
    plot_->showError(result.error, bake.tolerance);
    if (const Shared<Character>& character = findById(result.project.characters, character_)) {
        Overlays::of(editor_).show(this, ghostOf(eval::Evaluator(result.project, character), tr("Ghost: the result")));
    }
}

QString BakeDialog::refusalText(const solve::MergeRefusal& refusal) {
    constexpr qsizetype mostListed = 4;
    QStringList ranges;
    for (const FrameRange& range : refusal.frames) {
        const QString first = QString::number(range.first, 'g', 8);
        ranges << (range.length() > 0 ? tr("%1 to %2").arg(first, QString::number(range.last, 'g', 8)) : first);
    }
    if (ranges.size() > mostListed) {
        ranges = ranges.first(mostListed) << QStringLiteral("…");
    }
    QStringList lines{tr("The result cannot be kept on frames %1.").arg(ranges.join(", "))};
    // One line for each strip and cause, in place of one for each channel.
    std::map<std::pair<std::string, solve::Hindrance>, std::vector<const solve::Obstacle*>> causes;
    for (const solve::Obstacle& obstacle : refusal.obstacles) {
        causes[{obstacle.stripName, obstacle.hindrance}].push_back(&obstacle);
    }
    for (const auto& [cause, obstacles] : causes) {
        const QString first = translated(solve::describe(*obstacles.front()));
        const auto others = static_cast<int>(obstacles.size() - 1);
        lines << (others > 0 ? tr("• %1, like %n more channel(s).", nullptr, others) : tr("• %1.")).arg(first);
    }
    return lines.mid(0, mostListed + 1).join('\n');
}

void BakeDialog::showRefusal(const Bake& bake) {
    QPalette colours = refusal_->palette();
    colours.setColor(QPalette::WindowText, theme().warning);
    refusal_->setPalette(colours);
    QStringList channels;
    for (const solve::Obstacle& obstacle : bake.refusal.obstacles) {
        channels << toQt(channelName(obstacle.channel));
    }
    refusal_->setToolTip(channels.isEmpty() ? QString() : plainTooltip(channels.join(", ")));
    refusal_->setText(bake.refusal.obstacles.empty() ? translated(bake.result.error()) : refusalText(bake.refusal));
    if (bake.refusal.suggestion) {
        suggestion_->setText(plainMenuText(suggestionText(*bake.refusal.suggestion)));
    }
    plot_->showRefusal(editor_.project().range, bake.refusal.frames);
    Overlays::of(editor_).hide(this);
}

void BakeDialog::accept() {
    if (!bake_) {
        isConfirmed_ = true;
        confirm_->setEnabled(false);
        if (!job_) {
            start();
        }
    } else if (bake_->result) {
        isClosed_ = true;
        editor_.document().commit(windowTitle(), bake_->result->project);
        committed(*bake_->result);
        QDialog::accept();
    }
}

void BakeDialog::done(int outcome) {
    isClosed_ = true;
    stop();
    Overlays::of(editor_).hide(this);
    if (bake_ && !bake_->result) {
        editor_.tweak().setObstacle({});
    }
    QDialog::done(outcome);
}

} // namespace clipweave::widgets
