#pragma once

#include "models/Screenshot.h"
#include "services/evidence/Snapshot.h"
#include "services/evidence/WordChanges.h"

// What passes between Forge and resources/browser, where messages.js declares the same shapes.

namespace forge {

inline constexpr int maxPageHeight = 15'000;

struct DriverRequest {
    BrowserPlan plan;
    QList<Variable> environment; ///< For the application alone.
    QString chromium;
    QString results;     ///< The folder for report.json, and for each scene's PNG and JSON.
    int pageTimeout = 0; ///< Seconds.
    int portTimeout = 0; ///< Seconds to wait for another capture to finish with the port.
    int pageHeight = maxPageHeight;

    Fields fields()
    {
        return {{"plan", plan},
                {"env", environment},
                {"chromium", chromium},
                {"results", results},
                {"page_timeout", pageTimeout},
                {"port_timeout", portTimeout},
                {"max_page_height", pageHeight}};
    }
};

enum class CaptureFault : std::uint8_t {
    PortTaken,
    NotStarted,
    Exited,
    NeverListened,
    ServerError,
    Hung,
    LeftOrigin,
    NotLoaded,
    TooLarge,
    NoBrowser,
    TooLong,
    BadMask,
    NoElement,
    ManyElements,
    NotReady,
    StepRefused,
    Unexpected,
};

constexpr auto namesOf(CaptureFault /*tag*/)
{
    return std::array{"port_taken",  "not_started",   "exited",    "never_listened", "server_error", "hung",
                      "left_origin", "not_loaded",    "too_large", "no_browser",     "too_long",     "bad_mask",
                      "no_element",  "many_elements", "not_ready", "step_refused",   "unexpected"};
}

struct DriverProblem {
    CaptureFault fault = CaptureFault::NotLoaded;
    QString detail; ///< The exit code, status, size, address or error that goes with the fault.
    std::optional<int> view;
    std::optional<int> journey;
    std::optional<int> step; ///< Empty if the journey's first page failed.

    Fields fields()
    {
        return {{"fault", fault}, {"detail", detail}, {"view", view}, {"journey", journey}, {"step", step}};
    }
};

/// The contents of report.json.
struct DriverReport {
    QString browser;
    QList<DriverProblem> problems;
    QStringList idleMasks;

    Fields fields() { return {{"browser", browser}, {"problems", problems}, {"idle_masks", idleMasks}}; }
};

/// What the driver read from a page. A finding's summary is as yet only the status, origin, message or text.
struct PageReading {
    QList<PageNode> nodes;
    PageWords words;
    QList<Finding> findings;

    Fields fields() { return {{"nodes", nodes}, {"words", words}, {"findings", findings}}; }
};

} // namespace forge
