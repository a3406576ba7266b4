#pragma once

#include "models/Bundle.h"
#include "models/operations/RunOperations.h"

namespace forge {

struct Attestation {
    QString run;
    QString tree;
    QString signer;          ///< The fingerprint of the core's key.
    QList<BundlePart> parts; ///< Every file of the bundle, each a blob for at least an hour.

    Fields fields() { return {{"run", run}, {"tree", tree}, {"signer", signer}, {"parts", parts}}; }
};

/// The core's half of an export. No reply holds a whole bundle, so none is too large to send.
struct AttestRun {
    static constexpr Declaration declaration{"run attest", "Sign a run's evidence, and list the blobs of its bundle",
                                             Permission::Read, "GET /runs/{id}/attestation"};
    using Reply = Attestation;

    QString id;

    Fields fields() { return {runField(id)}; }
};

struct ExportedBundle {
    QString file;
    qint64 bytes = 0;
    QString run;
    QString tree;
    QString signer;
    QStringList redacted;

    Fields fields()
    {
        return {{"file", file}, {"bytes", bytes},   {"run", run},
                {"tree", tree}, {"signer", signer}, {"redacted", redacted}};
    }
};

/// The caller's half: it asks whichever core for an AttestRun, and packs the parts into a file on this computer.
struct ExportRun {
    static constexpr Declaration declaration{"run export", "Write a run's evidence to one signed file",
                                             Permission::Read, nullptr};
    using Reply = ExportedBundle;

    QString id;
    QString out;
    bool replace = false;

    Fields fields()
    {
        return {runField(id),
                {"out", out, "The new ZIP file, on this computer", Field::Required | Field::Path},
                {"replace", replace, "Replace that file if it exists"}};
    }
};

struct VerifyEvidence {
    static constexpr Declaration declaration{"evidence verify",
                                             "Check a bundle; exit 0 only if it is intact and its signer is trusted",
                                             Permission::Read, nullptr, Declaration::AboutThisComputer};
    using Reply = BundleVerification;

    QString bundle;
    QStringList keys;
    std::optional<QString> tree;

    Fields fields()
    {
        return {{"bundle", bundle, "A file from forge run export", Field::Subject | Field::Path},
                {"key", keys, "Trust this fingerprint or PEM file, in place of the trusted signers"},
                {"tree", tree, "Say no unless it is about this Git tree"}};
    }
};

struct SignerKey {
    QString fingerprint;
    QString publicKey; ///< PEM.

    Fields fields() { return {{"fingerprint", fingerprint}, {"public_key", publicKey}}; }
};

struct ShowSigner {
    static constexpr Declaration declaration{"signer show", "Show the public key with which the core signs bundles",
                                             Permission::Read, "GET /signer"};
    using Reply = SignerKey;

    static Fields fields() { return {}; }
};

struct TrustedSigner {
    std::optional<QString> name; ///< Without one, it is a key of this home's own core.
    QString fingerprint;
    QDateTime trustedAt;

    QString title() const { return name.value_or(tr("this Forge")); }

    Fields fields() { return {{"name", name}, {"fingerprint", fingerprint}, {"trusted_at", trustedAt}}; }
};

struct SignerList {
    QList<TrustedSigner> signers;

    Fields fields() { return {{"signers", signers}}; }
};

struct TrustSigner {
    static constexpr Declaration declaration{"signer trust", "Trust the bundles that a key signs", Permission::Decide,
                                             nullptr, Declaration::AboutThisComputer};
    using Reply = SignerList;

    QString key;
    QString name;

    Fields fields()
    {
        return {{"key", key, "Its whole fingerprint, or a PEM file", Field::Subject},
                {"name", name, "What to call its owner", Field::Required}};
    }
};

struct ListSigners {
    static constexpr Declaration declaration{"signer list", "List the keys that this computer trusts", Permission::Read,
                                             nullptr, Declaration::AboutThisComputer};
    using Reply = SignerList;

    static Fields fields() { return {}; }
};

struct DistrustSigner {
    static constexpr Declaration declaration{"signer distrust", "Stop trusting a key", Permission::Decide, nullptr,
                                             Declaration::AboutThisComputer};
    using Reply = SignerList;

    QString signer;

    Fields fields() { return {{"signer", signer, "Its name or its whole fingerprint", Field::Subject}}; }
};

} // namespace forge
