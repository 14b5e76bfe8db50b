#include "widgets/curves/key_drags.h"

#include "widgets/curves/curve_session.h"
#include "widgets/curves/key_view.h"
#include "widgets/document/editor.h"

#include <cmath>

namespace clipweave::widgets {
namespace {

class KeyViewScrub : public KeyDrag {
public:
    explicit KeyViewScrub(KeyView& view) : view_(view) {}

    void move(QPointF to, Qt::KeyboardModifiers) override {
        view_.session().editor().playback().setFrame(std::round(view_.time().unitAt(to.x())));
    }

private:
    KeyView& view_;
};

class KeyViewPan : public KeyDrag {
public:
    KeyViewPan(KeyView& view, QPointF from) : view_(view), last_(from) {}

    void move(QPointF to, Qt::KeyboardModifiers) override { view_.pan(to - std::exchange(last_, to)); }

private:
    KeyView& view_;
    QPointF last_;
};

class KeyBoxSelect : public KeyDrag {
public:
    KeyBoxSelect(KeyView& view, QPointF from, Qt::KeyboardModifiers modifiers)
        : view_(view), box_(from, from), modifiers_(modifiers) {}

    void move(QPointF to, Qt::KeyboardModifiers) override { box_.setBottomRight(to); }
    std::optional<QRectF> box() const override { return box_.normalized(); }

    void finish() override {
        CurveSession& session = view_.session();
        keys::KeySelection boxed = box_.isNull() ? keys::KeySelection() : view_.keysIn(box_.normalized());
        if (modifiers_.testFlag(Qt::ShiftModifier)) {
            boxed = keys::selectionWith(session.selection(), boxed);
        } else if (modifiers_.testFlag(Qt::ControlModifier)) {
            boxed = keys::selectionWithout(session.selection(), boxed);
        }
        session.select(std::move(boxed));
    }

private:
    KeyView& view_;
    QRectF box_;
    Qt::KeyboardModifiers modifiers_;
};

/// Previews an edit of the committed project at each move, and leaves one undo step.
class KeyEditDrag : public KeyDrag {
public:
    KeyEditDrag(KeyView& view, QString label)
        : view_(view), owner_(view.session().curves().owner()), selection_(view.session().selection()),
          label_(std::move(label)) {}

    void finish() override {
        session().editor().document().commitPreview(label_);
        session().editor().notices().hint({});
    }

    void cancel() override {
        session().editor().document().cancelPreview();
        session().select(session().curves().existing(selection_));
        session().editor().notices().hint({});
    }

protected:
    CurveSession& session() const { return view_.session(); }

    KeyView& view_;
    keys::CurveOwner owner_;
    keys::KeySelection selection_;

private:
    QString label_;
};

class KeyTransformDrag : public KeyEditDrag {
public:
    KeyTransformDrag(KeyView& view, QString label, QPointF from)
        : KeyEditDrag(view, std::move(label)), from_(from), to_(from) {}

    void move(QPointF to, Qt::KeyboardModifiers modifiers) override {
        to_ = to;
        modifiers_ = modifiers;
        bool isNumber = false;
        const double number = typed_.toDouble(&isNumber);
        const keys::KeyTransform wanted = transform(isNumber ? std::optional(number) : std::nullopt);
        if (wanted.timeScale == 1 && wanted.valueScale == 1) {
            session().preview("move-keys", {owner_, selection_},
                              {{"by", wanted.shift.frame}, {"value-by", wanted.shift.value}});
        } else {
            session().preview("scale-keys", {owner_, selection_},
                              {{"by", wanted.timeScale},
                               {"about", wanted.pivot.frame},
                               {"value-by", wanted.valueScale},
                               {"value-about", wanted.pivot.value}});
        }
        session().editor().notices().hint(hint(wanted));
    }

    void type(QChar character) override {
        if (character == 'x' || (character == 'y' && view_.values())) {
            axis_ = character == 'x' ? Qt::Horizontal : Qt::Vertical;
        } else if (character == '\b') {
            typed_.chop(1);
        } else if (character.isDigit() || character == '-' || character == '.' || character == ',') {
            typed_ += character == ',' ? QChar('.') : character;
        }
        move(to_, modifiers_);
    }

protected:
    virtual keys::KeyTransform transform(std::optional<double> typed) const = 0;
    virtual QString hint(const keys::KeyTransform& transform) const = 0;

    QPointF from_;
    QPointF to_;
    Qt::KeyboardModifiers modifiers_;
    std::optional<Qt::Orientation> axis_;

private:
    QString typed_;
};

class KeyMoveDrag : public KeyTransformDrag {
public:
    KeyMoveDrag(KeyView& view, QPointF from) : KeyTransformDrag(view, KeyView::tr("Move Keys"), from) {}

protected:
    keys::KeyTransform transform(std::optional<double> typed) const override {
        keys::KeyTransform moved;
        if (typed) {
            (axis_ == Qt::Vertical ? moved.shift.value : moved.shift.frame) = *typed;
            return moved;
        }
        const QPointF travel = to_ - from_;
        auto axis = axis_;
        if (!axis && view_.values() && modifiers_.testFlag(Qt::ShiftModifier)) {
            axis = std::abs(travel.x()) > std::abs(travel.y()) ? Qt::Horizontal : Qt::Vertical;
        }
        // Zoomed out, a frame is less than a hand wavers by while it drags a value.
        const bool wavers = view_.values() && std::abs(travel.x()) < std::min(8.0, std::abs(travel.y()));
        if (axis != Qt::Vertical && !wavers) {
            const Frame frames = travel.x() / view_.time().pixelsPerUnit;
            moved.shift.frame = modifiers_.testFlag(Qt::ControlModifier) ? frames : std::round(frames) + 0.0;
        }
        if (axis != Qt::Horizontal && view_.values()) {
            moved.shift.value = travel.y() / view_.values()->pixelsPerUnit + 0.0;
        }
        return moved;
    }

