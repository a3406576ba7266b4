#include "services/schemas/ValueRules.h"

#include "services/schemas/KeywordTraits.h"
#include "services/schemas/SchemaValues.h"

namespace forge {
namespace {

std::string paidIdentityOf(const Document &value, StepBudget &budget)
{
    std::string identity = identityOf(value);
    // A long string is copied at once, but a structure is read value by value.
    budget.spend(4 + identity.size() / (value.is_string() ? 32 : 2));
    return identity;
}

bool hasUniqueItems(const Document &list, StepBudget &budget)
{
    if (!budget.spend(8 * list.size())) // For the sorting.
        return false;
    std::vector<std::string> identities;
    for (const Document &item : list)
        identities.push_back(paidIdentityOf(item, budget));
    std::ranges::sort(identities);
    return std::ranges::adjacent_find(identities) == identities.end();
}

long double lengthOfText(const Document &value, StepBudget &budget)
{
    const auto &text = value.get_ref<const std::string &>();
    budget.spend(text.size() / 32);
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
}

bool meetsNumberRule(const SchemaRule &rule, const Document &number, StepBudget &budget)
{
    switch (rule.constraint) {
    case Constraint::MultipleOf:
        return budget.spend(16) && isMultipleOf(number, *rule.value);
    case Constraint::Minimum:
        return exactNumberOf(number) >= exactNumberOf(*rule.value);
    case Constraint::Maximum:
        return exactNumberOf(number) <= exactNumberOf(*rule.value);
    case Constraint::ExclusiveMinimum:
        return exactNumberOf(number) > exactNumberOf(*rule.value);
    case Constraint::ExclusiveMaximum:
        return exactNumberOf(number) < exactNumberOf(*rule.value);
    default:
        return true;
    }
}

} // namespace

bool meetsValueRule(const SchemaRule &rule, const Document &value, StepBudget &budget)
{
    switch (rule.constraint) {
    case Constraint::Type:
        return (JsonKinds::allowedBy(rule.value) & JsonKinds::of(value)) != 0;
    case Constraint::Const:
    case Constraint::Enum:
        return std::ranges::binary_search(rule.identities, paidIdentityOf(value, budget));
    case Constraint::MinLength:
        return !value.is_string() || lengthOfText(value, budget) >= exactNumberOf(*rule.value);
    case Constraint::MaxLength:
        return !value.is_string() || lengthOfText(value, budget) <= exactNumberOf(*rule.value);
    case Constraint::Pattern:
        return !value.is_string() || rule.pattern->occursIn(value.get_ref<const std::string &>(), budget);
    case Constraint::MinItems:
        return !value.is_array() || value.size() >= exactNumberOf(*rule.value);
    case Constraint::MaxItems:
        return !value.is_array() || value.size() <= exactNumberOf(*rule.value);
    case Constraint::UniqueItems:
        return !value.is_array() || !rule.value->get<bool>() || hasUniqueItems(value, budget);
    case Constraint::MinProperties:
        return !value.is_object() || value.size() >= exactNumberOf(*rule.value);
    case Constraint::MaxProperties:
        return !value.is_object() || value.size() <= exactNumberOf(*rule.value);
    default:
        return !value.is_number() || meetsNumberRule(rule, value, budget);
    }
}

} // namespace forge
