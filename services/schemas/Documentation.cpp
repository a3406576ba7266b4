#include "services/schemas/Documentation.h"

#include "models/Text.h"
#include "services/schemas/Document.h"
#include "services/schemas/KeywordTraits.h"
#include "services/schemas/SchemaKeywords.h"
#include "services/schemas/ToolHints.h"

#include <QSet>

#include <map>
#include <vector>

namespace forge {
namespace {

struct FieldTree {
    DocumentedField field;
    std::vector<FieldTree> members;
};

QString servedText(const Document &value)
{
    return QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump());
}

QString servedJson(const Document &value)
{
    return QString::fromStdString(value.dump());
}

bool holdsOnlyStrings(const Document &value)
{
    return value.is_array() && !value.empty() && std::ranges::all_of(value, &Document::is_string);
}

QString joinedValues(const Document &array, QString (*text)(const Document &), const QString &separator)
{
    QStringList values;
    for (const Document &value : array)
        values << text(value);
    return values.join(separator);
}

/// A keyword in words, where its value is then read as it stands.
QString keywordLabel(const std::string &keyword)
{
    static const std::map<std::string_view, const char *> labels{{"default", QT_TR_NOOP("Default")},
                                                                 {"const", QT_TR_NOOP("Always")},
                                                                 {"minimum", QT_TR_NOOP("At least")},
                                                                 {"maximum", QT_TR_NOOP("At most")},
                                                                 {"exclusiveMinimum", QT_TR_NOOP("More than")},
                                                                 {"exclusiveMaximum", QT_TR_NOOP("Less than")},
                                                                 {"multipleOf", QT_TR_NOOP("A multiple of")},
                                                                 {"pattern", QT_TR_NOOP("Pattern")},
                                                                 {"format", QT_TR_NOOP("Format")},
                                                                 {"title", QT_TR_NOOP("Title")},
                                                                 {"examples", QT_TR_NOOP("Examples")},
                                                                 {"$schema", QT_TR_NOOP("Dialect")}};
    const auto label = labels.find(keyword);
    return label == labels.end() ? QString() : tr(label->second);
}

/// A limit on a size, in words that hold its number. Blank for anything else.
QString sizeLimitText(const std::string &keyword, const Document &value)
{
    static const std::map<std::string_view, std::pair<const char *, const char *>> texts{
        {"minLength", {QT_TR_NOOP("At least 1 character"), QT_TR_NOOP("At least %1 characters")}},
        {"maxLength", {QT_TR_NOOP("At most 1 character"), QT_TR_NOOP("At most %1 characters")}},
        {"minItems", {QT_TR_NOOP("At least 1 item"), QT_TR_NOOP("At least %1 items")}},
        {"maxItems", {QT_TR_NOOP("At most 1 item"), QT_TR_NOOP("At most %1 items")}},
        {"minProperties", {QT_TR_NOOP("At least 1 member"), QT_TR_NOOP("At least %1 members")}},
        {"maxProperties", {QT_TR_NOOP("At most 1 member"), QT_TR_NOOP("At most %1 members")}}};
    const auto text = texts.find(keyword);
    if (text == texts.end() || !value.is_number())
        return {};
    return value == 1 ? tr(text->second.first) : tr(text->second.second).arg(servedJson(value));
}

DocumentedFact factOfKeyword(const std::string &keyword, const Document &value)
{
    if (const QString limit = sizeLimitText(keyword, value); !limit.isEmpty())
        return {limit};
    if (keyword == "enum" && value.is_array() && !value.empty())
        return {tr("One of"), joinedValues(value, servedJson, ", ")};
    if (keyword == "additionalProperties" && value.is_boolean())
        return {value == true ? tr("Other members are allowed") : tr("No other members")};
    if (keyword == "uniqueItems" && value == true)
        return {tr("No item twice")};
    if (keyword == "deprecated" && value == true)
        return {tr("Deprecated")};
    const QString label = keywordLabel(keyword);
    if (label.isEmpty())
        return {{}, QString::fromStdString(keyword) + ": " + servedJson(value)};
    return {label, keyword == "default" || keyword == "const" ? servedJson(value) : servedText(value)};
}

/// What to call a schema that a keyword holds. Where it holds several, %1 is the number of each.
QString subschemaLabel(const std::string &keyword, bool several)
{
    static const std::map<std::string_view, const char *> ofOne{
        {"items", QT_TR_NOOP("each item")},
        {"contains", QT_TR_NOOP("some item")},
        {"additionalProperties", QT_TR_NOOP("any other member")},
        {"propertyNames", QT_TR_NOOP("each member's name")},
        {"not", QT_TR_NOOP("must not be")},
        {"if", QT_TR_NOOP("if it is")},
        {"then", QT_TR_NOOP("when it is, also")},
        {"else", QT_TR_NOOP("when it is not, also")}};
    static const std::map<std::string_view, const char *> ofSeveral{{"anyOf", QT_TR_NOOP("any of, option %1")},
                                                                    {"oneOf", QT_TR_NOOP("one of, option %1")},
                                                                    {"allOf", QT_TR_NOOP("all of, part %1")},
                                                                    {"items", QT_TR_NOOP("item %1")},
                                                                    {"prefixItems", QT_TR_NOOP("item %1")}};
    const auto &labels = several ? ofSeveral : ofOne;
    const auto label = labels.find(keyword);
    return label == labels.end() ? QString() : tr(label->second);
}

/// The alphabet would put a maximum before its minimum, and "else" before "if".
std::vector<std::string> keywordsInReadingOrder(const Document &schema)
{
    std::vector<std::string> keywords;
    for (const auto &member : schema.items())
        keywords.push_back(member.key());
    const auto rank = [](const std::string &keyword) {
        const bool late = keyword.starts_with("max") || keyword == "exclusiveMaximum" || keyword == "else";
        return std::pair(late, std::string_view(keyword));
    };
    std::ranges::sort(keywords, {}, rank);
    return keywords;
}

bool saysOnlyItsType(const DocumentedField &field)
{
    return !field.type.isEmpty() && field.description.isEmpty() && field.facts.isEmpty();
}

void flattenFields(std::vector<FieldTree> &trees, std::size_t parent, int depth, QList<DocumentedField> &fields)
{
    for (FieldTree &tree : trees) {
        tree.field.place = qHashMulti(parent, tree.field.name, tree.field.label);
        tree.field.depth = depth;
        fields << tree.field;
        flattenFields(tree.members, tree.field.place, depth + 1, fields);
    }
}

bool hasIdBelow(const Document &value)
{
    return value.is_structured() && std::ranges::any_of(value, [](const Document &member) {
               const Document *id = memberOf(member, "$id");
               return (id && id->is_string()) || hasIdBelow(member);
           });
}

/// Reads one schema, with the definitions that it refers to.
class SchemaDocumenter
{
public:
    explicit SchemaDocumenter(const Document &root) : m_root(root), m_hasNestedId(hasIdBelow(root))
    {
        if (const Document *address = memberOf(root, "$schema"); address && address->is_string())
            m_dialect = dialectNamed(address->get_ref<const std::string &>()).value_or(m_dialect);
    }

