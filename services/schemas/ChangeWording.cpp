#include "services/schemas/ChangeWording.h"

#include "models/HiddenText.h"
#include "models/Text.h"

namespace forge {
namespace {

constexpr qsizetype excerptWidth = 80;

QString excerptLine(const QString &text)
{
    // Escapes are written out first, since printable() would drop them.
    QString line = printable(withHiddenShown(text.left(4 * excerptWidth))).simplified();
    if (line.size() <= excerptWidth && text.size() <= 4 * excerptWidth)
        return line;
    const qsizetype gap = line.lastIndexOf(' ', std::min(line.size(), excerptWidth));
    line.truncate(gap > excerptWidth * 3 / 4 ? gap : excerptWidth);
    if (!line.isEmpty() && line.back().isHighSurrogate())
        line.chop(1);
    return line.trimmed() + QStringLiteral("…");
}

} // namespace

QString inQuotes(const QString &text)
{
    return tr("“%1”").arg(excerptLine(text));
}

QString inQuotes(std::string_view text)
{
    return inQuotes(QString::fromUtf8(QByteArrayView(text.substr(0, 16 * excerptWidth))));
}

QString shownValue(const Document &value)
{
    if (value.is_string())
        return inQuotes(value.get_ref<const std::string &>());
    return excerptLine(QString::fromStdString(value.dump()));
}

QString shownValues(const std::vector<const Document *> &values)
{
    return shortList(std::ssize(values), [&](qsizetype index) { return shownValue(*values[index]); });
}

} // namespace forge
