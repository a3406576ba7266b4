#include "app/studio/SchemaFiles.h"
#include "services/schemas/LockFile.h"
#include "services/schemas/ToolLists.h"
#include "tests/rigs/Suite.h"
#include "ui/schemas/ToolReviewer.h"
#include "ui/widgets/Sheet.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace forge {

class ToolReviewWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void listIsReviewedByKeyboardAlone();
    void sharedChangeApprovesOnlyWhatWasSeen();
    void marksAreNotDroppedUnasked();
    void themeIsChosenAndFollowed();
    void failedSaveIsNoDecision();
    void decisionOfAnotherProcessIsNotOverwritten();
    void closingWaitsForTheSave();
    void twoListsShowWhatIsStillUnapproved();
    void anotherLockFileCanBeChosen();
    void lockFileAloneIsDocumentation();
    void brokenFileShowsTheReadersMessage();
};

namespace {

QString reviewedTool(const QString &name, const QString &description, const QString &more = {})
{
    return QString(R"({"name":"%1","description":"%2","inputSchema":{"type":"object"}%3})")
        .arg(name, description, more);
}

/// The window on files of its own, worked by keys alone.
class ToolWindowRig
{
public:
    QString path(const QString &name) const { return m_folder.filePath(name); }

    QString write(const QString &name, const QStringList &tools, const QString &instructions = {}) const
    {
        const QString more = instructions.isEmpty() ? QString() : QString(R"(,"instructions":"%1")").arg(instructions);
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly))
            abandonTest(file.errorString());
        file.write(QString(R"({"tools":[%1]%2})").arg(tools.join(','), more).toUtf8());
        return file.fileName();
    }

    void show(const QStringList &paths)
    {
        window.reset(openToolLists(paths, path("studio.ini")));
        new QAbstractItemModelTester(&list().rows(), window.get());
        window->show();
    }

    void open(const QStringList &paths)
    {
        show(paths);
        settle();
    }

    /// Waits for the page and for the save.
    void settle()
    {
        await([&] {
            window->activateWindow();
            return window->isActiveWindow() && window->findChild<ToolPanel *>()->isReady() && !decisions().isSaving();
        });
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        settle();
    }

    /// Opens the sheet for a group, and gives what it says.
    QString openSheet(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        await([] { return QApplication::activeModalWidget() != nullptr; });
        QWidget *sheet = QApplication::activeModalWidget();
        sheet->activateWindow();
        await([sheet] { return sheet->isActiveWindow(); });
        return textOf(*sheet);
    }

    void approveAll()
    {
        while (decisions().tally().open > 0)
            press(Qt::Key_A);
    }

    static QString textOf(const QWidget &parent)
    {
        QStringList texts;
        for (const QLabel *label : parent.findChildren<QLabel *>()) {
            if (label->isVisible())
                texts << label->text();
        }
        return texts.join('\n');
    }

    /// "name: word" for each row that is no heading.
    QStringList rows() const
    {
        QStringList all;
        for (const ListRow &row : list().rows().rows()) {
            if (!row.heading)
                all << row.title + ": " + row.word;
        }
        return all;
    }

    RowList &list() const { return window->findChild<ToolBrowser *>()->list(); }
    QString current() const { return list().currentIndex().data().toString(); }
    QString page() const { return window->findChild<ToolPageView *>()->page().text(); }
    const ToolDecisions &decisions() const { return window->findChild<ToolReviewer *>()->decisions(); }
    ToolLock lock(const QString &name = "tools.lock") const { return must(readLockFile(path(name))); }

private:
    void await(const std::function<bool()> &condition) const
    {
        if (!QTest::qWaitFor(condition, 30'000))
            abandonTest("Waited in vain. In sight:\n" + textOf(*window));
    }

    QTemporaryDir m_folder;

public:
    std::unique_ptr<QWidget> window;
};

} // namespace

