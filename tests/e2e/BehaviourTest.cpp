#include "models/Json.h"
#include "models/Version.h"
#include "models/operations/AccessOperations.h"
#include "models/operations/BundleOperations.h"
#include "models/operations/EventOperations.h"
#include "models/operations/OverviewOperations.h"
#include "models/operations/ProviderOperations.h"
#include "models/operations/ScreenshotOperations.h"
#include "models/operations/StorageOperations.h"
#include "services/api/Core.h"
#include "services/system/Digest.h"
#include "tests/rigs/RepositoryRig.h"
#include "tests/rigs/WorkerRig.h"

#include <QSignalSpy>

#include <set>

namespace forge {

/// What every CoreClient does. Each story runs against the local client and against `forge serve`.
class BehaviourTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data();
    void init();
    void cleanup();

    void aBriefBecomesAPublishedBranch();
    void aRunIsCancelledRetriedAndRejected();
    void theSampleGivesPicturesToReview();
    void evidenceIsSignedAndExported();
    void projectsAreAddedChangedAndRemoved();
    void providersAreSetAndTested();
    void aKeyIsKeptUntilTheVaultIsReset();
    void tokensAreMadeAndRevoked();
    void theCoreDescribesItself();
    void listsArePaged();
    void errorsAreTheCoresOwn();
    void aRequestIdGivesTheFirstReply();
    void changesAreAnnounced();
    void noOperationIsLeftOut();

private:
    /// Notes each operation that has succeeded.
    template<class Request>
    typename Request::Reply ask(Request request, const std::source_location &where = std::source_location::current())
    {
        auto reply = must(m_rig->call(std::move(request)), where);
        m_covered.emplace(m_rig->reach(), &operationOf<Request>);
        return reply;
    }

    Project addProject();
    /// A run on a new branch that holds this answer.
    StartRun answering(const QByteArray &answer);

    std::optional<CoreRig> m_rig;
    std::optional<RepositoryRig> m_repository;
    std::set<std::pair<Reach, const Operation *>> m_covered;
};

void BehaviourTest::initTestCase_data()
{
    QTest::addColumn<Reach>("reach");
    QTest::newRow("local") << Reach::Local;
    QTest::newRow("remote") << Reach::Remote;
}

void BehaviourTest::init()
{
    QFETCH_GLOBAL(Reach, reach);
    m_rig.emplace(reach);
    m_repository.emplace(RepositoryRig::answerProject());
}

void BehaviourTest::cleanup()
{
    m_rig.reset();
    m_repository.reset();
}

Project BehaviourTest::addProject()
{
    return ask(AddProject{m_rig->nameOf(*m_repository),
                          {.name = "shop", .runner = sandboxWorks() ? RunnerKind::Bubblewrap : RunnerKind::Host}});
}

StartRun BehaviourTest::answering(const QByteArray &answer)
{
    const QString branch = "answer-" + answer;
    m_repository->git({"switch", "-q", "-c", branch});
    m_repository->commit({{"answer.txt", answer + '\n'}}, "Answer " + answer);
    m_repository->git({"switch", "-q", "trunk"});
    return {.repository = m_rig->nameOf(*m_repository), .from = branch, .title = "¿" + answer + " & más+?"};
}

void BehaviourTest::aBriefBecomesAPublishedBranch()
{
    const WorkerRig worker(*m_rig, "echo 42 > answer.txt");
    addProject();
    const QString id = ask(StartRun{.repository = "shop", .brief = "Make it 42", .provider = ProviderKind::Codex}).id;
    const Run run = m_rig->finished(id);
    QCOMPARE(run.state, RunState::Verified);
    QCOMPARE(ask(ShowRun{id.left(6)}), run);
    QCOMPARE(ask(ShowInbox{}).toReview, QList{run});
    QCOMPARE(ask(ShowDiff{id}).files.first().hunks.first().lines.last().text, "42");
    VERIFY_CONTAINS(ask(ShowDiff{.id = id, .revision = 1, .patch = true}).patch.value(), "-41\n+42\n");
    QCOMPARE(ask(ShowLogs{id, "answer"}).logs.first().text, "42\n");
    QCOMPARE(ask(ReadBlob{run.checks.first().log}).bytes, "42\n");
    QCOMPARE(ask(ShowLifecycle{.run = id}).phases.at(3).status, PhaseStatus::Done);

    const Verdict verdict = ask(AcceptRun{id, run.tree}).verdict.value();
    QCOMPARE(verdict.actor, ask(ShowStatus{}).caller);
    QVERIFY(ask(PublishRun{id, m_rig->reach() == Reach::Remote ? "origin" : "local", "forge/42"}).published());
    QCOMPARE(m_repository->git({"rev-parse", "forge/42^{tree}"}), run.tree);
    const Receipts journal = ask(ListReceipts{id});
    QVERIFY(journal.intact);
    QCOMPARE(journal.receipts.last().kind, EffectKind::Publication);
    VERIFY_CONTAINS(m_rig->forge({"run", "show", id}).output, "forge/42");
}

