#include "services/sandbox/EngineClient.h"

#include "models/Containers.h"
#include "services/process/Launcher.h"
#include "services/sandbox/PinnedImage.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>

#include <sys/resource.h>
#include <unistd.h>

namespace forge {
namespace {

/// Rootless Podman may copy a whole image the first time that it maps its owners.
constexpr std::chrono::minutes startPatience(10);
constexpr std::chrono::minutes answerPatience(1);

QStringList isolationOptions()
{
    return {"--pull=never", "--network=none", "--ipc=private", "--cgroupns=private", "--hostname=forge",
            "--privileged=false", "--cap-drop=ALL", "--security-opt=no-new-privileges",
            // SELinux would keep the container from the workspace and from Forge's socket.
            "--security-opt=label=disable", "--read-only", "--tmpfs=/tmp:rw,exec,mode=1777",
            "--tmpfs=/var/tmp:rw,exec,mode=1777",
            // Nothing that the image or the engine's settings would start beside the command, and no second log.
            "--init=false", "--no-healthcheck", "--workdir=/", "--log-driver=none", "--stop-timeout=0"};
}

QStringList limitOptions(const ContainerSettings &settings)
{
    QStringList options;
    if (settings.memory > 0)
        options << QString("--memory=%1m").arg(settings.memory) << QString("--memory-swap=%1m").arg(settings.memory);
    // Docker refuses more cores than the machine has.
    if (settings.cpus > 0)
        options << QString("--cpus=%1").arg(std::min<long>(settings.cpus, sysconf(_SC_NPROCESSORS_ONLN)));
    if (settings.processes > 0)
        options << QString("--pids-limit=%1").arg(settings.processes);
    return options;
}

/// Podman's own defaults are above what a confined root may raise its limits to. It lowers its own limit on processes
/// to the kernel's pid_max, which is 32,768 or more.
QStringList inheritedLimitOptions()
{
    rlimit files{};
    rlimit processes{};
    getrlimit(RLIMIT_NOFILE, &files);
    getrlimit(RLIMIT_NPROC, &processes);
    return {QString("--ulimit=nofile=%1").arg(std::min<rlim_t>(files.rlim_max, 1'048'576)),
            QString("--ulimit=nproc=%1").arg(std::min<rlim_t>(processes.rlim_max, 32'768))};
}

/// Both engines read the value as a line of CSV.
QString mountOption(const Bind &bind)
{
    const auto quoted = [](QString field) { return '"' + field.replace('"', R"("")") + '"'; };
    return "--mount=type=bind," + quoted("source=" + bind.source) + ',' + quoted("target=" + bind.target) +
           (bind.writable ? "" : ",readonly");
}

} // namespace

EngineClient::EngineClient(ContainerSettings settings, QString program)
    : m_settings(std::move(settings)), m_program(std::move(program))
{}

Result<EngineClient> EngineClient::open(const ContainerSettings &settings, const std::stop_token &stop)
{
    TRY(requirePinned(settings.image, settings.engine));
    const QString program = QStandardPaths::findExecutable(wireName(settings.engine));
    if (program.isEmpty()) {
        const bool isPodman = settings.engine == ContainerEngine::Podman;
        return Error{ErrorCode::Unavailable,
                     tr("There are no containers: %1 is not installed.").arg(nameOf(settings.engine)),
                     tr("Install it, for example with `apt-get install %1`, or choose: forge project set PROJECT "
                        "--engine %2")
                         .arg(isPodman ? "podman" : "docker.io", isPodman ? "docker" : "podman")};
    }
    EngineClient client(settings, program);
    TRY(client.readImage(stop));
    return client;
}

Result<void> EngineClient::readImage(const std::stop_token &stop)
{
    const QString &image = m_settings.image;
    const Finished answer = TRY(call({"image", "inspect", "--format={{json .Config}}", "--", image}, stop));
    if (answer.errors.contains("image not known") || answer.errors.contains("No such image")) {
        QString next = tr("Build or load it, or choose another: forge project set PROJECT --image");
        // Podman gives this name to what was built here, and no registry has it.
        if (image.startsWith("localhost/"))
            next = tr("Build or load it. If those digits are its ID, give them without the name: forge project set "
                      "PROJECT --image %1")
                       .arg(image.section('@', 1));
        else if (image.contains('@'))
            next = tr("Fetch it: %1").arg(commandLine({wireName(m_settings.engine), "pull", image}));
        return Error{
            ErrorCode::Unavailable,
            tr("%1 does not have the image %2, and Forge never pulls one.").arg(nameOf(m_settings.engine), image),
            next};
    }
    if (!answer.succeeded())
        return failure(tr("look for the image"), answer);

    const QJsonObject config = QJsonDocument::fromJson(answer.output).object();
    for (const auto &entry : config["Env"].toArray())
        m_imageEnvironment << Variable{entry.toString().section('=', 0, 0), entry.toString().section('=', 1)};
    for (const QString &volume : config["Volumes"].toObject().keys()) {
        if (m_settings.engine == ContainerEngine::Docker && volume.contains(QRegularExpression("^/?workspace/."))) {
            return Error{
                ErrorCode::Refused,
                tr("The image has a volume at %1, which Docker would lay over the code.").arg(headline(volume)),
                tr("Choose an image without it, or Podman, which can leave volumes out.")};
        }
    }
    return {};
}

/// Whatever the engine's way of mapping users, the command gets the one that is the operator outside.
Result<QStringList> EngineClient::engineOptions(const std::stop_token &stop) const
{
    const QString asOperator = QString("--user=%1:%2").arg(geteuid()).arg(getegid());
    if (m_settings.engine == ContainerEngine::Podman) {
        return inheritedLimitOptions() << asOperator << (geteuid() == 0 ? "--userns=host" : "--userns=keep-id")
                                       << "--pid=private"
                                       << "--tmpfs=/run" << "--uts=private" << "--image-volume=ignore" << "--no-hosts"
                                       << "--http-proxy=false"
                                       << "--env-host=false" << "--sdnotify=ignore"
                                       << "--default-mounts-file=/dev/null";
    }
    const Finished answer = TRY(call({"info", "--format={{json .SecurityOptions}}"}, stop));
    if (!answer.succeeded())
        return failure(tr("reach the engine"), answer);
    return QStringList{answer.output.contains("name=rootless") ? "--user=0:0" : asOperator, "--userns=host"};
}

Result<void> EngineClient::start(const QString &name, const QList<Bind> &binds, const QStringList &argv,
                                 const std::stop_token &stop) const
{
    QStringList arguments{"run", "--detach", "--rm", "--name=" + name};
    arguments << isolationOptions() << limitOptions(m_settings) << TRY(engineOptions(stop));
    for (const Bind &bind : binds)
        arguments << mountOption(bind);
    arguments << "--entrypoint=" + argv.first() << "--" << m_settings.image << argv.mid(1);
    const Finished answer = TRY(call(arguments, stop));
    if (!answer.succeeded())
        return failure(tr("start a container"), answer);
    return {};
}

void EngineClient::remove(const QString &name) const
{
    std::ignore = call({"rm", "--force", "--volumes", name}, {});
}

Result<Finished> EngineClient::call(const QStringList &arguments, const std::stop_token &stop) const
{
    return runLauncher({.argv = QStringList{m_program} + arguments,
                        .environment = QProcessEnvironment::systemEnvironment(),
                        .exchange = {.timeLimit = arguments.first() == "run" ? startPatience : answerPatience}},
                       stop);
}

Error EngineClient::failure(const QString &action, const Finished &finished) const
{
    return programFailure(action, finished,
                          tr("Check that `%1 info` works for this account. docs/containers.md says what Forge needs.")
                              .arg(wireName(m_settings.engine)));
}

} // namespace forge
