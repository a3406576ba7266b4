#include "models/operations/ProjectOperations.h"
#include "services/system/Digest.h"
#include "tests/rigs/JobRig.h"
#include "tests/rigs/WorkerRig.h"
#include "tests/services/mcp/McpRig.h"
#include "tests/services/workers/ToolFunction.h"

namespace forge {

class BrowserCheckTest : public QObject
{
    Q_OBJECT

private slots:
    void init();
    void showsTheWorkAsItIsAndLeavesNoTrace();
    void theLimitHoldsAcrossRepairs();
    void badArgumentsCostNothing();
    void aCrashIsReportedAndDoesNotFailTheRun();
    void theLoginStaysWithTheWorker();
    void setUpWithANetworkNeverRunsUnrecordedWork();
    void cancellingTheRunEndsTheCheck();
    void noCallsMeansNoTool();
};

namespace {

/// It writes into its folder, as applications do.
constexpr auto checkedServer = R"js(
const fs = require('fs');
fs.writeFileSync('server.log', 'started');
require('http').createServer((request, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).end(fs.readFileSync('page.html'));
}).listen(18080, '127.0.0.1');
)js";

RepositoryRig::Files checkedProject(const QByteArray &browserKeys = {}, const QByteArray &check = "true")
{
    const QByteArray browser = "[browser]\nstart_argv = ['node', 'server.js']\norigin = 'http://127.0.0.1:18080'\n" +
                               browserKeys + "\n[[browser.pages]]\nroute = '/home'\nviewport = '320x200'\n";
    return {{"forge.toml", JobRig::recipe(check, browser)},
            {"server.js", checkedServer},
            {"page.html", "<link rel=icon href=data:,><p>Before</p>"}};
}

/// `look` takes the members of the arguments. The replies are kept out of the workspace until the turn ends.
QString lookingScript(const QString &body)
{
    return toolFunction() + R"sh(
        look() { printf '%s\n' "$(tool browser_check "{$1}")" >> /tmp/replies; }
        small='"route":"/","viewport":"320x200"'
        )sh" +
           body + "\ncat /tmp/replies >> replies";
}

QList<McpJson> repliesToWorker(JobRig &rig, const Run &run)
{
    QList<McpJson> replies;
    for (const FileDiff &file : must(rig.call(ShowDiff{run.id})).files) {
        for (const DiffLine &line : file.path == "replies" ? file.hunks.value(0).lines : QList<DiffLine>())
            replies << jsonIn(line.text.toUtf8());
    }
    return replies;
}

QString toldTo(const McpJson &reply, const std::string &path = {})
{
    return textAt(jsonIn(textAt(reply, "/result/content/0/text").toUtf8()), path);
}

QList<Receipt> receiptsOfChecks(JobRig &rig, const Run &run)
{
    QList<Receipt> receipts = must(rig.call(ListReceipts{run.id})).receipts;
    receipts.removeIf([](const Receipt &receipt) { return !receipt.intent.contains("as browser check"); });
    return receipts;
}

} // namespace

void BrowserCheckTest::init()
{
    SKIP_WITHOUT_SANDBOX();
}

void BrowserCheckTest::showsTheWorkAsItIsAndLeavesNoTrace()
{
    JobRig rig(checkedProject());
    const WorkerRig worker(rig, lookingScript(R"(
        case $PROMPT in *browser_check*'included: 8'*/home*) ;; *) exit 1 ;; esac
        echo '<style>@media (prefers-color-scheme: dark) { p { width: 900px; height: 700px } }</style>' >> page.html
        look "$small"
        echo draft > draft.txt
        look "$small"',"theme":"dark","full_page":true'
        rm draft.txt)"));
    const Run run = rig.work();
    VERIFY_STATE(run, Verified);
    QCOMPARE(rig.changedPaths(run), (QStringList{"page.html", "replies"}));
    QCOMPARE(run.revisions.size(), 1);
    QCOMPARE(run.screenshots.size(), 1);
    QCOMPARE(run.screenshots.first().route, "/home");

    const QList<McpJson> replies = repliesToWorker(rig, run);
    QCOMPARE(replies.size(), 2);
    QCOMPARE(textAt(replies[0], "/result/isError"), "false");
    const QString digest = digestOf(QByteArray::fromBase64(textAt(replies[0], "/result/content/1/data").toUtf8()));
    QCOMPARE(toldTo(replies[0], "/screenshot"), digest);
    QCOMPARE(run.screenshots.first().after, digest);
    QVERIFY(!toldTo(replies[0], "/findings").contains("sideways_scroll"));
    VERIFY_CONTAINS(toldTo(replies[1], "/findings"), "sideways_scroll");
    QVERIFY(toldTo(replies[1], "/size/height").toInt() > 700);
    QCOMPARE(toldTo(replies[1], "/calls_left"), "6");

    const QList<Receipt> receipts = receiptsOfChecks(rig, run);
    QCOMPARE(receipts.size(), 2);
    QCOMPARE(receipts[0].outcome, Outcome::Succeeded);
    VERIFY_CONTAINS(receipts[0].detail, digest);
    QCOMPARE(receipts[1].intent, "Show all of / (320x200, dark) to the worker, as browser check 2 of 8");
    VERIFY_CONTAINS(receipts[1].detail, "scrolls sideways");
    const QString activity = rig.forge({"run", "activity", run.id}).output;
    VERIFY_CONTAINS(activity, receipts[1].intent);
    VERIFY_CONTAINS(activity, shortDigest(digest));

    // The revision shares objects with what the checks read, and the database alone must have them all.
    removeTree(rig.home().path() + "/repositories");
    QCOMPARE(rig.changedPaths(run), (QStringList{"page.html", "replies"}));
}