void ToolReviewWindowTest::listIsReviewedByKeyboardAlone()
{
    ToolWindowRig rig;
    rig.open({rig.write("tools.json",
                        {reviewedTool("count", "Counts <b>stock</b>."), reviewedTool("note", R"(Notes\u202e it.)"),
                         reviewedTool("ship", "Ships an order.")},
                        "Count before you ship.")});
    QCOMPARE(rig.current(), "note");
    VERIFY_CONTAINS(rig.page(), "Notes<RLO> it.");
    VERIFY_CONTAINS(rig.textOf(*rig.window), "Decisions go to tools.lock");
    QVERIFY(!QFileInfo::exists(rig.path("tools.lock")));

    rig.press(Qt::Key_C);
    QTest::keyClicks(QApplication::focusWidget(), "a reversal");
    rig.press(Qt::Key_Return);
    rig.press(Qt::Key_R);
    QCOMPARE(rig.lock().tools["note"].rejected.value().note, "a reversal");
    QVERIFY(!rig.lock().tools["note"].approved);

    rig.press(Qt::Key_Slash);
    QTest::keyClicks(QApplication::focusWidget(), "STOCK");
    QTRY_COMPARE(rig.rows(), QStringList{"count: New"});
    rig.press(Qt::Key_Return);
    VERIFY_CONTAINS(rig.page(), "Counts <b>stock</b>.");
    rig.press(Qt::Key_A);
    QCOMPARE(rig.rows(), QStringList{"count: Approved"});
    rig.press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(rig.lock().tools.keys(), QStringList{"note"});

    // What is copied is what the digest covers.
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_K, Qt::ControlModifier);
    QTRY_VERIFY(QApplication::activePopupWidget());
    QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), "copy the canon");
    QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Return);
    rig.settle();
    rig.press(Qt::Key_A);
    const QByteArray copied = QApplication::clipboard()->text().toUtf8();
    QCOMPARE(rig.lock().tools["count"].approved.value().subject.digest,
             "sha256:" + QCryptographicHash::hash(copied, QCryptographicHash::Sha256).toHex());

    rig.press(Qt::Key_Escape);
    QTRY_COMPARE(rig.rows().size(), 4);
    rig.press(Qt::Key_N);
    rig.approveAll();
    QCOMPARE(rig.lock().instructions.approved.value().subject.text, "Count before you ship.");
    QCOMPARE(approvedList(rig.lock()).tools.size(), 2);
    VERIFY_CONTAINS(rig.textOf(*rig.window), "3 approved · 1 rejected");
}

void ToolReviewWindowTest::sharedChangeApprovesOnlyWhatWasSeen()
{
    ToolWindowRig rig;
    const auto tools = [](const QString &more, const QString &ofC) {
        return QStringList{reviewedTool("a", "Reads.", more), reviewedTool("b", "Lists.", more),
                           reviewedTool("c", ofC, more), reviewedTool("d", R"(Finds\u202e it.)", more)};
    };
    rig.open({rig.write("tools.json", tools({}, "Sends.") << reviewedTool("gone", "Is withdrawn soon."))});
    rig.approveAll();
    rig.open({rig.path("tools.lock"),
              rig.write("next.json", tools(R"(,"annotations":{"idempotentHint":false})", "Sends, and copies."))});
    const auto stillOld = [&rig] {
        QStringList names;
        for (const ServedTool &tool : approvedList(rig.lock()).tools) {
            if (!tool.json.contains("idempotentHint"))
                names << tool.name;
        }
        return names;
    };

    rig.press(Qt::Key_G);
    QCOMPARE(rig.rows().size(), 3);
    rig.press(Qt::Key_End);
    const QString sheet = rig.openSheet(Qt::Key_A);
    VERIFY_CONTAINS(sheet, "2 tools will be approved\na, b");
    VERIFY_CONTAINS(sheet, "1 has other changes, and stays to review\nc");
    QTest::keyClicks(QApplication::focusWidget(), "only a default");
    rig.press(Qt::Key_Return);
    QCOMPARE(stillOld(), QStringList({"c", "d", "gone"}));
    QCOMPARE(rig.lock().tools["b"].approved.value().note, "only a default");

    // The two changes that are left each belong to one tool, whose whole page is shown.
    rig.press(Qt::Key_A);
    rig.press(Qt::Key_A);
    QCOMPARE(stillOld(), QStringList{"d"});
    QVERIFY(!rig.lock().tools.contains("gone"));
    QVERIFY(!QFileInfo::exists(rig.path("next.lock")));
}

