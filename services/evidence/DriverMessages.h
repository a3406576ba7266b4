#pragma once

#include "models/Recipe.h"

// What passes between Forge and resources/browser, where messages.js declares the same shapes.

namespace forge {

struct DriverRequest {
    BrowserPlan plan;
    QList<Variable> environment; ///< For the application alone.
    QString chromium;
    QString results;     ///< The folder for report.json, and for a PNG named after each view's index.
    int pageTimeout = 0; ///< Seconds.
    int portTimeout = 0; ///< Seconds to wait for another capture to finish with the port.

    Fields fields()
    {
        return {{"plan", plan},       {"env", environment},          {"chromium", chromium},
                {"results", results}, {"page_timeout", pageTimeout}, {"port_timeout", portTimeout}};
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
};

constexpr auto namesOf(CaptureFault /*tag*/)
{
    return std::array{"port_taken", "not_started", "exited",     "never_listened", "server_error",
                      "hung",       "left_origin", "not_loaded", "too_large",      "no_browser"};
}

struct DriverProblem {
    CaptureFault fault = CaptureFault::NotLoaded;
    QString detail; ///< The exit code, status, size, address or error that goes with the fault.
    std::optional<int> view;

    Fields fields() { return {{"fault", fault}, {"detail", detail}, {"view", view}}; }
};

/// The contents of report.json: empty when all went well.
using DriverReport = QList<DriverProblem>;

} // namespace forge
