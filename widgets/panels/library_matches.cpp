#include "widgets/panels/library_matches.h"

#include "widgets/panels/library_model.h"

namespace clipweave::widgets {

LibraryMatches::LibraryMatches(QObject* parent) : QSortFilterProxyModel(parent) {
    // A hidden group is looked at again only when this role of one of its rows changes, as it does once that is read.
    setFilterRole(LibraryModel::ClipRole);
    setRecursiveFilteringEnabled(true);
}

void LibraryMatches::setQuery(Query query) {
    if (query != query_) {
        query_ = std::move(query);
        invalidate();
        sort(query_.follows || query_.order != Order::AsListed ? 0 : -1);
    }
}

bool LibraryMatches::filterAcceptsRow(int row, const QModelIndex& parent) const {
    if (query_.kind || query_.follows) {
        const std::optional<LibraryClip> clip = LibraryModel::clipAt(sourceModel()->index(row, 0, parent));
        if (!clip || !clip->summary || (query_.kind && !library::isOfKind(*clip->summary, *query_.kind)) ||
            (query_.follows && library::joinCost(*query_.follows, clip->summary->entry) > library::goodJoinCost)) {
            return false;
        }
    }
    return sourceModel()
        ->index(row, 0, parent)
        .data(LibraryModel::SearchRole)
        .toString()
        .contains(filterRegularExpression());
}

double LibraryMatches::rankOf(const QModelIndex& index) const {
    const std::optional<LibraryClip> clip = LibraryModel::clipAt(index);
    if (!clip || !clip->summary) {
        return HUGE_VAL;
    }
    if (query_.order == Order::AsListed) {
        return query_.follows ? library::joinCost(*query_.follows, clip->summary->entry) : 0;
    }
    return query_.order == Order::Length ? clip->summary->seconds : clip->summary->speed;
}

bool LibraryMatches::lessThan(const QModelIndex& a, const QModelIndex& b) const {
    return std::pair(rankOf(a), a.row()) < std::pair(rankOf(b), b.row());
}

} // namespace clipweave::widgets
