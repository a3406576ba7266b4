#include "models/operations/ProviderOperations.h"
#include "models/operations/ScreenshotOperations.h"
#include "models/operations/StorageOperations.h"
#include "services/bundle/BundleClient.h"
#include "services/bundle/BundleFile.h"
#include "services/store/Database.h"
#include "tests/rigs/JobRig.h"

#include <QDirIterator>

#include <future>

namespace forge {

class ExportTest : public QObject
{
    Q_OBJECT

private slots:
    void otherProgramsCheckTheBundle();
    void theSamplesReviewTravels();
    void secretsAndPathsStayBehind();
    void anotherHomeMustFirstTrustTheKey();
    void theKeySurvivesARestore();
    void nothingIsOverwrittenOrHalfWritten();
};

namespace {

constexpr auto independentCheck = R"(
const { createHash, createPublicKey, verify } = require("crypto"), assert = require("assert");
const read = require("fs").readFileSync;
const digest = (bytes) => "sha256:" + createHash("sha256").update(bytes).digest("hex");
const { payloadType, payload, signatures } = JSON.parse(read("attestation.dsse.json"));
const body = Buffer.from(payload, "base64"), key = createPublicKey(read("signer.pem"));
const signed = Buffer.concat([Buffer.from(`DSSEv1 ${payloadType.length} ${payloadType} ${body.length} `), body]);
assert.equal(payloadType, "application/vnd.in-toto+json");
assert.equal(key.asymmetricKeyType, "ed25519");
assert(verify(null, signed, key, Buffer.from(signatures[0].sig, "base64")));
const { _type, subject, predicate } = JSON.parse(body);
assert.equal(_type, "https://in-toto.io/Statement/v1");
for (const part of predicate.parts) assert.equal(digest(read(part.name)), part.digest);
let hash = "";
for (const line of read("journal.jsonl", "utf8").trimEnd().split("\n")) {
    assert.equal(JSON.parse(line).previous, hash);
    hash = JSON.parse(line).original_hash ?? digest(line);
}
assert.equal(hash, predicate.journal_head);
console.log(subject[0].digest.gitTree, digest(key.export({ type: "spki", format: "der" })));
)";

QByteArray outputIn(const QString &folder, const QStringList &argv)
{
    const Finished finished = must(runProcess({argv, folder, QProcessEnvironment::systemEnvironment()}));
    if (!finished.succeeded())
        abandonTest(argv.first() + ": " + finished.complaint());
    return finished.output.trimmed();
}

ExportedBundle exportOf(JobRig &rig, const Run &run)
{
    return must(rig.call(ExportRun{run.id, rig.repository.beside(run.id + ".zip"), true}));
}

/// Gives the folder.
QString unpacked(const ExportedBundle &bundle)
{
    outputIn("/", {"unzip", "-q", "-o", bundle.file, "-d", bundle.file + ".d"});
    return bundle.file + ".d";
}

} // namespace

void ExportTest::otherProgramsCheckTheBundle()
{
    JobRig rig;
    const Run run = rig.verify(
        {{"answer.txt", "42\n"}, {"logo ñ.bin", QByteArray("\0\1\xff", 3)}, {"run.sh", "#!/bin/sh\r\nexit"}});
    const ExportedBundle bundle = exportOf(rig, run);
    const QString folder = unpacked(bundle);
    QCOMPARE(outputIn(folder, {"node", "-e", independentCheck}), run.tree.value() + ' ' + bundle.signer);

    const QString clone = rig.repository.beside("clone");
    rig.repository.git({"clone", "-q", ".", clone});
    outputIn(clone, {"git", "apply", "--index", folder + "/revisions/1/change.patch"});
    QCOMPARE(outputIn(clone, {"git", "write-tree"}), run.tree.value());

    // The signature is over the parts, whichever program packs them.
    const auto verifyRepacked = [&](const QString &name) {
        outputIn(folder, {"zip", "-qry", rig.repository.beside(name), "."});
        return rig.forge({"evidence", "verify", rig.repository.beside(name)});
    };
    QCOMPARE(verifyRepacked("same.zip").exitCode, 0);
    must(writeFile(folder + "/revisions/1/logs/1-answer.log", "43\n"));
    const Finished altered = verifyRepacked("altered.zip");
    QCOMPARE(altered.exitCode, 1);
    VERIFY_CONTAINS(altered.output, QRegularExpression("Altered +revisions/1/logs/1-answer.log"));
    QCOMPARE(rig.forge({"evidence", "verify", folder + "/run.json"}).exitCode, 2);
}

