#include "services/schemas/CompiledSchema.h"

#include "services/schemas/ChangeWording.h"
#include "services/schemas/SchemaReferences.h"
#include "services/schemas/SchemaValues.h"

#include <unordered_map>

namespace forge {
namespace {

class SchemaCompiler
{
public:
    explicit SchemaCompiler(CompiledSchema &result) : m_result(result) {}

    void compile(const Document &root)
    {
        SchemaResource &resource = m_result.resources.emplace_back(SchemaResource{"forge:/schema"});
        resource.dialect = dialectOf(root, SchemaDialect::Draft2020);
        m_resources[resource.uri] = &resource;
        resource.root = nodeOf(root, &resource);
        // A reference can lead to a part that no keyword does, which adds nodes.
        for (std::size_t done = 0; done < m_result.nodes.size();) {
            SchemaNode &node = m_result.nodes[done++];
            for (SchemaRule &rule : node.rules) {
                if (rule.constraint == Constraint::Ref || rule.constraint == Constraint::DynamicRef)
                    link(rule, *node.resource);
            }
        }
        if (const Document *endless = m_hasReferences ? findEndlessReference(m_result.nodes) : nullptr)
            fault(SchemaFaultKind::Invalid, *endless,
                  tr("The reference %1 leads back to itself without end.").arg(shownValue(*endless)));

        auto pointers = pointersTo(m_faulty, root);
        for (std::size_t index = 0; index < m_faulty.size(); ++index)
            m_result.faults[index].pointer = pointers[m_faulty[index]];
    }

private:
    static const std::string &textOf(const Document &text) { return text.get_ref<const std::string &>(); }

    static const Document *textMember(const Document &schema, std::string_view key)
    {
        const Document *member = memberOf(schema, key);
        return member && member->is_string() ? member : nullptr;
    }

    void fault(SchemaFaultKind kind, const Document &where, const QString &summary)
    {
        constexpr int mostOfAKind = 12;
        // What is wrong in these two dialects may be right in another.
        if ((kind == SchemaFaultKind::Invalid && m_isForeign) || ++m_faultCounts[kind] > mostOfAKind)
            return;
        m_result.faults.push_back({kind, {}, summary});
        m_faulty.push_back(&where);
    }

    SchemaDialect dialectOf(const Document &schema, SchemaDialect inherited)
    {
        const Document *uri = textMember(schema, "$schema");
        const std::optional<SchemaDialect> dialect = uri ? dialectNamed(textOf(*uri)) : inherited;
        if (!dialect) {
            m_isForeign = true;
            fault(SchemaFaultKind::Unsupported, *uri,
                  tr("The dialect %1 is neither draft-07 nor 2020-12, so the schema cannot be checked.")
                      .arg(shownValue(*uri)));
        }
        return dialect.value_or(inherited);
    }

    const SchemaNode *nodeOf(const Document &schema, SchemaResource *resource)
    {
        const auto [known, isNew] = m_nodes.try_emplace(&schema);
        if (!isNew)
            return known->second;
        SchemaNode &node = m_result.nodes.emplace_back(SchemaNode{&schema, resource});
        known->second = &node;
        if (!hasForm(schema, KeywordForm::Schema))
            fault(SchemaFaultKind::Invalid, schema, tr("A schema must be an object, true or false."));
        if (!schema.is_object())
            return &node;

        const bool onlyRefers = isOnlyAReference(schema, resource->dialect);
        if (const Document *id = textMember(schema, "$id"); id && !onlyRefers)
            readIdentifier(node, *id);
        for (const auto &[name, value] : schema.get_ref<const Document::object_t &>()) {
            if (const SchemaKeyword *keyword = findKeyword(name, node.resource->dialect))
                readKeyword(node, *keyword, value);
            noteIfIgnored(node, name, value);
        }
        if (onlyRefers)
            std::erase_if(node.rules, [](const SchemaRule &rule) { return rule.constraint != Constraint::Ref; });
        std::ranges::sort(node.rules, {},
                          [](const SchemaRule &rule) { return std::pair(rule.constraint, rule.keyword); });
        return &node;
    }

