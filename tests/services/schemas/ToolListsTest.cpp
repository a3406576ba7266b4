#include "services/schemas/ToolLists.h"
#include "services/schemas/Document.h"
#include "services/system/Digest.h"
#include "services/system/Files.h"
#include "tests/rigs/Suite.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace forge {

class ToolListsTest : public QObject
{
    Q_OBJECT

private slots:
    static void digestsCoverTheCanonicalTools();
    static void referenceDigestsMatch();
    static void everyWayOfSavingGivesTheSameList();
    static void filesWithAByteOrderMarkGiveTheSameList();
    static void instructionsHaveADigestOfTheirOwn();
    static void badListsNameTheirCauseAndPlace();
    static void limitsAreKept();
    static void damagedListsAreReadAsTheLibraryReadsThem();
};

namespace {

constexpr const char *pickTool = R"({"name": "pick", "inputSchema": {"type": "object"}, "x-cost": 1.50})";
constexpr const char *countTool =
    R"({"name": "count", "description": "Zählt", "inputSchema": {"properties": {"name": {}}}})";

/// `pattern` with the two tools in place of %1 and %2.
QByteArray withTwoTools(const QString &pattern)
{
    return QString(pattern).replace("%1", pickTool).replace("%2", countTool).replace("\\n", "\n").toUtf8();
}

ToolList cleanList()
{
    return must(readToolList(withTwoTools(R"({"tools": [%1, %2]})"), "list"));
}

} // namespace

void ToolListsTest::digestsCoverTheCanonicalTools()
{
    const QByteArray first = R"({"description":"Zählt","inputSchema":{"properties":{"name":{}}},"name":"count"})";
    const QByteArray second = R"({"inputSchema":{"type":"object"},"name":"pick","x-cost":1.5})";
    const ToolList expected{digestOf('[' + first + ',' + second + ']'),
                            {{"count", digestOf(first), first}, {"pick", digestOf(second), second}}};
    QCOMPARE(cleanList(), expected);
    QCOMPARE(must(readToolList("[]", "list")).digest, digestOf("[]"));

    const ToolList wide =
        must(readToolList(R"([{"name": "\ufb33"}, {"name": "\ud83d\ude00"}, {"name": "Z"}])", "list"));
    QCOMPARE(wide.tools[1].name, QString::fromUtf16(u"\U0001F600"));
}

void ToolListsTest::referenceDigestsMatch()
{
    if (qEnvironmentVariableIsEmpty("FORGE_TEST_DATA"))
        QSKIP("FORGE_TEST_DATA is not set");
    const QString folder = qEnvironmentVariable("FORGE_TEST_DATA") + "/tool-lists/";
    const Document expected = Document::parse(must(readFile(folder + "digests.json", 1 << 24)).toStdString());
    QVERIFY(!expected.empty());
    for (const auto &[file, digests] : expected.items()) {
        const ToolList list = must(readToolListFile(folder + file.c_str()));
        Document found{{"digest", list.digest.toStdString()}};
        for (const ServedTool &tool : list.tools)
            found["tools"][tool.name.toStdString()] = tool.digest.toStdString();
        QVERIFY2(found == digests, file.c_str());
    }
}

void ToolListsTest::everyWayOfSavingGivesTheSameList()
{
    const QStringList forms{
        R"([%2, %1])",
        R"(\n {"_meta": {"tools": [{"name": "decoy"}]}, "tools": [%2, %1], "nextCursor": null}\n\n)",
        R"({"jsonrpc": "2.0", "id": 1, "result": {"resultType": "complete", "ttlMs": 0, "tools": [%1, %2]}})",
        R"({"id": 0, "error": {"code": -32601}}\n{"id": 1, "result": {"tools": [%1, %2]}})",
        R"({"result": {"capabilities": {"tools": {}}}}\n{"method": "ping"}\n{"result": {"tools": [%1, %2]}})",
        R"({"result": {"tools": [%1], "nextCursor": "2"}}\n{"result": {"tools": [%2]}})",
        R"(data: {"result": {"tools": [%1, %2]}})",
        R"(: hello\nid: 7\ndata:\n\nevent: message\ndata: {"result":\ndata: {"tools": [%1, %2]}}\n\n)"};
    for (const QString &form : forms) {
        QCOMPARE(must(readToolList(withTwoTools(form), "list")), cleanList());
        QCOMPARE(must(readToolList(withTwoTools(form).replace('\n', "\r\n"), "list")), cleanList());
    }
}

void ToolListsTest::filesWithAByteOrderMarkGiveTheSameList()
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("tools.json");
    for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
        const QByteArray bytes =
            QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString(withTwoTools("[%1, %2]")));
        must(writeFile(path, bytes));
        QCOMPARE(must(readToolListFile(path)), cleanList());
    }
    must(writeFile(path, "\xef\xbb\xbf" + QString(withTwoTools("[%2]")).toLatin1()));
    VERIFY_CONTAINS(refusal(readToolListFile(path)).message, "not UTF-8");
    QCOMPARE(refusal(readToolListFile(folder.path())).code, ErrorCode::BadInput);
}

