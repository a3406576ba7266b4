#pragma once

#include "models/SchemaReview.h"
#include "services/schemas/Document.h"

#include <set>

namespace forge {

/// A place in a tool, and what stands there, if anything.
struct Located {
    const Document *value = nullptr;
    std::string path;

    Located member(std::string_view key) const;
    Located element(std::size_t index) const;
};

/// One thing in the old tool and in the new one. References can put the two at different paths.
struct Versions {
    Located before;
    Located after;

    bool differ() const;
    bool both() const { return before.value && after.value; }
    bool neither() const { return !before.value && !after.value; }

    /// The new one, or else the one that was removed.
    const Located &latest() const { return after.value || !before.value ? after : before; }
    Versions member(std::string_view key) const { return {before.member(key), after.member(key)}; }

    /// Whether each is absent or of this type.
    bool are(Document::value_t type) const;

    /// The keys of both, where they are objects.
    std::set<std::string> keys() const;

    /// The same place without the values, for a change that is one row whatever else stands there.
    Versions placeOnly() const { return {{}, {nullptr, latest().path}}; }
};

/// The work of reading a value, as ChangeLog::spend counts it.
std::size_t weightOf(const Document &value);

/// Collects the changes of one tool, and bounds the work of finding them.
class ChangeLog
{
public:
    explicit ChangeLog(QString tool) : m_tool(std::move(tool)) {}

    /// Runs `compare`. If its work is out of proportion to `part`, its changes give way to one that shows `part` whole.
    void attempt(const QString &about, const Versions &part, const std::function<void()> &compare);

    /// Counts work in bytes handled. Past the allowance, both of these leave the present attempt.
    void spend(std::size_t work);
    [[noreturn]] static void giveUp();

    /// A change that brings suspect text becomes high, whatever `risk` is, unless the meaning is unchanged.
    SchemaChange &add(SchemaChangeKind kind, Risk risk, const Versions &place, const QString &summary);
    void addRewrite(const Versions &place, const QString &summary);

    /// Word by word if both are text, with at most the risk `ceiling`. `about` starts the sentence.
    void addProse(SchemaChangeKind kind, const QString &about, const Versions &text, Risk ceiling = Risk::Medium);

    /// Shows a difference as it is, member by member where both are objects. `owner` follows "of".
    void addUnclassified(const QString &owner, const QString &name, const Versions &place,
                         SchemaChangeKind kind = SchemaChangeKind::Other);

    /// Goes up with each change of meaning, and with each one that is met again.
    int differences() const { return m_differences; }
    void countAgain() { ++m_differences; }

    QList<SchemaChange> &changes() { return m_changes; }

private:
    SchemaChange &append(SchemaChange change, const Versions &place);

    QString m_tool;
    std::optional<std::size_t> m_allowance; ///< What is left of it, within an attempt.
    int m_differences = 0;
    QList<SchemaChange> m_changes;
};

} // namespace forge
