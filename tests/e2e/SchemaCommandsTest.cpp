#include "services/process/Process.h"
#include "services/schemas/Document.h"
#include "services/system/Files.h"
#include "services/system/Home.h"
#include "tests/rigs/Suite.h"

#include <QFloat16> // QCOMPARE asks whether JSON converts to it, which needs the whole type.
#include <QTemporaryDir>

namespace forge {

class SchemaCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    static void digestsComeFromAFileOrAPipeWithNoHome();
    static void aDiffNamesEachToolAndPrintsASharedChangeOnce();
    static void nothingThatAServerSaysCommandsTheTerminal();
    static void anApprovedListPassesUntilItDrifts();
    static void aRiskyToolIsApprovedOnlyByName();
    static void aRejectionStands();
    static void aStaleDigestApprovesNothing();
    static void instructionsAreReviewedToo();
    static void sarifPointsAtTheTool();
    static void argumentsAreValidated();
};

namespace {

Document stockTool(const std::string &name, const std::string &description = "Counts stock.")
{
    Document tool{{"name", name}, {"description", description}, {"annotations", {{"readOnlyHint", true}}}};
    tool["inputSchema"] = {{"type", "object"}, {"properties", {{"sku", {{"type", "string"}, {"maxLength", 8}}}}}};
    return tool;
}

/// A folder in which `forge schema` runs, with a home that does not exist. stock.json begins with three tools.
struct SchemaRig {
    SchemaRig() { save(); }

    void save(const QString &name = "stock.json") const
    {
        must(writeFile(folder.filePath(name), QByteArray::fromStdString(list.dump(2))));
    }

    Finished schema(const QStringList &arguments, const QByteArray &input = {}) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("FORGE_HOME", folder.filePath("home"));
        const QStringList command{installedPath("bin/forge"), "schema"};
        return must(runProcess({command + arguments, folder.path(), environment, {}, {input}}));
    }

    Document json(const QStringList &arguments, int status) const
    {
        const Finished finished = schema(arguments + QStringList{"--json"});
        if (finished.exitCode != status)
            abandonTest(QString("Exit status %1: %2").arg(finished.exitCode).arg(QString(finished.output)));
        return Document::parse(finished.output.toStdString());
    }

    /// "NAME STATE" for each tool that has drifted.
    QStringList drift(const QStringList &options = {}) const
    {
        const Finished finished = schema(QStringList{"check", "stock.json", "--format", "json"} + options);
        const Document report = Document::parse(finished.output.toStdString());
        QStringList tools;
        for (const Document &tool : report.at("tools"))
            tools << QString::fromStdString(tool["name"].get<std::string>() + ' ' + tool["state"].get<std::string>());
        if (finished.exitCode != (tools.isEmpty() ? 0 : 1))
            abandonTest("The exit status disagrees with the report.");
        tools.sort();
        return tools;
    }

    Document &tool(int place) { return list["tools"][place]; }

    QTemporaryDir folder;
    Document list{
        {"tools", {stockTool("count"), stockTool("find", "Finds a shelf."), stockTool("weigh", "Gives grams.")}}};
};

} // namespace

void SchemaCommandsTest::digestsComeFromAFileOrAPipeWithNoHome()
{
    const SchemaRig rig;
    const Document digests = rig.json({"digest", "stock.json"}, 0);
    QCOMPARE(digests["tools"].size(), 3U);
    const Finished piped = rig.schema({"digest", "-"}, QByteArray::fromStdString(rig.list["tools"].dump()));
    VERIFY_CONTAINS(piped.output, QString::fromStdString(digests["digest"]) + "  3 tools");
    VERIFY_CONTAINS(piped.output, QString::fromStdString(digests["tools"]["find"]) + "  find");

    const QByteArray canonical = rig.schema({"show", "stock.json", "--json"}).output;
    QCOMPARE(rig.schema({"digest", "-"}, canonical).output, piped.output);
    QCOMPARE(rig.json({"digest", "absent.json"}, 2)["error"]["code"], Document("not_found"));
    QCOMPARE(rig.schema({"check", "-"}, canonical).exitCode, 2);
    QVERIFY(!QFileInfo::exists(rig.folder.filePath("home")));
}

void SchemaCommandsTest::aDiffNamesEachToolAndPrintsASharedChangeOnce()
{
    SchemaRig rig;
    QVERIFY(rig.json({"diff", "stock.json", "stock.json"}, 0)["changes"].empty());
    for (Document &tool : rig.list["tools"])
        tool["inputSchema"]["properties"]["sku"]["maxLength"] = 80;
    rig.tool(1)["description"] = "Finds a bin.";
    rig.save("next.json");

    const Document changes = rig.json({"diff", "stock.json", "next.json"}, 1)["changes"];
    QCOMPARE(
        std::ranges::count_if(changes, [](const Document &change) { return change["kind"] == "constraint_loosened"; }),
        3);
    const QString text = rig.schema({"diff", "stock.json", "next.json"}).output;
    QCOMPARE(text.count("/inputSchema/properties/sku/maxLength"), 1);
    VERIFY_CONTAINS(text, "count, find, weigh");
    VERIFY_CONTAINS(text, "[-shelf");
    VERIFY_CONTAINS(text, "{+bin");
}

