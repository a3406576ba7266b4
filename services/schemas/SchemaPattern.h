#pragma once

#include "models/Result.h"

#include <memory>
#include <string_view>

namespace forge {

/// Work that may still be done. It is counted and not timed, so that a busy machine gives the same answers.
class StepBudget
{
public:
    explicit StepBudget(std::size_t steps) : m_left(steps) {}

    /// False once the budget has run out, and from then on.
    bool spend(std::size_t steps)
    {
        m_left -= std::min(steps, m_left);
        return m_left > 0;
    }
    void exhaust() { m_left = 0; }
    bool exhausted() const { return m_left == 0; }

private:
    std::size_t m_left;
};

/// An ECMAScript regular expression, run by PCRE2. Any number of threads may search with one.
class SchemaPattern
{
public:
    /// BadInput if it is not valid; TooLarge if it is beyond the budget or PCRE2. The message is a sentence.
    static Result<SchemaPattern> compile(std::string_view source, StepBudget &budget);

    /// A search that cannot be finished exhausts the budget, and its answer then means nothing.
    bool occursIn(std::string_view text, StepBudget &budget) const;

private:
    std::shared_ptr<void> m_code;
    std::size_t m_weight = 1;       ///< Steps for each item that is tried.
    std::size_t m_longestCount = 0; ///< How far an item such as a{900} can read and then fail.
    bool m_refersBack = false;
};

} // namespace forge
