#include "services/schemas/Canonical.h"

#include "services/schemas/ChangeWording.h"
#include "services/schemas/ToolLists.h"

#include <QLocale>

#include <nlohmann/json.hpp>

#include <charconv>
#include <deque>

namespace forge {
namespace {

/// What may stand outside the tools.
constexpr std::size_t mostUncutBytes = 32ULL * 1024 * 1024;
constexpr std::uint64_t largestExactInteger = 1ULL << 53;

void appendString(std::string &out, std::string_view text)
{
    static constexpr std::string_view named = "\"\\\b\f\n\r\t";
    static constexpr std::string_view names = R"("\bfnrt)";
    static constexpr std::string_view hex = "0123456789abcdef";
    const auto isSpecial = [](unsigned char byte) { return byte < 0x20 || byte == '"' || byte == '\\'; };
    out += '"';
    while (true) {
        const std::size_t plain = std::ranges::find_if(text, isSpecial) - text.begin();
        out += text.substr(0, plain);
        if (plain == text.size())
            break;
        if (const std::size_t at = named.find(text[plain]); at != std::string_view::npos)
            out += {'\\', names[at]};
        else
            out += {'\\', 'u', '0', '0', hex[text[plain] >> 4], hex[text[plain] & 15]};
        text.remove_prefix(plain + 1);
    }
    out += '"';
}

/// UTF-8 sorts as UTF-16 does, except that U+E000 to U+FFFF, led by EE or EF, come after the surrogate pairs.
bool precedesInUtf16(std::string_view one, std::string_view other)
{
    const auto rank = [](unsigned char byte) { return (byte | 1) == 0xEF ? byte + 0x10 : byte; };
    return std::ranges::lexicographical_compare(one, other, {}, rank, rank);
}

std::string_view lineAround(std::string_view text, std::size_t offset)
{
    constexpr std::size_t reach = 30;
    const std::size_t line = text.substr(0, offset).rfind('\n') + 1;
    const std::string_view near = text.substr(std::max(line, offset - std::min(offset, reach)), 2 * reach);
    return near.substr(0, near.find_first_of("\r\n"));
}

/// The parser tells a handler no positions, so its input does.
struct TellingIterator {
    // NOLINTBEGIN(readability-identifier-naming): the standard library's names.
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char *;
    using reference = const char &;
    // NOLINTEND(readability-identifier-naming)

    reference operator*() const { return **at; }
    bool operator==(const TellingIterator &other) const { return *at == *other.at; }
    TellingIterator &operator++()
    {
        ++*at;
        return *this;
    }

    const char **at;
};

/// Writes each value as it is read, and puts an object's members in order when it ends.
class Canonicalizer final : public nlohmann::json_sax<nlohmann::json>
{
public:
    Canonicalizer(const JsonSource &source, std::size_t offset, ToolCutter *cutter)
        : m_source(source), m_cutter(cutter), m_at(source.text.data() + offset)
    {}

    Result<std::string> read()
    {
        const char *end = m_source.text.data() + m_source.text.size();
        if (!nlohmann::json::sax_parse(TellingIterator{&m_at}, TellingIterator{&end}, this,
                                       nlohmann::json::input_format_t::json, false))
            return m_problem;
        m_out.pop_back();
        return std::move(m_out);
    }

    std::size_t offset() const { return m_at - m_source.text.data(); }

    bool null() override { return write("null"); }
    bool boolean(bool value) override { return write(value ? "true" : "false"); }
    bool number_float(number_float_t value, const string_t & /*text*/) override
    {
        return write(canonicalNumber(value));
    }
    bool number_integer(number_integer_t value) override { return write(canonicalNumber(static_cast<double>(value))); }
    bool number_unsigned(number_unsigned_t value) override
    {
        return write(value <= largestExactInteger ? std::to_string(value)
                                                  : canonicalNumber(static_cast<double>(value)));
    }
    bool binary(binary_t & /*value*/) override { return false; }

    bool string(string_t &value) override
    {
        if (m_piece && m_open.size() == m_piece->depth + 1 && *m_path.back() == "name")
            m_piece->name = QString::fromStdString(value);
        appendString(m_out, value);
        return write({});
    }

    bool start_array(std::size_t /*size*/) override { return enter('['); }
    bool end_array() override
    {
        m_open.pop_back();
        m_path.pop_back();
        return close(']');
    }

