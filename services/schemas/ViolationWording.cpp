#include "services/schemas/ViolationWording.h"

#include "services/schemas/ChangeWording.h"

#include <ranges>

namespace forge {
namespace {

/// %1 is the argument, and %2 the keyword's value.
QString wordingOfConstraint(Constraint constraint)
{
    switch (constraint) {
    case Constraint::Type:
        return tr("%1 must have the type %2.");
    case Constraint::Const:
        return tr("%1 must be %2.");
    case Constraint::Enum:
        return tr("%1 must be one of %2.");
    case Constraint::MultipleOf:
        return tr("%1 must be a multiple of %2.");
    case Constraint::Minimum:
        return tr("%1 must be at least %2.");
    case Constraint::Maximum:
        return tr("%1 must be at most %2.");
    case Constraint::ExclusiveMinimum:
        return tr("%1 must be above %2.");
    case Constraint::ExclusiveMaximum:
        return tr("%1 must be below %2.");
    case Constraint::MinLength:
    case Constraint::MinItems:
    case Constraint::MinProperties:
        return tr("%1 must have a length of at least %2.");
    case Constraint::MaxLength:
    case Constraint::MaxItems:
    case Constraint::MaxProperties:
        return tr("%1 must have a length of at most %2.");
    case Constraint::Pattern:
        return tr("%1 must match the pattern %2.");
    case Constraint::UniqueItems:
        return tr("%1 must not hold the same item twice.");
    case Constraint::Contains:
        return tr("%1 must hold an item that fits %2.");
    case Constraint::MinContains:
        return tr("%1 holds too few items of the kind required; the least is %2.");
    case Constraint::MaxContains:
        return tr("%1 holds too many items of one kind; the most is %2.");
    case Constraint::Required:
        return tr("%1 is required.");
    case Constraint::Dependencies:
        return tr("%1 is required because of another argument: %2.");
    case Constraint::PropertyNames:
        return tr("%1 must have a name that fits %2.");
    case Constraint::AnyOf:
        return tr("%1 must fit at least one of %2.");
    case Constraint::OneOf:
        return tr("%1 must fit exactly one of %2.");
    case Constraint::Not:
        return tr("%1 must not fit %2.");
    default:
        return tr("%1 is not allowed.");
    }
}

} // namespace

QString sentenceOf(const Violation &violation)
{
    const Constraint broken = violation.rule ? violation.rule->constraint : Constraint::None;
    std::string pointer;
    for (const auto &step : violation.wayBack | std::views::reverse) {
        const auto *key = std::get_if<std::string_view>(&step);
        pointer += pointerBelow({}, key ? std::string(*key) : std::to_string(std::get<std::size_t>(step)));
    }
    if (broken == Constraint::Required || broken == Constraint::Dependencies)
        pointer = pointerBelow(pointer, violation.missing);
    const QString argument = pointer.empty() ? tr("The input") : tr("The argument %1").arg(inQuotes(pointer));
    const QString wording = wordingOfConstraint(broken);
    return violation.rule && wording.contains("%2") ? wording.arg(argument, shownValue(*violation.rule->value))
                                                    : wording.arg(argument);
}

} // namespace forge