    QList<DocumentedField> fields(const QString &labelOfWhole)
    {
        FieldTree whole = treeOf(m_root, {.label = labelOfWhole});
        std::vector<FieldTree> trees = std::move(whole.members);
        if (whole.field.type != "object" || !saysOnlyItsType(whole.field))
            trees.push_back({whole.field});
        // Each of these may hold more.
        std::size_t next = 0;
        while (next < m_definitions.size()) {
            const auto [name, schema] = m_definitions[next++];
            if (!m_read.contains(schema))
                trees.push_back(treeOf(*schema, {.name = name, .label = tr("definition"), .definition = true}));
        }
        QList<DocumentedField> all;
        flattenFields(trees, 0, 0, all);
        return all;
    }

private:
    static constexpr qsizetype maxOpenReferences = 12;
    static constexpr qsizetype longPage = 200'000; ///< In characters. A row counts as a line of them.

    FieldTree treeOf(const Document &schema, DocumentedField field)
    {
        FieldTree tree{std::move(field)};
        read(schema, tree);
        m_length += 100 + tree.field.name.size() + tree.field.type.size() + tree.field.description.size();
        for (const DocumentedFact &fact : std::as_const(tree.field.facts))
            m_length += fact.value.size();
        return tree;
    }

    void read(const Document &schema, FieldTree &tree)
    {
        m_read << &schema;
        if (schema.is_boolean()) {
            tree.field.facts << DocumentedFact{schema == true ? tr("Any value") : tr("No value is allowed")};
        } else if (!schema.is_object()) {
            tree.field.facts << DocumentedFact{tr("Not a schema"), servedJson(schema)};
        } else {
            m_open << &schema;
            readWords(schema, tree);
            m_open.removeLast();
        }
    }