void ExportTest::theSamplesReviewTravels()
{
    JobRig rig;
    const Run run = rig.finished(must(rig.call(StartSample{})).id);
    const Screenshot shot = run.screenshots.first();
    const QString markup = R"(<script>alert("x")</script><img src=//example.org/>)";
    must(rig.call(CommentOnScreenshot{shot.id, markup, 30, 40}));
    must(rig.call(RejectScreenshots{{run.id, {shot.id}}}));
    const ExportedBundle bundle = exportOf(rig, run);

    BundleClient client(rig.home(), bundle.file);
    const BlockingCalls inBundle(client);
    const auto same = [&](const auto &request) {
        return toJson(must(inBundle.call(request))) == toJson(must(rig.call(request)));
    };
    QVERIFY(same(ListScreenshots{run.id}) && same(ShowDiff{run.id}) && same(ShowDiff{run.id, 1, true}));
    QVERIFY(same(ListReceipts{run.id}) && same(ReadBlob{*shot.before}) && same(ReadBlob{*shot.afterSnapshot}));
    QCOMPARE(must(inBundle.call(ShowLogs{run.id})).logs.size(), run.revisions.last().checks.size());
    QCOMPARE(refusal(inBundle.call(AcceptRun{run.id})).code, ErrorCode::Refused);
    QCOMPARE(must(inBundle.call(VerifyEvidence{})).claims->rejected, 1);

    const QString report = must(must(BundleFile::open(bundle.file))->part("report.html"));
    const qsizetype claimed = must(inBundle.call(VerifyEvidence{})).claims->checks.size();
    QVERIFY(report.contains(QString("Checks</span><strong>%1 of %1<").arg(claimed)));
    QVERIFY(report.contains(markup.toHtmlEscaped()));
    QVERIFY(report.contains(must(rig.call(ReadBlob{*shot.after})).bytes.toBase64()));
    QVERIFY(!report.contains(QRegularExpression("<(script|img|link|iframe)|href=.(?!#|data:image/)")));
}

void ExportTest::secretsAndPathsStayBehind()
{
    const QByteArray key = "sk-stored-later-0123456789";
    const QByteArray token = "deploy-0123456789";
    const QByteArray lines = "first-0123456789\nsecond-0123456789";
    JobRig rig({{"forge.toml", JobRig::recipe("cat notes.txt; pwd; echo $DEPLOY_TOKEN; : " + key)}});
    const QByteArray places = (rig.repository.path() + "/src " + rig.home().path()).toUtf8();
    must(rig.call(AddProject{rig.repository.path(), {.runner = RunnerKind::Host}}));
    must(rig.call(EditProject{rig.repository.path(),
                              {.environment = QStringList{"DEPLOY_TOKEN=" + token, "SIGNING_KEY=" + lines}}}));
    const Run run = rig.verify({{"notes.txt", key + '\n'}, {"signing.key", lines}});
    VERIFY_CONTAINS(rig.logOf(run), rig.home().path());
    must(rig.call(RejectRun{run.id, "See " + places}));
    must(rig.call(EditProvider{.key = key}));

    const ExportedBundle bundle = exportOf(rig, run);
    const QString folder = unpacked(bundle);
    QByteArray all;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        all += must(readFile(files.next(), 1 << 24));
    for (const QByteArray &hidden :
         {rig.repository.path().toUtf8(), rig.home().path().toUtf8(), key, token, lines.last(17)})
        QVERIFY2(!all.contains(hidden), hidden);
    QVERIFY(all.contains("See [repository]/src [forge-home]"));

    const Finished verified = rig.forge({"evidence", "verify", bundle.file});
    QCOMPARE(verified.exitCode, 0);
    VERIFY_CONTAINS(verified.output, "the patch no longer gives its tree");
    VERIFY_CONTAINS(verified.output, "of which 1 redacted");
    outputIn(folder, {"node", "-e", independentCheck});
    BundleClient client(rig.home(), bundle.file);
    VERIFY_CONTAINS(must(BlockingCalls(client).call(ShowLogs{run.id})).logs.first().text, "[redacted]\n[forge-home]/");
}