void BrowserCheckTest::theLimitHoldsAcrossRepairs()
{
    JobRig rig(checkedProject("max_calls = 2", "test -e repaired"));
    const WorkerRig worker(rig, lookingScript(R"(
        case $PROMPT in
        *'## Repair'*) touch repaired; look "$small" & look "$small"; wait ;;
        *) look "$small" ;;
        esac)"));
    const Run run = rig.work();
    VERIFY_STATE(run, Verified);
    const QList<McpJson> replies = repliesToWorker(rig, run);
    QCOMPARE(replies.size(), 3);
    QCOMPARE(toldTo(replies[0], "/calls_left"), "1");
    const QString atOnce = toldTo(replies[1]) + toldTo(replies[2]);
    VERIFY_CONTAINS(atOnce, R"("calls_left":0)");
    VERIFY_CONTAINS(atOnce, "All 2 of this run's browser checks have been used.");
    QCOMPARE(receiptsOfChecks(rig, run).size(), 2);
}

void BrowserCheckTest::badArgumentsCostNothing()
{
    const QList<std::pair<QString, QString>> cases{
        {"", "route is required"},
        {R"("route":"//elsewhere.invalid/")", "not a path on the origin"},
        {R"("route":"http://elsewhere.invalid/")", "not a path on the origin"},
        {R"("route":7)", "route"},
        {R"("route":"/","viewport":"wide")", "not a width and a height"},
        {R"("route":"/","viewport":"1401x800")", "larger than 1400x800"},
        {R"("route":"/","theme":"sepia")", "light, dark"},
        {R"("route":"/","origin":"http://elsewhere.invalid")", "origin is not a known field"}};
    QString script;
    for (const auto &[arguments, complaint] : cases)
        script += "look '" + arguments + "'\n";
    JobRig rig(checkedProject("max_width = 1400\nmax_height = 800"));
    const WorkerRig worker(rig, lookingScript(script));
    const Run run = rig.work();
    const QList<McpJson> replies = repliesToWorker(rig, run);
    QCOMPARE(replies.size(), cases.size());
    for (qsizetype index = 0; index < cases.size(); ++index) {
        QCOMPARE(textAt(replies[index], "/result/isError"), "true");
        VERIFY_CONTAINS(toldTo(replies[index], "/error/message"), cases[index].second);
    }
    QCOMPARE(receiptsOfChecks(rig, run).size(), 0);
    VERIFY_CONTAINS(rig.forge({"run", "activity", run.id}).output, "Refused the worker a browser check.");
}

void BrowserCheckTest::aCrashIsReportedAndDoesNotFailTheRun()
{
    JobRig rig(checkedProject());
    const WorkerRig worker(rig, lookingScript(R"(
        mv server.js /tmp; echo 'throw new Error("no such table")' > server.js
        look "$small"
        mv /tmp/server.js .)"));
    const Run run = rig.work();
    VERIFY_STATE(run, Verified);
    const McpJson reply = repliesToWorker(rig, run).value(0);
    QCOMPARE(textAt(reply, "/result/isError"), "true");
    VERIFY_CONTAINS(toldTo(reply, "/problem"), "exited with code 1");
    VERIFY_CONTAINS(toldTo(reply, "/application_output"), "no such table");
    QCOMPARE(toldTo(reply, "/calls_left"), "7");
    QCOMPARE(receiptsOfChecks(rig, run).value(0).outcome, Outcome::Failed);
}

void BrowserCheckTest::theLoginStaysWithTheWorker()
{
    RepositoryRig::Files files = checkedProject();
    files[".gitignore"] = "ignored\n";
    JobRig rig(files);
    // Without a sandbox for checks, the browser check and its set-up still have one.
    must(rig.call(AddProject{rig.repository.path(), {.runner = RunnerKind::Host}}));
    const WorkerRig worker(rig, lookingScript(R"sh(
        cp "$CODEX_HOME/auth.json" ignored; cp ignored "$HOME/kept"; mv server.js /tmp
        echo "require('child_process').spawnSync('sh', ['script'], { stdio: 'inherit' })" > server.js
        echo "pwd; env | grep CODEX; ls -A . ~ $CODEX_HOME" > script
        look "$small"
        mv /tmp/server.js .; rm script
        cp ignored copy; look "$small"; rm copy
        look '"route":"/'"$(grep -o 'sk-rig-[0-9a-f]*' ignored)"'"')sh"));
    const Run run = rig.work();
    const QList<McpJson> replies = repliesToWorker(rig, run);
    QCOMPARE(replies.size(), 3);
    const QStringList seen = toldTo(replies[0], "/application_output").split('\n');
    QVERIFY2(seen.contains("/workspace") && seen.contains("page.html"), qPrintable(seen.join('\n')));
    for (const char *name : {"ignored", "kept", "auth.json"})
        QVERIFY2(!seen.contains(name), name);
    QVERIFY(!seen.join('\n').contains("CODEX_HOME="));
    VERIFY_CONTAINS(toldTo(replies[1], "/problem"), "copy holds a token");
    VERIFY_CONTAINS(toldTo(replies[2], "/error/message"), "arguments hold a token");
}

void BrowserCheckTest::setUpWithANetworkNeverRunsUnrecordedWork()
{
    RepositoryRig::Files files = checkedProject("\n[[setup]]\nargv = ['sh', 'install.sh']");
    files.insert({{"install.sh", "echo base > installed"}, {".gitignore", "installed\n"}, {"old/file", "old"}});
    JobRig rig(files);
    const WorkerRig worker(rig, lookingScript(R"sh(
        echo 'echo worker > installed' > install.sh; rm -r old; echo new > old
        mv server.js /tmp
        echo "require('child_process').execSync('cat installed old | xargs', { stdio: 'inherit' })" > server.js
        look "$small"
        mv /tmp/server.js .)sh"));
    const McpJson offline = repliesToWorker(rig, rig.work()).value(0);
    VERIFY_CONTAINS(toldTo(offline, "/application_output"), "worker new");
    QCOMPARE(toldTo(offline, "/notes"), "[]");

    must(rig.call(EditProject{rig.repository.path(), {.setupNetwork = true}}));
    const McpJson online = repliesToWorker(rig, rig.work()).value(0);
    VERIFY_CONTAINS(toldTo(online, "/application_output"), "base new");
    VERIFY_CONTAINS(toldTo(online, "/notes/0"), "Set-up ran before your changes");
}

void BrowserCheckTest::cancellingTheRunEndsTheCheck()
{
    const QString mark = "never-listens-" + newId();
    JobRig rig(checkedProject("startup_timeout = 600"));
    const QString script = R"sh(
        echo "require('child_process').spawn('sh', ['-c', 'sleep 600; : ' + '%1' + '%2'])" > server.js
        look "$small")sh";
    // In halves, so that only the application's child has the mark in its command line.
    const WorkerRig worker(rig, lookingScript(script.arg(mark.left(5), mark.mid(5))));
    const Run started =
        must(rig.call(StartRun{.repository = rig.repository.path(), .brief = "Hang", .provider = ProviderKind::Codex}));
    QTRY_VERIFY_WITH_TIMEOUT(!processesMentioning(mark).isEmpty(), 60'000);
    must(rig.call(CancelRun{started.id}));
    const Run run = rig.finished(started.id);
    VERIFY_STATE(run, Cancelled);
    QCOMPARE(receiptsOfChecks(rig, run).value(0).outcome, Outcome::Interrupted);
    QTRY_VERIFY(processesMentioning(mark).isEmpty());
}

void BrowserCheckTest::noCallsMeansNoTool()
{
    JobRig rig(checkedProject("max_calls = 0"));
    const WorkerRig worker(rig, toolFunction() + R"(
        case $PROMPT in *browser_check*) exit 1 ;; esac
        tool browser_check '{"route":"/"}' | grep 'not an allowed host' > refused)");
    const Run run = rig.work();
    VERIFY_STATE(run, Verified);
}

FORGE_SUITE(BrowserCheckTest);

} // namespace forge

#include "BrowserCheckTest.moc"