    /// A constraint that the dialect ignores must not read as one that holds.
    bool isIgnored(const Document &schema, std::string_view keyword) const
    {
        const bool onlyRefers = m_dialect == SchemaDialect::Draft07 && memberOf(schema, "$ref");
        return traitsOf(keyword) && (!findKeyword(keyword, m_dialect) || (onlyRefers && keyword != "$ref"));
    }

    const Document *heeded(const Document &schema, std::string_view keyword) const
    {
        return isIgnored(schema, keyword) ? nullptr : memberOf(schema, keyword);
    }

    void readWords(const Document &schema, FieldTree &tree)
    {
        // The type comes first, because items and options add to it; a reference last, so as not to replace it.
        const Document *type = heeded(schema, "type");
        const bool typed = type && tree.field.type.isEmpty() && (type->is_string() || holdsOnlyStrings(*type));
        if (typed)
            tree.field.type = type->is_string() ? servedText(*type) : joinedValues(*type, servedText, " | ");
        readMembers(schema, tree);
        for (const std::string &keyword : keywordsInReadingOrder(schema)) {
            const Document &value = schema.at(keyword);
            if (isIgnored(schema, keyword))
                tree.field.facts << DocumentedFact{tr("Has no effect in this dialect"),
                                                   QString::fromStdString(keyword) + ": " + servedJson(value)};
            else if (!(keyword == "type" && typed) && !readKeyword(keyword, value, tree))
                tree.field.facts << factOfKeyword(keyword, value);
        }
        if (const Document *reference = memberOf(schema, "$ref"); reference && reference->is_string())
            follow(*reference, tree);
    }

    /// False for a keyword that is only a fact.
    bool readKeyword(const std::string &keyword, const Document &value, FieldTree &tree)
    {
        if (keyword == "description" && value.is_string()) {
            tree.field.description += (tree.field.description.isEmpty() ? "" : "\n") + servedText(value);
            return true;
        }
        if ((keyword == "$defs" || keyword == "definitions") && value.is_object()) {
            if (m_gathered.contains(&value))
                return true;
            m_gathered << &value;
            for (const auto &[name, definition] : value.items())
                m_definitions.emplace_back(QString::fromStdString(name), &definition);
            return true;
        }
        return (keyword == "properties" && value.is_object()) ||
               (keyword == "required" && (holdsOnlyStrings(value) || value == Document::array())) ||
               (keyword == "$ref" && value.is_string()) || readSubschemas(keyword, value, tree);
    }

    /// Required members come first.
    void readMembers(const Document &schema, FieldTree &tree)
    {
        QSet<QString> required;
        if (const Document *names = heeded(schema, "required"); names && holdsOnlyStrings(*names)) {
            for (const Document &name : *names) {
                required << servedText(name);
                m_length += 1 + servedText(name).size();
            }
        }
        std::vector<FieldTree> optional;
        if (const Document *members = heeded(schema, "properties"); members && members->is_object()) {
            for (const auto &[key, member] : members->items()) {
                const QString name = QString::fromStdString(key);
                const bool needed = required.remove(name);
                (needed ? tree.members : optional).push_back(treeOf(member, {.name = name, .required = needed}));
            }
        }
        std::ranges::move(optional, std::back_inserter(tree.members));
        QStringList undescribed = required.values();
        undescribed.sort();
        if (!undescribed.isEmpty())
            tree.field.facts << DocumentedFact{tr("Requires"), undescribed.join(", ")};
    }

    bool readSubschemas(const std::string &keyword, const Document &value, FieldTree &tree)
    {
        const QString label = value.is_structured() ? subschemaLabel(keyword, value.is_array()) : QString();
        if (label.isEmpty() || (value.is_array() && value.empty()))
            return false;
        if (value.is_array()) {
            readOptions(label, value, keyword == "anyOf", tree);
            return true;
        }
        FieldTree part = treeOf(value, {.label = label});
        if (keyword == "items" && tree.field.type == "array" && saysOnlyItsType(part.field)) {
            tree.field.type = "array<" + part.field.type + '>';
            std::ranges::move(part.members, std::back_inserter(tree.members));
        } else {
            tree.members.push_back(std::move(part));
        }
        return true;
    }

    void readOptions(const QString &label, const Document &schemas, bool anyWillDo, FieldTree &tree)
    {
        std::vector<FieldTree> options;
        QStringList bareTypes;
        for (const Document &schema : schemas) {
            options.push_back(treeOf(schema, {.label = label.arg(options.size() + 1)}));
            if (saysOnlyItsType(options.back().field) && options.back().members.empty())
                bareTypes << options.back().field.type;
        }
        if (anyWillDo && tree.field.type.isEmpty() && std::cmp_equal(bareTypes.size(), options.size()))
            tree.field.type = bareTypes.join(" | ");
        else
            std::ranges::move(options, std::back_inserter(tree.members));
    }

