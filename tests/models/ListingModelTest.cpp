#include "models/items/LineComparison.h"
#include "models/items/Listing.h"
#include "models/items/Wrapping.h"
#include "tests/rigs/Suite.h"

namespace forge {
namespace {

QStringList spanTexts(const QString &line, const QList<TextSpan> &spans)
{
    QStringList texts;
    for (const TextSpan &span : spans)
        texts << line.mid(span.start, span.length);
    return texts;
}

Listing listingOfEdit(const QString &before, const QString &after)
{
    const Hunk hunk{"@@", {{LineKind::Removed, 1, 0, before}, {LineKind::Added, 0, 1, after}}};
    return Listing::ofDiff({{{.path = "file", .hunks = {hunk}}}});
}

} // namespace

class ListingModelTest : public QObject
{
    Q_OBJECT

private slots:
    void anEditedLineFacesItsOldSelf();
    void onlyTheChangedWordsAreMarked();
    void filesWithoutLinesSayWhy();
    void aChangedLineEndingIsVisible();
    void aLongLogKeepsItsEnd();
    void wrappingPrefersSpacesAndKeepsTheIndent();
    void wrappingCountsWideCharactersAndNeverSplitsOne();
};

void ListingModelTest::anEditedLineFacesItsOldSelf()
{
    QVERIFY(pairLines({"return stock - 1;"}, {"if (!stock)", "    throw Empty();", "return stock - count;"}) ==
            QList<LinePair>({{-1, 0}, {-1, 1}, {0, 2}}));
    QVERIFY(pairLines({"one", "two"}, {"xyz"}) == QList<LinePair>({{0, 0}, {1, -1}}));
}

void ListingModelTest::onlyTheChangedWordsAreMarked()
{
    const QString before = "reserve(item, 1, false);";
    const QString after = "reserve(item, count, true);";

    QCOMPARE(spanTexts(before, changedWords(before, after).before), QStringList({"1", "false"}));
    QCOMPARE(spanTexts(after, changedWords(before, after).after), QStringList({"count", "true"}));
    QVERIFY(changedWords(before, "nothing, alike at all").after.isEmpty());
}

void ListingModelTest::filesWithoutLinesSayWhy()
{
    const Listing listing = Listing::ofDiff(
        {{{.path = "new", .oldPath = "old", .status = FileStatus::Renamed, .oldMode = "100644", .newMode = "100755"},
          {.path = "logo.png", .omission = Omission::Binary},
          {.path = "dump.sql", .omission = Omission::TooLarge}}});

    QCOMPARE(listing.files[0].remark, "renamed from old · mode 100644 → 100755 · executable");
    VERIFY_CONTAINS(listing.rows[listing.files[1].row + 1].right.text, "binary");
    VERIFY_CONTAINS(listing.rows[listing.files[2].row + 1].right.text, "too large");
    QCOMPARE(listing.fileAt(listing.files[2].row - 1), 1);
}

void ListingModelTest::aChangedLineEndingIsVisible()
{
    QCOMPARE(listingOfEdit("a", "a\r").rows.last().right.text, "a<U+000D>");

    const Listing windows = listingOfEdit("a\r", "b\r");
    QCOMPARE(windows.rows.last().right.text, "b");
    QCOMPARE(windows.files[0].remark, "CRLF line endings");
}

void ListingModelTest::aLongLogKeepsItsEnd()
{
    const Listing listing = Listing::ofLog(QString("y\n").repeated(Listing::maxLogLines + 4) + "\x1b[31mend\x1b[0m\n");

    QCOMPARE(listing.rows.size(), Listing::maxLogLines + 1);
    VERIFY_CONTAINS(listing.rows.first().right.text, "from line 6");
    QCOMPARE(listing.rows.last().right.text, "end");
    QCOMPARE(listing.rows.last().right.number, Listing::maxLogLines + 5);
}

void ListingModelTest::wrappingPrefersSpacesAndKeepsTheIndent()
{
    const Wrapped wrapped = wrap(u"\treturn first + second;", 21);

    QVERIFY(std::ranges::equal(wrapped.starts, std::array{0, 16}));
    QCOMPARE(wrapped.indent, tabColumns + 2);
    QCOMPARE(wrap(u"12345678", 8).starts.size(), 1);
}

void ListingModelTest::wrappingCountsWideCharactersAndNeverSplitsOne()
{
    QVERIFY(std::ranges::equal(wrap(u"在庫在庫在庫", 8).starts, std::array{0, 4}));
    for (const int start : wrap(QString("😀").repeated(20), 9).starts)
        QCOMPARE(start % 2, 0);
}

FORGE_SUITE(ListingModelTest);

} // namespace forge

#include "ListingModelTest.moc"
