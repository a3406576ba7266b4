#include "services/schemas/Canonical.h"
#include "services/process/Process.h"
#include "services/schemas/ToolLists.h"
#include "tests/rigs/Suite.h"

#include <QRandomGenerator>

#include <bit>

namespace forge {

class CanonicalTest : public QObject
{
    Q_OBJECT

private slots:
    static void numbersOfTheRfc();
    static void numbersAreWrittenAsNodeWritesThem();
    static void largeIntegersBecomeDoubles();
    static void keysSortAsUtf16();
    static void stringsKeepOnlyTheEscapesThatTheyNeed();
    static void whatTheRfcForbidsIsRefusedWithItsPlace();
    static void nestingHasALimit();
};

namespace {

QString canonicalOf(const QByteArray &json)
{
    return QString::fromStdString(must(canonicalJson({{json.begin(), json.end()}, "in"})));
}

Error canonicalRefusal(const QByteArray &json)
{
    return refusal(canonicalJson({{json.begin(), json.end()}, "in"}));
}

} // namespace

void CanonicalTest::numbersOfTheRfc()
{
    // Appendix B of RFC 8785.
    const QMap<quint64, QString> cases{{0x0000000000000000, "0"},
                                       {0x8000000000000000, "0"},
                                       {0x0000000000000001, "5e-324"},
                                       {0x8000000000000001, "-5e-324"},
                                       {0x7fefffffffffffff, "1.7976931348623157e+308"},
                                       {0xffefffffffffffff, "-1.7976931348623157e+308"},
                                       {0x4340000000000000, "9007199254740992"},
                                       {0xc340000000000000, "-9007199254740992"},
                                       {0x4430000000000000, "295147905179352830000"},
                                       {0x44b52d02c7e14af5, "9.999999999999997e+22"},
                                       {0x44b52d02c7e14af6, "1e+23"},
                                       {0x44b52d02c7e14af7, "1.0000000000000001e+23"},
                                       {0x444b1ae4d6e2ef4e, "999999999999999700000"},
                                       {0x444b1ae4d6e2ef4f, "999999999999999900000"},
                                       {0x444b1ae4d6e2ef50, "1e+21"},
                                       {0x3eb0c6f7a0b5ed8c, "9.999999999999997e-7"},
                                       {0x3eb0c6f7a0b5ed8d, "0.000001"},
                                       {0x41b3de4355555553, "333333333.3333332"},
                                       {0x41b3de4355555554, "333333333.33333325"},
                                       {0x41b3de4355555555, "333333333.3333333"},
                                       {0x41b3de4355555556, "333333333.3333334"},
                                       {0x41b3de4355555557, "333333333.33333343"},
                                       {0xbecbf647612f3696, "-0.0000033333333333333333"},
                                       {0x43143ff3c1cb0959, "1424953923781206.2"}};
    for (const auto &[bits, text] : cases.asKeyValueRange()) {
        const QByteArray spelled = QByteArray::number(std::bit_cast<double>(bits), 'e', 20);
        QCOMPARE(canonicalOf('[' + spelled + ']'), '[' + text + ']');
    }
}

void CanonicalTest::numbersAreWrittenAsNodeWritesThem()
{
    QRandomGenerator random(8785);
    QByteArrayList numbers;
    for (int round = 0; round < 5000; ++round) {
        if (const auto any = std::bit_cast<double>(random.generate64()); std::isfinite(any))
            numbers << QByteArray::number(any, 'g', 17);
        numbers << QByteArray::number(static_cast<qint64>(random.generate64()) >> random.bounded(64));
        numbers << QByteArray::number(random.bounded(100'000)) + 'e' + QByteArray::number(random.bounded(-15, 25));
    }
    const QByteArray json = '[' + numbers.join(',') + ']';
    Command node{{"node", "--print", "JSON.stringify(JSON.parse(fs.readFileSync(0)))"}};
    node.environment = QProcessEnvironment::systemEnvironment();
    node.exchange.input = json;
    QCOMPARE(canonicalOf(json).split(','), QString(must(runProcess(node)).output).trimmed().split(','));
}

void CanonicalTest::largeIntegersBecomeDoubles()
{
    QCOMPARE(canonicalOf("[9223372036854775807, -9223372036854775808, 18446744073709551615, 9007199254740993,"
                         "100000000000000000000000, -0, -0.0, 1.50, 2E2]"),
             "[9223372036854776000,-9223372036854776000,18446744073709552000,9007199254740992,1e+23,0,0,1.5,200]");
}

void CanonicalTest::keysSortAsUtf16()
{
    // The keys of section 3.2.3, where the emoji comes before U+FB33 although its code point is greater.
    const QString sorted = canonicalOf(
        R"({"\u20ac":5,"\r":1,"\ufb33":7,"1":2,"\ud83d\ude00":6,"\u0080":3,"\u00f6":4,"":{"b":[{"z":0,"a":[]}],"ab":{},"a":0}})");
    QCOMPARE(sorted,
             QString(R"({"":{"a":0,"ab":{},"b":[{"a":[],"z":0}]},"\r":1,"1":2,"%1":3,"%2":4,"%3":5,"%4":6,"%5":7})")
                 .arg(u"\u0080", u"\u00f6", u"\u20ac", u"\U0001F600", u"\ufb33"));
    // Keys sort as they are meant and not as they are escaped.
    QCOMPARE(canonicalOf(R"({"A":2,"\n":0,"\"":1})"), R"({"\n":0,"\"":1,"A":2})");
}

void CanonicalTest::stringsKeepOnlyTheEscapesThatTheyNeed()
{
    QCOMPARE(canonicalOf(R"(["\u0041\/\u000A\u001F\u0000\b\t\f\r\\\u0022\u007f\u2028,"])"),
             QString(R"(["A/\n\u001f\u0000\b\t\f\r\\\"%1,"])").arg(u"\x7f\u2028"));
}

void CanonicalTest::whatTheRfcForbidsIsRefusedWithItsPlace()
{
    const Error twice = canonicalRefusal(QString(R"({"é": {"a": 1,%1  "b": 2, "\u0061": 3}})").arg('\n').toUtf8());
    QCOMPARE(twice.code, ErrorCode::BadInput);
    QCOMPARE(twice.message, "in, line 2, column 18: The key “a” is given twice in one object.");
    VERIFY_CONTAINS(canonicalRefusal(R"(["\ud83d"])").message, "surrogate");
    VERIFY_CONTAINS(canonicalRefusal("[1e999]").message, "overflow");
    VERIFY_CONTAINS(canonicalRefusal("[\"\xff\"]").message, "column 3: This is not valid JSON");
    VERIFY_CONTAINS(canonicalRefusal("[1] [2]").message, "column 5: More follows");
    VERIFY_CONTAINS(canonicalRefusal(QByteArray("[1]") + '\0').message, "More follows");
}

void CanonicalTest::nestingHasALimit()
{
    const auto nested = [](int depth) { return QByteArray(depth, '[') + QByteArray(depth, ']'); };
    QCOMPARE(canonicalOf(nested(ToolListLimits::depth)), nested(ToolListLimits::depth));
    QCOMPARE(canonicalRefusal(nested(ToolListLimits::depth + 1)).code, ErrorCode::TooLarge);
    QCOMPARE(canonicalRefusal(nested(1'000'000)).code, ErrorCode::TooLarge);
}

FORGE_SUITE(CanonicalTest);

} // namespace forge

#include "CanonicalTest.moc"
