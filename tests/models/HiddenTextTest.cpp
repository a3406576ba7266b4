#include "models/HiddenText.h"
#include "tests/rigs/Suite.h"

namespace forge {

class HiddenTextTest : public QObject
{
    Q_OBJECT

private slots:
    static void hiddenCharactersAreWrittenOut_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char *name, const QString &text, const QString &shown) {
            QTest::newRow(name) << text << shown;
        };
        row("space of no width", "a\u200b\u200b\u200bb", "a<ZWSP×3>b");
        row("joiner in Latin", "a\u200db", "a<ZWJ>b");
        row("override in Hebrew", QString("שלום ") + QChar(0x202e) + "abc", "שלום <RLO>abc");
        row("mark in English", "one \u200ftwo", "one <RLM>two");
        row("mark in a Latin word near Hebrew", "שלום ab\u200ecd", "שלום ab<LRM>cd");
        row("run of joiners in Persian", "می\u200c\u200d\u200cشود", "می<ZWNJ><ZWJ><ZWNJ>شود");
        row("tags", "😀\U000e0068\U000e0069!", "😀<TAG×2: hi>!");
        row("no flag", "🏴\U000e0068\U000e0065\U000e006c\U000e006c\U000e006f\U000e007f", "🏴<TAG×6: hello>");
        row("selectors", "😀\U000e0158\U000e0159", "😀<VS×2: hi>");
        row("a letter on each ideograph", "天\U000e0158气\U000e0159", "天<VS: h>气<VS: i>");
        row("isolate left open", QString("א") + QChar(0x2067) + "ab", "א<RLI>ab");
        row("English turned round", QString("א no ") + QChar(0x2067) + "a - b" + QChar(0x2069), "א no <RLI>a - b<PDI>");
        row("selector on a letter", "a\ufe0f", "a<VS>");
        row("escape", "\x1b[8mx", "<ESC>[8mx");
        row("return", "safe\rrm", "safe<CR>rm");
        row("before a Windows line end", "a\u2060\r\nb", "a<WJ>\r\nb");
        row("filler", "a\u3164", "a<U+3164>");
    }

    static void hiddenCharactersAreWrittenOut()
    {
        QFETCH(QString, text);
        QTEST(withHiddenShown(text), "shown");
    }

    static void ordinaryWritingHidesNothing()
    {
        const QStringList texts{
            "one\ttwo\r\nthree\n",
            "Größe\u00a0in\u202fMB, tiếng Việt",
            "می\u200cخواهم API\u200cها",
            "क्\u200dष ශ්\u200dරී അവന്\u200d",
            "קובץ \u200eREADME\u200f (חדש)",
            QString("الملف ") + QChar(0x2066) + "a.txt" + QChar(0x2069) + " جديد",
            QString("Say ") + QChar(0x202b) + "שלום!" + QChar(0x202c),
            "ภาษา\u200bไทย",
            "葛\U000e0100城",
            "👩🏽\u200d💻 ❤\ufe0f\u200d🔥 🏳\ufe0f\u200d⚧\ufe0f 1\ufe0f\u20e3 ⚠\ufe0f ™\ufe0f",
            "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        };
        for (const QString &text : texts)
            QCOMPARE(withHiddenShown(text), text);
    }

    static void placesCountUtf16Units()
    {
        const QList<HiddenSpan> expected{{3, 4, HiddenKind::Tags, "TAG×2", "ok"},
                                         {7, 1, HiddenKind::Invisible, "BOM", {}}};
        QCOMPARE(hiddenSpansOf(QString("😀a\U000e006f\U000e006b\ufeffb")), expected);
    }
};

FORGE_SUITE(HiddenTextTest);

} // namespace forge

#include "HiddenTextTest.moc"
