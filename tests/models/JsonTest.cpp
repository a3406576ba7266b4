#include "models/Json.h"
#include "models/JsonSchema.h"
#include "models/operations/ProviderOperations.h"
#include "models/operations/RunOperations.h"
#include "tests/rigs/Suite.h"

namespace forge {

class JsonTest : public QObject
{
    Q_OBJECT

private slots:
    void aRunSurvivesTheRoundTrip();
    void aWrongValueIsNamedByItsPath();
    void aRequestIsScreenedBeforeItIsRead();
    void schemasFollowTheDeclarations();
};

void JsonTest::aRunSurvivesTheRoundTrip()
{
    Run run{.id = "ab12", .state = RunState::NeedsReconciliation, .title = "Größe \"quoted\"\n", .tree = "cafe"};
    run.createdAt = QDateTime::fromMSecsSinceEpoch(1'800'000'000'123, Qt::UTC);
    run.checks << CheckResult{
        .name = "tests", .argv = {"make", "check"}, .exitCode = 2, .milliseconds = 9'007'199'254'740'993};
    run.plan.provider = ProviderSettings{ProviderKind::ClaudeCode};
    const QByteArray json = toJson(run);
    QCOMPARE(must(fromJson<Run>(json)), run);
    VERIFY_CONTAINS(json, R"("state":"needs_reconciliation")");
    VERIFY_CONTAINS(json, R"("created_at":"2027-01-15T08:00:00.123Z")");
    VERIFY_CONTAINS(json, R"("verdict":null)");
}

void JsonTest::aWrongValueIsNamedByItsPath()
{
    const auto message = [](const QByteArray &json) { return refusal(fromJson<ProjectSettings>(json)).message; };
    QCOMPARE(message(R"({"checks": [{"argv": ["make", 3]}]})"), "checks[0].argv[1] must be text.");
    QCOMPARE(message(R"({"runner": "docker"})"), "runner must be one of bubblewrap, host, container.");
    QCOMPARE(message(R"({"repairs": 4294967297})"), "repairs must be a whole number in range.");
    QCOMPARE(message(R"({"repair": 1})"), "repair is not a known field.");
    VERIFY_CONTAINS(message("{\n\"repairs\": }"), "line 2");
}

void JsonTest::aRequestIsScreenedBeforeItIsRead()
{
    StartRun request;
    const auto refused = [&](const QByteArray &json) { return refusal(readRequestJson(json, Value::of(request))); };
    QCOMPARE(refused(R"({"brief": "Do it"})").message, "repo is required.");
    QCOMPARE(refused(R"({"repo": "one", "repo": "other"})").message, "repo is given twice.");
    QCOMPARE(refused(QByteArray(1'000'000, '[')).code, ErrorCode::TooLarge);
    QCOMPARE(refused('[' + QByteArray("0,").repeated(100'000) + "0]").code, ErrorCode::TooLarge);
    QVERIFY(!refused(R"({"repo": "a secret)").message.contains("secret"));

    must(readRequestJson("\xEF\xBB\xBF{\"repo\": \"shop\",\r\n\"repairs\": null}\r\n", Value::of(request)));
    QCOMPARE(request.repository, "shop");
}

void JsonTest::schemasFollowTheDeclarations()
{
    SchemaWriter inPlace;
    const QByteArray request = inPlace.ofRequest(EditProvider().fields());
    VERIFY_CONTAINS(request,
                    R"("provider":{"type":"string","enum":["codex","claude-code"],"description":"The provider"})");
    VERIFY_CONTAINS(request, R"("writeOnly":true)");
    VERIFY_CONTAINS(request, R"("additionalProperties":false,"required":["provider"])");
    QVERIFY(inPlace.definitions().isEmpty());

    SchemaWriter byName("#/$defs/");
    QCOMPARE(byName.ofReply(Value::of(RunList())), R"({"$ref":"#/$defs/RunList"})");
    QCOMPARE(byName.definitions().value("RunList"),
             R"({"type":"object","properties":{"runs":{"type":"array","items":{"$ref":"#/$defs/Run"}},)"
             R"("next":{"anyOf":[{"type":"string"},{"type":"null"}]}},"required":["runs","next"]})");
    VERIFY_CONTAINS(byName.definitions().value("RunState"), "needs_reconciliation");
}

FORGE_SUITE(JsonTest);

} // namespace forge

#include "JsonTest.moc"
