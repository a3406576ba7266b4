#include "services/imaging/Comparing.h"

#include "tests/rigs/Suite.h"
#include "tests/services/imaging/Pictures.h"

#include <random>

namespace forge {
namespace {

constexpr Pixel whitePaper = 0xffffffff;
constexpr Pixel bannerYellow = 0xff8ae6fd;

enum class Plant : std::uint8_t { Nothing, Digit, Tint, Dot, Hairline, InkColour };

/// A page of text with one small thing in a gap. Everything but the plant and the jitter follows from the seed.
std::pair<Image, QRect> plantedPage(unsigned seed, Plant plant, double jitter)
{
    constexpr auto styles = std::to_array<Lettering>(
        {{whitePaper, 0xff202020}, {0xff17110d, 0xffd9d1c9}, {whitePaper, 0xffa0a0a0}, {0xffeb6325, whitePaper}});
    std::mt19937 random(seed);
    Lettering lettering = styles.at(random() % styles.size());
    lettering.dot = 1.1 + random() % 10 / 10.0;
    Image image = plainImage(260, 110, lettering.paper);
    drawLines(image, {0, 0, 260, 40}, seed, jitter, lettering);
    drawLines(image, {0, 70, 260, 40}, seed + 1, jitter, lettering);

    const QPoint at(10 + random() % 170, 44 + random() % 8);
    QByteArray digits = QByteArray::number(static_cast<uint>(1000 + random() % 9000));
    const auto other = static_cast<char>('0' + (digits[2] - '0' + 1 + random() % 9) % 10);
    const auto tint = static_cast<Pixel>(1 + random() % 3);
    if (plant == Plant::Digit)
        digits[2] = other;
    if (plant == Plant::InkColour)
        lettering.ink ^= 0x80;
    const QRect beside(at.x() + 56, at.y(), 16, 16);
    if (plant == Plant::Tint)
        fillRect(image, beside, lettering.paper ^ tint);
    if (plant == Plant::Hairline)
        fillRect(image, {beside.topLeft(), QSize(1, 8)}, lettering.paper ^ 0x202020);
    if (plant != Plant::Dot)
        fillRect(image, {at.x() - 9, at.y(), 4, 4}, lettering.paper ^ 0x404040);
    const QRect number = drawDigits(image, at + QPointF(jitter, 0), digits, lettering);
    return {image, (number | beside).adjusted(-10, 0, 0, 0)};
}

/// A fixed sidebar, and beside it a column whose lower part begins at `lower`.
Image sidebarPage(int lower, double jitter, int height = 600)
{
    Image image = plainImage(700, height, whitePaper);
    fillRect(image, {0, 0, 200, height}, 0xfff0f0f0);
    drawLines(image, {0, 0, 200, 600}, 1, jitter, {0xfff0f0f0});
    drawLines(image, {200, 0, 500, 100}, 2, jitter);
    fillRect(image, {200, 100, 500, lower - 100}, bannerYellow);
    drawLines(image, {200, lower, 500, 400}, 3, jitter);
    return image;
}

} // namespace

class ComparingTest : public QObject
{
    Q_OBJECT

private slots:
    static void noPlantedChangeIsCalledNoise()
    {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const double jitter = (static_cast<int>(seed % 14) - 6.5) / 7;
            const Image before = plantedPage(seed, Plant::Nothing, 0).first;
            const QByteArray which = "seed " + QByteArray::number(seed);
            QVERIFY2(compareImages(before, plantedPage(seed, Plant::Nothing, jitter).first).verdict ==
                         ImageVerdict::Noise,
                     which);
            for (const Plant plant : {Plant::Digit, Plant::Tint, Plant::Dot, Plant::Hairline, Plant::InkColour}) {
                const auto [after, place] = plantedPage(seed, plant, jitter);
                const Comparison found = compareImages(before, after);
                QVERIFY2(found.verdict == ImageVerdict::Changed && found.regions.size() == 1 &&
                             found.regions[0].rect().intersects(place),
                         which + ", plant " + QByteArray::number(static_cast<int>(plant)));
            }
        }
    }

