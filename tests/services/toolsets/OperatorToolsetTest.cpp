#include "services/toolsets/OperatorToolset.h"
#include "models/operations/AccessOperations.h"
#include "services/api/Core.h"
#include "services/runs/RunRecords.h"
#include "services/store/Blobs.h"
#include "services/toolsets/McpEndpoint.h"
#include "services/toolsets/ToolResults.h"
#include "tests/rigs/CoreRig.h"
#include "tests/rigs/RepositoryRig.h"
#include "tests/services/mcp/McpRig.h"

#include <QDir>

#include <future>

using namespace forge;
using namespace std::chrono_literals;

namespace {

// As a model would give it: with no last line feed.
constexpr auto answerPatch = "--- a/answer.txt\n+++ b/answer.txt\n@@ -1 +1 @@\n-41\n+42";

QStringList toolNames(const McpJson &reply)
{
    QStringList names;
    for (const McpJson &tool : reply.at("result").at("tools"))
        names << textAt(tool, "/name");
    return names;
}

McpJson toolNamed(const McpJson &reply, const QString &name)
{
    return reply.at("result").at("tools").at(toolNames(reply).indexOf(name));
}

McpJson successIn(const McpJson &reply)
{
    const McpJson document = jsonIn(textAt(reply, "/result/structuredContent").toUtf8());
    if (document != jsonIn(textAt(reply, "/result/content/0/text").toUtf8()))
        abandonTest("The text does not repeat the structured content.");
    return document;
}

/// The code, the message and the next step.
QString failureIn(const McpJson &reply)
{
    if (textAt(reply, "/result/isError") != "true" || reply.at("result").contains("structuredContent"))
        abandonTest("This is no failure: " + rpcText(reply));
    const McpJson error = jsonIn(textAt(reply, "/result/content/0/text").toUtf8()).at("error");
    return textAt(error, "/code") + ": " + textAt(error, "/message") + ' ' + textAt(error, "/next");
}

/// One message to a `forge mcp serve` of its own, which must print its reply and nothing else.
McpJson overStdio(const CoreRig &rig, const McpJson &message, const QStringList &options = {})
{
    const Finished served =
        rig.forge(QStringList{"mcp", "serve", "--toolset", "operator"} + options, rpcText(message) + '\n');
    if (!served.succeeded())
        abandonTest(served.complaint());
    return jsonIn(served.output);
}

} // namespace

class OperatorToolsetTest : public QObject
{
    Q_OBJECT

    McpJson overHttp(const McpJson &message, Scope scope = Scope::Operator, const QByteArray &query = {})
    {
        return jsonIn(post(message, scope, "/mcp/operator" + query).body);
    }

    HttpResponse post(const McpJson &message, Scope scope, const QByteArray &target)
    {
        // A call checks its token again, and a listing needs no database.
        if (m_tokenId.isEmpty() && message.at("method") == "tools/call")
            m_tokenId = must(m_rig->call(CreateToken{"assistant"})).record.id;
        return answerMcp(*m_core, {"assistant", {scope}, m_tokenId}, mcpPost(message, target));
    }

    McpJson use(const char *tool, const McpJson &arguments) { return overHttp(toolRequest(1, tool, arguments)); }

    /// A run of the right answer, with one check of the test's choosing.
    std::string runWithCheck(const RepositoryRig &repository, const QByteArray &script, int waitSeconds)
    {
        repository.commit(
            {{"check.sh", script}, {"forge.toml", "[[checks]]\nname = 'it'\nargv = ['sh', 'check.sh']\n"}});
        const McpJson arguments{
            {"repo", repository.path().toStdString()}, {"patch", answerPatch}, {"wait_seconds", waitSeconds}};
        return successIn(overStdio(*m_rig, toolRequest(1, "run_start", arguments))).at("id");
    }

    std::unique_ptr<CoreRig> m_rig;
    std::unique_ptr<Core> m_core;
    QString m_tokenId;
    const McpJson m_list = rpcRequest(1, "tools/list");

private slots:
    void initTestCase()
    {
        m_rig = std::make_unique<CoreRig>();
        m_core = std::make_unique<Core>(m_rig->home());
    }

    void cleanupTestCase()
    {
        m_core.reset();
        m_rig.reset();
    }

