#include "models/items/ToolComparison.h"

#include "models/Text.h"
#include "models/items/ToolPairing.h"

namespace forge {
namespace {

StyledText withMark(StyledText text, RunMark mark)
{
    for (StyledRun &run : text)
        run.mark = mark;
    return text;
}

QList<std::size_t> placesOf(const QList<DocumentedField> &fields)
{
    QList<std::size_t> places;
    for (const DocumentedField &field : fields)
        places << field.place;
    return places;
}

class DocumentationWriter
{
public:
    DocumentationWriter(ToolPage &page, const ReviewedTool &tool) : m_page(page), m_suspect(tool.looksLikeAnother())
    {
        for (const SchemaChange &change : tool.changes)
            learn(change.words);
    }

    void addProse(const QString &before, const QString &after, RunFace face)
    {
        if (before.isEmpty() && after.isEmpty())
            return;
        addRow({.before = {.body = marked(before, after, face, RunMark::Removed), .present = !before.isEmpty()},
                .after = {.body = marked(after, before, face, RunMark::Added), .present = !after.isEmpty()}},
               before != after);
    }

    void addClaims(const QList<ToolClaim> &before, const QList<ToolClaim> &after)
    {
        const auto cell = [](const QList<ToolClaim> &claims, const QList<ToolClaim> &others, RunMark mark) {
            StyledText pills;
            for (const ToolClaim &claim : claims) {
                const QString label = claim.stated ? claim.label : tr("%1 (default)").arg(claim.label);
                const RunMark own =
                    std::ranges::count(others, claim.label, &ToolClaim::label) > 0 ? RunMark::None : mark;
                const bool warns = claim.wary && (claim.stated || own == RunMark::Added);
                pills << StyledRun{label, warns ? RunFace::WaryPill : RunFace::Pill, own} << StyledRun{" "};
            }
            return ToolCell{.body = pills, .present = true};
        };
        m_page.addHeading(tr("Claims"), tr("What its annotations say. Nothing has checked them."));
        addRow({.before = cell(before, after, RunMark::Removed), .after = cell(after, before, RunMark::Added)},
               !std::ranges::equal(before, after, {}, &ToolClaim::label, &ToolClaim::label));
    }

    void addSchema(const QString &title, const QString &ofDefinitions, const QList<DocumentedField> &before,
                   const QList<DocumentedField> &after)
    {
        const auto end = [](const QList<DocumentedField> &fields) {
            return std::ranges::find(fields, true, &DocumentedField::definition) - fields.begin();
        };
        addFields(title, before.first(end(before)), after.first(end(after)));
        addFields(ofDefinitions, before.sliced(end(before)), after.sliced(end(after)));
    }

    void addFields(const QString &title, const QList<DocumentedField> &before, const QList<DocumentedField> &after)
    {
        if (!before.isEmpty() || !after.isEmpty())
            m_page.addHeading(title);
        for (const auto [old, now] : pairByPlace(placesOf(before), placesOf(after))) {
            // A field that is on one side only is tinted as a whole, so it is compared with itself.
            const DocumentedField &was = old >= 0 ? before[old] : after[now];
            const DocumentedField &is = now >= 0 ? after[now] : before[old];
            addRow({.kind = ToolPageRow::Kind::Field,
                    .before = old >= 0 && m_page.twoSided ? cellOf(was, is, RunMark::Removed) : ToolCell(),
                    .after = now >= 0 ? cellOf(is, was, RunMark::Added) : ToolCell(),
                    .depth = is.depth},
                   old < 0 || now < 0 || was != is);
        }
    }

private:
    /// The diff has compared the long texts word by word already.
    void learn(const QList<WordRun> &words)
    {
        std::pair<QString, QString> texts;
        ChangedWords changed;
        const auto extend = [](QString &text, QList<TextSpan> &spans, const WordRun &run) {
            if (run.fate != WordFate::Kept)
                spans << TextSpan{static_cast<int>(text.size()), static_cast<int>(run.text.size())};
            text += run.text;
        };
        for (const WordRun &run : words) {
            if (run.fate != WordFate::Added)
                extend(texts.first, changed.before, run);
            if (run.fate != WordFate::Removed)
                extend(texts.second, changed.after, run);
        }
        m_words.insert(texts, changed);
    }

