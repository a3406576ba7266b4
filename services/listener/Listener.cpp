#include "services/listener/Listener.h"

#include "services/listener/Conversation.h"

#include <boost/asio/posix/stream_descriptor.hpp>

#include <sys/socket.h>

#include <set>
#include <thread>

namespace forge {

/// Accepts connections, keeps their number within the limit, and ends them at shutdown.
class Switchboard
{
public:
    Switchboard(BoundSocket socket, const std::optional<TlsIdentity> &tls, Responder &responder,
                const ListenerLimits &limits)
        : m_commons{responder, limits}, m_socket(std::move(socket)), m_door(m_commons.loop), m_timer(m_commons.loop)
    {
        if (tls)
            m_commons.tls.emplace(tls->shareContext());
        m_commons.doorkeepers.setMaxThreadCount(4);
        m_commons.workers.setMaxThreadCount(limits.workers);
        if (m_socket.descriptor) {
            m_door.assign(m_socket.descriptor.get());
            awaitCallers();
        }
        m_thread = std::jthread([this] {
            const auto busy = boost::asio::make_work_guard(m_commons.loop);
            m_commons.loop.run();
        });
    }

    ~Switchboard()
    {
        boost::asio::post(m_commons.loop, [this] { beginShutdown(); });
        m_thread.join();
    }
    Q_DISABLE_COPY_MOVE(Switchboard)

    void adopt(Descriptor socket)
    {
        boost::asio::post(m_commons.loop, [this, accepted = AcceptedSocket{std::move(socket)}] { welcome(accepted); });
    }

private:
    using Phase = Conversation::Phase;

    /// Connections beyond the limit, which are kept only until they have been told why they are refused.
    static constexpr int spareConnections = 64;

    void awaitCallers()
    {
        m_door.async_wait(boost::asio::posix::descriptor_base::wait_read, [this](const boost::system::error_code &) {
            if (m_commons.stopping)
                return;
            if (const std::optional<AcceptedSocket> socket = m_socket.accept()) {
                welcome(*socket);
            } else if (errno != EAGAIN) {
                // Out of descriptors, the socket stays readable, and trying again at once would spin.
                m_timer.expires_after(std::chrono::milliseconds(100));
                return m_timer.async_wait([this](const boost::system::error_code &) { awaitCallers(); });
            }
            awaitCallers();
        });
    }

    /// Of those that suit, the one that has been longest in its phase.
    Conversation *oldest(bool (*suits)(const Conversation &)) const
    {
        Conversation *found = nullptr;
        for (Conversation *other : m_conversations) {
            if (suits(*other) && (found == nullptr || other->phaseBegan() < found->phaseBegan()))
                found = other;
        }
        return found;
    }

    void welcome(const AcceptedSocket &socket)
    {
        const int limit = m_commons.limits.connections;
        if (m_commons.connections >= limit + spareConnections) {
            Conversation *leaving =
                oldest([](const Conversation &other) { return other.isLeaving() && other.phase() != Phase::Closed; });
            if (leaving == nullptr)
                return m_commons.responder.dropped(socket.peer, "too many connections");
            leaving->close();
        }
        std::optional<Refusal> refusal;
        if (std::ranges::count(m_conversations, false, &Conversation::isLeaving) >= limit) {
            // Clients that only hold a connection open must not keep out one that has something to ask.
            if (auto *idler =
                    oldest([](const Conversation &other) { return other.awaitsRequest() && !other.isLeaving(); }))
                idler->dismiss(Refusal::Crowded);
            else
                refusal = Refusal::Crowded;
        }
        const std::shared_ptr<Conversation> conversation(new Conversation(m_commons, socket),
                                                         [this](Conversation *ended) { forget(ended); });
        m_conversations.insert(conversation.get());
        ++m_commons.connections;
        conversation->start(refusal);
    }

    void forget(Conversation *ended)
    {
        m_conversations.erase(ended);
        ended->close();
        delete ended;
        if (--m_commons.connections == 0 && m_commons.stopping)
            m_commons.loop.stop();
    }

    void beginShutdown()
    {
        m_commons.stopping = true;
        m_door.release();
        m_socket.descriptor = Descriptor();
        if (m_conversations.empty())
            return m_commons.loop.stop();
        for (Conversation *conversation : m_conversations) {
            if (conversation->awaitsRequest())
                conversation->dismiss(Refusal::ShuttingDown);
            else if (conversation->phase() == Phase::Lingering)
                conversation->close();
        }
        m_timer.expires_after(m_commons.limits.shutdownTime);
        m_timer.async_wait([this](const boost::system::error_code &) {
            for (Conversation *conversation : m_conversations)
                conversation->close();
        });
    }

    Commons m_commons;
    BoundSocket m_socket;
    boost::asio::posix::stream_descriptor m_door; ///< It borrows the socket's descriptor.
    boost::asio::steady_timer m_timer;
    std::set<Conversation *> m_conversations; ///< Each is owned by what it waits for.
    std::jthread m_thread;
};

Listener::Listener(BoundSocket socket, const std::optional<TlsIdentity> &tls, Responder &responder,
                   const ListenerLimits &limits)
    : m_switchboard(std::make_unique<Switchboard>(std::move(socket), tls, responder, limits))
{}

Listener::Listener(Responder &responder, const ListenerLimits &limits)
    : Listener(BoundSocket{Descriptor()}, std::nullopt, responder, limits)
{}

Listener::~Listener() = default;

Result<Descriptor> Listener::connect()
{
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0, ends.data()) != 0)
        return systemError(tr("open a connection"));
    m_switchboard->adopt(Descriptor(ends[0]));
    return Descriptor(ends[1]);
}

} // namespace forge
