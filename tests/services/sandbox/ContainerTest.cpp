#include "services/sandbox/Confinement.h"
#include "services/sandbox/PinnedImage.h"
#include "services/system/Digest.h"
#include "tests/rigs/ImageRig.h"

#include <QDir>
#include <QStandardPaths>

#include <future>
#include <unistd.h>

namespace forge {

class ContainerTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase();
    void init();
    void cleanup();
    void cleanupTestCase() { m_images.reset(); }

    void isConfinedWhateverTheImageAsks();
    void nothingOfTheHostComesIn();
    void filesStayTheOperators();
    void streamsAndStatusAreTheCommands();
    void theEnginesFailureIsNotTheCommands();
    void runningOutOfMemoryIsNamed();
    void aLimitOrAStopEndsEverything();
    void onlyTheProxyLeadsOut();
    void anIgnoredLimitIsRefused();
    void limitsAreReadUnderVersionTwo();
    void aMountOfTheEnginesIsRefused();
    void onlyAPinnedImageIsTaken();
    void anEmptyImageIsEnoughForTheGuard();

private:
    Result<Finished> tryScript(const QString &script, const std::stop_token &stop = {});
    Finished run(const QString &script) { return must(tryScript(script)); }
    Result<void> probe() const { return Runner::create(RunnerKind::Container, m_settings)->probe(); }

    std::optional<ImageRig> m_images;
    QString m_image;
    ContainerSettings m_settings;
    Job m_job;
};

void ContainerTest::initTestCase()
{
    SKIP_WITHOUT_CONTAINERS(m_images.emplace());
    m_image = m_images->make({"curl"}, {"ENTRYPOINT touch /workspace/entered", "CMD more words", "USER 4321",
                                        "VOLUME /workspace/volume", "WORKDIR /absent", "ENV HOME=/absent",
                                        "ENV CI=false", "ENV FROM_IMAGE=kept"});
}

void ContainerTest::init()
{
    // Each of these characters means something in an engine's option for a mount.
    const QString folder = m_images->path("a,b:c=\"d\" " + newId());
    m_settings = {.image = m_image};
    m_job = {.workspace = folder + "/workspace", .scratch = folder + "/scratch", .exchange = {.mergeErrors = true}};
    must(makeFolder(m_job.workspace));
}

void ContainerTest::cleanup()
{
    QCOMPARE(m_images->containers(), {});
}

Result<Finished> ContainerTest::tryScript(const QString &script, const std::stop_token &stop)
{
    m_job.argv = {"sh", "-c", script};
    return Runner::create(RunnerKind::Container, m_settings)->run(m_job, stop);
}

void ContainerTest::isConfinedWhateverTheImageAsks()
{
    QCOMPARE(run("grep -c '^Cap.*0000000000000000$' /proc/self/status; grep NoNewPrivs /proc/self/status; "
                 "grep -c '^[^ ]* / [^ ]* ro,' /proc/self/mounts; ls /sys/class/net; pwd; ls; "
                 "touch /tmp/a /var/tmp/a ~/a && echo $HOME")
                 .output,
             "5\nNoNewPrivs:\t1\n1\nlo\n/workspace\n/forge/home\n");
}

