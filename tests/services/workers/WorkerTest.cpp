#include "services/workers/ProgramJob.h"
#include "tests/services/workers/TurnRig.h"

#include <QElapsedTimer>
#include <QUuid>

namespace forge {

class WorkerTest : public QObject
{
    Q_OBJECT

    std::optional<TurnRig> m_rig;

    /// Starts over with the other program.
    ScopedVariables useClaudeCode()
    {
        m_rig.emplace(ProviderKind::ClaudeCode);
        return ScopedVariables({Variable{"ANTHROPIC_API_KEY", TurnRig::key}});
    }

private slots:
    void init()
    {
        SKIP_WITHOUT_SANDBOX();
        m_rig.emplace(ProviderKind::Codex);
        m_rig->signIn({{"OPENAI_API_KEY", TurnRig::key}});
    }

    void cleanup() { m_rig.reset(); }

    void codexEventsBecomeActivity()
    {
        const QString report = must(m_rig->run(R"(cat > prompt; cat <<'END'
a warning that is not JSON
{"type":"item.started","item":{"type":"command_execution","command":"make check"}}
{"type":"item.completed","item":{"type":"command_execution","command":"make check"}}
{"type":"item.completed","item":{"type":"file_change","status":"completed","changes":[{"path":"/workspace/a.c"}]}}
{"type":"item.completed","item":{"type":"agent_message","text":"Nearly there."}}
{"type":"error","message":"Reconnecting"}
{"type":"an event of a later version"}
END
succeed Done.)"));
        QCOMPARE(report, "Done.");
        QCOMPARE(m_rig->left("prompt"), "Do the work.");
        QCOMPARE(m_rig->activity(), QStringList({"command: make check", "edit: a.c", "message: Nearly there.",
                                                 "note: Reconnecting", "message: Done."}));
    }

    void claudeCodeEventsBecomeActivity()
    {
        const auto variables = useClaudeCode();
        const QString report = must(m_rig->run(R"(
say() { echo '{"type":"assistant","message":{"content":['"$1"']}}'; }
say '{"type":"thinking","thinking":"Hm."},{"type":"text","text":"Looking."}'
say '{"type":"tool_use","name":"Read","input":{"file_path":"a.c"}}'
say '{"type":"tool_use","name":"Edit","input":{"file_path":"/workspace/a.c"}}'
say '{"type":"tool_use","name":"Bash","input":{"command":"make check"}}'
succeed 'No line break follows.' | tr -d '\n'
)"));
        QCOMPARE(report, "No line break follows.");
        QCOMPARE(m_rig->activity(),
                 QStringList({"message: Looking.", "command: Read a.c", "edit: a.c", "command: make check"}));
    }

    void modelIsNamedOnlyWhenSet()
    {
        must(m_rig->run(R"(echo "$@" > arguments; succeed Done.)"));
        QVERIFY(!m_rig->left("arguments").contains("--model"));
        m_rig->task.provider.model = "large";
        must(m_rig->run());
        VERIFY_CONTAINS(m_rig->left("arguments"), "--model=large ");
    }

    void badEndingsFail_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char *name, const QString &script, const QString &cause) {
            QTest::newRow(name) << script << cause;
        };
        add("exit 0 after an error", R"(echo '{"type":"turn.failed","error":{"message":"Over quota."}}')",
            "Over quota.");
        add("no result", "echo confused >&2", "without a final report. confused");
        add("no report", R"(echo '{"type":"turn.completed"}')", "without a final report");
        add("no end", "succeed Done. | head -n 1", "without a final report");
        add("failing exit", "succeed Done.; echo broken >&2; exit 3", "status 3. broken");
        add("flood", "cat /dev/zero", "more than 256 MiB");
    }

    void badEndingsFail()
    {
        QFETCH(const QString, script);
        QFETCH(const QString, cause);
        const Error error = refusal(m_rig->run(script));
        QCOMPARE(error.code, ErrorCode::Failed);
        VERIFY_CONTAINS(error.message, cause);
    }

