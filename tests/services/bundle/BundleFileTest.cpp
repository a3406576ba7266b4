#include "models/BlockingCalls.h"
#include "models/operations/ScreenshotOperations.h"
#include "services/bundle/BundleClient.h"
#include "services/bundle/Format.h"
#include "services/bundle/JournalLines.h"
#include "services/bundle/Signers.h"
#include "tests/rigs/Suite.h"
#include "tests/services/bundle/BundleRig.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QtEndian>

namespace forge {

class BundleFileTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstFormatStillOpens();
    void eachAlteredMissingAndAddedPartIsNamed();
    void withoutItsSignatureNothingIsRead();
    void aNameThatStandsTwiceIsAdded();
    void whatIsNearlyABundleIsExplained();
    void nothingHidesBesideTheEntries();
    void noChangedByteAltersWhatIsRead();
    void aPartIsCheckedEachTimeThatItIsRead();
    void whatALaterForgeAddsIsPassedOver();
    void absurdStatementsAreRefused();
    void theJournalsChainIsChecked();
    void trustComesFromTheHomeAlone();
};

/// Forge 0.3 exported this file. It is never made again: when this fails, it is the reader that must be mended.
void BundleFileTest::theFirstFormatStillOpens()
{
    const QTemporaryDir folder;
    QVERIFY(QFile::copy(":/tests/services/bundle/format-1.zip", folder.filePath("old.zip")));
    BundleClient client(Home(folder.path()), folder.filePath("old.zip"));
    const BlockingCalls old(client);
    const QString key = "sha256:d982b0f83a0f82350a917e7b5d13364a2b786206c7585e9f12a6f331b2cb2c43";
    const QString tree = "dfe692fcd8ae531978e385fc462d3589b505eff0";
    QCOMPARE(must(old.call(VerifyEvidence{{}, {key}, tree})).verdict, BundleVerdict::Trusted);
    const Run run = must(old.call(ShowRun{}));
    QVERIFY(run.accepted() && run.state == RunState::Verified && run.title == "Answer 42" && run.tree == tree);
    QCOMPARE(must(old.call(ShowDiff{})).files.first().hunks.first().lines.last().text, "42");
    QCOMPARE(must(old.call(ShowLogs{.check = "answer"})).logs.first().text, "42\n");
    QCOMPARE(must(old.call(ListReceipts{})).receipts.last().outcome, Outcome::Succeeded);
    QCOMPARE(must(old.call(ListActivity{})).activity.last().kind, ActivityKind::Decision);
    const ScreenshotList list = must(old.call(ListScreenshots{}));
    QCOMPARE(list.review.approved, 1);
    QCOMPARE(list.review.comments.first().text, "Better");
    QVERIFY(!list.screenshots.first().comparison.regions.isEmpty());
    QVERIFY(must(old.call(ReadBlob{list.screenshots.first().after.value()})).bytes.startsWith("\x89PNG"));
}

void BundleFileTest::eachAlteredMissingAndAddedPartIsNamed()
{
    BundleRig rig;
    QCOMPARE(must(rig.verify()).verdict, BundleVerdict::Trusted);
    rig.entry("images/a.png") = "pixels of the FIRST";
    rig.entries.removeIf([](const auto &entry) { return entry.first == "images/b.png"; });
    rig.entry("../notes.txt") = "planted";
    rig.entry("images/") = "";
    const BundleVerification found = must(rig.verify());
    QCOMPARE(found.verdict, BundleVerdict::Damaged);
    QCOMPARE(found.damage, (QList<PartDamage>{{"images/a.png", DamageKind::Altered},
                                              {"images/b.png", DamageKind::Missing},
                                              {"../notes.txt", DamageKind::Added}}));
    const auto bundle = must(BundleFile::open(rig.pack()));
    QCOMPARE(refusal(bundle->part("images/a.png")).code, ErrorCode::Refused);
    QCOMPARE(refusal(bundle->part("../notes.txt")).code, ErrorCode::NotFound);
    QCOMPARE(must(bundle->record<Run>(format1::run)).id, "one");
}

