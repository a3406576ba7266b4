#include "models/items/ToolPairing.h"

#include <QHash>

namespace forge {

QList<LinePair> pairByPlace(const QList<std::size_t> &before, const QList<std::size_t> &after)
{
    QHash<std::size_t, QList<int>> waiting;
    for (int old = 0; old < before.size(); ++old)
        waiting[before[old]] << old;
    QList<int> partners;
    QList<bool> faced(before.size(), false);
    for (const std::size_t place : after) {
        QList<int> &candidates = waiting[place];
        partners << (candidates.isEmpty() ? -1 : candidates.takeFirst());
        if (partners.last() >= 0)
            faced[partners.last()] = true;
    }

    QList<LinePair> pairs;
    const auto addLoneFrom = [&](int old) {
        for (; old < before.size() && !faced[old]; ++old)
            pairs << LinePair{old, -1};
    };
    addLoneFrom(0);
    for (int now = 0; now < after.size(); ++now) {
        pairs << LinePair{partners[now], now};
        if (partners[now] >= 0)
            addLoneFrom(partners[now] + 1);
    }
    return pairs;
}

} // namespace forge
