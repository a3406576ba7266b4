#include "services/projects/Profiles.h"

#include "services/sandbox/Runner.h"
#include "services/sandbox/Toolchains.h"
#include "tests/rigs/RepositoryRig.h"
#include "tests/rigs/Suite.h"

#include <QDir>

namespace forge {

class ProfilesTest : public QObject
{
    Q_OBJECT

    using Files = RepositoryRig::Files;

    static Recipe detect(const Files &files)
    {
        return must(detectRecipe([&](const QString &path) -> std::optional<QByteArray> {
            if (files.contains(path))
                return files[path];
            const QString prefix = path == "." ? QString() : path + '/';
            QStringList names;
            for (const QString &file : files.keys()) {
                if (file.startsWith(prefix))
                    names << file.mid(prefix.size()).section('/', 0, 0);
            }
            names.removeDuplicates();
            return names.isEmpty() ? std::nullopt : std::optional(names.join('\n').toUtf8());
        }));
    }

    static QByteArray unitTest()
    {
        return "import unittest\nfrom answer import answer\n\nclass AnswerTest(unittest.TestCase):\n"
               "    def test_answer(self):\n        self.assertEqual(answer, 42)\n";
    }

private slots:
    void chooses_data();
    void chooses();
    void commandsTellRightFromWrong_data();
    void commandsTellRightFromWrong();
};

void ProfilesTest::chooses_data()
{
    QTest::addColumn<Files>("files");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char *name, const Files &files, const QString &expected) {
        QTest::newRow(name) << files << expected;
    };

    row("nothing", {{"README.md", "test: me"}}, "");
    row("check before test", {{"Makefile", "test:\ncheck: all\n"}}, "make: make check");
    row("one of several targets", {{"GNUmakefile", "lint test ci:: all\r\n"}}, "make: make test");
    row("no such target", {{"Makefile", ".PHONY: check\ntest := 1\ncheck-style:\nall: test\n\techo test: x\n"}}, "");

    const QByteArray needsPackages = R"({"scripts": {"test": "mocha"}, "devDependencies": {"mocha": "10"}})";
    const QByteArray needsNone = R"({"scripts": {"test": "echo start && node --test"}, "dependencies": {}})";
    row("node alone", {{"package.json", needsNone}, {"package-lock.json", "{}"}}, "node: npm test");
    row("node with a lock", {{"package.json", needsPackages}, {"package-lock.json", "{}"}},
        "node: npm ci --no-audit --no-fund; npm test");
    row("npm's placeholder",
        {{"package.json", R"({"scripts":{"test":"echo \"Error: no test specified\" && exit 1"}})"}}, "");
    row("a script that cannot fail", {{"package.json", R"({"scripts": {"test": "exit 0"}})"}}, "");
    row("a package named test", {{"package.json", R"({"dependencies": {"test": "3"}})"}}, "");
    row("broken package.json", {{"package.json", "{"}}, "");
    row("make before node", {{"Makefile", "test:"}, {"package.json", needsNone}}, "make: make test");
    row("packages before make", {{"Makefile", "test:"}, {"package.json", needsPackages}},
        "node: npm install --no-save --no-audit --no-fund; npm test");

    row("python with no tests", {{"requirements.txt", "sphinx"}, {"tests/run.sh", ""}}, "");
    row("unittest", {{"test_a.py", unitTest()}, {"requirements.txt", "# none\n"}},
        "python: python3 -m unittest discover");
    row("functions that unittest would miss", {{"tests/test_a.py", unitTest()}, {"tests/test_b.py", "def test_b(): 1"}},
        "python: python3 -m pytest");
    row("nested tests", {{"tests/unit/test_a.py", unitTest()}}, "python: python3 -m pytest");
    row("requirements", {{"test_a.py", unitTest()}, {"requirements.txt", "six"}, {"requirements-dev.txt", "pytest"}},
        "python: python3 -m venv .venv; "
        ".venv/bin/python -m pip install -r requirements.txt -r requirements-dev.txt pytest; "
        ".venv/bin/python -m pytest");
    const QByteArray project = "[project]\ndependencies = [\n'pyflyby']\n[dependency-groups]\ndev = ['pytest']\n";
    row("pyproject", {{"tests/test_a.py", ""}, {"pyproject.toml", project}},
        "python: python3 -m venv --upgrade-deps .venv; "
        ".venv/bin/python -m pip install --editable '.[test,tests,testing,dev]' --group dev pytest; "
        ".venv/bin/python -m pytest");
    row("uv", {{"tests/test_a.py", ""}, {"pyproject.toml", project}, {"uv.lock", ""}},
        "python: uv sync --frozen --all-extras; .venv/bin/python -m pytest");