void BundleFileTest::withoutItsSignatureNothingIsRead()
{
    const auto check = [](const PartDamage &blamed, const std::function<void(BundleRig &)> &harm) {
        BundleRig rig;
        harm(rig);
        const BundleVerification found = must(rig.verify());
        QCOMPARE(found.verdict, BundleVerdict::Unsigned);
        QCOMPARE(found.damage, QList{blamed});
        QVERIFY(!found.signer && !found.claims && !must(BundleFile::open(rig.pack()))->part(format1::run));
    };
    check({format1::signer},
          [](BundleRig &rig) { rig.entry(format1::signer) = SigningKey::generate().publicKey().pem(); });
    check({format1::envelope, DamageKind::Missing}, [](BundleRig &rig) { rig.entries.removeLast(); });
    check({format1::envelope},
          [](BundleRig &rig) { rig.entry(format1::envelope).replace("eyJfdHlwZSI6", "ICAgeyJfdHlwZSI6"); });
    check({format1::envelope}, [](BundleRig &rig) { rig.entry(format1::envelope).replace("in-toto", "other"); });
    check({format1::envelope}, [](BundleRig &rig) { rig.entry(format1::envelope) = QByteArray(99'999, '['); });
}

void BundleFileTest::whatIsNearlyABundleIsExplained()
{
    BundleRig rig;
    VERIFY_CONTAINS(refusal(fingerprintOfKey(rig.pack())).message, "not a key");
    VERIFY_CONTAINS(refusal(rig.verifyFile(rig.folder.path())).message, "is a folder");
    for (auto &entry : rig.entries)
        entry.first.prepend("evidence/");
    VERIFY_CONTAINS(refusal(rig.verify()).message, "inside a folder");
}

void BundleFileTest::aNameThatStandsTwiceIsAdded()
{
    BundleRig rig;
    rig.entry("images/c.png") = "what an archiver would unpack last";
    const QString path = rig.pack();
    QByteArray bytes = must(readFile(path, 1 << 20));
    must(writeFile(path, bytes.replace("images/c.png", "images/a.png")));
    QCOMPARE(must(rig.verifyFile(path)).damage, (QList<PartDamage>{{"images/a.png", DamageKind::Added}}));

    // An archiver that reads from the front goes by the name that stands before the bytes.
    const BundleRig other;
    bytes = must(readFile(other.pack(), 1 << 20));
    must(writeFile(path, bytes.replace(bytes.indexOf("images/a.png"), 12, "images/x.png")));
    QCOMPARE(must(other.verifyFile(path)).verdict, BundleVerdict::Damaged);
}

void BundleFileTest::nothingHidesBesideTheEntries()
{
    const BundleRig rig;
    const QString path = rig.pack();
    QByteArray bytes = must(readFile(path, 1 << 20));
    // A copy of the first entry goes before the directory, which does not list it.
    const QByteArray unlisted = bytes.first(bytes.indexOf("PK\3\4", 4));
    const auto directory = qFromLittleEndian<quint32>(bytes.constData() + bytes.size() - 6);
    bytes.insert(directory, unlisted);
    qToLittleEndian(static_cast<quint32>(directory + unlisted.size()), bytes.data() + bytes.size() - 6);
    must(writeFile(path, bytes));
    QCOMPARE(must(rig.verifyFile(path)).damage, QList{PartDamage{"(ZIP headers)"}});
}

void BundleFileTest::noChangedByteAltersWhatIsRead()
{
    const BundleRig rig;
    const QString path = rig.pack();
    const QByteArray whole = must(readFile(path, 1 << 20));
    QRandomGenerator random(4);
    int refused = 0;
    for (qsizetype at = 0; at < whole.size(); ++at) {
        QByteArray bytes = whole;
        bytes[at] = static_cast<char>(bytes[at] ^ random.bounded(1, 256));
        const Descriptor file = must(memoryFile(bytes));
        const Result<BundleVerification> found = rig.verifyFile(file.path());
        if (!found || found->verdict != BundleVerdict::Trusted) {
            ++refused;
            continue;
        }
        // Only what is no content, such as a time in a header, may change unnoticed.
        const auto bundle = must(BundleFile::open(file.path()));
        for (const auto &[name, contents] : rig.entries.first(rig.entries.size() - 1))
            QCOMPARE(must(bundle->part(name)), contents);
    }
    QVERIFY(refused > whole.size() * 3 / 4);
    must(writeFile(path, whole.first(whole.size() / 2)));
    QCOMPARE(refusal(rig.verifyFile(path)).code, ErrorCode::BadInput);
}

void BundleFileTest::aPartIsCheckedEachTimeThatItIsRead()
{
    BundleRig rig;
    // Larger than any buffer between here and the file.
    rig.entry("images/a.png") = QByteArray(1 << 20, 'a');
    rig.sign();
    const auto bundle = must(BundleFile::open(rig.pack()));
    QCOMPARE(must(bundle->part("images/a.png")).size(), 1 << 20);
    rig.entry("images/a.png")[500'000] = 'b';
    rig.pack();
    QCOMPARE(refusal(bundle->part("images/a.png")).code, ErrorCode::Refused);
}

void BundleFileTest::whatALaterForgeAddsIsPassedOver()
{
    BundleRig rig;
    rig.entry(format1::run) = R"({"id": "one", "later": {"x": [1.5]}, "plan": {"later": 1, "brief": "Do it"}})";
    rig.entry("later/part.bin") = "new";
    rig.sign([](QByteArray &json) { json.replace(R"("size":)", R"("later":[{}],"size":)"); });
    QJsonObject envelope = QJsonDocument::fromJson(rig.entry(format1::envelope)).object();
    QString signature = envelope["signatures"][0]["sig"].toString();
    envelope["signatures"] =
        QJsonArray{QJsonObject{{"sig", "b3RoZXI="}, {"keyid", "another"}},
                   QJsonObject{{"sig", signature.replace('+', '-').replace('/', '_').remove('=')}}};
    envelope["later"] = true;
    rig.entry(format1::envelope) = QJsonDocument(envelope).toJson();
    QCOMPARE(must(rig.verify()).verdict, BundleVerdict::Trusted);
    QCOMPARE(must(must(BundleFile::open(rig.pack()))->record<Run>(format1::run)).plan.brief, "Do it");

    rig.sign([](QByteArray &json) { json.replace("run-evidence:v1", "run-evidence:v2"); });
    QCOMPARE(refusal(rig.verify()).code, ErrorCode::Incompatible);
}

void BundleFileTest::absurdStatementsAreRefused()
{
    BundleRig rig;
    const auto codeFor = [&](const QByteArray &before, const QByteArray &after) {
        rig.sign([&](QByteArray &json) { json.replace(before, after); });
        return refusal(rig.verify()).code;
    };
    QCOMPARE(codeFor("images/a.png", "../a.png"), ErrorCode::BadInput);
    QCOMPARE(codeFor("images/a.png", "images/b.png"), ErrorCode::BadInput);
    QCOMPARE(codeFor("gitTree", "gitBlob"), ErrorCode::BadInput);
    QCOMPARE(codeFor(R"("size":0)", R"("size":0,"size":1)"), ErrorCode::BadInput);
    QCOMPARE(codeFor(R"("size":0)", R"("size":9223372036854775807)"), ErrorCode::TooLarge);
    // Each is within the limit for a part, and together they are far more than so small a file could honestly hold.
    for (const char *name : {"1", "2", "3", "4", "5"})
        rig.entry(name) = "";
    QCOMPARE(codeFor(R"("size":0)", R"("size":250000000)"), ErrorCode::TooLarge);
}

void BundleFileTest::theJournalsChainIsChecked()
{
    BundleRig rig;
    const QByteArray whole = rig.entry(format1::journal);
    const QByteArrayList lines = whole.split('\n');
    const auto verdictWith = [&](const QByteArray &journal) {
        rig.entry(format1::journal) = journal;
        rig.sign();
        return must(rig.verify()).verdict;
    };
    QCOMPARE(verdictWith(QByteArray(whole).replace("Step 2", "Step 9")), BundleVerdict::BrokenJournal);
    QCOMPARE(verdictWith(QByteArray(whole).replace("Step 3", "Step 9")), BundleVerdict::BrokenJournal);
    QCOMPARE(verdictWith(lines.sliced(1).join('\n')), BundleVerdict::BrokenJournal);
    QCOMPARE(verdictWith(lines.first(2).join('\n')), BundleVerdict::BrokenJournal);

    const QByteArray redacted = journalLine(must(fromJson<JournalEntry>(lines[1])), "[redacted]");
    QCOMPARE(verdictWith(lines[0] + '\n' + redacted + lines[2]), BundleVerdict::Trusted);
    QCOMPARE(must(rig.verify()).journal->redacted, 1);
}

void BundleFileTest::trustComesFromTheHomeAlone()
{
    const BundleRig rig;
    const auto bundle = must(BundleFile::open(rig.pack()));
    const auto verdict = [&](const VerifyEvidence &request = {}) {
        return must(bundle->verification(rig.home, request)).verdict;
    };
    const QString fingerprint = rig.key.publicKey().fingerprint();
    const QString other = SigningKey::generate().publicKey().fingerprint();
    const Signers signers(rig.home);
    must(signers.noteOwn(other));
    QCOMPARE(verdict(), BundleVerdict::Untrusted);
    QVERIFY(!must(bundle->verification(rig.home, {})).signer->name);

    QCOMPARE(refusal(signers.trust({fingerprint.chopped(1), "build"})).code, ErrorCode::BadInput);
    QCOMPARE(refusal(signers.trust({fingerprint, "this Forge"})).code, ErrorCode::Conflict);
    must(signers.trust({fingerprint, "build"}));
    QCOMPARE(must(bundle->verification(rig.home, {})).signer->name, "build");
    QCOMPARE(verdict({.tree = QString(40, 'a')}), BundleVerdict::Trusted);
    QCOMPARE(verdict({.tree = QString(40, 'b')}), BundleVerdict::OtherTree);
    QCOMPARE(verdict({.keys = {other}}), BundleVerdict::Untrusted);

    must(signers.distrust("build"));
    must(signers.distrust(other));
    must(signers.noteOwn(other));
    QVERIFY(must(signers.list()).signers.isEmpty());
    QCOMPARE(verdict(), BundleVerdict::Untrusted);
}

FORGE_SUITE(BundleFileTest);

} // namespace forge

#include "BundleFileTest.moc"
