#include "services/schemas/SchemaReferences.h"

#include <QUrl>

#include <unordered_map>

#include <ranges>

namespace forge {
namespace {

bool appliesInPlace(Constraint constraint)
{
    return (constraint >= Constraint::Dependencies && constraint <= Constraint::If) || constraint == Constraint::Then ||
           constraint == Constraint::Else;
}

/// A node on the way of a depth-first search, and how far its subschemas have been searched.
struct SearchedNode {
    const SchemaNode *next()
    {
        for (; rule < node->rules.size(); ++rule, subschema = 0) {
            const SchemaRule &present = node->rules[rule];
            if (appliesInPlace(present.constraint) && subschema < present.subschemas.size())
                return present.subschemas[subschema++].node;
        }
        return nullptr;
    }

    const SchemaNode *node = nullptr;
    std::size_t rule = 0;
    std::size_t subschema = 0;
};

const Document *lastReferenceOn(const std::vector<SearchedNode> &way)
{
    for (const auto &step : way | std::views::reverse) {
        if (const SchemaRule &rule = step.node->rules[step.rule]; rule.value->is_string())
            return rule.value;
    }
    return nullptr;
}

void fillPointers(std::map<const Document *, std::string> &pointers, const Document &value, std::string &pointer)
{
    if (const auto wanted = pointers.find(&value); wanted != pointers.end())
        wanted->second = pointer;
    if (!value.is_structured())
        return;
    const std::size_t length = pointer.size();
    for (const auto &member : value.items()) {
        pointer += pointerBelow({}, member.key());
        fillPointers(pointers, member.value(), pointer);
        pointer.resize(length);
    }
}

} // namespace

std::optional<SchemaAddress> addressOf(std::string_view reference, const QByteArray &base)
{
    constexpr qsizetype longestUri = 1024;
    const std::size_t hash = reference.find('#');
    const std::string_view fragment = hash == std::string_view::npos ? "#" : reference.substr(hash);
    const QByteArrayView front(reference.substr(0, hash));
    if (front.isEmpty())
        return SchemaAddress{base, fragment};
    if (front.size() > longestUri)
        return std::nullopt;
    const QUrl relative = QUrl::fromEncoded(front.toByteArray());
    const QByteArray uri = QUrl::fromEncoded(base).resolved(relative).toEncoded();
    if (!relative.isValid() || uri.isEmpty() || uri.size() > longestUri)
        return std::nullopt;
    return SchemaAddress{uri, fragment};
}

const Document *findEndlessReference(const std::deque<SchemaNode> &nodes)
{
    std::unordered_map<const SchemaNode *, bool> isOnTheWay;
    // A chain of references can be far longer than the call stack.
    std::vector<SearchedNode> way;
    for (const SchemaNode &start : nodes) {
        if (isOnTheWay.try_emplace(&start, true).second)
            way.push_back({&start});
        while (!way.empty()) {
            const SchemaNode *next = way.back().next();
            if (!next) {
                isOnTheWay[way.back().node] = false;
                way.pop_back();
            } else if (const auto [seen, isNew] = isOnTheWay.try_emplace(next, true); isNew) {
                way.push_back({next});
            } else if (seen->second) {
                return lastReferenceOn(way);
            }
        }
    }
    return nullptr;
}

std::map<const Document *, std::string> pointersTo(const std::vector<const Document *> &values, const Document &root)
{
    std::map<const Document *, std::string> pointers;
    for (const Document *value : values)
        pointers.try_emplace(value);
    std::string pointer;
    if (!values.empty())
        fillPointers(pointers, root, pointer);
    return pointers;
}

} // namespace forge
