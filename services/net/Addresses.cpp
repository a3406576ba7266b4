#include "services/net/Addresses.h"

#include <QScopeGuard>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <netinet/in.h>

#include <array>

namespace forge {
namespace {

QByteArray bytesOf(const sockaddr &address)
{
    if (address.sa_family == AF_INET)
        return {reinterpret_cast<const char *>(&reinterpret_cast<const sockaddr_in &>(address).sin_addr), 4};
    if (address.sa_family == AF_INET6)
        return {reinterpret_cast<const char *>(&reinterpret_cast<const sockaddr_in6 &>(address).sin6_addr), 16};
    return {};
}

bool inRange(const QByteArray &address, const char *start, int bits)
{
    std::array<char, 16> range{};
    if (inet_pton(address.size() == 4 ? AF_INET : AF_INET6, start, range.data()) != 1)
        return false;
    for (int bit = 0; bit < bits; ++bit) {
        if (((address[bit / 8] ^ range.at(bit / 8)) & (0x80 >> (bit % 8))) != 0)
            return false;
    }
    return true;
}

bool isOwnAddress(const QByteArray &address)
{
    ifaddrs *interfaces = nullptr;
    if (getifaddrs(&interfaces) != 0)
        return true;
    const auto release = qScopeGuard([&] { freeifaddrs(interfaces); });
    for (const ifaddrs *entry = interfaces; entry != nullptr; entry = entry->ifa_next) {
        if (entry->ifa_addr != nullptr && bytesOf(*entry->ifa_addr) == address)
            return true;
    }
    return false;
}

} // namespace

bool Destination::matchesAny(const QStringList &patterns) const
{
    const QString portSuffix = QString(":%1").arg(port);
    return std::ranges::any_of(patterns, [&](const QString &written) {
        QString pattern = written.toLower();
        if (pattern != host && pattern.endsWith(portSuffix))
            pattern.chop(portSuffix.size());
        return pattern == "*" || pattern == host || pattern == '[' + host + ']' ||
               (pattern.startsWith("*.") && host.endsWith(pattern.mid(1)));
    });
}

bool isPublicAddress(const sockaddr &address)
{
    using Range = std::pair<const char *, int>;
    static constexpr auto closed = std::to_array<Range>({{"0.0.0.0", 8},
                                                         {"10.0.0.0", 8},
                                                         {"100.64.0.0", 10},
                                                         {"127.0.0.0", 8},
                                                         {"169.254.0.0", 16},
                                                         {"172.16.0.0", 12},
                                                         {"192.0.0.0", 24},
                                                         {"192.168.0.0", 16},
                                                         {"198.18.0.0", 15},
                                                         {"224.0.0.0", 3},
                                                         {"2001::", 32},
                                                         {"2002::", 16}});

    QByteArray bytes = bytesOf(address);
    // These two carry an IPv4 address. The tunnels among the closed ranges do too, but are no longer in use.
    if (inRange(bytes, "::ffff:0:0", 96) || inRange(bytes, "64:ff9b::", 96))
        bytes = bytes.right(4);
    if (bytes.size() != 4 && !inRange(bytes, "2000::", 3))
        return false;
    return std::ranges::none_of(closed,
                                [&](const Range &range) { return inRange(bytes, range.first, range.second); }) &&
           !isOwnAddress(bytes);
}

} // namespace forge
