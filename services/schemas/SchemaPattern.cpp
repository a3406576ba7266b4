#include "services/schemas/SchemaPattern.h"

#include "services/schemas/PatternTranslation.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace forge {
namespace {

constexpr std::size_t bytesInAStep = 16;

/// PCRE2's own match limit starts again at each place in the text, and does not count the characters that one repeat
/// reads. So it calls back before every item, and the budget pays for the item and for the distance since the last.
struct SearchMeter {
    static int onItem(pcre2_callout_block *block, void *data)
    {
        auto &meter = *static_cast<SearchMeter *>(data);
        const std::size_t place = block->current_position;
        const std::size_t distance = std::max(place, meter.place) - std::min(place, meter.place);
        meter.place = place;
        const std::size_t unseen = std::min(meter.unseen, block->subject_length);
        return meter.budget->spend(meter.weight * (1 + (distance + unseen) / bytesInAStep)) ? 0 : PCRE2_ERROR_CALLOUT;
    }

    StepBudget *budget = nullptr;
    std::size_t weight = 1;
    std::size_t unseen = 0; ///< What an item that fails may have read without a trace.
    std::size_t place = 0;
};

Error patternError(int code)
{
    std::array<PCRE2_UCHAR, 256> words{};
    pcre2_get_error_message(code, words.data(), words.size());
    constexpr std::array limits{PCRE2_ERROR_QUANTIFIER_TOO_BIG, PCRE2_ERROR_PARENTHESES_NEST_TOO_DEEP,
                                PCRE2_ERROR_PATTERN_TOO_LARGE, PCRE2_ERROR_LOOKBEHIND_NOT_FIXED_LENGTH,
                                PCRE2_ERROR_LOOKBEHIND_TOO_COMPLICATED};
    return {std::ranges::find(limits, code) == limits.end() ? ErrorCode::BadInput : ErrorCode::TooLarge,
            tr("PCRE2 says: %1.").arg(reinterpret_cast<const char *>(words.data()))};
}

template<class T>
T patternInfo(const pcre2_code *code, std::uint32_t what)
{
    T value = 0;
    pcre2_pattern_info(code, what, &value);
    return value;
}

} // namespace

Result<SchemaPattern> SchemaPattern::compile(std::string_view source, StepBudget &budget)
{
    constexpr std::size_t longestSource = 16UL * 1024;
    constexpr std::size_t stepsForASourceByte = 32;
    if (source.size() > longestSource || !budget.spend(source.size() * stepsForASourceByte))
        return Error{ErrorCode::TooLarge, tr("The schema's patterns are too long.")};
    const TranslatedPattern translated = TRY(translatePattern(source));

    const std::unique_ptr<pcre2_compile_context, decltype(&pcre2_compile_context_free)> context(
        pcre2_compile_context_create(nullptr), pcre2_compile_context_free);
    pcre2_set_compile_extra_options(context.get(), PCRE2_EXTRA_ALT_BSUX | PCRE2_EXTRA_ALLOW_SURROGATE_ESCAPES);
    constexpr std::uint32_t options =
        PCRE2_UTF | PCRE2_ALLOW_EMPTY_CLASS | PCRE2_DOLLAR_ENDONLY | PCRE2_MATCH_UNSET_BACKREF | PCRE2_AUTO_CALLOUT;
    int failure = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code *code = pcre2_compile(reinterpret_cast<PCRE2_SPTR>(translated.pcre.c_str()), translated.pcre.size(),
                                     options, &failure, &offset, context.get());
    if (!code)
        return patternError(failure);
    budget.spend(patternInfo<std::size_t>(code, PCRE2_INFO_SIZE));

    SchemaPattern pattern;
    pattern.m_code = std::shared_ptr<pcre2_code>(code, pcre2_code_free);
    // A class is searched range by range, and every group is copied at each point that a search may return to.
    pattern.m_weight =
        1 + translated.longestClass / 64 + patternInfo<std::uint32_t>(code, PCRE2_INFO_CAPTURECOUNT) / 32;
    pattern.m_longestCount = translated.longestCount;
    pattern.m_refersBack = patternInfo<std::uint32_t>(code, PCRE2_INFO_BACKREFMAX) > 0;
    return pattern;
}

bool SchemaPattern::occursIn(std::string_view text, StepBudget &budget) const
{
    // One item can read the whole text before the meter is asked again, so that much is paid first.
    if (!budget.spend(m_weight * (4 + text.size() / bytesInAStep)))
        return false;
    const std::unique_ptr<pcre2_match_context, decltype(&pcre2_match_context_free)> context(
        pcre2_match_context_create(nullptr), pcre2_match_context_free);
    const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> match(pcre2_match_data_create(1, nullptr),
                                                                                    pcre2_match_data_free);
    SearchMeter meter{&budget, m_weight, m_refersBack ? text.size() : m_longestCount};
    constexpr std::uint32_t heapKibibytes = 64 * 1024;
    pcre2_set_callout(context.get(), SearchMeter::onItem, &meter);
    pcre2_set_heap_limit(context.get(), heapKibibytes);
    const int result =
        pcre2_match(static_cast<const pcre2_code *>(m_code.get()), reinterpret_cast<PCRE2_SPTR>(text.data()),
                    text.size(), 0, 0, match.get(), context.get());
    if (result < 0 && result != PCRE2_ERROR_NOMATCH)
        budget.exhaust();
    return result >= 0;
}

} // namespace forge
