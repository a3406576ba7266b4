#include "services/sandbox/Runner.h"
#include "tests/rigs/WorkerRig.h"

#include <QDir>

#include <linux/keyctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace forge {

class SandboxTest : public QObject
{
    Q_OBJECT

private slots:
    void init();
    void seesNoOutsideFile();
    void seesNoOutsideVariableOrProcess();
    void reachesNoLoopbackPortOfTheHost();
    void rootKeepsNoPower();
    void aHiddenFolderIsCoveredInsideAToolchain();
    void onlyTheComponentIsWritable();
    void theProxyOpensOnlyWhatIsAdmitted();
    void theSessionKeyringStaysOutside();
};

namespace {

struct Box {
    ScratchFolder folder = must(ScratchFolder::create(QDir::tempPath()));
    Job job{.workspace = folder / "workspace", .scratch = folder / "scratch"};

    Box() { must(makeFolder(job.workspace)); }

    Finished run(const QString &script, RunnerKind runner = RunnerKind::Bubblewrap)
    {
        job.argv = {"sh", "-c", script};
        return must(Runner::create(runner)->run(job, {}));
    }
};

} // namespace

void SandboxTest::init()
{
    SKIP_WITHOUT_SANDBOX();
}

void SandboxTest::seesNoOutsideFile()
{
    Box box;
    must(writeFile(box.folder / "private.txt", "outside"));
    QFile::link(box.folder / "private.txt", box.job.workspace + "/link");
    for (const QString &path :
         {box.folder / "private.txt", QString("link"), QString("../private.txt"), QString("/etc/shadow"),
          "/proc/1/root" + box.folder / "private.txt", QDir::homePath(), QString("/run"), QString("/sys")})
        QVERIFY2(!box.run("test -e " + commandLine({path})).succeeded(), qPrintable(path));
    QVERIFY(box.run("test -e /usr/bin/env && echo inside > made.txt").succeeded());
    QCOMPARE(must(readFile(box.job.workspace + "/made.txt", 100)), "inside\n");
}

void SandboxTest::seesNoOutsideVariableOrProcess()
{
    const ScopedVariables outside({Variable{"FORGE_TEST_OUTSIDE", "leak"}});
    Box box;
    box.job.environment = {{"DECLARED", "given"}};
    const QString seen = box.run("env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline").output.replace('\0', ' ');
    VERIFY_CONTAINS(seen, "DECLARED=given");
    QVERIFY(!seen.contains("FORGE_TEST_OUTSIDE"));
    QVERIFY(!seen.contains("forge-core-tests"));
}

void SandboxTest::reachesNoLoopbackPortOfTheHost()
{
    const GatewayRig server("unused");
    Box box;
    const QString probe = "curl -s -o /dev/null -w '%{http_code}' " + server.endpoint();
    QCOMPARE(box.run(probe, RunnerKind::Host).output, "401");
    QCOMPARE(box.run(probe).output, "000");
}

void SandboxTest::rootKeepsNoPower()
{
    if (geteuid() != 0)
        QSKIP("needs root");
    Box box;
    must(makeFolder(box.folder / "tools"));
    box.job.toolchains = {{"tool", box.folder / "tools", box.folder / "tools"}};
    QCOMPARE(box.run("grep -c '^Cap.*0000000000000000$' /proc/self/status").output, "5\n");
    const QString tools = box.folder / "tools";
    QVERIFY(box.run("test -d " + tools).succeeded());
    QVERIFY(!box.run("mount -o remount,rw,bind " + tools + "; touch " + tools + "/planted").succeeded());
    QVERIFY(!box.run("unshare -rm sh -c 'mount -o remount,rw,bind $0; touch $0/planted' " + tools).succeeded());
    QVERIFY(!QFile::exists(tools + "/planted"));
    QVERIFY(!box.run("test -w /proc/sys/kernel/core_pattern").succeeded());
    QVERIFY(box.run("echo > /dev/null && ! chmod --reference=/dev/null /dev/null").succeeded());
}

void SandboxTest::aHiddenFolderIsCoveredInsideAToolchain()
{
    Box box;
    must(makeFolder(box.folder / "tools/etc"));
    must(makeFolder(box.folder / "tools/repository/work"));
    must(writeFile(box.folder / "tools/etc/npmrc", "token"));
    box.job.toolchains = {{"tool", box.folder / "tools", box.folder / "tools"}};
    box.job.hidden = {box.folder / "tools/repository"};
    QCOMPARE(box.run("cd " + box.folder / "tools && ls repository; cat etc/npmrc 2>/dev/null; ls").output,
             "etc\nrepository\n");
}

void SandboxTest::onlyTheComponentIsWritable()
{
    Box box;
    must(makeFolder(box.job.workspace + "/api"));
    box.job.writableFolder = "api";
    QVERIFY(box.run("touch api/new && ! touch top").succeeded());

    QVERIFY(QFile::link(box.folder.path(), box.job.workspace + "/web"));
    box.job.writableFolder = "web";
    VERIFY_CONTAINS(refusal(Runner::create(RunnerKind::Bubblewrap)->run(box.job, {})).message, "no longer a folder");
}

void SandboxTest::theProxyOpensOnlyWhatIsAdmitted()
{
    const GatewayRig server("unused");
    const QString address = server.endpoint().section("//", 1);
    QStringList refusals;
    Box box;
    const auto status = [&](const QStringList &allowed, const QStringList &admitted, const QString &options = {}) {
        box.job.network = EgressPolicy{allowed, admitted, [&](const Destination &, const QString &why) {
                                           refusals << why;
                                           return Result<void>();
                                       }};
        return box.run("curl -s --noproxy '' -o /dev/null -w '%{http_code}' " + options + ' ' + server.endpoint())
            .output;
    };
    QCOMPARE(status({"api.example.org"}, {}), "403");
    QCOMPARE(status({"*"}, {}), "403");
    QCOMPARE(status({"*"}, {"127.0.0.1:1"}), "403");
    QCOMPARE(status({}, {address}), "401");
    QCOMPARE(status({}, {address}, "--proxytunnel"), "401");
    QCOMPARE(refusals.size(), 5);
    VERIFY_CONTAINS(refusals[0], "not an allowed host");
    VERIFY_CONTAINS(refusals[1], "local or private");
    QCOMPARE(refusals[3], "");

    box.job.network->record = [](const Destination &, const QString &) { return Result<void>(Error{}); };
    QCOMPARE(box.run("curl -s -o /dev/null -w '%{http_code}' " + server.endpoint()).output, "502");
}

void SandboxTest::theSessionKeyringStaysOutside()
{
    if (syscall(SYS_keyctl, KEYCTL_JOIN_SESSION_KEYRING, nullptr) < 0)
        QSKIP("needs kernel keyrings");
    const long key = syscall(SYS_add_key, "user", "forge-test", "value", 5, KEY_SPEC_SESSION_KEYRING);
    const QString read = QString("perl -e '$b = \" \" x 5; syscall(%1, %2, %3, $b, 5); print $b'")
                             .arg(SYS_keyctl)
                             .arg(KEYCTL_READ)
                             .arg(key);
    Box box;
    QCOMPARE(box.run(read, RunnerKind::Host).output, "value");
    QCOMPARE(box.run(read).output, "     ");
}

FORGE_SUITE(SandboxTest);

} // namespace forge

#include "SandboxTest.moc"
