#include "tests/rigs/RelayRig.h"
#include "tests/rigs/ServerRig.h"
#include "tests/ui/StudioRig.h"
#include "ui/widgets/Label.h"

#include <QComboBox>

namespace forge {

/// What is different when the core is on another machine.
class RemoteStudioTest : public QObject
{
    Q_OBJECT

private slots:
    void aDroppedLinkKeepsTheDataAndCatchesUp();
    void whatFailedWhileAwayIsToldOrReadAgain();
    void startingAgainAfterALostReplyMakesOneRun();
    void storageIsStillShownWhileAway();
    void aRevokedTokenAsksForAnother();
    void anOperatorStartsByUrlAndCannotDecide();
    void foldersAndLoginsAreTheCores();
};

void RemoteStudioTest::aDroppedLinkKeepsTheDataAndCatchesUp()
{
    StudioRig rig(Reach::Remote);
    const RepositoryRig repository(RepositoryRig::answerProject());
    repository.write({{"answer.txt", "42\n"}});
    rig.addProject(repository);
    const Run before = rig.verify(repository, "Before");
    rig.press(Qt::Key_2, Qt::ControlModifier);
    rig.find<QWidget>("Search by title or id");
    rig.awaitText("Before, Verified");

    rig.core().server().kill();
    rig.awaitText("The studio is not connected to server.");
    const auto age = [&] {
        const QList<Line *> lines = rig.window().findChildren<Line *>();
        const auto found = std::ranges::find_if(
            lines, [](const Line *line) { return line->isVisible() && line->text().startsWith("Last updated"); });
        return found == lines.end() ? QStringList() : QStringList{(*found)->text(), (*found)->toolTip()};
    };
    const QStringList first = age();
    QCOMPARE(first.value(1), exactTime(rig.studio().core.lostAt().value()));
    QTRY_VERIFY(age() != first);
    must(rig.callAtCore(AcceptRun{before.id}));
    rig.verify(repository, "Meanwhile");
    VERIFY_CONTAINS(rig.shownText(), "Before, Verified");
    QCOMPARE(rig.shownText().count(rig.studio().core.cause().value().message), 1);

    rig.core().server().start();
    rig.awaitText("Meanwhile, Verified");
    rig.awaitText("Before, Accepted");
    QVERIFY(!rig.shownText().contains("not connected"));
}

void RemoteStudioTest::whatFailedWhileAwayIsToldOrReadAgain()
{
    StudioRig rig(Reach::Remote);
    const RepositoryRig repository(RepositoryRig::answerProject());
    repository.write({{"answer.txt", "42\n"}});
    rig.addProject(repository);
    const Run run = rig.openRunOf(repository);
    rig.core().server().stop();
    rig.awaitText("The studio is not connected to server.");
    rig.awaitText("refused the connection");

    rig.click("Accept");
    rig.awaitText("This was not done");
    rig.clickTab("Views", "Changes");
    rig.awaitText("This fills in as soon as the core answers.");
    rig.core().server().start();

    rig.awaitText("answer.txt");
    QVERIFY(!must(rig.callAtCore(ShowRun{run.id})).accepted());
    rig.click("Accept");
    rig.find<QAbstractButton>("Publish…");
}

void RemoteStudioTest::startingAgainAfterALostReplyMakesOneRun()
{
    StudioRig rig(Reach::Remote);
    const RepositoryRig repository(RepositoryRig::answerProject());
    repository.git({"switch", "--create", "fix"});
    repository.commit({{"answer.txt", "42\n"}});
    repository.git({"switch", "trunk"});
    RelayRig relay(rig.core().server().url());
    rig.command("connect to a core");
    rig.type("Address", relay.url());
    rig.type("Token", rig.core().token());
    rig.type("Name", "far");
    rig.click("Connect");
    rig.awaitText("far | Connected");
    must(rig.core().call(AddProject{rig.core().nameOf(repository)}));
    QTRY_VERIFY(rig.studio().projects.hasValue() && !rig.studio().projects->projects.isEmpty());

    rig.click("Start a run");
    rig.clickTab("Source", "Branch");
    rig.type("Branch or commit", "fix");
    relay.loseReplies(1000);
    rig.click("Start");
    rig.awaitText("Press Start again");
    QVERIFY(!rig.shownText().contains("--request-id"));
    relay.loseReplies(0);
    rig.click("Start");

    rig.find<QTabBar>("Views");
    QCOMPARE(must(rig.callAtCore(ListRuns{})).runs.size(), 1);
}

void RemoteStudioTest::storageIsStillShownWhileAway()
{
    StudioRig rig(Reach::Remote);
    rig.clickRow("Pages and projects", "Storage");
    rig.awaitText("Everything is kept.");
    rig.clickRow("Pages and projects", "Tokens");
    rig.awaitText("This studio");
    rig.core().server().stop();
    rig.awaitText("The studio is not connected to server.");

    rig.clickRow("Pages and projects", "Storage");
    rig.awaitText("Everything is kept.");
}

void RemoteStudioTest::aRevokedTokenAsksForAnother()
{
    StudioRig rig(Reach::Remote);
    rig.clickRow("Pages and projects", "Tokens");
    rig.awaitText("This studio");
    rig.click("Create a token");
    rig.type("Name", "newer");
    rig.click("Create");
    rig.click("Close");
    QTRY_VERIFY(!rig.shownText().contains("This studio"));
    rig.clickRow("Tokens", "rig");
    rig.click("Revoke…");
    rig.awaitText("The studio is signed in with this token");
    rig.click("Revoke");
    rig.awaitText("You are signed out of server.");
    rig.awaitText("rig, Revoked");
    QVERIFY(!rig.offers("Revoke…") && !rig.offers("Create a token"));
    QVERIFY(!rig.shownText().contains("forge login"));

    rig.click("Sign in again…");
    rig.type("Token", rig.core().server().makeToken("second"));
    rig.click("Sign in");

    rig.awaitText("server | Connected");
    QTRY_VERIFY(rig.studio().status.hasValue());
    QCOMPARE(rig.studio().status->caller, "second");
}

void RemoteStudioTest::anOperatorStartsByUrlAndCannotDecide()
{
    SKIP_WITHOUT_SANDBOX();
    StudioRig rig(Reach::Remote);
    const RepositoryRig repository(RepositoryRig::answerProject());
    repository.git({"switch", "--create", "fix"});
    repository.commit({{"answer.txt", "42\n"}});
    repository.git({"switch", "trunk"});
    rig.command("sign in again");
    rig.type("Token", rig.core().server().makeToken("script", Scope::Operator));
    rig.click("Sign in");
    rig.awaitText("Nothing needs a decision");
    QVERIFY(!rig.offers("Add a project"));

    rig.click("Start a run");
    rig.type("Git URL", rig.core().nameOf(repository));
    QVERIFY(!rig.find<QTabBar>("Source")->isTabVisible(static_cast<int>(ChangeSource::Uncommitted)));
    rig.clickTab("Source", "Branch");
    rig.type("Branch or commit", "fix");
    rig.click("Start");

    rig.awaitText("Your token may not make decisions");
    QCOMPARE(rig.newestRun().state, RunState::Verified);
    QVERIFY(!rig.offers("Accept"));
    QVERIFY(!rig.offers("Reject…"));
}

void RemoteStudioTest::foldersAndLoginsAreTheCores()
{
    StudioRig rig(Reach::Remote);
    const RepositoryRig repository(RepositoryRig::answerProject());
    rig.clickRow("Pages and projects", "Providers");
    rig.awaitText("The login is the core's too");
    QVERIFY(!rig.offers("Browse…"));

    rig.click("Add a project");
    rig.type("Repository", repository.path());
    QVERIFY(!rig.offers("Browse…"));
    rig.click("Fetch");

    rig.awaitText(refusal(rig.core().call(InspectRepository{repository.path()})).message);
    QVERIFY(!rig.offers("Add project"));
}

FORGE_SUITE(RemoteStudioTest);

} // namespace forge

#include "RemoteStudioTest.moc"
