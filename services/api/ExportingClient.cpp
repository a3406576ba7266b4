#include "services/api/ExportingClient.h"

#include "models/CallPool.h"
#include "services/bundle/Saving.h"
#include "services/rest/CoreAddress.h"
#include "services/rest/RemoteCore.h"

namespace forge {
namespace {

class ExportingClient : public CoreClient
{
public:
    ExportingClient(std::unique_ptr<RemoteCoreClient> remote, RemoteSettings settings)
        : m_remote(std::move(remote)), m_settings(std::move(settings))
    {
        // So that it changes threads with this one, and gets no reply on the old thread while it ends on the new.
        m_remote->setParent(this);
        connect(m_remote.get(), &CoreClient::changed, this, &CoreClient::changed);
        connect(m_remote.get(), &CoreClient::disconnected, this, &CoreClient::disconnected);
    }

    void send(Call call, QObject *context, ReplyHandler handler) override
    {
        const auto *request = std::any_cast<ExportRun>(&call.request);
        if (request == nullptr)
            return m_remote->send(std::move(call), context, std::move(handler));
        const auto work = [request = *request, settings = m_settings](const std::stop_token &stop) -> Result<std::any> {
            RemoteCore core(settings);
            return std::any(TRY(saveBundle(request, [&](const Call &part) { return core.call(part, stop); })));
        };
        m_exports.start(work, context, std::move(handler));
    }

    void subscribe() override { m_remote->subscribe(); }

private:
    std::unique_ptr<RemoteCoreClient> m_remote;
    RemoteSettings m_settings;
    CallPool m_exports{*this};
};

} // namespace

Result<std::unique_ptr<CoreClient>> exportingClient(const RemoteSettings &settings)
{
    RemoteSettings exact = settings;
    exact.url = TRY(coreAddress(settings.url));
    return std::make_unique<ExportingClient>(TRY(RemoteCoreClient::create(settings)), exact);
}

} // namespace forge
