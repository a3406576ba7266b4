#pragma once

#include "services/listener/Listener.h"
#include "services/net/EgressProxy.h"

#include <stop_token>

namespace forge {

class Toolset;

/// Serves a toolset to one sandbox, as MCP over HTTP. It has no port and no file: the only way to it is that sandbox's
/// own proxy, which answers for a name that exists nowhere else.
class ToolChannel : private Responder
{
public:
    static constexpr auto url = "http://tools.forge.invalid/mcp";
    static constexpr qint64 maxMessageBytes = 4LL * 1024 * 1024;

    /// `stop` reaches every call.
    ToolChannel(const Toolset &toolset, const std::stop_token &stop);
    /// Stops the calls in hand, and waits for them.
    ~ToolChannel() override;
    Q_DISABLE_COPY_MOVE(ToolChannel)

    /// The channel must outlive the job that gets this policy.
    void offerThrough(EgressPolicy &policy);

private:
    std::optional<HttpResponse> admit(Visit &visit) override;
    Answer answer(Visit &visit) override;
    HttpResponse refuse(Visit &visit, Refusal refusal) override;
    void dropped(const QString & /*peer*/, const QString & /*cause*/) override {}

    const Toolset &m_toolset;
    std::stop_source m_closing;
    std::stop_callback<std::function<void()>> m_relay;
    Listener m_listener; ///< Last, since it waits for calls that use the other members.
};

} // namespace forge