    void noteIfIgnored(const SchemaNode &node, std::string_view name, const Document &value)
    {
        const SchemaKeyword *newer = findKeyword(name, SchemaDialect::Draft2020);
        const bool constrains = newer && newer->constraint != Constraint::None && newer->constraint != Constraint::Ref;
        // MCP demands a type at the root, and arguments are held to it anyway.
        if (node.resource->dialect != SchemaDialect::Draft07 || !constrains ||
            (name == "type" && &node == &m_result.nodes.front()))
            return;
        if (!findKeyword(name, SchemaDialect::Draft07))
            fault(SchemaFaultKind::Ignored, value,
                  tr("Draft-07 has no %1, so this limits nothing.").arg(inQuotes(name)));
        else if (isOnlyAReference(*node.source, SchemaDialect::Draft07))
            fault(SchemaFaultKind::Ignored, value,
                  tr("Draft-07 ignores %1 beside a reference, so this limits nothing.").arg(inQuotes(name)));
    }

    void readIdentifier(SchemaNode &node, const Document &id)
    {
        const auto address = addressOf(textOf(id), node.resource->uri);
        const bool hasFragment = address && address->fragment != "#";
        if (!address || (hasFragment && node.resource->dialect == SchemaDialect::Draft2020))
            return fault(SchemaFaultKind::Invalid, id,
                         tr("%1 is not a URI that can identify a schema.").arg(shownValue(id)));
        if (address->uri != node.resource->uri) {
            const SchemaDialect inherited = node.resource->dialect;
            const bool isRoot = &node == &m_result.nodes.front();
            node.resource = &m_result.resources.emplace_back(
                SchemaResource{address->uri, isRoot ? inherited : dialectOf(*node.source, inherited), &node});
            if (!m_resources.try_emplace(address->uri, node.resource).second)
                fault(SchemaFaultKind::Invalid, id, tr("Two schemas are named %1.").arg(shownValue(id)));
        }
        if (hasFragment)
            addAnchor(node, address->fragment.substr(1), id);
    }

    void addAnchor(const SchemaNode &node, std::string_view name, const Document &where)
    {
        if (node.resource->anchors.try_emplace(name, &node).first->second != &node)
            fault(SchemaFaultKind::Invalid, where, tr("Two schemas are named %1.").arg(shownValue(where)));
    }

    void readKeyword(SchemaNode &node, const SchemaKeyword &keyword, const Document &value)
    {
        if (!hasForm(value, keyword.form))
            return fault(SchemaFaultKind::Invalid, value, demandOf(keyword));
        if (keyword.form == KeywordForm::Anchor)
            addAnchor(node, textOf(value), value);
        if (keyword.name == "$dynamicAnchor")
            node.resource->dynamicAnchors[textOf(value)] = &node;

        SchemaRule rule{keyword.constraint, keyword.name, &value, subschemasOf(value, keyword.form, node.resource)};
        if (rule.constraint == Constraint::Pattern) {
            rule.pattern = patternOf(textOf(value), value);
        } else if (rule.constraint == Constraint::PatternProperties) {
            for (Subschema &subschema : rule.subschemas)
                subschema.pattern = patternOf(subschema.name, *subschema.node->source);
        } else if (rule.constraint == Constraint::Const) {
            rule.identities = identitiesOf({&value, 1});
        } else if (rule.constraint == Constraint::Enum) {
            rule.identities = identitiesOf(value.get_ref<const Document::array_t &>());
        } else if (rule.constraint == Constraint::Items && value.is_array()) {
            rule.constraint = Constraint::PrefixItems;
        } else if (const Document *items = memberOf(*node.source, "items");
                   rule.constraint == Constraint::AdditionalItems && items && items->is_array()) {
            rule.constraint = Constraint::Items;
        }
        if (rule.constraint != Constraint::None)
            node.rules.push_back(std::move(rule));
    }

