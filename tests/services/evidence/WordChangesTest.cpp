#include "services/evidence/WordChanges.h"

#include "tests/rigs/Suite.h"

#include <random>

namespace forge {
namespace {

/// Sets the text in cells of 10 by 20 pixels. Each line is a block.
PageWords typeset(const QString &text)
{
    PageWords words;
    int y = 0;
    for (const QString &line : text.split('\n')) {
        int x = 0;
        for (const QString &word : line.split(' ')) {
            if (!word.isEmpty())
                words << PageWord{{x, y, static_cast<int>(word.size()) * 10, 20}, word, y};
            x += static_cast<int>(word.size() + 1) * 10;
        }
        y += 20;
    }
    return words;
}

QStringList summariesOf(const Comparison &comparison)
{
    QStringList summaries;
    for (const ImageRegion &region : comparison.regions)
        summaries << region.summary.value_or("-");
    return summaries;
}

} // namespace

class WordChangesTest : public QObject
{
    Q_OBJECT

private slots:
    void changedWordsAreNeverNoise_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("summaries");
        QTest::newRow("value") << "Total: 1,430" << "Total: 1,480" << "Total: 1,430 became 1,480";
        QTest::newRow("under its label") << "In stock\n12" << "In stock\n13" << "In stock: 12 became 13";
        QTest::newRow("in a row") << "Desk lamp   24   6" << "Desk lamp   24   8" << "Desk lamp: 6 became 8";
        QTest::newRow("swapped") << "A 1\nB 2" << "A 2\nB 1" << "A: 1 became 2|B: 2 became 1";
        QTest::newRow("phrase") << "Save draft" << "Publish now" << R"("Save draft" became "Publish now")";
        QTest::newRow("added") << "" << "Sold out" << R"(Added "Sold out")";
        QTest::newRow("removed") << "Lamp on sale" << "Lamp" << R"(Removed "on sale")";
        QTest::newRow("with its unit") << "Lamp   30 of 24" << "Lamp   14 of 24"
                                       << R"(Lamp: "30 of 24" became "14 of 24")";
        QTest::newRow("reworded") << "Open the door" << "Shut the gate" << R"("Open the door" became "Shut the gate")";
        QTest::newRow("one word") << "Order" << "Buy" << R"("Order" became "Buy")";
        QTest::newRow("after its label") << "State: open" << "State: shut" << R"(State: "open" became "shut")";
        QTest::newRow("in a sentence") << "Part 3 of our story." << "Part 3 of my story."
                                       << R"("Part 3 of our story." became "Part 3 of my story.")";
        QTest::newRow("in a long sentence") << "a b c d our e f g h" << "a b c d my e f g h"
                                            << R"("b c d our e f g" became "b c d my e f g")";
        QTest::newRow("exchanged states") << "Lamp   In stock\nDesk   Sold out" << "Lamp   Sold out\nDesk   In stock"
                                          << R"(Lamp: "In stock" became "Sold out"|Desk: "Sold out" became "In stock")";
        QTest::newRow("note and state") << "Library            Reserved" << "Library · 3 left    Refused"
                                        << R"(Library: "Reserved" became "Refused". Added "3 left")";
        QTest::newRow("row like the next") << "1 × Lamp" << "1 × Desk\n1 × Lamp" << R"(Added "1 × Desk")";
        QTest::newRow("reordered cards") << "In stock   12   Sold   5" << "Sold   6   In stock   12"
                                         << "Sold: 5 became 6";
    }

