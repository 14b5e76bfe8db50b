#pragma once

#include "core/keys/key_edits.h"

#include <QPointF>
#include <QRectF>
#include <QString>

#include <memory>
#include <optional>

namespace clipweave::widgets {

class KeyView;

/// One gesture in the dope sheet or the graph, from its start to its end. Points are in the view.
class KeyDrag {
public:
    virtual ~KeyDrag() = default;

    virtual void move(QPointF to, Qt::KeyboardModifiers modifiers) = 0;
    virtual void finish() {}
    virtual void cancel() {}
    /// A character typed during the gesture: an axis, part of a number, or '\b'.
    virtual void type(QChar) {}
    virtual std::optional<QRectF> box() const { return std::nullopt; }
};

std::unique_ptr<KeyDrag> scrubKeyView(KeyView& view);
std::unique_ptr<KeyDrag> panKeyView(KeyView& view, QPointF from);
/// Shift adds to the selection, and Ctrl takes from it.
std::unique_ptr<KeyDrag> boxSelectKeys(KeyView& view, QPointF from, Qt::KeyboardModifiers modifiers);
/// By whole frames, unless Ctrl is held. Shift, X or Y keeps to one axis.
std::unique_ptr<KeyDrag> dragKeys(KeyView& view, QPointF from);
/// In time, about the scene frame `pivot`, so that what is at the frame `grip` follows the pointer. Y scales values.
std::unique_ptr<KeyDrag> stretchKeys(KeyView& view, QPointF from, Frame pivot, Frame grip);
/// `key` is where the one key in `held` is drawn.
std::unique_ptr<KeyDrag> dragKeyHandle(KeyView& view, keys::KeySelection held, Side side, QPointF key);

} // namespace clipweave::widgets
