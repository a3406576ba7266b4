#include "services/schemas/SchemaKeywords.h"

#include "models/Text.h"
#include "services/schemas/KeywordTraits.h"
#include "services/schemas/SchemaValues.h"

#include <set>

namespace forge {
namespace {

constexpr auto dialectKeywords = std::to_array<SchemaKeyword>({
    {"$anchor", KeywordForm::Anchor, Constraint::None, SchemaDialect::Draft2020},
    {"$comment", KeywordForm::Text, Constraint::None},
    {"$defs", KeywordForm::SchemaMap, Constraint::None, SchemaDialect::Draft2020},
    {"$dynamicAnchor", KeywordForm::Anchor, Constraint::None, SchemaDialect::Draft2020},
    {"$dynamicRef", KeywordForm::Text, Constraint::DynamicRef, SchemaDialect::Draft2020},
    {"$id", KeywordForm::Text, Constraint::None},
    {"$ref", KeywordForm::Text, Constraint::Ref},
    {"$schema", KeywordForm::Text, Constraint::None},
    {"additionalItems", KeywordForm::Schema, Constraint::AdditionalItems, SchemaDialect::Draft07},
    {"additionalProperties", KeywordForm::Schema, Constraint::AdditionalProperties},
    {"allOf", KeywordForm::SchemaList, Constraint::AllOf},
    {"anyOf", KeywordForm::SchemaList, Constraint::AnyOf},
    {"const", KeywordForm::Anything, Constraint::Const},
    {"contains", KeywordForm::Schema, Constraint::Contains},
    {"contentEncoding", KeywordForm::Text, Constraint::None},
    {"contentMediaType", KeywordForm::Text, Constraint::None},
    {"contentSchema", KeywordForm::Schema, Constraint::None, SchemaDialect::Draft2020},
    {"definitions", KeywordForm::SchemaMap, Constraint::None},
    {"dependencies", KeywordForm::SchemaOrNamesMap, Constraint::Dependencies},
    {"dependentRequired", KeywordForm::NamesMap, Constraint::Dependencies, SchemaDialect::Draft2020},
    {"dependentSchemas", KeywordForm::SchemaMap, Constraint::Dependencies, SchemaDialect::Draft2020},
    {"deprecated", KeywordForm::Flag, Constraint::None, SchemaDialect::Draft2020},
    {"description", KeywordForm::Text, Constraint::None},
    {"else", KeywordForm::Schema, Constraint::Else},
    {"enum", KeywordForm::List, Constraint::Enum},
    {"examples", KeywordForm::List, Constraint::None},
    {"exclusiveMaximum", KeywordForm::Number, Constraint::ExclusiveMaximum},
    {"exclusiveMinimum", KeywordForm::Number, Constraint::ExclusiveMinimum},
    {"format", KeywordForm::Text, Constraint::None},
    {"if", KeywordForm::Schema, Constraint::If},
    {"items", KeywordForm::Schema, Constraint::Items, SchemaDialect::Draft2020},
    {"items", KeywordForm::SchemaOrList, Constraint::Items, SchemaDialect::Draft07},
    {"maxContains", KeywordForm::Count, Constraint::MaxContains, SchemaDialect::Draft2020},
    {"maxItems", KeywordForm::Count, Constraint::MaxItems},
    {"maxLength", KeywordForm::Count, Constraint::MaxLength},
    {"maxProperties", KeywordForm::Count, Constraint::MaxProperties},
    {"maximum", KeywordForm::Number, Constraint::Maximum},
    {"minContains", KeywordForm::Count, Constraint::MinContains, SchemaDialect::Draft2020},
    {"minItems", KeywordForm::Count, Constraint::MinItems},
    {"minLength", KeywordForm::Count, Constraint::MinLength},
    {"minProperties", KeywordForm::Count, Constraint::MinProperties},
    {"minimum", KeywordForm::Number, Constraint::Minimum},
    {"multipleOf", KeywordForm::Positive, Constraint::MultipleOf},
    {"not", KeywordForm::Schema, Constraint::Not},
    {"oneOf", KeywordForm::SchemaList, Constraint::OneOf},
    {"pattern", KeywordForm::Text, Constraint::Pattern},
    {"patternProperties", KeywordForm::SchemaMap, Constraint::PatternProperties},
    {"prefixItems", KeywordForm::SchemaList, Constraint::PrefixItems, SchemaDialect::Draft2020},
    {"properties", KeywordForm::SchemaMap, Constraint::Properties},
    {"propertyNames", KeywordForm::Schema, Constraint::PropertyNames},
    {"readOnly", KeywordForm::Flag, Constraint::None},
    {"required", KeywordForm::Names, Constraint::Required},
    {"then", KeywordForm::Schema, Constraint::Then},
    {"title", KeywordForm::Text, Constraint::None},
    {"type", KeywordForm::Types, Constraint::Type},
    {"unevaluatedItems", KeywordForm::Schema, Constraint::UnevaluatedItems, SchemaDialect::Draft2020},
    {"unevaluatedProperties", KeywordForm::Schema, Constraint::UnevaluatedProperties, SchemaDialect::Draft2020},
    {"uniqueItems", KeywordForm::Flag, Constraint::UniqueItems},
    {"writeOnly", KeywordForm::Flag, Constraint::None},
});
static_assert(std::ranges::is_sorted(dialectKeywords, {}, &SchemaKeyword::name));

bool isListOfNames(const Document &value)
{
    std::set<std::string_view> seen;
    return value.is_array() && std::ranges::all_of(value, [&](const Document &name) {
               return name.is_string() && seen.insert(name.get_ref<const std::string &>()).second;
           });
}

bool isAnchorName(const Document &value)
{
    constexpr std::string_view allowed = "0123456789-._abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const auto *name = value.get_ptr<const std::string *>();
    return name && name->find_first_not_of(allowed) == std::string::npos &&
           name->find_first_of(allowed.substr(allowed.find('_'))) == 0;
}

} // namespace

std::optional<SchemaDialect> dialectNamed(std::string_view uri)
{
    if (uri.ends_with('#'))
        uri.remove_suffix(1);
    // Servers write each with either scheme.
    if (uri == "http://json-schema.org/draft-07/schema" || uri == "https://json-schema.org/draft-07/schema")
        return SchemaDialect::Draft07;
    if (uri == "https://json-schema.org/draft/2020-12/schema" || uri == "http://json-schema.org/draft/2020-12/schema")
        return SchemaDialect::Draft2020;
    return std::nullopt;
}

const SchemaKeyword *findKeyword(std::string_view name, SchemaDialect dialect)
{
    for (const SchemaKeyword &keyword : std::ranges::equal_range(dialectKeywords, name, {}, &SchemaKeyword::name)) {
        if (keyword.onlyIn.value_or(dialect) == dialect)
            return &keyword;
    }
    return nullptr;
}

bool isOnlyAReference(const Document &schema, SchemaDialect dialect)
{
    return dialect == SchemaDialect::Draft07 && schema.contains("$ref");
}

bool hasForm(const Document &value, KeywordForm form)
{
    switch (form) {
    case KeywordForm::Anything:
        return true;
    case KeywordForm::Text:
        return value.is_string();
    case KeywordForm::Anchor:
        return isAnchorName(value);
    case KeywordForm::Flag:
        return value.is_boolean();
    case KeywordForm::Number:
        return value.is_number();
    case KeywordForm::Positive:
        return value.is_number() && exactNumberOf(value) > 0;
    case KeywordForm::Count:
        return isWholeNumber(value) && exactNumberOf(value) >= 0;
    case KeywordForm::List:
        return value.is_array();
    case KeywordForm::Names:
        return isListOfNames(value);
    case KeywordForm::Types:
        return JsonKinds::allowedBy(&value) != 0 && (value.is_string() || isListOfNames(value));
    case KeywordForm::Schema:
        return value.is_object() || value.is_boolean();
    case KeywordForm::SchemaList:
        return value.is_array() && !value.empty();
    case KeywordForm::SchemaOrList:
        return hasForm(value, KeywordForm::Schema) || hasForm(value, KeywordForm::SchemaList);
    case KeywordForm::SchemaMap:
        return value.is_object();
    case KeywordForm::NamesMap:
        return value.is_object() && std::ranges::all_of(value, isListOfNames);
    case KeywordForm::SchemaOrNamesMap:
        return value.is_object() &&
               std::ranges::all_of(value, [](const Document &each) { return !each.is_array() || isListOfNames(each); });
    }
    return false;
}

QString demandOf(const SchemaKeyword &keyword)
{
    const QLatin1String name{QByteArrayView(keyword.name)};
    switch (keyword.form) {
    case KeywordForm::Anything:
    case KeywordForm::Text:
        return tr("“%1” must be a string.").arg(name);
    case KeywordForm::Anchor:
        return tr("“%1” must be a plain name that begins with a letter or an underscore.").arg(name);
    case KeywordForm::Flag:
        return tr("“%1” must be true or false.").arg(name);
    case KeywordForm::Number:
        return tr("“%1” must be a number.").arg(name);
    case KeywordForm::Positive:
        return tr("“%1” must be a number above zero.").arg(name);
    case KeywordForm::Count:
        return tr("“%1” must be a whole number, zero or more.").arg(name);
    case KeywordForm::List:
        return tr("“%1” must be a list.").arg(name);
    case KeywordForm::Names:
        return tr("“%1” must be a list of names, each given once.").arg(name);
    case KeywordForm::Types:
        return tr("“%1” must be string, number, integer, boolean, object, array or null, or a list of those.")
            .arg(name);
    case KeywordForm::Schema:
        return tr("“%1” must be one schema: an object, true or false.").arg(name);
    case KeywordForm::SchemaList:
        return tr("“%1” must be a list of one or more schemas.").arg(name);
    case KeywordForm::SchemaOrList:
        return tr("“%1” must be a schema, or a list of one or more schemas.").arg(name);
    case KeywordForm::SchemaMap:
        return tr("“%1” must be an object whose members are schemas.").arg(name);
    case KeywordForm::NamesMap:
        return tr("“%1” must be an object whose members are lists of names.").arg(name);
    case KeywordForm::SchemaOrNamesMap:
        return tr("“%1” must be an object whose members are schemas or lists of names.").arg(name);
    }
    return {};
}

} // namespace forge
