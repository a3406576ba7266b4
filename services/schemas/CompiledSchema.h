#pragma once

#include "services/schemas/SchemaKeywords.h"
#include "services/schemas/SchemaPattern.h"

#include <deque>
#include <map>

namespace forge {

struct SchemaNode;

/// A schema with an $id, or the root. References are read relative to it.
struct SchemaResource {
    QByteArray uri;
    SchemaDialect dialect = SchemaDialect::Draft2020;
    const SchemaNode *root = nullptr;
    std::map<std::string_view, const SchemaNode *> anchors{};
    std::map<std::string_view, const SchemaNode *> dynamicAnchors{};
};

struct Subschema {
    std::string_view name; ///< Its key, under a keyword that has keys. They are in order.
    const SchemaNode *node = nullptr;
    const SchemaPattern *pattern = nullptr; ///< The key, under patternProperties.
};

/// One keyword of one schema.
struct SchemaRule {
    Constraint constraint = Constraint::None;
    std::string_view keyword;
    const Document *value = nullptr;
    std::vector<Subschema> subschemas{};   ///< For a reference, its target, named by the anchor if that is dynamic.
    std::vector<std::string> identities{}; ///< Of the values of const or enum, in order.
    const SchemaPattern *pattern = nullptr;
};

struct SchemaNode {
    const SchemaRule *find(Constraint constraint) const
    {
        const auto rule = std::ranges::find(rules, constraint, &SchemaRule::constraint);
        return rule == rules.end() ? nullptr : &*rule;
    }

    const Document *source = nullptr;
    SchemaResource *resource = nullptr;
    std::vector<SchemaRule> rules{}; ///< In the order of Constraint.
};

enum class SchemaFaultKind : std::uint8_t {
    Invalid,
    Dangling,
    Remote,
    Unsupported, ///< It may be valid, but arguments cannot be checked against it.
    Ignored,     ///< A constraint that a reader would trust, and that the dialect does not apply.
};

struct SchemaFault {
    SchemaFaultKind kind = SchemaFaultKind::Invalid;
    std::string pointer; ///< From the root of the schema.
    QString summary;
};

/// It points into itself and into its document.
struct CompiledSchema {
    std::deque<SchemaNode> nodes; ///< The root is first.
    std::deque<SchemaResource> resources;
    std::map<std::string_view, SchemaPattern> patterns;
    std::vector<SchemaFault> faults; ///< The first few of each kind. Any but Ignored forbids evaluation.
};

/// Checks a schema by its dialect's rules and follows its references, fetching nothing. `schema` must outlive the
/// result, and be no deeper than a tool may be.
std::unique_ptr<const CompiledSchema> compileSchema(const Document &schema);

} // namespace forge
