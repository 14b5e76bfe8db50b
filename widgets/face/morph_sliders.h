#pragma once

#include "core/base/errors.h"
#include "core/model/skeleton.h"

#include <QListWidget>

#include <map>

namespace clipweave::widgets {

/// A list in which each row is the slider of one morph. The rows are painted, so hundreds cost no more than a few.
class MorphSliders : public QListWidget {
    Q_OBJECT

public:
    struct Slider {
        double weight = 0;
        double rest = 0;
        bool isPosed = false; ///< Not keyed yet.
        QString obstacle{};   ///< Why no key reaches it; empty if one does.
    };
    /// By morph.
    using Weights = std::map<int, double>;

    explicit MorphSliders(QWidget* parent = nullptr);

    /// Those that do not move a vertex are greyed, though they can be keyed.
    void setMorphs(const std::vector<Scalar>& morphs, std::vector<bool> moves);
    bool moves(int morph) const { return moves_[morph]; }
    /// One for each morph.
    void setSliders(std::vector<Slider> sliders);
    const Slider& slider(int morph) const { return sliders_[morph]; }
    std::vector<int> selectedMorphs() const;

    /// Each of these is a whole gesture.
    void setSelectedTo(double weight);
    void setToRest(const std::vector<int>& morphs);

signals:
    void slid(const widgets::MorphSliders::Weights& weights);
    /// The end of a drag, of a held arrow key, or of typing.
    void finished();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Drag {
        double startX = 0;
        Weights start;
        bool hasMoved = false;
    };

    QString tipOf(int morph, const QString& obstacle) const;
    Weights selectedWeights() const;
    void slideBy(Weights from, double change);
    void endNudging();

    std::vector<Slider> sliders_;
    std::vector<bool> moves_;
    std::optional<Drag> drag_;
    bool isNudging_ = false;
};

} // namespace clipweave::widgets
