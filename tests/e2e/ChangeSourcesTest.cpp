#include "models/operations/ProjectOperations.h"
#include "tests/rigs/JobRig.h"

#include <QDirIterator>
#include <QStringEncoder>

namespace forge {

class ChangeSourcesTest : public QObject
{
    Q_OBJECT

private slots:
    void uncommittedWorkIsVerifiedAndTheSourceIsUntouched();
    void aPatchAppliesHoweverItWasSaved();
    void aRefIsComparedWithItsMergeBaseOnAnyDefaultBranch();
    void shallowClonesAndLinkedWorktreesWork();
    void aComponentLimitsTheChangeAndPicksTheChecks();
    void evidenceOutlivesTheSourceAndTheCache();
    void badInputIsRefusedBeforeAnyRunExists();
    void aPartialCloneFetchesNothingIntoItself();
};

namespace {

QMap<QString, QByteArray> contentsOf(const QString &folder)
{
    QMap<QString, QByteArray> contents;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        contents.insert(path, must(readFile(path, 1'000'000)));
    }
    return contents;
}

} // namespace

void ChangeSourcesTest::uncommittedWorkIsVerifiedAndTheSourceIsUntouched()
{
    JobRig rig;
    const RepositoryRig &source = rig.repository;
    source.commit({{".gitignore", "*.log\n"}, {"gone.txt", "old\n"}});
    source.write({{"staged.txt", "staged\n"},
                  {"new/file.txt", "new\n"},
                  {"debug.log", "ignored\n"},
                  {"answer.txt", "42\n"},
                  {".git/hooks/post-index-change", "#!/bin/sh\ntouch hooked\n"}});
    source.git({"add", "staged.txt"});
    source.git({"config", "core.fsmonitor", "touch monitored"});
    QFile::remove(source.path() + "/gone.txt");
    const auto before = contentsOf(source.path());

    const Run run = rig.verify({});
    VERIFY_STATE(run, Verified);
    QCOMPARE(rig.changedPaths(run), (QStringList{"answer.txt", "gone.txt", "new/file.txt", "staged.txt"}));
    QCOMPARE(run.title, "Change answer.txt and 3 other files");
    QTRY_VERIFY(QDir(rig.home().path() + "/work").isEmpty());
    QCOMPARE(contentsOf(source.path()), before);
    source.git({"add", "--all"});
    QCOMPARE(run.tree, source.git({"write-tree"}));
}

void ChangeSourcesTest::aPatchAppliesHoweverItWasSaved()
{
    JobRig rig;
    rig.repository.commit({{"windows.txt", "one\r\ntwo\r\n"}});
    rig.repository.write({{"answer.txt", "42\n"}, {"windows.txt", "one\r\n2\r\n"}, {"sub/añejo.txt", "é\n"}});
    rig.repository.git({"add", "--all"});
    const QString tree = rig.repository.git({"write-tree"});
    const QByteArray patch = rig.repository.git({"diff", "--cached"}).toUtf8() + "\r\n";
    const QByteArray windows = QByteArray(patch).replace("\n", "\r\n");
    const QByteArray powershell =
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(windows));
    const QByteArray noPrefix = rig.repository.git({"diff", "--cached", "--no-prefix"}).toUtf8() + "\r\n";
    for (const QByteArray &saved : {patch, patch.chopped(1), "\xEF\xBB\xBF" + patch, windows, powershell, noPrefix})
        QCOMPARE(must(rig.call(StartRun{.repository = rig.repository.path(), .patch = saved})).plan.startTree, tree);
}

void ChangeSourcesTest::aRefIsComparedWithItsMergeBaseOnAnyDefaultBranch()
{
    JobRig rig;
    const RepositoryRig &source = rig.repository;
    const QString fork = source.git({"rev-parse", "HEAD"});
    source.git({"switch", "-qc", "feature"});
    source.commit({{"answer.txt", "42\n"}}, "Correct the answer");
    source.git({"switch", "-q", "trunk"});
    source.commit({{"later.txt", "later\n"}});
    source.git({"switch", "-q", "feature"});

    const Run run = rig.runToEnd({.repository = source.path(), .from = "feature"});
    VERIFY_STATE(run, Verified);
    QCOMPARE(run.baseCommit, fork);
    QCOMPARE(run.title, "Correct the answer");
    QCOMPARE(rig.changedPaths(run), QStringList{"answer.txt"});
}

void ChangeSourcesTest::shallowClonesAndLinkedWorktreesWork()
{
    SKIP_WITHOUT_SANDBOX();
    JobRig rig;
    const RepositoryRig &source = rig.repository;
    source.commit({{"second.txt", ""}});
    source.git({"clone", "-q", "--depth=1", "file://" + source.path(), source.beside("shallow")});
    source.git({"worktree", "add", "-q", "-b", "side", source.beside("linked")});
    for (const QString name : {"shallow", "linked"}) {
        must(writeFile(source.beside(name + "/answer.txt"), "42\n"));
        const Run run = rig.runToEnd({.repository = source.beside(name), .uncommitted = true});
        VERIFY_STATE(run, Verified);
        must(rig.call(AcceptRun{run.id}));
        must(rig.call(PublishRun{run.id, "local", "done"}));
        QCOMPARE(source.git({"-C", source.beside(name), "rev-parse", "done^{tree}"}), run.tree);
        source.git({"-C", source.beside(name), "fsck", "--strict"});
    }
    QCOMPARE(must(rig.call(ShowProject{source.beside("linked")})).repository, source.path());
}

