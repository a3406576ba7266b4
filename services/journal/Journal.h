#pragma once

#include "models/JournalEntry.h"
#include "services/store/Connection.h"

namespace forge {

/// One hash chain of effects. It works inside the caller's transaction, so that an entry commits together with the
/// fence and the state that go with it. An intent must have committed before its effect begins.
class Journal
{
public:
    Journal(Connection &transaction, QString chain) : m_connection(transaction), m_chain(std::move(chain)) {}

    /// Gives the id of the receipt.
    Result<qint64> begin(EffectKind kind, const QString &intent);
    Result<void> end(qint64 receipt, EffectKind kind, Outcome outcome, const QString &detail);

    /// Settles the open intents of a dead executor. Only a renewal of a login can have changed the outside world.
    Result<void> interruptPending();

    /// Checks each entry of the page against the entry before it, so all the pages together check the whole chain.
    Result<Receipts> read(qint64 after = 0, std::optional<int> limit = {});
    /// The entries behind that page, unchecked.
    Result<JournalExcerpt> excerpt(qint64 after = 0, std::optional<int> limit = {});

private:
    Result<qint64> append(JournalEntry entry);

    Connection &m_connection;
    QString m_chain;
};

} // namespace forge
