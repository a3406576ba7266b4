#include "services/workers/Providers.h"
#include "services/workers/Adapter.h"
#include "tests/rigs/WorkerRig.h"

namespace forge {

class ProvidersTest : public QObject
{
    Q_OBJECT

    std::optional<CoreRig> m_core;
    std::optional<WorkerRig> m_worker;

    Provider codex() { return must(m_core->call(ListProviders{})).providers.first(); }
    Readiness tested() { return must(m_core->call(TestProvider{})).readiness; }
    void edit(const EditProvider &request) { must(m_core->call(request)); }

private slots:
    void initTestCase() { m_core.emplace(); }

    void init()
    {
        m_worker.emplace(*m_core, "true");
        edit({.model = ""});
    }

    void cleanup() { m_worker.reset(); }
    void cleanupTestCase() { m_core.reset(); }

    void programAndLoginMakeItConfigured()
    {
        const Provider provider = codex();
        QCOMPARE(provider.readiness.state, ReadinessState::Configured);
        VERIFY_CONTAINS(provider.readiness.next, "forge provider test codex");
        QCOMPARE(provider.program, provider.settings.executable);
        QVERIFY(provider.readiness.checkedAt.isValid() && !provider.proof);
    }

    void missingLoginOrProgramIsNamed()
    {
        Database database(m_core->home());
        Providers providers(m_core->home(), database);
        QVERIFY(QFile::remove(qEnvironmentVariable("CODEX_HOME") + "/auth.json"));
        QCOMPARE(tested().state, ReadinessState::Missing);
        VERIFY_CONTAINS(refusal(providers.freeze(ProviderKind::Codex)).next, "codex login");

        QVERIFY(QFile::remove(codex().program));
        QCOMPARE(codex().program, "");
        VERIFY_CONTAINS(codex().readiness.next, "npm install -g @openai/codex");
        VERIFY_CONTAINS(refusal(providers.freeze(ProviderKind::Codex)).message, "no program at");
    }

    void blankExecutableIsFoundOnThePath()
    {
        Database database(m_core->home());
        const QString program = WorkerRig::writeProgram(m_core->home().path() + "/bin/codex", "");
        const ScopedVariables variables({Variable{"PATH", QFileInfo(program).path()}});
        edit({.executable = ""});
        QCOMPARE(must(Providers(m_core->home(), database).freeze(ProviderKind::Codex)).executable, program);
    }

    void onlyAListedModelIsConnected()
    {
        SKIP_WITHOUT_SANDBOX();
        QCOMPARE(tested().state, ReadinessState::Authenticated);
        edit({.model = "rig-model"});
        const Readiness connected = tested();
        QCOMPARE(connected.state, ReadinessState::Connected);
        QCOMPARE(must(m_core->call(ListProviderReceipts{})).receipts.last().kind, EffectKind::Connection);
        VERIFY_CONTAINS(connected.evidence, "127.0.0.1 lists rig-model");
        QCOMPARE(codex().readiness, connected);
        QVERIFY(!codex().proof);

        edit({.model = "other-model"});
        QCOMPARE(codex().readiness.state, ReadinessState::Configured);
        QCOMPARE(tested().state, ReadinessState::Failed);
        VERIFY_CONTAINS(codex().readiness.evidence, "does not list other-model");
    }

    void refusedKeyFails()
    {
        SKIP_WITHOUT_SANDBOX();
        const ScopedVariables variables({Variable{"CODEX_API_KEY", "sk-not-the-key"}});
        QCOMPARE(tested().state, ReadinessState::Failed);
        VERIFY_CONTAINS(codex().readiness.evidence, "401");
    }

    void closedGatewayFails()
    {
        SKIP_WITHOUT_SANDBOX();
        edit({.endpoint = GatewayRig("closed at once").endpoint()});
        QCOMPARE(tested().state, ReadinessState::Failed);
    }

    void failedLoginCheckIsRedacted()
    {
        SKIP_WITHOUT_SANDBOX();
        WorkerRig::writeProgram(codex().program, R"([ "$1" = --version ] || ! cat "$CODEX_HOME/auth.json" >&2)");
        const Readiness readiness = tested();
        QCOMPARE(readiness.state, ReadinessState::Failed);
        VERIFY_CONTAINS(readiness.evidence, "`codex login status` failed");
        VERIFY_CONTAINS(readiness.evidence, "[redacted]");
        QVERIFY(!readiness.evidence.contains(m_worker->token()));
    }

    void proofBelongsToItsSettings()
    {
        Database database(m_core->home());
        Providers providers(m_core->home(), database);
        const ProviderSettings frozen = must(providers.freeze(ProviderKind::Codex));
        must(providers.recordProof(frozen, "run-1"));
        edit({.model = frozen.model});
        QCOMPARE(codex().proof.value_or(Proof{}).run, "run-1");

        edit({.model = "other-model"});
        QVERIFY(!codex().proof);
        must(providers.recordProof(frozen, "run-2"));
        QVERIFY(!codex().proof);
    }

    void badSettingsChangeNothing()
    {
        const ProviderSettings before = codex().settings;
        const QList<EditProvider> edits{{.executable = "relative"},
                                        {.executable = m_core->home().path()},
                                        {.model = "--help"},
                                        {.model = "fine", .endpoint = "http://gateway.example"},
                                        {.endpoint = "http://127.0.0.1.example"},
                                        {.endpoint = "https://me:hunter2@gateway.example"},
                                        {.endpoint = "https://gateway.example?key=hunter2"},
                                        {.endpoint = "gateway.example"},
                                        {.timeLimit = 0}};
        for (const EditProvider &request : edits) {
            const Error error = refusal(m_core->call(request));
            QCOMPARE(error.code, ErrorCode::BadInput);
            QVERIFY(!error.message.contains("hunter2"));
        }
        QCOMPARE(codex().settings, before);
        edit({.endpoint = " https://Gateway.example/v1/ "});
        QCOMPARE(codex().settings.endpoint, "https://gateway.example/v1");
    }

    void claudeCodeKnowsModelsByShorterNames()
    {
        for (const char *name : {"haiku", "claude-haiku-4-5", "claude-haiku-4-5-20251001", "haiku[1m]"})
            QVERIFY2(claudeCodeAdapter().means(name, "claude-haiku-4-5-20251001"), name);
        for (const char *name : {"opus", "claude-haiku-4", "hai"})
            QVERIFY2(!claudeCodeAdapter().means(name, "claude-haiku-4-5-20251001"), name);
    }
};

FORGE_SUITE(ProvidersTest);

} // namespace forge

#include "ProvidersTest.moc"