    void listsEveryRoutedOperationWithoutADatabase()
    {
        QStringList routed;
        for (const Operation *operation : m_core->operations()) {
            if (operation->declaration.route != nullptr)
                routed << QString(operation->declaration.name).replace(' ', '_');
        }
        const McpJson list = overStdio(*m_rig, m_list, {"--allow-decisions"});
        QCOMPARE(toolNames(list), routed);
        QCOMPARE(toolNames(overHttp(m_list, Scope::Decisions)), routed);
        QCOMPARE(QDir(m_rig->home().path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList());
        QVERIFY2(rpcText(list).size() < 2000 * routed.size(), QByteArray::number(rpcText(list).size()));

        QCOMPARE(textAt(toolNamed(list, "run_show"), "/annotations"),
                 R"({"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false})");
        QCOMPARE(textAt(toolNamed(list, "run_reject"), "/annotations"),
                 R"({"readOnlyHint":false,"destructiveHint":true,"idempotentHint":false,"openWorldHint":true})");
        const McpJson start = toolNamed(list, "run_start");
        QCOMPARE(textAt(start, "/inputSchema/required"), R"(["repo"])");
        QVERIFY(!textAt(start, "/inputSchema/properties/patch").contains("base64"));
        VERIFY_CONTAINS(textAt(start, "/outputSchema/properties/state/enum"), "verified");
    }

    void neverDefaultsToTheOperatorsTools()
    {
        for (const char *words : {"mcp serve", "mcp serve --toolset gateway", "mcp serve --allow-decisions"}) {
            const Finished served = m_rig->forge(QString(words).split(' '), rpcText(m_list));
            QCOMPARE(served.exitCode, 2);
            QCOMPARE(served.output, "");
            VERIFY_CONTAINS(served.errors, "--toolset operator");
        }
        const HttpResponse tickets = post(m_list, Scope::Decisions, "/mcp/tickets");
        QCOMPARE(tickets.status, 404);
        VERIFY_CONTAINS(tickets.body, "/mcp/operator");
        QCOMPARE(post(m_list, Scope::Tickets, "/mcp/operator").status, 403);
    }

    void narrowsByArea()
    {
        const QStringList names = toolNames(overStdio(*m_rig, m_list, {"--area", "run", "--area", "overview"}));
        QVERIFY(names.contains("run_start") && names.contains("blob") && names.contains("inbox"));
        QVERIFY(!names.contains("project_list"));
        QCOMPARE(toolNames(overHttp(m_list, Scope::Operator, "?area=run&area=overview")), names);
        VERIFY_CONTAINS(
            textAt(overHttp(toolRequest(1, "project_list"), Scope::Operator, "?area=run"), "/error/message"),
            "the area project");

        const Finished served = m_rig->forge({"mcp", "serve", "--toolset", "operator", "--area", "runs"});
        QCOMPARE(served.exitCode, 2);
        VERIFY_CONTAINS(served.errors, "The areas are: run, ");
        QCOMPARE(post(m_list, Scope::Operator, "/mcp/operator?area=runs").status, 400);
        QCOMPARE(post(m_list, Scope::Operator, "/mcp/operator?areas=run").status, 400);
    }

    void leavesDecisionsToTheOperator()
    {
        const McpJson create = toolRequest(1, "token_create", {{"name", "mine"}});
        QVERIFY(!toolNames(overStdio(*m_rig, m_list)).contains("run_accept"));
        QVERIFY(!toolNames(overHttp(m_list)).contains("run_accept"));
        QVERIFY(!toolNames(overHttp(m_list, Scope::Read)).contains("run_start"));
        VERIFY_CONTAINS(failureIn(overStdio(*m_rig, create)), "--allow-decisions");
        VERIFY_CONTAINS(failureIn(overHttp(create)), "--scope decisions");
        VERIFY_CONTAINS(failureIn(overHttp(toolRequest(1, "sample"), Scope::Read)), "--scope operator");
        QCOMPARE(must(m_rig->call(ListTokens{})).tokens.size(), 1); // The assistant's own.
        QCOMPARE(textAt(successIn(overStdio(*m_rig, toolRequest(1, "status"))), "/scopes"), R"(["operator"])");
    }

