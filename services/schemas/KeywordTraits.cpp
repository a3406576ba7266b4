#include "services/schemas/KeywordTraits.h"

#include "models/Text.h"
#include "services/schemas/SchemaValues.h"

#include <map>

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
    return kinds;
}

unsigned JsonKinds::of(const Document &value)
{
    if (value.is_number())
        return isWholeNumber(value) ? integers : fractions;
    return kindsNamed(value.type_name());
}

QString JsonKinds::words(unsigned kinds)
{
    QStringList names;
    for (const auto &[name, named] : kindNames) {
        if ((kinds & named) == named) {
            names << name;
            kinds &= ~named;
        }
    }
    return names.join(tr(" or "));
}

const KeywordTraits *traitsOf(std::string_view keyword)
{
    static const auto table = [] {
        std::map<std::string_view, KeywordTraits> traits;
        const auto add = [&](unsigned kinds, std::initializer_list<std::initializer_list<std::string_view>> families) {
            for (const auto &family : families) {
                for (const std::string_view member : family)
                    traits[member] = {*family.begin(), kinds};
            }
        };
        add(JsonKinds::all, {{"$ref"},
                             {"$dynamicRef"},
                             {"type"},
                             {"enum", "const"},
                             {"allOf"},
                             {"anyOf", "oneOf"},
                             {"not"},
                             {"if", "then", "else"},
                             {"unevaluatedProperties", "unevaluatedItems"}});
        add(JsonKinds::numbers, {{"minimum", "exclusiveMinimum"}, {"maximum", "exclusiveMaximum"}, {"multipleOf"}});
        add(JsonKinds::strings, {{"minLength"}, {"maxLength"}, {"pattern"}});
        add(JsonKinds::strings | JsonKinds::numbers, {{"format"}});
        add(JsonKinds::arrays, {{"minItems"},
                                {"maxItems"},
                                {"uniqueItems"},
                                {"items", "prefixItems", "additionalItems"},
                                {"contains", "minContains", "maxContains"}});
        add(JsonKinds::objects, {{"minProperties"},
                                 {"maxProperties"},
                                 {"required"},
                                 {"propertyNames"},
                                 {"properties", "patternProperties", "additionalProperties"},
                                 {"dependencies"},
                                 {"dependentSchemas"},
                                 {"dependentRequired"}});
        return traits;
    }();
    const auto entry = table.find(keyword);
    return entry == table.end() ? nullptr : &entry->second;
}

} // namespace forge
