#pragma once

#include "models/Bundle.h"
#include "models/JournalEntry.h"

// A bundle's journal. Each line is the very JSON that was hashed, so checking the chain needs only two of its fields.

namespace forge {

/// An entry's line, if its text is to be `shownText`. Where that differs, the line carries the hash that it had.
QByteArray journalLine(const JournalEntry &entry, const QString &shownText);

ChainCheck checkJournalLines(const QByteArray &lines, const QString &head);
Result<QList<Receipt>> receiptsInLines(const QByteArray &lines);

} // namespace forge
