#include "core/render/body_shapes.h"

namespace clipweave::render {
namespace {

constexpr float jointShade = 0.6F;
constexpr float visorShade = 0.2F;

/// Leg plus trunk, up to the shoulders, of the 1.75 m figure whose measures stand in this file.
constexpr double standardLegAndTrunk = 1.31;

/// Fits the solids of the figure to one skeleton's rest pose, whichever way that faces and holds its arms.
class LayFigure {
public:
    LayFigure(const Skeleton& skeleton, Detail detail) : skeleton_(skeleton), builder_(skeleton, detail) {
        const Vec3 thighs = (at(Role::LeftThigh) + at(Role::RightThigh)) / 2;
        shoulders_ = (at(Role::LeftUpperArm) + at(Role::RightUpperArm)) / 2;
        const Vec3 left = normalised(at(Role::LeftThigh) - at(Role::RightThigh));
        const Vec3 rise = normalised(shoulders_ - thighs);
        up_ = rise.y > 0.9 ? Vec3{0, 1, 0} : rise;
        front_ = normalised(cross(left, up_));
        seat_ = thighs + front_ * (dot(at(Role::Hips) - thighs, front_) / 2);
        const double leg = clipweave::distance(at(Role::LeftThigh), at(Role::LeftShin)) +
                           clipweave::distance(at(Role::LeftShin), at(Role::LeftFoot));
        unit_ = (leg + clipweave::distance(thighs, shoulders_)) / standardLegAndTrunk;
        for (int bone = boneOf(Role::Head); bone != noBone; bone = skeleton.bones[bone].parent) {
            spine_.insert(spine_.begin(), bone);
            if (bone == boneOf(Role::Hips)) {
                break;
            }
        }
    }

    Shape build() && {
        addTrunk();
        addHead();
        for (const Side side : {Side::Left, Side::Right}) {
            addArm(side);
            addLeg(side);
        }
        return std::move(builder_).finish();
    }

private:
    int boneOf(Role role) const { return skeleton_.roles[role]; }
    Vec3 at(Role role) const { return builder_.position(boneOf(role)); }
    bool isCoarse() const { return builder_.detail() == Detail::Coarse; }

    /// Sections are in the standard figure's metres.
    Loft solid(int bone, const Vec3& from, const Vec3& to, std::vector<Section> sections, double startRound,
               double endRound) const {
        for (Section& section : sections) {
            section = {section.at, section.halfWidth * unit_, section.halfDepth * unit_, section.shift * unit_};
        }
        return {from, to, front_, std::move(sections), startRound, endRound, 0, 1, bone, {}};
    }

    void addJoint(int bone, double radius) {
        if (!isCoarse()) {
            builder_.addBall(bone, builder_.position(bone), radius * unit_, jointShade);
        }
    }

    /// A point of the trunk follows the bone of the spine at its height, and bends softly at each joint.
    Binding alongSpine(const Vec3& point, int highest) const {
        Binding binding{spine_.front(), spine_.front(), 0};
        for (size_t index = 1; index < spine_.size() && spine_[index - 1] != highest; ++index) {
            const double above = dot(point - builder_.position(spine_[index]), up_) / unit_;
            if (above > -0.06) {
                binding = {spine_[index - 1], spine_[index], smoothStep((above + 0.06) / 0.12)};
            }
            if (above < 0) {
                break;
            }
        }
        return binding;
    }

    void addTrunk() {
        const auto level = [&](double share) { return lerp(seat_, shoulders_, share); };
        const int hips = boneOf(Role::Hips);
        const int chestBone = boneOf(Role::Chest) != noBone ? boneOf(Role::Chest) : spine_[(spine_.size() - 1) / 2];
        const auto bendWithSpine = [this, chestBone](const Vec3& point) { return alongSpine(point, chestBone); };

        const double hip =
            std::clamp(clipweave::distance(at(Role::LeftThigh), at(Role::RightThigh)) / 2 / unit_ + 0.062, 0.13, 0.19);
        Loft pelvis =
            solid(hips, seat_ - up_ * (0.075 * unit_), level(0.33),
                  {{0, hip * 0.8, 0.09, -0.004}, {0.42, hip, 0.108, -0.008}, {1, hip * 0.76, 0.085, 0}}, 0.45, 0.16);
        pelvis.squareness = 0.3;
        builder_.addLoft(pelvis);

        Loft waist = solid(hips, level(0.15), level(0.62), {{0, 0.108, 0.08, 0}}, 0.3, 0.3);
        waist.shade = jointShade;
        waist.binding = bendWithSpine;
        builder_.addLoft(waist);

        const double span =
            std::clamp(clipweave::distance(at(Role::LeftUpperArm), shoulders_) / unit_ - 0.016, 0.13, 0.2);
        Loft chest = solid(chestBone, level(0.39), shoulders_ + up_ * (0.066 * unit_),
                           {{0, 0.118, 0.086, 0.002},
                            {0.3, span * 0.87, 0.106, 0.01},
                            {0.62, span, 0.113, 0.012},
                            {1, span * 1.02, 0.08, -0.008}},
                           0.12, 0.3);
        chest.squareness = 0.35;
        chest.binding = bendWithSpine;
        builder_.addLoft(chest);
    }

