#include "services/projects/BrowserTables.h"

#include "services/projects/JourneySteps.h"
#include "services/projects/RecipeTables.h"
#include "services/projects/ViewRules.h"

#include <QSize>
#include <QUrl>

namespace forge {

namespace {

constexpr qint64 maxStartupSeconds = 600;
constexpr qint64 maxScreenshotSize = 16LL * 1024 * 1024;
constexpr qint64 maxViewportSide = 4096;
constexpr qsizetype maxScenes = 1000;
constexpr qsizetype maxJourneys = 100;
constexpr int firstUnprivilegedPort = 1024;

/// What [browser] says for every page and journey.
struct SharedRules {
    QSize largest;
    QStringList masks;
};

Result<QString> readOrigin(const TomlTable &browser)
{
    const QString example = R"("http://127.0.0.1:18080")";
    TRY(browser.require("origin", example));
    const QUrl url(TRY(browser.text("origin")), QUrl::StrictMode);
    const QUrl origin =
        url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    const QString next = tr("Give the address at which start_argv listens, such as %1.").arg(example);
    if (url.scheme() != "http" || (url != origin && url != origin.resolved(QUrl("/"))))
        return browser.problem("origin", tr("This must be http://, a host and a port, with nothing after them."), next);
    if (!QStringList{"127.0.0.1", "localhost", "::1"}.contains(url.host()))
        return browser.problem("origin", tr("The host must be loopback: 127.0.0.1, localhost or [::1]."), next);
    if (url.port() < firstUnprivilegedPort)
        return browser.problem("origin", tr("This needs a port from %1 to 65535.").arg(firstUnprivilegedPort), next);
    return origin.toString();
}

Result<QSize> readViewport(const TomlTable &page, QSize largest)
{
    const Result<QSize> size = parseViewport(TRY(page.text("viewport", PageView{}.viewport())), largest);
    return size ? size : page.problem("viewport", size.error().message, size.error().next);
}

Result<QStringList> readMasks(const TomlTable &table)
{
    const QString next = tr(R"(List CSS selectors, as in mask = [".clock", "#avatar"].)");
    if (table.holdsText("mask"))
        return table.problem("mask", tr("This must be a list."), next);
    const QStringList masks = TRY(table.texts("mask"));
    if (std::ranges::any_of(masks, [](const QString &mask) { return mask.trimmed().isEmpty(); }))
        return table.problem("mask", tr("A selector is blank."), next);
    return masks;
}

/// One for each theme of a page or a journey.
Result<QList<PageView>> readViews(const TomlTable &table, const SharedRules &rules, const QStringList &otherKeys)
{
    TRY(table.allowOnly(otherKeys + QStringList{"route", "viewport", "themes", "full_page", "mask"}));
    const QString route = TRY(readRoute(table, "route"));
    const QSize size = TRY(readViewport(table, rules.largest));
    const bool fullPage = TRY(table.flag("full_page"));
    const QStringList masks = rules.masks + TRY(readMasks(table));
    const QStringList themes = table.has("themes") ? TRY(table.texts("themes")) : QStringList{"light"};
    const QString chooseThemes = tr(R"(List "light", "dark" or both.)");
    if (themes.isEmpty())
        return table.problem("themes", tr("No theme is listed."), chooseThemes);
    QList<PageView> views;
    for (const QString &name : themes) {
        const auto theme = fromWireName<ColorScheme>(name);
        if (!theme)
            return table.problem("themes", tr("“%1” is not a theme.").arg(headline(name)), chooseThemes);
        views << PageView{route, size.width(), size.height(), *theme, fullPage, masks};
    }
    return views;
}

bool lookAlike(const PageView &one, const PageView &other)
{
    return one.width == other.width && one.height == other.height && one.theme == other.theme;
}

Error declaredTwice(const TomlTable &table, const QString &key, const QString &subject, const PageView &view)
{
    return table.problem(key,
                         tr("%1 is declared twice at %2 in %3.").arg(subject, view.viewport(), wireName(view.theme)),
                         tr("Remove one of them."));
}

Result<void> addPage(const TomlTable &page, const SharedRules &rules, BrowserPlan &plan)
{
    for (const PageView &view : TRY(readViews(page, rules, {}))) {
        const auto same = [&](const PageView &other) { return other.route == view.route && lookAlike(other, view); };
        if (std::ranges::any_of(plan.views, same))
            return declaredTwice(page, "route", view.route, view);
        plan.views << view;
    }
    return {};
}

Result<void> addJourney(const TomlTable &table, const SharedRules &rules, BrowserPlan &plan)
{
    const QList<PageView> views = TRY(readViews(table, rules, {"name", "steps"}));
    TRY(table.require("name", R"("Sign in")"));
    const QString name = TRY(readName(table, "name", "Sign in"));
    const QList<JourneyStep> steps = TRY(readJourneySteps(table));
    for (const PageView &view : views) {
        const auto same = [&](const Journey &other) { return other.name == name && lookAlike(other.start, view); };
        if (std::ranges::any_of(plan.journeys, same))
            return declaredTwice(table, "name", name, view);
        plan.journeys << Journey{name, view, steps};
    }
    return {};
}

} // namespace

Result<BrowserPlan> readBrowserPlan(const TomlTable &table)
{
    TRY(table.allowOnly({"start_argv", "origin", "pages", "journeys", "mask", "step_timeout", "startup_timeout",
                         "max_width", "max_height", "max_screenshot_bytes", "image", "max_calls"}));
    BrowserPlan plan;
    plan.startArgv = TRY(readArgv(table, "start_argv"));
    plan.origin = TRY(readOrigin(table));
    plan.startupTimeout = static_cast<int>(TRY(table.count("startup_timeout", plan.startupTimeout, maxStartupSeconds)));
    plan.maxScreenshotBytes = TRY(table.count("max_screenshot_bytes", plan.maxScreenshotBytes, maxScreenshotSize));
    plan.stepTimeout = static_cast<int>(TRY(table.count("step_timeout", plan.stepTimeout, maxStartupSeconds)));
    plan.image = TRY(table.text("image"));
    plan.maxCalls = static_cast<int>(TRY(table.count("max_calls", plan.maxCalls, std::numeric_limits<int>::max(), 0)));
    plan.maxWidth = static_cast<int>(TRY(table.count("max_width", plan.maxWidth, maxViewportSide)));
    plan.maxHeight = static_cast<int>(TRY(table.count("max_height", plan.maxHeight, maxViewportSide)));

    const SharedRules rules{{plan.maxWidth, plan.maxHeight}, TRY(readMasks(table))};
    for (const TomlTable &page : TRY(table.tables("pages", maxScenes)))
        TRY(addPage(page, rules, plan));
    for (const TomlTable &journey : TRY(table.tables("journeys", maxJourneys)))
        TRY(addJourney(journey, rules, plan));
    if (plan.views.isEmpty() && plan.journeys.isEmpty())
        return table.problem("pages", tr("No page is declared."), tr("Add [[browser.pages]] with route = \"/\"."));
    if (plan.screenshotCount() > maxScenes) {
        return table.problem(
            {}, tr("This asks for %1 screenshots, and %2 are allowed.").arg(plan.screenshotCount()).arg(maxScenes),
            tr("Remove some pages, themes or states."));
    }
    return plan;
}

} // namespace forge