    QString hint(const keys::KeyTransform& moved) const override {
        const QString frames = QString::number(moved.shift.frame, 'g', 5);
        if (!view_.values()) {
            return KeyView::tr("Move by %1 frames   Ctrl: no snapping   Type a number   Esc: cancel").arg(frames);
        }
        return KeyView::tr("Move by %1 frames and %2   Shift, X or Y: one axis   Ctrl: no snapping   Esc: cancel")
            .arg(frames, QString::number(moved.shift.value, 'g', 3));
    }
};

class KeyScaleDrag : public KeyTransformDrag {
public:
    KeyScaleDrag(KeyView& view, QPointF from, Frame pivot, Frame grip)
        : KeyTransformDrag(view, KeyView::tr("Scale Keys"), from), pivot_(pivot), grip_(grip),
          middle_(session().curves().middleValueOf(selection_)) {}

protected:
    keys::KeyTransform transform(std::optional<double> typed) const override {
        keys::KeyTransform scaled{{}, 1, 1, {pivot_, middle_}};
        if (axis_ == Qt::Vertical) {
            constexpr double pixelsToDouble = 100;
            scaled.valueScale = typed.value_or(1 + (from_.y() - to_.y()) / pixelsToDouble);
        } else if (typed) {
            scaled.timeScale = *typed;
        } else if (std::abs(grip_ - pivot_) > frameEpsilon && to_.x() != from_.x()) {
            const Frame to = grip_ + (to_.x() - from_.x()) / view_.time().pixelsPerUnit;
            scaled.timeScale =
                ((modifiers_.testFlag(Qt::ControlModifier) ? to : std::round(to)) - pivot_) / (grip_ - pivot_);
        }
        return scaled;
    }

    QString hint(const keys::KeyTransform& scaled) const override {
        if (axis_ == Qt::Vertical) {
            return KeyView::tr("Scale values by %1   Type a number   Esc: cancel").arg(scaled.valueScale, 0, 'g', 3);
        }
        return KeyView::tr("Scale by %1 about frame %2   Ctrl: no snapping   Type a number   Esc: cancel")
            .arg(QString::number(scaled.timeScale, 'g', 3), QString::number(pivot_));
    }

private:
    Frame pivot_;
    Frame grip_;
    double middle_;
};

class KeyHandleDrag : public KeyEditDrag {
public:
    KeyHandleDrag(KeyView& view, keys::KeySelection held, Side side, QPointF key)
        : KeyEditDrag(view, KeyView::tr("Move Handle")), held_(std::move(held)), side_(side), key_(key) {}

    void move(QPointF to, Qt::KeyboardModifiers modifiers) override {
        const double rise = modifiers.testFlag(Qt::ShiftModifier) ? 0 : to.y() - key_.y();
        const double reach = std::max(0.0, side_ == Side::Left ? key_.x() - to.x() : to.x() - key_.x());
        session().preview("move-handles", {owner_, held_},
                          {{"side", std::string(toWord(side_))},
                           {"reach", reach / view_.time().pixelsPerUnit},
                           {"rise", rise / view_.values()->pixelsPerUnit}});
        session().select(selection_);
        session().editor().notices().hint(KeyView::tr("Shift: level   Esc: cancel"));
    }

private:
    keys::KeySelection held_;
    Side side_;
    QPointF key_;
};

} // namespace

std::unique_ptr<KeyDrag> scrubKeyView(KeyView& view) {
    return std::make_unique<KeyViewScrub>(view);
}

std::unique_ptr<KeyDrag> panKeyView(KeyView& view, QPointF from) {
    return std::make_unique<KeyViewPan>(view, from);
}

std::unique_ptr<KeyDrag> boxSelectKeys(KeyView& view, QPointF from, Qt::KeyboardModifiers modifiers) {
    return std::make_unique<KeyBoxSelect>(view, from, modifiers);
}

std::unique_ptr<KeyDrag> dragKeys(KeyView& view, QPointF from) {
    return std::make_unique<KeyMoveDrag>(view, from);
}

std::unique_ptr<KeyDrag> stretchKeys(KeyView& view, QPointF from, Frame pivot, Frame grip) {
    return std::make_unique<KeyScaleDrag>(view, from, pivot, grip);
}

std::unique_ptr<KeyDrag> dragKeyHandle(KeyView& view, keys::KeySelection held, Side side, QPointF key) {
    return std::make_unique<KeyHandleDrag>(view, std::move(held), side, key);
}

} // namespace clipweave::widgets