void ToolListsTest::instructionsHaveADigestOfTheirOwn()
{
    for (const char *form : {R"({"instructions": "Be\tbrief", "tools": [%1, %2]})",
                             R"({"result": {"instructions": "Be\u0009brief"}} {"result": {"tools": [%1, %2]}})"}) {
        const ToolList list = must(readToolList(withTwoTools(form), "list"));
        QCOMPARE(list.digest, cleanList().digest);
        QCOMPARE(list.instructions, (ServerInstructions{"Be\tbrief", digestOf(R"("Be\tbrief")")}));
    }
}

void ToolListsTest::badListsNameTheirCauseAndPlace()
{
    const QMap<QString, QString> cases{
        {" ", "list holds no list of tools."},
        {R"({"mcpServers": {}})", "list holds no list of tools."},
        {R"([%1,\n%2,\n  %1])", "list, line 3, column 3: A second tool is named “pick”; the first is on line 1."},
        {R"({"tools": [%1], "nextCursor": "2"})", "unfinished list"},
        {R"({"tools": [%1], "nextCursor": ""})", "unfinished list"},
        {R"({"tools": [%1],\n"tools": [%2]})", "line 2, column 7: The key “tools” is given twice"},
        {R"([%1,\n{"name": 7}])", "line 2, column 1: This tool has no name."},
        {R"([%1, 0])", "Entry 2 of this list is not a tool."},
        {R"({"tools": {"pick": %1}})", "no array of tools"},
        {R"({"tools": [%1], "result": {"tools": [%2]}})", "a second list"},
        {R"([%1]\n[%2])", "line 2, column 1: The file has a second list"},
        {R"({"id": 1, "error": {"message": "Unauthorized"}})", "Unauthorized"},
        {R"({"instructions": "a"} {"instructions": "b", "tools": []})", "given again"},
        {R"({"instructions": ["a"], "tools": []})", "not text"},
        {R"([%1,\n])", "line 2, column 1: This is not valid JSON"},
        {R"([%1)", "unexpected end of input"},
        {R"(Server running on stdio\n[%1])",
         "line 1, column 1: This is not valid JSON, near “Server running on stdio”"},
        {R"(event: message\ndata: [%1,])", "line 2, column 76: This is not valid JSON"}};
    for (const auto &[pattern, cause] : cases.asKeyValueRange()) {
        const Error error = refusal(readToolList(withTwoTools(pattern), "list"));
        VERIFY_CONTAINS(error.message, cause);
        QCOMPARE(error.code, ErrorCode::BadInput);
        QVERIFY(!error.next.isEmpty());
    }
}

void ToolListsTest::limitsAreKept()
{
    const auto toolOf = [](qint64 size) { return R"([{"name":")" + QByteArray(size - 11, 'a') + R"("}])"; };
    QCOMPARE(must(readToolList(toolOf(ToolListLimits::toolBytes), "list")).tools[0].json.size(),
             ToolListLimits::toolBytes);
    QCOMPARE(refusal(readToolList(toolOf(ToolListLimits::toolBytes + 1), "list")).code, ErrorCode::TooLarge);
    const QByteArray tooMany = '[' + QByteArray(R"({"name":"a"},)").repeated(ToolListLimits::tools + 1);
    VERIFY_CONTAINS(refusal(readToolList(tooMany, "list")).message, "more tools than the limit");
}

void ToolListsTest::damagedListsAreReadAsTheLibraryReadsThem()
{
    const QByteArray whole =
        withTwoTools(R"([%1, %2, {"name": "z", "b": [1e2, -7, null, true, "\u00e9\""], "a": {}}])");
    const QByteArray marks = R"({}[],:"\0-e.)";
    QRandomGenerator random(5);
    int accepted = 0;
    for (int round = 0; round < 20'000; ++round) {
        QByteArray text = whole;
        for (int edit = random.bounded(3); edit >= 0; --edit) {
            const QByteArray part = random.bounded(2) == 0
                                        ? marks.mid(random.bounded(marks.size()), 1)
                                        : whole.mid(random.bounded(whole.size()), random.bounded(20));
            text.replace(random.bounded(text.size() - 4), random.bounded(4), part);
        }
        const Result<ToolList> list = readToolList(text, "list");
        if (!list)
            continue;
        ++accepted;
        Document tools = Document::parse(text.toStdString());
        std::ranges::sort(tools.get_ref<Document::array_t &>(), {},
                          [](const Document &tool) { return tool["name"].get<std::string>(); });
        QCOMPARE(list->tools.size(), std::ssize(tools));
        for (qsizetype at = 0; at < list->tools.size(); ++at)
            QVERIFY2(documentOf(list->tools[at]) == tools[at], text.constData());
    }
    QVERIFY(accepted > 1000);
}

FORGE_SUITE(ToolListsTest);

} // namespace forge

#include "ToolListsTest.moc"
