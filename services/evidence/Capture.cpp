#include "services/evidence/Capture.h"

#include "models/Json.h"
#include "services/evidence/DriverMessages.h"
#include "services/sandbox/Toolchains.h"
#include "services/system/Files.h"
#include "services/system/Home.h"

#include <QDir>
#include <QRegularExpression>
#include <QtEndian>

namespace forge {

namespace {

constexpr int leastPageSeconds = 10;
constexpr int portWaitSeconds = 120;
constexpr int browserStartSeconds = 90;
constexpr qsizetype tellingLogBytes = 64LL * 1024;
constexpr qint64 maxReportBytes = 1024LL * 1024;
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

QString viewName(const PageView &view)
{
    return QString("%1 (%2, %3)").arg(view.route, view.viewport(), wireName(view.theme));
}

/// The line that most likely says why the application gave up: its last error, or else the last thing that it printed.
QString tellingLine(const QByteArray &log)
{
    static const QRegularExpression driverLines(R"(\[forge\] .*\n?)");
    static const QRegularExpression complaint(R"(\s*[\w.]*(error|exception|fatal|panic)\b.*)",
                                              QRegularExpression::CaseInsensitiveOption);
    const QStringList lines = printable(log.right(tellingLogBytes)).remove(driverLines).trimmed().split('\n');
    return headline(lines.value(lines.lastIndexOf(complaint), lines.last()), 200);
}

QString describeFault(const DriverProblem &problem, const DriverRequest &request)
{
    const BrowserPlan &plan = request.plan;
    const QString page = viewName(plan.views.value(problem.view.value_or(0)));
    const QString detail = headline(printable(problem.detail), 200);
    switch (problem.fault) {
    case CaptureFault::PortTaken:
        return tr("Another program already listens at %1. Stop it, or choose another port.").arg(plan.origin);
    case CaptureFault::NotStarted:
        return tr("The application could not be started with `%1`: %2.").arg(commandLine(plan.startArgv), detail);
    case CaptureFault::Exited:
        return tr("The application exited with code %1 before its pages were captured.").arg(detail);
    case CaptureFault::NeverListened:
        return tr("The application did not start listening at %1 within %2 s. Check origin and startup_timeout.")
            .arg(plan.origin, QString::number(plan.startupTimeout));
    case CaptureFault::ServerError:
        return tr("%1 answered with HTTP %2.").arg(page, detail);
    case CaptureFault::Hung:
        return tr("%1 did not finish loading within %2 s.").arg(page, QString::number(request.pageTimeout));
    case CaptureFault::LeftOrigin:
        return tr("%1 led to %2, which is outside the origin.").arg(page, detail);
    case CaptureFault::NotLoaded:
        return tr("%1 could not be loaded: %2.").arg(page, detail);
    case CaptureFault::TooLarge:
        return tr("The screenshot of %1 has %2 bytes, and max_screenshot_bytes allows %3.")
            .arg(page, detail, QString::number(plan.maxScreenshotBytes));
    case CaptureFault::NoBrowser:
        return tr("Chromium did not start: %1").arg(detail);
    }
    Q_UNREACHABLE();
}

QString describeReport(const DriverReport &report, const DriverRequest &request, const QByteArray &log)
{
    const DriverProblem &first = report.first();
    QStringList sentences{describeFault(first, request)};
    if (const QString line = tellingLine(log); !first.view && !line.isEmpty())
        sentences << tr("It printed: %1").arg(line);
    if (first.view && report.size() > 1)
        sentences << counted(report.size() - 1, tr("One more view failed."), tr("%1 more views failed."));
    return sentences.join(' ');
}

/// The start that every PNG of this size has: the signature, and the first fields of the header chunk.
QByteArray pngStart(const PageView &view)
{
    const std::array sides{qToBigEndian<qint32>(view.width), qToBigEndian<qint32>(view.height)};
    return QByteArrayLiteral("\x89PNG\r\n\x1a\n\0\0\0\rIHDR") +
           QByteArray(reinterpret_cast<const char *>(sides.data()), sizeof sides);
}

/// The application could write to this folder too, so nothing in it is taken on trust.
QByteArrayList readImages(const QString &folder, const BrowserPlan &plan)
{
    QByteArrayList images;
    for (const PageView &view : plan.views) {
        const auto image = readFileBeneath(folder, QString("%1.png").arg(images.size()), plan.maxScreenshotBytes);
        images << (image && image->startsWith(pngStart(view)) ? *image : QByteArray());
    }
    return images;
}

Result<DriverReport> readReport(const QString &folder)
{
    return fromJson<DriverReport>(TRY(readFileBeneath(folder, "report.json", maxReportBytes)));
}

} // namespace

Result<BrowserKit> findBrowserKit()
{
    BrowserKit kit{.driver = installedPath("share/forge/browser")};
    kit.node = TRY(findKitProgram({"node"}, "nodejs"));
    kit.chromium = TRY(findKitProgram({"chromium", "chromium-browser", "google-chrome"}, "chromium"));
    if (!QFileInfo::exists(kit.driver + "/node_modules/playwright-core/package.json")) {
        return Error{ErrorCode::Unavailable, tr("Screenshots need Playwright, which is not in %1.").arg(kit.driver),
                     tr("Run `packaging/quickstart build`, or `npm ci --omit=dev` in that folder.")};
    }
    return kit;
}

Result<Capture> capturePages(const BrowserPlan &plan, Job job, const Runner &runner, const std::stop_token &stop)
{
    const BrowserKit kit = TRY(findBrowserKit());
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
    const std::chrono::seconds allowance(portWaitSeconds + browserStartSeconds + plan.startupTimeout +
                                         plan.views.size() * request.pageTimeout);
    job.argv = {kit.node, runner.pathOf(driver) + "/capture.js"};
    job.mounts << driver << results;
    job.network.reset();
    job.exchange = {
        .input = toJson(request), .timeLimit = allowance, .outputLimit = maxCaptureLogBytes, .mergeErrors = true};
    admitKit(kit, job);

    const Finished finished = TRY(runner.run(job, stop));
    if (finished.ending == Ending::Stopped)
        return Error{ErrorCode::Stopped, tr("The screenshots were stopped."), tr("Retry the run.")};

    Capture capture{.log = finished.output, .elapsed = finished.elapsed, .images = readImages(folder.path(), plan)};
    const auto report = readReport(folder.path());
    if (!finished.succeeded() || !report) {
        capture.summary = tr("The capture did not finish. %1").arg(describeEnding(finished, job.exchange));
    } else if (!report->isEmpty()) {
        if (report->first().fault == CaptureFault::NoBrowser) {
            return Error{ErrorCode::Unavailable, describeFault(report->first(), request),
                         tr("Check that `%1 --version` works. A Snap cannot run in the sandbox.").arg(kit.chromium)};
        }
        capture.summary = describeReport(*report, request, capture.log);
    } else if (const qsizetype absent = capture.images.indexOf(QByteArray()); absent >= 0) {
        capture.summary = tr("The screenshot of %1 is not a PNG of that size.").arg(viewName(plan.views[absent]));
    } else {
        capture.passed = true;
        capture.summary = counted(plan.views.size(), tr("Took one screenshot."), tr("Took %1 screenshots."));
    }
    return capture;
}

} // namespace forge
