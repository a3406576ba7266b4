#include "services/schemas/SchemaEvaluation.h"

#include "services/schemas/SchemaValues.h"
#include "services/schemas/ValueRules.h"

#include <QScopedValueRollback>

namespace forge {
namespace {

using Breach = std::optional<Violation>;

/// Which members or items of a value some rule has judged, by position. It is empty if no schema will ask.
using JudgedParts = std::vector<bool>;

class SchemaEvaluator
{
public:
    explicit SchemaEvaluator(StepBudget &budget) : m_budget(budget) {}

    /// After a breach, `judged` means nothing.
    Breach check(const SchemaNode &node, const Document &value, JudgedParts &judged)
    {
        constexpr int deepest = 600;
        const QScopedValueRollback depth(m_depth, m_depth + 1);
        if (m_depth > deepest)
            m_budget.exhaust();
        if (!m_budget.spend(1 + node.rules.size()) || (node.source->is_boolean() && !node.source->get<bool>()))
            return Violation{};

        const bool asks =
            node.find(value.is_array() ? Constraint::UnevaluatedItems : Constraint::UnevaluatedProperties);
        JudgedParts own = blankParts(asks && value.is_structured() ? value.size() : 0);
        m_scope.push_back(node.resource);
        Breach breach;
        for (auto rule = node.rules.begin(); !breach && rule != node.rules.end(); ++rule)
            breach = checkRule({node, *rule, value, asks ? own : judged});
        m_scope.pop_back();
        if (asks)
            judged.assign(judged.size(), true);
        return breach;
    }

private:
    struct Task {
        Breach breachUnless(bool met) const { return met ? Breach() : Violation{&rule}; }
        const SchemaNode &only() const { return *rule.subschemas.front().node; }
        void mark(std::size_t position) const
        {
            if (!judged.empty())
                judged[position] = true;
        }

        const SchemaNode &node;
        const SchemaRule &rule;
        const Document &value;
        JudgedParts &judged;
    };

    JudgedParts blankParts(std::size_t count) { return JudgedParts(m_budget.spend(count / 8) ? count : 0); }

    /// A name is compared with a few others whenever it is looked up.
    bool payForName(std::string_view name) { return m_budget.spend(2 + name.size() / 32); }

    Breach checkAlone(const SchemaNode &node, const Document &value)
    {
        JudgedParts unasked;
        return check(node, value, unasked);
    }

    /// For a subschema that may fail without failing its parent.
    Breach attempt(const SchemaNode &node, const Task &task)
    {
        JudgedParts judged = blankParts(task.judged.size());
        Breach breach = check(node, task.value, judged);
        for (std::size_t position = 0; !breach && position < judged.size(); ++position) {
            if (judged[position])
                task.mark(position);
        }
        return breach;
    }

    Breach checkRule(const Task &task)
    {
        const Constraint constraint = task.rule.constraint;
        if (m_budget.exhausted())
            return Violation{};
        switch (constraint) {
        case Constraint::PrefixItems:
        case Constraint::Items:
        case Constraint::UnevaluatedItems:
            return task.value.is_array() ? checkItems(task) : Breach();
        case Constraint::Contains:
            return task.value.is_array() ? checkContains(task) : Breach();
        case Constraint::Required:
            return task.value.is_object() ? checkPresent(*task.rule.value, task) : Breach();
        case Constraint::PropertyNames:
        case Constraint::Properties:
        case Constraint::PatternProperties:
        case Constraint::AdditionalProperties:
        case Constraint::UnevaluatedProperties:
            return task.value.is_object() ? checkMembers(task) : Breach();
        case Constraint::Dependencies:
            return task.value.is_object() ? checkDependencies(task) : Breach();
        case Constraint::DynamicRef:
            return check(dynamicTargetOf(task.rule.subschemas.front()), task.value, task.judged);
        case Constraint::Ref:
        case Constraint::AllOf:
            return checkAll(task);
        case Constraint::AnyOf:
        case Constraint::OneOf:
            return checkAlternatives(task);
        case Constraint::Not:
            return task.breachUnless(checkAlone(task.only(), task.value).has_value());
        case Constraint::If:
            return checkCondition(task);
        default:
            return task.breachUnless(meetsValueRule(task.rule, task.value, m_budget));
        }
    }

    Breach checkItems(const Task &task)
    {
        const bool isPrefix = task.rule.constraint == Constraint::PrefixItems;
        const SchemaRule *prefix = task.node.find(Constraint::PrefixItems);
        const std::size_t prefixLength = prefix ? std::min(prefix->subschemas.size(), task.value.size()) : 0;
        const std::size_t end = isPrefix ? prefixLength : task.value.size();
        for (std::size_t index = isPrefix ? 0 : prefixLength; index < end; ++index) {
            if (task.rule.constraint == Constraint::UnevaluatedItems && task.judged[index])
                continue;
            if (Breach breach = checkAlone(*task.rule.subschemas[isPrefix ? index : 0].node, task.value[index])) {
                breach->wayBack.emplace_back(index);
                return breach;
            }
            task.mark(index);
        }
        return {};
    }

    Breach checkContains(const Task &task)
    {
        std::size_t count = 0;
        for (std::size_t index = 0; index < task.value.size() && !m_budget.exhausted(); ++index) {
            if (!checkAlone(task.only(), task.value[index])) {
                ++count;
                task.mark(index);
            }
        }
        const SchemaRule *least = task.node.find(Constraint::MinContains);
        const SchemaRule *most = task.node.find(Constraint::MaxContains);
        if (most && count > exactNumberOf(*most->value))
            return Violation{most};
        if (least && count < exactNumberOf(*least->value))
            return Violation{least};
        return task.breachUnless(least || count > 0);
    }