    void follow(const Document &reference, FieldTree &tree)
    {
        const std::optional<Referent> target = followReference(m_root, reference.get_ref<const std::string &>());
        QString label = tr("Defined at");
        if (!target || m_hasNestedId)
            label = tr("Refers to something that Forge cannot show");
        else if (m_open.contains(target->schema))
            label = tr("Repeats");
        else if (m_references >= maxOpenReferences || m_length > longPage)
            label = tr("See");
        else {
            ++m_references;
            read(*target->schema, tree);
            --m_references;
        }
        tree.field.facts << DocumentedFact{label, servedText(reference)};
    }

    const Document &m_root;
    bool m_hasNestedId; ///< It changes where references lead, so none is followed.
    SchemaDialect m_dialect = SchemaDialect::Draft2020;
    QSet<const Document *> m_gathered;
    QList<const Document *> m_open;
    QSet<const Document *> m_read;
    std::vector<std::pair<QString, const Document *>> m_definitions;
    qsizetype m_references = 0;
    qsizetype m_length = 0;
};

std::vector<FieldTree> treesOfFields(const Document &parent)
{
    std::vector<FieldTree> trees;
    for (const auto &[key, value] : parent.items()) {
        FieldTree tree{{.name = QString::fromStdString(key)}};
        if (value.is_structured() && !value.empty())
            tree.members = treesOfFields(value);
        else
            tree.field.facts << DocumentedFact{{},
                                               value.is_string() ? '"' + servedText(value) + '"' : servedJson(value)};
        trees.push_back(std::move(tree));
    }
    return trees;
}

/// Removes the member, if it is of that type.
std::optional<Document> takeMember(Document &object, std::string_view key, Document::value_t type)
{
    const auto member = object.find(key);
    if (member == object.end() || member->type() != type)
        return std::nullopt;
    Document taken = std::move(*member);
    object.erase(member);
    return taken;
}

QList<ToolClaim> takeClaims(Document &annotations)
{
    QList<ToolClaim> claims;
    // The protocol's default for each hint is its wary answer.
    const auto take = [&](const ToolHint &hint, const QString &wary, const QString &calm) {
        const std::optional<Document> stated = takeMember(annotations, hint.key, Document::value_t::boolean);
        const bool isWary = !stated || *stated == hint.byDefault;
        claims << ToolClaim{isWary ? wary : calm, stated.has_value(), isWary};
    };
    take(readOnlyHint, tr("Makes changes"), tr("Only reads"));
    take(destructiveHint, tr("May destroy data"), tr("Only adds"));
    take(idempotentHint, tr("Not safe to repeat"), tr("Safe to repeat"));
    // Those two mean something only for a tool that makes changes, so their defaults would mislead.
    if (!claims.first().wary && claims.last().wary)
        claims.removeLast();
    if (!claims.first().wary && !claims.at(1).stated)
        claims.removeAt(1);
    take(openWorldHint, tr("Reaches outside"), tr("Keeps to its own domain"));
    return claims;
}

} // namespace

ToolDocumentation documentationOf(const ServedTool &tool)
{
    using Kind = Document::value_t;
    ToolDocumentation documentation;
    // What is documented is taken out of this, so that what remains is all the rest.
    Document rest = documentOf(tool);
    rest.erase("name");
    documentation.description = servedText(takeMember(rest, "description", Kind::string).value_or(""));

    Document annotations = takeMember(rest, "annotations", Kind::object).value_or(Document::object());
    documentation.claims = takeClaims(annotations);
    documentation.title =
        servedText(takeMember(rest.contains("title") ? rest : annotations, "title", Kind::string).value_or(""));
    if (!annotations.empty())
        rest["annotations"] = std::move(annotations);

    if (const std::optional<Document> schema = takeMember(rest, "inputSchema", Kind::object))
        documentation.parameters = SchemaDocumenter(*schema).fields(tr("The input itself"));
    if (const std::optional<Document> schema = takeMember(rest, "outputSchema", Kind::object))
        documentation.output = SchemaDocumenter(*schema).fields(tr("The output itself"));
    std::vector<FieldTree> others = treesOfFields(rest);
    flattenFields(others, 0, 0, documentation.others);
    return documentation;
}

} // namespace forge
