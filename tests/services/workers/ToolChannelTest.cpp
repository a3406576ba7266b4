#include "services/workers/ToolChannel.h"
#include "services/mcp/Toolset.h"
#include "services/system/Wakeup.h"
#include "tests/services/mcp/McpRig.h"
#include "tests/services/workers/ToolFunction.h"
#include "tests/services/workers/TurnRig.h"

namespace forge {

/// `echo` gives its arguments back, and `wait` lasts until it is stopped.
class EchoToolset : public Toolset
{
public:
    std::string instructions() const override { return {}; }
    McpJson tools() const override { return McpJson::array({McpJson{{"name", "echo"}}, McpJson{{"name", "wait"}}}); }

    RpcOutcome call(const ToolCall &call) const override
    {
        ++calls;
        if (call.name == "wait") {
            must(writeFile(waitingMark, {}));
            stopped = !Wakeup(call.stop).pause(std::chrono::minutes(1));
        }
        return McpJson{{"content", McpJson::array({textContent(rpcText(call.arguments))})}};
    }

    QString waitingMark;
    mutable std::atomic_int calls = 0;
    mutable std::atomic_bool stopped = false;
};

class ToolChannelTest : public QObject
{
    Q_OBJECT

    std::optional<EchoToolset> m_tools;
    std::optional<TurnRig> m_rig;

    void runScript(const QString &script) { must(m_rig->run(toolFunction() + script + "\nsucceed Done.")); }

private slots:
    void init();
    void cleanup();
    void servesPlainRequestsAndTunnels();
    void aTurnWithoutToolsHasNoChannel();
    void servesNothingElse();
    void refusesALargeMessageAndGoesOn();
    void theEndOfTheTurnStopsACall();
};

void ToolChannelTest::init()
{
    SKIP_WITHOUT_SANDBOX();
    m_rig.emplace(ProviderKind::Codex);
    m_rig->signIn({{"OPENAI_API_KEY", TurnRig::key}});
    m_rig->task.tools = &m_tools.emplace();
    m_tools->waitingMark = m_rig->path("workspace/waiting");
}

void ToolChannelTest::cleanup()
{
    m_rig.reset();
}

void ToolChannelTest::servesPlainRequestsAndTunnels()
{
    runScript(R"(echo "$@" > arguments; tool echo '{"n":1}' > plain; tool echo '{"n":2}' --proxytunnel > tunnel)");
    VERIFY_CONTAINS(m_rig->left("arguments"), ToolChannel::url);
    QCOMPARE(textAt(jsonIn(m_rig->left("plain").toUtf8()), "/result/content/0/text"), R"({"n":1})");
    QCOMPARE(textAt(jsonIn(m_rig->left("tunnel").toUtf8()), "/result/content/0/text"), R"({"n":2})");
    QCOMPARE(m_rig->activity(), QStringList{"message: Done."});
}

void ToolChannelTest::aTurnWithoutToolsHasNoChannel()
{
    m_rig->task.tools = nullptr;
    runScript(R"(echo "$@" > arguments; tool echo {} > reply)");
    QVERIFY(!m_rig->left("arguments").contains("mcp_servers"));
    VERIFY_CONTAINS(m_rig->left("reply"), "not an allowed host");
}

void ToolChannelTest::servesNothingElse()
{
    runScript(R"(for address in tools.forge.invalid/mcp/operator tools.forge.invalid:81/mcp; do
                     curl -s -o /dev/null -w '%{http_code} ' -d {} "http://$address"
                 done > statuses)");
    QCOMPARE(m_rig->left("statuses"), "404 403 ");
}

void ToolChannelTest::refusesALargeMessageAndGoesOn()
{
    runScript(QString("head -c %1 /dev/zero > /tmp/large; tool echo {} --data-binary @/tmp/large "
                      "> refusal; tool echo {} > reply")
                  .arg(ToolChannel::maxMessageBytes));
    VERIFY_CONTAINS(m_rig->left("refusal"), QString("at most %1 bytes").arg(ToolChannel::maxMessageBytes));
    QCOMPARE(textAt(jsonIn(m_rig->left("reply").toUtf8()), "/result/content/0/text"), "{}");
    QCOMPARE(m_tools->calls.load(), 1);
}

void ToolChannelTest::theEndOfTheTurnStopsACall()
{
    runScript("tool wait {} > /dev/null & until test -e waiting; do sleep 0.05; done");
    QVERIFY(m_tools->stopped);
}

FORGE_SUITE(ToolChannelTest);

} // namespace forge

#include "ToolChannelTest.moc"
