#include "services/bundle/Statement.h"

#include "models/LastingJson.h"
#include "services/bundle/Format.h"

#include <QRegularExpression>
#include <QSet>

namespace forge {
namespace {

constexpr auto statementType = "https://in-toto.io/Statement/v1";
constexpr auto evidenceType = "urn:forge:run-evidence:v1";

struct TreeDigestSet {
    QString tree;

    Fields fields() { return {{"gitTree", tree}}; }
};

struct StatementSubject {
    QString name;
    TreeDigestSet digest;

    Fields fields() { return {{"name", name}, {"digest", digest}}; }
};

struct EvidencePredicate : EvidenceStatement {
    Fields fields()
    {
        Fields all = claims.fields();
        all.insert(all.end(), {{"journal_head", journalHead}, {"parts", parts}});
        return all;
    }
};

/// What says how the rest is to be read.
struct StatementTypes {
    QString type;
    QString predicateType;

    Fields fields() { return {{"_type", type}, {"predicateType", predicateType}}; }
};

struct InTotoStatement : StatementTypes {
    QList<StatementSubject> subject;
    EvidencePredicate predicate;

    Fields fields()
    {
        return {{"_type", type}, {"subject", subject}, {"predicateType", predicateType}, {"predicate", predicate}};
    }
};

Error unsoundStatement(const QString &cause)
{
    return {ErrorCode::BadInput, tr("The bundle's statement cannot be used. %1").arg(cause),
            tr("Export the run again.")};
}

} // namespace

QByteArray writeStatement(const EvidenceStatement &statement)
{
    const StatementSubject subject{statement.claims.project, {statement.claims.tree}};
    return toJson(InTotoStatement{{statementType, evidenceType}, {subject}, {statement}});
}

Result<EvidenceStatement> readStatement(const QByteArray &json)
{
    const Result<InTotoStatement> read = fromLastingJson<InTotoStatement>(json, format1::maxStatementValues);
    const Result<StatementTypes> types =
        read ? Result<StatementTypes>(*read) : fromLastingJson<StatementTypes>(json, format1::maxStatementValues);
    if (types && (types->type != statementType || types->predicateType != evidenceType))
        return Error{ErrorCode::Incompatible,
                     tr("This Forge cannot read a statement of the type %1.").arg(headline(types->predicateType)),
                     tr("If a newer Forge made it, upgrade this one.")};
    if (!read)
        return unsoundStatement(read.error().message);
    const EvidenceStatement &statement = read->predicate;
    const auto isOfTree = [&](const StatementSubject &subject) { return subject.digest.tree == statement.claims.tree; };
    if (statement.claims.tree.isEmpty() || std::ranges::none_of(read->subject, isOfTree))
        return unsoundStatement(tr("Its subject is not the run's tree."));
    TRY(requireSoundParts(statement.parts));
    return statement;
}

Result<void> requireSoundParts(const QList<BundlePart> &parts)
{
    static const QRegularExpression plain(R"(\A\w[\w.-]{0,127}(?:/\w[\w.-]{0,127}){0,7}\z)");
    const Error tooLarge{ErrorCode::TooLarge,
                         tr("A bundle holds at most %1 parts of %2 MiB each, and %3 GiB in all.")
                             .arg(format1::maxParts)
                             .arg(format1::maxPartBytes >> 20)
                             .arg(format1::maxTotalBytes >> 30),
                         tr("Split the change into smaller runs.")};
    QSet<QString> names;
    qint64 room = format1::maxTotalBytes;
    for (const BundlePart &part : parts) {
        if (!plain.match(part.name).hasMatch() || names.contains(part.name) || part.size < 0)
            return unsoundStatement(tr("No part can be called %1.").arg(headline(part.name)));
        names << part.name;
        if (part.size > std::min(room, format1::maxPartBytes) || names.size() > format1::maxParts)
            return tooLarge;
        room -= part.size;
    }
    return {};
}

QStringList redactedAmong(const QList<BundlePart> &parts)
{
    QStringList names;
    for (const BundlePart &part : parts) {
        if (part.redacted)
            names << part.name;
    }
    return names;
}

} // namespace forge