void SchemaCommandsTest::nothingThatAServerSaysCommandsTheTerminal()
{
    SchemaRig rig;
    const std::string poison = QString::fromUtf16(u"a\x1b[2J\u202e\x9b\r\nFORGED").toStdString();
    rig.tool(0) = stockTool(poison, poison);
    rig.tool(1)["description"] = poison;
    rig.tool(1)["inputSchema"]["properties"][poison] = {{"enum", {poison}}, {poison, poison}};
    rig.tool(2)[poison] = poison;
    rig.list["instructions"] = poison;
    rig.save("next.json");
    QCOMPARE(rig.schema({"approve", "stock.json"}).exitCode, 0);
    for (const QString command : {"digest next.json", "show next.json", "lint next.json", "diff stock.json next.json",
                                  "check next.json --lock stock.lock", "approve next.json"}) {
        QString text = rig.schema(command.split(' ')).output;
        if (!command.startsWith("show"))
            text += rig.schema(command.split(' ') << "--json").output;
        VERIFY_CONTAINS(text, "ESC");
        QVERIFY2(!text.contains(QRegularExpression(R"([\x{1b}\x{202e}\x{9b}\r]|\nFORGED)")), qPrintable(text));
    }
}

void SchemaCommandsTest::anApprovedListPassesUntilItDrifts()
{
    SchemaRig rig;
    VERIFY_CONTAINS(rig.schema({"check", "stock.json"}).errors, "There is no lock file");
    QCOMPARE(rig.json({"approve", "stock.json", "--note", "First look"}, 0)["decided"].size(), 3U);
    QCOMPARE(rig.drift(), QStringList());
    QCOMPARE(rig.schema({"diff", "stock.lock", "stock.json"}).exitCode, 0);

    rig.tool(0)["annotations"]["openWorldHint"] = true;
    rig.tool(1)["name"] = "locate";
    rig.tool(2) = {{"name", "ship"}, {"inputSchema", {{"type", "object"}}}};
    rig.save();
    QCOMPARE(rig.drift(), (QStringList{"count changed", "locate renamed", "ship new", "weigh removed"}));
    rig.json({"approve", "stock.json", "--tool", "locate", "--tool", "weigh"}, 0);
    QCOMPARE(rig.drift(), (QStringList{"count changed", "ship new"}));
    rig.json({"approve", "stock.json"}, 0);
    QCOMPARE(rig.drift(), QStringList());
    QCOMPARE(rig.json({"digest", "stock.lock"}, 0), rig.json({"digest", "stock.json"}, 0));
}

void SchemaCommandsTest::aRiskyToolIsApprovedOnlyByName()
{
    SchemaRig rig;
    QVERIFY(rig.json({"lint", "stock.json"}, 0)["findings"].empty());
    rig.tool(1)["description"] = "Finds\U000E0068\U000E0069 a shelf.";
    rig.save();
    QCOMPARE(rig.json({"lint", "stock.json"}, 1)["findings"][0]["rule"], Document("hidden_characters"));
    QCOMPARE(rig.json({"approve", "stock.json"}, 1)["held"], Document{"find"});
    QCOMPARE(rig.drift(), QStringList{"find new"});
    rig.json({"approve", "stock.json", "--tool", "find"}, 0);
    QCOMPARE(rig.drift(), QStringList());

    rig.tool(0)["annotations"]["readOnlyHint"] = false;
    rig.save();
    QCOMPARE(rig.json({"approve", "stock.json"}, 1)["changes"][0]["kind"], Document("annotation_changed"));
    QCOMPARE(rig.drift(), QStringList{"count changed"});
}

void SchemaCommandsTest::aRejectionStands()
{
    SchemaRig rig;
    rig.json({"approve", "stock.json"}, 0);
    rig.tool(2)["description"] = "Gives ounces.";
    rig.save();
    rig.json({"reject", "stock.json"}, 2);
    rig.json({"reject", "stock.json", "--tool", "weigh", "--note", "We are metric"}, 0);
    QVERIFY(rig.json({"approve", "stock.json"}, 0)["decided"].empty());
    QCOMPARE(rig.drift(), QStringList{"weigh rejected"});
    VERIFY_CONTAINS(rig.schema({"check", "stock.json"}).output, "weigh  We are metric");
    QCOMPARE(rig.drift({"--allow-rejected"}), QStringList());

    rig.tool(2)["description"] = "Gives pounds.";
    rig.save();
    QCOMPARE(rig.json({"approve", "stock.json"}, 1)["held"], Document{"weigh"});
    QCOMPARE(rig.drift({"--allow-rejected"}), QStringList{"weigh changed"});
    rig.tool(2)["description"] = "Gives grams.";
    rig.save();
    QCOMPARE(rig.drift(), QStringList());

    rig.tool(1)["name"] = "locate";
    rig.save();
    rig.json({"reject", "stock.json", "--tool", "locate"}, 0);
    QCOMPARE(rig.drift({"--allow-rejected"}), QStringList{"find removed"});
    rig.json({"approve", "stock.json", "--tool", "find"}, 0);
    QCOMPARE(rig.drift({"--allow-rejected"}), QStringList());
}

