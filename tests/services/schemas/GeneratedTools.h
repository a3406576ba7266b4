#pragma once

#include "services/schemas/Document.h"

#include <QRandomGenerator>

namespace forge {

/// Tools, edits of them and arguments for them, all from one seed. The pools of names and numbers are small, so that
/// arguments often land on either side of a rule.
class GeneratedTools
{
public:
    explicit GeneratedTools(quint32 seed) : m_random(seed) {}

    /// Its input schema takes one parameter, "a", which may use any keyword.
    Document tool();
    Document arguments() { return {{"a", value(2)}}; }

    /// Each of these three gives the pointer of what it touched, which may have come out the same.
    std::string editAnything(Document &tool);
    std::string editSchema(Document &tool);
    std::string respell(Document &tool);

    /// The same JSON with its keys shuffled, and other spacing and escapes.
    std::string reformatted(const Document &value);

private:
    int below(std::size_t count) { return m_random.bounded(static_cast<int>(count)); }
    Document oneOf(const Document &list) { return list[below(list.size())]; }
    Document someOf(Document list);
    Document value(int depth);
    Document schema(int depth, bool mayRefer);
    std::string addKeyword(Document &schema, int depth, bool mayRefer);
    std::string anySchemaIn(const Document &tool);

    QRandomGenerator m_random;
};

/// A list of these tools, read as a server's would be.
ToolList listOfDocuments(const Document &tools);

} // namespace forge