    bool start_object(std::size_t /*size*/) override
    {
        if (!m_piece && m_cutter != nullptr && m_cutter->isTool(m_path))
            m_piece = Piece{m_open.size(), m_out.size(), offset() - 1};
        return enter('{');
    }

    bool key(string_t &name) override
    {
        m_members.push_back({name, m_out.size(), 0, offset() - 1});
        m_path.back() = &m_members.back().key;
        appendString(m_out, name);
        m_out += ':';
        return true;
    }

    bool end_object() override
    {
        const std::size_t first = m_open.back();
        m_open.pop_back();
        m_path.pop_back();
        if (!sortMembers(first))
            return false;
        m_members.resize(first);
        return close('}') && (!m_piece || m_piece->depth != m_open.size() || cut());
    }

    bool parse_error(std::size_t /*position*/, const std::string & /*token*/,
                     const nlohmann::json::exception &problem) override
    {
        // The library's own place counts from this value, and what follows "last read" can be megabytes long.
        const QString cause = QString(problem.what()).section("; last read", 0, 0).section("] ", 1);
        const std::size_t at = std::max<std::size_t>(offset(), 1) - 1;
        return refuse(ErrorCode::BadInput, at,
                      tr("This is not valid JSON, near %1: %2")
                          .arg(inQuotes(lineAround(m_source.text, at)), headline(cause.section(" - ", -1), 160)),
                      tr("Correct it there, or save the file again."));
    }

private:
    struct Member {
        std::string key;
        std::size_t begin = 0; ///< In the output.
        std::size_t size = 0;
        std::size_t offset = 0; ///< In the source.
    };

    struct Piece {
        std::size_t depth = 0;
        std::size_t begin = 0;
        std::size_t offset = 0;
        QString name;
    };

    /// Every value is followed by a comma, and its container takes the last one back.
    bool write(std::string_view text)
    {
        m_out += text;
        m_out += ',';
        const std::size_t limit = m_piece ? ToolListLimits::toolBytes : mostUncutBytes;
        if (m_out.size() - (m_piece ? m_piece->begin : 0) <= limit + 1)
            return true;
        const QString size = QLocale::c().formattedDataSize(static_cast<qint64>(limit), 0);
        return refuse(ErrorCode::TooLarge, m_piece ? m_piece->offset : offset() - 1,
                      m_piece ? tr("This tool is larger than the limit of %1.").arg(size)
                              : tr("More than %1 stands outside any tool.").arg(size),
                      tr("Check that this is the right file."));
    }

    bool enter(char bracket)
    {
        if (m_open.size() - (m_piece ? m_piece->depth : 0) == ToolListLimits::depth)
            return refuse(ErrorCode::TooLarge, offset() - 1,
                          tr("This is nested deeper than the limit of %1 levels.").arg(ToolListLimits::depth),
                          tr("Check that this is the right file."));
        m_out += bracket;
        m_open.push_back(m_members.size());
        m_path.push_back(nullptr);
        return true;
    }

    bool close(char bracket)
    {
        if (m_out.back() == ',')
            m_out.pop_back();
        return write({&bracket, 1});
    }

    bool sortMembers(std::size_t first)
    {
        m_order.clear();
        std::size_t end = m_out.size();
        for (std::size_t index = m_members.size(); index > first; --index) {
            Member &member = m_members[index - 1];
            member.size = std::exchange(end, member.begin) - member.begin;
            m_order.push_back(&member);
        }
        const auto keyOf = [](const Member *member) { return std::string_view(member->key); };
        std::ranges::sort(m_order, precedesInUtf16, keyOf);
        if (const auto twin = std::ranges::adjacent_find(m_order, {}, keyOf); twin != m_order.end())
            return refuse(
                ErrorCode::BadInput, std::max(twin[0]->offset, twin[1]->offset),
                tr("The key “%1” is given twice in one object.").arg(headline(QString::fromStdString(twin[0]->key))),
                tr("Programs disagree on which one counts. Keep one, or report it to the server's author."));
        if (std::ranges::is_sorted(m_order, {}, &Member::begin))
            return true;
        m_sorted.clear();
        for (const Member *member : m_order)
            m_sorted.append(m_out, member->begin, member->size);
        m_out.replace(end, m_sorted.size(), m_sorted);
        return true;
    }

