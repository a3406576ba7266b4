#include "models/Language.h"
#include "services/api/Core.h"
#include "tests/ui/StudioRig.h"
#include "ui/shell/Sidebar.h"
#include "ui/widgets/Label.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>

namespace forge {

/// The pages for tokens and storage, and a provider's key.
class SettingsPagesTest : public QObject
{
    Q_OBJECT

private slots:
    void aTokenIsShownOnceAndRevoked();
    void anApiKeyIsWriteOnly();
    void pruningShowsWhatWillGoFirst();
    void aBackupFillsAnotherHome();
    void theSidebarsActionsAreWholeInSpanish();
};

void SettingsPagesTest::aTokenIsShownOnceAndRevoked()
{
    StudioRig rig;
    Core core(rig.home());
    rig.clickRow("Pages and projects", "Tokens");
    rig.awaitText("No tokens yet");
    rig.click("Create a token");
    QVERIFY(!rig.offers("Create"));
    rig.type("Name", "dashboard");
    rig.click("Read only");
    QTest::keyClick(rig.find<QComboBox>("Expires after"), Qt::Key_Up);
    rig.click("Create");
    rig.click("Copy");
    const QString secret = QGuiApplication::clipboard()->text();
    QCOMPARE(rig.find<QLineEdit>("Token")->text(), secret);
    QVERIFY(must(core.authenticate(secret.toUtf8())).scopes == QList{Scope::Read});
    rig.click("Close");
    rig.awaitText("expires in 30 days");
    QTRY_VERIFY(rig.window().findChildren<QLineEdit *>().isEmpty());

    rig.click("Revoke…");
    rig.click("Cancel");
    QVERIFY(core.authenticate(secret.toUtf8()));
    rig.click("Revoke…");
    rig.click("Revoke");

    rig.awaitText("dashboard, Revoked");
    QCOMPARE(refusal(core.authenticate(secret.toUtf8())).code, ErrorCode::Unauthenticated);
    QVERIFY(!rig.offers("Revoke…"));
}

void SettingsPagesTest::anApiKeyIsWriteOnly()
{
    StudioRig rig;
    rig.clickRow("Pages and projects", "Providers");
    rig.type("API key", "a-key-for-the-test");
    rig.click("Save");
    rig.find<QAbstractButton>("Remove…");
    QTRY_VERIFY(rig.find<QLineEdit>("API key")->text().isEmpty());
    QTRY_VERIFY(rig.offers("Test"));
    QVERIFY(!rig.offers("Save"));

    rig.clickRow("Pages and projects", "Storage");
    rig.awaitText("Key file");
    rig.awaitText("API key of Codex");
    rig.clickRow("Pages and projects", "Providers");
    rig.click("Remove…");
    rig.click("Remove");
    QTRY_VERIFY(must(rig.core().call(ShowVault{})).secrets.isEmpty());
}

void SettingsPagesTest::pruningShowsWhatWillGoFirst()
{
    StudioRig rig;
    const RepositoryRig repository(RepositoryRig::answerProject());
    repository.write({{"answer.txt", "42\n"}});
    rig.addProject(repository);
    must(rig.core().call(RejectRun{rig.verify(repository).id}));
    Database database(rig.home());
    must(database.query("UPDATE runs SET finished_at = finished_at - interval '20 days'"));
    must(database.query("UPDATE activity SET at = at - interval '20 days'"));
    const auto prunable = [&] { return must(rig.core().call(PruneStorage{10, true})).runs; };

    rig.clickRow("Pages and projects", "Storage");
    rig.click("Change…");
    rig.click("Remove them after this many days");
    rig.type("Days", "45");
    rig.click("Save");
    rig.awaitText("for 45 days.");

    rig.click("Prune…");
    rig.awaitText("Nothing that old can be removed.");
    QVERIFY(!rig.offers("Prune"));
    rig.type("Days", "10");
    rig.awaitText("1 run");
    QCOMPARE(prunable(), 1);
    rig.click("Prune");
    rig.click("Close");

    rig.awaitText("Last pruned just now.");
    QCOMPARE(prunable(), 0);
    QCOMPARE(must(rig.core().call(ShowStorage{})).retentionDays, 45);
}

void SettingsPagesTest::aBackupFillsAnotherHome()
{
    const RepositoryRig repository(RepositoryRig::answerProject());
    repository.write({{"answer.txt", "42\n"}});
    const QString file = repository.beside("forge.backup");
    {
        StudioRig rig;
        rig.addProject(repository);
        rig.verify(repository, "Kept safe");
        must(rig.core().call(EditProvider{.key = "a-key-for-the-test"}));
        rig.clickRow("Pages and projects", "Storage");
        rig.click("Back up…");
        rig.type("File", file);
        rig.type("Passphrase", "four words long enough");
        rig.click("Back up");
        rig.awaitText("The two passphrases differ.");
        QVERIFY(!QFileInfo::exists(file));
        rig.type("Passphrase again", "four words long enough");
        rig.click("Back up");
        rig.click("Close");
        rig.awaitText("The last was made just now.");
    }

    StudioRig rig;
    rig.clickRow("Pages and projects", "Storage");
    rig.click("Restore…");
    rig.type("File", file);
    rig.type("Passphrase", "four words long enough");
    rig.click("Restore");
    rig.click("Close");

    rig.clickRow("Pages and projects", "Inbox");
    rig.awaitText("Kept safe, Verified");
    const VaultStatus vault = must(rig.core().call(ShowVault{}));
    QCOMPARE(vault.secrets.size(), 1);
    QVERIFY(!vault.problem);
}

void SettingsPagesTest::theSidebarsActionsAreWholeInSpanish()
{
    const SpokenLanguage spanish("es");
    StudioRig rig;
    const QList<Line *> lines = rig.window().findChild<Sidebar *>()->findChildren<Line *>();
    for (const char *title : {"Iniciar una ejecución", "Buscar"}) {
        const auto line = std::ranges::find(lines, QString(title), &Line::text);
        QVERIFY(line != lines.end());
        QTRY_VERIFY((*line)->width() >= (*line)->sizeHint().width());
    }
}

FORGE_SUITE(SettingsPagesTest);

} // namespace forge

#include "SettingsPagesTest.moc"
