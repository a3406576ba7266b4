#include "models/Findings.h"

#include <QRegularExpression>

namespace forge {

bool isAmiss(const Finding &finding)
{
    // The sentence is all that is kept of a status, and its code reads the same in every language.
    static const QRegularExpression errorCode("[45][0-9]{2}");
    if (finding.kind == FindingKind::Status)
        return finding.summary.contains(errorCode);
    return finding.kind != FindingKind::FirstTabStop;
}

} // namespace forge
