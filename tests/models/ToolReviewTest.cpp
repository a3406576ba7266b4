#include "models/items/ToolJson.h"
#include "models/items/ToolPage.h"
#include "models/items/ToolRows.h"
#include "models/items/ToolText.h"
#include "services/schemas/LockFile.h"
#include "services/schemas/SchemaDiffing.h"
#include "services/schemas/SchemaLint.h"
#include "services/schemas/ToolLists.h"
#include "tests/rigs/Suite.h"

#include <QAbstractItemModelTester>

namespace forge {

class ToolReviewTest : public QObject
{
    Q_OBJECT

private slots:
    void groupCoversOnlyWhatWasSeen();
    void changeFromAnUnapprovedVersionIsNotTheWholeStory();
    void notesOnChangesGoIntoTheApproval();
    void pageOfAChangeShowsValuesThatHelp();
    void takingBackRestoresTheEarlierApproval();
    void renameMovesTheApproval();
    void decisionsDuringASaveGoIntoTheNext();
    void rowsFollowDecisions();
    void hiddenTextIsWrittenOut();
    void jsonStandsLineByLine();
};

namespace {

/// Each tool is "NAME DESCRIPTION", and all have `more`.
ToolList listNamed(const QStringList &tools, const QString &more = {})
{
    QStringList json;
    for (const QString &tool : tools) {
        json << QString(R"({"name":"%1","description":"%2","inputSchema":{"type":"object"}%3})")
                    .arg(tool.section(' ', 0, 0), tool.section(' ', 1), more);
    }
    return must(readToolList(('[' + json.join(',') + ']').toUtf8(), "list"));
}

ToolLock lockApproving(const ToolList &list)
{
    ToolLock lock;
    for (const ServedTool &tool : list.tools)
        lock.tools[tool.name].decide(tool, ToolDecision::Approved, "earlier");
    return lock;
}

ToolDecisions decisionsBetween(const ToolList &before, const ToolList &after, const ToolLock &lock)
{
    return ToolDecisions(ToolReview::of(before, after, diffToolLists(before, after), lintToolList(after), lock));
}

int placeNamed(const ToolDecisions &decisions, const QString &name)
{
    const QList<ReviewedTool> &tools = decisions.review().tools;
    return static_cast<int>(std::ranges::find(tools, name, &ReviewedTool::title) - tools.begin());
}

void saveInto(ToolLock &lock, ToolDecisions &decisions)
{
    for (const RulingChange &change : decisions.beginSaving())
        setRuling(lock, change.name, change.to);
    decisions.saved(rulingsOf(lock));
}

const QString spelledDefault = R"(,"annotations":{"idempotentHint":false})";

} // namespace

void ToolReviewTest::groupCoversOnlyWhatWasSeen()
{
    const ToolList before = listNamed({"plain Reads.", "edited Sends.", R"(hiding Finds\u202e it.)"});
    const ToolList after =
        listNamed({"plain Reads.", "edited Sends twice.", R"(hiding Finds\u202e it.)"}, spelledDefault);
    ToolDecisions decisions = decisionsBetween(before, after, lockApproving(before));
    QCOMPARE(decisions.review().changes.size(), 2);
    const int wording = 0;
    const int shared = 1;
    const int edited = placeNamed(decisions, "edited");
    QCOMPARE(decisions.holdOn(placeNamed(decisions, "plain"), shared), ToolHold::None);
    QCOMPARE(decisions.holdOn(placeNamed(decisions, "hiding"), shared), ToolHold::HighRisk);
    QCOMPARE(decisions.holdOn(placeNamed(decisions, "hiding")), ToolHold::HighRisk);
    QCOMPARE(decisions.holdOn(edited, shared), ToolHold::OtherChanges);
    QCOMPARE(decisions.holdOn(placeNamed(decisions, "plain")), ToolHold::Unread);

    decisions.decide({{}, ToolDecision::Approved, {}, wording});
    QCOMPARE(decisions.holdOn(edited, shared), ToolHold::None);
    decisions.undo();
    QCOMPARE(decisions.holdOn(edited, shared), ToolHold::OtherChanges);
}

void ToolReviewTest::changeFromAnUnapprovedVersionIsNotTheWholeStory()
{
    const QStringList tools{"known Reads.", "other Lists.", "unknown Sends."};
    const ToolLock lock = lockApproving(listNamed({"known Reads.", "other Was different.", "stale Is long gone."}));
    const ToolDecisions decisions = decisionsBetween(listNamed(tools), listNamed(tools, spelledDefault), lock);
    QCOMPARE(decisions.holdOn(placeNamed(decisions, "known"), 0), ToolHold::None);
    QCOMPARE(decisions.holdOn(placeNamed(decisions, "other"), 0), ToolHold::OtherChanges);
    QCOMPARE(decisions.holdOn(placeNamed(decisions, "unknown"), 0), ToolHold::Unread);
    QCOMPARE(decisions.tool(placeNamed(decisions, "stale")).fate(), ToolFate::Removed);
    QCOMPARE(decisions.tally().open, 4);

    // Nobody has approved the removal of what was never approved.
    QCOMPARE(statusOf(decisionsBetween(listNamed({"gone Was here."}), {}, {}), {0}).word, "Not in the lock file");
}

void ToolReviewTest::notesOnChangesGoIntoTheApproval()
{
    const ToolList before = listNamed({"a Reads.", "b Lists."});
    ToolLock lock = lockApproving(before);
    ToolDecisions decisions =
        decisionsBetween(before, listNamed({"a Reads twice.", "b Lists all."}, spelledDefault), lock);
    const int a = placeNamed(decisions, "a");
    const int shared = decisions.tool(a).changes.last().row;
    decisions.decide({{}, ToolDecision::Approved, "a default", shared});
    decisions.decide({{}, ToolDecision::Approved, "reworded", shared});
    decisions.undo();
    QCOMPARE(statusOf(decisions, {.change = shared}).word, "Marked as read, 2 not approved");

    decisions.decide({{a}, ToolDecision::Approved, "harmless"});
    saveInto(lock, decisions);
    QCOMPARE(lock.tools["a"].approved.value().note, "a default; harmless");
    decisions.decide({{a}, ToolDecision::Approved, "edited"});
    QCOMPARE(decisions.noteOn(a), "edited");
    QCOMPARE(decisions.outstandingMarks(), 1);

    decisions.decide({{placeNamed(decisions, "b")}, ToolDecision::Rejected, "too much"});
    QCOMPARE(decisions.noteOn(placeNamed(decisions, "b")), "too much");
    QCOMPARE(decisions.outstandingMarks(), 0);
}

void ToolReviewTest::pageOfAChangeShowsValuesThatHelp()
{
    const auto pageOf = [](const QString &more) {
        const QStringList tools{"a Reads.", "b Lists."};
        return ToolPage::ofChange(decisionsBetween(listNamed(tools), listNamed(tools, more), {}), 0).text();
    };
    VERIFY_CONTAINS(
        pageOf(R"(,"outputSchema":{"type":"object","properties":{"total":{"type":"integer","minimum":0}}})"),
        "\n{\n  \"properties\": {\n    \"total\": {\n");
    const QString hint = pageOf(R"(,"annotations":{"readOnlyHint":true})");
    VERIFY_CONTAINS(hint, "read-only");
    QVERIFY(!hint.contains("true"));
}

void ToolReviewTest::takingBackRestoresTheEarlierApproval()
{
    const ToolList before = listNamed({"send Sends."});
    const ToolLock original = lockApproving(before);
    ToolLock lock = original;
    ToolDecisions decisions = decisionsBetween(before, listNamed({"send Sends twice."}), lock);
    decisions.decide({{0}, ToolDecision::Approved});
    saveInto(lock, decisions);
    decisions.decide({{0}, ToolDecision::Rejected, "on second thoughts"});
    saveInto(lock, decisions);
    QVERIFY(approvedList(lock) == before);
    QCOMPARE(decisions.noteOn(0), "on second thoughts");
    decisions.decide({{0}});
    saveInto(lock, decisions);
    QVERIFY(lock == original);
}

void ToolReviewTest::renameMovesTheApproval()
{
    const ToolList before = listNamed({"count_stock Counts what is on the shelves of one warehouse."});
    const ToolList after = listNamed({"count_items Counts what is on the shelves of one warehouse."});
    ToolLock lock = lockApproving(before);
    ToolDecisions decisions = decisionsBetween(before, after, lock);
    QCOMPARE(decisions.tool(0).fate(), ToolFate::Renamed);
    decisions.decide({{0}, ToolDecision::Approved});
    saveInto(lock, decisions);
    QVERIFY(approvedList(lock) == after);
    decisions.undo();
    saveInto(lock, decisions);
    QVERIFY(lock == lockApproving(before));
}

void ToolReviewTest::decisionsDuringASaveGoIntoTheNext()
{
    ToolDecisions decisions = decisionsBetween({}, listNamed({"a Reads.", "b Lists.", "c Sends."}), {});
    decisions.decide({{0}, ToolDecision::Approved});
    const QList<RulingChange> first = decisions.beginSaving();
    decisions.decide({{1}, ToolDecision::Approved});
    decisions.decide({{2}, ToolDecision::Rejected});
    QVERIFY(decisions.beginSaving().isEmpty());
    QCOMPARE(decisions.tally().saving, 3);

    decisions.saved({{first.first().name, first.first().to}});
    QCOMPARE(decisions.beginSaving().size(), 2);
    decisions.notSaved();
    QCOMPARE(summaryOf(decisions.tally()), "2 to review · 1 approved");
    QCOMPARE(decisions.undo().tools, QList{0});
    QVERIFY(!decisions.canUndo());
}

void ToolReviewTest::rowsFollowDecisions()
{
    const ToolList before = listNamed({"read_file Reads.", "write Writes."});
    const ToolList after = listNamed({"read_file Reads.", R"(r\u0435ad_file Takes.)", "write Writes twice."});
    ToolLock lock = lockApproving(before);
    ToolDecisions decisions = decisionsBetween(before, after, lock);
    RowModel model;
    const QAbstractItemModelTester tester(&model);
    const auto listed = [&](const ToolFilter &filter) {
        model.mergeById(rowsOf(decisions, filter));
        QStringList lines;
        for (const ListRow &row : model.rows()) {
            if (!row.heading)
                lines << row.title + ": " + row.word;
        }
        return lines;
    };
    const QString lookAlike = u"r\u0435<U+0435>ad_file: Look-alike"_qs;
    QCOMPARE(listed({.onlyOpen = true}), QStringList({lookAlike, "write: Changed"}));
    QCOMPARE(model.rows().first().title, "High risk");
    QVERIFY(listed({}).contains("read_file: Approved"));

    decisions.decide({{placeNamed(decisions, "write")}, ToolDecision::Rejected});
    QCOMPARE(listed({.matches = decisions.review().matching("TWICE writes")}), QStringList{"write: Saving…"});
    saveInto(lock, decisions);
    QVERIFY(listed({}).contains("write: Rejected"));
    QCOMPARE(listed({.byChange = true}).size(), 2);
    QCOMPARE(listed({.onlyOpen = true}), QStringList{lookAlike});
}

void ToolReviewTest::hiddenTextIsWrittenOut()
{
    const QString text = u"a\u202eb\x1b[8m \U000E0068\U000E0069"_qs + QString(50, '\n') + "end";
    QCOMPARE(plainOf(styled(text, RunFace::Plain, {{0, 3}}, RunMark::Added)),
             u"a<RLO>b<ESC>[8m <TAG×2: hi><49 blank lines>end"_qs);
    QCOMPARE(plainOf(styledName("two words\n", false)), "two<U+0020>words<U+000A>");

    // Beside Hebrew an isolate is no finding.
    QCOMPARE(plainOf(styled(u"\u2067\u05d0\u2069 ab"_qs, RunFace::Plain)), u"<RLI>\u05d0<PDI> ab"_qs);

    const StyledText longText =
        styled(QString("word ").repeated(2000) + u"\U0001F600"_qs.repeated(2000), RunFace::Plain);
    QString joined;
    for (const StyledText &piece : piecesOf(longText)) {
        QVERIFY(plainOf(piece).size() < 2000 && plainOf(piece).isValidUtf16());
        joined += plainOf(piece);
    }
    QCOMPARE(joined, plainOf(longText));
}

void ToolReviewTest::jsonStandsLineByLine()
{
    const ReviewedTool tool{listNamed({"a Says {x}, [y]."}, R"(,"tags":["one"])").tools.first(),
                            listNamed({R"(a Says \"\u200b.)"}, R"(,"tags":["new","one"],"x":{})").tools.first()};
    QStringList changed;
    for (const ListingRow &row : indentedJsonOf(tool).rows) {
        if (row.right.kind == LineKind::Added)
            changed << row.left.text.trimmed() + " > " + row.right.text.trimmed();
    }
    const QStringList expected{R"("description": "Says {x}, [y].", > "description": "Says \"\u200b.",)", R"( > "new",)",
                               R"( > "x": {})"};
    QCOMPARE(changed, expected);
    const Listing canonical = canonicalJsonOf(tool);
    QCOMPARE(canonical.files.last().remark, tool.before->digest);
    QCOMPARE(canonical.rows.last().right.text.toUtf8(), tool.before->json);
}

FORGE_SUITE(ToolReviewTest);

} // namespace forge

#include "ToolReviewTest.moc"
