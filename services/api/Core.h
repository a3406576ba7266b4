#pragma once

#include "services/store/Database.h"

#include <map>

namespace forge {

/// Every operation's handler over one database. Calls block, and any number of threads may make them.
class Core
{
public:
    explicit Core(const Home &home);

    /// In the order of their declaration, which is the order of the command's help.
    std::vector<const Operation *> operations() const;
    Result<std::any> dispatch(const CoreClient::Call &call);

    /// Settles what processes that died have left open.
    Result<void> settle();
    Database &database() { return m_database; }

private:
    using Handler = std::function<Result<std::any>(const std::any &)>;

    template<class Request, class Function>
    void on(Function function)
    {
        m_handlers.emplace_back(&operationOf<Request>, [function](const std::any &request) -> Result<std::any> {
            Result<typename Request::Reply> reply = function(std::any_cast<const Request &>(request));
            return std::any(TRY(std::move(reply)));
        });
    }

    void handleRuns();
    void handleSettings();
    void handleOverview();

    Home m_home;
    Database m_database;
    QString m_actor;
    std::vector<std::pair<const Operation *, Handler>> m_handlers;
};

} // namespace forge
