#pragma once

#include "models/SchemaReview.h"

#include <map>

namespace forge {

/// The findings of one tool. Each rule has room for a few at each risk, so none can crowd out another.
class ToolFindings
{
public:
    explicit ToolFindings(QString tool = {}) : m_tool(std::move(tool)) {}

    void add(std::string_view path, SchemaFinding finding);
    const QList<SchemaFinding> &all() const { return m_findings; }

private:
    struct Room {
        int taken = 0;
        qsizetype last = 0; ///< In m_findings.
    };

    QString m_tool;
    QList<SchemaFinding> m_findings;
    std::map<std::pair<LintRule, Risk>, Room> m_rooms;
};

} // namespace forge
