#include "models/HiddenText.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace forge {
namespace {

constexpr char32_t tagZero = 0xe0000;

bool within(char32_t code, char32_t first, char32_t last)
{
    return code >= first && code <= last;
}

/// The text as code points, with one run of characters that draw nothing.
struct UnseenRun {
    std::u32string_view text;
    size_t start = 0;
    size_t end = 0;

    char32_t before() const { return start > 0 ? text[start - 1] : U' '; }
    char32_t after() const { return end < text.size() ? text[end] : U' '; }
    std::u32string_view codes() const { return text.substr(start, end - start); }

    /// Accents and vowel points have no script of their own, so this is the script of the letter under them.
    QChar::Script scriptBefore() const
    {
        for (size_t back = 1; back <= std::min<size_t>(start, 4); ++back) {
            if (const QChar::Script script = QChar::script(text[start - back]); script != QChar::Script_Inherited)
                return script;
        }
        return QChar::Script_Common;
    }
};

HiddenKind hiddenKindOf(char32_t code)
{
    if (code == 0x1b || code == 0x90 || code == 0x9b || within(code, 0x9d, 0x9f))
        return HiddenKind::Escape;
    if (code < 0xa0 || within(code, 0x2028, 0x2029))
        return HiddenKind::Control;
    if (code == 0x61c || within(code, 0x200e, 0x200f) || within(code, 0x202a, 0x202e) || within(code, 0x2066, 0x2069))
        return HiddenKind::Direction;
    if (within(code, tagZero, 0xe007f))
        return HiddenKind::Tags;
    return within(code, 0xfe00, 0xfe0f) || within(code, 0xe0100, 0xe01ef) ? HiddenKind::Selectors
                                                                          : HiddenKind::Invisible;
}

bool isPictograph(char32_t code)
{
    // Ranges and not categories, so that an emoji newer than Qt's tables counts.
    return within(code, 0x1f000, 0x1faff) || within(code, 0x2190, 0x2bff) ||
           std::u32string_view(U"©®‼⁉™ℹ〰〽㊗㊙").find(code) != std::u32string_view::npos;
}

bool shapesItsLetters(QChar::Script script)
{
    constexpr std::array plain{QChar::Script_Unknown, QChar::Script_Inherited, QChar::Script_Common,
                               QChar::Script_Latin,   QChar::Script_Greek,     QChar::Script_Cyrillic,
                               QChar::Script_Han,     QChar::Script_Hiragana,  QChar::Script_Katakana,
                               QChar::Script_Hangul,  QChar::Script_Braille};
    return std::ranges::find(plain, script) == plain.end();
}

bool lacksSpaces(QChar::Script script)
{
    return script == QChar::Script_Thai || script == QChar::Script_Lao || script == QChar::Script_Khmer ||
           script == QChar::Script_Myanmar || script == QChar::Script_Tibetan;
}

bool isRightToLeftLetter(char32_t code)
{
    const QChar::Direction direction = QChar::direction(code);
    return (direction == QChar::DirR || direction == QChar::DirAL) && QChar::isLetter(code);
}

/// The first letter, or 0.
char32_t firstLetterOf(auto codes)
{
    const auto letter = std::ranges::find_if(codes, [](char32_t code) { return QChar::isLetter(code); });
    return letter == codes.end() ? 0 : *letter;
}

/// An embedding or isolate that is closed, and sets right-to-left words apart, or other words among such.
bool isOrdinaryPair(std::u32string_view near, size_t place)
{
    constexpr std::u32string_view stops = U"\x202a\x202b\x202c\x2066\x2067\x2068\x2069\n";
    const bool closes = near[place] == 0x202c || near[place] == 0x2069;
    const size_t open = closes ? near.substr(0, place).find_last_of(stops) : place;
    const size_t close = closes ? place : near.find_first_of(stops, place + 1);
    if (open == std::u32string_view::npos || close == std::u32string_view::npos)
        return false;
    const char32_t opener = near[open];
    const bool isEmbedding = within(opener, 0x202a, 0x202b) && near[close] == 0x202c;
    const bool isIsolate = within(opener, 0x2066, 0x2068) && near[close] == 0x2069;
    if (!isEmbedding && !isIsolate)
        return false;
    if (isRightToLeftLetter(firstLetterOf(near.substr(open, close - open))))
        return true;
    return opener != 0x202b && opener != 0x2067 &&
           (isRightToLeftLetter(firstLetterOf(near.substr(0, open) | std::views::reverse)) ||
            isRightToLeftLetter(firstLetterOf(near.substr(close))));
}

bool isOrdinaryDirection(char32_t code, const UnseenRun &run)
{
    constexpr size_t reach = 100;
    const size_t first = run.start - std::min(run.start, reach);
    const std::u32string_view near = run.text.substr(first, run.end + reach - first);
    if (code == 0x202d || code == 0x202e) // No writing needs the two overrides.
        return false;
    if (code > 0x200f)
        return isOrdinaryPair(near, near.find(code, run.start - first));
    const bool splitsAWord =
        QChar::direction(run.before()) == QChar::DirL && QChar::direction(run.after()) == QChar::DirL;
    return !splitsAWord && std::ranges::any_of(near, isRightToLeftLetter);
}

bool isOrdinarySelector(char32_t code, const UnseenRun &run)
{
    const char32_t base = run.before();
    if (code == 0xfe0e || code == 0xfe0f)
        return isPictograph(base) || (base < 0x80 && run.after() == 0x20e3); // The latter is a keycap.
    const QChar::Script script = QChar::script(base);
    if (code > 0xfe0f) // Variants are numbered from the first selector. The higher ones could spell a letter each.
        return script == QChar::Script_Han && code <= 0xe011f;
    const bool hasVariants = script == QChar::Script_Han || script == QChar::Script_Myanmar ||
                             within(base, 0x2200, 0x2aff) || within(base, 0x3001, 0x3002) ||
                             within(base, 0xff01, 0xff1f);
    return code <= 0xfe02 && hasVariants;
}

bool isOrdinaryThere(char32_t code, const UnseenRun &run)
{
    const QChar::Script script = run.scriptBefore();
    if (code == 0x200d && isPictograph(run.before()) && isPictograph(run.after()))
        return true;
    if (code == 0x200c || code == 0x200d)
        return shapesItsLetters(script) || shapesItsLetters(QChar::script(run.after()));
    if (code == 0x200b)
        return lacksSpaces(script) || lacksSpaces(QChar::script(run.after()));
    if (code == 0x34f)
        return script == QChar::Script_Hebrew || script == QChar::Script_Arabic;
    if (within(code, 0x180b, 0x180f))
        return script == QChar::Script_Mongolian;
    if (code == 0x2800)
        return script == QChar::Script_Braille;
    const HiddenKind kind = hiddenKindOf(code);
    if (kind == HiddenKind::Direction)
        return isOrdinaryDirection(code, run);
    return kind == HiddenKind::Selectors && code == run.codes().front() && isOrdinarySelector(code, run);
}

QString spellingOf(std::u32string_view codes, HiddenKind kind)
{
    QString spelled;
    for (const char32_t code : codes) {
        const char32_t selector = code > 0xfe0f ? code - 0xe0100 + 16 : code - 0xfe00;
        const char32_t byte = kind == HiddenKind::Tags ? code - tagZero : selector;
        if (within(byte, ' ', '~'))
            spelled += QChar(byte);
    }
    return spelled;
}

/// Only these three are drawn as flags. Any other tags after a black flag are as unseen as they are elsewhere.
bool isFlag(const UnseenRun &run)
{
    const std::u32string_view codes = run.codes();
    if (run.before() != 0x1f3f4 || codes.size() != 6 || codes.back() != 0xe007f)
        return false;
    const QString region = spellingOf(codes, HiddenKind::Tags);
    return region == "gbeng" || region == "gbsct" || region == "gbwls";
}

bool isOrdinaryRun(const UnseenRun &run)
{
    const std::u32string_view codes = run.codes();
    if (codes.size() > 2 || (codes.size() == 2 && codes[0] == codes[1]))
        return isFlag(run);
    if (codes == U"\r")
        return run.after() == '\n';
    return std::ranges::all_of(codes, [&](char32_t code) { return isOrdinaryThere(code, run); });
}

QString hiddenNameOf(char32_t code, HiddenKind kind)
{
    if (kind == HiddenKind::Tags || kind == HiddenKind::Selectors)
        return kind == HiddenKind::Tags ? "TAG" : "VS";
    constexpr auto names = std::to_array<std::pair<char32_t, const char *>>({
        {0x0, "NUL"},    {0x7, "BEL"},    {0x8, "BS"},      {0xb, "VT"},      {0xc, "FF"},     {0xd, "CR"},
        {0x1b, "ESC"},   {0x7f, "DEL"},   {0x85, "NEL"},    {0x9b, "CSI"},    {0x9d, "OSC"},   {0xad, "SHY"},
        {0x34f, "CGJ"},  {0x61c, "ALM"},  {0x200b, "ZWSP"}, {0x200c, "ZWNJ"}, {0x200d, "ZWJ"}, {0x200e, "LRM"},
        {0x200f, "RLM"}, {0x2028, "LS"},  {0x2029, "PS"},   {0x202a, "LRE"},  {0x202b, "RLE"}, {0x202c, "PDF"},
        {0x202d, "LRO"}, {0x202e, "RLO"}, {0x2060, "WJ"},   {0x2066, "LRI"},  {0x2067, "RLI"}, {0x2068, "FSI"},
        {0x2069, "PDI"}, {0xfeff, "BOM"},
    });
    for (const auto &[named, name] : names) {
        if (named == code)
            return name;
    }
    return "U+" + QString::number(code, 16).toUpper().rightJustified(4, '0');
}

qsizetype unitsOf(std::u32string_view codes)
{
    return std::ssize(codes) + std::ranges::count_if(codes, [](char32_t code) { return code > 0xffff; });
}

void appendSpans(QList<HiddenSpan> &spans, std::u32string_view codes, qsizetype start)
{
    while (!codes.empty()) {
        const HiddenKind kind = hiddenKindOf(codes.front());
        const bool encodes = kind == HiddenKind::Tags || kind == HiddenKind::Selectors;
        size_t count = 1;
        while (count < codes.size() && (encodes ? hiddenKindOf(codes[count]) == kind : codes[count] == codes.front()))
            ++count;
        const std::u32string_view own = codes.substr(0, count);
        const QString name = hiddenNameOf(codes.front(), kind);
        spans.append({start, unitsOf(own), kind, count == 1 ? name : name + u'×' + QString::number(count),
                      encodes ? spellingOf(own, kind) : QString()});
        start += spans.last().length;
        codes.remove_prefix(count);
    }
}

} // namespace

