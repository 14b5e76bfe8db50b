#include "widgets/motion/loop_page.h"

#include "core/motion/loops.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLocale>
#include <QSpinBox>

namespace clipweave::widgets {

namespace {

QDoubleSpinBox* cycleLengthField(const QString& name, double seconds) {
    auto* field = new QDoubleSpinBox;
    field->setAccessibleName(name);
    field->setDecimals(1);
    field->setRange(0.1, 60);
    field->setSingleStep(0.1);
    field->setSuffix(LoopPage::tr(" s"));
    field->setValue(seconds);
    field->setKeyboardTracking(false);
    return field;
}

Result<Offer> offerOfLoop(const Project& project, StripId strip, const motion::LoopCandidate& loop,
                          const motion::LoopOptions& options) {
    const Result<Project> looped = motion::makeLoop(project, strip, loop.frames, options);
    CLIPWEAVE_TRY(looped);
    const Result<motion::StripWithClip> made = motion::findClipStrip(*looped, strip);
    CLIPWEAVE_TRY(made);
    const QLocale locale;
    const QString title =
        LoopPage::tr("Cycle of %1 s").arg(locale.toString(loop.frames.length() / project.fps, 'f', 2));
    const QString detail =
        LoopPage::tr("Frames %1 to %2").arg(qRound(loop.frames.first)).arg(qRound(loop.frames.last)) + '\n' +
        LoopPage::tr("Ends differ by %1 cm").arg(locale.toString(loop.seam * 100, 'f', 1));
    return Offer{*looped,
                 eval::Evaluator(*looped, looped->characters[made->path.character]),
                 made->strip->span(),
                 title,
                 detail,
                 std::nullopt};
}

} // namespace

LoopPage::LoopPage(Editor& editor)
    : MotionPage(editor), name_(headingLabel({})),
      shortest_(cycleLengthField(tr("Shortest cycle"), motion::LoopSearch{}.shortestSeconds)),
      longest_(cycleLengthField(tr("Longest cycle"), motion::LoopSearch{}.longestSeconds)), repeat_(new QSpinBox),
      path_(new QComboBox), offers_(new OfferList(editor, tr("Make Loop"))) {
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    repeat_->setObjectName("loopRepeat");
    repeat_->setRange(0, 1000);
    repeat_->setSpecialValueText(tr("To fill the strip"));
    repeat_->setKeyboardTracking(false);
    path_->addItems({tr("Straight if it nearly is"), tr("Straight"), tr("Keeps its turn")});
    offers_->setObjectName("loopOffers");
    offers_->setAccessibleName(tr("Best cycles"));

    auto* lengths = new QHBoxLayout;
    lengths->setSpacing(spacing::normal);
    lengths->addWidget(shortest_, 1);
    lengths->addWidget(plainLabel(tr("to")));
    lengths->addWidget(longest_, 1);
    QFormLayout* form = formLayout();
    form->addRow(tr("Cycle"), lengths);
    form->addRow(tr("Repeats"), repeat_);
    form->addRow(tr("Path"), path_);
    column().addWidget(name_);
    column().addLayout(form);
    column().addWidget(offers_, 1);

    const auto searchAgain = [this] { offers_->searchAgain(search()); };
    connect(shortest_, &QDoubleSpinBox::valueChanged, this, searchAgain);
    connect(longest_, &QDoubleSpinBox::valueChanged, this, searchAgain);
    connect(repeat_, &QSpinBox::valueChanged, this, searchAgain);
    connect(path_, &QComboBox::currentIndexChanged, this, searchAgain);
}

QString LoopPage::refresh() {
    const std::optional<motion::StripWithClip> strip = activeClipStrip();
    if (!strip) {
        return tr("Select a clip strip, to find a cycle in it that repeats with no seam.");
    }
    strip_ = strip->strip->id;
    name_->setText(tr("Cycles in %1").arg(toQt(strip->strip->name)));
    offers_->showFor(strip_, search());
    return {};
}

OfferList::Search LoopPage::search() const {
    motion::LoopOptions options;
    if (repeat_->value() > 0) {
        options.repeat = repeat_->value();
    }
    if (path_->currentIndex() > 0) {
        options.straight = path_->currentIndex() == 1;
    }
    return [strip = strip_, lengths = motion::LoopSearch{shortest_->value(), longest_->value()},
            options](const Project& project, const Progress& progress) -> Result<std::vector<Offer>> {
        const Result<std::vector<motion::LoopCandidate>> loops = motion::findLoops(project, strip, lengths);
        CLIPWEAVE_TRY(loops);
        std::vector<Offer> offers;
        for (const motion::LoopCandidate& loop : *loops) {
            Result<Offer> offer = progress.advance(0) ? offerOfLoop(project, strip, loop, options) : cancelled();
            CLIPWEAVE_TRY(offer);
            offers.push_back(*std::move(offer));
        }
        return offers;
    };
}

} // namespace clipweave::widgets
