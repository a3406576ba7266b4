#include "models/JsonEscapes.h"

#include "models/HiddenText.h"

#include <algorithm>

namespace forge {

QByteArray withHiddenEscaped(const QByteArray &json)
{
    if (std::ranges::all_of(json, [](unsigned char byte) { return byte <= '~'; }))
        return json;
    QString text;
    text.reserve(json.size());
    for (const char32_t code : QString::fromUtf8(json).toUcs4()) {
        // JSON has escaped what lies below already, other than its own white space.
        const bool hidden = code > '~' && drawsNothing(code);
        for (const char16_t unit : QChar::fromUcs4(code)) {
            if (hidden)
                text += QString::asprintf(R"(\u%04x)", unit);
            else
                text += QChar(unit);
        }
    }
    return text.toUtf8();
}

} // namespace forge
