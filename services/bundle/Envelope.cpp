#include "services/bundle/Envelope.h"

#include "models/LastingJson.h"
#include "services/bundle/Format.h"

namespace forge {
namespace {

constexpr auto inTotoType = "application/vnd.in-toto+json";
constexpr qsizetype maxSignatures = 16;

struct DsseSignature {
    std::optional<QString> keyId;
    QString signature;

    Fields fields() { return {{"keyid", keyId}, {"sig", signature}}; }
};

struct DsseEnvelope {
    QString payloadType;
    QString payload;
    QList<DsseSignature> signatures;

    Fields fields() { return {{"payloadType", payloadType}, {"payload", payload}, {"signatures", signatures}}; }
};

/// DSSE's pre-authentication encoding, which is what gets signed.
QByteArray signedForm(const QByteArray &body)
{
    const QByteArray type = inTotoType;
    return "DSSEv1 " + QByteArray::number(type.size()) + ' ' + type + ' ' + QByteArray::number(body.size()) + ' ' +
           body;
}

/// A verifier must take either alphabet. Empty for anything else.
QByteArray fromEitherBase64(const QString &text)
{
    const QByteArray standard = text.toLatin1().replace('-', '+').replace('_', '/');
    const auto bytes = QByteArray::fromBase64Encoding(standard, QByteArray::AbortOnBase64DecodingErrors);
    return bytes ? *bytes : QByteArray();
}

} // namespace

QByteArray sealEnvelope(const QByteArray &statement, const SigningKey &key)
{
    const DsseSignature signature{key.publicKey().fingerprint(), key.sign(signedForm(statement)).toBase64()};
    return toJson(DsseEnvelope{inTotoType, statement.toBase64(), {signature}}) + '\n';
}

std::optional<QByteArray> openEnvelope(const QByteArray &envelope, const PublicKey &key)
{
    const Result<DsseEnvelope> read = fromLastingJson<DsseEnvelope>(envelope, format1::maxEnvelopeValues);
    if (!read || read->payloadType != inTotoType || read->signatures.size() > maxSignatures)
        return std::nullopt;
    const QByteArray statement = fromEitherBase64(read->payload);
    const QByteArray message = signedForm(statement);
    const auto holds = [&](const DsseSignature &one) {
        return key.hasSigned(message, fromEitherBase64(one.signature));
    };
    return std::ranges::any_of(read->signatures, holds) ? std::optional(statement) : std::nullopt;
}

bool namesOnlyOtherKeys(const QByteArray &envelope, const PublicKey &key)
{
    const Result<DsseEnvelope> read = fromLastingJson<DsseEnvelope>(envelope, format1::maxEnvelopeValues);
    const auto other = [own = key.fingerprint()](const DsseSignature &one) { return one.keyId.value_or(own) != own; };
    return read && !read->signatures.isEmpty() && std::ranges::all_of(read->signatures, other);
}

} // namespace forge
