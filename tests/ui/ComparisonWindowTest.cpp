#include "ui/screenshots/ComparisonWindow.h"
#include "services/imaging/Folders.h"
#include "tests/rigs/Suite.h"
#include "ui/screenshots/GalleryPanel.h"
#include "ui/screenshots/Stage.h"
#include "ui/shell/OpenFiles.h"

#include <QApplication>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTest>

namespace forge {

class ComparisonWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void twoDroppedFoldersOpenInTheViewer();
    void oneFolderIsBrowsedWithCtrlK();
    void oneImageHasTheWholeWindow();
};

namespace {

Result<FolderComparison> compareEither(const QString &before, const QString &after,
                                       const std::function<void(int, int)> & /*progress*/,
                                       const std::stop_token & /*stop*/)
{
    if (QFileInfo(after).isDir())
        return compareFolders(before, after);
    return FolderComparison{{ComparedPair{TRY(compareFiles(before, after))}}};
}

bool saveRedImage(const QString &path)
{
    QImage image(200, 100, QImage::Format_RGB32);
    image.fill(Qt::red);
    return image.save(path);
}

} // namespace

void ComparisonWindowTest::twoDroppedFoldersOpenInTheViewer()
{
    const QTemporaryDir folder;
    QImage page(200, 100, QImage::Format_RGB32);
    page.fill(Qt::white);
    QVERIFY(QDir(folder.path()).mkdir("old") && QDir(folder.path()).mkdir("new"));
    QVERIFY(page.save(folder.filePath("old/dot.png")) && page.save(folder.filePath("old/same.jpg")));
    QVERIFY(page.save(folder.filePath("new/same.jpg")));
    QPainter(&page).fillRect(40, 40, 8, 8, Qt::red);
    QVERIFY(page.save(folder.filePath("new/dot.png")));

    QWidget target;
    std::unique_ptr<QWidget> window;
    openFilesWith(target, [&](const QStringList &paths) {
        window = std::make_unique<ComparisonWindow>(compareEither, folder.filePath("studio.ini"), paths[0], paths[1]);
        window->show();
    });
    target.show();
    QMimeData paths;
    paths.setUrls({QUrl::fromLocalFile(folder.filePath("old")), QUrl::fromLocalFile(folder.filePath("new"))});
    QDragEnterEvent enter({}, Qt::CopyAction | Qt::MoveAction, &paths, Qt::LeftButton, Qt::ShiftModifier);
    QDropEvent drop({}, Qt::CopyAction | Qt::MoveAction, &paths, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&target, &enter);
    QApplication::sendEvent(&target, &drop);
    QCOMPARE(drop.dropAction(), Qt::CopyAction);

    QVERIFY(window);
    const Exhibit &exhibit = window->findChild<Stage *>()->exhibit();
    QTRY_VERIFY(exhibit.hasBoth());
    QCOMPARE(exhibit.shot.route, "dot.png");
    QCOMPARE(exhibit.describePixel({44, 44}), "44, 44   #FFFFFF → #FF0000");
    QCOMPARE(window->findChild<GalleryPanel *>()->grid().rows().gallery().size(), 2);

    window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window.get()));
    QTest::keyClick(window.get(), Qt::Key_X);
    QTRY_COMPARE(window->findChild<Stage *>()->exhibit().describePixel({44, 44}), "44, 44   #FF0000 → #FFFFFF");
}

void ComparisonWindowTest::oneFolderIsBrowsedWithCtrlK()
{
    const QTemporaryDir folder;
    QVERIFY(saveRedImage(folder.filePath("a.png")) && saveRedImage(folder.filePath("b.png")));
    QVERIFY(QFile::resize(folder.filePath("b.png"), 60));
    ComparisonWindow window(compareEither, folder.filePath("studio.ini"), {}, folder.path());
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    const Exhibit &exhibit = window.findChild<Stage *>()->exhibit();
    QTRY_COMPARE(exhibit.describePixel({4, 4}), "4, 4   #FF0000");
    QCOMPARE(window.findChild<GalleryPanel *>()->grid().currentIndex().data(Qt::AccessibleTextRole), "a.png");

    QTest::keyClick(&window, Qt::Key_K, Qt::ControlModifier);
    QTRY_VERIFY(QApplication::activePopupWidget());
    QWidget *input = QApplication::activePopupWidget()->focusWidget();
    QTest::keyClicks(input, "next screen");
    QTest::keyClick(input, Qt::Key_Return);
    QCOMPARE(exhibit.shot.route, "b.png");
    QTRY_VERIFY(exhibit.problem().contains("b.png"));
}

void ComparisonWindowTest::oneImageHasTheWholeWindow()
{
    const QTemporaryDir folder;
    QVERIFY(saveRedImage(folder.filePath("a.png")));
    ComparisonWindow window(compareEither, folder.filePath("studio.ini"), {}, folder.filePath("a.png"));
    window.show();
    const auto *stage = window.findChild<Stage *>();
    QTRY_COMPARE(stage->exhibit().after.size(), QSize(200, 100));
    QVERIFY(!stage->exhibit().hasBoth());
    QTRY_COMPARE(stage->width(), window.width());
    QCOMPARE(window.focusWidget(), stage);
}

FORGE_SUITE(ComparisonWindowTest);

} // namespace forge

#include "ComparisonWindowTest.moc"
