#include "models/Json.h"
#include "models/Run.h"
#include "tests/rigs/Suite.h"

namespace forge {

class JsonTest : public QObject
{
    Q_OBJECT

private slots:
    void aRunSurvivesTheRoundTrip();
    void aWrongValueIsNamedByItsPath();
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
    QCOMPARE(message(R"({"runner": "docker"})"), "runner must be one of bubblewrap, host.");
    QCOMPARE(message(R"({"repairs": 4294967297})"), "repairs must be a whole number in range.");
    QCOMPARE(message(R"({"repair": 1})"), "repair is not a known field.");
    VERIFY_CONTAINS(message("{\n\"repairs\": }"), "line 2");
}

FORGE_SUITE(JsonTest);

} // namespace forge

#include "JsonTest.moc"
