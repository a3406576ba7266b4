#pragma once

#include "services/sandbox/Runner.h"

namespace forge {

struct Capture {
    bool passed = false; ///< The application started, and every view was captured.
    QString summary;     ///< How it ended, as a sentence that names the cause of a failure.
    QByteArray log;      ///< The application's output, and the driver's.
    std::chrono::milliseconds elapsed{};
    /// A PNG for each of the plan's views, in order; empty where there is none. The same pixels give the same bytes.
    QByteArrayList images;
};

struct BrowserKit {
    QString node;
    QString chromium;
    QString driver; ///< The folder of the driver and of Playwright.
};

/// Finds the programs that screenshots need. The error names the first that is missing, and its remedy.
Result<BrowserKit> findBrowserKit();

/// Starts the application and a browser together, in one job on `job`'s workspace, and captures the plan's views.
/// An application that misbehaves is a Capture that did not pass. An error is Forge's own trouble, or a stop.
Result<Capture> capturePages(const BrowserPlan &plan, Job job, const Runner &runner, const std::stop_token &stop);

} // namespace forge
