#include "models/operations/OverviewOperations.h"
#include "models/operations/ProjectOperations.h"
#include "services/system/Digest.h"
#include "tests/rigs/ImageRig.h"
#include "tests/rigs/JobRig.h"
#include "tests/services/workers/ToolFunction.h"

#include <QFile>
#include <QRegularExpression>

#include <csignal>

namespace forge {

class ContainerRunTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase();
    void cleanupTestCase() { m_images.reset(); }

    void badSettingsAreRefusedAndNothingChanges();
    void aRunNeedsNoBubblewrap();
    void aWorkerStaysInBubblewrap();
    void whatIsMissingIsNamedBeforeARunStarts();
    void aKilledExecutorLeavesNoContainer();
    void theBrowserRunsInTheImageThatWasAdmitted();
    void aWorkersBrowserCheckRunsInTheImage();
    void aBrowserThatDoesNotMatchIsRefused();
    void aFailureNamesWhatTheContainerLacks();

private:
    void contain(JobRig &rig, const QString &image = {}) const;

    std::optional<ImageRig> m_images;
    QString m_image;
};

namespace {

RepositoryRig::Files siteAsking(const QString &image)
{
    const QByteArray browser =
        "[browser]\nstart_argv = ['node', 'site.js']\norigin = 'http://127.0.0.1:18080'\nimage = '" + image.toUtf8() +
        "'\n[[browser.pages]]\nroute = '/'\nviewport = '400x300'\nthemes = ['light']";
    return {{"forge.toml", JobRig::recipe("! command -v node", browser)},
            {"answer.txt", "41\n"},
            {"site.js", "require('http').createServer((request, reply) => reply.end('Total: ' + "
                        "require('fs').readFileSync('answer.txt'))).listen(18080, '127.0.0.1');"}};
}

Error refusalToStart(JobRig &rig)
{
    rig.repository.write({{"answer.txt", "42\n"}});
    return refusal(rig.call(StartRun{.repository = rig.repository.path(), .uncommitted = true}));
}

} // namespace

void ContainerRunTest::initTestCase()
{
    SKIP_WITHOUT_CONTAINERS(m_images.emplace());
    m_image = m_images->make({}, {"ENV PLACE=image"});
}

void ContainerRunTest::contain(JobRig &rig, const QString &image) const
{
    must(rig.call(
        AddProject{rig.repository.path(),
                   {.name = "shop", .runner = RunnerKind::Container, .image = image.isEmpty() ? m_image : image}}));
}

void ContainerRunTest::badSettingsAreRefusedAndNothingChanges()
{
    JobRig rig;
    contain(rig);
    const QList<std::pair<QString, QString>> mistakes{{"--image=debian:12", "podman image inspect"},
                                                      {"--image=--privileged", "not the name of an image"},
                                                      {"--admit-image=debian", "is not pinned"},
                                                      {"--image=" + QString(64, 'a'), "Write it as sha256:aaaa"},
                                                      {"--image= ", "needs an image"},
                                                      {"--memory=1", "32 to"},
                                                      {"--cpus=-1", "1 to"},
                                                      {"--processes=2", "32 to"}};
    for (const auto &[option, advice] : mistakes) {
        const Finished refused = rig.forge({"project", "set", "shop", option});
        QCOMPARE(refused.exitCode, 2);
        VERIFY_CONTAINS(refused.errors.simplified(), advice);
    }
    QCOMPARE(must(rig.call(ShowProject{"shop"})).settings.container, ContainerSettings{.image = m_image});
    const QString shown = rig.forge({"project", "set", "shop", "--memory", "512", "--cpus", "0"}).output;
    VERIFY_CONTAINS(shown, m_image);
    VERIFY_CONTAINS(shown, "512 MiB of memory, all cores, 2048 processes");
    QVERIFY(!shown.contains("unused"));
    const QString elsewhere = rig.forge({"project", "set", "shop", "--runner", "host"}).output.simplified();
    VERIFY_CONTAINS(elsewhere, "512 MiB");
    VERIFY_CONTAINS(elsewhere, "unused until you run: forge project set shop --runner container");
}

