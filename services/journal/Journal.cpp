#include "services/journal/Journal.h"

#include "services/store/Paging.h"
#include "services/system/Digest.h"

namespace forge {

Result<qint64> Journal::begin(EffectKind kind, const QString &intent)
{
    return append({.kind = kind, .text = intent});
}

Result<void> Journal::end(qint64 receipt, EffectKind kind, Outcome outcome, const QString &detail)
{
    TRY(append({receipt, kind, outcome, detail}));
    return {};
}

Result<void> Journal::interruptPending()
{
    for (const Receipt &receipt : TRY(read()).receipts) {
        const Outcome outcome = receipt.kind == EffectKind::Renewal ? Outcome::Unknown : Outcome::Interrupted;
        if (receipt.outcome == Outcome::Pending)
            TRY(end(receipt.id, receipt.kind, outcome, tr("The executor ended first.")));
    }
    return {};
}

Result<Receipts> Journal::read(qint64 after, std::optional<int> limit)
{
    const JournalExcerpt stored = TRY(excerpt(after, limit));
    const auto hashOf = [](const JournalEntry &entry) { return digestOf(toJson(entry)); };
    Receipts all{receiptsOf(stored.entries), std::ranges::equal(stored.entries, stored.hashes, {}, hashOf)};
    all.next = cutToPage(all.receipts, limit, &Receipt::id);
    return all;
}

Result<JournalExcerpt> Journal::excerpt(qint64 after, std::optional<int> limit)
{
    JournalExcerpt stored;
    Rows rows = TRY(m_connection.query(R"(
        SELECT effect, kind, outcome, text, at, chain, position,
               (SELECT hash FROM journal AS before WHERE before.chain = $1 AND before.position = entry.position - 1),
               hash
          FROM journal AS entry
         WHERE chain = $1
           AND effect = ANY (ARRAY(SELECT DISTINCT effect FROM journal
                                    WHERE chain = $1 AND (effect > $2::bigint OR $2 = 0)
                                    ORDER BY effect
                                    LIMIT $3))
         ORDER BY position)",
                                       {m_chain, after, TRY(rowsForPage(limit))}));
    for (Row &row : rows) {
        stored.entries << JournalEntry{row.number(),
                                       TRY(row.choice<EffectKind>()),
                                       TRY(row.choice<Outcome>()),
                                       row.text(),
                                       row.time(),
                                       row.text(),
                                       row.number(),
                                       row.text()};
        stored.hashes << row.text();
    }
    return stored;
}

Result<qint64> Journal::append(JournalEntry entry)
{
    TRY(m_connection.query("SELECT pg_advisory_xact_lock(1, hashtext($1))", {m_chain}));
    const auto last = "SELECT position, hash FROM journal WHERE chain = $1 ORDER BY position DESC LIMIT 1";
    for (Row &row : TRY(m_connection.query(last, {m_chain}))) {
        entry.position = row.number();
        entry.previous = row.text();
    }
    ++entry.position;
    entry.effect = entry.effect == 0 ? entry.position : entry.effect;
    entry.chain = m_chain;
    entry.at = QDateTime::currentDateTimeUtc();
    entry.text.replace(QChar::Null, QChar::ReplacementCharacter); // As the database will hold it.
    TRY(m_connection.query(R"(
        INSERT INTO journal (chain, position, effect, kind, outcome, text, at, hash)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8))",
                           {m_chain, entry.position, entry.effect, entry.kind, entry.outcome, entry.text, entry.at,
                            digestOf(toJson(entry))}));
    return entry.effect;
}

} // namespace forge
