#include "app/start_page.h"

#include "app/demo_tile.h"
#include "app/project_files.h"
#include "app/settings.h"
#include "core/demos/demos.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace clipweave::app {

StartPage::StartPage(widgets::Editor& editor, ProjectFiles& files)
    : editor_(editor), files_(files), recent_(new QWidget) {
    setObjectName("startPage");
    setAccessibleName(tr("Start page"));
    setFocusPolicy(Qt::StrongFocus);
    auto* body = new QWidget;
    body->setMaximumWidth(720);
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->setSpacing(widgets::spacing::normal);
    column->addStretch();
    column->addLayout(makeHeading());
    column->addSpacing(widgets::spacing::tight);
    column->addLayout(makeDemos());
    column->addWidget(recent_);
    column->addStretch();

    auto* page = new QWidget;
    auto* centred = new QHBoxLayout(page);
    centred->setContentsMargins(20, widgets::spacing::wide, 20, widgets::spacing::wide);
    centred->addWidget(body);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(widgets::scrolling(page));
}

void StartPage::showEvent(QShowEvent*) {
    back_->setVisible(!editor_.project().characters.empty());
    listRecentFiles();
}

QLayout* StartPage::makeHeading() {
    auto* logo = new QLabel;
    logo->setPixmap(widgets::icon("clipweave").pixmap(QSize(56, 56), devicePixelRatioF()));
    QLabel* title = widgets::plainLabel("Clipweave");
    title->setProperty("role", "title");
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(widgets::spacing::normal);
    buttons->addWidget(title, 1);
    const auto addButton = [&](const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, run);
        buttons->addWidget(button);
        return button;
    };
    back_ = addButton(tr("Back to the Scene"), [this] { emit closeRequested(); });
    addButton(tr("Import…"), [this] { editor_.actions().trigger("file.import"); });
    widgets::makePrimary(addButton(tr("Open…"), [this] { editor_.actions().trigger("file.open"); }));

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(widgets::spacing::wide);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->addWidget(logo, 0, 0, 2, 1);
    grid->addLayout(buttons, 0, 1);
    grid->addWidget(widgets::mutedLabel(
                        tr("Drop BVH, glTF, FBX or TaleSpire files anywhere in this window, or start from a demo.")),
                    1, 1, Qt::AlignTop);
    return grid;
}

QLayout* StartPage::makeDemos() {
    constexpr int columns = 2;
    auto* grid = new QGridLayout;
    for (const demos::Demo& demo : demos::all()) {
        auto* tile = new DemoTile(demo, editor_.jobs());
        connect(tile, &QToolButton::clicked, this, [this, demo] { files_.startDemo(demo); });
        grid->setColumnStretch(grid->count() % columns, 1);
        grid->addWidget(tile, grid->count() / columns, grid->count() % columns);
    }
    return grid;
}

void StartPage::listRecentFiles() {
    constexpr int columns = 3;
    qDeleteAll(recent_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    delete recent_->layout();
    const QStringList paths = settings::recentFiles().mid(0, qsizetype{2} * columns);
    recent_->setHidden(paths.isEmpty());
    auto* grid = new QGridLayout(recent_);
    grid->setContentsMargins(0, widgets::spacing::tight, 0, 0);
    grid->setVerticalSpacing(2);
    grid->addWidget(widgets::headingLabel(tr("Recent files")), 0, 0, 1, columns);
    for (int index = 0; index < paths.size(); ++index) {
        const QString name = fontMetrics().elidedText(QFileInfo(paths[index]).fileName(), Qt::ElideMiddle, 160);
        QToolButton* button = widgets::toolButton(nullptr, true);
        button->setIcon(widgets::icon(isProjectFile(paths[index]) ? "new" : "clip"));
        button->setText(widgets::plainMenuText(name));
        button->setToolTip(widgets::plainTooltip(QDir::toNativeSeparators(paths[index])));
        connect(button, &QToolButton::clicked, this, [this, path = paths[index]] { files_.open({path}); });
        grid->addWidget(button, 1 + index / columns, index % columns, Qt::AlignLeft);
    }
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, 1);
    }
}

} // namespace clipweave::app
