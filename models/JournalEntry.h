#pragma once

#include "models/Receipt.h"

namespace forge {

/// Its JSON form is what gets hashed, so its fields are part of the stored format, and of a bundle's.
struct JournalEntry {
    qint64 effect = 0;
    EffectKind kind = EffectKind::Command;
    Outcome outcome = Outcome::Pending;
    QString text;
    QDateTime at;
    QString chain;
    qint64 position = 0;
    QString previous;

    Fields fields()
    {
        return {{"chain", chain},     {"position", position}, {"effect", effect}, {"kind", kind},
                {"outcome", outcome}, {"text", text},         {"at", at},         {"previous", previous}};
    }
};

/// Entries in their order, with the hashes that were stored for them.
struct JournalExcerpt {
    QList<JournalEntry> entries;
    QStringList hashes;
};

/// Joins each intent with its last outcome.
QList<Receipt> receiptsOf(const QList<JournalEntry> &entries);

} // namespace forge
