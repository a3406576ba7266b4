#include "models/Bundle.h"

namespace forge {

Status statusOf(DamageKind kind)
{
    return {pick(kind, std::array{tr("Altered"), tr("Missing"), tr("Added")}), Tone::Danger};
}

Status statusOf(const BundleVerification &verification)
{
    const std::optional<QString> name = verification.signer.value_or(BundleSigner()).name;
    const QString trusted =
        name ? tr("Intact, and signed by %1").arg(*name) : tr("Intact, and signed with a key that you gave");
    return pick(verification.verdict,
                std::to_array<Status>({{tr("The signature does not hold"), Tone::Danger},
                                       {tr("This bundle was changed after it was signed"), Tone::Danger},
                                       {tr("The journal's hash chain is broken"), Tone::Danger},
                                       {tr("This bundle is about another tree"), Tone::Danger},
                                       {tr("Intact, but signed with a key that is not trusted"), Tone::Warn},
                                       {trusted, Tone::Ok}}));
}

QString explanationOf(const BundleVerification &verification)
{
    const QString fingerprint = verification.signer.value_or(BundleSigner()).fingerprint;
    return pick(
        verification.verdict,
        std::array{
            tr("Nothing in this bundle can be relied on, so none of it is shown. Ask for it again."),
            tr("The parts named here are not what was signed, and are not shown. Ask for the bundle again."),
            tr("It was broken before the bundle was signed. Do not rely on the receipts, and tell the core's "
               "operator."),
            tr("It is evidence for the tree %1 alone.")
                .arg(headline(verification.claims.value_or(BundleClaims()).tree)),
            tr("Anyone can make a key. Ask the sender what `forge signer show` prints, and if it is this fingerprint, "
               "run: forge signer trust %1 --name NAME")
                .arg(fingerprint),
            counted(verification.parts, tr("Its one part is as it was signed, and the journal's hash chain holds."),
                    tr("All %1 parts are as they were signed, and the journal's hash chain holds."))});
}

QString warningAboutRedaction(const QStringList &redactedParts)
{
    const bool patch = std::ranges::any_of(redactedParts, [](const QString &name) { return name.endsWith(".patch"); });
    return patch ? tr("The change itself held a secret. It was taken out, so the patch no longer gives its tree.")
                 : QString();
}

} // namespace forge
