#pragma once

#include "models/Labels.h"

namespace forge {

/// One file of a bundle.
struct BundlePart {
    QString name;
    QString digest;
    qint64 size = 0;
    bool redacted = false; ///< A secret or a path of the core's machine was taken out of it.

    Fields fields() { return {{"name", name}, {"digest", digest}, {"size", size}, {"redacted", redacted}}; }
};

struct ClaimedCheck {
    QString name;
    bool passed = false;

    Fields fields() { return {{"name", name}, {"passed", passed}}; }
};

/// What the signer says of a run. The state and the decision are words, as a later Forge may know more of them.
struct BundleClaims {
    QString run;
    QString title;
    QString project;
    QString state;
    std::optional<QString> decision;
    QString baseCommit;
    QString tree;
    bool sandboxed = false;
    QList<ClaimedCheck> checks;
    int screenshots = 0;
    int unseen = 0;
    int rejected = 0;
    QDateTime exportedAt;
    QString exportedBy; ///< An account or a token, by the signer's word alone.
    QString forgeVersion;

    Fields fields()
    {
        return {{"run", run},
                {"title", title},
                {"project", project},
                {"state", state},
                {"decision", decision},
                {"base_commit", baseCommit},
                {"tree", tree},
                {"sandboxed", sandboxed},
                {"checks", checks},
                {"screenshots", screenshots},
                {"screenshots_unseen", unseen},
                {"screenshots_rejected", rejected},
                {"exported_at", exportedAt},
                {"exported_by", exportedBy},
                {"forge_version", forgeVersion}};
    }
};

enum class DamageKind : std::uint8_t { Altered, Missing, Added };

constexpr auto namesOf(DamageKind /*tag*/)
{
    return std::array{"altered", "missing", "added"};
}

struct PartDamage {
    QString part;
    DamageKind kind = DamageKind::Altered;

    Fields fields() { return {{"part", part}, {"kind", kind}}; }
    bool operator==(const PartDamage &) const = default;
};

struct ChainCheck {
    bool intact = false;
    qint64 entries = 0;
    qint64 redacted = 0; ///< Those whose place in the chain was checked, but not their text.

    Fields fields() { return {{"intact", intact}, {"entries", entries}, {"redacted", redacted}}; }
};

struct BundleSigner {
    QString fingerprint;
    std::optional<QString> name; ///< What this home calls the key. It never comes from the bundle.
    bool trusted = false;

    Fields fields() { return {{"fingerprint", fingerprint}, {"name", name}, {"trusted", trusted}}; }
};

/// The worst that was found. Only the last is a yes.
enum class BundleVerdict : std::uint8_t { Unsigned, Damaged, BrokenJournal, OtherTree, Untrusted, Trusted };

constexpr auto namesOf(BundleVerdict /*tag*/)
{
    return std::array{"bad_signature", "damaged", "broken_journal", "other_tree", "untrusted", "trusted"};
}

/// Without a signature that holds, nothing else in a bundle is read.
struct BundleVerification {
    BundleVerdict verdict = BundleVerdict::Unsigned;
    std::optional<BundleSigner> signer;
    QList<PartDamage> damage;
    std::optional<BundleClaims> claims;
    std::optional<ChainCheck> journal;
    int parts = 0;
    QStringList redacted;

    Fields fields()
    {
        return {{"verdict", verdict}, {"signer", signer}, {"damage", damage},    {"claims", claims},
                {"journal", journal}, {"parts", parts},   {"redacted", redacted}};
    }
};

Status statusOf(DamageKind kind);
Status statusOf(const BundleVerification &verification);
/// What the verdict means, and the next step.
QString explanationOf(const BundleVerification &verification);
/// Blank unless the patch has lost a secret, and so no longer gives its tree.
QString warningAboutRedaction(const QStringList &redactedParts);

} // namespace forge
