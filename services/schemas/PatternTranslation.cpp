#include "services/schemas/PatternTranslation.h"

#include <unicode/uchar.h>

#include <charconv>

namespace forge {
namespace {

constexpr std::string_view spaceRanges = R"(\t-\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff)";
constexpr std::string_view otherRanges = R"(\x00-\x08\x0e-\x1f!-\x9f\xa1-\u167f\u1681-\u1fff\u200b-\u2027\u202a-\u202e)"
                                         R"(\u2030-\u205e\u2060-\u2fff\u3001-\ufefe\uff00-\u{10ffff})";

bool beginsWithClassEscape(std::string_view text)
{
    return text.size() > 1 && text[0] == '\\' && std::string_view("dDwWsSpP").find(text[1]) != std::string_view::npos;
}

/// The value of a \uXXXX at the start, or 0.
char16_t escapedUnitOf(std::string_view text)
{
    std::uint16_t unit = 0;
    if (text.size() >= 6 && text.starts_with("\\u"))
        std::from_chars(&text[2], &text[2] + 4, unit, 16);
    return unit;
}

/// PCRE2 knows general categories by their short names alone.
std::string pcrePropertyOf(std::string name)
{
    if (name.starts_with("gc=") || name.starts_with("General_Category="))
        name.erase(0, name.find('=') + 1);
    const int mask = u_getPropertyValueEnum(UCHAR_GENERAL_CATEGORY_MASK, name.c_str());
    return mask == UCHAR_INVALID_CODE
               ? name
               : u_getPropertyValueName(UCHAR_GENERAL_CATEGORY_MASK, mask, U_SHORT_PROPERTY_NAME);
}

class PatternTranslator
{
public:
    explicit PatternTranslator(std::string_view source) : m_rest(source) {}

    Result<TranslatedPattern> translate()
    {
        while (!m_rest.empty()) {
            if (m_rest.size() > 1 && m_rest[0] == '\\')
                TRY(readEscape());
            else if (m_classStart)
                readInClass();
            else
                TRY(readOutsideClass());
        }
        return std::move(m_result);
    }

private:
    void replace(std::size_t length, std::string_view with)
    {
        m_result.pcre += with;
        m_rest.remove_prefix(length);
    }
    void keep(std::size_t length) { replace(length, m_rest.substr(0, length)); }

    Error foreign(std::size_t length) const
    {
        return {ErrorCode::BadInput,
                tr("ECMAScript has no “%1”.").arg(QString::fromUtf8(QByteArrayView(m_rest.substr(0, length))))};
    }

    Result<void> readEscape()
    {
        const char letter = m_rest[1];
        if (std::string_view("aeghijlmoqyzACEFGHIJKLMNOQRTUVXYZ").find(letter) != std::string_view::npos)
            return foreign(2);
        const bool isClass = beginsWithClassEscape(m_rest);
        const char16_t high = escapedUnitOf(m_rest);
        const char16_t low = QChar::isHighSurrogate(high) ? escapedUnitOf(m_rest.substr(6)) : u'\0';
        const std::size_t brace =
            m_rest.substr(2).starts_with('{') ? m_rest.substr(0, 80).find('}') : std::string_view::npos;
        if (letter == 's' || letter == 'S') {
            const std::string ranges(letter == 's' ? spaceRanges : otherRanges);
            replace(2, m_classStart ? ranges : '[' + ranges + ']');
        } else if (letter == 'v') {
            replace(2, "\\x0b");
        } else if (QChar::isLowSurrogate(low)) {
            replace(12, "\\u{" + QByteArray::number(QChar::surrogateToUcs4(high, low), 16).toStdString() + '}');
        } else if ((letter == 'p' || letter == 'P') && brace != std::string_view::npos) {
            keep(3);
            replace(brace - 2, pcrePropertyOf(std::string(m_rest.substr(0, brace - 3))) + '}');
        } else if (letter == 'c' && m_rest.size() > 2 && !QChar::isLetter(static_cast<uchar>(m_rest[2]))) {
            return foreign(2); // PCRE2 would swallow a bracket or a backslash here.
        } else {
            keep(2);
        }
        if (isClass && m_classStart && m_rest.starts_with('-'))
            replace(1, "\\-"); // As in [\w-.], which is no range.
        return {};
    }

    void readInClass()
    {
        const char first = m_rest[0];
        if (first == ']') {
            m_result.longestClass = std::max(m_result.longestClass, m_result.pcre.size() - *m_classStart);
            m_classStart.reset();
        }
        // PCRE2 would see a POSIX class in [[:alpha:]], and a faulty one in [:a:], [.a.] and [=a=].
        const bool isPosix = std::string_view("[:.=").find(first) != std::string_view::npos;
        if (isPosix || (first == '-' && beginsWithClassEscape(m_rest.substr(1))))
            m_result.pcre += '\\';
        keep(1);
    }

    Result<void> readOutsideClass()
    {
        if (m_rest.starts_with("(*") || m_rest.starts_with("(?<*"))
            return foreign(m_rest.find('*') + 1);
        if (m_rest.starts_with("(?") && m_rest.find_first_of(":=!<", 2) != 2)
            return foreign(std::min<std::size_t>(3, m_rest.size()));
        if (m_rest.starts_with("*+") || m_rest.starts_with("++") || m_rest.starts_with("?+"))
            return foreign(2);
        if (m_rest[0] == '[')
            m_classStart = m_result.pcre.size();
        if (m_rest[0] == '{') {
            std::uint32_t count = 0;
            std::from_chars(m_rest.data() + 1, m_rest.data() + m_rest.size(), count);
            m_result.longestCount = std::max<std::size_t>(m_result.longestCount, count);
        }
        replace(1, m_rest[0] == '.' ? R"([^\n\r\u2028\u2029])" : m_rest.substr(0, 1));
        return {};
    }

    std::string_view m_rest;
    TranslatedPattern m_result;
    std::optional<std::size_t> m_classStart;
};

} // namespace

Result<TranslatedPattern> translatePattern(std::string_view ecmaScript)
{
    return PatternTranslator(ecmaScript).translate();
}

} // namespace forge