void ToolReviewWindowTest::marksAreNotDroppedUnasked()
{
    ToolWindowRig rig;
    rig.open({rig.write("tools.json", {reviewedTool("a", "Reads."), reviewedTool("b", "Lists.")})});
    rig.approveAll();
    const QString more = R"(,"annotations":{"idempotentHint":false})";
    rig.open(
        {rig.write("tools.json", {reviewedTool("a", "Reads twice.", more), reviewedTool("b", "Lists all.", more)})});
    rig.press(Qt::Key_G);
    rig.press(Qt::Key_End);
    VERIFY_CONTAINS(rig.openSheet(Qt::Key_A), "only marked as read");
    QTest::keyClicks(QApplication::focusWidget(), "only a default");
    rig.press(Qt::Key_Return);
    VERIFY_CONTAINS(rig.list().rows().rows().last().detail, "Marked as read, 2 not approved");

    VERIFY_CONTAINS(rig.openSheet(Qt::Key_F5), "1 change is only marked as read");
    rig.press(Qt::Key_Escape);
    rig.press(Qt::Key_A);
    QCOMPARE(rig.lock().tools["a"].approved.value().note, "only a default");

    rig.openSheet(Qt::Key_F5);
    rig.press(Qt::Key_Return);
    QCOMPARE(rig.decisions().outstandingMarks(), 0);
    QCOMPARE(rig.rows().size(), 2);
    QVERIFY2(rig.window->findChild<ToolBrowser *>()->current().change >= 0, "The list is still by change.");

    rig.open({rig.write("tools.json", {reviewedTool("a", "Reads.", R"(,"title":"Stock")"),
                                       reviewedTool("b", "Lists it.", R"(,"title":"Stock")")})});
    rig.press(Qt::Key_G);
    const QList<ListRow> rows = rig.list().rows().rows();
    rig.list().select(std::ranges::find(rows, "2 tools", &ListRow::detail)->id);
    rig.settle();
    rig.openSheet(Qt::Key_A);
    rig.press(Qt::Key_Return);
    rig.openSheet(Qt::Key_W, Qt::ControlModifier);
    QVERIFY(rig.window->isVisible());
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    QTRY_VERIFY(!rig.window->isVisible());
}

void ToolReviewWindowTest::themeIsChosenAndFollowed()
{
    const auto restore = qScopeGuard([] { applyTheme(ThemeChoice::Light); });
    ToolWindowRig rig;
    rig.open({rig.write("tools.json", {reviewedTool("count", "Counts.")})});
    applyTheme(ThemeChoice::Dark);
    QEvent desktopChanged(QEvent::ThemeChange);
    QApplication::sendEvent(rig.window.get(), &desktopChanged);
    QVERIFY(!isDarkTheme());

    QTest::keyClick(QApplication::focusWidget(), Qt::Key_K, Qt::ControlModifier);
    QTRY_VERIFY(QApplication::activePopupWidget());
    QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), "dark theme");
    QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Return);
    QVERIFY(isDarkTheme());
    QCOMPARE(savedTheme(QSettings(rig.path("studio.ini"), QSettings::IniFormat)), ThemeChoice::Dark);
}

void ToolReviewWindowTest::failedSaveIsNoDecision()
{
    ToolWindowRig rig;
    rig.open({rig.write("tools.json", {reviewedTool("count", "Counts.")})});
    QVERIFY(QDir().mkdir(rig.path("tools.lock")));
    rig.press(Qt::Key_C);
    QTest::keyClicks(QApplication::focusWidget(), "read twice");
    rig.press(Qt::Key_Return);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_A);
    QCOMPARE(rig.rows(), QStringList{"count: Saving…"});
    rig.settle();
    QCOMPARE(rig.rows(), QStringList{"count: New"});
    VERIFY_CONTAINS(rig.textOf(*rig.window), "1 decision was not saved");
    QVERIFY(!rig.decisions().canUndo());

    QVERIFY(QDir().rmdir(rig.path("tools.lock")));
    rig.press(Qt::Key_A);
    QCOMPARE(rig.rows(), QStringList{"count: Approved"});
    QVERIFY(!rig.textOf(*rig.window).contains("not saved"));
    QCOMPARE(rig.lock().tools["count"].approved.value().note, "read twice");
}

