#include "widgets/theme/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace clipweave::widgets {

namespace {

/// Draws an SVG file at the size and in the colour of the moment, so that icons need no refresh with the theme.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, QColor colour) : name_(std::move(name)), colour_(colour) {}

    QIconEngine* clone() const override { return new TintedIcon(name_, colour_); }
    QString iconName() override { return name_; }
    bool isNull() override { return !QFile::exists(path()); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(size.width(), size.height());
        const QColor colour = colourFor(mode, state);
        const QString cacheKey = QStringLiteral("icon/%1/%2/%3").arg(name_).arg(side).arg(colour.rgba());
        QPixmap picture;
        QFile file(path());
        if (side <= 0 || QPixmapCache::find(cacheKey, &picture) || !file.open(QIODevice::ReadOnly)) {
            return picture;
        }
        picture = QPixmap(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setOpacity(colour.alphaF());
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(cacheKey, picture);
        return picture;
    }

private:
    QString path() const { return QStringLiteral(":/icons/%1.svg").arg(name_); }

    QColor colourFor(QIcon::Mode mode, QIcon::State state) const {
        if (mode == QIcon::Disabled) {
            return theme().disabledText;
        }
        if (colour_.isValid()) {
            return colour_;
        }
        return state == QIcon::On ? theme().accent : mixed(theme().text, theme().mutedText, 0.3);
    }

    QString name_;
    QColor colour_;
};

} // namespace

QIcon icon(const QString& name) {
    return icon(name, QColor());
}

QIcon icon(const QString& name, const QColor& colour) {
    return QIcon(new TintedIcon(name, colour));
}

} // namespace clipweave::widgets