void BehaviourTest::aRunIsCancelledRetriedAndRejected()
{
    m_repository->commit({{"forge.toml", "[[checks]]\nname = 'slow'\nargv = ['sleep', '600']\n"}});
    addProject();
    const QString id = ask(answering("42")).id;
    m_rig->awaitActivity(id, "Recorded tree");
    QCOMPARE(ask(CancelRun{id}).state, RunState::Cancelled);
    const Run again = ask(RetryRun{id});
    QCOMPARE(again.follows, id);
    QCOMPARE(ask(CancelRun{again.id}).state, RunState::Cancelled);
    QCOMPARE(ask(RejectRun{again.id, "Too \"slow\".\nMuch."}).verdict->note, "Too \"slow\".\nMuch.");
}

void BehaviourTest::theSampleGivesPicturesToReview()
{
    const Run run = m_rig->finished(ask(StartSample{}).id);
    QCOMPARE(run.state, RunState::Verified);
    const QString digest = run.screenshots.first().after.value();
    const QByteArray picture = ask(ReadBlob{digest}).bytes;
    QVERIFY(picture.startsWith("\x89PNG"));
    QCOMPARE(digestOf(picture), digest);
    QCOMPARE(m_rig->forge({"blob", digest}).output, picture);

    const ScreenshotList list = ask(ListScreenshots{run.id});
    const QString id = list.screenshots.first().id;
    QCOMPARE(ask(ReadScreenshot{id}).bytes, picture);
    QCOMPARE(ask(RejectScreenshots{{run.id, {id}}}).rejected, 1);
    QCOMPARE(ask(ClearScreenshots{{run.id, {id}}}), list.review);
    QCOMPARE(ask(ApproveScreenshots{{.id = run.id, .all = true}}).approved, list.review.unseen);
    const PinnedComment comment = ask(CommentOnScreenshot{id, "¿Too wide?", 3, 4});
    QCOMPARE(ask(ShowScreenshotReview{run.id}).comments, QList{comment});
    ask(RemoveComment{comment.id});

    QCOMPARE(ask(SetReference{id, picture}).references.first().image, digest);
    QCOMPARE(ask(ListReferences{run.projectId}).references.size(), 1);
    QVERIFY(ask(RemoveReference{id}).references.isEmpty());
}

void BehaviourTest::evidenceIsSignedAndExported()
{
    addProject();
    const Run run = m_rig->runToEnd(answering("42"));
    const SignerKey key = ask(ShowSigner{});
    const Attestation attestation = ask(AttestRun{run.id.left(6)});
    QCOMPARE(attestation.tree, run.tree);
    QCOMPARE(attestation.signer, key.fingerprint);
    const BundlePart pem = attestation.parts.value(attestation.parts.size() - 2);
    QCOMPARE(pem.name, "signer.pem");
    QCOMPARE(ask(ReadBlob{pem.digest}).bytes, key.publicKey);

    const QString file = m_repository->beside("evidence.zip");
    const Finished exported = m_rig->forge({"run", "export", run.id, "--out", file});
    QVERIFY2(exported.succeeded(), exported.errors);
    // Only the home that signed it trusts it unasked, and a remote caller has another.
    QCOMPARE(m_rig->forge({"evidence", "verify", file}).exitCode, m_rig->reach() == Reach::Local ? 0 : 1);
    QCOMPARE(m_rig->forge({"evidence", "verify", file, "--key", key.fingerprint, "--tree", *run.tree}).exitCode, 0);
}

