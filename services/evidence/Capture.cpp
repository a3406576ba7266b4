#include "services/evidence/Capture.h"

#include "models/Json.h"
#include "services/evidence/BrowserImage.h"
#include "services/evidence/CaptureWording.h"
#include "services/sandbox/Toolchains.h"
#include "services/system/Files.h"
#include "services/system/Home.h"

#include <QDir>

namespace forge {

namespace {

constexpr int leastPageSeconds = 10;
constexpr int portWaitSeconds = 120;
constexpr int browserStartSeconds = 90;
constexpr qint64 maxReportBytes = 4LL * 1024 * 1024;
constexpr qint64 maxCaptureLogBytes = 16LL * 1024 * 1024;

Result<QString> findKitProgram(const QStringList &names, const QString &package)
{
    for (const QString &name : names) {
        // Asked from the root, a version manager gives the operator's default and not some project's choice.
        if (const QString path = resolveProgram(name, QDir::rootPath()); !path.isEmpty())
            return path;
    }
    return Error{ErrorCode::Unavailable, tr("Screenshots need %1, which is not on PATH.").arg(names.first()),
                 tr("Install it, for example with `sudo apt-get install %1`.").arg(package)};
}

/// Lets the job see the kit's programs, wherever they are installed.
void admitKit(const BrowserKit &kit, Job &job)
{
    for (const QFileInfo &program : {QFileInfo(kit.node), QFileInfo(kit.chromium)}) {
        auto toolchain = toolchainOf(program.fileName(), program.filePath());
        if (!toolchain)
            continue;
        // Chromium cannot start without the files beside it.
        if (program.dir().exists("resources.pak"))
            toolchain->root = program.path();
        // This folder is next on PATH in any case, so the application finds the same programs as the checks did.
        toolchain->programs = "/usr/local/bin";
        job.toolchains << *toolchain;
    }
}

Result<DriverReport> readReport(const QString &folder)
{
    return fromJson<DriverReport>(TRY(readFileBeneath(folder, "report.json", maxReportBytes)));
}

} // namespace

Result<QString> findBrowserDriver()
{
    const QString driver = installedPath("share/forge/browser");
    if (!QFileInfo::exists(driver + "/node_modules/playwright-core/package.json")) {
        return Error{ErrorCode::Unavailable, tr("Screenshots need Playwright, which is not in %1.").arg(driver),
                     tr("Run `packaging/quickstart build`, or `npm ci --omit=dev` in that folder.")};
    }
    return driver;
}

Result<BrowserKit> findBrowserKit()
{
    BrowserKit kit;
    kit.node = TRY(findKitProgram({"node"}, "nodejs"));
    kit.chromium = TRY(findKitProgram({"chromium", "chromium-browser", "google-chrome"}, "chromium"));
    kit.driver = TRY(findBrowserDriver());
    return kit;
}

Result<Capture> capturePages(const BrowserPlan &plan, Job job, const Runner &runner, const SceneKeeper &keeper,
                             const std::stop_token &stop)
{
    const BrowserKit kit =
        TRY(runner.bringsPrograms() ? findBrowserKitInImage(runner, job.scratch, stop) : findBrowserKit());
    const ScratchFolder folder = TRY(ScratchFolder::create(job.scratch));
    const Mount driver{.source = kit.driver, .name = "browser"};
    const Mount results{.source = folder.path(), .name = "screenshots", .writable = true};

    // The project's variables go round the driver, which NODE_OPTIONS and the like would break.
    const DriverRequest request{.plan = plan,
                                .environment = std::exchange(job.environment, {}),
                                .chromium = kit.chromium,
                                .results = runner.pathOf(results),
                                .pageTimeout = std::max(plan.startupTimeout, leastPageSeconds),
                                .portTimeout = portWaitSeconds};
    qsizetype waits = plan.views.size();
    for (const Journey &journey : plan.journeys)
        waits += journey.steps.size() + 2;
    const std::chrono::seconds allowance(portWaitSeconds + browserStartSeconds + plan.startupTimeout +
                                         waits * (request.pageTimeout + plan.stepTimeout));
    job.argv = {kit.node, runner.pathOf(driver) + "/capture.js"};
    job.mounts << driver << results;
    job.network.reset();
    job.exchange = {
        .input = toJson(request), .timeLimit = allowance, .outputLimit = maxCaptureLogBytes, .mergeErrors = true};
    if (!runner.bringsPrograms())
        admitKit(kit, job);

    const Finished finished = TRY(runner.run(job, stop));
    if (finished.ending == Ending::Stopped)
        return Error{ErrorCode::Stopped, tr("The screenshots were stopped."), tr("Retry the run.")};

    Capture capture{.log = finished.output, .elapsed = finished.elapsed};
    auto report = readReport(folder.path());
    DriverReport told = report ? report.take() : DriverReport();
    redactTexts(Value::of(told), keeper.redact);
    capture.browser = headline(printable(told.browser));
    const std::optional<Scene> absent = TRY(collectScenes(folder.path(), plan, told.problems, keeper));
    if (!finished.succeeded() || !report) {
        capture.summary = tr("The capture did not finish. %1").arg(describeEnding(finished, job));
    } else if (!told.problems.isEmpty()) {
        capture.summary = describeProblems(told.problems, request, capture.log);
        if (told.problems.first().fault == CaptureFault::NoBrowser) {
            return Error{ErrorCode::Unavailable, capture.summary,
                         tr("Check that `%1 --version` works. A Snap cannot run in the sandbox.").arg(kit.chromium)};
        }
    } else if (absent) {
        capture.summary = tr("The screenshot of %1 is not a PNG of that size.").arg(sceneName(*absent));
    } else {
        capture.passed = true;
        capture.idleMasks = told.idleMasks;
        capture.summary = counted(plan.screenshotCount(), tr("Took one screenshot."), tr("Took %1 screenshots."));
    }
    return capture;
}

} // namespace forge
