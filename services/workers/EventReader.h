#pragma once

#include "services/workers/Adapter.h"

namespace forge {

/// Turns a program's output, one JSON event a line, into a transcript. Other lines are passed over.
class EventReader
{
public:
    static constexpr qsizetype lineLimit = 8LL * 1024 * 1024;

    EventReader(const Adapter &adapter, Transcript &transcript) : m_adapter(adapter), m_transcript(transcript) {}

    void feed(QByteArrayView bytes);
    /// Also for the end of the output, which may lack a line break.
    void endLine();

private:
    const Adapter &m_adapter;
    Transcript &m_transcript;
    QByteArray m_line;
    bool m_overlong = false;
};

} // namespace forge
