#include "services/projects/RecipeFile.h"

#include "tests/rigs/Suite.h"

namespace forge {

class RecipeFileTest : public QObject
{
    Q_OBJECT

    /// Three lines.
    static QByteArray check() { return "[[checks]]\nname = 'tests'\nargv = ['make']\n"; }
    /// Three lines, then `more`, then a page of two lines.
    static QByteArray site(const QByteArray &origin = "http://127.0.0.1:8080", const QByteArray &route = "'/'",
                           const QByteArray &more = {})
    {
        return "[browser]\nstart_argv = ['serve']\norigin = '" + origin + "'\n" + more +
               "[[browser.pages]]\nroute = " + route + '\n';
    }

    /// The steps begin on line 10.
    static QByteArray journey(const QByteArray &steps)
    {
        return site() + "[[browser.journeys]]\nname = 'Buy'\nroute = '/'\nsteps = [\n" + steps + "\n]\n";
    }

private slots:
    void readsEverySection();
    void readsJourneys();
    void takesAThousandScenes();
    void fillsInDefaults();
    void readsAFileSavedOnWindows();
    void takesEachLoopbackOrigin();
    void allowsALargerViewportWhenAsked();
    void refuses_data();
    void refuses();
    void refusesAHugeFileUnread();
};

void RecipeFileTest::readsEverySection()
{
    const Recipe recipe = must(parseRecipeFile(R"(
        [[setup]]
        argv = ["npm", "ci"]
        [[setup]]
        name = "build"
        argv = ["tools/build all", ""]
        max_output_bytes = 67108864

        [[checks]]
        name = "tests"
        argv = ["make", "check"]
        timeout = 90

        [env]
        ZONE = "Zürich"
        EMPTY = ""

        [browser]
        start_argv = ["node", "server.js"]
        origin = "http://127.0.0.1:18080/"
        image = "example/browser"
        max_calls = 20
        startup_timeout = 5
        max_screenshot_bytes = 2_000_000

        [[browser.pages]]
        route = "/items?page=2#top"
        viewport = "390x844"
        themes = ["dark", "light"]
    )",
                                               "web/forge.toml"));
    QCOMPARE(recipe.source, RecipeSource::File);
    QCOMPARE(recipe.origin, "web/forge.toml");
    QCOMPARE(recipe.setup,
             (QList<Step>{{"npm ci", {"npm", "ci"}}, {"build", {"tools/build all", ""}, 600, 67'108'864}}));
    QCOMPARE(recipe.checks, (QList<Step>{{"tests", {"make", "check"}, 90}}));
    QCOMPARE(recipe.environment, (QList<Variable>{{"ZONE", "Zürich"}, {"EMPTY", ""}}));
    const QList<PageView> views{{"/items?page=2#top", 390, 844, ColorScheme::Dark},
                                {"/items?page=2#top", 390, 844, ColorScheme::Light}};
    QCOMPARE(recipe.browser, (BrowserPlan{{"node", "server.js"},
                                          "http://127.0.0.1:18080",
                                          5,
                                          2'000'000,
                                          views,
                                          {},
                                          10,
                                          "example/browser",
                                          2560,
                                          1440,
                                          20}));
}

void RecipeFileTest::readsJourneys()
{
    const QByteArray steps = R"(
        { click = { role = "button", name = "Buy", within = "main" } },
        { fill = "#note", value = "" },
        { scroll = 0 },
        { assert = ".spinner", hidden = true },
        { assert = "li", count = 0 },
        { assert_url = "/done" },
        { state = "Bought" },)";
    const QByteArray file = journey(steps).replace("origin", "mask = ['time']\norigin") +
                            "themes = ['light', 'dark']\nfull_page = true\nmask = ['.ad']";
    const BrowserPlan plan = must(parseRecipeFile(file, "forge.toml")).browser.value();
    QCOMPARE(plan.screenshotCount(), 3);
    QCOMPARE(plan.views.first().masks, QStringList{"time"});
    using enum JourneyAction;
    const QList<JourneyStep> expected{{Click, ElementQuery{"main", "button", "Buy"}},
                                      {Fill, ElementQuery{"#note"}},
                                      {Scroll, {}, "0"},
                                      {Visible, ElementQuery{".spinner"}, "false"},
                                      {Count, ElementQuery{"li"}, "0"},
                                      {Url, {}, "/done"},
                                      {State, {}, "Bought"}};
    QCOMPARE(plan.journeys.last(),
             (Journey{"Buy", {"/", 1280, 720, ColorScheme::Dark, true, {"time", ".ad"}}, expected}));
}

