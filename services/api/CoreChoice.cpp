#include "services/api/CoreChoice.h"

#include "services/api/ExportingClient.h"
#include "services/api/LocalCoreClient.h"
#include "services/api/SavedCores.h"
#include "services/api/SavedToken.h"
#include "services/rest/CoreAddress.h"

namespace forge {
namespace {

/// `source` is where the address came from, since the operator did not just type it.
Result<QString> addressFrom(const QString &source, const QString &url)
{
    Result<QString> address = coreAddress(url);
    if (!address)
        return Error{address.error().code, source + ": " + address.error().message, address.error().next};
    return address;
}

bool environmentChooses(const std::optional<QString> &name)
{
    return !name && !RemoteSettings::fromEnvironment().url.isEmpty();
}

Result<std::unique_ptr<CoreClient>> clientWithSavedToken(const Home &home, RemoteSettings settings)
{
    settings.fetchToken = [token = SavedToken(home, settings.url)] { return token.read(); };
    return exportingClient(settings);
}

Result<std::unique_ptr<CoreClient>> clientForEnvironment(const Home &home, const QString &address)
{
    RemoteSettings settings = RemoteSettings::fromEnvironment();
    settings.url = address;
    if (!settings.token.isEmpty())
        return exportingClient(settings);
    for (const SavedCore &core : TRY(SavedCores(home).list()).cores) {
        if (core.url == address)
            return clientWithSavedToken(
                home, settings.caFile.isEmpty() ? RemoteSettings{.url = address, .caFile = core.caFile} : settings);
    }
    return Error{ErrorCode::Unauthenticated, tr("FORGE_URL names %1, and there is no token for it.").arg(address),
                 tr("Set FORGE_TOKEN, or run forge login %1.").arg(address)};
}

} // namespace

Result<SavedCore> chosenCore(const Home &home, const std::optional<QString> &name)
{
    if (environmentChooses(name))
        return SavedCore{"FORGE_URL", TRY(addressFrom("FORGE_URL", RemoteSettings::fromEnvironment().url))};
    const SavedCores cores(home);
    const QString chosen = name ? *name : TRY(cores.list()).current;
    if (chosen == localCore)
        return SavedCore{localCore};
    SavedCore core = TRY(cores.find(chosen));
    core.url = TRY(addressFrom(core.name, core.url));
    return core;
}

Result<std::unique_ptr<CoreClient>> clientForCore(const Home &home, const std::optional<QString> &name)
{
    const SavedCore core = TRY(chosenCore(home, name));
    if (environmentChooses(name))
        return clientForEnvironment(home, core.url);
    if (core.name == localCore)
        return std::make_unique<LocalCoreClient>(home);
    return clientWithSavedToken(home, {.url = core.url, .caFile = core.caFile});
}

} // namespace forge
