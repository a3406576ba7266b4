#include "services/workers/Providers.h"

#include "models/Labels.h"
#include "services/sandbox/Toolchains.h"
#include "services/workers/Login.h"
#include "services/workers/ProviderCheck.h"
#include "services/workers/ProviderRules.h"

#include <QDir>
#include <QStandardPaths>

namespace forge {

namespace {

/// The evidence is about these settings, and goes when they change.
struct StoredProvider {
    ProviderSettings settings;
    std::optional<Readiness> tested;
    std::optional<Proof> proof;

    Fields fields() { return {{"settings", settings}, {"tested", tested}, {"proof", proof}}; }
};

Result<StoredProvider> loadProvider(Database &database, ProviderKind kind)
{
    Rows rows = TRY(database.query("SELECT record FROM providers WHERE kind = $1", {kind}));
    if (rows.empty())
        return StoredProvider{.settings = {.kind = kind}};
    return rows.front().record<StoredProvider>();
}

Result<StoredProvider> changeProvider(Database &database, ProviderKind kind,
                                      const std::function<Result<void>(StoredProvider &)> &change)
{
    StoredProvider stored{.settings = {.kind = kind}};
    TRY(database.transact([&](Connection &connection) -> Result<void> {
        // The update changes nothing: it locks a row that was already there, and has it returned.
        Rows rows = TRY(connection.query(R"(INSERT INTO providers (kind, record) VALUES ($1, $2)
                                            ON CONFLICT (kind) DO UPDATE SET kind = excluded.kind
                                            RETURNING record)",
                                         {kind, Parameter::json(stored)}));
        stored = TRY(rows.front().record<StoredProvider>());
        TRY(change(stored));
        TRY(connection.query("UPDATE providers SET record = $2 WHERE kind = $1", {kind, Parameter::json(stored)}));
        return {};
    }));
    database.announce({Topic::Providers});
    return stored;
}

Result<QString> findProgram(const ProviderSettings &settings)
{
    const ProgramFacts &facts = adapterOf(settings.kind).facts();
    const bool named = !settings.executable.isEmpty();
    const QString path = QStandardPaths::findExecutable(named ? settings.executable : facts.command);
    if (!path.isEmpty())
        return path;
    return Error{
        ErrorCode::Unavailable,
        named ? tr("There is no program at %1.").arg(settings.executable)
              : tr("%1 is not installed: there is no %2 on the PATH.").arg(nameOf(settings.kind), facts.command),
        tr("Set its executable in the provider's settings, or install it: npm install -g %1").arg(facts.package)};
}

Result<ProviderSettings> withProgram(ProviderSettings settings)
{
    const QString found = TRY(findProgram(settings));
    if (settings.executable.isEmpty()) {
        // A version manager's shim cannot work in the sandbox, but the program behind it can.
        const QString real = resolveProgram(adapterOf(settings.kind).facts().command, QDir::homePath());
        settings.executable = real.isEmpty() ? found : real;
    }
    return settings;
}

Provider describeProvider(const StoredProvider &stored)
{
    const ProviderKind kind = stored.settings.kind;
    const Result<QString> program = findProgram(stored.settings);
    const Result<Login> login = findLogin(kind);
    const QDateTime now = QDateTime::currentDateTimeUtc();
    Provider provider{.settings = stored.settings, .program = program ? *program : QString(), .proof = stored.proof};
    if (!program || !login) {
        const Error &lack = program ? login.error() : program.error();
        provider.readiness = {ReadinessState::Missing, lack.message, now, lack.next};
    } else {
        provider.readiness = stored.tested.value_or(
            Readiness{ReadinessState::Configured, tr("The program is there, and %1 holds a login.").arg(login->origin),
                      now, tr("Test it with `forge provider test %1`.").arg(wireName(kind))});
    }
    return provider;
}

} // namespace

Result<ProviderList> Providers::list()
{
    ProviderList list;
    for (const ProviderKind kind : {ProviderKind::Codex, ProviderKind::ClaudeCode})
        list.providers << describeProvider(TRY(loadProvider(m_database, kind)));
    return list;
}

Result<Provider> Providers::edit(const EditProvider &request)
{
    const auto apply = [&](StoredProvider &stored) -> Result<void> {
        const ProviderSettings edited = TRY(applyEdit(stored.settings, request));
        if (edited != stored.settings)
            stored = {.settings = edited};
        return {};
    };
    return describeProvider(TRY(changeProvider(m_database, request.provider, apply)));
}

Result<Provider> Providers::test(ProviderKind kind)
{
    const StoredProvider before = TRY(loadProvider(m_database, kind));
    std::optional<Readiness> tested;
    ChainLog journal = journalOf(kind);
    if (describeProvider(before).readiness.state != ReadinessState::Missing)
        tested = checkProvider(m_home, TRY(withProgram(before.settings)), journal);
    const auto store = [&](StoredProvider &stored) -> Result<void> {
        if (stored.settings == before.settings)
            stored.tested = tested;
        return {};
    };
    return describeProvider(TRY(changeProvider(m_database, kind, store)));
}

Result<ProviderSettings> Providers::freeze(ProviderKind kind)
{
    ProviderSettings settings = TRY(withProgram(TRY(loadProvider(m_database, kind)).settings));
    TRY(findLogin(kind));
    return settings;
}

Result<void> Providers::recordProof(const ProviderSettings &frozen, const QString &runId)
{
    const ProviderSettings current = TRY(loadProvider(m_database, frozen.kind)).settings;
    if (const auto resolved = withProgram(current); !resolved || *resolved != frozen)
        return {};
    TRY(changeProvider(m_database, frozen.kind, [&](StoredProvider &stored) -> Result<void> {
        if (stored.settings != current)
            return {};
        stored.proof = Proof{runId, QDateTime::currentDateTimeUtc()};
        if (stored.tested && stored.tested->state == ReadinessState::Failed)
            stored.tested.reset();
        return {};
    }));
    return {};
}

} // namespace forge
