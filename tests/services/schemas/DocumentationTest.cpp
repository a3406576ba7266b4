#include "services/schemas/Documentation.h"
#include "models/items/ToolPage.h"
#include "services/schemas/ToolLists.h"
#include "tests/rigs/Suite.h"

#include <QRandomGenerator>

namespace forge {

class DocumentationTest : public QObject
{
    Q_OBJECT

private slots:
    void parametersReadAsATable();
    void annotationsBecomeClaims();
    void referencesAreFollowedWithinBounds();
    void noLimitIsShownThatDoesNotHold();
    void noServedTextIsMissingFromThePage();
};

namespace {

ServedTool documentedTool(const QString &members)
{
    return must(readToolList(QString(R"([{"name":"t",%1}])").arg(members).toUtf8(), "list")).tools.first();
}

QStringList tableOf(const QList<DocumentedField> &fields)
{
    QStringList lines;
    for (const DocumentedField &field : fields) {
        QStringList parts{field.name, field.label, field.type, field.required ? "required" : "", field.description};
        for (const DocumentedFact &fact : field.facts)
            parts << (fact.label + ' ' + fact.value).trimmed();
        parts.removeAll(QString());
        lines << QString(field.depth, '>') + parts.join("; ");
    }
    return lines;
}

/// JSON of any shape under the keywords that Forge knows, with a word of its own in every other key and string.
class WordPlanter
{
public:
    explicit WordPlanter(quint32 seed) : m_random(seed) {}

    QString object(int depth)
    {
        QStringList keys{"type",  "description", "properties", "required",    "items",       "anyOf",
                         "oneOf", "$defs",       "$ref",       "enum",        "default",     "title",
                         "not",   "annotations", "const",      "inputSchema", "outputSchema"};
        QStringList members;
        for (int count = m_random.bounded(1, 5); count > 0; --count) {
            const bool known = m_random.bounded(4) > 0;
            const QString key = known ? '"' + keys.takeAt(m_random.bounded(keys.size())) + '"' : word();
            members << key + ':' + value(depth);
        }
        return '{' + members.join(',') + '}';
    }

    int planted() const { return m_planted; }

private:
    QString word() { return QString(R"("w%1w")").arg(m_planted++); }

