#include "services/identity/Tokens.h"

#include "services/system/Digest.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace forge {
namespace {

constexpr int maxDays = 3650;
constexpr auto tokenPrefix = "forge_";

template<class Source>
Result<QList<Token>> selectTokens(Source &source, const QByteArray &condition, const Parameters &parameters = {})
{
    const QByteArray sql = R"(
        SELECT id, name, scopes,
               CASE WHEN revoked_at IS NOT NULL THEN 'revoked' WHEN expires_at <= now() THEN 'expired' ELSE 'active' END,
               created_by, created_at, expires_at, used_at
          FROM tokens
         WHERE )" + condition +
                           " ORDER BY created_at DESC";
    QList<Token> tokens;
    for (Row &row : TRY(source.query(sql, parameters)))
        tokens << Token{row.text(),
                        row.text(),
                        TRY(row.record<QList<Scope>>()),
                        TRY(row.choice<TokenState>()),
                        row.text(),
                        row.time(),
                        row.time(),
                        row.optionalTime()};
    return tokens;
}

QByteArray newSecret()
{
    std::array<quint32, 8> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    return tokenPrefix + QByteArray(reinterpret_cast<const char *>(bits.data()), sizeof bits).toHex();
}

Result<void> checkRequest(const CreateToken &request)
{
    static const QRegularExpression name(R"(\A[\p{L}\p{N}](?:[\p{L}\p{N} ._@-]{0,62}[\p{L}\p{N}])?\z)");
    if (!name.match(request.name).hasMatch())
        return Error{ErrorCode::BadInput, tr("A token's name is 1 to 64 letters, digits, spaces and . _ @ -"),
                     tr("Choose a name that begins and ends with a letter or a digit.")};
    if (request.days < 1 || request.days > maxDays)
        return Error{ErrorCode::BadInput, tr("A token lasts 1 to %1 days.").arg(maxDays),
                     tr("Choose a number in that range.")};
    return {};
}

Error unauthenticated(const QString &cause)
{
    return {ErrorCode::Unauthenticated, cause,
            tr("Make one on the core with forge token create, and give it to forge login.")};
}

Result<void> checkState(const Token &token)
{
    if (token.state == TokenState::Revoked)
        return unauthenticated(tr("The token %1 has been revoked.").arg(token.name));
    if (token.state == TokenState::Expired)
        return unauthenticated(
            tr("The token %1 expired on %2.").arg(token.name, token.expiresAt.date().toString(Qt::ISODate)));
    return {};
}

} // namespace

Result<NewToken> Tokens::create(const Caller &creator, const CreateToken &request)
{
    TRY(checkRequest(request));
    QList<Scope> scopes = request.scopes.isEmpty() ? QList{Scope::Operator} : request.scopes;
    std::ranges::sort(scopes);
    scopes.erase(std::ranges::unique(scopes).begin(), scopes.end());
    const QString id = newId();
    const QByteArray secret = newSecret();
    TRY(m_database.transact(
        [&](Connection &transaction) -> Result<void> {
            TRY(transaction.execute("LOCK tokens IN SHARE ROW EXCLUSIVE MODE"));
            if (TRY(selectTokens(transaction, "name = $1 AND revoked_at IS NULL AND expires_at > now()",
                                 {request.name}))
                    .size() > 0)
                return Error{ErrorCode::Conflict, tr("An active token is called %1 already.").arg(request.name),
                             tr("Choose another name, or revoke that one first.")};
            TRY(transaction.query(
                R"(
            INSERT INTO tokens (id, name, digest, scopes, created_by, expires_at)
            VALUES ($1, $2, $3, $4, $5, now() + make_interval(days => $6)))",
                {id, request.name, digestOf(secret), QString::fromUtf8(toJson(scopes)), creator.name, request.days}));
            return {};
        },
        {{Topic::Tokens}}));
    return NewToken{secret, TRY(find(id))};
}

Result<TokenList> Tokens::list()
{
    return TokenList{TRY(selectTokens(m_database, "true"))};
}

Result<Token> Tokens::find(const QString &reference)
{
    const QList<Token> found =
        TRY(selectTokens(m_database, "$1 IN (id, name) OR digest = $2", {reference, digestOf(reference.toUtf8())}));
    if (found.isEmpty())
        return Error{ErrorCode::NotFound, tr("No token has that name or id."), tr("See forge token list.")};
    return found.first();
}

Result<Token> Tokens::revoke(const QString &reference)
{
    const QString id = TRY(find(reference)).id;
    TRY(m_database.write("UPDATE tokens SET revoked_at = now() WHERE id = $1 AND revoked_at IS NULL", {id},
                         {{Topic::Tokens}}));
    return find(id);
}

Result<Caller> Tokens::authenticate(const QByteArray &secret)
{
    if (secret.isEmpty())
        return unauthenticated(tr("This core needs a token."));
    const QList<Token> found = TRY(selectTokens(m_database, "digest = $1", {digestOf(secret)}));
    if (found.isEmpty())
        return unauthenticated(tr("This core does not know that token."));
    const Token &token = found.first();
    TRY(checkState(token));
    // Written once a minute at most, so that a read costs no commit. A full disk must not lock the operator out.
    if (!token.usedAt || token.usedAt->secsTo(QDateTime::currentDateTimeUtc()) >= 60)
        std::ignore = m_database.query("UPDATE tokens SET used_at = now() WHERE id = $1", {token.id});
    return Caller{token.name, token.scopes, token.id};
}

Result<void> Tokens::requireActive(const QString &id)
{
    const QList<Token> found = TRY(selectTokens(m_database, "id = $1", {id}));
    return found.isEmpty() ? unauthenticated(tr("This core does not know that token.")) : checkState(found.first());
}

} // namespace forge