    static void colourUnderFullTransparencyIsNoDifference()
    {
        QCOMPARE(compareImages(plainImage(9, 9, 0x00123456), plainImage(9, 9, 0)).verdict, ImageVerdict::Identical);
        QCOMPARE(compareImages(plainImage(9, 9, 0x80123456), plainImage(9, 9, 0xff123456)).verdict,
                 ImageVerdict::Changed);
    }

    static void oneColumnMovesBesideASidebarUnderNoise()
    {
        const Comparison inserted = compareImages(sidebarPage(100, 0), sidebarPage(147, 0.3));
        QCOMPARE(inserted.regions.size(), 1);
        QCOMPARE(inserted.regions[0].kind, RegionKind::Inserted);
        QCOMPARE(inserted.regions[0].rect(), QRect(200, 100, 500, 47));
        QCOMPARE(inserted.shifts, (QList{ImageShift{{200, 147, 500, 453}, 0, 47}}));

        const Comparison removed = compareImages(sidebarPage(147, 0, 647), sidebarPage(100, 0.3));
        QCOMPARE(removed.regions.size(), 1);
        QCOMPARE(removed.regions[0].kind, RegionKind::Removed);
        QVERIFY(QRect(196, 100, 504, 47).contains(removed.regions[0].rect()));
        QVERIFY(removed.regions[0].rect().contains(QRect(208, 100, 492, 47)));
    }

    static void changeInMovedContentIsPlacedInBothImages()
    {
        Image after = sidebarPage(147, 0.3);
        fillRect(after, {400, 570, 8, 8}, 0xff0000ff);
        const Comparison found = compareImages(sidebarPage(100, 0), after);
        QCOMPARE(found.regions.size(), 2);
        QCOMPARE(found.regions[1].rect(), QRect(399, 569, 10, 10));
        QCOMPARE(found.regions[1].before, ImageArea(399, 522, 10, 10));
    }

    static void thingThatOnlyMovedIsAShift()
    {
        Image before = plainImage(200, 60, whitePaper);
        Image after = plainImage(200, 60, whitePaper);
        drawDigits(before, {50, 20}, "20481");
        drawDigits(after, {56, 23}, "20481");
        const Comparison found = compareImages(before, after);
        QCOMPARE(found.verdict, ImageVerdict::Changed);
        QVERIFY(found.regions.isEmpty());
        QCOMPARE(QPoint(found.shifts.value(0).dx, found.shifts.value(0).dy), QPoint(6, 3));
    }

    static void boxThatGrowsByOnePixelHasChanged()
    {
        Image before = plainImage(200, 60, whitePaper);
        Image after = plainImage(200, 60, whitePaper);
        fillRect(before, {20, 10, 100, 32}, bannerYellow);
        fillRect(after, {20, 10, 101, 32}, bannerYellow);
        QCOMPARE(compareImages(before, after).verdict, ImageVerdict::Changed);
    }

    static void strokeOfLargeTypeMayJumpButARuleMayNot()
    {
        const auto verdictOf = [](const QRect &bar) {
            Image before = plainImage(200, 200, whitePaper);
            Image after = plainImage(200, 200, whitePaper);
            fillRect(before, bar, 0xff202020);
            fillRect(after, bar.translated(1, 0), 0xff202020);
            return compareImages(before, after).verdict;
        };
        QCOMPARE(verdictOf({50, 20, 5, 36}), ImageVerdict::Noise);
        QCOMPARE(verdictOf({50, 20, 5, 150}), ImageVerdict::Changed);
        QCOMPARE(verdictOf({50, 20, 1, 36}), ImageVerdict::Changed);
    }

    static void linesMayJumpTwoPixelsOnlyOnADenseScreen()
    {
        const auto verdictOf = [](double dot) {
            const auto page = [&](int jump) {
                Image image = plainImage(600, 400, whitePaper);
                for (int line = 0; line < 8; ++line)
                    drawLines(image, {0, 10 + line * 44 + line % 2 * jump, 600, 20}, line, 0, {.dot = dot});
                return image;
            };
            return compareImages(page(0), page(2)).verdict;
        };
        QCOMPARE(verdictOf(1.4), ImageVerdict::Changed);
        QCOMPARE(verdictOf(2.8), ImageVerdict::Noise);
    }

