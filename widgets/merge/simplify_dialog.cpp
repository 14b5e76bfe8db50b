#include "widgets/merge/simplify_dialog.h"

#include "core/model/lookup.h"
#include "core/solve/simplify.h"
#include "widgets/curves/curve_session.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace clipweave {
namespace {

struct SimplifyRequest {
    ClipId clip;
    SkeletonId skeleton; ///< For a clip that does not know its own.
    double tolerance = 0;
    std::vector<Channel> only;
};

Bake bakeSimplified(const Project& project, const SimplifyRequest& request, const Progress& progress) {
    const Shared<Clip>& clip = findById(project.clips, request.clip);
    const Shared<Skeleton>& own = findById(project.skeletons, clip ? clip->skeleton : SkeletonId{});
    const Shared<Skeleton>& skeleton = own ? own : findById(project.skeletons, request.skeleton);
    if (!clip || !skeleton) {
        return {badInput("The clip or its skeleton is no longer in the project.")};
    }
    auto simplified = simplifyClip(skeleton, clip, request.tolerance, request.only, progress);
    if (!simplified) {
        return {simplified.error()};
    }
    Merged result{project, {}, simplified->clip.keyCount(), simplified->error};
    *editById(result.project.clips, clip->id) = std::move(simplified->clip);
    return {
        std::move(result), {}, clip->keyCount(), skeleton->bones[simplified->error.worst.bone].name, request.tolerance};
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
    const ClipId wanted = shown ? shown->id : editor.selection().clip();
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

std::vector<Channel> SimplifyDialog::selectedChannels() const {
    const CurveSession& session = CurveSession::of(editor());
    std::vector<Channel> channels;
    if (!session.curves().clip() || session.curves().clip()->id != clip()) {
        return channels;
    }
    for (const auto& [ref, frames] : session.wholeSelection()) {
        if (ref.kind == CurveKind::Clip && (channels.empty() || channels.back() != ref.channel)) {
            channels.push_back(ref.channel);
        }
    }
    return channels;
}

BakeDialog::Work SimplifyDialog::work() const {
    const Character* character = editor().character();
    const SimplifyRequest request{clip(), character ? character->skeleton : SkeletonId{}, tolerance_->value() / 1000,
                                  onlySelected_->isChecked() ? selectedChannels() : std::vector<Channel>()};
    return [request](const Project& project, const Progress& progress) {
        return bakeSimplified(project, request, progress);
    };
}

void SimplifyDialog::committed(const Merged&) {
    CurveSession& session = CurveSession::of(editor());
    if (session.curves().clip() && session.curves().clip()->id == clip()) {
        session.selectBakedKeys();
    }
}

} // namespace clipweave