    void claudeCodeCallsARefusedKeyASuccess()
    {
        const auto variables = useClaudeCode();
        const Error error = refusal(m_rig->run(R"(
echo '{"type":"assistant","error":"authentication_failed","message":{"content":[]}}'
echo '{"type":"result","subtype":"success","is_error":true,"result":"API Error: 401"}')"));
        VERIFY_CONTAINS(error.message, "API Error: 401");
        VERIFY_CONTAINS(error.next, "claude auth login");
    }

    void claudeCodeIsNotLeftRetryingARefusedKey()
    {
        const auto variables = useClaudeCode();
        const Error error = refusal(m_rig->run(R"(for attempt in 1 2 3 4; do
    echo '{"type":"system","subtype":"api_retry","error":"authentication_failed","attempt":'$attempt'}'
done; sleep 600)"));
        VERIFY_CONTAINS(error.message, "keeps refusing the login");
    }

    void timeLimitEndsTheTurn()
    {
        m_rig->task.provider.timeLimit = 1;
        const Error error = refusal(m_rig->run("sleep 600"));
        VERIFY_CONTAINS(error.message, "within 1 s");
        VERIFY_CONTAINS(error.next, "--time-limit");
    }

    void hangAfterTheResultCounts()
    {
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(must(m_rig->run("succeed Done.; sleep 600")), "Done.");
        QVERIFY(clock.elapsed() < 30'000);
        VERIFY_CONTAINS(m_rig->activity().last(), "stayed on");
    }

    void grandchildrenDoNotOutliveTheTurn()
    {
        const QString mark = QUuid::createUuid().toString(QUuid::Id128);
        must(m_rig->run("setsid sh -c 'touch started; sleep 600; : " + mark +
                        "' & until [ -e started ]; do sleep 0.05; done; succeed Done."));
        QVERIFY(processesMentioning(mark).isEmpty());
    }

    void stopIsNotAFailure()
    {
        std::stop_source stop;
        m_rig->task.report = [&](ActivityKind, const QString &) { stop.request_stop(); };
        m_rig->install("succeed Working. | head -n 1; sleep 600");
        QCOMPARE(refusal(m_rig->run(stop.get_token())).code, ErrorCode::Stopped);
    }

    void hugeLineIsPassedOver()
    {
        QCOMPARE(must(m_rig->run("head -c 20000000 /dev/zero | tr '\\0' '{'; echo; succeed Done.")), "Done.");
        VERIFY_CONTAINS(m_rig->activity().first(), "more than 8 MiB");
    }

    void activityIsBounded()
    {
        QCOMPARE(must(m_rig->run(R"(yes '{"type":"error","message":"Again."}' | head -n 9000; succeed Done.)")),
                 "Done.");
        QCOMPARE(m_rig->activity().size(), 5001);
    }

    void everythingReportedIsRedacted()
    {
        const QString key = TurnRig::key;
        // The key lies across the place where a line of activity is cut.
        const QString padding(3990, 'x');
        QCOMPARE(must(m_rig->run("succeed " + padding + key)), padding + "[redacted]");
        QCOMPARE(m_rig->activity(), QStringList{"message: " + padding + "[redacted]"});
        VERIFY_CONTAINS(refusal(m_rig->run("echo " + key + " >&2; exit 1")).message, "status 1. [redacted]");
    }

    void onlyTheGatewayIsReachable()
    {
        const GatewayRig other(TurnRig::key);
        const QString gateway = m_rig->gateway.endpoint();
        must(m_rig->run(
            QString("for address in %1 %2; do curl -s -o /dev/null -w '%{http_code} ' $address; done > codes\n"
                    "succeed Done.")
                .arg(gateway, other.endpoint())));
        QCOMPARE(m_rig->left("codes"), "401 403 ");
        QCOMPARE(m_rig->activity().first(), "network: " + gateway.section('/', -1) + " allowed");
    }

    void vendorHostsAreAllowedButNotAdmitted()
    {
        const EgressPolicy vendor = servicePolicy({.kind = ProviderKind::ClaudeCode});
        QCOMPARE(vendor.allowed, QStringList{"api.anthropic.com:443"});
        QVERIFY(vendor.admitted.isEmpty());
        const EgressPolicy gateway = servicePolicy({.endpoint = "https://gateway.example/v1"});
        QCOMPARE(gateway.admitted, QStringList{"gateway.example:443"});
        QVERIFY(gateway.allowed.isEmpty());
    }

    void npmPackageComesWithoutItsNeighbours()
    {
        const QString modules = m_rig->path("prefix/node_modules");
        WorkerRig::writeProgram(modules + "/@vendor/tool-linux/binary", R"(
ls "$(dirname "$0")/.." > seen
touch "$0" 2>> seen
echo '{"type":"item.completed","item":{"type":"agent_message","text":"Done."}}'
echo '{"type":"turn.completed"}')");
        WorkerRig::writeProgram(modules + "/@vendor/private/secret", "");
        const QString shim = WorkerRig::writeProgram(modules + "/@vendor/tool/bin/tool.js", "");
        must(writeFile(shim, "#!/usr/bin/env node\nrequire('child_process').execFileSync("
                             "require.resolve('@vendor/tool-linux/binary'), {stdio: 'inherit'});"));
        QVERIFY(QFile::setPermissions(shim, QFile::ReadOwner | QFile::ExeOwner));
        must(writeFile(modules + "/@vendor/tool/package.json",
                       R"({"optionalDependencies":{"@vendor/tool-linux":"1"}})"));
        m_rig->task.provider.executable = m_rig->path("prefix/tool");
        QVERIFY(QFile::link(shim, m_rig->task.provider.executable));

        QCOMPARE(must(m_rig->run()), "Done.");
        VERIFY_CONTAINS(m_rig->left("seen"), "tool\ntool-linux\n");
        VERIFY_CONTAINS(m_rig->left("seen"), "Read-only");
        QVERIFY(!m_rig->left("seen").contains("private"));
    }

    void singleProgramComesWithoutItsNeighbours()
    {
        WorkerRig::writeProgram(m_rig->path("bin/neighbour"), "");
        must(m_rig->run(R"sh(ls "$(dirname "$0")" > seen; succeed Done.)sh"));
        QCOMPARE(m_rig->left("seen"), "stand-in\n");
    }

    void missingProgramAndMissingSandboxAreRefused()
    {
        m_rig->task.provider.executable = m_rig->path("gone");
        VERIFY_CONTAINS(refusal(m_rig->run()).message, "no program at");
        m_rig->install("succeed Done.");
        const auto host = Runner::create(RunnerKind::Host);
        QCOMPARE(refusal(runWorker(Home(m_rig->path("home")), m_rig->task, *host, m_rig->secrets, {})).code,
                 ErrorCode::Refused);
    }
};

FORGE_SUITE(WorkerTest);

} // namespace forge

#include "WorkerTest.moc"
