#include "services/workers/EventReader.h"

#include "models/Text.h"

#include <QJsonDocument>

namespace forge {

void EventReader::feed(QByteArrayView bytes)
{
    while (!bytes.isEmpty() && !m_transcript.ended) {
        const qsizetype end = bytes.indexOf('\n');
        const QByteArrayView part = end < 0 ? bytes : bytes.first(end);
        m_overlong = m_overlong || m_line.size() + part.size() > lineLimit;
        if (!m_overlong)
            m_line += part;
        if (end < 0)
            return;
        endLine();
        bytes = bytes.sliced(end + 1);
    }
}

void EventReader::endLine()
{
    const QByteArray line = std::exchange(m_line, {});
    if (std::exchange(m_overlong, false))
        m_transcript.report(ActivityKind::Note, tr("Passed over an event of more than %1 MiB.").arg(lineLimit >> 20));
    else if (line.startsWith('{'))
        m_adapter.readEvent(QJsonDocument::fromJson(line).object(), m_transcript);
}

} // namespace forge
