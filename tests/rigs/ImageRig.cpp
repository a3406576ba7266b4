#include "tests/rigs/ImageRig.h"

#include "services/process/Launcher.h"

#include <QDir>
#include <QStandardPaths>

namespace forge {
namespace {

/// Archives the programs, files and folders that it is given, with the libraries that they load.
constexpr auto archiveScript = R"sh(
    files=$(for name; do case $name in /*) echo $name ;; *) which $name ;; esac; done)
    libraries=$(ldd $(find -L $files -maxdepth 1 -type f) 2>/dev/null | grep -o '/[^ ]* (' | tr -d '(' | sort -u)
    tar -chf "$0" --owner=0 --group=0 --hard-dereference --exclude='*[vV]k*' $files $libraries)sh";

Result<Finished> tryPodman(const QStringList &arguments)
{
    return runLauncher({.argv = QStringList{QStandardPaths::findExecutable("podman")} + arguments,
                        .environment = QProcessEnvironment::systemEnvironment()});
}

} // namespace

ImageRig::ImageRig()
    : m_folder(must(ScratchFolder::create(QDir::tempPath()))),
      m_variables({Variable{"CONTAINERS_STORAGE_CONF", path("storage.conf")}})
{
    const QString settings = "[storage]\ndriver = 'overlay'\ngraphroot = '%1'\nrunroot = '%2'\n"
                             "[storage.options.overlay]\nskip_mount_home = 'true'\n";
    must(writeFile(path("storage.conf"), settings.arg(path("graph"), path("run")).toUtf8()));
}

bool ImageRig::works()
{
    const Result<Finished> answer = tryPodman({"info", "--format={{.Host.CgroupControllers}}"});
    return answer && answer->succeeded() && answer->output.contains("memory") && answer->output.contains("cpu");
}

QString ImageRig::make(const QStringList &more, const QStringList &changes)
{
    const QString name = QString("localhost/test-%1").arg(++m_made);
    const QStringList tools{"/bin/sh", "cat", "env", "grep", "ls", "mkdir", "setsid", "sleep", "tail", "touch"};
    const Finished archived =
        must(runProcess({.argv = QStringList{"sh", "-c", archiveScript, path("image.tar")} + tools + more,
                         .environment = QProcessEnvironment::systemEnvironment()}));
    if (!archived.succeeded())
        abandonTest(archived.complaint());
    QStringList arguments{"import", "--quiet"};
    for (const QString &change : changes)
        arguments << "--change" << change;
    podman(arguments << path("image.tar") << name);
    return podman({"image", "inspect", "--format={{index .RepoDigests 0}}", name});
}

QString ImageRig::makeWithBrowser()
{
    // Chromium loads the modules of NSS by name, so ldd does not show them.
    return make({"node", "/usr/lib/chromium", "/etc/fonts/fonts.conf", "/usr/share/fonts/truetype/dejavu",
                 "/usr/lib/*/libsoftokn3.so", "/usr/lib/*/libfreeblpriv3.so"},
                {"ENV PATH=/usr/lib/chromium:" + qEnvironmentVariable("PATH")});
}

QStringList ImageRig::containers() const
{
    return podman({"ps", "--all", "--format={{.Names}}"}).split('\n', Qt::SkipEmptyParts);
}

QString ImageRig::podman(const QStringList &arguments) const
{
    const Finished finished = must(tryPodman(arguments));
    if (!finished.succeeded())
        abandonTest(finished.complaint());
    return finished.output.trimmed();
}

Variable ImageRig::shadow(const QString &program, const QString &script)
{
    const QString folder = path(QString("programs-%1").arg(++m_made));
    must(makeFolder(folder));
    WorkerRig::writeProgram(folder + '/' + program, script);
    return {"PATH", folder + ':' + qEnvironmentVariable("PATH")};
}

} // namespace forge
