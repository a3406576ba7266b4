#include "services/schemas/KeywordTraits.h"

#include <cmath>
#include <map>
#include <set>

namespace forge {
namespace {

/// "number" stands before "integer", which it covers.
constexpr std::array<std::pair<const char *, unsigned>, 7> kindNames{{{"string", JsonKinds::strings},
                                                                      {"number", JsonKinds::numbers},
                                                                      {"integer", JsonKinds::integers},
                                                                      {"boolean", JsonKinds::booleans},
                                                                      {"array", JsonKinds::arrays},
                                                                      {"object", JsonKinds::objects},
                                                                      {"null", JsonKinds::nulls}}};

unsigned kindsNamed(const Document &name)
{
    for (const auto &[text, kinds] : kindNames) {
        if (name.is_string() && name.get_ref<const std::string &>() == text)
            return kinds;
    }
    return 0;
}

bool isDistinctList(const Document &list)
{
    if (!list.is_array())
        return false;
    std::set<std::string> seen;
    return std::ranges::all_of(list, [&](const Document &value) { return seen.insert(value.dump()).second; });
}

std::map<std::string_view, KeywordTraits> keywordTable()
{
    using Value = const Document &;
    const auto any = +[](Value /*value*/) { return true; };
    const auto text = +[](Value value) { return value.is_string(); };
    const auto flag = +[](Value value) { return value.is_boolean(); };
    const auto number = +[](Value value) { return value.is_number(); };
    const auto positive = +[](Value value) { return value.is_number() && value.get<double>() > 0; };
    const auto count =
        +[](Value value) { return JsonKinds::of(value) == JsonKinds::integers && value.get<double>() >= 0; };
    const auto type = +[](Value value) { return JsonKinds::allowedBy(&value) != 0; };
    const auto values = +[](Value value) { return isDistinctList(value) && !value.empty(); };
    const auto names = +[](Value value) {
        return isDistinctList(value) && std::ranges::all_of(value, [](Value name) { return name.is_string(); });
    };
    const auto object = +[](Value value) { return value.is_object(); };
    const auto list = +[](Value value) { return value.is_array() && !value.empty(); };
    using Kinds = JsonKinds;
    return {
        {"$ref", {"$ref", Kinds::all, text}},
        {"$dynamicRef", {"$dynamicRef", Kinds::all, text}},
        {"type", {"type", Kinds::all, type}},
        {"enum", {"enum", Kinds::all, values}},
        {"const", {"enum", Kinds::all, any}},
        {"minimum", {"minimum", Kinds::numbers, number}},
        {"exclusiveMinimum", {"minimum", Kinds::numbers, number}},
        {"maximum", {"maximum", Kinds::numbers, number}},
        {"exclusiveMaximum", {"maximum", Kinds::numbers, number}},
        {"multipleOf", {"multipleOf", Kinds::numbers, positive}},
        {"minLength", {"minLength", Kinds::strings, count}},
        {"maxLength", {"maxLength", Kinds::strings, count}},
        {"pattern", {"pattern", Kinds::strings, text}},
        {"format", {"format", Kinds::strings, text}},
        {"minItems", {"minItems", Kinds::arrays, count}},
        {"maxItems", {"maxItems", Kinds::arrays, count}},
        {"uniqueItems", {"uniqueItems", Kinds::arrays, flag}},
        {"items", {"items", Kinds::arrays, any, true}},
        {"prefixItems", {"items", Kinds::arrays, list, true}},
        {"additionalItems", {"items", Kinds::arrays, any, true}},
        {"unevaluatedItems", {"unevaluated", Kinds::arrays, any, true}},
        {"contains", {"contains", Kinds::arrays, any, true}},
        {"minContains", {"contains", Kinds::arrays, count}},
        {"maxContains", {"contains", Kinds::arrays, count}},
        {"minProperties", {"minProperties", Kinds::objects, count}},
        {"maxProperties", {"maxProperties", Kinds::objects, count}},
        {"required", {"required", Kinds::objects, names}},
        {"properties", {"properties", Kinds::objects, object, true}},
        {"patternProperties", {"properties", Kinds::objects, object, true}},
        {"additionalProperties", {"properties", Kinds::objects, any, true}},
        {"unevaluatedProperties", {"unevaluated", Kinds::objects, any, true}},
        {"propertyNames", {"propertyNames", Kinds::objects, any, true}},
        {"dependencies", {"dependencies", Kinds::objects, object, true}},
        {"dependentSchemas", {"dependentSchemas", Kinds::objects, object, true}},
        {"dependentRequired", {"dependentRequired", Kinds::objects, object}},
        {"allOf", {"allOf", Kinds::all, list, true}},
        {"anyOf", {"anyOf", Kinds::all, list, true}},
        {"oneOf", {"anyOf", Kinds::all, list, true}},
        {"not", {"not", Kinds::all, any, true}},
        {"if", {"if", Kinds::all, any, true}},
        {"then", {"if", Kinds::all, any, true}},
        {"else", {"if", Kinds::all, any, true}},
    };
}

} // namespace

unsigned JsonKinds::allowedBy(const Document *type)
{
    if (!type)
        return all;
    if (!type->is_array())
        return kindsNamed(*type);
    unsigned kinds = 0;
    for (const Document &name : *type) {
        if (kindsNamed(name) == 0)
            return 0;
        kinds |= kindsNamed(name);
    }
    return isDistinctList(*type) ? kinds : 0;
}

unsigned JsonKinds::of(const Document &value)
{
    if (value.is_number())
        return std::trunc(value.get<double>()) == value.get<double>() ? integers : fractions;
    return kindsNamed(value.type_name());
}

QStringList JsonKinds::names(unsigned kinds)
{
    QStringList names;
    for (const auto &[name, named] : kindNames) {
        if ((kinds & named) == named) {
            names << name;
            kinds &= ~named;
        }
    }
    return names;
}

const KeywordTraits *traitsOf(std::string_view keyword)
{
    static const auto table = keywordTable();
    const auto entry = table.find(keyword);
    return entry == table.end() ? nullptr : &entry->second;
}

} // namespace forge