void RecipeFileTest::takesAThousandScenes()
{
    QByteArray file = site();
    for (int page = 1; page < 1000; ++page)
        file += "[[browser.pages]]\nroute = '/" + QByteArray::number(page) + "'\n";
    QCOMPARE(must(parseRecipeFile(file, "forge.toml")).browser.value().screenshotCount(), 1000);
    VERIFY_CONTAINS(refusal(parseRecipeFile(file + "themes = ['light', 'dark']", "forge.toml")).message,
                    "1001 screenshots");
}

void RecipeFileTest::fillsInDefaults()
{
    QCOMPARE(must(parseRecipeFile("", "forge.toml")), (Recipe{.source = RecipeSource::File, .origin = "forge.toml"}));
    const Recipe recipe = must(parseRecipeFile(check() + site(), "forge.toml"));
    QCOMPARE(recipe.checks.first().timeout, 600);
    QCOMPARE(recipe.browser.value().views, (QList<PageView>{{"/", 1280, 720, ColorScheme::Light}}));
}

void RecipeFileTest::readsAFileSavedOnWindows()
{
    QCOMPARE(must(parseRecipeFile("\xEF\xBB\xBF" + check().replace("\n", "\r\n"), "forge.toml")),
             must(parseRecipeFile(check(), "forge.toml")));
}

void RecipeFileTest::takesEachLoopbackOrigin()
{
    for (const char *origin : {"http://127.0.0.1:1024", "http://localhost:3000", "http://[::1]:65535"})
        QCOMPARE(must(parseRecipeFile(site(origin), "forge.toml")).browser.value().origin, origin);
}

void RecipeFileTest::allowsALargerViewportWhenAsked()
{
    const QByteArray file =
        site("http://localhost:3000", "'/'", "max_width = 3840\nmax_height = 2160\n") + "viewport = '3840x2160'";
    QCOMPARE(must(parseRecipeFile(file, "forge.toml")).browser.value().views.first().viewport(), "3840x2160");
}

