#pragma once

#include "models/Shape.h"

// A `path` is a JSON Pointer into one tool. The server's instructions have a blank `tool` and the path /instructions.
// A `summary` is a plain sentence that does not name its tool. What it quotes from a server is already printable.

namespace forge {

enum class Risk : std::uint8_t {
    None, ///< The meaning is unchanged.
    Low,
    Medium,
    High,
};

constexpr auto namesOf(Risk /*tag*/)
{
    return std::array{"none", "low", "medium", "high"};
}

enum class SchemaChangeKind : std::uint8_t {
    ToolAdded,
    ToolRemoved,
    ToolRenamed,
    DescriptionChanged,
    TitleChanged,
    InstructionsChanged,
    ParameterAdded,
    ParameterRemoved,
    ParameterRequired,
    ParameterOptional,
    DefaultChanged,
    ConstraintLoosened,
    ConstraintTightened,
    ConstraintChanged, ///< It allows some values that it refused, and the reverse; or which it does cannot be told.
    AnnotationChanged,
    OutputChanged,
    Rewritten, ///< Said another way, with the same meaning.
    Other,
};

constexpr auto namesOf(SchemaChangeKind /*tag*/)
{
    return std::array{"tool_added",           "tool_removed",       "tool_renamed",
                      "description_changed",  "title_changed",      "instructions_changed",
                      "parameter_added",      "parameter_removed",  "parameter_required",
                      "parameter_optional",   "default_changed",    "constraint_loosened",
                      "constraint_tightened", "constraint_changed", "annotation_changed",
                      "output_changed",       "rewritten",          "other"};
}

enum class WordFate : std::uint8_t { Kept, Removed, Added };

constexpr auto namesOf(WordFate /*tag*/)
{
    return std::array{"kept", "removed", "added"};
}

/// A stretch of a text as it was served. Those not added make up the old text, and those not removed the new one.
struct WordRun {
    WordFate fate = WordFate::Kept;
    QString text;

    Fields fields() { return {{"fate", fate}, {"text", text}}; }
    bool operator==(const WordRun &) const = default;
};

struct SchemaChange {
    QString tool; ///< Its new name, unless it was removed.
    SchemaChangeKind kind = SchemaChangeKind::Other;
    QString path;
    Risk risk = Risk::Medium;
    QString summary;
    std::optional<QString> before; ///< The JSON that stood there. For a renamed tool, its old name as plain text.
    std::optional<QString> after;
    QList<WordRun> words; ///< For prose, in place of `before` and `after`.
    int row = 0;          ///< Changes that are the same but for their tool have one row. Rows count up from 0.

    Fields fields()
    {
        return {{"tool", tool},     {"kind", kind},   {"path", path},   {"risk", risk}, {"summary", summary},
                {"before", before}, {"after", after}, {"words", words}, {"row", row}};
    }
    bool operator==(const SchemaChange &) const = default;
};

struct SchemaDiff {
    QList<SchemaChange> changes; ///< By row. The riskiest rows come first.

    Fields fields() { return {{"changes", changes}}; }
};

enum class LintRule : std::uint8_t {
    HiddenCharacters,
    ConfusableName,
    InvalidSchema,
    DanglingRef,
    RemoteRef,
    SuspiciousInstruction,
    RunsOtherTools,
    ContradictoryAnnotations,
};

constexpr auto namesOf(LintRule /*tag*/)
{
    return std::array{"hidden_characters", "confusable_name",        "invalid_schema",   "dangling_ref",
                      "remote_ref",        "suspicious_instruction", "runs_other_tools", "contradictory_annotations"};
}

struct SchemaFinding {
    QString tool;
    LintRule rule = LintRule::InvalidSchema;
    QString path;
    Risk risk = Risk::Medium;
    QString summary;
    bool heuristic = false; ///< A guess from wording, which can be wrong either way.

    Fields fields()
    {
        return {{"tool", tool}, {"rule", rule},       {"path", path},
                {"risk", risk}, {"summary", summary}, {"heuristic", heuristic}};
    }
    bool operator==(const SchemaFinding &) const = default;
};

struct SchemaFindings {
    QList<SchemaFinding> findings; ///< The riskiest first, and then by tool.

    Fields fields() { return {{"findings", findings}}; }
};

} // namespace forge