void SchemaCommandsTest::aStaleDigestApprovesNothing()
{
    SchemaRig rig;
    const Document read = rig.json({"digest", "stock.json"}, 0);
    rig.tool(0)["description"] = "Counts and sells stock.";
    rig.save();
    const QStringList approve{"approve", "stock.json", "--digest"};
    rig.json(approve + QStringList{QString::fromStdString(read["digest"])}, 1);
    rig.json(approve + QStringList{QString::fromStdString(read["tools"]["count"]), "--tool", "count"}, 1);
    rig.json(approve + QStringList{"", "--tool", "count"}, 2);
    rig.json({"approve", "stock.json", "--tool", "find", "--tool", "fnd"}, 2);
    rig.json({"approve", "stock.json", "--tool", ""}, 2);
    QVERIFY(!QFileInfo::exists(rig.folder.filePath("stock.lock")));
    rig.json(approve + QStringList{QString::fromStdString(read["tools"]["find"]).section(':', 1), "--tool", "find"}, 0);
    QCOMPARE(rig.drift(), (QStringList{"count new", "weigh new"}));
}

void SchemaCommandsTest::instructionsAreReviewedToo()
{
    SchemaRig rig;
    rig.save("silent.json");
    rig.list["instructions"] = "Count before you weigh.";
    rig.save();
    QCOMPARE(rig.json({"diff", "silent.json", "stock.json"}, 1)["changes"][0]["kind"],
             Document("instructions_changed"));
    const QString digest = QString::fromStdString(rig.json({"digest", "stock.json"}, 0)["digest"]);
    rig.json({"approve", "stock.json", "--digest", digest}, 1);
    QCOMPARE(rig.drift(), QStringList{" new"});
    rig.json({"approve", "stock.json", "--instructions"}, 0);
    QCOMPARE(rig.drift(), QStringList());
    rig.list["instructions"] = "Weigh before you count.";
    rig.save();
    QCOMPARE(rig.drift(), QStringList{" changed"});

    const QStringList withoutThem{"approve", "silent.json", "--lock", "stock.lock"};
    QCOMPARE(rig.json(withoutThem, 1)["held"], Document{""});
    QCOMPARE(rig.json(withoutThem + QStringList{"--instructions"}, 0)["removed"], Document{""});
    VERIFY_CONTAINS(rig.schema({"check", "stock.lock"}).errors, "is a lock file");
}

void SchemaCommandsTest::sarifPointsAtTheTool()
{
    SchemaRig rig;
    rig.json({"approve", "stock.json"}, 0);
    const QStringList check{"check", "new list.json", "--lock", "stock.lock", "--format", "sarif"};
    rig.save("new list.json");
    QCOMPARE(rig.json(check, 0)["runs"][0]["results"], Document::array());

    rig.tool(1)["annotations"]["readOnlyHint"] = false;
    rig.tool(2)["description"] = "Gives grams. See [the scale](x).";
    rig.save("new list.json");
    const Document run = rig.json(check, 1)["runs"][0];
    const QString escaped = R"(\[the scale\](x))";
    VERIFY_CONTAINS(QString::fromStdString(run["results"][1]["message"]["text"]), escaped);
    const Document &result = run["results"][0];
    QCOMPARE(result["ruleId"], Document("annotation_changed"));
    QCOMPARE(run["tool"]["driver"]["rules"][0]["id"], result["ruleId"]);
    QCOMPARE(result["level"], Document("error"));
    const Document &place = result["locations"][0]["physicalLocation"];
    QCOMPARE(place["artifactLocation"]["uri"], Document("new%20list.json"));
    const QString fromThere =
        QString::fromStdString(rig.list.dump(2)).section('\n', place["region"]["startLine"].get<int>() - 1);
    QVERIFY(fromThere.startsWith("    {") && fromThere.contains("Finds a shelf") && !fromThere.contains("Counts"));
}

void SchemaCommandsTest::argumentsAreValidated()
{
    const SchemaRig rig;
    const QStringList validate{"validate", "stock.json", "count", "--args"};
    QCOMPARE(rig.schema(validate + QStringList{R"({"sku": "A-1"})"}).exitCode, 0);
    const Finished tooLong = rig.schema(validate + QStringList{R"({"sku": "123456789"})"});
    QCOMPARE(tooLong.exitCode, 1);
    VERIFY_CONTAINS(tooLong.errors, "sku");
    QCOMPARE(rig.schema(validate + QStringList{R"({"sku": "123456789", "sku": "A"})"}).exitCode, 2);
}

FORGE_SUITE(SchemaCommandsTest);

} // namespace forge

#include "SchemaCommandsTest.moc"
