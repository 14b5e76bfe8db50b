#pragma once

#include "core/edit/strips.h"
#include "widgets/inspector/property_form.h"

class QLabel;

namespace clipweave {

/// The properties of the selected strips.
class StripForm : public PropertyForm {
    Q_OBJECT

public:
    explicit StripForm(Editor& editor);

protected:
    bool collect() override;
    QString subject() const override;

private:
    /// Which strips have a property.
    enum class Of : std::uint8_t { All, Spanned, Clips, Matched };

    struct Picked {
        Shared<Strip> strip;
        Shared<Skeleton> skeleton;
    };

    using Reader = std::function<double(const Strip&)>;
    using EditAll = std::function<Result<Project>(const Project&, const StripIds&, double)>;
    using EditOne = std::function<Result<Project>(const Project&, const Strip&, double, Ripple)>;

    static bool has(const Strip& strip, Of which);
    StripIds idsOf(Of which) const;
    Setting together(const char* id, const QString& name, Of which, Reader read, EditAll edit);
    /// For a change of timing. If there is no room for it, later strips make way.
    Setting oneByOne(const char* id, const QString& name, Of which, Reader read, EditOne edit);
    template <class T>
    Setting field(const char* id, const QString& name, Of which, T Strip::* member);
    template <class T>
    Setting matchField(const char* id, const QString& name, Of which, T Match::* member);
    NumberBox* placeField(const char* id, const QString& name, int axis);

    void addNameRows();
    void addSourceRows();
    void addBlendRows();
    void addMatchRows();
    void addBodyRows();
    void addSpanRows();
    void fillChoices();

    std::vector<Picked> picked_;
    QLabel* summary_ = nullptr;
    QComboBox* matchBone_ = nullptr;
    Shared<Skeleton> listedSkeleton_;
    std::vector<std::string> listedBones_;
};

} // namespace clipweave
