#pragma once

#include "core/base/errors.h" // First, or the moc of Qt 6.4 stumbles on <compare>.
#include "core/model/clip.h"

#include <QColor>
#include <QIcon>
#include <QString>

namespace clipweave::widgets {

/// Every colour of the interface. Read it when painting: a change of theme repaints all widgets, and sends each
/// a QEvent::PaletteChange for those that cache.
struct Theme {
    bool dark = true;

    QColor window;    ///< Toolbar, tab strips, and the gaps between panels.
    QColor panel;     ///< Behind a panel's content; track headers and the ruler.
    QColor base;      ///< Sunken: fields, lists, the lanes of the timeline and the graph.
    QColor alternate; ///< Every other lane.
    QColor raised;    ///< Buttons, menus, cards.
    QColor hover;
    QColor border;
    QColor grid; ///< Faint lines on `base`.

    QColor text;
    QColor mutedText;
    QColor disabledText;

    QColor accent;     ///< Selection, focus and the playhead.
    QColor accentSoft; ///< Behind a selected row.
    QColor onAccent;   ///< Text on `accent`.
    QColor onClip;     ///< Text and marks on a `clipColour`.

    QColor key; ///< Keys, the tweaked strip, its falloff, and a pose that is not keyed yet.
    QColor good;
    QColor warning;
    QColor error; ///< Also an obstacle, and a blocked channel.

    QColor axisX;
    QColor axisY;
    QColor axisZ;

    QColor skyTop; ///< The viewport's background, down to `skyHorizon`.
    QColor skyHorizon;
    QColor floor;
    QColor floorLine;
    QColor figure; ///< A character that has no colour.
};

/// Even spacing, in device-independent pixels.
namespace spacing {
constexpr int tight = 4;
constexpr int normal = 8;
constexpr int wide = 12;
constexpr int radius = 5;
} // namespace spacing

const Theme& theme();
/// Sets the application's style, palette and font.
void applyTheme(bool dark);

/// resources/icons/`name`.svg, sharp at any size. `currentColor` follows the theme and the button's state.
QIcon icon(const QString& name);
/// The same in one fixed colour.
QIcon icon(const QString& name, const QColor& colour);

/// The clip's own colour, or one that its name picks. `Theme::onClip` reads on all of the latter.
QColor clipColour(const Clip& clip);
QColor clipColour(std::string_view name);

inline QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}
/// `share` 0 gives `from`, and 1 `to`.
QColor mixed(const QColor& from, const QColor& to, double share);

} // namespace clipweave::widgets
