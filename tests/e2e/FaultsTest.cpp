#include "models/operations/OverviewOperations.h"
#include "models/operations/ProjectOperations.h"
#include "services/store/Database.h"
#include "services/system/Digest.h"
#include "tests/rigs/JobRig.h"
#include "tests/rigs/WorkerRig.h"

#include <QDir>

#include <csignal>

namespace forge {

class FaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void aKilledExecutorLeavesNothingBehind_data();
    void aKilledExecutorLeavesNothingBehind();
    void anExecutorMayDieAtAnyMoment();
    void cancelEndsTheCommand();
    void stopRefusesDuringARunUnlessForced();
    void aRunOutlastsACrashOfTheDatabaseAndALapsedLease();
    void anExecutorThatLostItsLeaseCannotWrite();
    void aWorkspaceThatVanishesFailsItsRun();
    void aFullDiskIsNamedAndLosesNothing();
};

namespace {

/// A run whose check, with a stray grandchild, waits for a file called `go`.
struct Hanging {
    QString mark = newId();
    JobRig rig{{{"forge.toml", JobRig::recipe("test $QUICK && exit; sh ./hang")},
                {"hang", "setsid sh -c 'sleep 600; :' " + mark.toUtf8() + " & until test -e go; do sleep 0.05; done"}}};
    Run run;

