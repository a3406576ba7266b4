#include "models/JournalEntry.h"

#include <QHash>

namespace forge {

QList<Receipt> receiptsOf(const QList<JournalEntry> &entries)
{
    QList<Receipt> receipts;
    QHash<qint64, qsizetype> places;
    for (const JournalEntry &entry : entries) {
        if (!places.contains(entry.effect)) {
            places.insert(entry.effect, receipts.size());
            receipts << Receipt{.id = entry.effect, .kind = entry.kind, .intent = entry.text, .startedAt = entry.at};
        } else {
            Receipt &receipt = receipts[places[entry.effect]];
            receipt.outcome = entry.outcome;
            receipt.detail = entry.text;
            receipt.endedAt = entry.at;
        }
    }
    return receipts;
}

} // namespace forge
