#include "tests/rigs/JobRig.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace forge {

class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void theMainJobByScript();
    void aFailedRunExitsOneAndItsOutputStaysText();
    void failuresHaveACodeAMessageAndANextStep();
    void aWriteSentAgainGivesItsFirstResult();
    void runsArePagedAndFiltered();
    void helpAndCompletionNeedNoDatabase();
};

namespace {

QJsonObject documentOf(const Finished &finished)
{
    const QJsonDocument document = QJsonDocument::fromJson(finished.output);
    if (!document.isObject())
        abandonTest("Not one JSON object: " + finished.output + finished.errors);
    return document.object();
}

} // namespace

void CommandLineTest::theMainJobByScript()
{
    JobRig rig;
    const QString repository = rig.repository.path();
    rig.repository.write({{"answer.txt", "42\n"}, {"logo.bin", QByteArray("\0\1\2", 3)}});
    const Finished started = rig.forge({"run", "start", "--repo", repository, "--uncommitted", "--wait", "--json"});
    QCOMPARE(started.exitCode, 0);
    VERIFY_CONTAINS(started.errors, "answer passed");
    const QJsonObject run = documentOf(started);
    const QString id = run["id"].toString();
    QCOMPARE(run["state"], "verified");
    QCOMPARE(run["base_commit"], rig.repository.git({"rev-parse", "HEAD"}));
    QCOMPARE(run["checks"][0]["name"], "answer");
    QCOMPARE(run["checks"][0]["passed"], true);
    QVERIFY(run["screenshots"].isArray() && run["flags"].isArray());
    QCOMPARE(documentOf(rig.forge({"--json", "run", "list"}))["runs"].toArray(), QJsonArray{run});

    const QByteArray patch = rig.forge({"run", "diff", id.left(5)}).output;
    QCOMPARE(documentOf(
                 rig.forge({"run", "start", "--repo", repository, "--patch", "-", "--wait", "--json"}, patch))["tree"],
             run["tree"]);

    QCOMPARE(rig.forge({"run", "publish", id, "--to", "local"}).exitCode, 1);
    QCOMPARE(rig.forge({"run", "accept", id}).exitCode, 0);
    QCOMPARE(rig.forge({"run", "publish", id, "--to", "local", "--branch", "answer"}).exitCode, 0);
    QCOMPARE(rig.repository.git({"rev-parse", "answer^{tree}"}), run["tree"].toString());

    for (const QStringList &command : QList<QStringList>{{"inbox"},
                                                         {"run", "list"},
                                                         {"run", "show", id},
                                                         {"run", "activity", id},
                                                         {"run", "logs", id},
                                                         {"run", "receipts", id},
                                                         {"lifecycle", "--run", id},
                                                         {"lifecycle", "--project", repository},
                                                         {"project", "list"},
                                                         {"project", "show", "repository"},
                                                         {"project", "inspect", repository},
                                                         {"provider", "list"}}) {
        const Finished shown = rig.forge(command);
        QVERIFY2(shown.succeeded() && !shown.output.isEmpty() && !shown.output.startsWith('{'),
                 qPrintable(command.join(' ')));
    }
}

void CommandLineTest::aFailedRunExitsOneAndItsOutputStaysText()
{
    JobRig rig;
    rig.repository.write({{"answer.txt", "\x1b]0;owned\x07wrong\n"}});
    const Finished failed = rig.forge(
        {"run", "start", "--repo", rig.repository.path(), "--uncommitted", "--wait", "--title", "\x1b[2Jtitle"});
    QCOMPARE(failed.exitCode, 1);
    VERIFY_CONTAINS(failed.output, "wrong");
    QVERIFY(!(failed.output + failed.errors).contains('\x1b'));
}

void CommandLineTest::failuresHaveACodeAMessageAndANextStep()
{
    const CoreRig rig;
    for (const QStringList &command : QList<QStringList>{{"run", "show", "ffff"},
                                                         {"run", "show"},
                                                         {"walk"},
                                                         {"run", "list", "--limit", "x"},
                                                         {"run", "list", "--state", "done"},
                                                         {"run", "start", "--repo", "/", "--patch", "/no/such/file"}}) {
        const Finished failed = rig.forge(command + QStringList{"--json"});
        QCOMPARE(failed.exitCode, 2);
        const QJsonObject error = documentOf(failed)["error"].toObject();
        QCOMPARE(error.keys(), (QStringList{"code", "message", "next"}));
        QVERIFY(!error["next"].toString().isEmpty());
    }
}

void CommandLineTest::aWriteSentAgainGivesItsFirstResult()
{
    JobRig rig;
    rig.repository.write({{"answer.txt", "42\n"}});
    const QStringList start{"run",           "start",  "--repo",       rig.repository.path(),
                            "--uncommitted", "--json", "--request-id", "one"};
    const QJsonObject first = documentOf(rig.forge(start));
    QCOMPARE(documentOf(rig.forge(start)), first);
    QCOMPARE(rig.forge(start + QStringList{"--title", "Other"}).exitCode, 2);
    QCOMPARE(must(rig.call(ListRuns{})).runs.size(), 1);
}

void CommandLineTest::runsArePagedAndFiltered()
{
    JobRig rig;
    QStringList ids;
    for (const QString name : {"alpha", "beta", "gamma"})
        ids << rig.verify({{"answer.txt", "42\n"}, {name, ""}}).id;
    const RunList first = must(rig.call(ListRuns{.limit = 2}));
    QCOMPARE(first.runs.first().id, ids[2]);
    const RunList second = must(rig.call(ListRuns{.before = first.next, .limit = 2}));
    QCOMPARE(second.runs.size(), 1);
    QCOMPARE(second.runs.first().id, ids[0]);
    QVERIFY(!second.next);
    QCOMPARE(must(rig.call(ListRuns{.search = "ONE OTHER"})).runs.size(), 1);
    QCOMPARE(must(rig.call(ListRuns{.state = RunState::Failed})).runs.size(), 0);
}

void CommandLineTest::helpAndCompletionNeedNoDatabase()
{
    const CoreRig rig;
    VERIFY_CONTAINS(rig.forge({"run", "publish", "--help"}).output, "forge run publish [OPTIONS] ID");
    const QByteArray script =
        rig.forge({"completion"}).output +
        "COMP_WORDS=(forge $1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _forge; echo ${COMPREPLY[@]}";
    const auto complete = [&](const QString &typed) {
        return must(runProcess({.argv = {"bash", "-c", script, "bash", typed}})).output.trimmed();
    };
    QCOMPARE(complete("pro"), "project provider");
    QCOMPARE(complete("run pub"), "publish");
    QCOMPARE(complete("run start --un"), "--uncommitted");
    QCOMPARE(complete("run start --provider cl"), "claude-code");
    QVERIFY(!QFile::exists(rig.home().path()));
}

FORGE_SUITE(CommandLineTest);

} // namespace forge

#include "CommandLineTest.moc"
