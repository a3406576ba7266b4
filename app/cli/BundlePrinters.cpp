#include "app/cli/BundlePrinters.h"

#include "app/cli/Printers.h"

#include <QLocale>

namespace forge {
namespace {

constexpr qsizetype damagedPartsShown = 50;

void printRedactionWarning(const QStringList &redacted)
{
    if (const QString warning = warningAboutRedaction(redacted); !warning.isEmpty())
        Console::output().line({Status{warning, Tone::Warn}});
}

QString journalText(const ChainCheck &chain)
{
    if (!chain.intact)
        return tr("Broken");
    const QString whole = counted(chain.entries, tr("1 entry"), tr("%1 entries"));
    return chain.redacted == 0 ? whole : tr("%1, of which %2 redacted").arg(whole).arg(chain.redacted);
}

QList<Spans> rowsOfClaims(const BundleClaims &claims)
{
    const std::optional<RunState> state = fromWireName<RunState>(claims.state);
    const auto passed = std::ranges::count(claims.checks, true, &ClaimedCheck::passed);
    const QMap<QString, QString> decisions{{"accepted", tr("Accepted")}, {"rejected", tr("Rejected")}};
    const QString decision = claims.decision.value_or(tr("None"));
    const QString shots =
        tr("%1; %2 rejected, %3 unseen").arg(claims.screenshots).arg(claims.rejected).arg(claims.unseen);
    const QString checks = claims.sandboxed ? tr("%1 of %2 passed") : tr("%1 of %2 passed, not sandboxed");
    return {{tr("Run"), claims.run + "  " + headline(claims.title)},
            {tr("Project"), headline(claims.project)},
            {tr("State"), state ? Span(statusOf(*state)) : Span(headline(claims.state))},
            {tr("Decision"), decisions.value(decision, headline(decision))},
            {tr("Checks"), checks.arg(passed).arg(claims.checks.size())},
            {tr("Screenshots"), claims.screenshots > 0 ? shots : QString()},
            {tr("Base commit"), claims.baseCommit},
            {tr("Tree"), claims.tree},
            {tr("Exported"),
             tr("%1, by %2").arg(claims.exportedAt.toUTC().toString(Qt::ISODate), headline(claims.exportedBy))}};
}

} // namespace

void print(const Attestation &attestation)
{
    printFacts({strong(tr("The evidence of run %1 is signed.").arg(attestation.run))},
               {{tr("Tree"), attestation.tree}, {tr("Signing key"), attestation.signer}});
    QList<Spans> rows;
    for (const BundlePart &part : attestation.parts)
        rows << Spans{muted(shortDigest(part.digest)), QLocale().formattedDataSize(part.size), part.name};
    const Console console = Console::output();
    console.line();
    console.table(rows);
    console.line();
    console.line({muted(tr("To pack these into one file, run: forge run export %1 --out FILE").arg(attestation.run))});
}

void print(const ExportedBundle &bundle)
{
    printFacts({Status{tr("Wrote %1").arg(bundle.file), Tone::Ok}},
               {{tr("Run"), bundle.run},
                {tr("Tree"), bundle.tree},
                {tr("Size"), QLocale().formattedDataSize(bundle.bytes)},
                {tr("Signing key"), bundle.signer}});
    printRedactionWarning(bundle.redacted);
    Console::output().line();
    Console::output().line(
        {muted(tr("Whoever gets it checks it with: forge evidence verify FILE --key %1").arg(bundle.signer))});
}

void print(const BundleVerification &verification)
{
    const Console console = Console::output();
    console.line({statusOf(verification)});
    QList<Spans> damage;
    for (const PartDamage &one : verification.damage.mid(0, damagedPartsShown))
        damage << Spans{statusOf(one.kind), QString(one.part).replace('\n', "<U+000A>")};
    console.table(damage, 2);
    if (const qsizetype more = verification.damage.size() - damagedPartsShown; more > 0)
        console.line({"  ", muted(tr("And %1 more, which --json lists.").arg(more))});
    console.line({explanationOf(verification)});
    if (!verification.signer || !verification.claims)
        return;
    printRedactionWarning(verification.redacted);
    const BundleSigner &signer = *verification.signer;
    console.line();
    printFacts({strong(tr("Signature"))},
               {{tr("Key"), signer.fingerprint},
                {tr("Trust"), signer.trusted ? Status{tr("Trusted"), Tone::Ok} : Status{tr("Not trusted"), Tone::Warn}},
                {tr("Name"), signer.name.value_or("")},
                {tr("Journal"), verification.journal ? journalText(*verification.journal) : QString()}});
    console.line();
    printFacts({strong(tr("What the signer says"))}, rowsOfClaims(*verification.claims));
}

void print(const SignerKey &key)
{
    // Readers of PEM pass over what stands before it, so all of this is a key file.
    Console::output().line({key.fingerprint});
    Console::output().line({key.publicKey.trimmed()});
}

void print(const SignerList &list)
{
    QList<Spans> rows;
    for (const TrustedSigner &signer : list.signers)
        rows << Spans{strong(signer.title()), signer.fingerprint, muted(ageText(signer.trustedAt))};
    if (rows.isEmpty())
        Console::output().line({tr("No key is trusted. To trust one, run: forge signer trust KEY --name NAME")});
    Console::output().table(rows);
}

} // namespace forge