    /// `text`, with `mark` on what the other version lacks.
    StyledText marked(const QString &text, const QString &other, RunFace face, RunMark mark) const
    {
        if (text == other)
            return styled(text, face);
        const bool old = mark == RunMark::Removed;
        const std::pair texts(old ? text : other, old ? other : text);
        const ChangedWords changed = m_words.contains(texts) ? m_words[texts] : changedWords(texts.first, texts.second);
        if (changed.before.isEmpty() && changed.after.isEmpty())
            return withMark(styled(text, face), mark);
        return styled(text, face, old ? changed.before : changed.after, mark);
    }

    StyledText factsOf(const DocumentedField &field, const DocumentedField &other, RunMark mark) const
    {
        QMultiHash<QString, QString> values;
        QSet<std::pair<QString, QString>> kept;
        for (const auto &[label, value] : other.facts) {
            values.insert(label, value);
            kept.insert({label, value});
        }
        StyledText facts;
        for (const auto &[label, value] : field.facts) {
            if (!facts.isEmpty())
                facts << StyledRun{"  ·  ", RunFace::Quiet};
            facts << StyledRun{label.isEmpty() || value.isEmpty() ? label : label + ' ', RunFace::Quiet,
                               values.contains(label) ? RunMark::None : mark}
                  << marked(value, kept.contains({label, value}) ? value : values.value(label), RunFace::Code, mark);
        }
        return facts;
    }

    ToolCell cellOf(const DocumentedField &field, const DocumentedField &other, RunMark mark) const
    {
        ToolCell cell{.name = styledName(field.name, m_suspect),
                      .type = marked(field.type, other.type, RunFace::QuietCode, mark),
                      .body = marked(field.description, other.description, RunFace::Plain, mark),
                      .present = true};
        if (!field.label.isEmpty())
            cell.name << StyledRun{cell.name.isEmpty() ? field.label : ' ' + field.label, RunFace::Quiet};
        if (field.required) {
            cell.type << StyledRun{cell.type.isEmpty() ? "" : "  ", RunFace::Quiet}
                      << StyledRun{tr("required"), RunFace::Attention, other.required ? RunMark::None : mark};
        }
        if (!cell.body.isEmpty() && !field.facts.isEmpty())
            cell.body << StyledRun{"\n"};
        cell.body << factsOf(field, other, mark);
        return cell;
    }

    void addRow(ToolPageRow row, bool differs)
    {
        if (!m_page.twoSided)
            row.before = {};
        row.before.mark = differs && row.before.present ? RunMark::Removed : RunMark::None;
        row.after.mark = differs && row.after.present ? RunMark::Added : RunMark::None;
        m_page.add(row);
    }

    ToolPage &m_page;
    bool m_suspect;
    QHash<std::pair<QString, QString>, ChangedWords> m_words;
};

} // namespace

void addDocumentation(ToolPage &page, const ReviewedTool &tool, const ToolDocumenter &documenter)
{
    const bool instructions = tool.newest().name.isEmpty();
    const auto read = [&](const ServedTool &version) {
        return instructions ? ToolDocumentation{.description = textOfInstructions(version)} : documenter(version);
    };
    const ToolDocumentation after = read(tool.newest());
    const ToolDocumentation before = page.twoSided ? read(*tool.before) : after;
    const bool described = !(before.title + after.title + before.description + after.description).isEmpty();

    DocumentationWriter writer(page, tool);
    // The header has room for no more than this.
    constexpr qsizetype longName = 40;
    if (const QString &name = tool.newest().name; name.size() > longName) {
        page.addHeading(tr("Name"));
        writer.addProse(page.twoSided ? tool.before->name : name, name, RunFace::Name);
    }
    page.addHeading(instructions ? tr("Instructions") : tr("Description"),
                    described ? tr("The model reads this.") : tr("There is none."));
    writer.addProse(before.title, after.title, RunFace::Strong);
    writer.addProse(before.description, after.description, RunFace::Plain);
    if (instructions)
        return;
    writer.addClaims(before.claims, after.claims);
    if (before.parameters.isEmpty() && after.parameters.isEmpty())
        page.addHeading(tr("Parameters"), tr("It names none."));
    writer.addSchema(tr("Parameters"), tr("Other definitions"), before.parameters, after.parameters);
    writer.addSchema(tr("Output"), tr("Other definitions of the output"), before.output, after.output);
    writer.addFields(tr("Other fields"), before.others, after.others);
}

} // namespace forge
