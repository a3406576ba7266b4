#pragma once

#include "services/schemas/Document.h"

namespace forge {

enum class SchemaDialect : std::uint8_t { Draft07, Draft2020 };

/// What a keyword asks of a value. They are checked in this order, so the plainest fault is the one reported, and each
/// comes after those whose results it needs.
enum class Constraint : std::uint8_t {
    Type,
    Const,
    Enum,
    MultipleOf,
    Minimum,
    Maximum,
    ExclusiveMinimum,
    ExclusiveMaximum,
    MinLength,
    MaxLength,
    Pattern,
    MinItems,
    MaxItems,
    UniqueItems,
    PrefixItems,
    Items,
    Contains,
    MinProperties,
    MaxProperties,
    Required,
    PropertyNames,
    Properties,
    PatternProperties,
    AdditionalProperties,
    Dependencies,
    Ref,
    DynamicRef,
    AllOf,
    AnyOf,
    OneOf,
    Not,
    If,
    UnevaluatedItems,
    UnevaluatedProperties,
    // These ask nothing by themselves.
    Then,
    Else,
    MinContains,
    MaxContains,
    AdditionalItems,
    None,
};

/// What a dialect allows as a keyword's value.
enum class KeywordForm : std::uint8_t {
    Anything,
    Text,
    Anchor,
    Flag,
    Number,
    Positive,
    Count,
    List,
    Names,
    Types,
    Schema,
    SchemaList,
    SchemaOrList,
    SchemaMap,
    NamesMap,
    SchemaOrNamesMap,
};

struct SchemaKeyword {
    std::string_view name;
    KeywordForm form = KeywordForm::Anything;
    Constraint constraint = Constraint::None;
    std::optional<SchemaDialect> onlyIn{};
};

/// Empty for a value of $schema that names another dialect.
std::optional<SchemaDialect> dialectNamed(std::string_view uri);

/// Null for a word that the dialect gives no rule.
const SchemaKeyword *findKeyword(std::string_view name, SchemaDialect dialect);

/// In draft-07 a reference is all that its schema says.
bool isOnlyAReference(const Document &schema, SchemaDialect dialect);

/// It does not look into subschemas, nor at whether they are schemas at all.
bool hasForm(const Document &value, KeywordForm form);

/// A sentence that says what the keyword's value must be.
QString demandOf(const SchemaKeyword &keyword);

} // namespace forge
