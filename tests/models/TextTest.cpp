#include "models/Text.h"
#include "tests/rigs/Suite.h"

namespace forge {

class TextTest : public QObject
{
    Q_OBJECT

private slots:
    void outsideTextCannotCommandATerminal();
    void aCommandLineShowsWhereArgumentsEnd();
    void aHeadlineIsCutAtAWord();
};

void TextTest::outsideTextCannotCommandATerminal()
{
    QCOMPARE(printable("\x1b[31mred\x1b[0m\r\n\tnext"), "red\n\tnext");
    QCOMPARE(printable("\x1b]0;title\x07"), "<U+001B>]0;title<U+0007>");
    QCOMPARE(printable("passed\rfailed"), "passed<U+000D>failed");
    QCOMPARE(printable(QString("a") + QChar(0x202e) + "b"), "a<U+202E>b");
    QCOMPARE(printable("// note\u2028run();"), "// note<U+2028>run();");
    QCOMPARE(printable("a\u200b\U000e0041\U0001f528"), "a<U+200B><U+E0041>\U0001f528");
}

void TextTest::aCommandLineShowsWhereArgumentsEnd()
{
    QCOMPARE(commandLine({"sh", "-c", "echo it's", ""}), "sh -c 'echo it'\\''s' ''");
}

void TextTest::aHeadlineIsCutAtAWord()
{
    QCOMPARE(headline("\n Refuse a reservation beyond the stock\nMore", 24), "Refuse a reservation…");
}

FORGE_SUITE(TextTest);

} // namespace forge

#include "TextTest.moc"
