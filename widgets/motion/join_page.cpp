#include "widgets/motion/join_page.h"

#include "core/library/bridge_search.h"
#include "core/motion/contacts.h"
#include "core/motion/join/natural_cuts.h"
#include "core/rig/roles.h"
#include "widgets/document/library_folders.h"
#include "widgets/document/text.h"
#include "widgets/models/strip_words.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace clipweave::widgets {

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

QString nameOfGrade(motion::JoinGrade grade) {
    return std::array{JoinPage::tr("Good"), JoinPage::tr("Fair"), JoinPage::tr("Poor")}[static_cast<size_t>(grade)];
}

/// It shows the joins into `first` and `last` and all between, and has the grade of the worse.
Offer offerOf(const Project& project, StripId first, StripId last, const QString& detail) {
    const StripPath path = findStrip(project, last).value();
    const eval::Evaluator evaluator(project, project.characters[path.character]);
    motion::JoinGrading worst = motion::gradeJoin(project, evaluator, last).value_or(motion::JoinGrading{});
    if (const auto other = first != last ? motion::gradeJoin(project, evaluator, first) : std::nullopt) {
        worst = other->grade() > worst.grade() ? *other : worst;
    }
    const Frame lead = 0.7 * project.fps;
    const FrameRange shown{motion::joinFrames(project, first).value_or(FrameRange{}).first - lead,
                           motion::joinFrames(project, last).value_or(FrameRange{}).last + lead};
    const QString title =
        worst.faults().empty()
            ? nameOfGrade(worst.grade())
            : JoinPage::tr("%1: %2").arg(nameOfGrade(worst.grade()),
                                         translated(motion::JoinGrading::shortFault(worst.faults().front())));
    return {project, evaluator, shown, title, detail, worst.grade(), {trackAt(project, path).id}};
}

/// What becomes of the earlier strip's end and the later one's start.
QString describeCut(int earlier, int later) {
    const auto change = [](int cut) {
        return cut > 0 ? QStringLiteral("−%1").arg(cut) : QStringLiteral("+%1").arg(-cut);
    };
    if (earlier == 0) {
        return later == 0 ? JoinPage::tr("No trim") : JoinPage::tr("Second strip %1").arg(change(later));
    }
    return later == 0 ? JoinPage::tr("First strip %1").arg(change(earlier))
                      : JoinPage::tr("First %1, second %2").arg(change(earlier), change(later));
}

Result<Offer> offerOfJoin(const Project& project, StripId later, const motion::JoinCandidate& join, bool footLock) {
    Result<Project> joined = motion::applyJoin(project, later, join);
    CLIPWEAVE_TRY(joined);
    joined = motion::setFootLock(*joined, std::array{later}, footLock);
    CLIPWEAVE_TRY(joined);
    const Frame cut = motion::findPair(project, later)->earlier.strip->span().length() - join.earlierLength;
    return offerOf(*joined, later, later,
                   JoinPage::tr("%1 frames long").arg(qRound(join.overlap)) + '\n' +
                       describeCut(qRound(cut), qRound(join.laterSkip)));
}

Result<std::vector<Offer>> offersOfBridges(const Project& project, StripId later,
                                           std::span<const std::filesystem::path> folders, const Progress& progress) {
    constexpr size_t mostBridges = 2;
    const Result<std::vector<library::Bridge>> bridges = library::findBridges(project, later, folders, progress);
    CLIPWEAVE_TRY(bridges);
    std::vector<Offer> offers;
    for (const library::Bridge& bridge : *bridges) {
        StripId added;
        if (const Result<Project> bridged = library::takeBridge(project, later, bridge, &added)) {
            offers.push_back(
                offerOf(*bridged, added, later, JoinPage::tr("With a bridge:") + '\n' + toQt(bridge.name)));
        }
        if (offers.size() == mostBridges) {
            break;
        }
    }
    return offers;
}

} // namespace