void ContainerRunTest::aRunNeedsNoBubblewrap()
{
    JobRig rig(
        {{"forge.toml", JobRig::recipe("cat answer.txt ~/installed",
                                       "[[setup]]\nargv = ['sh', '-c', 'echo $PLACE $PIP_CACHE_DIR > ~/installed']")}});
    const ScopedVariables path({m_images->shadow("bwrap", "exit 1")});
    contain(rig);
    must(rig.call(EditProject{"shop", {.setupNetwork = true}}));
    const Run run = rig.verify();
    VERIFY_STATE(run, Verified);
    QVERIFY(run.sandboxed);
    QCOMPARE(rig.logOf(run), "42\nimage /forge/mounts/downloads/pip\n");
    VERIFY_CONTAINS(rig.forge({"run", "receipts", run.id, "--json"}).output, m_image);
    QVERIFY(must(rig.call(Diagnose{})).ready);
}

void ContainerRunTest::aWorkerStaysInBubblewrap()
{
    SKIP_WITHOUT_SANDBOX();
    JobRig rig({{"forge.toml", JobRig::recipe("cat place.txt; echo $PLACE")}});
    const WorkerRig worker(rig, "echo ${PLACE:-sandbox} > place.txt");
    contain(rig);
    const Run run = rig.work();
    VERIFY_STATE(run, Verified);
    QCOMPARE(rig.logOf(run), "sandbox\nimage\n");
}

void ContainerRunTest::whatIsMissingIsNamedBeforeARunStarts()
{
    JobRig rig;
    const QString digest = "sha256:" + QString(64, '1');
    contain(rig, "localhost/absent@" + digest);
    VERIFY_CONTAINS(refusalToStart(rig).next, "forge project set shop --image " + digest);
    const QString absent = "registry.invalid/absent@" + digest;
    must(rig.call(EditProject{"shop", {.image = absent}}));
    const Error noImage = refusalToStart(rig);
    VERIFY_CONTAINS(noImage.next, "podman pull " + absent);
    const Phase verify = must(rig.call(ShowLifecycle{.project = "shop"})).phases[static_cast<int>(PhaseKind::Verify)];
    QCOMPARE(verify.status, PhaseStatus::Blocked);
    QCOMPARE(verify.missing, QList<Gap>({{noImage.message, noImage.next}}));
    const Finished doctor = rig.forge({"doctor"});
    QCOMPARE(doctor.exitCode, 1);
    VERIFY_CONTAINS(doctor.output.simplified(), noImage.next);

    const ScopedVariables path({Variable{"PATH", m_images->path("nothing")}});
    const Lifecycle noEngine = must(rig.call(ShowLifecycle{.project = "shop"}));
    VERIFY_CONTAINS(noEngine.phases[static_cast<int>(PhaseKind::Verify)].missing.last().next,
                    "forge project set shop --engine docker");
    QVERIFY(must(rig.call(ListRuns{})).runs.isEmpty());
}