    row("pyfly by its dependency", {{"pyproject.toml", "dependencies = [\"pyfly[web]\"]"}, {"Makefile", "test:"}},
        "pyfly: uv sync; uv run --no-sync python -m pytest");
    row("pyfly by its settings",
        {{"pyfly.yaml", ""}, {"uv.lock", ""}, {"pyproject.toml", "[project.optional-dependencies]\r\ndev = []"}},
        "pyfly: uv sync --frozen --extra dev; uv run --no-sync python -m pytest");

    const QByteArray composer = R"({"require": {"fireflyframework\/larafly": "*"}, "scripts": {"test": ["phpunit"]}})";
    row("larafly",
        {{"composer.json", composer},
         {"artisan", ""},
         {".env.example", "APP_KEY=\nDB_CONNECTION=sqlite\n"},
         {"database/migrations/orders.php", ""},
         {"package.json", needsPackages}},
        "larafly: composer install --no-interaction --no-progress; cp .env.example .env; "
        "touch database/database.sqlite; php artisan key:generate --force --no-interaction; "
        "composer run-script --timeout=0 --no-interaction test");
    row("larafly with committed settings",
        {{"composer.json", R"({"require": {"firefly/firefly": "*"}, "require-dev": {"pestphp/pest": "*"}})"},
         {"artisan", ""},
         {".env.example", ""},
         {".env", ""}},
        "larafly: composer install --no-interaction --no-progress; php vendor/bin/pest");
    row("other PHP", {{"composer.json", R"({"require": {"firefly/blog": "*"}})"}, {"phpunit.xml", ""}}, "");
}

void ProfilesTest::chooses()
{
    QFETCH(const Files, files);
    QFETCH(const QString, expected);
    const Recipe recipe = detect(files);
    QStringList commands;
    for (const Step &step : recipe.setup + recipe.checks)
        commands << commandLine(step.argv);
    QCOMPARE(commands.isEmpty() ? QString() : recipe.origin + ": " + commands.join("; "), expected);
    QCOMPARE(recipe.source, expected.isEmpty() ? RecipeSource::None : RecipeSource::Profile);
}

void ProfilesTest::commandsTellRightFromWrong_data()
{
    QTest::addColumn<Files>("files");
    QTest::addColumn<QString>("subject");
    const auto row = [](const char *name, const Files &files, const QString &subject) {
        QTest::newRow(name) << files << subject;
    };
    row("make", {{"Makefile", "check:\n\tgrep 42 answer\n"}}, "answer");
    row("node with a local package",
        {{"package.json", R"({"scripts": {"test": "node test.js"}, "dependencies": {"is-right": "file:right"}})"},
         {"right/package.json", R"({"name": "is-right", "version": "1.0.0"})"},
         {"right/index.js", "module.exports = (value) => value === 42"},
         {"test.js", "require('./answer'); require('assert')(require('is-right')(answer))"}},
        "answer.js");
    row("unittest at the top", {{"test_answer.py", unitTest()}}, "answer.py");
    row("unittest in a folder", {{"tests/test_answer.py", unitTest()}}, "answer.py");
    row("unittest in a package", {{"test/test_answer.py", unitTest()}, {"test/__init__.py", ""}}, "src/answer.py");
}

void ProfilesTest::commandsTellRightFromWrong()
{
    QFETCH(Files, files);
    QFETCH(const QString, subject);
    for (const auto &[answer, right] : {std::pair{"answer = 42", true}, std::pair{"answer = 7", false}}) {
        files[subject] = answer;
        const RepositoryRig repository(files);
        const Recipe recipe = detect(files);
        const auto passes = [&](const Step &step) {
            const Job job{.argv = step.argv,
                          .workspace = repository.path(),
                          .scratch = repository.beside("scratch"),
                          .environment = {{"npm_config_offline", "true"}},
                          .toolchains = findToolchains(repository.path(), {})};
            return must(Runner::create(RunnerKind::Host)->run(job, {})).succeeded();
        };
        QVERIFY(std::ranges::all_of(recipe.setup, passes));
        QCOMPARE(repository.git({"diff", "--name-only"}), "");
        QCOMPARE(recipe.checks.size(), 1);
        QCOMPARE(passes(recipe.checks.first()), right);
    }
}

FORGE_SUITE(ProfilesTest);

} // namespace forge

#include "ProfilesTest.moc"
