#include "models/operations/ProjectOperations.h"
#include "tests/rigs/JobRig.h"
#include "tests/ui/StudioRig.h"

#include <QSpinBox>

namespace forge {

class ContainerSettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void aContainerIsChosenAndAnImageAdmitted();
};

void ContainerSettingsTest::aContainerIsChosenAndAnImageAdmitted()
{
    const QString tools = "example.org/shop/tools@sha256:" + QString("5f0e3b9a").repeated(8);
    const QString browser = "example.org/shop/browser@sha256:" + QString("c41d7a20").repeated(8);
    const QByteArray pages =
        "[browser]\nstart_argv = ['node', 'site.js']\norigin = 'http://127.0.0.1:18080'\nimage = '" + browser.toUtf8() +
        "'\n[[browser.pages]]\nroute = '/'";
    const RepositoryRig repository(RepositoryRig::Files{{"forge.toml", JobRig::recipe("make check", pages)}});
    StudioRig rig;
    rig.beginAdding(repository);
    rig.click("In a container");
    rig.type("Image", "debian:12");
    rig.click("Add project");
    rig.awaitText("is not pinned");
    rig.type("Image", tools);
    QTest::keyClick(rig.find<QSpinBox>("Cores"), Qt::Key_Up);
    rig.click("Add project");
    rig.awaitText("asks for an image that you have not admitted");
    VERIFY_CONTAINS(rig.shownText(), "4096 MiB of memory, 3 cores, 2048 processes");

    rig.click("Settings…");
    rig.click("example.org/shop/browser@sha256:c41d7a20c4");
    rig.click("Save");
    // The sheet never says "not admitted", so the page must be in front again.
    QTRY_VERIFY(rig.shownText().contains("3 cores") && !rig.shownText().contains("not admitted", Qt::CaseInsensitive));
    const ProjectSettings saved = must(rig.core().call(ShowProject{repository.path()})).settings;
    QCOMPARE(saved.runner, RunnerKind::Container);
    QCOMPARE(saved.container, (ContainerSettings{.image = tools, .admittedImages = {browser}, .cpus = 3}));
}

FORGE_SUITE(ContainerSettingsTest);

} // namespace forge

#include "ContainerSettingsTest.moc"