    Breach checkPresent(const Document &names, const Task &task)
    {
        for (const Document &each : names) {
            const auto &name = each.get_ref<const std::string &>();
            if (!payForName(name) || !task.value.contains(name))
                return Violation{&task.rule, name};
        }
        return {};
    }

    static const SchemaNode *subschemaNamed(const SchemaRule *rule, std::string_view name)
    {
        if (!rule)
            return nullptr;
        const auto found = std::ranges::lower_bound(rule->subschemas, name, {}, &Subschema::name);
        return found != rule->subschemas.end() && found->name == name ? found->node : nullptr;
    }

    bool isDeclared(const std::string &name, const SchemaNode &node)
    {
        const SchemaRule *patterns = node.find(Constraint::PatternProperties);
        const auto matches = [&](const Subschema &each) { return each.pattern->occursIn(name, m_budget); };
        return subschemaNamed(node.find(Constraint::Properties), name) ||
               (patterns && std::ranges::any_of(patterns->subschemas, matches));
    }

    Breach checkMember(const Task &task, const std::string &name, const Document &member, std::size_t position)
    {
        const auto apply = [&](const SchemaNode &node) {
            task.mark(position);
            return checkAlone(node, member);
        };
        switch (task.rule.constraint) {
        case Constraint::Properties: {
            const SchemaNode *node = subschemaNamed(&task.rule, name);
            return node ? apply(*node) : Breach();
        }
        case Constraint::PatternProperties:
            for (const Subschema &each : task.rule.subschemas) {
                if (Breach breach = each.pattern->occursIn(name, m_budget) ? apply(*each.node) : Breach())
                    return breach;
            }
            return {};
        case Constraint::AdditionalProperties:
            return isDeclared(name, task.node) ? Breach() : apply(task.only());
        case Constraint::UnevaluatedProperties:
            return task.judged[position] ? Breach() : apply(task.only());
        default:
            return task.breachUnless(!checkAlone(task.only(), Document(name)));
        }
    }

    Breach checkMembers(const Task &task)
    {
        std::size_t position = 0;
        for (const auto &[name, member] : task.value.get_ref<const Document::object_t &>()) {
            if (Breach breach = payForName(name) ? checkMember(task, name, member, position++) : Violation{}) {
                breach->wayBack.emplace_back(name);
                return breach;
            }
        }
        return {};
    }

    Breach checkDependencies(const Task &task)
    {
        for (const auto &[name, needs] : task.rule.value->get_ref<const Document::object_t &>()) {
            if (!payForName(name))
                return Violation{};
            if (!task.value.contains(name))
                continue;
            if (Breach breach = needs.is_array() ? checkPresent(needs, task)
                                                 : check(*subschemaNamed(&task.rule, name), task.value, task.judged))
                return breach;
        }
        return {};
    }

    const SchemaNode &dynamicTargetOf(const Subschema &written)
    {
        for (const SchemaResource *resource : m_scope) {
            if (written.name.empty() || !payForName(written.name))
                break;
            if (const auto anchor = resource->dynamicAnchors.find(written.name);
                anchor != resource->dynamicAnchors.end())
                return *anchor->second;
        }
        return *written.node;
    }

    Breach checkAll(const Task &task)
    {
        for (const Subschema &each : task.rule.subschemas) {
            if (Breach breach = check(*each.node, task.value, task.judged))
                return breach;
        }
        return {};
    }

    Breach checkAlternatives(const Task &task)
    {
        const bool wantsOne = task.rule.constraint == Constraint::OneOf;
        int fitting = 0;
        int near = 0;
        Breach nearest;
        for (const Subschema &each : task.rule.subschemas) {
            Breach breach = attempt(*each.node, task);
            if (m_budget.exhausted() || (!breach && !wantsOne && task.judged.empty()))
                return breach;
            if (!breach) {
                ++fitting;
            } else if (isNearMiss(*breach)) {
                ++near;
                nearest = std::move(breach);
            }
        }
        // Where one alternative was plainly meant, its own fault says more than that none fits.
        if (fitting == 0 && near == 1)
            return nearest;
        return task.breachUnless(wantsOne ? fitting == 1 : fitting > 0);
    }

    /// Not so for a value of another type, nor for one with another constant to mark its kind.
    static bool isNearMiss(const Violation &violation)
    {
        const Constraint broken = violation.rule ? violation.rule->constraint : Constraint::None;
        const bool otherType = broken == Constraint::Type && violation.wayBack.empty();
        const bool otherTag = broken == Constraint::Const && violation.wayBack.size() <= 1;
        return !otherType && !otherTag;
    }

    Breach checkCondition(const Task &task)
    {
        const SchemaRule *branch = task.node.find(attempt(task.only(), task) ? Constraint::Else : Constraint::Then);
        return branch ? check(*branch->subschemas.front().node, task.value, task.judged) : Breach();
    }

    StepBudget &m_budget;
    std::vector<const SchemaResource *> m_scope; ///< Of the schemas being applied, outermost first.
    int m_depth = 0;
};

} // namespace

std::optional<Violation> findViolation(const CompiledSchema &schema, const Document &value, StepBudget &budget)
{
    JudgedParts unasked;
    return SchemaEvaluator(budget).check(schema.nodes.front(), value, unasked);
}

} // namespace forge
