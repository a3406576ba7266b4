#include "ui/bundle/Seal.h"

#include "ui/widgets/Badge.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Sections.h"

namespace forge {
namespace {

constexpr qsizetype damageInSeal = 3;

QString sealText(const BundleVerification &verification)
{
    if (verification.verdict == BundleVerdict::Untrusted)
        return tr("Anyone can make a key, so do not rely on this until its sender has given you their fingerprint.");
    QStringList lines{explanationOf(verification), damageText(verification.damage, damageInSeal)};
    if (const std::optional<BundleSigner> &signer = verification.signer)
        lines << (signer->name ? tr("It was signed by %1.").arg(*signer->name) : tr("Its key is not trusted either."));
    lines.removeAll("");
    return lines.join('\n');
}

} // namespace

QLayout *sealOf(const BundleVerification &verification, QAction *trust, QAction *details)
{
    const Status status = statusOf(verification);
    const QString warning = warningAboutRedaction(verification.redacted);
    QWidget *redaction = warning.isEmpty() ? nullptr : callout(Tone::Warn, tr("The patch is redacted"), warning);
    if (verification.verdict == BundleVerdict::Trusted) {
        QLayout *line = row({new Glyph("patch-check-fill", Hue::Ok),
                             new Line(status.word, Type::Strong, Hue::Ok),
                             {new Line(explanationOf(verification), Type::Small, Hue::Muted), 1},
                             button(details)},
                            8, {24, 6, 24, 6});
        return column({line, divider(), row({redaction}, 0, {24, redaction ? 12 : 0, 24, 0})}, 0);
    }
    QWidget *buttons = holding(
        column({row({button(details), trust->isEnabled() ? primary(button(trust)) : nullptr}), Item::spring()}, 0));
    return column({callout(status.tone, status.word, sealText(verification), buttons), redaction}, 8, {24, 12, 24, 0});
}

QString damageText(const QList<PartDamage> &damage, qsizetype most)
{
    QStringList lines;
    for (const PartDamage &one : damage.mid(0, most))
        lines << statusOf(one.kind).word + ": " + headline(QString(one.part).replace('\n', ' '), 120);
    if (damage.size() > most)
        lines << tr("%1 more").arg(damage.size() - most);
    return lines.join('\n');
}

} // namespace forge
