#include "services/runs/Flags.h"
#include "tests/rigs/Suite.h"

namespace forge {

class FlagsTest : public QObject
{
    Q_OBJECT

private slots:
    void flags_data();
    void flags();
    void aTestFileThatLeavesIsDeleted();
};

void FlagsTest::flags_data()
{
    QTest::addColumn<QString>("path");
    QTest::addColumn<QString>("lines");
    QTest::addColumn<QString>("kinds");
    const auto row = [](const char *path, const QString &lines, const QString &kinds) {
        QTest::addRow("%s %s", path, qPrintable(lines.left(40).simplified())) << path << lines << kinds;
    };
    row("api/forge.toml", "+timeout = 1", "forge_toml_edited");
    row(".github/workflows/ci.yml", "-  - run: make", "ci_edited");
    row("Makefile", "+check: ; true", "check_script_edited");
    row("tools/verify.py", "+exit(0)", "check_script_edited");
    row("package.json", R"(+  "test": "true",)", "check_script_edited");
    row("package.json", R"(+  "left-pad": "1.0.0",)", "");
    row("data.txt", "+read by a check, not run by it", "");
    row("tests/test_stock.py", "-def test_refuses():", "test_deleted");
    row("tests/test_stock.py", "-def test_refuses():\n+def test_refuses_too_many():", "");
    row("tests/test_stock.py", "+@pytest.mark.skip(reason='slow')", "test_skipped");
    row("src/stock.test.js", "-test('refuses', () => {\n+test.skip('refuses', () => {", "test_skipped");
    row("src/stock.test.js", "+it.only('refuses', () => {", "test_skipped");
    row("stock_test.go", "+\tt.Skip(\"later\")", "test_skipped");
    row("src/lib.rs", "+#[ignore]", "test_skipped");
    row("src/latest.js", "+const page = { skip: true };", "");
}

void FlagsTest::flags()
{
    QFETCH(QString, path);
    QFETCH(QString, lines);
    QFETCH(QString, kinds);
    Hunk hunk;
    for (const QString &line : lines.split('\n'))
        hunk.lines << DiffLine{.kind = line.startsWith('+') ? LineKind::Added : LineKind::Removed, .text = line.mid(1)};
    const Recipe recipe{.checks = {{"verify", {"sh", "-c", "make && python3 tools/verify.py data.txt"}}}};
    QStringList found;
    for (const Flag &flag : findFlags({{FileDiff{.path = path, .oldPath = path, .hunks = {hunk}}}}, recipe))
        found << wireName(flag.kind);
    QCOMPARE(found.join(' '), kinds);
}

void FlagsTest::aTestFileThatLeavesIsDeleted()
{
    const Diff diff{{{.path = "test/a.js", .oldPath = "test/a.js", .status = FileStatus::Deleted},
                     {.path = "attic/b.js", .oldPath = "test/b.js", .status = FileStatus::Renamed},
                     {.path = "test/d.js", .oldPath = "test/c.js", .status = FileStatus::Renamed}}};
    const QList<Flag> found = findFlags(diff, {});
    QCOMPARE(found.size(), 2);
    QCOMPARE(found[0].path, "test/a.js");
    QCOMPARE(found[1].path, "attic/b.js");
}

FORGE_SUITE(FlagsTest);

} // namespace forge

#include "FlagsTest.moc"
