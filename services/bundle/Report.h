#pragma once

#include "models/operations/ScreenshotOperations.h"

#include <functional>

namespace forge {

/// The run, and the evidence of its newest revision.
struct ReportContents {
    Run run;
    Diff diff;
    ScreenshotList screenshots;
    QList<Receipt> receipts;
    QString signer;
    std::function<Result<QByteArray>(const QString &digest)> read; ///< A log or an image.
};

/// One HTML file that needs no other. It shows what a person can read through, and says where the rest is.
/// It has no time of its own, so exporting an unchanged run stores no second copy.
Result<QByteArray> writeReport(const ReportContents &contents);

/// "png" or "jpg".
QString suffixOfImage(const QByteArray &bytes);

} // namespace forge
