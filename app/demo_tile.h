#pragma once

#include "core/demos/demos.h"

#include <QImage>
#include <QToolButton>

namespace clipweave::widgets {
class Jobs;
}

namespace clipweave::app {

/// A demo on the start page: its title, its summary, and a picture of it that is rendered in the background.
class DemoTile : public QToolButton {
public:
    DemoTile(demos::Demo demo, widgets::Jobs& jobs);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void renderPicture();

    demos::Demo demo_;
    widgets::Jobs& jobs_;
    QImage picture_;
    std::optional<bool> pictureIsDark_; ///< Unset until one is asked for.
};

} // namespace clipweave::app
