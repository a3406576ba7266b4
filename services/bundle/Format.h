#pragma once

#include "models/Result.h"

// The names and limits of a bundle. docs/bundles.md describes the format, which only ever gains fields and parts.

namespace forge::format1 {

inline constexpr auto envelope = "attestation.dsse.json";
inline constexpr auto signer = "signer.pem";
inline constexpr auto report = "report.html";
inline constexpr auto run = "run.json";
inline constexpr auto activity = "activity.json";
inline constexpr auto journal = "journal.jsonl";

// In the folder of each revision.
inline constexpr auto patch = "change.patch";
inline constexpr auto diff = "diff.json";
inline constexpr auto screenshots = "screenshots.json";

inline QString inRevision(int number, const QString &name)
{
    return QString("revisions/%1/%2").arg(number).arg(name);
}

inline constexpr qsizetype maxParts = 100'000;
inline constexpr qint64 maxPartBytes = 256LL << 20;
inline constexpr qint64 maxEnvelopeBytes = 64LL << 20;
/// These are read before anything is known of the signer, and a value costs far more memory than it does bytes.
inline constexpr int maxEnvelopeValues = 10'000;
inline constexpr int maxStatementValues = 2'000'000;
inline constexpr int maxJournalLineValues = 10'000;
inline constexpr qint64 maxTotalBytes = 32LL << 30;
/// Parts may unpack to this much, and to `maxExpansion` times the size of the file beyond it.
inline constexpr qint64 freeExpansionBytes = 1LL << 30;
inline constexpr qint64 maxExpansion = 100;

} // namespace forge::format1
