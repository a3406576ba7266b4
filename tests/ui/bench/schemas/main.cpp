// Reviews two generated lists of 10,000 tools in the real window, and prints as JSON how long the window was ever kept
// from its events. Usage: forge-schema-bench [SECONDS_FOR_EACH_PART]

#include "app/studio/SchemaFiles.h"
#include "models/Json.h"
#include "tests/ui/bench/Pauses.h"
#include "ui/schemas/ToolReviewer.h"
#include "ui/widgets/Sheet.h"

#include <QApplication>
#include <QCheckBox>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>

namespace {

using namespace forge;

constexpr int toolCount = 10'000;

struct ReviewMeasures {
    Measure opening;
    Measure scrolling;
    Measure searching;
    Measure stepping;
    Measure deciding;

    Fields fields()
    {
        return {{"opening", opening},
                {"scrolling", scrolling},
                {"searching", searching},
                {"stepping", stepping},
                {"deciding", deciding}};
    }
};

/// About 1.3 kB, as real tools are. In the newer list each gains an annotation, and one in ten changes further.
QString generatedTool(int number, bool newer)
{
    QStringList members;
    for (int member = 0; member < 8; ++member) {
        members << QString(R"("field_%1":{"type":"string","maxLength":%2,"description":"Field %1 of the record, )"
                           R"(as the ledger numbered %3 stores it, in the form that a person would type."})")
                       .arg(member)
                       .arg(newer && number % 20 == member ? 4000 + number : 200)
                       .arg(number);
    }
    return QString(R"({"name":"update_ledger_%1","description":"Updates one record of ledger %1.%2",)"
                   R"("annotations":{"readOnlyHint":false%3},"inputSchema":{"type":"object","properties":{%4}}})")
        .arg(QString::number(number), newer && number % 10 == 9 ? " It keeps the old record for a week." : "",
             newer ? R"(,"idempotentHint":false)" : "", members.join(','));
}

QString writeGeneratedList(const QString &path, bool newer)
{
    QStringList tools;
    for (int number = 0; number < toolCount; ++number)
        tools << generatedTool(number, newer);
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(('[' + tools.join(",\n") + ']').toUtf8()) < 0)
        qFatal("The list could not be written.");
    return path;
}

void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

/// Holds the key for the next row, in each view by turns, and visits the change that all the tools share.
void stepOnce(int step)
{
    constexpr std::array turns{Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_1, Qt::Key_G, Qt::Key_End, Qt::Key_T};
    pressKey(step % 25 == 0 ? turns.at(step / 25 % turns.size()) : Qt::Key_J);
}

/// Types a query a letter at a time, and then rubs it out.
void searchOnce(int step)
{
    const QString query = "ledger 12";
    if (const qsizetype at = step % (query.size() * 2); at < query.size())
        QTest::keyClicks(QApplication::focusWidget(), query.mid(at, 1));
    else
        pressKey(Qt::Key_Backspace);
}

/// Approves one tool after another, and now and then a whole group, which it then undoes.
void decideOnce(const QWidget &window, int step)
{
    if (auto *sheet = window.findChild<Sheet *>(); sheet && sheet->isVisible()) {
        sheet->findChild<QCheckBox *>()->setChecked(true);
        emit sheet->confirmed();
        window.findChild<RowList *>()->activateWindow();
    } else if (QApplication::focusWidget() && step % 60 == 20) {
        pressKey(Qt::Key_A, Qt::ShiftModifier);
    } else if (QApplication::focusWidget() && step % 60 == 40) {
        pressKey(Qt::Key_Z, Qt::ControlModifier);
    } else if (QApplication::focusWidget() && step % 60 < 20) {
        pressKey(Qt::Key_A);
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const int seconds = QApplication::arguments().value(1, "10").toInt();
    installLook();
    applyTheme(ThemeChoice::Light);
    const QTemporaryDir folder;
    const std::unique_ptr<QWidget> window(openToolLists(
        {writeGeneratedList(folder.filePath("old.json"), false), writeGeneratedList(folder.filePath("new.json"), true)},
        folder.filePath("studio.ini")));
    window->show();
    window->activateWindow();
    const ToolDecisions &decisions = window->findChild<ToolReviewer *>()->decisions();
    RowList &list = window->findChild<ToolBrowser *>()->list();
    const auto repeat = [&](const std::function<void(int)> &step) {
        return watch(seconds, [&](Measure &result) {
            result.rows = static_cast<int>(decisions.review().tools.size());
            step(result.steps++);
            return true;
        });
    };

    ReviewMeasures all;
    all.opening = watch(300, [&](Measure &result) {
        result.rows = static_cast<int>(decisions.review().tools.size());
        return !window->findChild<ToolPanel *>()->isReady();
    });
    if (all.opening.rows != toolCount || !list.hasFocus()) {
        qCritical("The lists did not open, or the window does not have the keyboard.");
        return 1;
    }
    QScrollBar *bar = list.verticalScrollBar();
    all.scrolling = repeat([bar](int step) {
        const auto anywhere = static_cast<int>(qint64(bar->maximum()) * (step * 37 % 101) / 100);
        bar->setValue(step / 40 % 2 == 0 ? anywhere : bar->value() + 40);
    });
    all.stepping = repeat(stepOnce);
    pressKey(Qt::Key_T);
    pressKey(Qt::Key_1);
    pressKey(Qt::Key_End);
    all.deciding = repeat([&](int step) { decideOnce(*window, step); });
    if (auto *sheet = window->findChild<Sheet *>())
        sheet->close();
    window->activateWindow();
    if (!QTest::qWaitFor([&] { return !decisions.isSaving() && list.hasFocus(); }, 120'000))
        return 1;
    pressKey(Qt::Key_Slash);
    all.searching = repeat(searchOnce);
    QTextStream(stdout) << writeJson(Value::of(all)) << Qt::endl;
    return decisions.tally().approved > 0 ? 0 : 1;
}
