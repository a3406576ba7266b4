#pragma once

#include "models/Labels.h"
#include "services/bundle/Html.h"
#include "services/bundle/Report.h"

// The sections of the report, and the small pieces that they share.

namespace forge::report {

inline Html tag(const QByteArray &name, const QList<Html> &children = {}, const Html::Attributes &attributes = {})
{
    return Html::element(name, children, attributes);
}

Html badge(const Status &status);
Html remark(const QString &text);
QString timeText(const QDateTime &time);
/// A box that opens on a click.
Html fold(const QList<Html> &summary, const Html &body, bool open);

Result<Html> screenshots(const ReportContents &contents);
Result<Html> checks(const ReportContents &contents);
Html change(const Diff &diff, int revision);
Html journal(const QList<Receipt> &receipts);

} // namespace forge::report