void ToolReviewWindowTest::decisionOfAnotherProcessIsNotOverwritten()
{
    ToolWindowRig rig;
    rig.open({rig.write("tools.json", {reviewedTool("count", "Counts.")})});
    const ToolLock theirs = must(editLockFile(rig.path("tools.lock"), [&](ToolLock &lock) {
        lock.tools["count"].decide(rig.decisions().tool(0).newest(), ToolDecision::Rejected, "not this one");
        return Result<void>();
    }));
    rig.press(Qt::Key_A);
    QVERIFY(rig.lock() == theirs);
    VERIFY_CONTAINS(rig.textOf(*rig.window), "Something else has changed this decision");
    rig.press(Qt::Key_F5);
    QCOMPARE(rig.rows(), QStringList{"count: Rejected"});
}

void ToolReviewWindowTest::closingWaitsForTheSave()
{
    ToolWindowRig rig;
    rig.open({rig.write("tools.json", {reviewedTool("count", "Counts.")})});
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_A);
    QVERIFY(!rig.window->close());
    QTRY_VERIFY(!rig.window->isVisible());
    QVERIFY(rig.lock().tools["count"].approved);
}

void ToolReviewWindowTest::twoListsShowWhatIsStillUnapproved()
{
    ToolWindowRig rig;
    const QStringList same{reviewedTool("list", "Lists."), reviewedTool("read", "Reads.")};
    rig.open({rig.write("old.json", same + QStringList{reviewedTool("send", "Sends a draft.")}),
              rig.write("new.json", same + QStringList{reviewedTool("send", "Sends a letter.")})});
    QCOMPARE(rig.rows(), QStringList({"send: Changed", "list: Not approved", "read: Not approved"}));
    VERIFY_CONTAINS(rig.page(), "− Sends a draft.\n+ Sends a letter.");

    rig.press(Qt::Key_J);
    rig.openSheet(Qt::Key_A, Qt::ShiftModifier);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    QVERIFY2(QApplication::activeModalWidget(), "What was not shown is approved only on request.");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab, Qt::ShiftModifier);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
    rig.press(Qt::Key_Return);
    QCOMPARE(rig.lock("new.lock").tools.keys(), QStringList({"list", "read"}));
    rig.press(Qt::Key_O);
    QCOMPARE(rig.rows(), QStringList{"send: Changed"});
}

void ToolReviewWindowTest::anotherLockFileCanBeChosen()
{
    ToolWindowRig rig;
    rig.open({rig.write("tools.json", {reviewedTool("count", "Counts.")})});
    for (QAction *action : rig.window->findChildren<QAction *>()) {
        if (action->text() == "Choose another lock file…")
            action->trigger();
    }
    auto *dialog = rig.window->findChild<QFileDialog *>();
    QVERIFY(dialog);
    auto *name = dialog->findChild<QLineEdit *>("fileNameEdit");
    name->setText(rig.path("team.lock"));
    QTest::keyClick(name, Qt::Key_Return);
    rig.settle();
    VERIFY_CONTAINS(rig.textOf(*rig.window), "Decisions go to team.lock");
    rig.press(Qt::Key_A);
    QVERIFY(rig.lock("team.lock").tools["count"].approved);
    QVERIFY(!QFileInfo::exists(rig.path("tools.lock")));
}

void ToolReviewWindowTest::lockFileAloneIsDocumentation()
{
    ToolWindowRig rig;
    rig.open({rig.write("tools.json", {reviewedTool("count", "Counts."), reviewedTool("ship", "Ships.")})});
    rig.press(Qt::Key_A);
    const ToolLock before = rig.lock();
    rig.open({rig.path("tools.lock")});
    QCOMPARE(rig.rows(), QStringList{"count: Approved"});
    VERIFY_CONTAINS(rig.page(), "Counts.");
    rig.press(Qt::Key_R);
    QVERIFY(rig.lock() == before);
}

void ToolReviewWindowTest::brokenFileShowsTheReadersMessage()
{
    ToolWindowRig rig;
    const QString path = rig.write("tools.json", {reviewedTool("twin", "One."), reviewedTool("twin", "Two.")});
    rig.show({path});
    QTRY_VERIFY(rig.textOf(*rig.window).contains(refusal(readToolListFile(path)).message));
}

FORGE_SUITE(ToolReviewWindowTest);

} // namespace forge

#include "ToolReviewWindowTest.moc"
