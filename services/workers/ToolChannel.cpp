#include "services/workers/ToolChannel.h"

#include "services/mcp/Rpc.h"
#include "services/mcp/StreamableServer.h"

#include <QUrl>

namespace forge {
namespace {

constexpr ListenerLimits toolChannelLimits{.bodyBytes = ToolChannel::maxMessageBytes,
                                           .bufferedBytes = 8 * ToolChannel::maxMessageBytes,
                                           .connections = 32,
                                           .workers = 16,
                                           .shutdownTime = {}};

HttpResponse channelRefusal(int status, const QString &why)
{
    return {status,
            {{"Content-Type", "application/json"}},
            rpcText(rpcResponse({}, RpcError{RpcCode::InvalidRequest, why}))};
}

} // namespace

ToolChannel::ToolChannel(const Toolset &toolset, const std::stop_token &stop)
    : m_toolset(toolset), m_relay(stop, [this] { m_closing.request_stop(); }), m_listener(*this, toolChannelLimits)
{}

ToolChannel::~ToolChannel()
{
    m_closing.request_stop();
}

void ToolChannel::offerThrough(EgressPolicy &policy)
{
    policy.served.insert(Destination{QUrl(url).host(), 80}.text(), [this] { return m_listener.connect(); });
}

std::optional<HttpResponse> ToolChannel::admit(Visit &visit)
{
    // Clients also look for an authorization server here, and take this for "there is none".
    if (visit.request.target != QUrl(url).path().toUtf8())
        return channelRefusal(404, QString("The tools are at %1.").arg(url));
    return std::nullopt;
}

Answer ToolChannel::answer(Visit &visit)
{
    return {serveMcpHttp(m_toolset, visit.request, m_closing.get_token())};
}

HttpResponse ToolChannel::refuse(Visit & /*visit*/, Refusal refusal)
{
    const Explanation explanation = explainRefusal(refusal, toolChannelLimits);
    return channelRefusal(explanation.status, explanation.error.message);
}

} // namespace forge