void ChangeSourcesTest::aComponentLimitsTheChangeAndPicksTheChecks()
{
    JobRig rig({{"api/forge.toml", JobRig::recipe("grep -q new version")},
                {"api/version", "old\n"},
                {"web/page", "old\n"},
                {"forge.toml", JobRig::recipe("false")}});
    rig.repository.write({{"api/version", "new\n"}, {"web/page", "new\n"}});
    rig.repository.git({"add", "web"});
    const Run run = rig.runToEnd({.repository = rig.repository.path(), .uncommitted = true, .component = "./api/"});
    VERIFY_STATE(run, Verified);
    QCOMPARE(rig.changedPaths(run), QStringList{"api/version"});

    const QByteArray patch = rig.repository.git({"diff", "HEAD"}).toUtf8();
    const auto refusalFor = [&](const QString &component) {
        return refusal(rig.call(StartRun{.repository = rig.repository.path(), .patch = patch, .component = component}))
            .message;
    };
    VERIFY_CONTAINS(refusalFor("api"), "web/page, outside the component");
    VERIFY_CONTAINS(refusalFor("../api"), "outside the repository");
    VERIFY_CONTAINS(refusalFor("apis"), "not a folder in the base commit");
}

void ChangeSourcesTest::evidenceOutlivesTheSourceAndTheCache()
{
    JobRig rig;
    const Run run = rig.verify();
    const QByteArray patch = must(rig.call(ShowDiff{.id = run.id, .patch = true})).patch.value();
    removeTree(rig.repository.path());
    removeTree(rig.home().path() + "/repositories");
    QCOMPARE(must(rig.call(ShowDiff{.id = run.id, .patch = true})).patch, patch);
    VERIFY_CONTAINS(patch, "-41\n+42\n");
}

void ChangeSourcesTest::badInputIsRefusedBeforeAnyRunExists()
{
    JobRig rig;
    const RepositoryRig &source = rig.repository;
    const auto message = [&](StartRun request) {
        if (request.repository.isEmpty())
            request.repository = source.path();
        const Error error = refusal(rig.call(request));
        return error.code == ErrorCode::BadInput && !error.next.isEmpty() ? error.message : wireName(error.code);
    };
    const RepositoryRig empty;
    const RepositoryRig unchecked({{"README", ""}});
    VERIFY_CONTAINS(message({.repository = source.beside(""), .uncommitted = true}), "not in a Git repository");
    VERIFY_CONTAINS(message({.repository = empty.path(), .uncommitted = true}), "no commits");
    VERIFY_CONTAINS(message({.repository = unchecked.path(), .uncommitted = true}), "no check to execute");
    VERIFY_CONTAINS(message({}), "exactly one source");
    VERIFY_CONTAINS(message({.brief = "Do it"}), "a provider");
    VERIFY_CONTAINS(message({.uncommitted = true}), "no change");
    VERIFY_CONTAINS(message({.from = "--all"}), "not a branch");
    VERIFY_CONTAINS(message({.patch = "hello\n"}), "holds no patch");
    VERIFY_CONTAINS(message({.patch = "--- a/answer.txt\n+++ b/answer.txt\n@@ -1 +1 @@\n-40\n+42\n"}),
                    "answer.txt: patch does not apply");

    source.git({"clone", "-q", unchecked.path(), "vendor"});
    VERIFY_CONTAINS(message({.uncommitted = true}), "vendor/.git");
    source.commit({});
    VERIFY_CONTAINS(message({.from = "HEAD", .base = "HEAD~"}), "vendor is a submodule");
    source.git({"rm", "-qf", "--cached", "vendor"});
    removeTree(source.path() + "/vendor");
    source.commit({{"art/.gitattributes", "*.psd filter=lfs -text\n"}});
    VERIFY_CONTAINS(message({.uncommitted = true}), "art/.gitattributes puts files in Git LFS");
    source.commit({{"forge.toml", JobRig::recipe("true", "timeuot = 5")}});
    const QString badKey = message({.uncommitted = true});
    QVERIFY2(badKey.contains("timeuot") && badKey.contains('4'), qPrintable(badKey));

    QCOMPARE(must(rig.call(ListRuns{})).runs.size(), 0);
    QVERIFY(QDir(rig.home().path() + "/work").isEmpty());
}

void ChangeSourcesTest::aPartialCloneFetchesNothingIntoItself()
{
    SKIP_WITHOUT_SANDBOX();
    JobRig rig;
    const RepositoryRig &source = rig.repository;
    source.commit({{"forge.toml", JobRig::recipe("true")}, {"answer.txt", "42\n"}});
    source.git({"config", "uploadpack.allowFilter", "true"});
    source.git({"clone", "-q", "--filter=blob:none", "file://" + source.path(), source.beside("partial")});
    const auto before = contentsOf(source.beside("partial"));
    const Run run = rig.runToEnd({.repository = source.beside("partial"), .from = "HEAD", .base = "HEAD~"});
    VERIFY_STATE(run, Verified);
    QCOMPARE(contentsOf(source.beside("partial")), before);
}

FORGE_SUITE(ChangeSourcesTest);

} // namespace forge

#include "ChangeSourcesTest.moc"
