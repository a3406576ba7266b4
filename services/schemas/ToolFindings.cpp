#include "services/schemas/ToolFindings.h"

#include "models/Text.h"

namespace forge {

void ToolFindings::add(std::string_view path, SchemaFinding finding)
{
    constexpr int most = 10;
    constexpr std::size_t longestPath = 4096;
    Room &room = m_rooms[{finding.rule, finding.risk}];
    if (++room.taken == most + 1)
        m_findings[room.last].summary += ' ' + tr("More findings like this one are not listed.");
    if (room.taken > most)
        return;
    // A huge key is not copied into every finding below it; they point to what holds it.
    if (path.size() > longestPath)
        path = path.substr(0, path.rfind('/', longestPath));
    finding.tool = m_tool;
    finding.path = QString::fromUtf8(QByteArrayView(path));
    room.last = m_findings.size();
    m_findings << std::move(finding);
}

} // namespace forge
