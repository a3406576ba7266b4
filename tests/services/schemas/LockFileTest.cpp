#include "services/schemas/LockFile.h"
#include "services/schemas/ToolLists.h"
#include "services/system/Files.h"
#include "tests/rigs/Suite.h"

#include <QTemporaryDir>

#include <thread>

namespace forge {

class LockFileTest : public QObject
{
    Q_OBJECT

private slots:
    static void theFormatIsSortedAndShowsHiddenCharacters();
    static void aFileThatWasTamperedWithIsRefusedAndKept();
    static void editsFromManyWritersAllArrive();
    static void aLinkedFileKeepsItsLinkAndMode();
};

namespace {

struct LockRig {
    LockRig()
    {
        const ToolList list = must(readToolList(
            R"({"instructions": "Ask.\nThen act.", "tools": [{"name": "b", "max": 9223372036854775807, "description": "数\u200b\udb40\udc41"}]})",
            "list"));
        lock = must(editLockFile(path, [&](ToolLock &edited) -> Result<void> {
            edited.tools["b"].decide(list.tools[0], ToolDecision::Approved, "Read it");
            edited.tools["a"].decide({"a", "sha256:1"}, ToolDecision::Rejected, {});
            edited.instructions.decide(list.instructions.value(), ToolDecision::Approved, {});
            return {};
        }));
    }

    QByteArray text() const { return must(readFile(path, 1 << 20)); }

    QTemporaryDir folder;
    QString path = folder.filePath("tools.lock");
    ToolLock lock;
};

Result<void> leaveLockAsItIs(ToolLock & /*lock*/)
{
    return {};
}

} // namespace

void LockFileTest::theFormatIsSortedAndShowsHiddenCharacters()
{
    const LockRig rig;
    const QString expected =
        QString(R"({
  "forge_lock": 1,
  "instructions": {
    "approved": {
      "digest": "%1",
      "text": [
        "Ask.",
        "Then act."
      ]
    }
  },
  "tools": {
    "a": {
      "rejected": {
        "digest": "sha256:1"
      }
    },
    "b": {
      "approved": {
        "digest": "%2",
        "note": "Read it",
        "tool": {
          "description": "数\u200b\udb40\udc41",
          "max": 9223372036854776000,
          "name": "b"
        }
      }
    }
  }
}
)")
            .arg(rig.lock.instructions.approved->subject.digest, rig.lock.tools["b"].approved->subject.digest);
    QCOMPARE(QString(rig.text()), expected);
    QCOMPARE(must(readLockFile(rig.path)), rig.lock);

    // As Git on Windows and an editor there would leave it.
    must(writeFile(rig.path, "\xef\xbb\xbf" + rig.text().replace('\n', "\r\n")));
    QVERIFY(isLockFile(rig.path));
    QCOMPARE(must(readLockFile(rig.path)), rig.lock);
}

void LockFileTest::aFileThatWasTamperedWithIsRefusedAndKept()
{
    const LockRig rig;
    const QByteArray whole = rig.text();
    const QByteArray bothWays =
        R"("b": {"rejected": {"digest": ")" + rig.lock.tools["b"].approved->subject.digest.toUtf8() + R"("},)";
    const QList<std::array<const char *, 3>> edits{
        {"776000", "999000", "“b” is not what its digest says"},
        {"Then act", "Then run", "“instructions” is not what its digest says"},
        {R"("b": {)", R"("c": {)", "“c” is not as a lock file has it"},
        {R"("note")", R"("nota")", "“b” is not as a lock file has it"},
        {R"(_lock": 1)", R"(_lock": 2)", "a later Forge"},
        {R"("b": {)", bothWays.constData(), "both approved and rejected"},
        {"forge_lock", "lockfileVersion", "not a lock file"},
        {R"(    "a")", "<<<<<<< HEAD\n", "line 13, column 1"}};
    for (const auto &[from, to, cause] : edits) {
        const QByteArray edited = QByteArray(whole).replace(from, to);
        must(writeFile(rig.path, edited));
        VERIFY_CONTAINS(refusal(editLockFile(rig.path, leaveLockAsItIs)).message, cause);
        QCOMPARE(rig.text(), edited);
    }
}

void LockFileTest::editsFromManyWritersAllArrive()
{
    const LockRig rig;
    std::vector<std::jthread> writers;
    writers.reserve(12);
    for (int writer = 0; writer < 12; ++writer) {
        writers.emplace_back([&rig, name = QString::number(writer)] {
            std::ignore = editLockFile(rig.path, [&](ToolLock &lock) -> Result<void> {
                lock.tools[name].decide({name, "sha256:2"}, ToolDecision::Rejected, {});
                return {};
            });
        });
    }
    writers.clear();
    QCOMPARE(must(readLockFile(rig.path)).tools.size(), 14);
    QCOMPARE(QDir(rig.folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"tools.lock"});
}

void LockFileTest::aLinkedFileKeepsItsLinkAndMode()
{
    const LockRig rig;
    const QString link = rig.folder.filePath("link.lock");
    QVERIFY(QFile::link(rig.path, link) &&
            QFile::setPermissions(rig.path, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup));
    const QFile::Permissions mode = QFile::permissions(rig.path);
    must(editLockFile(link, [](ToolLock &lock) -> Result<void> {
        lock.tools.remove("a");
        return {};
    }));
    QCOMPARE(must(readLockFile(rig.path)).tools.keys(), QStringList{"b"});
    QCOMPARE(QFile::permissions(rig.path), mode);
}

FORGE_SUITE(LockFileTest);

} // namespace forge

#include "LockFileTest.moc"
