#include "services/workspace/Checkout.h"
#include "services/workspace/NewFiles.h"
#include "services/workspace/Staging.h"
#include "tests/rigs/RepositoryRig.h"
#include "tests/rigs/Suite.h"

#include <QDir>
#include <QRandomGenerator>

#include <fcntl.h>

namespace forge {

class CheckoutTest : public QObject
{
    Q_OBJECT

private slots:
    void bytesAreRawWhateverTheAttributesSay();
    void anEditThatKeepsSizeAndTimeIsSeen();
    void linksAreRecordedAndNeverFollowed();
    void aFolderThatBecomesALinkMeanwhileIsNotFollowed();
    void aNestedRepositoryIsRefusedByNameUnlessIgnored();
    void whatSetUpLeftIsOverlookedUntilItChanges();
    void aHostileFolderIsRefusedAndCanStillBeRemoved();
    void randomEditsGiveTheTreeThatGitWould();
};

namespace {

/// A checkout of a new repository's only commit.
struct Copy {
    RepositoryRig repository;
    ObjectStore store = must(ObjectStore::open(repository.beside("store")));
    QString base;
    Checkout checkout;
    int recordings = 0;

    explicit Copy(const RepositoryRig::Files &files, const QString &script = {})
    {
        must(runProcess({.argv = {"sh", "-c", script}, .directory = repository.path()}));
        base = repository.commit(files);
        repository.git({"clean", "-qfdx"});
        const Staging staging =
            must(Staging::create(must(SourceRepository::open(repository.path())), repository.beside("staging")));
        must(store.addPack("base", must(staging.pack(base, {}, store)).value()));
        checkout = must(Checkout::create(store, base, repository.beside("workspace")));
    }

    void shell(const QString &script) const
    {
        const Finished finished = must(runProcess({.argv = {"sh", "-c", script}, .directory = checkout.path()}));
        if (!finished.succeeded())
            abandonTest(finished.complaint());
    }

    Result<Recording> record()
    {
        return checkout.record(repository.beside(QString::number(++recordings)),
                               [](const QString &, QByteArrayView) { return Result<void>(); });
    }

