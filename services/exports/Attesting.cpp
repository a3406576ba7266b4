#include "services/exports/Attesting.h"

#include "models/Version.h"
#include "services/bundle/Envelope.h"
#include "services/bundle/Format.h"
#include "services/bundle/JournalLines.h"
#include "services/bundle/Report.h"
#include "services/bundle/Statement.h"
#include "services/exports/CoreSigner.h"
#include "services/exports/PartShelf.h"
#include "services/journal/Journal.h"
#include "services/runs/RunEvidence.h"
#include "services/runs/ScreenshotReviews.h"

namespace forge {
namespace {

BundleClaims claimsAbout(const Run &run, const ScreenshotReview &review, const QString &actor)
{
    const Revision &revision = run.revisions.last();
    QList<ClaimedCheck> checks;
    for (const CheckResult &check : run.checks)
        checks << ClaimedCheck{check.name, check.passed};
    return {.run = run.id,
            .title = run.title,
            .project = run.projectName,
            .state = wireName(run.state),
            .decision = run.verdict ? std::optional(wireName(run.verdict->decision)) : std::nullopt,
            .baseCommit = run.baseCommit,
            .tree = revision.tree,
            .sandboxed = run.sandboxed,
            .checks = checks,
            .screenshots = static_cast<int>(revision.screenshots.size()),
            .unseen = review.unseen,
            .rejected = review.rejected,
            .exportedAt = QDateTime::currentDateTimeUtc(),
            .exportedBy = actor,
            .forgeVersion = forgeVersion()};
}

/// The export of one run.
class Attester
{
public:
    Attester(const Home &home, Database &database, Run run) : m_home(home), m_database(database), m_run(std::move(run))
    {}

    Result<Attestation> attest(const SigningKey &key, const QString &actor);

private:
    Result<void> addRevision(const Revision &revision);
    Result<void> addChange(int revision);
    /// Gives the hash at the head of the chain.
    Result<QString> addJournal();

    const Home &m_home;
    Database &m_database;
    Run m_run;
    Redaction m_redaction;
    PartShelf m_shelf{m_database, m_redaction};
    ReportContents m_shown; ///< What has been added, as the bundle has it. Each revision replaces the one before.
};

Result<Attestation> Attester::attest(const SigningKey &key, const QString &actor)
{
    TRY(m_redaction.learn(m_home, m_database, m_run.plan));
    for (const Revision &revision : std::as_const(m_run.revisions))
        TRY(addRevision(revision));
    Run run = m_run;
    run.plan = withoutPrivateSettings(run.plan);
    for (Revision &revision : run.revisions)
        revision.screenshotEvidence.reset();
    m_shown.run = TRY(m_shelf.addRecord(format1::run, run));
    TRY(m_shelf.addRecord(format1::activity, TRY(RunRecords(m_database).activity({run.id}))));
    const QString head = TRY(addJournal());

    m_shown.signer = key.publicKey().fingerprint();
    m_shown.read = [this](const QString &digest) { return Blobs(m_database).get(digest); };
    TRY(m_shelf.add(format1::report, TRY(writeReport(m_shown))));
    TRY(m_shelf.add(format1::signer, key.publicKey().pem()));

    const EvidenceStatement statement{claimsAbout(m_shown.run, m_shown.screenshots.review, actor), head,
                                      m_shelf.parts()};
    TRY(m_shelf.add(format1::envelope, sealEnvelope(writeStatement(statement), key)));
    TRY(requireSoundParts(m_shelf.parts()));
    return Attestation{run.id, statement.claims.tree, m_shown.signer, m_shelf.parts()};
}

Result<void> Attester::addRevision(const Revision &revision)
{
    TRY(addChange(revision.number));
    TRY(m_shelf.addLogs(revision));
    TRY(m_shelf.addPictures(revision.screenshots));
    const ScreenshotList list = TRY(ScreenshotReviews(m_database).list({m_run.id, revision.number}));
    m_shown.screenshots = TRY(m_shelf.addRecord(format1::inRevision(revision.number, format1::screenshots), list));
    return {};
}

Result<void> Attester::addChange(int revision)
{
    RunEvidence evidence(m_home, m_database);
    const KnownSecrets &secrets = m_redaction.secrets();
    const QByteArray patch = TRY(evidence.diff({m_run.id, revision, true})).patch.value_or("");
    const bool held = secrets.appearIn(patch);
    TRY(m_shelf.add(format1::inRevision(revision, format1::patch), secrets.redact(patch), held));

    m_shown.diff = TRY(evidence.diff({m_run.id, revision}));
    QByteArray json = toJson(m_shown.diff);
    // libgit2 may choose other context than Git did.
    const bool shows = held || secrets.appearIn(json);
    if (shows) {
        m_shown.diff = TRY(rewritten(m_shown.diff, [&](const QString &text) { return secrets.redact(text); }));
        json = toJson(m_shown.diff);
    }
    return m_shelf.add(format1::inRevision(revision, format1::diff), json + '\n', shows);
}

Result<QString> Attester::addJournal()
{
    JournalExcerpt stored;
    TRY(m_database.transact([&](Connection &transaction) -> Result<void> {
        stored = TRY(Journal(transaction, m_run.id).excerpt());
        return {};
    }));
    QByteArray lines;
    bool redacted = false;
    for (JournalEntry &entry : stored.entries) {
        const QString text = m_redaction.of(entry.text);
        lines += journalLine(entry, text);
        redacted = std::exchange(entry.text, text) != text || redacted;
    }
    m_shown.receipts = receiptsOf(stored.entries);
    TRY(m_shelf.add(format1::journal, lines, redacted));
    return stored.hashes.value(stored.hashes.size() - 1);
}

} // namespace

Result<Attestation> attestRun(const Home &home, Database &database, const QString &id, const QString &actor)
{
    const Run run = TRY(RunRecords(database).find(id));
    if (isActive(run.state))
        return Error{ErrorCode::Conflict, tr("This run is still going."), tr("Wait for it to end.")};
    TRY(revisionOf(run, {}));
    TRY(database.transact([&](Connection &transaction) { return RunEvidence::requireKept(transaction, run.id); }));
    return Attester(home, database, run).attest(TRY(CoreSigner(home, database).key()), actor);
}

} // namespace forge
