#include "models/items/Wrapping.h"

namespace forge {
namespace {

int columnAfter(int column, QChar character)
{
    constexpr char16_t firstWide = 0x2e80; // East Asian scripts start here. Each half of an emoji counts as one.
    if (character == '\t')
        return column + tabColumns - column % tabColumns;
    return column + (character.unicode() >= firstWide && !character.isSurrogate() ? 2 : 1);
}

} // namespace

Wrapped wrap(QStringView text, int columns)
{
    Wrapped wrapped{.starts = {0}};
    for (qsizetype at = 0; at < text.size() && text[at].isSpace(); ++at)
        wrapped.indent = columnAfter(wrapped.indent, text[at]);
    wrapped.indent = std::min(wrapped.indent + 2, columns / 3);

    int room = columns;
    int column = 0;
    int pleasant = 0;
    for (int at = 0; at < text.size(); ++at) {
        column = columnAfter(column, text[at]);
        if (column > room && at > wrapped.starts.last() && !text[at].isLowSurrogate()) {
            const int start = pleasant > wrapped.starts.last() ? pleasant : at;
            wrapped.starts.append(start);
            room = columns - wrapped.indent;
            column = 0;
            at = start - 1;
        } else if (column > room / 2 && QStringView(u" ,;(>").contains(text[at])) {
            pleasant = at + 1;
        }
    }
    return wrapped;
}

} // namespace forge
