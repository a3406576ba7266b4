#include "ui/bundle/BundleSheets.h"

#include "models/operations/BundleOperations.h"
#include "ui/bundle/Seal.h"
#include "ui/storage/StorageSheets.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileChoosers.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Sections.h"
#include "ui/widgets/Sheet.h"

#include <QClipboard>
#include <QGuiApplication>

namespace forge {
namespace {

constexpr qsizetype damageInSheet = 200;

/// All of it, since people compare it by eye and the start of one can be imitated.
QWidget *wholeFingerprint(const QString &fingerprint)
{
    const QString digits = fingerprint.section(':', -1);
    return new Label(digits.left(32) + '\n' + digits.mid(32), Type::Code);
}

void showExported(QWidget *parent, const ExportedBundle &bundle)
{
    auto *sheet = new Sheet(parent, tr("The evidence is exported"),
                            tr("Send the key's fingerprint by another way than the file, so that whoever gets it can "
                               "tell that it is yours."),
                            tr("Close"));
    const QString warning = warningAboutRedaction(bundle.redacted);
    QWidget *copy = button(tr("Copy the fingerprint"), sheet,
                           [key = bundle.signer] { QGuiApplication::clipboard()->setText(key); });
    sheet->setBody({facts({{tr("File"), new Label(bundle.file)},
                           {tr("Size"), new Line(bytesText(bundle.bytes))},
                           {tr("Signing key"), wholeFingerprint(bundle.signer)}}),
                    row({copy, Item::spring()}),
                    warning.isEmpty() ? nullptr : callout(Tone::Warn, tr("The patch is redacted"), warning)});
    sheet->onlyInform();
    sheet->open();
}

QWidget *signatureFacts(const BundleVerification &verification)
{
    if (!verification.signer || !verification.claims)
        return nullptr;
    const BundleSigner &signer = *verification.signer;
    const BundleClaims &claims = *verification.claims;
    const QString trust = signer.trusted ? tr("Trusted as %1").arg(signer.name.value_or("")) : tr("Not trusted");
    const bool chained = verification.journal && verification.journal->intact;
    const QString parts = tr("%1, of which %2 redacted").arg(verification.parts).arg(verification.redacted.size());
    const QString exported =
        tr("%1, by %2, as the signer says").arg(exactTime(claims.exportedAt), headline(claims.exportedBy));
    return facts(
        {{tr("Signing key"), wholeFingerprint(signer.fingerprint)},
         {tr("Trust"), new Label(trust)},
         {tr("Tree"), new Label(headline(claims.tree), Type::Code)},
         {tr("Parts"), new Label(parts)},
         {tr("Journal"), new Label(chained ? tr("The journal is intact") : tr("The journal has been altered"))},
         {tr("Exported"), new Label(exported)}});
}

} // namespace

void askToExport(CoreClient &core, QWidget *parent, const Run &run)
{
    auto *sheet = new Sheet(parent, tr("Export evidence"),
                            tr("One signed file holds the change, the checks, the screenshots with their verdicts, and "
                               "the journal. Anyone can check it offline, or read its report in a browser."),
                            tr("Export"));
    QLineEdit *file = lineEdit();
    file->setText("~/forge-evidence-" + run.id + ".zip");
    sheet->setBody({field(tr("File"), file, tr("Known secrets are taken out of text. Screenshots go as they are."),
                          browseButton(file, tr("Export to"), QFileDialog::AnyFile))});
    sheet->require({file});
    sheet->answerEvenIfHidden();
    sheet->setRemedies([](const Error &error) {
        return error.next.contains("--replace") ? tr("Choose another name, or move it away.") : error.next;
    });
    QObject::connect(sheet, &Sheet::confirmed, sheet, [sheet, file, &core, id = run.id] {
        sheet->submit(core, ExportRun{id, typedPath(file)}, std::bind_front(showExported, sheet->parentWidget()));
    });
    sheet->open();
}

void showSignature(QWidget *parent, const BundleVerification &verification)
{
    auto *sheet = new Sheet(parent, tr("Signature"), statusOf(verification).word + '.', tr("Close"));
    const QString damage = damageText(verification.damage, damageInSheet);
    sheet->setBody(
        {signatureFacts(verification), damage.isEmpty() ? nullptr : section(tr("Damage"), new Label(damage))});
    sheet->onlyInform();
    sheet->open();
}

void askToTrust(CoreClient &bundle, QWidget *parent, const QString &fingerprint, const std::function<void()> &onTrusted)
{
    auto *sheet = new Sheet(parent, tr("Trust this key"),
                            tr("Ask the sender for their key's fingerprint, by another way than the bundle came. This "
                               "computer will then trust every bundle that the key signs."),
                            tr("Trust this key"));
    QLineEdit *given = lineEdit("sha256:…");
    QLineEdit *name = lineEdit();
    sheet->setBody({field(tr("The sender's fingerprint"), given, tr("They get it with: forge signer show")),
                    field(tr("Name"), name, tr("The person or the server that holds the key."))});
    sheet->require({given, name});
    QObject::connect(sheet, &Sheet::confirmed, sheet, [=, &bundle] {
        if (given->text().simplified().remove(' ').toLower().section(':', -1) != fingerprint.section(':', -1)) {
            return sheet->notices().post(NoticeSource::Action,
                                         {ErrorCode::BadInput, tr("That is not the key which signed this bundle."),
                                          tr("If you pasted all 64 digits, someone else signed it.")});
        }
        sheet->submit(bundle, TrustSigner{fingerprint, name->text()}, [onTrusted](const SignerList &) { onTrusted(); });
    });
    sheet->open();
}

} // namespace forge
