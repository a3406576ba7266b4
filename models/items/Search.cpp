#include "models/items/Search.h"

namespace forge {

QList<ListRow> bestMatches(const QList<ListRow> &rows, const QString &query)
{
    const QString phrase = query.simplified();
    const QStringList words = phrase.split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString &text, const QString &prefix) {
        return std::ranges::all_of(
            words, [&](const QString &word) { return text.contains(prefix + word, Qt::CaseInsensitive); });
    };

    std::array<QList<ListRow>, 3> ranks;
    for (const ListRow &row : rows) {
        if (row.title.startsWith(phrase, Qt::CaseInsensitive))
            ranks[0] << row;
        else if (holdsAll(' ' + row.title, " "))
            ranks[1] << row;
        else if (holdsAll(row.title + ' ' + row.detail, {}))
            ranks[2] << row;
    }
    return ranks[0] + ranks[1] + ranks[2];
}

} // namespace forge
