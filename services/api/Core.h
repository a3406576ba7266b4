#pragma once

#include "models/Access.h"
#include "services/store/Database.h"

#include <semaphore>

namespace forge {

/// Every operation's handler over one database. Calls block, and any number of threads may make them.
class Core
{
public:
    /// Where the holders of tokens call from.
    enum class Audience : std::uint8_t { ThisMachine, Network };

    /// Touches nothing until a call needs it.
    explicit Core(const Home &home);

    /// Call it before the first dispatch.
    void setAudience(Audience audience) { m_audience = audience; }

    /// In the order of their declaration, which is the order of the command's help.
    std::vector<const Operation *> operations() const;

    /// The account that this process runs as, which may do everything.
    static Caller localOperator();
    Result<Caller> authenticate(const QByteArray &token);
    /// Checks the caller's permission, and does a write once for each request id.
    Result<std::any> dispatch(const CoreClient::Call &call, const Caller &caller);

    /// Settles what processes that died have left open.
    Result<void> settle();
    /// Starts runs that remote callers have queued, until `maxRuns` are going in this home.
    Result<void> startQueuedRuns(int maxRuns);

    const Home &home() const { return m_home; }
    Database &database() { return m_database; }

private:
    using Handler = std::function<Result<std::any>(const std::any &, const Caller &)>;

    /// `function` takes the request, and the caller too if it wants to know.
    template<class Request, class Function>
    void on(Function function)
    {
        const auto typed = [function](const Request &request, const Caller &caller) -> Result<typename Request::Reply> {
            if constexpr (std::is_invocable_v<Function, const Request &, const Caller &>)
                return function(request, caller);
            else
                return function(request);
        };
        m_handlers.emplace_back(&operationOf<Request>,
                                [typed](const std::any &request, const Caller &caller) -> Result<std::any> {
                                    return std::any(TRY(typed(std::any_cast<const Request &>(request), caller)));
                                });
    }

    Result<void> admit(const CoreClient::Call &call, const Caller &caller);

    void handleRuns();
    void handleScreenshots();
    void handleBundles();
    void handleSettings();
    void handleOverview();
    void handleAccess();
    void handleCores();
    void handleStorage();

    Home m_home;
    Database m_database;
    Audience m_audience = Audience::ThisMachine;
    /// Remote calls that may wait for another host. They must leave most of a server's threads to the rest.
    std::counting_semaphore<> m_outsideCalls{12};
    std::vector<std::pair<const Operation *, Handler>> m_handlers;
};

} // namespace forge
