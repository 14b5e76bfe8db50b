#include "widgets/merge/simplify_dialog.h"

#include "core/model/lookup.h"
#include "widgets/curves/curve_session.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace clipweave::widgets {
namespace {

Bake bakeSimplified(const Project& project, const schema::Values& values, const Progress& progress) {
    const Result<ops::Outcome> outcome = ops::run("simplify", project, values, progress);
    if (!outcome) {
        return {outcome.error()};
    }
    const auto& result = std::any_cast<const solve::Merged&>(outcome->report.details);
    const Clip& clip = *findById(project.clips, std::get<ClipId>(values.at("name")));
    const Shared<Skeleton>& own = findById(project.skeletons, clip.skeleton);
    const Skeleton& skeleton =
        own ? *own : *skeletonOf(project, *findById(project.characters, std::get<CharacterId>(values.at("character"))));
    return {result,
            {},
            clip.keyCount(),
            pose::ChannelLayout(skeleton).nameOf(result.error.worst.slot),
            std::get<double>(values.at("tolerance")) / 1000};
}

} // namespace

SimplifyDialog::SimplifyDialog(Editor& editor, QWidget* parent)
    : BakeDialog(editor, parent, tr("Simplify Clip"), tr("Simplify")), clip_(new QComboBox),
      tolerance_(toleranceField()), onlySelected_(new QCheckBox(tr("Only the curves with selected keys"))) {
    clip_->setObjectName("clip");
    clip_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Shared<Clip>& listed : editor.project().clips) {
        clip_->addItem(toQt(listed->name), static_cast<qulonglong>(listed->id.value));
    }
    const Shared<Clip>& shown = CurveSession::of(editor).curves().clip();
    ClipId wanted = shown ? shown->id : editor.selection().clip();
    if (const auto path = shown ? std::nullopt : findStrip(editor.project(), editor.selection().activeStrip())) {
        // A meta offers its first clip, and a transition the one that it leads into.
        const StripRow& row = rowAt(editor.project(), *path);
        wanted =
            firstClipStrip(*row[path->rows.back() + (stripAt(editor.project(), *path).as<TimedStrip>() ? 0 : 1)]).clip;
    }
    clip_->setCurrentIndex(std::max(0, clip_->findData(static_cast<qulonglong>(wanted.value))));
    form().addRow(tr("Clip"), clip_);
    form().addRow(tr("Tolerance"), tolerance_);
    form().addRow(QString(), onlySelected_);

    const auto offerSelection = [this] {
        onlySelected_->setEnabled(!selectedChannels().empty());
        onlySelected_->setChecked(onlySelected_->isEnabled());
    };
    offerSelection();
    connect(clip_, &QComboBox::currentIndexChanged, this, offerSelection);
    connect(clip_, &QComboBox::currentIndexChanged, this, &SimplifyDialog::restart);
    connect(onlySelected_, &QCheckBox::toggled, this, &SimplifyDialog::restart);
    tolerance_->setFocus();
}

ClipId SimplifyDialog::clip() const {
    return {clip_->currentData().toULongLong()};
}

schema::Names SimplifyDialog::selectedChannels() const {
    const CurveSession& session = CurveSession::of(editor());
    schema::Names channels;
    if (!session.curves().clip() || session.curves().clip()->id != clip()) {
        return channels;
    }
    for (const auto& [ref, frames] : session.wholeSelection()) {
        if (ref.kind == keys::CurveKind::Clip && (channels.empty() || channels.back() != channelName(ref.channel))) {
            channels.push_back(channelName(ref.channel));
        }
    }
    return channels;
}

BakeDialog::Work SimplifyDialog::work() const {
    const schema::Values request{{"name", clip()},
                                 {"character", editor().selection().character()},
                                 {"tolerance", tolerance_->value()},
                                 {"channels", onlySelected_->isChecked() ? selectedChannels() : schema::Names()}};
    return [request](const Project& project, const Progress& progress) {
        return bakeSimplified(project, request, progress);
    };
}

void SimplifyDialog::committed(const solve::Merged&) {
    CurveSession& session = CurveSession::of(editor());
    if (session.curves().clip() && session.curves().clip()->id == clip()) {
        session.selectBakedKeys();
    }
}

} // namespace clipweave::widgets
