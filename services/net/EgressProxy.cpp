#include "services/net/EgressProxy.h"

#include <QUrl>

#include <netdb.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>

#include <future>
#include <list>

namespace forge {
namespace {

constexpr std::size_t maxClients = 256;
constexpr qsizetype maxHeadBytes = 65536;
constexpr int headMilliseconds = 30'000;
constexpr int connectMilliseconds = 10'000;
constexpr int noLimit = -1;

/// Socket calls that give up as soon as the proxy closes.
class Patience
{
public:
    explicit Patience(const Descriptor &closing) : m_closing(closing.get()) {}

    bool await(int socket, short events, int milliseconds) const
    {
        std::array<pollfd, 2> watched{{{socket, events, 0}, {m_closing, POLLIN, 0}}};
        return TEMP_FAILURE_RETRY(poll(watched.data(), watched.size(), milliseconds)) > 0 && watched[1].revents == 0;
    }

    QByteArray receive(int socket, int milliseconds) const
    {
        QByteArray bytes(65536, Qt::Uninitialized);
        const ssize_t count = await(socket, POLLIN, milliseconds) ? recv(socket, bytes.data(), bytes.size(), 0) : 0;
        bytes.truncate(std::max<ssize_t>(count, 0));
        return bytes;
    }

    bool send(int socket, QByteArrayView bytes) const
    {
        while (!bytes.isEmpty()) {
            if (!await(socket, POLLOUT, noLimit))
                return false;
            const ssize_t count = ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
            if (count < 0 && errno != EAGAIN)
                return false;
            bytes = bytes.sliced(std::max<ssize_t>(count, 0));
        }
        return true;
    }

