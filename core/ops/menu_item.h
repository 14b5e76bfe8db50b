#pragma once

#include "core/edit/rows.h"
#include "core/schema/parameter.h"
#include "core/solve/keying.h"

namespace clipweave::ops {

using namespace schema;

enum class Menu : std::uint8_t {
    None,
    File,
    Edit,
    Track,
    Strip,
    Motion,
    Pose,
    Key,
    Scene,
    Crowd,
    Play,
    View,
    Window,
    Help
};

/// Where a shortcut applies. Join several with `|`.
enum class Panel : std::uint8_t { Anywhere = 0, Timeline = 1, Viewport = 2, Curves = 4, Library = 8 };

constexpr Panel operator|(Panel a, Panel b) {
    return static_cast<Panel>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

struct Place {
    Menu menu = Menu::None; ///< With none, it is only in the search.
    int group = 50;         ///< Groups stand in rising order, with a line between.
    Text submenu{};
    Panel panel = Panel::Timeline;
};

/// What the editor's user has selected and switched on.
struct Context {
    const Project& project;
    CharacterId character{};
    TrackId track{};
    std::span<const StripId> strips{}; ///< The active one is last.
    std::span<const int> bones{};
    ClipId clip{};
    SoundId sound{};
    Frame frame = 0;
    bool ripple = false;
    solve::KeyDestination keys{};
    Frame falloff = 0;
    ConstraintId constraint{}; ///< One of the character's.
    ShotId shot{};
    /// For the names of new things.
    std::string (*translate)(Text) = [](Text text) { return std::string(text.english); };

    /// Finding strips takes a pass over the project, so all of the items that are asked share one.
    mutable std::optional<std::vector<edit::RowPick>> foundRows{};

    /// Where the selected strips are, those inside a selected meta too.
    const std::vector<edit::RowPick>& rows() const;
    std::optional<StripPath> activePath() const;
    /// These are null if none is selected.
    const Strip* activeStrip() const;
    const Track* selectedTrack() const;
};

/// One way to run an operation from the editor: an entry in a menu and in the search, with its shortcuts.
struct MenuItem {
    std::string id; ///< Settings store shortcuts under it, so it never changes.
    Text title;     ///< Also the name of the undo step. The editor adds "…" if it asks for more.
    Place place{};
    std::string_view keys{}; ///< Blender's, such as "X; Del", then after "|" Maya's if they differ.
    std::string_view icon{};
    Text tip{}; ///< By default, the operation's help.
    Values presets{};
    std::string_view takesPlayhead{}; ///< A parameter that only this item sets to the playhead.
    /// Adds to the arguments that the parameters' sources gave, or says why there are none.
    Status (*fill)(const Context&, Values&) = nullptr;
    std::vector<std::string_view> asks{}; ///< The parameters of its dialog.
    bool (*isChecked)(const Context&) = nullptr;
    std::string_view toggled{}; ///< The parameter that is set to the opposite of `isChecked`.
    Text offTitle{};            ///< Names the undo step that switches it off.
    bool isNudge = false;       ///< Runs in quick succession share one undo step.

    MenuItem& withIcon(std::string_view name) { return setting(this, icon, name); }
    MenuItem& withTip(Text text) { return setting(this, tip, text); }
    MenuItem& with(const char* parameter, const Value& value) { return setting(this, presets[parameter], value); }
    MenuItem& with(Status (*filler)(const Context&, Values&)) { return setting(this, fill, filler); }
    MenuItem& atPlayhead(std::string_view parameter) { return setting(this, takesPlayhead, parameter); }
    MenuItem& asking(std::vector<std::string_view> names) { return setting(this, asks, std::move(names)); }
    MenuItem& toggling(std::string_view parameter, Text titleWhenOn, bool (*isOn)(const Context&));
    MenuItem& nudging() { return setting(this, isNudge, true); }
};

struct Operation;

/// The arguments that the selection, the playhead and the item give; or else why the item does not apply now.
Result<Values> argumentsFor(const Operation& operation, const MenuItem& item, const Context& context);

} // namespace clipweave::ops
