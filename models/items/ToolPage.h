#pragma once

#include "models/ToolDocumentation.h"
#include "models/items/ToolDecisions.h"
#include "models/items/ToolText.h"

namespace forge {

/// One version of a row. With no name it is prose across the whole width.
struct ToolCell {
    StyledText name;
    StyledText type;
    StyledText body;
    RunMark mark = RunMark::None;
    bool present = false;
};

struct ToolPageRow {
    enum class Kind : std::uint8_t {
        Heading, ///< Its title is the name of `after`, and its remark the body.
        Notice,  ///< An icon, the body of `after`, and its type at the far end.
        Prose,
        Field,
    };

    Kind kind = Kind::Prose;
    ToolCell before;
    ToolCell after;
    int depth = 0;
    QString icon;
    Tone tone = Tone::Muted;
    bool continues = false; ///< It holds more of the text of the row above.
    bool chosen = false;
    int tool = -1; ///< The one that a click leads to.
};

/// What the operator reads about a tool or a change. Making one takes time, so do it off the window's thread.
struct ToolPage {
    enum class Form : std::uint8_t { Compared, Newest };

    /// `chosenChange` stands out among the tool's changes.
    static ToolPage ofTool(const ReviewedTool &tool, const ToolDocumenter &documenter, Form form,
                           int chosenChange = -1);
    static ToolPage ofChange(const ToolDecisions &decisions, int change);

    /// Adds as many rows as the length of its text needs.
    void add(const ToolPageRow &row);
    void addHeading(const QString &title, const QString &remark = {});
    /// All of it, for the clipboard and for a screen reader.
    QString text() const;

    QList<ToolPageRow> rows;
    bool twoSided = false; ///< Prose and fields have a `before` beside their `after`.
};

} // namespace forge