    void forward(int from, int to) const
    {
        for (QByteArray bytes; !(bytes = receive(from, noLimit)).isEmpty() && send(to, bytes);) {
        }
        shutdown(to, SHUT_WR);
    }

private:
    int m_closing;
};

Descriptor receiveDescriptor(int channel)
{
    char byte = 0;
    iovec data{&byte, 1};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
    msghdr message{nullptr, 0, &data, 1, control.data(), control.size(), 0};
    int number = -1;
    if (recvmsg(channel, &message, MSG_CMSG_CLOEXEC) > 0 && CMSG_FIRSTHDR(&message) != nullptr)
        std::memcpy(&number, CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof number);
    return Descriptor(number);
}

struct ProxyRequest {
    Destination destination;
    bool tunnel = false;
    QByteArray opening; ///< What the destination is sent first.
};

std::optional<ProxyRequest> parseProxyRequest(const QByteArray &head, const QByteArray &rest)
{
    const QByteArrayList lines = head.split('\n');
    const QByteArrayList words = lines.first().trimmed().split(' ');
    if (words.size() != 3)
        return std::nullopt;
    const bool tunnel = words[0] == "CONNECT";
    const QUrl url = QUrl::fromEncoded(tunnel ? "http://" + words[1] : words[1]);
    if (!url.isValid() || url.scheme() != "http" || url.host().isEmpty())
        return std::nullopt;
    const Destination destination{url.host(QUrl::FullyEncoded), static_cast<quint16>(url.port(tunnel ? 443 : 80))};
    if (tunnel)
        return ProxyRequest{destination, true, rest};

    const qsizetype path = words[1].indexOf('/', qstrlen("http://"));
    QByteArray opening = words[0] + ' ' + (path < 0 ? "/" : words[1].mid(path)) + ' ' + words[2] + "\r\n";
    for (const QByteArray &line : lines.mid(1)) {
        const QByteArray lower = line.toLower();
        if (!lower.startsWith("proxy-") && !lower.startsWith("connection:"))
            opening += line.trimmed() + "\r\n";
    }
    // The client's next request may be for another host, which needs a decision of its own.
    return ProxyRequest{destination, false, opening + "Connection: close\r\n\r\n" + rest};
}

QByteArray errorReply(const char *status, const QString &text)
{
    const QByteArray body = text.toUtf8() + '\n';
    return QByteArray("HTTP/1.1 ") + status +
           "\r\nContent-Type: text/plain\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) +
           "\r\n\r\n" + body;
}

} // namespace

EgressProxy::~EgressProxy()
{
    eventfd_write(m_closing.get(), 1);
}

Result<void> EgressProxy::start()
{
    std::array<int, 2> ends{};
    m_closing = Descriptor(eventfd(0, EFD_CLOEXEC));
    if (!m_closing || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return systemError(tr("start its proxy"));
    m_ourChannel = Descriptor(ends[0]);
    m_theirChannel = Descriptor(ends[1]);
    m_acceptor = std::jthread([this] { acceptClients(); });
    return {};
}

void EgressProxy::acceptClients() const
{
    const Patience patience(m_closing);
    if (!patience.await(m_ourChannel.get(), POLLIN, noLimit))
        return;
    const Descriptor listener = receiveDescriptor(m_ourChannel.get());
    std::list<std::future<void>> clients;
    while (listener && patience.await(listener.get(), POLLIN, noLimit)) {
        clients.remove_if(
            [](auto &client) { return client.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
        if (clients.size() >= maxClients) {
            clients.front().wait_for(std::chrono::milliseconds(20));
            continue;
        }
        if (const int client = accept4(listener.get(), nullptr, nullptr, SOCK_CLOEXEC); client >= 0)
            clients.push_back(std::async(std::launch::async, [this, client] { serve(Descriptor(client)); }));
    }
}

void EgressProxy::serve(const Descriptor &client) const
{
    const Patience patience(m_closing);
    QByteArray received;
    qsizetype headEnd = -1;
    while ((headEnd = received.indexOf("\r\n\r\n")) < 0) {
        const QByteArray more = patience.receive(client.get(), headMilliseconds);
        if (more.isEmpty() || received.size() > maxHeadBytes)
            return;
        received += more;
    }
    const auto request = parseProxyRequest(received.left(headEnd), received.mid(headEnd + 4));
    if (!request) {
        patience.send(client.get(),
                      errorReply("400 Bad Request", tr("Forge's proxy serves CONNECT and http:// only.")));
        return;
    }
    const auto ownService = m_policy.served.value(request->destination.text());
    const auto server = ownService ? ownService() : connectTo(request->destination);
    if (!server) {
        const char *status = server.error().code == ErrorCode::Refused ? "403 Forbidden" : "502 Bad Gateway";
        patience.send(client.get(), errorReply(status, server.error().message));
        return;
    }
    if (request->tunnel)
        patience.send(client.get(), "HTTP/1.1 200 Connection established\r\n\r\n");
    patience.send(server->get(), request->opening);
    const std::jthread upstream([&] { patience.forward(client.get(), server->get()); });
    patience.forward(server->get(), client.get());
}

Result<Descriptor> EgressProxy::connectTo(const Destination &destination) const
{
    const auto refuse = [&](const QString &why) -> Result<Descriptor> {
        TRY(m_policy.record(destination, why));
        return Error{ErrorCode::Refused, tr("Forge refused %1: %2").arg(destination.text(), why), {}};
    };
    const bool admitted = destination.matchesAny(m_policy.admitted);
    // Before the name is looked up, because a lookup is itself a way out.
    if (!admitted && !destination.matchesAny(m_policy.allowed))
        return refuse(tr("it is not an allowed host."));

    const addrinfo hints{.ai_socktype = SOCK_STREAM};
    addrinfo *found = nullptr;
    const int failure = getaddrinfo(qPrintable(destination.host), QByteArray::number(destination.port), &hints, &found);
    const std::unique_ptr<addrinfo, void (*)(addrinfo *)> addresses(found, freeaddrinfo);
    if (failure != 0)
        return refuse(tr("its name was not found."));
    for (const addrinfo *address = found; address != nullptr && !admitted; address = address->ai_next) {
        if (!isPublicAddress(*address->ai_addr))
            return refuse(tr("it is a local or private address that has not been admitted."));
    }

    TRY(m_policy.record(destination, {}));
    for (const addrinfo *address = found; address != nullptr; address = address->ai_next) {
        Descriptor server(socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
        if (connect(server.get(), address->ai_addr, address->ai_addrlen) != 0 && errno != EINPROGRESS)
            continue;
        int cause = 0;
        socklen_t size = sizeof cause;
        if (Patience(m_closing).await(server.get(), POLLOUT, connectMilliseconds) &&
            getsockopt(server.get(), SOL_SOCKET, SO_ERROR, &cause, &size) == 0 && cause == 0)
            return server;
    }
    return Error{ErrorCode::Unavailable, tr("Forge could not connect to %1.").arg(destination.text()), {}};
}

} // namespace forge