    void changedWordsAreNeverNoise()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, summaries);
        const Comparison explained = explainInWords({ImageVerdict::Noise}, typeset(before), typeset(after));
        QCOMPARE(summariesOf(explained).join('|'), summaries);
        QCOMPARE(explained.verdict, ImageVerdict::Changed);
        QVERIFY(explained.signature);
    }

    void aFieldsValueIsNoLabel()
    {
        const auto form = [](const QString &button) {
            PageWords words = typeset("Name   Zoë   " + button);
            words[1].inField = true;
            return words;
        };
        QCOMPARE(summariesOf(explainInWords({ImageVerdict::Noise}, form("Order"), form("Buy"))),
                 QStringList{R"("Order" became "Buy")"});
    }

    void noNewWordGoesUntold()
    {
        std::mt19937 random(3);
        const auto page = [&] {
            const QStringList pieces{"lamp ", "desk ", "sold: ", "1 ", "2 ", "  ", "\n"};
            QString text;
            for (auto count = random() % 14; count > 0; --count)
                text += pieces[static_cast<int>(random() % pieces.size())];
            return text;
        };
        for (int round = 0; round < 2000; ++round) {
            const QString before = page();
            const QString after = page() + "novel " + page();
            const QString told =
                summariesOf(explainInWords({ImageVerdict::Noise}, typeset(before), typeset(after))).join('|');
            QVERIFY2(told.contains("novel") || told.contains("more changes") || told.contains("…"),
                     qPrintable(before + " => " + after + " => " + told));
        }
    }

    void reorderedMarkupStaysNoise()
    {
        PageWords reordered = typeset("one two\nthree");
        std::ranges::reverse(reordered);
        const Comparison noise{ImageVerdict::Noise};
        QCOMPARE(explainInWords(noise, typeset("one two\nthree"), reordered), noise);
    }

    void regionsGetTheirOwnWords()
    {
        const ImageArea digit{100, 24, 8, 12};
        const Comparison pixels{.verdict = ImageVerdict::Changed,
                                .regions = {{{0, 0, 200, 20}, RegionKind::Inserted},
                                            {digit, RegionKind::Changed, ImageArea{100, 4, 8, 12}},
                                            {{0, 40, 200, 20}, RegionKind::Changed, ImageArea{0, 20, 200, 20}}},
                                .shifts = {{{0, 20, 200, 40}, 0, 20}}};
        const Comparison explained = explainInWords(pixels, typeset("Total: 1,430\nRecoloured"),
                                                    typeset("Sale today\nTotal: 1,480\nRecoloured"));
        QCOMPARE(summariesOf(explained), (QStringList{R"(Added "Sale today")", "Total: 1,430 became 1,480",
                                                      R"("Recoloured" looks different)"}));
    }

    void graphicIsNamedByItsRow()
    {
        const Comparison pixels{.verdict = ImageVerdict::Changed, .regions = {{{200, 25, 90, 8}}, {{200, 90, 90, 8}}}};
        const PageWords words = typeset("Task chair\nDesk lamp");
        QCOMPARE(summariesOf(explainInWords(pixels, words, words)),
                 (QStringList{R"(A graphic beside "Desk lamp" changed)", "-"}));
    }

    void cardsThatMoveSidewaysKeepTheirOwnValues()
    {
        const auto cards = [](const QStringList &texts) {
            PageWords words;
            for (int card = 0; card < texts.size(); ++card) {
                for (PageWord word : typeset(texts[card])) {
                    word.x += card * 1200 / static_cast<int>(texts.size());
                    word.block += card * 100;
                    words << word;
                }
            }
            return words;
        };
        const auto changed = [](const ImageArea &area, qint64 significance) {
            return ImageRegion{area, RegionKind::Changed, area, significance};
        };
        const Comparison pixels{.verdict = ImageVerdict::Changed,
                                .regions = {changed({800, 0, 400, 40}, 90), changed({300, 0, 200, 40}, 50),
                                            changed({600, 0, 100, 40}, 20)}};
        const Comparison explained =
            explainInWords(pixels, cards({"In stock\n278", "Reserved\n127", "Available\n151"}),
                           cards({"In stock\n278", "Reserved\n127", "Available\n167", "Refused\n1"}));
        QCOMPARE(summariesOf(explained),
                 (QStringList{R"(Added "Refused 1")", "Available: 151 became 167", R"(Moved "Reserved 127")"}));
    }

    void pagesWithNothingInCommonAreOneChange()
    {
        const Comparison explained = explainInWords({ImageVerdict::Noise}, typeset(QString("old\n").repeated(5000)),
                                                    typeset(QString("new\n").repeated(5000)));
        QCOMPARE(explained.regions.size(), 1);
        QVERIFY(explained.regions.first().summary.value_or("").size() < 200);
    }
};

FORGE_SUITE(WordChangesTest);

} // namespace forge

#include "WordChangesTest.moc"