    QString value(int depth)
    {
        switch (m_random.bounded(depth > 0 ? 7 : 3)) {
        case 0:
        case 1:
            return word();
        case 2:
            return QStringList{"true", "3", R"("#")", R"("#/$defs/type")", R"("array")"}.at(m_random.bounded(5));
        case 3:
            return '[' + value(depth - 1) + ',' + value(depth - 1) + ']';
        default:
            return object(depth - 1);
        }
    }

    QRandomGenerator m_random;
    int m_planted = 0;
};

} // namespace

void DocumentationTest::parametersReadAsATable()
{
    const ToolDocumentation documentation = documentationOf(documentedTool(R"(
        "_meta": {"owner": "stores"},
        "inputSchema": {"type": "object", "additionalProperties": false, "required": ["type", "ghost"], "properties": {
            "limit": {"type": "integer", "default": 20, "maximum": 100, "minimum": 1, "x-unit": "rows"},
            "lines": {"type": "array", "items": {"type": "object", "required": ["sku"],
                                                 "properties": {"sku": {"type": "string", "pattern": "^[A-Z]+$"}}}},
            "tag": {"type": "string", "maxLength": 100, "minLength": 1, "maxItems": "few"},
            "since": {"anyOf": [{"type": "string"}, {"type": "null"}]},
            "type": {"description": "Which kind.", "enum": ["in", "out"]}}})"));
    QCOMPARE(tableOf(documentation.parameters),
             QStringList({R"(type; required; Which kind.; One of "in", "out")",
                          R"(limit; integer; Default 20; At least 1; x-unit: "rows"; At most 100)",
                          "lines; array<object>", ">sku; string; required; Pattern ^[A-Z]+$", "since; string | null",
                          R"(tag; string; At least 1 character; maxItems: "few"; At most 100 characters)",
                          "The input itself; object; Requires ghost; No other members"}));
    QCOMPARE(tableOf(documentation.others), QStringList({"_meta", R"(>owner; "stores")"}));
}

void DocumentationTest::annotationsBecomeClaims()
{
    const ToolDocumentation documentation = documentationOf(
        documentedTool(R"("annotations": {"title": "Count", "readOnlyHint": true, "openWorldHint": "no"})"));
    QCOMPARE(documentation.title, "Count");
    QVERIFY(documentation.claims == QList<ToolClaim>({{"Only reads", true, false}, {"Reaches outside", false, true}}));
    QCOMPARE(tableOf(documentation.others), QStringList({"annotations", R"(>openWorldHint; "no")"}));
}

void DocumentationTest::referencesAreFollowedWithinBounds()
{
    const ServedTool tree = documentedTool(R"("inputSchema": {"type": "object",
        "properties": {"far": {"$ref": "other.json"}, "root": {"$ref": "#/$defs/node"}},
        "$defs": {"node": {"type": "object", "properties": {"next": {"$ref": "#/$defs/node"}}},
                  "spare": {"description": "Nothing refers to this."}}})");
    QCOMPARE(tableOf(documentationOf(tree).parameters),
             QStringList({"far; Refers to something that Forge cannot show other.json",
                          "root; object; Defined at #/$defs/node", ">next; Repeats #/$defs/node",
                          "spare; definition; Nothing refers to this."}));

    // Followed in full, these would be 4 to the 40th rows.
    QStringList definitions{R"("d40": {"description": "The bottom."})"};
    for (int level = 0; level < 40; ++level) {
        const QString next = QString(R"({"$ref": "#/$defs/d%1"})").arg(level + 1);
        definitions << QString(R"("d%1": {"oneOf": [%2, %2, %2, %2]})").arg(level).arg(next);
    }
    const QStringList table =
        tableOf(documentationOf(
                    documentedTool(
                        QString(R"("inputSchema": {"$ref": "#/$defs/d0", "$defs": {%1}})").arg(definitions.join(','))))
                    .parameters);
    QCOMPARE_LT(table.size(), 3000);
    QVERIFY(table.contains("d40; definition; The bottom."));
}

void DocumentationTest::noLimitIsShownThatDoesNotHold()
{
    const ServedTool rebased = documentedTool(R"("inputSchema": {"type": "object", "$defs": {"s": {"enum": ["safe"]}},
        "properties": {"p": {"$id": "urn:p", "$ref": "#/$defs/s", "$defs": {"s": {"type": "string"}}}}})");
    const QString elsewhere = R"(p; $id: "urn:p"; Refers to something that Forge cannot show #/$defs/s)";
    QCOMPARE(tableOf(documentationOf(rebased).parameters).first(), elsewhere);

    const ServedTool old = documentedTool(R"("inputSchema": {"$schema": "http://json-schema.org/draft-07/schema#",
        "definitions": {"s": {"type": "string"}},
        "properties": {"p": {"$ref": "#/definitions/s", "description": "Any.", "enum": ["safe"]}}})");
    const QString ignored =
        R"(p; string; Any.; Has no effect in this dialect enum: ["safe"]; Defined at #/definitions/s)";
    QCOMPARE(tableOf(documentationOf(old).parameters).first(), ignored);
}

void DocumentationTest::noServedTextIsMissingFromThePage()
{
    for (quint32 seed = 0; seed < 300; ++seed) {
        WordPlanter planter(seed);
        const QString members =
            seed % 3 == 0 ? planter.object(4).mid(1).chopped(1) : R"("inputSchema":)" + planter.object(4);
        const QString page =
            ToolPage::ofTool({.after = documentedTool(members)}, documentationOf, ToolPage::Form::Newest).text();
        for (int word = 0; word < planter.planted(); ++word)
            QVERIFY2(page.contains(QString("w%1w").arg(word)),
                     qPrintable(QString("w%1w in %2").arg(word).arg(members)));
    }
}

FORGE_SUITE(DocumentationTest);

} // namespace forge

#include "DocumentationTest.moc"
