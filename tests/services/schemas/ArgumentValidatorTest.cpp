#include "services/schemas/ArgumentValidator.h"
#include "services/schemas/Document.h"
#include "services/system/Parallel.h"
#include "tests/rigs/Suite.h"

#include <atomic>

namespace forge {

class ArgumentValidatorTest : public QObject
{
    Q_OBJECT

private slots:
    void rulesTellGoodFromBad_data();
    void rulesTellGoodFromBad();
    void draft07ReadsItsOwnWay();
    void anErrorNamesTheArgumentAndTheRule();
    void brokenArgumentsAreBadInput();
    void aSchemaThatCannotBeAppliedIsRefused();
    void workPastTheBudgetNeverPasses();
    void largeHonestArgumentsPass();
    void manyThreadsShareOneValidator();
};

namespace {

Result<ArgumentValidator> validatorOfRoot(Document root)
{
    root["type"] = "object";
    return ArgumentValidator::forTool({"tool", {}, QByteArray::fromStdString(Document{{"inputSchema", root}}.dump())});
}

/// For a tool whose one parameter, "v", has this schema.
Result<ArgumentValidator> validatorOfValue(QByteArrayView schema, Document root = Document::object())
{
    root["properties"]["v"] = Document::parse(schema.begin(), schema.end());
    return validatorOfRoot(std::move(root));
}

Result<void> validateValue(QByteArrayView schema, const QByteArray &value, const Document &root = Document::object())
{
    return must(validatorOfValue(schema, root)).validate(QByteArray(R"({"v":)" + value + '}'));
}

/// Definitions in which "d0" applies `leaf` 2^60 times.
Document fanningOut(const char *keyword, const Document &leaf)
{
    Document definitions{{"d60", leaf}};
    for (int level = 0; level < 60; ++level) {
        const Document next{{"$ref", "#/$defs/d" + std::to_string(level + 1)}};
        definitions["d" + std::to_string(level)][keyword] = Document::array({next, next});
    }
    return {{"$defs", definitions}};
}

} // namespace

void ArgumentValidatorTest::rulesTellGoodFromBad_data()
{
    QTest::addColumn<QByteArray>("schema");
    QTest::addColumn<QByteArray>("good");
    QTest::addColumn<QByteArray>("bad");
    const auto row = [](const QByteArray &schema, const QByteArray &good, const QByteArray &bad) {
        QTest::newRow(schema) << schema << good << bad;
    };
    row(R"({"type": ["integer", "null"]})", "1.0", "1.5");
    row(R"({"const": {"a": [1, -0.0]}})", R"({"a": [1e0, 0]})", R"({"a": [true, 0]})");
    row(R"({"enum": ["1", 9007199254740993]})", "9007199254740993", "9007199254740992");
    row(R"({"maximum": 9007199254740992})", "9007199254740992", "9007199254740993");
    row(R"({"minimum": -1})", "18446744073709551615", "-9223372036854775808");
    row(R"({"exclusiveMinimum": 0})", "5e-324", "-0.0");
    row(R"({"exclusiveMaximum": 3})", "2.999", "3");
    row(R"({"multipleOf": 0.01})", "19.99", "19.991");
    row(R"({"multipleOf": 3e-300})", "3e300", "1e308");
    row(R"({"maxLength": 2})", R"("😀😀")", R"("abc")");
    row(R"({"minLength": 2, "format": "date"})", R"("ab")", R"("😀")");
    row(R"({"pattern": "^a$"})", R"("a")", R"("a\n")");
    row(R"({"pattern": "^\\d\\s.$"})", R"("1\u00a0😀")", R"("1 \u2028")");
    row(R"({"pattern": "^[\\w-.]+[^]$"})", R"("a-.\n")", R"("é.")");
    row(R"({"pattern": "^\\p{Letter}\\ud83d\\ude00[^\\S]"})", R"("é😀\t")", R"("1😀\t")");
    row(R"({"pattern": "^[[:a:]]$"})", R"(":]")", R"("a")");
    row(R"({"uniqueItems": true})", R"([1, "1", [1], {"a": 1}, true])", R"([{"a": 1, "b": 2}, {"b": 2.0, "a": 1}])");
    row(R"({"minItems": 1, "maxItems": 1})", "[1]", "[1, 2]");
    row(R"({"prefixItems": [{"type": "string"}], "items": {"type": "null"}})", R"(["a", null])", R"(["a", "b"])");
    row(R"({"contains": {"const": 1}, "minContains": 2, "maxContains": 2})", "[1, 0, 1]", "[1, 1, 1]");
    row(R"({"contains": {"const": 1}, "unevaluatedItems": false})", "[1, 1]", "[1, 0]");
    row(R"({"patternProperties": {"^x": true}, "additionalProperties": false})", R"({"x1": 1})", R"({"y": 1})");
    row(R"({"propertyNames": {"maxLength": 1}, "minProperties": 1})", R"({"a": 1})", R"({"ab": 1})");
    row(R"({"dependentRequired": {"a": ["b"]}})", R"({"b": 1})", R"({"a": 1})");
    row(R"({"dependentSchemas": {"a": {"maxProperties": 1}}})", R"({"a": 1})", R"({"a": 1, "b": 1})");
    row(R"({"oneOf": [{"minimum": 1}, {"maximum": 5}]})", "9", "3");
    row(R"({"not": {"type": "string"}})", "1", R"("a")");
    row(R"({"if": {"minimum": 0}, "then": {"maximum": 5}, "else": {"const": -1}})", "-1", "6");
    row(R"({"anyOf": [{"properties": {"a": {"const": 1}}}, true], "unevaluatedProperties": false})", R"({"a": 1})",
        R"({"a": 2})");
    row(R"({"type": "array", "items": {"$ref": "#/properties/v"}})", "[[[]], []]", "[[[1]]]");
    row(R"({"$id": "urn:strict", "$dynamicAnchor": "n", "maxItems": 1, "$ref": "urn:list", "$defs": {"l":)"
        R"( {"$id": "urn:list", "$dynamicAnchor": "n", "items": {"$dynamicRef": "#n"}}}})",
        "[[1]]", "[[1, 2]]");
}

void ArgumentValidatorTest::rulesTellGoodFromBad()
{
    QFETCH(QByteArray, schema);
    QFETCH(QByteArray, good);
    QFETCH(QByteArray, bad);
    QVERIFY(validateValue(schema, good));
    QCOMPARE(refusal(validateValue(schema, bad)).code, ErrorCode::Refused);
}

void ArgumentValidatorTest::draft07ReadsItsOwnWay()
{
    Document root{{"definitions", {{"any", true}}}};
    const char *besideReference = R"({"$ref": "#/definitions/any", "maximum": 1})";
    QVERIFY(!validateValue(besideReference, "2", root));
    root["$schema"] = "http://json-schema.org/draft-07/schema#";
    QVERIFY(validateValue(besideReference, "2", root));
    QVERIFY(validateValue(R"({"items": [true], "additionalItems": false})", "[1]", root));
    QVERIFY(!validateValue(R"({"items": [true], "additionalItems": false})", "[1, 2]", root));
}

void ArgumentValidatorTest::anErrorNamesTheArgumentAndTheRule()
{
    const auto said = [](const char *schema, const char *value) {
        return refusal(validateValue(schema, value)).message;
    };
    QCOMPARE(said(R"({"items": {"required": ["id"]}})", R"([{"id": 1}, {}])"), "The argument “/v/1/id” is required.");
    QCOMPARE(said(R"({"enum": ["a", "%1"]})", "1"), R"(The argument “/v” must be one of ["a","%1"].)");
    QCOMPARE(said(R"({"additionalProperties": false})", R"({"\u001b%2": 1})"),
             "The argument “/v/<ESC>%2” is not allowed.");
    QCOMPARE(said(R"({"anyOf": [{"type": "null"}, {"type": "integer", "maximum": 9}]})", "10"),
             "The argument “/v” must be at most 9.");
}

void ArgumentValidatorTest::brokenArgumentsAreBadInput()
{
    const ArgumentValidator validator = must(validatorOfValue("true"));
    for (const char *text : {"", "[]", "1", "{", "{} {}", R"({"v": 1, "v": 2})", R"({"v": 1e999})",
                             R"({"v": "\ud800"})", "{\"v\": \"\xff\"}"})
        QCOMPARE(refusal(validator.validate(text)).code, ErrorCode::BadInput);
    QCOMPARE(refusal(validateValue("true", QByteArray(100'000, '[') + QByteArray(100'000, ']'))).code,
             ErrorCode::TooLarge);
    QCOMPARE(refusal(validator.validate(QByteArray(ArgumentLimits::bytes + 1, ' '))).code, ErrorCode::TooLarge);
}

void ArgumentValidatorTest::aSchemaThatCannotBeAppliedIsRefused()
{
    VERIFY_CONTAINS(refusal(validatorOfRoot({{"$ref", "#"}})).message, "without end");
    VERIFY_CONTAINS(refusal(validatorOfRoot({{"$ref", "file:///schema.json"}})).message, "outside the schema");
    VERIFY_CONTAINS(refusal(validatorOfValue(R"({"multipleOf": 0})")).message, "/inputSchema/properties/v/multipleOf");
    for (const char *pattern : {"(*ACCEPT)", "(?R)", R"(\g<0>)", "a{2,1}", "a++", "\\", "(?"})
        VERIFY_CONTAINS(refusal(validatorOfRoot({{"pattern", pattern}})).message, "is not valid");
    QVERIFY(!ArgumentValidator::forTool({"tool", {}, "{}"}));
}

void ArgumentValidatorTest::workPastTheBudgetNeverPasses()
{
    // Under "not", giving up must not be taken for a mismatch.
    const char *negated = R"({"not": {"$ref": "#/$defs/d0"}})";
    QCOMPARE(refusal(validateValue(negated, "1", fanningOut("allOf", true))).code, ErrorCode::TooLarge);
    QCOMPARE(refusal(validateValue(negated, "1", fanningOut("anyOf", false))).code, ErrorCode::TooLarge);
    const char *backtracking = R"({"not": {"pattern": "^(a+)+$"}})";
    QCOMPARE(refusal(validateValue(backtracking, '"' + QByteArray(60, 'a') + '!' + '"')).code, ErrorCode::TooLarge);
    QCOMPARE(refusal(validateValue(R"({"pattern": "[a-z]*[0-9]"})", '"' + QByteArray(1'000'000, 'a') + '"')).code,
             ErrorCode::TooLarge);

    Document chain{{"d20000", true}};
    for (int link = 0; link < 20'000; ++link)
        chain["d" + std::to_string(link)]["$ref"] = "#/$defs/d" + std::to_string(link + 1);
    QCOMPARE(refusal(validateValue(negated, "1", {{"$defs", chain}})).code, ErrorCode::TooLarge);
}

void ArgumentValidatorTest::largeHonestArgumentsPass()
{
    const char *base64 = R"({"pattern": "^(?:[A-Za-z0-9+/]{4})*$"})";
    QVERIFY(validateValue(base64, '"' + QByteArray(400'000, 'a') + '"'));
    QVERIFY(validateValue(R"({"anyOf": [{"type": "null"}, {"items": {"$ref": "#/properties/v"}}]})",
                          QByteArray(127, '[') + QByteArray(127, ']')));
    QByteArray numbers;
    for (int number = 0; number < 50'000; ++number)
        numbers += QByteArray::number(number) + ',';
    QVERIFY(validateValue(R"({"uniqueItems": true})", '[' + numbers + "-1]"));
    QCOMPARE(refusal(validateValue(R"({"uniqueItems": true})", '[' + numbers + "7]")).code, ErrorCode::Refused);
}

void ArgumentValidatorTest::manyThreadsShareOneValidator()
{
    const ArgumentValidator validator = must(validatorOfValue(R"({"pattern": "^\\d*[05]$"})"));
    std::atomic<int> passed = 0;
    inParallel(2000, [&](int index) {
        if (validator.validate(QByteArray(R"({"v": ")" + QByteArray::number(index) + R"("})")))
            ++passed;
    });
    QCOMPARE(passed, 400);
}

FORGE_SUITE(ArgumentValidatorTest);

} // namespace forge

#include "ArgumentValidatorTest.moc"