    Diff changes()
    {
        const Recording recording = must(record());
        must(store.addPack(recording.tree, recording.pack.value()));
        return must(store.diff(base, recording.tree));
    }
};

} // namespace

void CheckoutTest::bytesAreRawWhateverTheAttributesSay()
{
    Copy copy({{".gitattributes", "*.txt text eol=crlf ident export-ignore -diff\n"}, {"a.txt", "$Id$\n"}});
    QCOMPARE(must(readFile(copy.checkout.path() + "/a.txt", 100)), "$Id$\n");
    copy.shell("printf 'two\\r\\n' >> a.txt");
    const Diff diff = copy.changes();
    QCOMPARE(diff.files.first().hunks.first().lines.last().text, "two\r");
}

void CheckoutTest::anEditThatKeepsSizeAndTimeIsSeen()
{
    Copy copy({{"a.txt", "one\n"}, {"b.txt", "same\n"}});
    copy.shell("touch -r a.txt ../stamp; echo two > a.txt; touch -r ../stamp a.txt; touch b.txt");
    QCOMPARE(must(copy.checkout.alteredFiles()), QStringList{"a.txt"});
}

void CheckoutTest::linksAreRecordedAndNeverFollowed()
{
    Copy copy({{"docs/a.txt", "one\n"}});
    copy.shell(
        "mkdir ../outside; echo private > ../outside/a.txt; rm -r docs; ln -s ../outside docs; mkfifo pipe .gitignore");
    const Diff diff = copy.changes();
    QCOMPARE(diff.files.size(), 2);
    QCOMPARE(diff.files[0].newMode, "120000");
    QCOMPARE(diff.files[0].hunks[0].lines[0].text, "../outside");
    QCOMPARE(diff.files[1].status, FileStatus::Deleted);
    removeTree(copy.checkout.path());
    QVERIFY(QFile::exists(copy.repository.beside("outside/a.txt")));
}

void CheckoutTest::aFolderThatBecomesALinkMeanwhileIsNotFollowed()
{
    Copy copy({{"first.txt", "one\n"}});
    copy.shell("mkdir -p docs ../outside/inner; touch new.txt; echo public > docs/a.txt; "
               "echo private | tee ../outside/a.txt > ../outside/inner/b.txt");
    QStringList read;
    const auto swapFolder = [&](const QString &path, QByteArrayView /*contents*/) {
        read << path;
        copy.shell("rm -r docs; ln -s ../outside docs");
        return Result<void>();
    };
    must(copy.checkout.record(copy.repository.beside("scratch"), swapFolder));
    QCOMPARE(read, QStringList{"new.txt"});

    // As if docs/inner had been listed as a folder before the swap.
    QList<Error> leftOut;
    const auto found = findNewFiles(must(openFile(copy.checkout.path(), O_RDONLY | O_DIRECTORY)),
                                    {{"docs/inner", true}}, copy.repository.beside("rules"), leftOut);
    QCOMPARE(must(found), QByteArrayList());
}

void CheckoutTest::aNestedRepositoryIsRefusedByNameUnlessIgnored()
{
    Copy copy({{".gitignore", "cache/\n"}});
    copy.shell("mkdir -p .git cache/.git; touch .git/HEAD new.txt");
    QCOMPARE(copy.changes().files.size(), 1);
    copy.shell("mkdir -p vendor/lib/.git");
    VERIFY_CONTAINS(must(copy.record()).leftOut.value(0).message, "vendor/lib/.git");
}

void CheckoutTest::whatSetUpLeftIsOverlookedUntilItChanges()
{
    Copy copy({{"a.txt", "one\n"}});
    copy.shell("mkdir node_modules made; touch node_modules/x made/untouched lock");
    must(copy.checkout.overlookUntracked(copy.repository.beside("rules")));
    copy.shell("touch node_modules/y made/new; echo more >> lock");
    const Diff diff = copy.changes();
    QCOMPARE(diff.files.size(), 2);
    QCOMPARE(diff.files[0].path, "lock");
    QCOMPARE(diff.files[1].path, "made/new");
}

void CheckoutTest::aHostileFolderIsRefusedAndCanStillBeRemoved()
{
    Copy copy({{"a.txt", "one\n"}});
    copy.shell("truncate -s 300M huge");
    VERIFY_CONTAINS(must(copy.record()).leftOut.value(0).message, "huge is larger than the limit");
    copy.shell("rm huge; mkdir -p locked/in " + QString("d/").repeated(1500) +
               "; touch locked/in/x; chmod 500 locked/in locked");
    VERIFY_CONTAINS(must(copy.record()).leftOut.value(0).message, "folders deep");
    removeTree(copy.checkout.path());
    QVERIFY(!QFile::exists(copy.checkout.path()));
    VERIFY_CONTAINS(refusal(copy.record()).message, "vanished");
}

void CheckoutTest::randomEditsGiveTheTreeThatGitWould()
{
    const QStringList names{"a", "a.b", "a-b", "b.log", "keep.log", "build", "é x", ":odd", "*"};
    const QStringList rules{"*.log", "!keep.log", "build/", "/a", "!a*", "**/a.b/a"};
    QRandomGenerator random(20270102);
    const auto anyOf = [&](const QStringList &options) {
        return options[random.bounded(static_cast<int>(options.size()))];
    };
    const auto edits = [&] {
        QString script = "exec 2>/dev/null\n";
        for (int count = 0; count < 25; ++count) {
            QString folder = ".";
            for (int depth = random.bounded(3); depth > 0; --depth)
                folder += '/' + anyOf(names);
            script +=
                QString(R"(d='%1'; f="$d"/'%2'; mkdir -p "$d"; )").arg(folder, anyOf(names)) +
                anyOf({"echo " + QString::number(count) + " >> \"$f\"", "echo x > \"$f\"", "rm -rf \"$f\"",
                       R"(chmod +x "$f")", R"(rm -rf "$f"; ln -s /dev/null "$f")",
                       R"(rm -rf "$f"; mkdir "$f"; echo > "$f/a")", "echo '" + anyOf(rules) + "' >> \"$d/.gitignore\""})
                    .replace("chmod +x", "test -h \"$f\" || chmod +x") +
                '\n';
        }
        return script + "true";
    };
    for (int round = 0; round < 25; ++round) {
        Copy copy({{"first", ""}}, edits());
        const QString script = edits();
        copy.shell(script);
        must(runProcess({.argv = {"sh", "-c", script}, .directory = copy.repository.path()}));
        copy.repository.git({"add", "--all"});
        const QString expected = copy.repository.git({"write-tree"});
        const Recording recording = must(copy.record());
        if (recording.pack)
            must(Git(copy.repository.path())
                     .run({}, {"unpack-objects"}, must(readFile(recording.pack->file(), 1'000'000))));
        QVERIFY2(recording.tree == expected,
                 qPrintable(copy.repository.git({"diff-tree", "-r", expected, recording.tree})));
    }
}

FORGE_SUITE(CheckoutTest);

} // namespace forge

#include "CheckoutTest.moc"