void ContainerTest::nothingOfTheHostComesIn()
{
    const QString spy = R"(echo "$@" >> %1; exec %2 "$@")";
    const ScopedVariables outside(
        {{"FORGE_TEST_OUTSIDE", "leak"},
         {"https_proxy", "http://leak.invalid"},
         m_images->shadow("podman", spy.arg(m_images->path("said"), QStandardPaths::findExecutable("podman")))});
    m_job.environment = {{"DECLARED", "two\nlines"}};
    const QString seen = run("env; cat /etc/hosts /etc/resolv.conf /proc/[0-9]*/environ").output.replace('\0', ' ');
    VERIFY_CONTAINS(seen, "DECLARED=two\nlines");
    VERIFY_CONTAINS(seen, "FROM_IMAGE=kept");
    VERIFY_CONTAINS(seen, "CI=true");
    VERIFY_CONTAINS(seen, "/proc/1/environ: Permission denied");
    QVERIFY(!seen.contains("leak") && !seen.contains("nameserver"));

    const QString said = must(readFile(m_images->path("said"), 100'000));
    VERIFY_CONTAINS(said, "--network=none");
    QVERIFY(!said.contains("DECLARED"));
}

void ContainerTest::filesStayTheOperators()
{
    must(makeFolder(m_job.workspace + "/api"));
    must(makeFolder(m_job.scratch + "/shown"));
    m_job.writableFolder = m_job.folder = "api";
    m_job.mounts = {{m_job.scratch + "/shown", "shown"}};
    QVERIFY(run("mkdir -m 0 made && ls /forge/mounts/shown && ! touch ../top && ! touch /forge/mounts/shown/a")
                .succeeded());
    QCOMPARE(QFileInfo(m_job.workspace + "/api/made").ownerId(), geteuid());
    removeTree(m_job.workspace);
    QVERIFY(!QFileInfo::exists(m_job.workspace));
}

void ContainerTest::streamsAndStatusAreTheCommands()
{
    m_job.exchange = {.input = "given"};
    // Engines use 125 for a failure of their own.
    const Finished finished = run("cat; echo complaint > /dev/stderr; exit 125");
    QCOMPARE(finished.output, "given");
    QCOMPARE(finished.errors, "complaint\n");
    QCOMPARE(finished.exitCode, 125);

    m_job.argv = {"absent", ""};
    QCOMPARE(must(Runner::create(RunnerKind::Container, m_settings)->run(m_job, {})).exitCode, 127);
}

void ContainerTest::theEnginesFailureIsNotTheCommands()
{
    auto running = std::async(std::launch::async, [this] { return tryScript("touch started; sleep 600"); });
    QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(m_job.workspace + "/started"), 60'000);
    m_images->podman({"kill", m_images->containers().first()});
    VERIFY_CONTAINS(refusal(running.get()).message, "ended before its command did");

    m_job.mounts = {{m_job.scratch + "/absent", "absent"}};
    VERIFY_CONTAINS(refusal(tryScript("true")).message, "could not start a container");
}

void ContainerTest::runningOutOfMemoryIsNamed()
{
    m_settings.memory = 48;
    for (const QString script : {"tail /dev/zero", "cat /dev/zero > /tmp/filling"})
        VERIFY_CONTAINS(describeEnding(run(script), m_job), "ran out of memory, at the container's limit of 48 MiB");
    QCOMPARE(describeEnding(run("kill -KILL $$"), m_job), "Exited with status 137.");
}

void ContainerTest::aLimitOrAStopEndsEverything()
{
    const QString mark = newId();
    const QString stubborn = "trap '' TERM; setsid sh -c 'sleep 600; :' " + mark + " >&- 2>&- & ";
    QVERIFY(run(stubborn + "true").succeeded());
    QCOMPARE(processesMentioning(mark), {});

    m_job.exchange.outputLimit = 1000;
    QCOMPARE(run(stubborn + "cat /dev/zero").ending, Ending::Flooded);
    QCOMPARE(processesMentioning(mark), {});

    std::stop_source stop;
    m_job.exchange.onOutput = [&](QByteArrayView) { stop.request_stop(); };
    QCOMPARE(must(tryScript(stubborn + "echo started; wait", stop.get_token())).ending, Ending::Stopped);
    QCOMPARE(processesMentioning(mark), {});
    QCOMPARE(refusal(tryScript("true", stop.get_token())).code, ErrorCode::Stopped);

    m_job.exchange.timeLimit = std::chrono::milliseconds(300);
    QCOMPARE(run(stubborn + "wait").ending, Ending::TimedOut);
    QCOMPARE(processesMentioning(mark), {});
}

void ContainerTest::onlyTheProxyLeadsOut()
{
    const GatewayRig server("unused");
    const QString fetch = "curl -s --noproxy '' -o /dev/null -w '%{http_code}' " + server.endpoint();
    QCOMPARE(run(fetch).output, "000");

    QStringList refusals;
    m_job.network = EgressPolicy{{"*"}, {}, [&](const Destination &, const QString &why) {
                                     refusals << why;
                                     return Result<void>();
                                 }};
    QCOMPARE(run(fetch).output, "403");
    m_job.network->admitted = {server.endpoint().section("//", 1)};
    QCOMPARE(run(fetch + "; " + fetch + " --proxy ''").output, "401000");
    QCOMPARE(refusals.size(), 2);
}

void ContainerTest::anIgnoredLimitIsRefused()
{
    // As rootless Podman does under cgroups v1.
    const QString lax = R"(for word; do shift; case $word in --memory*|--cpus*) ;; *) set -- "$@" "$word" ;; esac; done
                           exec %1 "$@")";
    const ScopedVariables path({m_images->shadow("podman", lax.arg(QStandardPaths::findExecutable("podman")))});
    VERIFY_CONTAINS(refusal(tryScript("touch ran")).next, "--memory 0 --cpus 0");
    QVERIFY(QDir(m_job.workspace).isEmpty());
    m_settings.memory = m_settings.cpus = 0;
    must(probe());
}

void ContainerTest::limitsAreReadUnderVersionTwo()
{
    const auto confinement = [](const QMap<QString, QByteArray> &controls) {
        QByteArray report;
        for (const QString &file : Confinement::files())
            report += controls.value(file.section('/', 4)) + '\0';
        return Confinement(report);
    };
    const Confinement limited = confinement({{"memory.max", "4294967296\n"},
                                             {"cpu.max", "200000 100000\n"},
                                             {"pids.max", "2048\n"},
                                             {"memory.events", "max 9\noom 3\noom_kill 2\noom_group_kill 0\n"}});
    must(limited.requireLimits({}));
    QCOMPARE(limited.memoryKills(), 2);
    VERIFY_CONTAINS(refusal(limited.requireLimits({.cpus = 1})).message, "here: --cpus.");
    const Confinement free = confinement({{"memory.max", "max\n"}, {"cpu.max", "max 100000\n"}});
    VERIFY_CONTAINS(refusal(free.requireLimits({})).message, "--memory, --cpus, --processes");
}

void ContainerTest::aMountOfTheEnginesIsRefused()
{
    must(makeFolder(m_images->path("keys/secret")));
    const ScopedVariables settings({Variable{"CONTAINERS_CONF", m_images->path("containers.conf")}});
    const auto listWithVolumeAt = [this](const QString &target) {
        const QString text = QString("[containers]\nvolumes = ['%1:%2']").arg(m_images->path("keys"), target);
        must(writeFile(m_images->path("containers.conf"), text.toUtf8()));
        return tryScript("ls " + target);
    };
    for (const QString target : {"/keys", "/workspace/.cache"})
        VERIFY_CONTAINS(refusal(listWithVolumeAt(target)).message, "mounts " + target + " in every container");
    // Where Forge mounts something itself, Podman either lets that win or refuses both.
    for (const QString target : {"/run", "/tmp"}) {
        const Result<Finished> listed = listWithVolumeAt(target);
        QVERIFY2(!listed || !listed->output.contains("secret"), qPrintable(target));
    }
}

void ContainerTest::onlyAPinnedImageIsTaken()
{
    const QString digest = "sha256:" + QString(64, 'a');
    for (const QString name : {"", "tools@", "example.org:5000/team/my_tools:v1.2@"})
        must(requirePinned(name + digest, ContainerEngine::Podman));
    for (const QString &image :
         QStringList{"--privileged@" + digest, "-v", "a b@" + digest, "tools@" + digest + '\n', "dir:/x@" + digest,
                     "tools@" + digest.chopped(1), "sha256:abc", QString(100'000, 'a'), QString()})
        VERIFY_CONTAINS(refusal(requirePinned(image, ContainerEngine::Podman)).message, "is not the name of an image");

    // The command that the error gives does find the digest.
    const QString advice = refusal(requirePinned(m_image.section('@', 0, 0), ContainerEngine::Podman)).next;
    const Finished found = must(runProcess(
        {.argv = {"sh", "-c", advice.section(": ", 1)}, .environment = QProcessEnvironment::systemEnvironment()}));
    QCOMPARE(QString(found.output.trimmed()), m_image);

    m_settings.image = "sha256:" + m_images->podman({"image", "inspect", "--format={{.Id}}", m_image});
    must(probe());
}

void ContainerTest::anEmptyImageIsEnoughForTheGuard()
{
    must(writeFile(m_images->path("empty.tar"), QByteArray(1024, '\0')));
    m_settings.image = m_images->podman({"import", "--quiet", m_images->path("empty.tar")});
    VERIFY_CONTAINS(run("true").output, "could not run sh");
}

FORGE_SUITE(ContainerTest);

} // namespace forge

#include "ContainerTest.moc"
