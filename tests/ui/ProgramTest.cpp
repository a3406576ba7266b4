#include "tests/ui/StudioRig.h"
#include "ui/review/Picture.h"
#include "ui/screenshots/Stage.h"

#include <QProcess>

namespace forge {
namespace {

void launch(QProcess &studio, const QStringList &arguments, const QList<Variable> &variables)
{
    const ScopedVariables environment(variables);
    studio.setProcessChannelMode(QProcess::MergedChannels);
    studio.start(installedPath("bin/forge-studio"), arguments);
}

} // namespace

/// The forge-studio program itself.
class ProgramTest : public QObject
{
    Q_OBJECT

private slots:
    void answersWithNoDisplay_data();
    void answersWithNoDisplay();
    void saysWhenTheInboxIsShown();
    void opensTheCoreThatIsNamed();
    void theSampleOutlivesTheProgram();
};

void ProgramTest::answersWithNoDisplay_data()
{
    QTest::addColumn<QStringList>("arguments");
    QTest::addColumn<int>("status");
    QTest::addColumn<QString>("output");
    QTest::newRow("help") << QStringList{"--help"} << 0 << "--sample";
    QTest::newRow("version") << QStringList{"--version"} << 0 << "forge-studio 0.";
    QTest::newRow("window") << QStringList() << 3 << "no display";
    QTest::newRow("unknown") << QStringList{"--wat"} << 2 << "--help";
    QTest::newRow("both") << QStringList{"--sample", "--run", "x"} << 2 << "either";
    QTest::newRow("one path") << QStringList{"."} << 3 << "no display";
    QTest::newRow("three paths") << QStringList{".", ".", "."} << 2 << "Unexpected";
    QTest::newRow("absent") << QStringList{".", "absent.png"} << 2 << "no file or folder absent.png";
}

void ProgramTest::answersWithNoDisplay()
{
    QFETCH(const QStringList, arguments);
    QFETCH(const int, status);
    QFETCH(const QString, output);
    QProcess studio;

    launch(studio, arguments, {{"DISPLAY", {}}, {"WAYLAND_DISPLAY", {}}, {"QT_QPA_PLATFORM", {}}});

    QVERIFY(studio.waitForFinished());
    QCOMPARE(studio.exitCode(), status);
    const QByteArray printed = studio.readAll();
    VERIFY_CONTAINS(printed, output);
}

void ProgramTest::saysWhenTheInboxIsShown()
{
    StudioRig rig;
    QProcess studio;

    launch(studio, {},
           {{"FORGE_HOME", rig.core().home().path()},
            {"QT_LOGGING_RULES", "forge.startup.info=true"},
            {"QT_FORCE_STDERR_LOGGING", "1"}});

    QTRY_VERIFY_WITH_TIMEOUT(studio.peek(4096).contains("inbox shown"), 30'000);
    studio.terminate();
    QVERIFY(studio.waitForFinished());
}

void ProgramTest::opensTheCoreThatIsNamed()
{
    StudioRig rig(Reach::Remote);
    LocalCoreClient laptop(rig.home());
    must(BlockingCalls(laptop).call(UseCore{localCore}));
    QProcess studio;

    launch(studio, {"--core", "server"},
           {{"FORGE_HOME", rig.home().path()},
            {"QT_LOGGING_RULES", "forge.startup.info=true"},
            {"QT_FORCE_STDERR_LOGGING", "1"}});

    QTRY_VERIFY_WITH_TIMEOUT(studio.peek(4096).contains("inbox shown"), 30'000);
    studio.terminate();
    QVERIFY(studio.waitForFinished());
    QVERIFY(!QFileInfo::exists(rig.home().path() + "/database"));
    QCOMPARE(must(BlockingCalls(laptop).call(ListCores{})).current, localCore);
}

void ProgramTest::theSampleOutlivesTheProgram()
{
    StudioRig rig;
    QProcess studio;

    launch(studio, {"--sample"}, {{"FORGE_HOME", rig.core().home().path()}});
    QTRY_COMPARE_WITH_TIMEOUT(rig.newestRun().state, RunState::Verifying, 60'000);
    studio.kill();
    QVERIFY(studio.waitForFinished());

    QCOMPARE(rig.core().finished(rig.newestRun().id).state, RunState::Verified);
    rig.click("Review");
    rig.find<Picture>("After");
    rig.clickTab("Views", "Screenshots");
    const Exhibit &exhibit = rig.find<Stage>("Comparison")->exhibit();
    QTRY_VERIFY(exhibit.hasBoth());
    QVERIFY(exhibit.before.levels.first() != exhibit.after.levels.first());
}

FORGE_SUITE(ProgramTest);

} // namespace forge

#include "ProgramTest.moc"
