#include "ui/bundle/BundleWindow.h"
#include "models/operations/ScreenshotOperations.h"
#include "services/bundle/BundleClient.h"
#include "tests/ui/StudioRig.h"
#include "ui/screenshots/Stage.h"
#include "ui/widgets/Sheet.h"

#include <QApplication>
#include <QLabel>

namespace forge {

class BundleWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void aRunIsExportedFromItsPage_data() { addReaches(); }
    void aRunIsExportedFromItsPage();
    void aBundleShowsItsSealAndThenItsRun();
};

namespace {

/// The window of a bundle, in a home that knows nothing of its signer.
struct ShownBundle {
    ShownBundle(const QString &path, const QString &home)
        : window(std::make_unique<BundleClient>(Home(home), path), path, home + "/studio.ini")
    {
        window.show();
    }

    QString text() const
    {
        QStringList texts;
        for (const QWidget *widget : window.findChildren<QWidget *>()) {
            if (widget->isVisible())
                texts << widget->accessibleName() << widget->property("text").toString();
        }
        return texts.join('|');
    }

    void trigger(const QString &title) const
    {
        for (const QWidget *widget : window.findChildren<QWidget *>()) {
            for (QAction *action : widget->actions()) {
                if (action->text() == title && action->isEnabled())
                    return action->trigger();
            }
        }
        abandonTest("Nothing offers " + title);
    }

    BundleWindow window;
};

} // namespace

void BundleWindowTest::aRunIsExportedFromItsPage()
{
    QFETCH(const Reach, reach);
    StudioRig rig(reach);
    const RepositoryRig repository(RepositoryRig::answerProject());
    rig.addProject(repository);
    repository.write({{"answer.txt", "42\n"}});
    const Run run = rig.openRunOf(repository);
    rig.click("Export evidence");
    rig.type("File", repository.path() + "/answer.txt");
    rig.click("Export");
    rig.awaitText("exists already");
    rig.type("File", repository.beside("evidence.zip"));
    rig.click("Export");
    rig.awaitText("The evidence is exported");
    const BundleVerification found = must(rig.callAtCore(VerifyEvidence{repository.beside("evidence.zip")}));
    QCOMPARE(found.verdict, BundleVerdict::Trusted);
    QCOMPARE(found.claims->tree, run.tree);
}

void BundleWindowTest::aBundleShowsItsSealAndThenItsRun()
{
    CoreRig core;
    const Run run = core.finished(must(core.call(StartSample{})).id);
    const QString comment = "<b>Too wide</b>";
    for (const Screenshot &shot : run.screenshots)
        must(core.call(CommentOnScreenshot{shot.id, comment, 30, 40}));
    const QTemporaryDir folder;
    const ExportedBundle bundle = must(core.call(ExportRun{run.id, folder.filePath("evidence.zip")}));
    must(core.call(StopDatabase{}));

    const ShownBundle shown(bundle.file, folder.path());
    QTRY_VERIFY(shown.text().contains("key that is not trusted") && shown.text().contains(run.title));
    QVERIFY(!shown.text().contains("Accept") && !shown.text().contains("token"));
    shown.trigger("Trust this key…");
    auto *sheet = shown.window.findChild<Sheet *>();
    const QList<QLineEdit *> fields = sheet->findChildren<QLineEdit *>();
    fields.at(0)->setText(QString(64, 'a'));
    fields.at(1)->setText("build server");
    emit sheet->confirmed();
    QTRY_VERIFY(shown.text().contains("That is not the key"));
    fields.at(0)->setText(bundle.signer);
    emit sheet->confirmed();
    QTRY_VERIFY(shown.text().contains("Intact, and signed by build server"));

    shown.trigger("Show the screenshots");
    QTRY_VERIFY(shown.window.findChild<Stage *>() && shown.window.findChild<Stage *>()->exhibit().hasBoth());
    QCOMPARE(shown.window.findChild<Stage *>()->exhibit().comments.value(0).text, comment);
    QVERIFY(shown.text().contains("A bundle is read-only"));
    shown.trigger("Show the receipts");
    QTRY_VERIFY(shown.text().contains("The journal is intact"));

    // Images are stored as they are, so one can be found among the bytes.
    QByteArray bytes = must(readFile(bundle.file, 1 << 26));
    bytes[bytes.indexOf("IDAT") + 40] ^= 1;
    must(writeFile(bundle.file, bytes));
    const ShownBundle damaged(bundle.file, folder.path());
    QTRY_VERIFY(damaged.text().contains("Altered: images/") && damaged.text().contains(run.title));

    must(writeFile(bundle.file, bytes.replace("signer.pem", "signer.old")));
    const ShownBundle unsignedOne(bundle.file, folder.path());
    QTRY_VERIFY(unsignedOne.text().contains("Missing: signer.pem"));
    QVERIFY(!unsignedOne.text().contains(run.title));
}

FORGE_SUITE(BundleWindowTest);

} // namespace forge

#include "BundleWindowTest.moc"