void ContainerRunTest::aKilledExecutorLeavesNoContainer()
{
    const QString mark = newId();
    JobRig rig({{"forge.toml", JobRig::recipe("sh ./hang")},
                {"hang", "trap '' TERM; setsid sh -c 'sleep 600; :' " + mark.toUtf8() + " & wait"}});
    contain(rig);
    const QString id = rig.start().id;
    QTRY_VERIFY_WITH_TIMEOUT(!processesMentioning(mark).isEmpty(), 60'000);
    QCOMPARE(m_images->containers().size(), 1);
    QCOMPARE(kill(rig.executorOf(id), SIGKILL), 0);
    QTRY_VERIFY_WITH_TIMEOUT(processesMentioning(mark).isEmpty() && m_images->containers().isEmpty(), 60'000);
    const Run run = rig.finished(id);
    VERIFY_STATE(run, Interrupted);
}

void ContainerRunTest::theBrowserRunsInTheImageThatWasAdmitted()
{
    const QString browser = m_images->makeWithBrowser();
    JobRig rig(siteAsking(browser));
    const ScopedVariables path({m_images->shadow("bwrap", "exit 1")});
    const ScopedVariables noBrowser({m_images->shadow("chromium", "exit 1")});
    contain(rig);
    const Error unadmitted = refusalToStart(rig);
    QCOMPARE(unadmitted.code, ErrorCode::Refused);
    QVERIFY(rig.forge(unadmitted.next.section(": forge ", 1).split(' ')).succeeded());

    const Run run = rig.verify();
    VERIFY_STATE(run, Verified);
    QCOMPARE(run.screenshots.size(), 1);
    QCOMPARE(run.screenshots.first().verdict, ImageVerdict::Changed);
    const QString evidence = must(rig.call(ReadBlob{run.revisions.last().screenshotEvidence.value()})).bytes;
    VERIFY_CONTAINS(evidence, QRegularExpression("41.* became .*42"));
    VERIFY_CONTAINS(rig.forge({"run", "receipts", run.id, "--json"}).output, browser);
    QCOMPARE(m_images->containers(), {});
}

void ContainerRunTest::aWorkersBrowserCheckRunsInTheImage()
{
    SKIP_WITHOUT_SANDBOX();
    const QString browser = m_images->makeWithBrowser();
    RepositoryRig::Files files = siteAsking(browser);
    files["forge.toml"] += "\n[[setup]]\nargv = ['sh', '-c', 'echo $PLACE > ~/place']";
    files["site.js"].prepend(
        "if (require('fs').readFileSync(process.env.HOME + '/place', 'utf8') !== 'image\\n') process.exit(1);");
    JobRig rig(files);
    const ScopedVariables noBrowser({m_images->shadow("chromium", "exit 1")});
    const WorkerRig worker(rig, toolFunction() + "echo 42 > answer.txt\n"
                                                 R"(tool browser_check '{"route":"/","viewport":"400x300"}')"
                                                 " > /tmp/reply");
    contain(rig);
    must(rig.call(EditProject{"shop", {.admittedImages = QStringList{browser}}}));
    const Run run = rig.work();
    VERIFY_STATE(run, Verified);
    VERIFY_CONTAINS(rig.forge({"run", "activity", run.id}).output,
                    "The worker saw screenshot " + shortDigest(run.screenshots.value(0).after.value_or("none")));
    QCOMPARE(m_images->containers(), {});
}

void ContainerRunTest::aFailureNamesWhatTheContainerLacks()
{
    JobRig rig({{"forge.toml", "[[checks]]\nname = 'check'\nargv = ['./check']"}});
    contain(rig);
    must(rig.call(EditProject{"shop", {.memory = 32}}));
    const auto verifyWith = [&](const QByteArray &script) {
        rig.repository.write({{"check", script}});
        QFile::setPermissions(rig.repository.path() + "/check", QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return rig.verify();
    };
    VERIFY_CONTAINS(rig.logOf(verifyWith("#!/bin/absent\n")), "interpreter (the #! line)");
    const Run starved = verifyWith("#!/bin/sh\ntext=x; while :; do text=$text$text; done");
    VERIFY_CONTAINS(starved.problem.value_or(Error()).next, "forge project set shop --memory");
}

void ContainerRunTest::aBrowserThatDoesNotMatchIsRefused()
{
    JobRig rig(siteAsking({}));
    contain(rig);
    VERIFY_CONTAINS(refusalToStart(rig).message, "need Node");

    const QString old = m_images->shadow("chromium", "echo Chromium 99.0.1.2").value.section(':', 0, 0);
    const QString tools = m_images->make({"node", old}, {"ENV PATH=" + old + ':' + qEnvironmentVariable("PATH")});
    must(rig.call(EditProject{"shop", {.image = tools}}));
    VERIFY_CONTAINS(refusalToStart(rig).message, "has Chromium 99.0.1.2");

    const QString other = m_images->make(
        {"node"}, {"ENV PLAYWRIGHT_BROWSERS_PATH=/browsers", "ENV PATH=" + qEnvironmentVariable("PATH")});
    must(rig.call(EditProject{"shop", {.image = other}}));
    const Error mismatch = refusalToStart(rig);
    VERIFY_CONTAINS(mismatch.message, "for another Playwright");
    VERIFY_CONTAINS(mismatch.next, "browser-image/Containerfile");

    rig.repository.commit(siteAsking("debian:12"));
    VERIFY_CONTAINS(refusalToStart(rig).message, "forge.toml, browser.image: The image debian:12 is not pinned");
}

FORGE_SUITE(ContainerRunTest);

} // namespace forge

#include "ContainerRunTest.moc"
