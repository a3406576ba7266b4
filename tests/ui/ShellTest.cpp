#include "tests/ui/StudioRig.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/RowList.h"

#include <QComboBox>
#include <QMenu>
#include <QSplitter>

namespace forge {

class ShellTest : public QObject
{
    Q_OBJECT

private slots:
    void thePaletteRunsCommandsAndOpensRuns();
    void everyActionIsInAMenu();
    void layoutAndThemeAreRemembered();
    void theRunListKeepsItsSelectionAndFilters();
    void theRunListReadsOlderRunsAsItIsScrolled();
    void aLostConnectionIsToldOnce();
};

void ShellTest::thePaletteRunsCommandsAndOpensRuns()
{
    StudioRig rig;
    const RepositoryRig repository(RepositoryRig::answerProject());
    repository.write({{"answer.txt", "42\n"}});
    rig.addProject(repository);
    rig.core().runToEnd({.repository = repository.path(), .uncommitted = true, .title = "Zebra crossing"});

    rig.press(Qt::Key_K, Qt::ControlModifier);
    rig.type("Search and commands", "accept");
    rig.awaitText("No match");
    rig.type("Search and commands", "zebra");
    rig.awaitText("Zebra crossing");
    rig.press(Qt::Key_Return);
    rig.find<QAbstractButton>("Accept");

    rig.press(Qt::Key_K, Qt::ControlModifier);
    rig.type("Search and commands", "accept");
    rig.press(Qt::Key_Return);
    rig.awaitText("Accepted by");
    QVERIFY(rig.newestRun().accepted());

    rig.press(Qt::Key_Left, Qt::AltModifier);
    rig.awaitText("To publish");
}

void ShellTest::everyActionIsInAMenu()
{
    StudioRig rig;
    QList<QAction *> inMenus;
    for (const QMenu *menu : rig.window().findChildren<QMenu *>())
        inMenus << menu->actions();

    const QList<QAction *> all = rig.studio().actions.findChildren<QAction *>();
    QVERIFY(!all.isEmpty());
    for (QAction *action : all)
        QVERIFY2(inMenus.contains(action), qPrintable(action->text()));
}

void ShellTest::layoutAndThemeAreRemembered()
{
    StudioRig rig;
    QVERIFY(!isDarkTheme());
    rig.press(Qt::Key_K, Qt::ControlModifier);
    rig.type("Search and commands", "dark");
    rig.press(Qt::Key_Return);
    rig.window().resize(1100, 650);
    QTest::qWait(100);
    QSplitterHandle *handle = rig.window().findChild<QSplitter *>("sidebar")->handle(1);
    const QPoint grip = handle->rect().center();
    QTest::mousePress(handle, Qt::LeftButton, {}, grip);
    QTest::mouseMove(handle, grip + QPoint(60, 0));
    QTest::mouseRelease(handle, Qt::LeftButton);
    const int width = handle->splitter()->sizes().first();
    QVERIFY(width > 250);

    rig.closeWindow();
    applyTheme(ThemeChoice::Light);
    rig.openWindow();

    QCOMPARE(rig.window().size(), QSize(1100, 650));
    QCOMPARE(rig.window().findChild<QSplitter *>("sidebar")->sizes().first(), width);
    QCOMPARE(rig.window().grab().toImage().pixelColor(1090, 640), QColor(0x1C1F24));
}

void ShellTest::theRunListKeepsItsSelectionAndFilters()
{
    StudioRig rig;
    const RepositoryRig repository(RepositoryRig::answerProject());
    rig.addProject(repository);
    const auto verify = [&](const QByteArray &answer, const QString &title) {
        repository.write({{"answer.txt", answer}});
        return rig.core().runToEnd({.repository = repository.path(), .uncommitted = true, .title = title}).id;
    };
    const QString oldest = verify("42\n", "Right");
    verify("43\n", "Too high");
    rig.press(Qt::Key_2, Qt::ControlModifier);
    rig.find<QWidget>("Search by title or id");
    rig.clickRow("Runs", "Right");
    auto *list = rig.find<RowList>("Runs");

    verify("40\n", "Too low");
    rig.awaitText("Too low, Failed");
    QCOMPARE(list->currentId(), oldest);

    rig.type("Search by title or id", "too");
    QTRY_COMPARE(list->rows().rowCount(), 2);
    QTest::keyClicks(rig.find<QComboBox>("State"), "Verified");
    rig.click("Clear the filters");
    QTRY_COMPARE(list->rows().rowCount(), 3);
}

void ShellTest::theRunListReadsOlderRunsAsItIsScrolled()
{
    StudioRig rig;
    const RepositoryRig repository(RepositoryRig::answerProject());
    repository.write({{"answer.txt", "42\n"}});
    rig.addProject(repository);
    const int page = ListRuns{}.limit;
    for (int made = 0; made < page + 2; ++made)
        rig.core().runToEnd({.repository = repository.path(), .uncommitted = true});

    rig.press(Qt::Key_2, Qt::ControlModifier);
    rig.find<QWidget>("Search by title or id");
    auto *list = rig.find<RowList>("Runs");
    QCOMPARE(list->rows().rowCount(), page);
    QTest::keyClick(list, Qt::Key_End);
    QTRY_COMPARE(list->rows().rowCount(), page + 2);

    rig.core().runToEnd({.repository = repository.path(), .uncommitted = true});
    QTRY_COMPARE(list->rows().rowCount(), page + 3);
}

void ShellTest::aLostConnectionIsToldOnce()
{
    StudioRig rig;
    QTRY_VERIFY(rig.studio().diagnosis.hasValue());
    CoreClient &client = rig.studio().core;

    emit client.disconnected({ErrorCode::Unavailable, "The server went away.", "Start it."});
    emit client.disconnected({ErrorCode::Unavailable, "The server went away.", "Start it."});
    QTRY_COMPARE(rig.shownText().count("The server went away."), 1);

    emit client.changed({});
    QVERIFY(!rig.shownText().contains("The server went away."));
}

FORGE_SUITE(ShellTest);

} // namespace forge

#include "ShellTest.moc"