    explicit Hanging(std::optional<RunnerKind> runner = {})
    {
        if (runner && sandboxWorks())
            must(rig.call(AddProject{rig.repository.path(), {.runner = runner}}));
        run = rig.start();
        if (!QTest::qWaitFor([&] { return !processesMentioning(mark).isEmpty(); }, 60'000))
            abandonTest("The check did not start.");
    }

    QString workspace() const
    {
        const QDir folder(rig.home().path() + "/work/" + run.id);
        return folder.filePath(folder.entryList({"??????????"}, QDir::Dirs).first()) + "/workspace";
    }
};

} // namespace

void FaultsTest::aKilledExecutorLeavesNothingBehind_data()
{
    QTest::addColumn<bool>("sandboxed");
    QTest::newRow("sandbox") << true;
    QTest::newRow("host") << false;
}

void FaultsTest::aKilledExecutorLeavesNothingBehind()
{
    QFETCH(bool, sandboxed);
    if (sandboxed)
        SKIP_WITHOUT_SANDBOX();
    Hanging hanging(sandboxed ? RunnerKind::Bubblewrap : RunnerKind::Host);
    JobRig &rig = hanging.rig;
    QCOMPARE(kill(rig.executorOf(hanging.run.id), SIGKILL), 0);
    const Run run = rig.finished(hanging.run.id);
    VERIFY_STATE(run, Interrupted);
    QTRY_VERIFY(processesMentioning(hanging.mark).isEmpty());
    QCOMPARE(must(rig.call(ListReceipts{run.id})).receipts.last().outcome, Outcome::Interrupted);
    QVERIFY(QDir(rig.home().path() + "/work").isEmpty());

    must(rig.call(EditProject{run.projectId, {.environment = QStringList{"QUICK=1"}}}));
    const Run retried = rig.finished(must(rig.call(RetryRun{run.id})).id);
    VERIFY_STATE(retried, Verified);
    QCOMPARE(retried.tree, run.tree);
}

void FaultsTest::anExecutorMayDieAtAnyMoment()
{
    JobRig rig({{"forge.toml", JobRig::recipe("sleep 0.3")}});
    for (const int milliseconds : {0, 5, 15, 30, 60, 120}) {
        const QString id = rig.start().id;
        const QList<int> executors = processesMentioning("internal execute " + id);
        QTest::qSleep(milliseconds + 1);
        for (const int executor : executors)
            kill(executor, SIGKILL);
        Run run = rig.finished(id);
        if (run.state == RunState::Interrupted)
            run = rig.finished(must(rig.call(RetryRun{id})).id);
        VERIFY_STATE(run, Verified);
    }
    QVERIFY(!must(rig.call(ListRuns{.state = RunState::Interrupted})).runs.isEmpty());
}

void FaultsTest::cancelEndsTheCommand()
{
    Hanging hanging;
    QCOMPARE(refusal(hanging.rig.call(RemoveProject{hanging.run.projectId})).code, ErrorCode::Conflict);
    const Run run = must(hanging.rig.call(CancelRun{hanging.run.id}));
    VERIFY_STATE(run, Cancelled);
    QCOMPARE(processesMentioning(hanging.mark), {});
    QCOMPARE(refusal(hanging.rig.call(CancelRun{run.id})).code, ErrorCode::Conflict);
}

void FaultsTest::stopRefusesDuringARunUnlessForced()
{
    Hanging hanging;
    QCOMPARE(hanging.rig.forge({"stop"}).exitCode, 1);
    QCOMPARE(hanging.rig.forge({"stop", "--force"}).exitCode, 0);
    QCOMPARE(processesMentioning(hanging.mark), {});
    const Run run = must(hanging.rig.call(ShowRun{hanging.run.id}));
    VERIFY_STATE(run, Interrupted);
}

void FaultsTest::aRunOutlastsACrashOfTheDatabaseAndALapsedLease()
{
    Hanging hanging;
    Database database(hanging.rig.home());
    must(database.query("UPDATE runs SET lease_until = now() - interval '1 hour'"));
    const int server = must(database.open()).serverProcess();
    QCOMPARE(kill(server, SIGKILL), 0);
    QTRY_VERIFY(database.open() && must(database.open()).serverProcess() != server);
    QCOMPARE(must(hanging.rig.call(ShowRun{hanging.run.id})).state, RunState::Verifying);
    must(writeFile(hanging.workspace() + "/go", {}));
    const Run run = hanging.rig.finished(hanging.run.id);
    VERIFY_STATE(run, Verified);
}

void FaultsTest::anExecutorThatLostItsLeaseCannotWrite()
{
    Hanging hanging;
    const QString id = hanging.run.id;
    must(Database(hanging.rig.home())
             .query("UPDATE runs SET home = 'elsewhere', lease_until = now() - interval '1 hour'"));
    QCOMPARE(hanging.rig.finished(id).state, RunState::Interrupted);
    QTRY_VERIFY(processesMentioning("internal execute " + id).isEmpty());
    QCOMPARE(processesMentioning(hanging.mark), {});
    QCOMPARE(must(hanging.rig.call(ShowRun{id})).checks.size(), 0);
}

void FaultsTest::aWorkspaceThatVanishesFailsItsRun()
{
    Hanging hanging;
    const QString workspace = hanging.workspace();
    QVERIFY(QDir().rename(workspace, workspace + "-moved"));
    must(writeFile(workspace + "-moved/go", {}));
    const Run run = hanging.rig.finished(hanging.run.id);
    VERIFY_STATE(run, Failed);
    VERIFY_CONTAINS(run.problem->message, "vanished");
}

void FaultsTest::aFullDiskIsNamedAndLosesNothing()
{
    SKIP_WITHOUT_SANDBOX();
    const RepositoryRig repository(RepositoryRig::answerProject());
    // Zeros pack into almost nothing, so it is the checkout that meets the end of the disk.
    repository.commit({{"large", QByteArray(30'000'000, '\0')}});
    repository.write({{"answer.txt", "42\n"}});
    const QString script = R"sh(
        mkdir disk && mount -t tmpfs -o size=160m none disk
        export FORGE_HOME=$PWD/disk/home
        start() { "$0" run start --repo repository --uncommitted --wait --json | grep -E '^  "state"|"code"' | tr -d ' \n'; echo; }
        start
        while test -n "$(ls disk/home/work)"; do sleep 0.1; done
        cat /dev/zero > disk/filler 2> /dev/null; truncate -s -10M disk/filler
        start
        while test -n "$(ls disk/home/work)"; do sleep 0.1; done
        cat /dev/zero >> disk/filler 2> /dev/null
        echo new > repository/new.txt; start
        rm disk/filler
        start
        "$0" run list --state verified | wc -l
        "$0" stop > /dev/null
    )sh";
    const Finished finished = must(
        runProcess({.argv = {"unshare", "--map-root-user", "--mount", "sh", "-c", script, installedPath("bin/forge")},
                    .directory = repository.beside(""),
                    .environment = QProcessEnvironment::systemEnvironment(),
                    .exchange = {.timeLimit = std::chrono::minutes(3)}}));
    QCOMPARE(QByteArray(finished.output).replace('"', ""),
             "state:verified,\nstate:failed,code:disk_full,\ncode:disk_full,\nstate:verified,\n2\n");
}

FORGE_SUITE(FaultsTest);

} // namespace forge

#include "FaultsTest.moc"