void BehaviourTest::projectsAreAddedChangedAndRemoved()
{
    const QString repository = m_rig->nameOf(*m_repository);
    QCOMPARE(ask(InspectRepository{repository}).head, m_repository->git({"rev-parse", "HEAD"}));
    const Project added = addProject();
    QCOMPARE(ask(ShowProject{repository}), added);
    const Project edited = ask(EditProject{added.id, {.repairs = 0, .environment = QStringList{"GREETING=¡hola!"}}});
    QCOMPARE(edited.settings.repairs, 0);
    QCOMPARE(edited.settings.environment, (QList<Variable>{{"GREETING", "¡hola!"}}));
    QCOMPARE(ask(ListProjects{}).projects, QList{edited});

    // An empty list clears a setting, and a missing one keeps it.
    const Project cleared = ask(EditProject{"shop", {.environment = QStringList()}});
    QVERIFY(cleared.settings.environment.isEmpty());
    QCOMPARE(cleared.settings.repairs, 0);
    QCOMPARE(ask(ShowLifecycle{.project = "shop"}).phases.size(), 8);
    ask(RemoveProject{repository});
    QCOMPARE(ask(ListProjects{}).projects.size(), 0);
}

void BehaviourTest::providersAreSetAndTested()
{
    const WorkerRig worker(*m_rig, "true");
    QCOMPARE(ask(EditProvider{.model = "rig-model"}).settings.model, "rig-model");
    QCOMPARE(ask(TestProvider{}).readiness.state, ReadinessState::Connected);
    QCOMPARE(ask(ListProviders{}).providers.first().readiness.state, ReadinessState::Connected);
    QCOMPARE(ask(ListProviderReceipts{}).receipts.last().outcome, Outcome::Succeeded);
}

void BehaviourTest::aKeyIsKeptUntilTheVaultIsReset()
{
    QVERIFY(ask(EditProvider{.provider = ProviderKind::ClaudeCode, .key = "sk-ant-rig-0123456789"}).keySavedAt);
    const VaultStatus vault = ask(ShowVault{});
    QCOMPARE(vault.secrets.size(), 1);
    QVERIFY(!toJson(vault).contains("0123456789"));

    QVERIFY(QFile::remove(m_rig->home().path() + "/master.key"));
    QCOMPARE(refusal(m_rig->call(ResetVault{})).code, ErrorCode::Refused);
    QCOMPARE(ask(ResetVault{.confirm = true}).secrets.size(), 0);
}

void BehaviourTest::tokensAreMadeAndRevoked()
{
    const NewToken made = ask(CreateToken{"night shift", {Scope::Read, Scope::Tickets}, 2});
    QVERIFY(made.secret.startsWith("forge_"));
    QCOMPARE(made.record.scopes, (QList{Scope::Read, Scope::Tickets}));
    QCOMPARE(ask(ListTokens{}).tokens.first(), made.record);
    QCOMPARE(ask(RevokeToken{"night shift"}).state, TokenState::Revoked);
}

void BehaviourTest::theCoreDescribesItself()
{
    const CoreStatus status = ask(ShowStatus{});
    QCOMPARE(status.version, forgeVersion());
    QCOMPARE(status.remote, m_rig->reach() == Reach::Remote);
    QVERIFY(status.may(Permission::Decide));
    QVERIFY(ask(Diagnose{}).prerequisites.first().present);
    QCOMPARE(ask(SetRetention{7}).retentionDays, 7);
    QCOMPARE(ask(ShowStorage{}).retentionDays, 7);
    QVERIFY(ask(PruneStorage{.dryRun = true}).dryRun);
}

