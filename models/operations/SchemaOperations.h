#pragma once

#include "models/Operation.h"
#include "models/SchemaReview.h"

// These work on files, in the caller's process.

namespace forge {

inline Field toolListField(QString &file)
{
    return {"file", file, "A saved tools/list result, or - for standard input", Field::Subject | Field::Path};
}

inline Field lockFileField(QString &lock)
{
    return {"lock", lock, "The lock file; by default the list's name with .lock", Field::Path};
}

struct DigestSchemas {
    static constexpr Declaration declaration{"schema digest", "Print the digest of a list and of each of its tools",
                                             Permission::Read, nullptr, Declaration::AboutThisComputer};
    using Reply = Done;

    QString file;

    Fields fields() { return {toolListField(file)}; }
};

struct DiffSchemas {
    static constexpr Declaration declaration{"schema diff", "Say what changed between two lists, and what it risks",
                                             Permission::Read, nullptr, Declaration::AboutThisComputer};
    using Reply = SchemaDiff;

    QString before;
    QString after;

    Fields fields()
    {
        return {{"old", before, "The earlier list, or a lock file", Field::Subject | Field::Path},
                {"new", after, "The later list, or a lock file", Field::Subject | Field::Path}};
    }
};

struct LintSchemas {
    static constexpr Declaration declaration{"schema lint", "Look for hidden text, look-alikes and broken schemas",
                                             Permission::Read, nullptr, Declaration::AboutThisComputer};
    using Reply = SchemaFindings;

    QString file;

    Fields fields() { return {toolListField(file)}; }
};

struct ShowSchemas {
    static constexpr Declaration declaration{"schema show", "Read a list's tools as documentation", Permission::Read,
                                             nullptr, Declaration::AboutThisComputer};
    using Reply = Done;

    QString file;
    QStringList tools;

    Fields fields() { return {toolListField(file), {"tool", tools, "Only this tool"}}; }
};

struct ValidateArguments {
    static constexpr Declaration declaration{"schema validate",
                                             "Check the arguments of a call against its tool's schema",
                                             Permission::Read, nullptr, Declaration::AboutThisComputer};
    using Reply = Done;

    QString file;
    QString tool;
    QString arguments;

    Fields fields()
    {
        return {toolListField(file),
                {"tool", tool, "The tool's name", Field::Subject},
                {"args", arguments, "The arguments, as a JSON object", Field::Required}};
    }
};

/// Which tools of a list a decision is about.
struct ToolChoice {
    QString file;
    QStringList tools;
    bool instructions = false;
    std::optional<QString> digest; ///< A blank one, as from an unset variable, matches nothing.
    QString note;
    QString lock;

    bool namesNothing() const { return tools.isEmpty() && !instructions; }

    Fields fields()
    {
        return {toolListField(file),
                {"tool", tools, "A tool's name"},
                {"instructions", instructions, "The server's instructions"},
                {"digest", digest, "Refuse unless this is the digest of the list, or of the one thing named"},
                {"note", note, "Why, for whoever reads the lock file"},
                lockFileField(lock)};
    }
};

struct ApproveSchemas : ToolChoice {
    static constexpr Declaration declaration{"schema approve",
                                             "Approve tools in a lock file: those named, or all that are undecided",
                                             Permission::Decide, nullptr, Declaration::AboutThisComputer};
    using Reply = Done;
};

struct RejectSchemas : ToolChoice {
    static constexpr Declaration declaration{"schema reject", "Record in a lock file that tools are rejected",
                                             Permission::Decide, nullptr, Declaration::AboutThisComputer};
    using Reply = Done;
};

enum class DriftFormat : std::uint8_t { Text, Json, Sarif };

constexpr auto namesOf(DriftFormat /*tag*/)
{
    return std::array{"text", "json", "sarif"};
}

struct CheckSchemas {
    static constexpr Declaration declaration{"schema check", "Fail if a list is not what its lock file approves",
                                             Permission::Read, nullptr, Declaration::AboutThisComputer};
    using Reply = Done;

    QString file;
    QString lock;
    std::optional<DriftFormat> format;
    bool allowRejected = false;

    Fields fields()
    {
        return {
            toolListField(file),
            lockFileField(lock),
            {"format", format, "How to report"},
            {"allow_rejected", allowRejected, "Pass tools that were rejected as they are, if your client blocks them"}};
    }
};

} // namespace forge
