#pragma once

#include <QStringList>

struct sockaddr;

namespace forge {

struct Destination {
    QString host; ///< In lower case, with no brackets.
    quint16 port = 0;

    QString text() const { return QString(host.contains(':') ? "[%1]:%2" : "%1:%2").arg(host).arg(port); }
    /// A pattern is HOST, *.DOMAIN or *, each with an optional :PORT.
    bool matchesAny(const QStringList &patterns) const;
};

/// False for loopback, private, link-local, multicast and reserved ranges, and for this machine's own addresses.
bool isPublicAddress(const sockaddr &address);

} // namespace forge
