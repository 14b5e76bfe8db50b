#include "widgets/operations/install.h"

#include "widgets/document/text.h"
#include "widgets/operations/operation_dialog.h"
#include "widgets/shell/shell.h"

namespace clipweave::widgets {
namespace {

/// A dialog whose one question has one answer need not open.
bool isWorthAsking(const ops::Operation& operation, const ops::MenuItem& item, const Project& project) {
    return std::ranges::any_of(operation.parameters, [&](const schema::Parameter& parameter) {
        return std::ranges::count(item.asks, parameter.name) > 0 &&
               (!parameter.offers || parameter.offers(project).size() > 1);
    });
}

void runItem(Editor& editor, Shell& shell, const ops::Operation& operation, const ops::MenuItem& item,
             schema::Values& remembered) {
    const ops::Context context = editor.context();
    const Result<schema::Values> values = ops::argumentsFor(operation, item, context);
    if (const Status ready = values ? ops::checkLocks(operation, context.project, *values) : values.error(); !ready) {
        editor.document().commit({}, ready.error());
    } else if (isWorthAsking(operation, item, context.project)) {
        (new OperationDialog(editor, operation, item, *values, remembered, shell.dialogParent()))->open();
    } else {
        const QString step =
            item.isNudge ? toQt(operation.name) + QString::number(editor.selection().activeStrip().value) : QString();
        const bool switchesOff = item.offTitle && item.isChecked(context);
        editor.perform(operation.name, *values,
                       translated(switchesOff    ? item.offTitle
                                  : item.isNudge ? operation.title
                                                 : item.title),
                       step);
    }
}

/// Good only while the actions are refreshed.
using SharedContext = std::shared_ptr<std::optional<ops::Context>>;

ActionSpec specOf(Editor& editor, const SharedContext& context, const ops::Operation& operation,
                  const ops::MenuItem& item) {
    const QString keys = toQt(item.keys);
    ActionSpec spec{.id = toQt(item.id),
                    .text = translated(item.title) + (item.asks.empty() ? QString() : QStringLiteral("…")),
                    .icon = toQt(item.icon),
                    .menu = item.place.menu,
                    .group = item.place.group,
                    .submenu = translated(item.place.submenu),
                    .keys = keys.section(u'|', 0, 0),
                    .mayaKeys = keys.section(u'|', 1),
                    .panel = item.place.panel,
                    .tip = translated(item.tip ? item.tip : operation.help)};
    // A lock leaves the action enabled, so that its shortcut can say why nothing happens.
    spec.enabled = [context, &operation, &item] {
        return static_cast<bool>(ops::argumentsFor(operation, item, context->value()));
    };
    spec.obstacle = [&editor, &operation, &item] {
        const Result<schema::Values> values = ops::argumentsFor(operation, item, editor.context());
        const Status ready =
            values ? ops::checkLocks(operation, editor.document().committed(), *values) : values.error();
        return ready ? QString() : translated(ready.error());
    };
    if (item.isChecked) {
        spec.checked = [context, &item] { return item.isChecked(context->value()); };
    }
    return spec;
}

} // namespace

void installOperations(Editor& editor, Shell& shell) {
    const auto context = std::make_shared<std::optional<ops::Context>>();
    QObject::connect(&editor.actions(), &Actions::refreshing, &editor,
                     [&editor, context] { context->emplace(editor.context()); });
    for (const ops::Operation& operation : ops::operations()) {
        for (const ops::MenuItem& item : operation.items) {
            editor.actions().add(specOf(editor, context, operation, item),
                                 [&editor, &shell, &operation, &item, remembered = std::make_shared<schema::Values>()] {
                                     runItem(editor, shell, operation, item, *remembered);
                                 });
        }
    }
}

} // namespace clipweave::widgets
