#include "widgets/merge/merge_dialog.h"

#include "core/model/lookup.h"
#include "widgets/curves/curve_session.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/merge/bone_picker.h"
#include "widgets/merge/error_plot.h"
#include "widgets/models/strip_words.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

#include <set>

namespace clipweave::widgets {
namespace {

constexpr std::array mergeableProperties{Property::Location, Property::Rotation, Property::Scale};

QWidget* sideBySide(std::initializer_list<QWidget*> fields) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(spacing::normal);
    for (QWidget* field : fields) {
        row->addWidget(field, 1);
    }
    holder->setFocusProxy(*fields.begin());
    return holder;
}

/// On these bones, or on all if there are none.
size_t keysInSources(const Project& project, const std::vector<StripId>& strips, const schema::Names& bones) {
    std::set<ClipId> clips;
    for (const StripId strip : strips) {
        if (const auto path = findStrip(project, strip)) {
            forEachClipStrip(StripRow{rowAt(project, *path)[path->rows.back()]},
                             [&](const ClipStrip& source) { clips.insert(source.clip); });
        }
    }
    size_t count = 0;
    for (const Shared<Clip>& clip : project.clips) {
        for (const ClipCurve& entry :
             std::span(clip->curves).first(clips.contains(clip->id) ? clip->curves.size() : 0)) {
            count += bones.empty() || std::ranges::count(bones, entry.channel.bone) > 0 ? entry.curve->keyCount() : 0;
        }
    }
    return count;
}

Bake bakeMerge(const Project& project, const schema::Values& values, const Progress& progress) {
    ops::Report refused;
    const Result<ops::Outcome> outcome = ops::run("merge", project, values, progress, &refused);
    Bake bake{outcome ? Result<solve::Merged>(std::any_cast<solve::Merged>(outcome->report.details)) : outcome.error()};
    if (const auto* refusal = std::any_cast<solve::MergeRefusal>(&refused.details)) {
        bake.refusal = *refusal;
    }
    bake.keysBefore = keysInSources(project, std::get<edit::StripIds>(values.at("strips")),
                                    std::get<schema::Names>(values.at("bones")));
    bake.tolerance = std::get<double>(values.at("tolerance")) / 1000;
    if (const auto path = bake.result ? findStrip(bake.result->project, bake.result->strip) : std::nullopt) {
        const Project& merged = bake.result->project;
        bake.worstBone =
            pose::ChannelLayout(*skeletonOf(merged, characterAt(merged, *path))).nameOf(bake.result->error.worst.slot);
    }
    return bake;
}

} // namespace

MergeDialog::MergeDialog(Editor& editor, QWidget* parent, std::vector<StripId> strips, Purpose purpose)
    : BakeDialog(editor, parent, purpose == Purpose::Merge ? tr("Merge to New Track") : tr("Convert Strip"),
                 purpose == Purpose::Merge ? tr("Merge") : tr("Convert")),
      strips_(std::move(strips)), name_(new QLineEdit(tr("Merged"))), blend_(new QComboBox),
      influence_(new QDoubleSpinBox), place_(new QComboBox), track_(new QComboBox),
      reduce_(new QCheckBox(tr("Reduce, to within"))), tolerance_(toleranceField()) {
    addStripsRow(*editor.character());
    form().addRow(tr("Name"), name_);
    addBlendRow();
    addPlaceRow(*editor.character());
    addChannelRows(editor.evaluator()->skeleton());
    addKeysRow();
    if (purpose == Purpose::Convert) {
        proposeConversion();
    }
    connect(name_, &QLineEdit::textChanged, this, &MergeDialog::restart);
    for (QComboBox* box : {blend_, place_, track_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &MergeDialog::restart);
    }
    connect(influence_, &QDoubleSpinBox::valueChanged, this, &MergeDialog::restart);
    connect(&editor.tweak(), &TweakState::destinationChanged, this, &MergeDialog::restart);
    connect(&plot(), &ErrorPlot::framePicked, &editor.playback(), &Playback::setFrame);
    connect(&editor.playback(), &Playback::frameChanged, &plot(), &ErrorPlot::setPlayhead);
    plot().setPlayhead(editor.frame());
    name_->setFocus();
}

void MergeDialog::addStripsRow(const Character& character) {
    constexpr qsizetype mostNamed = 4;
    const std::set<StripId> chosen(strips_.begin(), strips_.end());
    QStringList names;
    forEachStrip(character, [&](const Strip& strip) {
        if (chosen.contains(strip.id)) {
            names << toQt(strip.name);
        }
    });
    const QString named = names.mid(0, mostNamed).join(", ");
    const auto others = static_cast<int>(names.size() - mostNamed);
    QLabel* label = plainLabel(others > 0 ? tr("%1 and %n more", nullptr, others).arg(named) : named);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setWordWrap(true);
    form().addRow(tr("Strips"), label);
}

void MergeDialog::addBlendRow() {
    blend_->setObjectName("blend");
    blend_->setAccessibleName(tr("Blend"));
    blend_->addItems(StripWords::blendModes());
    influence_->setObjectName("influence");
    influence_->setAccessibleName(tr("Influence"));
    influence_->setPrefix(tr("Influence "));
    influence_->setSuffix(tr(" %"));
    influence_->setDecimals(1);
    influence_->setRange(0, 100);
    influence_->setSingleStep(5);
    influence_->setValue(100);
    form().addRow(tr("Blend"), sideBySide({blend_, influence_}));
}