    void addHead() {
        // Rigs put the head's joint anywhere from the collar to the ears, so the shoulders set the chin's height.
        const int head = boneOf(Role::Head);
        const double joint = dot(at(Role::Head) - shoulders_, up_) / unit_;
        const double chinHeight = std::clamp(joint - 0.035, 0.088, std::max(0.088, joint));
        const Vec3 chin = at(Role::Head) + up_ * ((chinHeight - joint) * unit_);
        const auto place = [&](double rise, double ahead) { return chin + (up_ * rise + front_ * ahead) * unit_; };

        Loft neck = solid(head, shoulders_, place(0.08, 0), {{0, 0.052, 0.05, 0}, {0.6, 0.04, 0.042, 0}}, 0.1, 0.1);
        neck.shade = jointShade;
        neck.binding = [this, head](const Vec3& point) { return alongSpine(point, head); };
        builder_.addLoft(neck);
        builder_.addLoft(solid(
            head, place(0, 0), place(0.232, 0),
            {{0, 0.058, 0.062, 0.048}, {0.3, 0.072, 0.088, 0.024}, {0.62, 0.08, 0.098, 0.01}, {1, 0.08, 0.096, 0.006}},
            0.36, 0.42));
        if (!isCoarse()) {
            Loft visor = solid(head, place(0.102, 0.05), place(0.158, 0.048), {{0, 0.071, 0.067, 0}}, 0.4, 0.4);
            visor.shade = visorShade;
            builder_.addLoft(visor);
        }
    }

    void addArm(Side side) {
        const int upper = boneOf(onSide(Role::LeftUpperArm, side));
        const int fore = boneOf(onSide(Role::LeftForearm, side));
        const int hand = boneOf(onSide(Role::LeftHand, side));
        const Vec3 elbow = builder_.position(fore);
        const Vec3 wrist = hand != noBone ? builder_.position(hand) : endOf(fore, elbow - builder_.position(upper));
        addCollar(upper);
        addJoint(upper, 0.049);
        builder_.addLoft(solid(upper, builder_.position(upper), elbow,
                               {{0.1, 0.05, 0.05, 0}, {0.42, 0.046, 0.049, 0}, {1, 0.033, 0.035, 0}}, 0.2, 0.13));
        addJoint(fore, 0.035);
        builder_.addLoft(solid(fore, elbow, wrist, {{0, 0.036, 0.038, 0}, {0.3, 0.039, 0.042, 0}, {1, 0.022, 0.026, 0}},
                               0.16, 0.08));
        if (hand != noBone) {
            addJoint(hand, 0.025);
            addHand(hand, normalised(wrist - elbow));
        }
    }

    /// Slopes from the neck to a shoulder, so that the arm stays joined when the collar bone shrugs.
    void addCollar(int upperArm) {
        const int collarBone = skeleton_.bones[upperArm].parent;
        if (!isCoarse() && collarBone != noBone) {
            builder_.addLoft(solid(collarBone, shoulders_ + (up_ * 0.02 - front_ * 0.008) * unit_,
                                   builder_.position(upperArm), {{0, 0.052, 0.058, 0}, {1, 0.04, 0.048, 0}}, 0.15,
                                   0.15));
        }
    }

    void addHand(int hand, const Vec3& along) {
        const Vec3 wrist = builder_.position(hand);
        const bool hasFingers = !isCoarse() && addFingers(hand);
        const double reach = hasFingers ? 0.1 : 0.172;
        Loft palm = solid(hand, wrist, wrist + along * (reach * unit_),
                          {{0, 0.019, 0.028, 0}, {0.42, 0.018, 0.044, 0}, {1, 0.011, 0.036, 0}}, 0.15, 0.28);
        palm.squareness = 0.4;
        builder_.addLoft(palm);
        if (!isCoarse() && !hasFingers) {
            builder_.addLoft(solid(hand, wrist + (along * 0.02 + front_ * 0.012) * unit_,
                                   wrist + (along * 0.1 + front_ * 0.07) * unit_,
                                   {{0, 0.017, 0.018, 0}, {1, 0.01, 0.011, 0}}, 0.25, 0.2));
        }
    }

    /// Only for a hand with bones for several fingers; the others get a mitten.
    bool addFingers(int hand) {
        std::vector<int> bones;
        for (int bone = hand + 1; bone < skeleton_.boneCount(); ++bone) {
            if (skeleton_.isWithin(bone, hand)) {
                bones.push_back(bone);
            }
        }
        if (bones.size() < 9) {
            return false;
        }
        for (const int bone : bones) {
            const Vec3 start = builder_.position(bone);
            const Vec3 end = endOf(bone, (start - builder_.position(skeleton_.bones[bone].parent)) * 0.7);
            const Vec3 overlap = normalised(end - start) * (0.006 * unit_);
            builder_.addLoft(solid(bone, start - overlap, end + overlap, {{0, 0.0105, 0.0105, 0}, {1, 0.009, 0.009, 0}},
                                   0.25, 0.25));
        }
        return true;
    }