    std::vector<Subschema> subschemasOf(const Document &value, KeywordForm form, SchemaResource *resource)
    {
        std::vector<Subschema> subschemas;
        if (form == KeywordForm::SchemaMap || form == KeywordForm::SchemaOrNamesMap) {
            for (const auto &[name, member] : value.get_ref<const Document::object_t &>()) {
                if (form == KeywordForm::SchemaMap || !member.is_array())
                    subschemas.push_back({name, nodeOf(member, resource)});
            }
        } else if (form == KeywordForm::SchemaList || (form == KeywordForm::SchemaOrList && value.is_array())) {
            for (const Document &item : value)
                subschemas.push_back({{}, nodeOf(item, resource)});
        } else if (form == KeywordForm::Schema || form == KeywordForm::SchemaOrList) {
            subschemas.push_back({{}, nodeOf(value, resource)});
        }
        return subschemas;
    }

    /// References into a constant can have the same bytes read at every level of it, so these too have a budget.
    std::vector<std::string> identitiesOf(std::span<const Document> values)
    {
        std::vector<std::string> identities;
        for (const Document &value : values) {
            if (m_identityBudget.exhausted()) {
                fault(SchemaFaultKind::Unsupported, value, tr("The schema's constants are too large."));
                break;
            }
            m_identityBudget.spend(identities.emplace_back(identityOf(value)).size());
        }
        std::ranges::sort(identities);
        return identities;
    }

    const SchemaPattern *patternOf(std::string_view source, const Document &where)
    {
        if (const auto known = m_result.patterns.find(source); known != m_result.patterns.end())
            return &known->second;
        auto pattern = SchemaPattern::compile(source, m_patternBudget);
        if (pattern)
            return &m_result.patterns.try_emplace(source, pattern.take()).first->second;
        const bool isInvalid = pattern.error().code == ErrorCode::BadInput;
        const QString summary =
            isInvalid ? tr("The pattern %1 is not valid. %2") : tr("The pattern %1 cannot be run. %2");
        fault(isInvalid ? SchemaFaultKind::Invalid : SchemaFaultKind::Unsupported, where,
              summary.arg(inQuotes(source), printable(pattern.error().message)));
        return nullptr;
    }

    const SchemaNode *targetOf(std::string_view fragment, SchemaResource &resource)
    {
        if (const auto referent = followReference(*resource.root->source, fragment))
            return hasForm(*referent->schema, KeywordForm::Schema) ? nodeOf(*referent->schema, &resource) : nullptr;
        const auto anchor = resource.anchors.find(fragment.substr(1));
        return anchor == resource.anchors.end() ? nullptr : anchor->second;
    }

    void link(SchemaRule &rule, const SchemaResource &from)
    {
        m_hasReferences = true;
        const Document &reference = *rule.value;
        const auto address = addressOf(textOf(reference), from.uri);
        const auto resource = address ? m_resources.find(address->uri) : m_resources.end();
        if (resource == m_resources.end())
            return fault(SchemaFaultKind::Remote, reference,
                         tr("The reference %1 leads outside the schema, to something that no review covers.")
                             .arg(shownValue(reference)));
        const SchemaNode *target = targetOf(address->fragment, *resource->second);
        if (!target)
            return fault(SchemaFaultKind::Dangling, reference,
                         tr("The reference %1 leads to no schema.").arg(shownValue(reference)));
        const std::string_view anchor = address->fragment.substr(1);
        const bool isDynamic =
            rule.constraint == Constraint::DynamicRef && resource->second->dynamicAnchors.contains(anchor);
        rule.subschemas.push_back({isDynamic ? anchor : std::string_view(), target});
    }

    CompiledSchema &m_result;
    std::unordered_map<const Document *, const SchemaNode *> m_nodes;
    std::map<QByteArray, SchemaResource *> m_resources;
    std::vector<const Document *> m_faulty; ///< Where each fault is.
    std::map<SchemaFaultKind, int> m_faultCounts;
    StepBudget m_patternBudget{8'000'000};
    StepBudget m_identityBudget{32'000'000};
    bool m_isForeign = false;
    bool m_hasReferences = false;
};

} // namespace

std::unique_ptr<const CompiledSchema> compileSchema(const Document &schema)
{
    auto result = std::make_unique<CompiledSchema>();
    SchemaCompiler(*result).compile(schema);
    return result;
}

} // namespace forge