void ExportTest::anotherHomeMustFirstTrustTheKey()
{
    JobRig rig;
    const Run run = rig.verify();
    const QString file = exportOf(rig, run).file;
    const QString keyFile = rig.repository.beside("key.pem");
    must(writeFile(keyFile, rig.forge({"signer", "show"}).output));

    const CoreRig other;
    const Finished unknown = other.forge({"evidence", "verify", file, "--json"});
    QCOMPARE(unknown.exitCode, 1);
    QCOMPARE(must(fromJson<BundleVerification>(unknown.output)).verdict, BundleVerdict::Untrusted);
    QCOMPARE(other.forge({"evidence", "verify", file, "--key", keyFile}).exitCode, 0);
    // A blank, as from a variable that is not set, must not fall back to what the home trusts.
    QCOMPARE(rig.forge({"evidence", "verify", file, "--key", ""}).exitCode, 2);
    QCOMPARE(rig.forge({"evidence", "verify", file, "--tree", ""}).exitCode, 2);
    QVERIFY(other.forge({"signer", "trust", keyFile, "--name", "build server"}).succeeded());
    VERIFY_CONTAINS(other.forge({"evidence", "verify", file}).output, "Intact, and signed by build server");
    QVERIFY(other.forge({"signer", "distrust", "build server"}).succeeded());
    QCOMPARE(other.forge({"evidence", "verify", file}).exitCode, 1);
    QCOMPARE(QDir(other.home().path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList());

    Database database(rig.home());
    must(database.query("UPDATE journal SET text = 'Nothing' WHERE position = 2"));
    QCOMPARE(must(rig.call(VerifyEvidence{exportOf(rig, run).file})).verdict, BundleVerdict::BrokenJournal);
}

void ExportTest::theKeySurvivesARestore()
{
    JobRig rig;
    const Run run = rig.verify();
    const auto show = [&] { return rig.forge({"signer", "show"}).output; };
    auto racing = std::async(std::launch::async, show);
    const QByteArray shown = show();
    QCOMPARE(racing.get(), shown);
    const ExportedBundle bundle = exportOf(rig, run);
    QVERIFY(shown.startsWith(bundle.signer.toUtf8()));

    const QString backup = rig.repository.beside("forge.backup");
    must(rig.call(BackUp{backup, "five words of no meaning"}));
    CoreRig restored;
    must(restored.call(Restore{backup, "five words of no meaning"}));
    QCOMPARE(must(restored.call(VerifyEvidence{bundle.file})).verdict, BundleVerdict::Trusted);
    QCOMPARE(must(restored.call(ExportRun{run.id, bundle.file, true})).signer, bundle.signer);
}

void ExportTest::nothingIsOverwrittenOrHalfWritten()
{
    JobRig rig;
    const Run run = rig.verify();
    const QString folder = rig.repository.beside("out");
    const QString file = folder + "/evidence.zip";
    must(makeFolder(folder));
    must(writeFile(file, "mine"));
    QCOMPARE(refusal(rig.call(ExportRun{run.id, file})).code, ErrorCode::Conflict);
    QCOMPARE(refusal(rig.call(ExportRun{run.id, folder, true})).code, ErrorCode::Conflict);
    QCOMPARE(refusal(rig.call(ExportRun{"ffffffff", file, true})).code, ErrorCode::NotFound);
    QCOMPARE(must(readFile(file, 100)), "mine");
    QCOMPARE(QDir(folder).entryList(QDir::Files), QStringList{"evidence.zip"});

    // What an export stored is swept away in time, and the next stores it again.
    must(rig.call(ExportRun{run.id, file, true}));
    must(Database(rig.home()).query("UPDATE blobs SET stored_at = now() - interval '2 hours'"));
    QVERIFY(must(rig.call(PruneStorage{})).bytes > 0);
    must(rig.call(ExportRun{run.id, file, true}));
    QCOMPARE(must(rig.call(VerifyEvidence{file})).verdict, BundleVerdict::Trusted);
}

FORGE_SUITE(ExportTest);

} // namespace forge

#include "ExportTest.moc"
