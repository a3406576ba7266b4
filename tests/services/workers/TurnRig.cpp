#include "tests/services/workers/TurnRig.h"

#include "services/workers/Adapter.h"

#include <QDir>
#include <QJsonDocument>

namespace forge {

namespace {

constexpr auto codexSuccess = R"(succeed() {
    echo '{"type":"item.completed","item":{"type":"agent_message","text":"'"$1"'"}}'
    echo '{"type":"turn.completed"}'
}
)";

constexpr auto claudeSuccess = R"(succeed() {
    echo '{"type":"result","subtype":"success","is_error":false,"result":"'"$1"'"}'
}
)";

} // namespace

TurnRig::TurnRig(ProviderKind kind)
    : m_folder(must(ScratchFolder::create(QDir::tempPath()))), m_variables(WorkerRig::signedOut(m_folder.path()))
{
    task.provider = {.kind = kind, .endpoint = gateway.endpoint(), .timeLimit = 60};
    task.prompt = "Do the work.";
    task.job = {.workspace = path("workspace"), .scratch = path("scratch")};
    task.report = [this](ActivityKind what, const QString &text) {
        const std::scoped_lock lock(m_mutex);
        m_activity << wireName(what) + ": " + text;
    };
    task.recordConnection = [this](const Destination &destination, const QString &why) {
        task.report(ActivityKind::Network, destination.text() + (why.isEmpty() ? " allowed" : " refused"));
        return Result<void>();
    };
    task.journal = this;
    must(makeFolder(task.job.workspace));
    must(makeFolder(QFileInfo(credentialPath()).path()));
}

void TurnRig::install(const QString &script)
{
    const QString functions = task.provider.kind == ProviderKind::Codex ? codexSuccess : claudeSuccess;
    task.provider.executable = WorkerRig::writeProgram(path("bin/stand-in"), functions + script);
}

Result<QString> TurnRig::run(const std::stop_token &stop)
{
    return runWorker(Home(path("home")), task, *Runner::create(RunnerKind::Bubblewrap), secrets, stop);
}

Result<QString> TurnRig::run(const QString &script)
{
    install(script);
    return run();
}

QString TurnRig::credentialPath() const
{
    return path(wireName(task.provider.kind) + '/' + adapterOf(task.provider.kind).facts().credentialFile);
}

void TurnRig::signIn(const QJsonObject &file) const
{
    must(writeFile(credentialPath(), QJsonDocument(file).toJson()));
}

QString TurnRig::left(const QString &name) const
{
    return QString::fromUtf8(must(readFileBeneath(task.job.workspace, name, 1024LL * 1024)));
}

QStringList TurnRig::activity() const
{
    const std::scoped_lock lock(m_mutex);
    return m_activity;
}

} // namespace forge