void MergeDialog::addPlaceRow(const Character& character) {
    place_->setObjectName("place");
    place_->setAccessibleName(tr("Above or below"));
    place_->addItems({tr("Above"), tr("Below")});
    track_->setObjectName("track");
    track_->setAccessibleName(tr("Beside which track"));
    track_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    track_->addItem(tr("the selection"), qulonglong{0});
    for (const Shared<Track>& track : character.tracks) {
        track_->insertItem(1, toQt(track->name), static_cast<qulonglong>(track->id.value));
    }
    form().addRow(tr("New track"), sideBySide({place_, track_}));
}

void MergeDialog::addChannelRows(const Skeleton& skeleton) {
    bones_ = new BonePicker(skeleton, editor().selection().bones());
    connect(bones_, &BonePicker::changed, this, &MergeDialog::restart);
    form().addRow(tr("Bones"), bones_);
    properties_ = {new QCheckBox(tr("Location")), new QCheckBox(tr("Rotation")), new QCheckBox(tr("Scale"))};
    for (QCheckBox* box : properties_) {
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, &MergeDialog::restart);
    }
    form().addRow(tr("Properties"), sideBySide({properties_[0], properties_[1], properties_[2]}));
}

void MergeDialog::addKeysRow() {
    reduce_->setObjectName("reduce");
    reduce_->setToolTip(tr("Fits few Bezier keys. Without it, every frame is kept exactly."));
    tolerance_->setEnabled(false);
    connect(reduce_, &QCheckBox::toggled, tolerance_, &QWidget::setEnabled);
    connect(reduce_, &QCheckBox::toggled, this, &MergeDialog::restart);
    form().addRow(tr("Keys"), sideBySide({reduce_, tolerance_}));
}

void MergeDialog::proposeConversion() {
    if (const auto path = findStrip(editor().project(), strips_.front())) {
        const Strip& strip = stripAt(editor().project(), *path);
        name_->setText(tr("%1 converted").arg(toQt(strip.name)));
        blend_->setCurrentIndex(static_cast<int>(
            !strip.as<ClipStrip>() || strip.get<ClipStrip>().blend == BlendMode::Replace ? BlendMode::Combine
                                                                                         : BlendMode::Replace));
    }
}

schema::Values MergeDialog::options() const {
    schema::Names properties;
    for (size_t index = 0; index < properties_.size(); ++index) {
        if (properties_[index]->isChecked()) {
            properties.emplace_back(toWord(mergeableProperties[index]));
        }
    }
    schema::Values values{{"strips", strips_},
                          {"blend", std::string(toWord(static_cast<BlendMode>(blend_->currentIndex())))},
                          {"influence", influence_->value() / 100},
                          {"place", std::string(place_->currentIndex() == 0 ? "above" : "below")},
                          {"bones", bones_->picksAll() ? schema::Names() : bones_->names()},
                          {"properties", properties.size() == properties_.size() ? schema::Names() : properties},
                          {"tolerance", reduce_->isChecked() ? tolerance_->value() : 0},
                          {"name", toCore(name_->text().trimmed())}};
    if (const TrackId track{track_->currentData().toULongLong()}) {
        values["track"] = track;
    }
    return values;
}

BakeDialog::Work MergeDialog::work() const {
    std::optional<Error> objection;
    if (editor().tweak().isTweaking()) {
        objection = badInput("Strips cannot be merged in tweak mode. Leave it first.");
    } else if ((!bones_->picksAll() && bones_->names().empty()) ||
               std::ranges::none_of(properties_, &QCheckBox::isChecked)) {
        objection = badInput("Choose at least one bone and one property.");
    }
    return [objection, wanted = options()](const Project& project, const Progress& progress) {
        return objection ? Bake{*objection} : bakeMerge(project, wanted, progress);
    };
}

void MergeDialog::committed(const solve::Merged& result) {
    editor().selection().setStrips({result.strip});
    CurveSession::of(editor()).selectBakedKeys();
}

QString MergeDialog::suggestionText(const solve::MergeOptions& suggestion) const {
    const QString track = track_->itemText(track_->findData(static_cast<qulonglong>(suggestion.track.value)));
    const QString pattern = suggestion.place == solve::MergePlace::Above ? tr("Use %1 at %2 % influence, above %3")
                                                                         : tr("Use %1 at %2 % influence, below %3");
    return pattern.arg(blend_->itemText(static_cast<int>(suggestion.blend)),
                       QLocale().toString(suggestion.influence * 100), track);
}

void MergeDialog::takeSuggestion(const solve::MergeOptions& suggestion) {
    blend_->setCurrentIndex(static_cast<int>(suggestion.blend));
    influence_->setValue(suggestion.influence * 100);
    place_->setCurrentIndex(static_cast<int>(suggestion.place));
    track_->setCurrentIndex(std::max(0, track_->findData(static_cast<qulonglong>(suggestion.track.value))));
    strips_ = suggestion.strips;
    restart();
}

} // namespace clipweave::widgets
