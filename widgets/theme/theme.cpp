#include "widgets/theme/theme.h"

#include "core/edit/clips.h"
#include "core/render/colour.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QProxyStyle>
#include <QToolTip>

namespace clipweave::widgets {

namespace {

Theme darkTheme() {
    return {.dark = true,
            .window = 0x16181cU,
            .panel = 0x212429U,
            .base = 0x191b1fU,
            .alternate = 0x1d1f24U,
            .raised = 0x2d3138U,
            .hover = 0x393e47U,
            .border = 0x363a42U,
            .grid = 0x292c33U,
            .text = 0xe0e3e8U,
            .mutedText = 0x9aa1adU,
            .disabledText = 0x5f6570U,
            .accent = 0x5aa7f7U,
            .accentSoft = 0x263c57U,
            .onAccent = 0x0b1624U,
            .onClip = 0x12151aU,
            .key = 0xf5b942U,
            .good = 0x62c78dU,
            .warning = 0xeda24aU,
            .error = 0xf2706cU,
            .axisX = 0xee5f67U,
            .axisY = 0x86cf58U,
            .axisZ = 0x5596f5U,
            .skyTop = 0x22262dU,
            .skyHorizon = 0x3a404aU,
            .floor = 0x3b4049U,
            .floorLine = 0x555c68U,
            .figure = render::defaultBodyColour};
}

Theme lightTheme() {
    return {.dark = false,
            .window = 0xe1e4e9U,
            .panel = 0xf3f4f6U,
            .base = 0xffffffU,
            .alternate = 0xf6f7f9U,
            .raised = 0xfcfcfdU,
            .hover = 0xd9dee6U,
            .border = 0xc8cdd5U,
            .grid = 0xe3e6ebU,
            .text = 0x1e2229U,
            .mutedText = 0x59616eU,
            .disabledText = 0xa0a6b0U,
            .accent = 0x1a6bd0U,
            .accentSoft = 0xcfe2faU,
            .onAccent = 0xffffffU,
            .onClip = 0x12151aU,
            .key = 0xb06f00U,
            .good = 0x1d8049U,
            .warning = 0xb3610aU,
            .error = 0xc9342fU,
            .axisX = 0xd63a44U,
            .axisY = 0x4b9a1eU,
            .axisZ = 0x2269d8U,
            .skyTop = 0xc3ccd8U,
            .skyHorizon = 0xe6eaefU,
            .floor = 0xd2d6dcU,
            .floorLine = 0xadb3bdU,
            .figure = render::defaultBodyColour};
}

Theme& currentTheme() {
    static Theme current = darkTheme();
    return current;
}

/// What a style sheet cannot say.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        switch (hint) {
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_ComboBox_Popup:
        case SH_EtchDisabledText:
        case SH_MenuBar_AltKeyNavigation: // Alt orbits in the Maya keymap.
        case SH_ItemView_ActivateItemOnSingleClick:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, data);
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        switch (metric) {
        case PM_SmallIconSize:
        case PM_ButtonIconSize:
            return 16;
        case PM_MessageBoxIconSize:
            return 32;
        case PM_LayoutHorizontalSpacing:
        case PM_LayoutVerticalSpacing:
            return spacing::normal;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override {
        switch (which) {
        case SP_LineEditClearButton:
        case SP_TitleBarCloseButton:
        case SP_DockWidgetCloseButton:
            return icon("close");
        case SP_MessageBoxWarning:
        case SP_MessageBoxQuestion:
            return icon("warning", theme().warning);
        case SP_ToolBarHorizontalExtensionButton:
            return icon("more");
        default:
            return QProxyStyle::standardIcon(which, option, widget);
        }
    }
};

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.text, colours.raised, colours.hover, colours.window, colours.border, colours.text,
                     colours.text, colours.base, colours.panel);
    palette.setColor(QPalette::AlternateBase, colours.alternate);
    palette.setColor(QPalette::Highlight, colours.accentSoft);
    palette.setColor(QPalette::HighlightedText, colours.text);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::PlaceholderText, colours.mutedText);
    palette.setColor(QPalette::ToolTipBase, colours.raised);
    palette.setColor(QPalette::ToolTipText, colours.text);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, colours.disabledText);
    }
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QFile file(QStringLiteral(":/style/editor.qss"));
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"window", colours.window},
        {"panel", colours.panel},
        {"base", colours.base},
        {"raised", colours.raised},
        {"hover", colours.hover},
        {"border", colours.border},
        {"text", colours.text},
        {"muted", colours.mutedText},
        {"disabled", colours.disabledText},
        {"accent", colours.accent},
        {"soft", colours.accentSoft},
        {"onAccent", colours.onAccent},
        {"bright", mixed(colours.accent, colours.text, 0.2)}};
    for (const auto& [name, colour] : names) {
        sheet.replace(QStringLiteral("@%1").arg(QLatin1String(name)), colour.name());
    }
    return sheet.replace("@shade", colours.dark ? "dark" : "light");
}

QFont interfaceFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    if (QFontDatabase::hasFamily("Inter")) {
        font.setFamilies({"Inter", font.family()});
    }
    // 12 px at 96 dpi. Points follow the desktop's text scaling; macOS counts 72 to the inch.
    font.setPointSizeF(QGuiApplication::platformName() == u"cocoa" ? 12 : 9);
    return font;
}

} // namespace

const Theme& theme() {
    return currentTheme();
}

void applyTheme(bool dark) {
    static bool applied = false;
    if (applied && theme().dark == dark) {
        return;
    }
    if (!std::exchange(applied, true)) {
        QApplication::setStyle(new FlatStyle);
        QApplication::setFont(interfaceFont());
    }
    currentTheme() = dark ? darkTheme() : lightTheme();
    // Widgets keep the palette that a style sheet polished them with, until that sheet is gone.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(theme()));
    QToolTip::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
    for (QWidget* widget : QApplication::allWidgets()) {
        widget->update();
    }
}

QColor clipColour(const Clip& clip) {
    return QColor::fromRgb(edit::colourOf(clip));
}

QColor clipColour(std::string_view name) {
    Clip clip;
    clip.name = name;
    return clipColour(clip);
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto between = [share](float a, float b) { return static_cast<float>(a + (b - a) * share); };
    return QColor::fromRgbF(between(from.redF(), to.redF()), between(from.greenF(), to.greenF()),
                            between(from.blueF(), to.blueF()), between(from.alphaF(), to.alphaF()));
}

} // namespace clipweave::widgets
