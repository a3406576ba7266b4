#pragma once

#include "models/Provider.h"
#include "tests/rigs/CoreRig.h"

#include <thread>

namespace forge {

/// Sets environment variables, or unsets those with a null value, until it is destroyed.
class ScopedVariables
{
public:
    explicit ScopedVariables(const QList<Variable> &variables);
    ~ScopedVariables();
    Q_DISABLE_COPY_MOVE(ScopedVariables)

private:
    QList<Variable> m_before;
};

/// A gateway on the loopback. It lists the model `rig-model` for a request that shows `token`, and answers 401
/// otherwise.
class GatewayRig
{
public:
    explicit GatewayRig(QByteArray token);
    ~GatewayRig();
    Q_DISABLE_COPY_MOVE(GatewayRig)

    QString endpoint() const { return QString("http://127.0.0.1:%1").arg(m_port); }

private:
    void serve() const;

    QByteArray m_token;
    Descriptor m_listener;
    quint16 m_port = 0;
    std::jthread m_thread;
};

/// A stand-in for Codex, with a throwaway login and a gateway of its own. Each turn runs `script` with sh in the
/// workspace, with the prompt in $PROMPT. It then reports success, or a failed turn if the script's status is not 0.
/// The login is the file $CODEX_HOME/auth.json.
class WorkerRig
{
public:
    WorkerRig(CoreRig &rig, const QString &script);

    QByteArray token() const { return m_token; }

    /// Points both providers at empty settings folders in `folder`, so that no real login is ever read.
    static QList<Variable> signedOut(const QString &folder);
    /// Writes an executable shell script, and gives its path.
    static QString writeProgram(const QString &path, const QString &script);

private:
    QByteArray m_token;
    ScratchFolder m_folder;
    ScopedVariables m_variables;
    GatewayRig m_gateway;
};

} // namespace forge
