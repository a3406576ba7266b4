#include "services/store/Requests.h"

#include "services/system/Digest.h"

namespace forge {

Result<QByteArray> onceForRequest(Database &database, const QString &owner, const QString &requestId,
                                  const QByteArray &request, bool repeatable,
                                  const std::function<Result<QByteArray>()> &work)
{
    const QString key = owner.isEmpty() ? requestId : owner + ' ' + requestId;
    const QString digest = digestOf(request);
    const auto claim = "INSERT INTO requests (id, digest) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING 1";
    if (!TRY(database.query(claim, {key, digest})).empty()) {
        Result<QByteArray> reply = work();
        // A claim with no reply stands for an unknown outcome, which is never tried again under this id.
        if (reply)
            std::ignore = database.query("UPDATE requests SET reply = $2 WHERE id = $1", {key, *reply});
        else if (repeatable || reply.error().code != ErrorCode::OutcomeUnknown)
            std::ignore = database.query("DELETE FROM requests WHERE id = $1", {key});
        return reply;
    }
    for (Row &first : TRY(database.query("SELECT digest, reply FROM requests WHERE id = $1", {key}))) {
        if (first.text() != digest)
            return Error{ErrorCode::BadInput, tr("The request id %1 was used for a different request.").arg(requestId),
                         tr("Give each request an id of its own.")};
        if (!first.skipNull())
            return first.bytes();
    }
    return Error{ErrorCode::OutcomeUnknown, tr("The request %1 is still under way, or was cut off.").arg(requestId),
                 tr("Ask again in a moment. If nothing changes, look at what it did before using a new id.")};
}

Result<void> forgetRequests(Connection &transaction, const QDateTime &receivedBefore)
{
    TRY(transaction.query("DELETE FROM requests WHERE received_at < $1", {receivedBefore}));
    return {};
}

} // namespace forge