void BehaviourTest::listsArePaged()
{
    addProject();
    QList<Run> runs;
    for (const char *answer : {"40", "42", "43"})
        runs.prepend(m_rig->runToEnd(answering(answer)));
    const RunList first = ask(ListRuns{.project = m_rig->nameOf(*m_repository), .limit = 2});
    const RunList second = ask(ListRuns{.before = first.next, .limit = 2});
    QCOMPARE(first.runs + second.runs, runs);
    QVERIFY(!second.next);
    QCOMPARE(ask(ListRuns{.state = RunState::Verified}).runs, QList{runs[1]});
    QCOMPARE(ask(ListRuns{.search = "¿43 & más+?"}).runs, QList{runs[0]});

    const QString id = runs.first().id;
    const ActivityList start = ask(ListActivity{.id = id, .limit = 2});
    QCOMPARE(start.activity + ask(ListActivity{id, start.next.value()}).activity, ask(ListActivity{id}).activity);
    const EventList oldest = ask(ListEvents{.limit = 1});
    QCOMPARE(ask(ListEvents{oldest.next.value()}).events.first().number, ask(ListEvents{}).events.at(1).number);
}

void BehaviourTest::errorsAreTheCoresOwn()
{
    addProject();
    const QString failed = m_rig->runToEnd(answering("43")).id;
    Core core(m_rig->home());
    const auto check = [&]<class Request>(const Request &request, ErrorCode code) {
        const Error error = refusal(m_rig->call(request));
        QCOMPARE(wireName(error.code), wireName(code));
        QCOMPARE(error, refusal(core.dispatch({&operationOf<Request>, request}, Core::localOperator())));
    };
    check(ShowRun{"ffffffff"}, ErrorCode::NotFound);
    check(ShowProject{"no such?#%2F ñ"}, ErrorCode::NotFound);
    check(ReadBlob{digestOf("never stored")}, ErrorCode::NotFound);
    check(ListRuns{.limit = 0}, ErrorCode::BadInput);
    check(ShowLifecycle{}, ErrorCode::BadInput);
    check(StartRun{"shop"}, ErrorCode::BadInput);
    check(EditProject{"shop", {.repairs = -1}}, ErrorCode::BadInput);
    check(AcceptRun{failed}, ErrorCode::Conflict);
    check(PublishRun{failed, "origin"}, ErrorCode::Conflict);
}

void BehaviourTest::aRequestIdGivesTheFirstReply()
{
    addProject();
    StartRun request = answering("42");
    const Run first = must(m_rig->call(request, "one"));
    m_rig->finished(first.id);
    QCOMPARE(must(BlockingCalls(*m_rig->newClient()).call(request, "one")), first);
    request.title = "Another";
    QCOMPARE(refusal(m_rig->call(request, "one")).code, ErrorCode::BadInput);
    QCOMPARE(ask(ListRuns{}).runs.size(), 1);
}

void BehaviourTest::changesAreAnnounced()
{
    const std::unique_ptr<CoreClient> watcher = m_rig->newClient();
    QStringList seen;
    connect(watcher.get(), &CoreClient::changed, this,
            [&](const Change &change) { seen << (wireName(change.topic) + ' ' + change.id).trimmed(); });
    const QSignalSpy outages(watcher.get(), &CoreClient::disconnected);
    watcher->subscribe();
    QTRY_COMPARE_WITH_TIMEOUT(seen, QStringList{"everything"}, 60'000);
    addProject();
    const QString id = m_rig->runToEnd(answering("42")).id;
    QTRY_VERIFY(seen.contains("projects") && seen.contains("runs " + id) && seen.contains("activity " + id));
    QCOMPARE(outages.size(), 0);

    // A reply to something that is gone is dropped.
    int replies = 0;
    watcher->call(ListRuns{}, std::make_unique<QObject>().get(), [&](const auto &) { replies += 10; });
    watcher->call(ListRuns{}, this, [&](const auto &) { ++replies; });
    must(BlockingCalls(*watcher).call(ShowInbox{}));
    QTRY_COMPARE(replies, 1);
}

void BehaviourTest::noOperationIsLeftOut()
{
    QStringList missing;
    for (const Operation *operation : Core(m_rig->home()).operations()) {
        if (operation->declaration.route != nullptr && !m_covered.contains({m_rig->reach(), operation}))
            missing << operation->declaration.name;
    }
    QVERIFY2(missing.isEmpty(), qPrintable("No story above has used: " + missing.join(", ")));
}

FORGE_SUITE(BehaviourTest);

} // namespace forge

#include "BehaviourTest.moc"
