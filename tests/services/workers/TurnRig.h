#pragma once

#include "services/workers/Worker.h"
#include "tests/rigs/WorkerRig.h"

#include <QJsonObject>

#include <mutex>

namespace forge {

/// Runs a stand-in for a coding program in the real sandbox, with no database and no run around it.
class TurnRig : private EffectLog
{
public:
    static constexpr auto key = "sk-turn-rig-0123456789";

    /// The operator is signed out until a test writes or sets a credential.
    explicit TurnRig(ProviderKind kind);

    /// Makes `script` the program. It may call `succeed REPORT`, which ends a turn as the real program does.
    void install(const QString &script);
    Result<QString> run(const std::stop_token &stop = {});
    Result<QString> run(const QString &script);

    QString path(const QString &name) const { return m_folder / name; }
    QString credentialPath() const;
    void signIn(const QJsonObject &file) const;
    /// A file that the program left in the workspace.
    QString left(const QString &name) const;
    /// Each line is "kind: text".
    QStringList activity() const;

    WorkerTask task;
    KnownSecrets secrets;
    QStringList receipts;
    const GatewayRig gateway{key};

private:
    Result<qint64> begin(EffectKind /*kind*/, const QString & /*intent*/) override { return 1; }
    Result<void> end(qint64 /*receipt*/, EffectKind kind, Outcome outcome, const QString & /*detail*/) override
    {
        receipts << wireName(kind) + ' ' + wireName(outcome);
        return {};
    }

    ScratchFolder m_folder;
    ScopedVariables m_variables;
    mutable std::mutex m_mutex;
    QStringList m_activity;
};

} // namespace forge