    void takesASecretOnlyFromAFileOfTheCallers()
    {
        const RepositoryRig folder({{"key", "sk-from-a-file-0123456789\r\n"}});
        const auto set = [](const char *name, const QString &value) {
            return toolRequest(1, "provider_set", {{"provider", "codex"}, {name, value.toStdString()}});
        };
        const QStringList deciding{"--allow-decisions"};
        const McpJson byFile = set("key_file", folder.path() + "/key");
        const McpJson local =
            toolNamed(overStdio(*m_rig, m_list, deciding), "provider_set")["inputSchema"]["properties"];
        const McpJson remote =
            toolNamed(overHttp(m_list, Scope::Decisions), "provider_set")["inputSchema"]["properties"];
        QVERIFY(local.contains("key_file") && !local.contains("key"));
        QVERIFY(!remote.contains("key_file") && !remote.contains("key"));

        for (const McpJson &reply :
             {overStdio(*m_rig, set("key", "sk-typed"), deciding), overHttp(set("key", "sk-typed"), Scope::Decisions),
              overHttp(byFile, Scope::Decisions)})
            VERIFY_CONTAINS(failureIn(reply), "refused: key is a secret");
        for (const char *noFile : {"sk-typed", "-"}) {
            const QString failure = failureIn(overStdio(*m_rig, set("key_file", noFile), deciding));
            QVERIFY2(failure.startsWith("bad_input") && !failure.contains("sk-typed"), qPrintable(failure));
        }
        const McpJson saved = overStdio(*m_rig, byFile, deciding);
        QVERIFY(successIn(saved).at("key_saved_at").is_string());
        QVERIFY(!rpcText(saved).contains("sk-from"));
    }

    void saysWhatIsWrongWithACall()
    {
        QCOMPARE(textAt(use("backup", {{"file", "/tmp/backup"}}), "/error/code"), "-32602");
        VERIFY_CONTAINS(failureIn(use("run_show", {{"run", "a"}})), "The fields here are: id, wait_seconds.");
        VERIFY_CONTAINS(failureIn(use("run_start", {{"patch", "a"}})), "bad_input: repo is required.");
        VERIFY_CONTAINS(failureIn(use("run_show", {{"id", "abcdef"}, {"wait_seconds", 51}})), "0 to 50");
        VERIFY_CONTAINS(failureIn(use("run_show", {{"id", "abcdef"}})), "not_found: ");
        VERIFY_CONTAINS(failureIn(use("blob", {{"digest", "abcdef"}, {"offset", -1}})), "negative");
    }

    void takesAPatchToAcceptanceAndStartsItOnce()
    {
        SKIP_WITHOUT_SANDBOX();
        const RepositoryRig repository(RepositoryRig::answerProject());
        const McpJson start = toolRequest(1, "run_start",
                                          {{"repo", repository.path().toStdString()},
                                           {"patch", answerPatch},
                                           {"request_id", "first"},
                                           {"wait_seconds", 50}});
        const McpJson run = successIn(overStdio(*m_rig, start));
        QCOMPARE(textAt(run, "/state"), "verified");
        QCOMPARE(textAt(successIn(overStdio(*m_rig, start)), ""), textAt(run, ""));

        const McpJson listed = successIn(use("run_list", {{"project", run["project_id"]}}))["runs"];
        QCOMPARE(listed.size(), 1);
        QVERIFY(listed[0]["id"] == run["id"] && !listed[0].contains("plan"));
        VERIFY_CONTAINS(textAt(successIn(use("run_diff", {{"id", run["id"]}})), "/patch"), "\n-41\n+42\n");
        QVERIFY(!successIn(use("run_diff", {{"id", run["id"]}})).contains("files"));
        QCOMPARE(textAt(successIn(use("run_diff", {{"id", run["id"]}, {"patch", false}})), "/files/0/path"),
                 "answer.txt");

        const McpJson accept = toolRequest(1, "run_accept", {{"id", run["id"]}, {"tree", run["tree"]}});
        QCOMPARE(textAt(successIn(overHttp(accept, Scope::Decisions)), "/verdict/actor"), "assistant");
    }

    void stopsWaitingWhenTheTimeIsUpOrTheServerStops()
    {
        SKIP_WITHOUT_SANDBOX();
        const RepositoryRig repository(RepositoryRig::answerProject());
        const std::string id = runWithCheck(repository, "sleep 500", 1);
        std::stop_source shutdown;
        shutdown.request_stop();
        const HttpResponse response =
            answerMcp(*m_core, Core::localOperator(),
                      mcpPost(toolRequest(1, "run_show", {{"id", id}, {"wait_seconds", 50}})), shutdown.get_token());
        QVERIFY(successIn(jsonIn(response.body)).at("finished_at").is_null());
        QCOMPARE(textAt(successIn(use("run_cancel", {{"id", id}})), "/state"), "cancelled");
    }

