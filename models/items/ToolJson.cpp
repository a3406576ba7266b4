#include "models/items/ToolJson.h"

#include "models/HiddenText.h"
#include "models/Text.h"
#include "models/items/ToolPairing.h"
#include "models/items/ToolText.h"

namespace forge {
namespace {

QString withJsonEscapes(const QByteArray &json)
{
    QString text;
    for (const char32_t code : QString::fromUtf8(json).toUcs4()) {
        const auto units = QChar::fromUcs4(code);
        if (code < 0x7f ||
            (QChar::isPrint(code) && !QChar::isSpace(code) && !drawsNothing(code) && !runsRightToLeft(code))) {
            text += QStringView(units);
            continue;
        }
        for (const char16_t unit : units)
            text += "\\u" + QString::number(unit, 16).rightJustified(4, '0');
    }
    return text;
}

struct JsonLines {
    QStringList texts;
    QList<std::size_t> places;
};

/// Breaks JSON that has no white space into lines, and leaves every token as it is.
class JsonIndenter
{
public:
    JsonLines linesOf(const QString &json)
    {
        for (qsizetype at = 0; at < json.size(); ++at) {
            const QChar letter = json[at];
            if (letter == '"') {
                const qsizetype start = at++;
                while (json[at] != '"')
                    at += json[at] == '\\' ? 2 : 1;
                m_line += json.sliced(start, at + 1 - start);
            } else if (const QString two = json.mid(at, 2); two == "{}" || two == "[]") {
                m_line += two;
                ++at;
            } else {
                add(letter);
            }
        }
        endLine();
        return m_lines;
    }

private:
    void add(QChar letter)
    {
        if (letter == '}' || letter == ']') {
            endLine();
            m_key = QString::number(m_parents.takeLast());
        } else if (letter == ':') {
            m_key = m_line;
        }
        m_line += letter;
        if (letter == ':')
            m_line += ' ';
        if (letter == ',' || letter == '{' || letter == '[')
            endLine();
        if (letter == '{' || letter == '[')
            m_parents << m_lines.places.last();
    }

    void endLine()
    {
        // A member is known by its key, and an item by what it is.
        const QString name = m_key.isEmpty() ? m_line.chopped(m_line.endsWith(',') ? 1 : 0) : m_key;
        m_lines.places << qHash(name, m_parents.isEmpty() ? 0 : m_parents.last());
        m_lines.texts << QString(m_parents.size() * 2, ' ') + m_line;
        m_line.clear();
        m_key.clear();
    }

    JsonLines m_lines;
    QList<std::size_t> m_parents;
    QString m_line;
    QString m_key;
};

JsonLines jsonLinesOf(const ServedTool &tool)
{
    return JsonIndenter().linesOf(withJsonEscapes(tool.json));
}

} // namespace

QString withIndentation(const QString &json)
{
    return JsonIndenter().linesOf(json).texts.join('\n');
}

Listing indentedJsonOf(const ReviewedTool &tool)
{
    const JsonLines after = jsonLinesOf(tool.newest());
    Listing listing;
    if (!tool.hasTwoVersions()) {
        for (int line = 0; line < after.texts.size(); ++line)
            listing.addLines(ListingRow::Kind::Single, {}, {after.texts[line], line + 1});
        return listing;
    }
    const JsonLines before = jsonLinesOf(*tool.before);
    for (const auto [old, now] : pairByPlace(before.places, after.places)) {
        const QString left = before.texts.value(old);
        const QString right = after.texts.value(now);
        const bool same = left == right || left + ',' == right || left == right + ',';
        listing.addLines(ListingRow::Kind::Pair, {left, old + 1, same ? LineKind::Context : LineKind::Removed},
                         {right, now + 1, same ? LineKind::Context : LineKind::Added});
    }
    return listing;
}

Listing canonicalJsonOf(const ReviewedTool &tool)
{
    Listing listing;
    const auto add = [&listing](const ServedTool &version, const QString &title) {
        listing.files << ListingFile{static_cast<int>(listing.rows.size()), title, version.digest};
        listing.rows << ListingRow{.kind = ListingRow::Kind::File};
        listing.addLines(ListingRow::Kind::Single, {}, {withJsonEscapes(version.json), 1});
    };
    if (tool.after)
        add(*tool.after, tool.hasTwoVersions() ? tr("After") : tr("As served"));
    if (tool.before && tool.fate() != ToolFate::Unchanged)
        add(*tool.before, tr("Before"));
    return listing;
}

} // namespace forge