void RecipeFileTest::refuses_data()
{
    QTest::addColumn<QByteArray>("contents");
    QTest::addColumn<QString>("place");
    QTest::addColumn<QString>("words");
    const auto row = [](const char *name, const QByteArray &contents, const QString &place, const QString &words) {
        QTest::newRow(name) << contents << place << words;
    };
    const QByteArray named = "[[checks]]\nname = 'tests'\n";
    const QByteArray local = "http://localhost:3000";

    row("not TOML", named + "argv = make check", "line 3", "“argv = make check” is not valid TOML");
    row("repeated key", check() + "name = 'again'", "line 4", "name");
    row("misspelt key", check() + "timout = 5", "line 4, checks.timout", "Did you mean “timeout”?");
    row("misspelt section", "\n[[check]]", "line 2, check", "Did you mean “checks”?");
    row("operator's setting", "runner = 'host'", "line 1, runner", "The keys here are setup, checks, env, browser.");
    row("single brackets", "[checks]\nname = 'tests'", "line 1, checks", "[[checks]]");
    row("double brackets", "[[env]]", "line 1, env", "[env]");
    row("services", check() + "[[services]]\nname = 'db'", "line 4, services", "script that starts the service");

    row("argv as text", named + "argv = 'make check'", "line 3, checks.argv", R"(argv = ["make", "check"])");
    row("argv as one word", named + "argv = ['make check']", "line 3, checks.argv", "each word");
    row("argv with a number", named + "argv = ['sleep', 1]", "line 3, checks.argv", "quotes");
    row("argv with NUL", named + R"(argv = ["a\u0000b"])", "line 3, checks.argv", "NUL");
    row("empty argv", named + "argv = []", "line 3, checks.argv", "No program");
    row("no argv", "\n" + named, "line 2, checks.argv", "missing");
    row("no name", "[[checks]]\nargv = ['make']", "line 1, checks.name", "missing");
    row("non-breaking space", "[[checks]]\nname = \"a\\u00A0b\"\nargv = ['make']", "line 2, checks.name", "U+00A0");
    row("name of two lines", "[[checks]]\nname = \"a\\nb\"\nargv = ['make']", "line 2, checks.name", "one plain line");
    row("same name", check() + check(), "line 5, checks.name", "also named “tests”");
    for (const char *timeout : {"0", "-5", "1.5", "'10m'", "true", "86401"})
        row(timeout, check() + "timeout = " + timeout, "line 4, checks.timeout", "from 1 to 86400");
    row("output past the cap", check() + "max_output_bytes = 67108865", "line 4, checks.max_output_bytes", "67108864");
    row("too many steps", QByteArray("[[setup]]\nargv = ['true']\n").repeated(51), "line 101, setup", "At most 50");

    row("variable name", "[env]\n'MY-NAME' = 'x'", "line 2, env.MY-NAME", "underscores");
    row("variable as a number", "[env]\nPORT = 80", "line 2, env.PORT", "quotes");

    row("outside host", site("http://example.invalid:8080"), "line 3, browser.origin", "loopback");
    for (const char *origin : {"http://127.0.0.1:1023", "http://127.0.0.1"})
        row(origin, site(origin), "line 3, browser.origin", "port from 1024");
    for (const char *origin : {"https://127.0.0.1:8443", "127.0.0.1:8080", "http://127.0.0.1:8080/app",
                               "http://user@127.0.0.1:8080", "http://127.0.0.1:99999"})
        row(origin, site(origin), "line 3, browser.origin", "http://, a host and a port");
    for (const char *route : {"'items'", "'//example.invalid'", R"('/\example.invalid')", R"("/\t/example.invalid")",
                              "'http://example.invalid/'", "'@example.invalid'"})
        row(route, site(local, route), "line 5, browser.pages.route", "not a path on the origin");
    row("no page", site().left(site().indexOf("[[")), "line 1, browser.pages", "No page");
    row("same view", site() + "[[browser.pages]]\nroute = '/'", "line 7, browser.pages.route", "declared twice");
    row("viewport form", site() + "viewport = '1280 by 720'", "line 6, browser.pages.viewport", "1280x720");
    row("wide viewport", site() + "viewport = '2561x720'", "line 6, browser.pages.viewport", "larger than 2560x1440");
    row("tall viewport", site(local, "'/'", "max_height = 600\n"), "line 5, browser.pages.viewport", "max_height");
    row("theme", site() + "themes = ['sepia']", "line 6, browser.pages.themes", "“sepia” is not a theme");
    row("no theme", site() + "themes = []", "line 6, browser.pages.themes", "No theme");
    row("full page", site() + "full_page = 'yes'", "line 6, browser.pages.full_page", "true or false");
    row("one mask", site() + "mask = '.clock'", "line 6, browser.pages.mask", "List CSS selectors");

    const QString step = "line 10, browser.journeys.steps";
    row("no steps", journey(""), "line 9, browser.journeys.steps", "no steps");
    row("misspelt action", journey("{ clik = 'a' }"), step + ".clik", "Did you mean “click”?");
    row("two actions", journey("{ click = 'a', state = 'b' }"), step + ".state", "already has “click”");
    row("no element", journey("{ click = true }"), step + ".click", "CSS selector");
    row("role", journey("{ click = { role = 'buton' } }"), step + ".click.role", "not an ARIA role");
    row("nothing to fill in", journey("{ fill = 'input' }"), step + ".value", "missing");
    row("nothing expected", journey("{ assert = 'h1' }"), step, "visible, hidden, text");
    row("another origin", journey("{ navigate = '//example.invalid' }"), step + ".navigate", "not a path");
    row("same state", journey("{ state = 'a' }, { state = 'a' }"), step + ".state", "is taken");
}

void RecipeFileTest::refuses()
{
    QFETCH(const QByteArray, contents);
    QFETCH(const QString, place);
    QFETCH(const QString, words);
    const Error error = refusal(parseRecipeFile(contents, "web/forge.toml"));
    QCOMPARE(error.code, ErrorCode::BadInput);
    VERIFY_CONTAINS(error.message, "web/forge.toml, " + place + ':');
    VERIFY_CONTAINS(error.message + error.next, words);
    QVERIFY(!error.next.isEmpty());
}

void RecipeFileTest::refusesAHugeFileUnread()
{
    VERIFY_CONTAINS(refusal(parseRecipeFile(QByteArray(65'537, '['), "forge.toml")).message, "larger than 64 KiB");
}

FORGE_SUITE(RecipeFileTest);

} // namespace forge

#include "RecipeFileTest.moc"
