#pragma once

#include "models/CoreClient.h"

#include <QEventLoop>

namespace forge {

/// Calls that wait for their reply, for commands and tests. A window must never use them.
class BlockingCalls
{
public:
    explicit BlockingCalls(CoreClient &client) : m_client(client) {}

    Result<std::any> send(CoreClient::Call call) const
    {
        QEventLoop loop;
        Result<std::any> result = Error{};
        m_client.send(std::move(call), &loop, [&](Result<std::any> reply) {
            result = std::move(reply);
            loop.quit();
        });
        loop.exec();
        return result;
    }

    template<class Request>
    Result<typename Request::Reply> call(Request request, const QString &requestId = {}) const
    {
        return std::any_cast<typename Request::Reply>(
            TRY(send({&operationOf<Request>, std::move(request), requestId})));
    }

private:
    CoreClient &m_client;
};

} // namespace forge
