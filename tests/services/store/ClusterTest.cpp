#include "services/store/Blobs.h"
#include "services/store/Postgres.h"
#include "tests/rigs/CoreRig.h"

#include <QDir>

#include <csignal>
#include <future>

namespace forge {

class ClusterTest : public QObject
{
    Q_OBJECT

private slots:
    void manyProcessesStartOneClusterInAnAwkwardHome();
    void aKilledServerComesBackWithItsData();
    void anIdleClusterStopsButOneInUseDoesNot();
    void aNewerPostgresIsFilledFromACurrentDumpOnly();
    void damagedDataIsNeverInitializedOver();
    void aDatabaseFromANewerForgeIsRefused();
    void aNamedServerIsUsedInPlaceOfAPrivateOne();
    void aBadConfigIsNamed();
};

void ClusterTest::manyProcessesStartOneClusterInAnAwkwardHome()
{
    const CoreRig rig("a home, with 'spaces' " + QString(120, 'x'));
    std::vector<std::future<Finished>> commands(8);
    for (auto &command : commands)
        command = std::async(std::launch::async, [&] { return rig.forge({"run", "list", "--json"}); });
    for (auto &command : commands) {
        const Finished finished = command.get();
        QVERIFY2(finished.succeeded(), finished.output);
    }
    QCOMPARE(QFileInfo(rig.home().path()).permissions() & (QFile::ReadGroup | QFile::ExeGroup | QFile::ExeOther), 0);
    Database database(rig.home());
    QCOMPARE(must(database.query("SHOW listen_addresses")).front().text(), "");
}

void ClusterTest::aKilledServerComesBackWithItsData()
{
    const CoreRig rig;
    Database database(rig.home());
    Blobs blobs(database);
    QByteArray large(3'000'000, 'a');
    large[1'500'000] = '\0';
    const QString digest = must(blobs.put(large));
    const int server = must(database.open()).serverProcess();
    QCOMPARE(kill(server, SIGKILL), 0);
    const QString keeperLock = must(ClusterFiles::open(rig.home())).keeperLock();
    QTRY_VERIFY(tryLockFile(keeperLock, LockMode::Exclusive));
    QCOMPARE(must(blobs.get(digest)), large);
    QVERIFY(must(database.open()).serverProcess() != server);
}

void ClusterTest::anIdleClusterStopsButOneInUseDoesNot()
{
    const CoreRig rig;
    const ClusterFiles files = must(ClusterFiles::open(rig.home()));
    must(writeFile(rig.home().path() + "/config.json", R"({"database_idle_seconds": 0})"));
    {
        Database database(rig.home());
        const int server = must(database.open()).serverProcess();
        QTest::qWait(2500);
        QCOMPARE(must(files.connect()).serverProcess(), server);
    }
    QTRY_VERIFY_WITH_TIMEOUT(tryLockFile(files.keeperLock(), LockMode::Exclusive), 30'000);
    QVERIFY(QFile::exists(files.dump()));
}

void ClusterTest::aNewerPostgresIsFilledFromACurrentDumpOnly()
{
    const CoreRig rig;
    Database database(rig.home());
    const QString digest = must(Blobs(database).put("kept"));
    QVERIFY(must(database.stopCluster()));
    const ClusterFiles files = must(ClusterFiles::open(rig.home()));
    QDir server(files / "server");
    QVERIFY(server.rename(QString::number(files.major().value()), "8"));

    must(writeFile(files.dumpIsBehind(), {}));
    VERIFY_CONTAINS(refusal(database.open()).next, "postgresql-8");
    QFile::remove(files.dumpIsBehind());
    QCOMPARE(must(Blobs(database).get(digest)), "kept");
    QVERIFY(server.exists("8/PG_VERSION"));
}

void ClusterTest::damagedDataIsNeverInitializedOver()
{
    const CoreRig rig;
    Database database(rig.home());
    const QString digest = must(Blobs(database).put("kept"));
    QVERIFY(must(database.stopCluster()));
    const ClusterFiles files = must(ClusterFiles::open(rig.home()));
    QDir data(files / "server/" + QString::number(files.major().value()));
    QVERIFY(data.rename("PG_VERSION", "aside"));
    VERIFY_CONTAINS(refusal(database.open()).message, "PG_VERSION");
    QVERIFY(data.rename("aside", "PG_VERSION"));
    QCOMPARE(must(Blobs(database).get(digest)), "kept");
}

void ClusterTest::aDatabaseFromANewerForgeIsRefused()
{
    const CoreRig rig;
    must(Database(rig.home()).query("INSERT INTO migrations VALUES (9999)"));
    const Finished list = rig.forge({"run", "list"});
    QCOMPARE(list.exitCode, 3);
    VERIFY_CONTAINS(list.errors, "newer Forge");
    VERIFY_CONTAINS(rig.forge({"stop"}).output, "has stopped");
}

void ClusterTest::aNamedServerIsUsedInPlaceOfAPrivateOne()
{
    const CoreRig team;
    const CoreRig member;
    must(Database(team.home()).query("CREATE DATABASE shared"));
    const ClusterFiles files = must(ClusterFiles::open(team.home()));
    Database database(Home(member.home().path(), "postgresql://forge@/shared?port=5432&host=" + files.server().path()));
    QCOMPARE(must(Blobs(database).get(must(Blobs(database).put("")))), "");
    QVERIFY(!QFile::exists(member.home().path() + "/database"));
}

void ClusterTest::aBadConfigIsNamed()
{
    const CoreRig rig;
    must(rig.home().folder("work"));
    must(writeFile(rig.home().path() + "/config.json", R"({"database_idle_seconds": "ten"})"));
    const Finished list = rig.forge({"run", "list"});
    QCOMPARE(list.exitCode, 2);
    VERIFY_CONTAINS(list.errors, "config.json: database_idle_seconds must be a whole number");
}

FORGE_SUITE(ClusterTest);

} // namespace forge

#include "ClusterTest.moc"
