#pragma once

#include "core/library/clip_summary.h"

#include <QSortFilterProxyModel>

namespace clipweave::widgets {

/// The rows of the library that a search finds, in the order that is asked for.
class LibraryMatches : public QSortFilterProxyModel {
    Q_OBJECT

public:
    enum class Order : std::uint8_t { AsListed, Length, Speed };

    struct Query {
        std::optional<library::MotionKind> kind;
        std::optional<library::MotionPrint> follows; ///< If set, only what follows well from this, the best first.
        Order order = Order::AsListed;

        /// Whether it needs every file to have been read.
        bool goesByMotion() const { return kind || follows || order != Order::AsListed; }
        bool operator==(const Query&) const = default;
    };

    explicit LibraryMatches(QObject* parent);

    const Query& query() const { return query_; }
    void setQuery(Query query);

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& a, const QModelIndex& b) const override;

private:
    /// Lowest first. What has not been read comes last.
    double rankOf(const QModelIndex& index) const;

    Query query_;
};

} // namespace clipweave::widgets
