#include "services/schemas/Quoting.h"

#include "models/HiddenText.h"
#include "models/Text.h"

namespace forge {
namespace {

constexpr qsizetype longestExcerpt = 160;

} // namespace

QString quotedExcerpt(const QString &text)
{
    QString excerpt = text;
    if (text.size() > longestExcerpt)
        excerpt = text.left(text[longestExcerpt].isLowSurrogate() ? longestExcerpt - 1 : longestExcerpt) + u'…';
    return u'“' + printable(withHiddenShown(excerpt)).replace('\n', ' ').replace('\t', ' ') + u'”';
}

QString quotedExcerpt(std::string_view utf8)
{
    constexpr std::size_t enough = 4 * (longestExcerpt + 1);
    return quotedExcerpt(QString::fromUtf8(QByteArrayView(utf8.substr(0, enough))));
}

} // namespace forge
