#include "ui/widgets/ListingView.h"
#include "tests/rigs/Suite.h"

#include <QScrollBar>
#include <QSignalSpy>

namespace forge {
namespace {

FileDiff rewritten(const QString &path, int lines)
{
    Hunk hunk{.header = "@@"};
    for (int line = 1; line <= lines; ++line) {
        hunk.lines << DiffLine{LineKind::Removed, line, 0, QString("\told value %1;").arg(line)}
                   << DiffLine{LineKind::Added, 0, line, QString("\tnew value %1;").arg(line)};
    }
    return {.path = path, .hunks = {hunk}};
}

} // namespace

class ListingViewTest : public QObject
{
    Q_OBJECT

private slots:
    void aSelectionKeepsToItsSide();
    void aLongLineWrapsAndIsCopiedWhole();
    void scrollingNamesTheFileReached();
};

void ListingViewTest::aSelectionKeepsToItsSide()
{
    ListingView view("Diff");
    view.setListing(Listing::ofDiff({{rewritten("a", 2)}}));
    view.resize(800, 400);
    view.show();

    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, {5, 5});
    QTest::mouseMove(view.viewport(), {700, 300});
    QCOMPARE(view.selectedText(), "\told value 1;\n\told value 2;");
    QTest::mouseRelease(view.viewport(), Qt::LeftButton);

    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {450, 5});
    QTest::mouseClick(view.viewport(), Qt::LeftButton, Qt::ShiftModifier, {5, 300});
    QCOMPARE(view.selectedText(), "\tnew value 1;\n\tnew value 2;");
}

void ListingViewTest::aLongLineWrapsAndIsCopiedWhole()
{
    const QString text = QString("word ").repeated(3000) + "\n\nlast";
    ListingView view("Log");
    view.setListing(Listing::ofLog(text));
    view.resize(600, 300);
    view.show();

    view.actions().last()->trigger();

    QCOMPARE(view.selectedText(), text);
    QVERIFY(view.verticalScrollBar()->maximum() > 2000);
    QCOMPARE(view.horizontalScrollBar()->maximum(), 0);
}

void ListingViewTest::scrollingNamesTheFileReached()
{
    ListingView view("Diff");
    view.setListing(Listing::ofDiff({{rewritten("a", 25'000), rewritten("b", 25'000)}}));
    view.show();
    QSignalSpy reached(&view, &ListingView::fileReached);

    view.scrollToFile(1);
    QCOMPARE(reached.size(), 0);
    QTest::keyClick(&view, Qt::Key_Up);
    QTest::keyClick(&view, Qt::Key_End);

    QCOMPARE(reached, QList<QVariantList>({{0}, {1}}));
}

FORGE_SUITE(ListingViewTest);

} // namespace forge

#include "ListingViewTest.moc"