    void keepsThreadsFreeOfWaits()
    {
        SKIP_WITHOUT_SANDBOX();
        const RepositoryRig repository(RepositoryRig::answerProject());
        const std::string id = runWithCheck(repository, "sleep 500", 0);
        std::vector<std::future<McpJson>> waits(OperatorToolset::maxWaits + 1);
        for (auto &wait : waits)
            wait = std::async(std::launch::async, [&] { return use("run_show", {{"id", id}, {"wait_seconds", 50}}); });
        const auto answered = [](const auto &wait) { return wait.wait_for(0s) == std::future_status::ready; };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(waits, answered), 40'000);
        successIn(use("run_cancel", {{"id", id}}));
        int sawTheEnd = 0;
        for (auto &wait : waits)
            sawTheEnd += successIn(wait.get()).at("state") == "cancelled" ? 1 : 0;
        QCOMPARE(sawTheEnd, OperatorToolset::maxWaits);
    }

    void asksForSmallerPagesSoThatTheCursorStaysTrue()
    {
        SKIP_WITHOUT_SANDBOX();
        const RepositoryRig repository(RepositoryRig::answerProject());
        const std::string id = runWithCheck(repository, "true", 50);
        const QString run = QString::fromStdString(id);
        must(RunRecords(m_core->database()).change(run, [&](Connection &transaction, const Run &) -> Result<void> {
            for (int line = 0; line < 40; ++line)
                TRY(RunRecords::addActivity(transaction, run, ActivityKind::Note, QString(5000, 'x')));
            return {};
        }));

        qsizetype seen = 0;
        int pages = 0;
        for (McpJson after = 0; !after.is_null(); ++pages) {
            const McpJson page = successIn(use("run_activity", {{"id", id}, {"after", after}, {"limit", 500}}));
            QVERIFY(rpcText(page).size() <= maxToolResultBytes && !page.contains("shortened"));
            seen += std::ssize(page.at("activity"));
            after = page.at("next");
        }
        QVERIFY(pages > 1);
        QCOMPARE(seen, must(m_rig->call(ListActivity{run})).activity.size());
    }

    void cutsALongLogAndGivesAllOfItInParts()
    {
        SKIP_WITHOUT_SANDBOX();
        const RepositoryRig repository(RepositoryRig::answerProject());
        const std::string id = runWithCheck(repository, "seq 30000; yes ñ€ | head -30000 | tr -d '\\n'; echo end", 50);
        const McpJson logs = successIn(use("run_logs", {{"id", id}}));
        QVERIFY(rpcText(logs).size() <= maxToolResultBytes);
        QVERIFY(logs.contains("shortened"));
        VERIFY_CONTAINS(textAt(logs, "/logs/0/text"), "characters left out");
        VERIFY_CONTAINS(textAt(logs, "/logs/0/text"), "€end\n");

        const McpJson digest = successIn(use("run_show", {{"id", id}}))["checks"][0]["log"];
        QString whole;
        int parts = 0;
        for (McpJson offset = 0; !offset.is_null(); ++parts) {
            const McpJson part = successIn(use("blob", {{"digest", digest}, {"offset", offset}}));
            whole += textAt(part, "/bytes");
            offset = part.at("next_offset");
        }
        QVERIFY(parts > 5);
        QVERIFY(whole == must(m_rig->call(ShowLogs{QString::fromStdString(id)})).logs.first().text);
        VERIFY_CONTAINS(failureIn(use("blob", {{"digest", digest}, {"offset", 9'000'000}})), "past the end");
    }

    void givesAScreenshotAsAnImage()
    {
        const QByteArray png = "\x89PNG\r\n\x1a\n" + QByteArray(100'000, 'x');
        const auto read = [&](const QByteArray &bytes) {
            return use("blob", {{"digest", must(Blobs(m_core->database()).put(bytes)).toStdString()}});
        };
        const McpJson reply = read(png);
        QCOMPARE(textAt(reply, "/result/content/1/mimeType"), "image/png");
        QVERIFY(textAt(reply, "/result/content/1/data") == png.toBase64());
        QCOMPARE(textAt(successIn(reply), ""), R"({"bytes":null,"size":100008,"next_offset":null})");
        VERIFY_CONTAINS(failureIn(read(png.repeated(40))), "too_large: ");

        const QByteArray jpeg = "\xff\xd8\xff\xe0" + QByteArray(100'000, 'x');
        QCOMPARE(textAt(read(jpeg), "/result/content/1/mimeType"), "image/jpeg");
        QVERIFY(textAt(read(jpeg), "/result/content/1/data") == jpeg.toBase64());
    }
};

FORGE_SUITE(OperatorToolsetTest);
#include "OperatorToolsetTest.moc"