    bool cut()
    {
        const Piece piece = std::exchange(m_piece, {}).value();
        if (piece.name.isEmpty())
            return refuse(ErrorCode::BadInput, piece.offset, tr("This tool has no name."),
                          tr("Save the server's reply to tools/list as it came."));
        if (m_cutter->tools.size() == ToolListLimits::tools)
            return refuse(ErrorCode::TooLarge, piece.offset,
                          tr("There are more tools than the limit of %1.").arg(ToolListLimits::tools),
                          tr("Check that this is the right file."));
        const std::string mark = R"({"cut":)" + std::to_string(m_cutter->tools.size()) + '}';
        m_cutter->tools << ServedTool{piece.name, {}, QByteArrayView(&m_out[piece.begin], &m_out.back()).toByteArray()};
        m_cutter->offsets.push_back(piece.offset);
        m_out.resize(piece.begin);
        return write(mark);
    }

    bool refuse(ErrorCode code, std::size_t offset, const QString &message, const QString &next)
    {
        m_problem = m_source.problemAt(offset, message, next);
        m_problem.code = code;
        return false;
    }

    const JsonSource &m_source;
    ToolCutter *m_cutter;
    const char *m_at;
    std::string m_out;
    std::deque<Member> m_members;    ///< Those of the objects that are open.
    std::vector<std::size_t> m_open; ///< For each open container, the index of its first member.
    std::vector<const std::string *> m_path;
    std::optional<Piece> m_piece; ///< The tool that is being read.
    std::vector<const Member *> m_order;
    std::string m_sorted;
    Error m_problem;
};

} // namespace

Error JsonSource::problemAt(std::size_t offset, const QString &message, const QString &next) const
{
    const std::string_view before = text.substr(0, offset);
    const auto beginsCharacter = [](unsigned char byte) { return (byte & 0xC0) != 0x80; };
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return {ErrorCode::BadInput,
            tr("%1, line %2, column %3: %4")
                .arg(name, QString::number(std::ranges::count(before, '\n') + 1),
                     QString::number(std::ranges::count_if(line, beginsCharacter) + 1), message),
            next};
}

Result<std::string> canonicalJsonAt(const JsonSource &source, std::size_t &offset, ToolCutter *cutter)
{
    Canonicalizer canonicalizer(source, offset, cutter);
    std::string canonical = TRY(canonicalizer.read());
    if (!canonical.starts_with('{') && !canonical.starts_with('['))
        return source.problemAt(offset, tr("An object or an array should begin here."),
                                tr("Check that this is the right file."));
    offset = std::min(source.text.find_first_not_of(" \t\r\n", canonicalizer.offset()), source.text.size());
    return canonical;
}

Result<std::string> canonicalJson(const JsonSource &source, ToolCutter *cutter)
{
    std::size_t offset = 0;
    std::string canonical = TRY(canonicalJsonAt(source, offset, cutter));
    if (offset < source.text.size())
        return source.problemAt(offset, tr("More follows the end of the JSON."),
                                tr("Correct it there, or save the file again."));
    return canonical;
}

std::string canonicalString(std::string_view utf8)
{
    std::string out;
    appendString(out, utf8);
    return out;
}

std::string canonicalNumber(double number)
{
    if (number == 0)
        return "0";
    if (number < 0)
        return '-' + canonicalNumber(-number);
    // Only the scientific form has the fewest digits; the plain one spells out a large integer exactly.
    std::array<char, 32> buffer{};
    const std::string_view text(buffer.data(),
                                std::to_chars(buffer.begin(), buffer.end(), number, std::chars_format::scientific).ptr);
    const std::string_view mantissa = text.substr(0, text.find('e'));
    const int exponent = std::stoi(std::string(text.substr(mantissa.size() + 1)));
    // The rest is Number::toString of ECMAScript.
    if (exponent < -6 || exponent > 20)
        return std::string(mantissa) + (exponent < 0 ? "e" : "e+") + std::to_string(exponent);
    std::string digits(mantissa);
    std::erase(digits, '.');
    if (exponent < 0)
        return "0." + std::string(-exponent - 1, '0') + digits;
    const std::size_t whole = exponent + 1;
    return digits.size() > whole ? digits.insert(whole, ".") : digits.append(whole - digits.size(), '0');
}

} // namespace forge
