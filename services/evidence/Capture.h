#pragma once

#include "services/evidence/CapturedScenes.h"
#include "services/sandbox/Runner.h"

namespace forge {

struct Capture {
    bool passed = false; ///< The application started, and every view and journey was captured.
    QString summary;     ///< How it ended, as a sentence that names the cause of a failure.
    QByteArray log;      ///< The application's output, and the driver's.
    std::chrono::milliseconds elapsed{};
    QString browser;       ///< Its name and version.
    QStringList idleMasks; ///< Those that matched nothing in any scene. Known only if it passed.
};

struct BrowserKit {
    QString node;
    QString chromium;
    QString driver; ///< The folder of the driver and of Playwright.
};

/// The folder of the driver, if Playwright is installed in it.
Result<QString> findBrowserDriver();
/// Finds the programs that screenshots need. The error names the first that is missing, and its remedy.
Result<BrowserKit> findBrowserKit();

/// Starts the application and a browser together, in one job on `job`'s workspace, and captures the plan's scenes.
/// An application that misbehaves is a Capture that did not pass. An error is Forge's own trouble, or a stop.
Result<Capture> capturePages(const BrowserPlan &plan, Job job, const Runner &runner, const SceneKeeper &keeper,
                             const std::stop_token &stop);

} // namespace forge
