#include "app/studio/Documents.h"
#include "models/operations/BundleOperations.h"
#include "tests/rigs/Suite.h"
#include "tests/ui/StudioRig.h"

#include <QApplication>
#include <QTemporaryDir>

namespace forge {
namespace {

/// The window that the studio opens for these paths.
struct OpenedDocument {
    explicit OpenedDocument(const QStringList &paths)
    {
        const ScopedVariables environment({{"FORGE_HOME", home.path()}});
        const QWidgetList earlier = QApplication::topLevelWidgets();
        openDocuments(paths, home.filePath("studio.ini"));
        for (QWidget *widget : QApplication::topLevelWidgets()) {
            if (widget->isVisible() && !earlier.contains(widget))
                window.reset(widget);
        }
    }

    bool says(const QString &text) const
    {
        return std::ranges::any_of(window->findChildren<QWidget *>(), [&](const QWidget *widget) {
            return widget->isVisible() && widget->property("text").toString().contains(text);
        });
    }

    QTemporaryDir home;
    std::unique_ptr<QWidget> window;
};

} // namespace

class DocumentsTest : public QObject
{
    Q_OBJECT

private slots:
    void aFolderIsNotComparedWithAFile()
    {
        const QTemporaryDir folder;
        QImage image(20, 20, QImage::Format_RGB32);
        image.fill(Qt::red);
        const QString file = folder.filePath("new.png");
        QVERIFY(image.save(file));
        for (const QStringList &paths : {QStringList{folder.path(), file}, QStringList{file, folder.path()}}) {
            const OpenedDocument opened(paths);
            QTRY_VERIFY(opened.says("Name two images, or two folders."));
        }
    }

    void aBundleDoesNotSpeakOfPublishing()
    {
        StudioRig rig;
        const RepositoryRig repository(RepositoryRig::answerProject());
        rig.addProject(repository);
        repository.write({{"answer.txt", "42\n"}});
        const Run run = rig.openRunOf(repository);
        must(rig.callAtCore(AcceptRun{run.id, run.tree}));
        rig.awaitText("Publishing creates a branch");

        const OpenedDocument opened({must(rig.callAtCore(ExportRun{run.id, repository.beside("evidence.zip")})).file});
        QTRY_VERIFY(opened.says("Accepted by"));
        QVERIFY(!opened.says("Publishing"));
    }
};

FORGE_SUITE(DocumentsTest);

} // namespace forge

#include "DocumentsTest.moc"