bool drawsNothing(char32_t code)
{
    if (code < 0xad)
        return (code < ' ' && code != '\t' && code != '\n') || within(code, 0x7f, 0x9f);
    // Unicode's default ignorable code points, with the line separators, the annotation marks and the blank of Braille.
    constexpr auto ranges = std::to_array<std::pair<char32_t, char32_t>>({
        {0xad, 0xad},
        {0x34f, 0x34f},
        {0x61c, 0x61c},
        {0x115f, 0x1160},
        {0x17b4, 0x17b5},
        {0x180b, 0x180f},
        {0x200b, 0x200f},
        {0x2028, 0x202e},
        {0x2060, 0x206f},
        {0x2800, 0x2800},
        {0x3164, 0x3164},
        {0xfe00, 0xfe0f},
        {0xfeff, 0xfeff},
        {0xffa0, 0xffa0},
        {0xfff0, 0xfffb},
        {0x1bca0, 0x1bca3},
        {0x1d173, 0x1d17a},
        {0xe0000, 0xe0fff},
    });
    return std::ranges::any_of(ranges, [code](const auto &range) { return within(code, range.first, range.second); });
}

QList<HiddenSpan> hiddenSpansOf(QStringView text)
{
    if (std::ranges::all_of(text, [](QChar unit) { return within(unit.unicode(), ' ', '~') || unit == u'\n'; }))
        return {};
    const QList<uint> decoded = text.toUcs4();
    const std::u32string codes(decoded.begin(), decoded.end());
    QList<HiddenSpan> spans;
    qsizetype unit = 0;
    for (size_t index = 0; index < codes.size();) {
        UnseenRun run{codes, index, index};
        while (run.end < codes.size() && drawsNothing(codes[run.end]))
            ++run.end;
        // The return of a Windows line end is no part of the run before it.
        if (run.end > index + 1 && codes[run.end - 1] == '\r' && run.after() == '\n')
            --run.end;
        if (run.end == index)
            ++run.end;
        else if (!isOrdinaryRun(run))
            appendSpans(spans, run.codes(), unit);
        unit += unitsOf(run.codes());
        index = run.end;
    }
    return spans;
}

QString withHiddenShown(const QString &text)
{
    QString shown;
    qsizetype done = 0;
    for (const HiddenSpan &span : hiddenSpansOf(text)) {
        shown += QStringView(text).mid(done, span.start - done);
        shown += '<' + span.name + (span.spells.isEmpty() ? QString() : ": " + span.spells) + '>';
        done = span.start + span.length;
    }
    return shown + text.mid(done);
}

} // namespace forge
