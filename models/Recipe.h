#pragma once

#include "models/Shape.h"

#include <algorithm>

namespace forge {

/// A set-up command or a check.
struct Step {
    QString name;
    QStringList argv;
    int timeout = 600; ///< Seconds.
    qint64 maxOutputBytes = 16LL * 1024 * 1024;

    Fields fields()
    {
        return {{"name", name}, {"argv", argv}, {"timeout", timeout}, {"max_output_bytes", maxOutputBytes}};
    }
    bool operator==(const Step &) const = default;
};

struct Variable {
    QString name;
    QString value;

    Fields fields() { return {{"name", name}, {"value", value}}; }
    bool operator==(const Variable &) const = default;
};

enum class ColorScheme : std::uint8_t { Light, Dark };

constexpr auto namesOf(ColorScheme /*tag*/)
{
    return std::array{"light", "dark"};
}

/// One screenshot to take: a declared page in one of its themes.
struct PageView {
    QString route;
    int width = 1280;
    int height = 720;
    ColorScheme theme = ColorScheme::Light;
    bool fullPage = false;
    QStringList masks; ///< CSS selectors.

    QString viewport() const { return QString("%1x%2").arg(width).arg(height); }
    Fields fields()
    {
        return {{"route", route}, {"width", width},        {"height", height},
                {"theme", theme}, {"full_page", fullPage}, {"masks", masks}};
    }
    bool operator==(const PageView &) const = default;
};

/// Elements of a page: those that `css` selects, or those with the role, inside them if `css` is given too.
struct ElementQuery {
    QString css;
    QString role;
    std::optional<QString> name;

    Fields fields() { return {{"css", css}, {"role", role}, {"name", name}}; }
    bool operator==(const ElementQuery &) const = default;
};

/// Those from Visible on are assertions.
enum class JourneyAction : std::uint8_t {
    Navigate,
    Click,
    Fill,
    Select,
    Press,
    Scroll,
    State,
    Visible,
    Text,
    Contains,
    Value,
    Enabled,
    Checked,
    Count,
    Url,
};

constexpr auto namesOf(JourneyAction /*tag*/)
{
    return std::array{"navigate", "click",    "fill",  "select",  "press",   "scroll", "state", "visible",
                      "text",     "contains", "value", "enabled", "checked", "count",  "url"};
}

struct JourneyStep {
    JourneyAction action = JourneyAction::State;
    std::optional<ElementQuery> target;
    QString value; ///< The route, text, key, offset or name that the action takes, or what an assertion expects.

    Fields fields() { return {{"action", action}, {"target", target}, {"value", value}}; }
    bool operator==(const JourneyStep &) const = default;
};

/// A declared journey in one of its themes.
struct Journey {
    QString name;
    PageView start;
    QList<JourneyStep> steps;

    Fields fields() { return {{"name", name}, {"start", start}, {"steps", steps}}; }
    bool operator==(const Journey &) const = default;
};

struct BrowserPlan {
    QStringList startArgv;
    QString origin;
    int startupTimeout = 30; ///< Seconds.
    qint64 maxScreenshotBytes = 1'000'000;
    QList<PageView> views;
    QList<Journey> journeys;
    int stepTimeout = 10; ///< Seconds.
    QString image;        ///< The container image that the repository asks for.

    int maxWidth = 2560;
    int maxHeight = 1440;
    int maxCalls = 8; ///< How often a worker may look at a page itself, in one run.

    /// One for each view, and one for each state of a journey.
    qsizetype screenshotCount() const
    {
        qsizetype count = views.size();
        for (const Journey &journey : journeys)
            count += std::ranges::count(journey.steps, JourneyAction::State, &JourneyStep::action);
        return count;
    }

    Fields fields()
    {
        return {{"start_argv", startArgv},
                {"origin", origin},
                {"startup_timeout", startupTimeout},
                {"max_screenshot_bytes", maxScreenshotBytes},
                {"views", views},
                {"journeys", journeys},
                {"step_timeout", stepTimeout},
                {"image", image},
                {"max_width", maxWidth},
                {"max_height", maxHeight},
                {"max_calls", maxCalls}};
    }
    bool operator==(const BrowserPlan &) const = default;
};

enum class RecipeSource : std::uint8_t { None, File, Project, Profile };

constexpr auto namesOf(RecipeSource /*tag*/)
{
    return std::array{"none", "file", "project", "profile"};
}

/// What to run to verify a tree.
struct Recipe {
    RecipeSource source = RecipeSource::None;
    QString origin; ///< The path of the forge.toml, or the name of the profile.
    QString folder; ///< Where the commands start, relative to the top of the repository.
    QList<Step> setup;
    QList<Step> checks;
    QList<Variable> environment;
    std::optional<BrowserPlan> browser;

    Fields fields()
    {
        return {{"source", source}, {"origin", origin},   {"folder", folder},  {"setup", setup},
                {"checks", checks}, {"env", environment}, {"browser", browser}};
    }
    bool operator==(const Recipe &) const = default;
};

} // namespace forge