    void addLeg(Side side) {
        const int thigh = boneOf(onSide(Role::LeftThigh, side));
        const int shin = boneOf(onSide(Role::LeftShin, side));
        const int foot = boneOf(onSide(Role::LeftFoot, side));
        const Vec3 knee = builder_.position(shin);
        const Vec3 ankle = builder_.position(foot);
        addJoint(thigh, 0.066);
        builder_.addLoft(solid(thigh, builder_.position(thigh), knee,
                               {{0.05, 0.076, 0.082, 0}, {0.35, 0.072, 0.08, 0.006}, {1, 0.046, 0.048, 0}}, 0.18, 0.1));
        addJoint(shin, 0.048);
        builder_.addLoft(solid(
            shin, knee, ankle,
            {{0, 0.046, 0.046, 0}, {0.3, 0.053, 0.058, -0.01}, {0.72, 0.034, 0.036, -0.002}, {1, 0.029, 0.031, 0}},
            0.11, 0.06));
        addJoint(foot, 0.033);
        addFoot(foot, boneOf(onSide(Role::LeftToe, side)), normalised(knee - ankle));
    }

    void addFoot(int foot, int toe, const Vec3& shinUp) {
        const Vec3 ankle = builder_.position(foot);
        const Vec3 ball = toe != noBone ? builder_.position(toe) : endOf(foot, (front_ * 0.13 - shinUp * 0.05) * unit_);
        // Legs that are spread at rest tilt the soles with them.
        const Vec3 up = normalised(shinUp - front_ * dot(shinUp, front_));
        const double drop = dot(ankle - ball, up);
        const Vec3 flat = ball - ankle + up * drop;
        const Vec3 ahead = length(flat) > 0.03 * unit_ ? normalised(flat) : front_;
        const double instep = std::clamp(length(flat), 0.1 * unit_, 0.16 * unit_);
        const double height = std::clamp(drop / unit_ + 0.02, 0.052, 0.1);
        const Vec3 sole = ankle - up * (height * unit_);
        const double heel = height / 2;

        Loft arch = solid(foot, sole - ahead * (0.062 * unit_), sole + ahead * (instep + 0.018 * unit_),
                          {{0, 0.032, heel, heel}, {0.36, 0.038, heel + 0.004, heel + 0.004}, {1, 0.047, 0.02, 0.02}},
                          0.2, 0.1);
        Loft toes = solid(toe != noBone ? toe : foot, sole + ahead * (instep - 0.014 * unit_),
                          sole + ahead * (instep + 0.068 * unit_), {{0, 0.046, 0.02, 0.02}, {1, 0.04, 0.014, 0.014}},
                          0.2, 0.55);
        arch.front = toes.front = up;
        arch.squareness = toes.squareness = 0.6;
        if (isCoarse()) {
            arch.to = toes.to;
        } else {
            builder_.addLoft(toes);
        }
        builder_.addLoft(arch);
    }

    /// At its tip or its first child, or else `otherwise` away from its start.
    Vec3 endOf(int bone, const Vec3& otherwise) const {
        if (const auto& tip = skeleton_.bones[bone].tip) {
            return builder_.rest(bone) * *tip;
        }
        const auto child = std::ranges::find(skeleton_.bones, bone, &Bone::parent);
        return child != skeleton_.bones.end() ? builder_.position(static_cast<int>(child - skeleton_.bones.begin()))
                                              : builder_.position(bone) + otherwise;
    }

    const Skeleton& skeleton_;
    ShapeBuilder builder_;
    std::vector<int> spine_; ///< From the hips to the head.
    Vec3 seat_;
    Vec3 shoulders_;
    Vec3 up_;
    Vec3 front_;
    double unit_ = 1; ///< This figure's size over the standard one's.
};

} // namespace

bool isHumanoid(const Skeleton& skeleton) {
    const RoleMap& roles = skeleton.roles;
    const auto areApart = [&](Role a, Role b) {
        return roles[a] != noBone && roles[b] != noBone &&
               clipweave::distance(skeleton.restInWorld(roles[a]).translation,
                                   skeleton.restInWorld(roles[b]).translation) > 1e-4;
    };
    const auto hasLimbs = [&](Side side) {
        return areApart(onSide(Role::LeftUpperArm, side), onSide(Role::LeftForearm, side)) &&
               areApart(onSide(Role::LeftThigh, side), onSide(Role::LeftShin, side)) &&
               areApart(onSide(Role::LeftShin, side), onSide(Role::LeftFoot, side));
    };
    return areApart(Role::Hips, Role::Head) && areApart(Role::LeftThigh, Role::RightThigh) && hasLimbs(Side::Left) &&
           hasLimbs(Side::Right);
}

Shape layFigureShape(const Skeleton& skeleton, Detail detail) {
    return LayFigure(skeleton, detail).build();
}

} // namespace clipweave::render
