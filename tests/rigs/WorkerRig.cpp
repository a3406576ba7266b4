#include "tests/rigs/WorkerRig.h"

#include "models/operations/ProviderOperations.h"
#include "services/workers/Adapter.h"

#include <QDir>
#include <QUuid>

#include <netinet/in.h>
#include <sys/socket.h>

namespace forge {

namespace {

void setVariable(const Variable &variable)
{
    if (variable.value.isNull())
        qunsetenv(qPrintable(variable.name));
    else
        qputenv(qPrintable(variable.name), variable.value.toLocal8Bit());
}

constexpr auto standIn = R"(
case $1 in
--version) echo 'codex-cli 0.0.0'; exit ;;
login) exec test -s "$CODEX_HOME/auth.json" ;;
esac
PROMPT=$(cat)
export PROMPT
echo '{"type":"thread.started","thread_id":"0"}'
echo '{"type":"turn.started"}'
echo '{"type":"item.started","item":{"id":"item_0","type":"command_execution","command":"sh -c script"}}'
if %1; then
    echo '{"type":"item.completed","item":{"id":"item_1","type":"agent_message","text":"I ran the script."}}'
    echo '{"type":"turn.completed","usage":{"input_tokens":0,"cached_input_tokens":0,"output_tokens":0}}'
else
    echo '{"type":"turn.failed","error":{"message":"The script failed."}}'
    exit 1
fi
)";

} // namespace

ScopedVariables::ScopedVariables(const QList<Variable> &variables)
{
    for (const Variable &variable : variables) {
        m_before.prepend({variable.name, qEnvironmentVariable(qPrintable(variable.name))});
        setVariable(variable);
    }
}

ScopedVariables::~ScopedVariables()
{
    std::ranges::for_each(m_before, setVariable);
}

GatewayRig::GatewayRig(QByteArray token)
    : m_token(std::move(token)), m_listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
{
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto *generic = reinterpret_cast<sockaddr *>(&address);
    socklen_t size = sizeof address;
    if (bind(m_listener.get(), generic, size) != 0 || listen(m_listener.get(), 8) != 0 ||
        getsockname(m_listener.get(), generic, &size) != 0)
        abandonTest(systemError("listen on the loopback").message);
    m_port = ntohs(address.sin_port);
    m_thread = std::jthread([this] { serve(); });
}

GatewayRig::~GatewayRig()
{
    shutdown(m_listener.get(), SHUT_RDWR);
}

void GatewayRig::serve() const
{
    while (const Descriptor client{accept4(m_listener.get(), nullptr, nullptr, SOCK_CLOEXEC)}) {
        QByteArray request;
        for (char byte = 0; !request.endsWith("\r\n\r\n") && recv(client.get(), &byte, 1, 0) == 1;)
            request += byte;
        const QByteArray reply = request.contains(' ' + m_token + "\r\n")
                                     ? "HTTP/1.0 200 OK\r\n\r\n"
                                       R"({"object":"list","data":[{"id":"rig-model"}]})"
                                     : "HTTP/1.0 401 Unauthorized\r\n\r\n";
        send(client.get(), reply.data(), reply.size(), MSG_NOSIGNAL);
    }
}

WorkerRig::WorkerRig(CoreRig &rig, const QString &script)
    : m_token("sk-rig-" + QUuid::createUuid().toByteArray(QUuid::Id128)),
      m_folder(must(ScratchFolder::create(QDir::tempPath()))),
      m_variables(signedOut(m_folder.path())),
      m_gateway(m_token)
{
    must(makeFolder(m_folder / "codex"));
    must(writeFile(m_folder / "codex/auth.json", R"({"auth_mode":"apikey","OPENAI_API_KEY":")" + m_token + R"("})"));
    const QString program =
        writeProgram(m_folder / "stand-in", QString(standIn).arg(commandLine({"sh", "-c", script})));
    must(rig.call(EditProvider{.executable = program, .endpoint = m_gateway.endpoint()}));
}

QList<Variable> WorkerRig::signedOut(const QString &folder)
{
    QList<Variable> variables;
    for (const ProviderKind kind : {ProviderKind::Codex, ProviderKind::ClaudeCode}) {
        const ProgramFacts &facts = adapterOf(kind).facts();
        variables << Variable{facts.folderVariable, folder + '/' + wireName(kind)};
        for (const QString &name : facts.overridingVariables + facts.fallbackVariables)
            variables << Variable{name, {}};
    }
    return variables;
}

QString WorkerRig::writeProgram(const QString &path, const QString &script)
{
    must(makeFolder(QFileInfo(path).path()));
    must(writeFile(path, "#!/bin/sh\n" + script.toUtf8() + '\n'));
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path;
}

} // namespace forge
