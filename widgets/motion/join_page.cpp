#include "widgets/motion/join_page.h"

#include "core/motion/contacts.h"
#include "core/rig/roles.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QSpinBox>

namespace clipweave {

namespace {

/// The later strip of the join that the selection means: between two selected strips, else into the active one,
/// else out of it.
std::optional<StripPath> selectedJoin(const Project& project, const Selection& selection) {
    std::optional<StripPath> path = findStrip(project, selection.activeStrip());
    if (!path) {
        return std::nullopt;
    }
    const StripRow& row = rowAt(project, *path);
    size_t& index = path->rows.back();
    size_t next = index + 1;
    while (next < row.size() && row[next]->type == StripType::Transition) {
        ++next;
    }
    const std::optional<RowJoin> before = joinInRow(row, index);
    const bool hasJoinIn = before && row[index]->type != StripType::Transition;
    if (next < row.size() &&
        (!hasJoinIn || (selection.contains(row[next]->id) && !selection.contains(row[before->earlier]->id)))) {
        index = next;
        return path;
    }
    return hasJoinIn ? path : std::nullopt;
}

QString figuresOf(const JoinQuality& quality) {
    const auto centimetres = [](double metres) { return QLocale().toString(metres * 100, 'f', 1); };
    return JoinPage::tr("Slip %1 cm, pop %2").arg(centimetres(quality.slip), centimetres(quality.pop));
}

Result<Offer> offerOfJoin(const Project& project, StripId later, const JoinCandidate& join, bool footLock) {
    Result<Project> joined = applyJoin(project, later, join);
    CLIPWEAVE_TRY(joined);
    joined = setFootLock(*joined, std::array{later}, footLock);
    CLIPWEAVE_TRY(joined);
    const Result<StripWithClip> strip = findClipStrip(project, later);
    CLIPWEAVE_TRY(strip);
    const StripRow& row = rowAt(project, strip->path);
    const Frame cut =
        row[joinInRow(row, strip->path.rows.back()).value_or(RowJoin{}).earlier]->span().length() - join.earlierLength;

    const Evaluator evaluator(*joined, joined->characters[strip->path.character]);
    const StackView upToItsTrack{trackAt(project, strip->path).id};
    const FrameRange fade = joinFrames(*joined, later).value_or(FrameRange{});
    const JoinQuality quality = measureJoin(evaluator, fade, project.fps, upToItsTrack);
    const Frame lead = 0.7 * project.fps;
    const QString detail = JoinPage::tr("Cut from the first: %1").arg(qRound(cut)) + '\n' +
                           JoinPage::tr("Cut from the second: %1").arg(qRound(join.laterSkip));
    return Offer{*joined,         evaluator,   {fade.first - lead, fade.last + lead}, figuresOf(quality), detail,
                 quality.grade(), upToItsTrack};
}

} // namespace

JoinPage::JoinPage(Editor& editor)
    : MotionPage(editor), names_(headingLabel({})), grade_(plainLabel()), figures_(plainLabel()),
      overlap_(new QSpinBox), footLock_(new QCheckBox(tr("Foot lock"))),
      offers_(new OfferList(editor, tr("Take Join"))) {
    names_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    figures_->setObjectName("joinFigures");
    figures_->setToolTip(plainTooltip(tr("Slip is how far the stillest foot slides through the fade.\n"
                                         "Pop is how much more sharply a joint changes speed there than around it, "
                                         "in centimetres a frame.")));
    overlap_->setObjectName("joinOverlap");
    overlap_->setAccessibleName(tr("Length of the fade"));
    overlap_->setRange(0, 1000);
    overlap_->setSuffix(tr(" frames"));
    overlap_->setKeyboardTracking(false);
    footLock_->setObjectName("joinFootLock");
    footLock_->setChecked(true);
    offers_->setObjectName("joinOffers");
    offers_->setAccessibleName(tr("Best cut points"));

    auto* quality = new QHBoxLayout;
    quality->addWidget(grade_);
    quality->addWidget(figures_, 1);
    auto* settings = new QHBoxLayout;
    settings->addWidget(plainLabel(tr("Fade")));
    settings->addWidget(overlap_, 1);
    settings->addWidget(footLock_);
    column().addWidget(names_);
    column().addLayout(quality);
    column().addWidget(horizontalRule());
    column().addLayout(settings);
    column().addWidget(offers_, 1);

    const auto searchAgain = [this] { offers_->searchAgain(search()); };
    connect(overlap_, &QSpinBox::valueChanged, this, searchAgain);
    connect(footLock_, &QCheckBox::toggled, this, searchAgain);
}

QString JoinPage::refresh() {
    const Project& project = editor().project();
    const std::optional<StripPath> path = selectedJoin(project, editor().selection());
    if (!path) {
        return tr("Select a strip that has a neighbour on its track, to see how well they join and where to cut them.");
    }
    const StripId later = stripAt(project, *path).id;
    if (std::exchange(later_, later) != later) {
        const Frame present = joinFrames(project, later).value_or(FrameRange{}).length();
        const QSignalBlocker quiet(overlap_);
        overlap_->setValue(qRound(present >= 1 ? present : project.fps / 3));
    }
    footLock_->setEnabled(hasLegs(*skeletonOf(project, characterAt(project, *path))));
    showQuality(project, *path);
    offers_->showFor(later, search());
    return {};
}

void JoinPage::showQuality(const Project& project, const StripPath& path) {
    const StripRow& row = rowAt(project, path);
    names_->setText(tr("%1 into %2")
                        .arg(toQt(row[joinInRow(row, path.rows.back()).value_or(RowJoin{}).earlier]->name),
                             toQt(stripAt(project, path).name)));
    const std::optional<FrameRange> fade = joinFrames(project, later_);
    grade_->setVisible(fade.has_value());
    if (!fade) {
        figures_->setText(tr("They do not touch yet."));
        return;
    }
    const JoinQuality quality = measureJoin(editor().document().scene().evaluators()[path.character], *fade,
                                            project.fps, {trackAt(project, path).id});
    grade_->setText(std::array{tr("Good"), tr("Fair"), tr("Poor")}[static_cast<size_t>(quality.grade())]);
    QPalette colours;
    colours.setColor(QPalette::WindowText, colourOfGrade(quality.grade()));
    grade_->setPalette(colours);
    figures_->setText(figuresOf(quality));
}

OfferList::Search JoinPage::search() const {
    return [later = later_, overlap = overlap_->value(), footLock = footLock_->isEnabled() && footLock_->isChecked()](
               const Project& project, const Progress& progress) -> Result<std::vector<Offer>> {
        const Result<std::vector<JoinCandidate>> joins = findJoins(project, later, {overlap});
        CLIPWEAVE_TRY(joins);
        std::vector<Offer> offers;
        for (const JoinCandidate& join : *joins) {
            Result<Offer> offer = progress.advance(0) ? offerOfJoin(project, later, join, footLock) : cancelled();
            CLIPWEAVE_TRY(offer);
            offers.push_back(*std::move(offer));
        }
        return offers;
    };
}

} // namespace clipweave