    static void rowsThatAreRoundedEachByItselfAreOneShift()
    {
        const auto page = [](double banner) {
            Image image = plainImage(400, 700, whitePaper);
            fillRect(image, {0, 0, 400, static_cast<int>(banner)}, bannerYellow);
            for (int row = 0; row < 18; ++row) {
                const auto y = static_cast<int>(banner + row * 33.3);
                drawLines(image, {0, y + 4, 400, 20}, row);
                fillRect(image, {0, y + 32, 400, 1}, 0xff808080);
            }
            return image;
        };
        const Comparison found = compareImages(page(0), page(40.5));
        QCOMPARE(found.regions.size(), 1);
        QCOMPARE(found.regions[0].kind, RegionKind::Inserted);
        QCOMPARE(found.shifts.size(), 1);
    }

    static void blockIsFoundAmongThousandsOfEqualLines()
    {
        Image before = plainImage(300, 30'000, whitePaper);
        Image after = plainImage(300, 30'033, whitePaper);
        drawLines(before, {0, 0, 300, 20}, 7);
        for (int y = 0; y < before.height(); ++y) {
            std::copy_n(before.row(y % 20), 300, after.row(y < 9000 ? y : y + 33));
            std::copy_n(after.row(y % 20), 300, before.row(y));
        }
        fillRect(after, {0, 9000, 300, 33}, bannerYellow);
        const Comparison found = compareImages(before, after);
        QCOMPARE(found.regions.size(), 1);
        QCOMPARE(found.regions[0].rect(), QRect(0, 9000, 300, 33));
    }

    static void bannerUnderAPlainHeaderIsInsertedThere()
    {
        const auto page = [](int banner) {
            Image image = plainImage(400, 400, whitePaper);
            fillRect(image, {0, 0, 400, 56}, 0xff6e760f);
            fillRect(image, {0, 56, 400, banner}, bannerYellow);
            drawLines(image, {0, 56 + banner, 400, 300}, 1);
            return image;
        };
        const Comparison found = compareImages(page(0), page(40));
        QCOMPARE(found.regions.size(), 1);
        QCOMPARE(found.regions[0].rect(), QRect(0, 56, 400, 40));
    }

    static void tablesThatShareOnlyTheirRulesHaveNotMoved()
    {
        const auto table = [](unsigned seed, int top) {
            Image image = plainImage(400, 900, whitePaper);
            drawLines(image, {0, top, 400, 800}, seed);
            for (int y = top; y < 800; y += 20)
                fillRect(image, {0, y, 400, 1}, 0xff808080);
            return image;
        };
        const Comparison found = compareImages(table(1, 0), table(2, 7));
        QCOMPARE(found.verdict, ImageVerdict::Changed);
        QVERIFY(found.shifts.isEmpty());
    }

    static void anyTwoSizesCompare()
    {
        std::mt19937 random(5);
        const auto page = [&] {
            Image image = plainImage(1 + random() % 300, 1 + random() % 300, whitePaper);
            drawLines(image, image.rect().adjusted(0, random() % 60, 0, 0), random() % 2);
            return image;
        };
        for (int round = 0; round < 300; ++round) {
            const Image before = page();
            const Image after = page();
            const Comparison found = compareImages(before, after);
            QVERIFY(!found.regions.isEmpty());
            for (const ImageRegion &region : found.regions)
                QVERIFY((region.kind == RegionKind::Removed ? before : after).rect().contains(region.rect()));
            for (const ImageShift &shift : found.shifts)
                QVERIFY(after.rect().contains(shift.rect()) && before.rect().contains(shift.origin()));
        }
    }
};

FORGE_SUITE(ComparingTest);

} // namespace forge

#include "ComparingTest.moc"