JoinPage::JoinPage(Editor& editor)
    : MotionPage(editor), names_(headingLabel({})), grade_(plainLabel()), figures_(plainLabel()), kind_(new QComboBox),
      overlap_(new QSpinBox), bestCut_(new QCheckBox(tr("Best cut"))), footLock_(new QCheckBox(tr("Foot lock"))),
      offers_(new OfferList(editor, tr("Take Join"))) {
    names_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grade_->setObjectName("joinGrade");
    figures_->setObjectName("joinFigures");
    figures_->setWordWrap(true);
    kind_->setObjectName("joinKind");
    kind_->setAccessibleName(tr("Kind of join"));
    kind_->addItems(StripWords::of(labelsFor(FadeShape{})));
    overlap_->setObjectName("joinOverlap");
    overlap_->setAccessibleName(tr("Length of the join"));
    overlap_->setRange(0, 1000);
    overlap_->setSuffix(tr(" frames"));
    overlap_->setKeyboardTracking(false);
    bestCut_->setObjectName("joinBestCut");
    bestCut_->setToolTip(plainTooltip(tr("Lets the strips be trimmed to where they join best.")));
    bestCut_->setChecked(true);
    footLock_->setObjectName("joinFootLock");
    footLock_->setToolTip(plainTooltip(tr("Pins planted feet through the later strip, and through a plain fade.\n"
                                          "A natural join holds them itself.")));
    offers_->setObjectName("joinOffers");
    offers_->setAccessibleName(tr("Best cut points"));

    auto* heading = new QHBoxLayout;
    heading->addWidget(names_, 1);
    heading->addWidget(grade_);
    auto* settings = new QGridLayout;
    settings->addWidget(kind_, 0, 0);
    settings->addWidget(overlap_, 0, 1);
    settings->addWidget(bestCut_, 1, 0);
    settings->addWidget(footLock_, 1, 1);
    column().addLayout(heading);
    column().addWidget(figures_);
    column().addWidget(horizontalRule());
    column().addLayout(settings);
    column().addWidget(offers_, 1);

    const auto searchAgain = [this] { offers_->searchAgain(search()); };
    connect(kind_, &QComboBox::activated, this, [this, searchAgain] {
        resetSettings();
        searchAgain();
    });
    connect(overlap_, &QSpinBox::valueChanged, this, searchAgain);
    connect(bestCut_, &QCheckBox::toggled, this, searchAgain);
    connect(footLock_, &QCheckBox::toggled, this, searchAgain);
    connect(&LibraryFolders::of(editor), &LibraryFolders::changed, this, [this] {
        offers_->forget();
        refreshIfShown();
    });
}

void JoinPage::resetSettings() {
    const Project& project = editor().project();
    const bool isNatural = kind_->currentIndex() == static_cast<int>(FadeShape::Natural);
    const Frame present = motion::joinFrames(project, later_).value_or(FrameRange{}).length();
    const QSignalBlocker quietLength(overlap_);
    const QSignalBlocker quietLock(footLock_);
    overlap_->setSpecialValueText(isNatural ? tr("Best length") : QString());
    overlap_->setValue(isNatural ? 0 : qRound(present >= 1 ? present : project.fps / 3));
    footLock_->setChecked(!isNatural || firstClipStrip(*findStripAs<TimedStrip>(project, later_)).join.footLock);
}

QString JoinPage::refresh() {
    const Project& project = editor().project();
    const std::optional<StripPath> path = selectedJoin(project, editor().selection());
    if (!path) {
        return tr("Select a strip that has a neighbour on its track, to see how well they join and where to cut them.");
    }
    const StripId later = stripAt(project, *path).id;
    if (std::exchange(later_, later) != later) {
        const Result<motion::StripPair> pair = motion::findPair(project, later);
        kind_->setCurrentIndex(
            static_cast<int>(pair && motion::canJoinNaturally(*pair) ? FadeShape::Natural : FadeShape::Smooth));
        resetSettings();
    }
    footLock_->setEnabled(rig::hasLegs(*skeletonOf(project, characterAt(project, *path))));
    showQuality(project, *path);
    offers_->showFor(later, search());
    return {};
}

void JoinPage::showQuality(const Project& project, const StripPath& path) {
    const StripRow& row = rowAt(project, path);
    names_->setText(tr("%1 into %2")
                        .arg(toQt(row[joinInRow(row, path.rows.back()).value_or(RowJoin{}).earlier]->name),
                             toQt(stripAt(project, path).name)));
    const std::optional<motion::JoinGrading> grading =
        motion::gradeJoin(project, editor().document().scene().evaluators()[path.character], later_);
    grade_->setVisible(grading.has_value());
    if (!grading) {
        figures_->setText(tr("They do not touch yet."));
        return;
    }
    grade_->setText(nameOfGrade(grading->grade()));
    QPalette colours;
    colours.setColor(QPalette::WindowText, colourOfGrade(grading->grade()));
    grade_->setPalette(colours);
    const std::vector<motion::Measure> faults = grading->faults();
    figures_->setText(faults.empty()
                          ? tr("It would pass for capture.")
                          : translated(grading->fault(faults.front())) + ' ' + translated(grading->advice()));
}

OfferList::Search JoinPage::search() const {
    motion::JoinSearch settings{.kind = static_cast<FadeShape>(kind_->currentIndex()), .trims = bestCut_->isChecked()};
    if (settings.kind != FadeShape::Natural || overlap_->value() > 0) {
        settings.overlap = overlap_->value();
    }
    std::vector<std::filesystem::path> folders;
    std::ranges::transform(LibraryFolders::of(editor()).paths(), std::back_inserter(folders), toPath);
    return [later = later_, settings, folders, footLock = footLock_->isEnabled() && footLock_->isChecked()](
               const Project& project, const Progress& progress) -> Result<std::vector<Offer>> {
        const Result<std::vector<motion::JoinCandidate>> joins = motion::findJoins(project, later, settings);
        CLIPWEAVE_TRY(joins);
        Result<std::vector<Offer>> offers = offersOfBridges(project, later, folders, progress);
        CLIPWEAVE_TRY(offers);
        for (const motion::JoinCandidate& join : *joins) {
            Result<Offer> offer = progress.advance(0) ? offerOfJoin(project, later, join, footLock) : cancelled();
            CLIPWEAVE_TRY(offer);
            offers->push_back(*std::move(offer));
        }
        return offers;
    };
}

} // namespace clipweave::widgets
