#include "services/net/Addresses.h"
#include "tests/rigs/Suite.h"

#include <netdb.h>

namespace forge {

class AddressesTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyGlobalAddressesArePublic();
    void patternsMatchWholeNames();
};

void AddressesTest::onlyGlobalAddressesArePublic()
{
    // Numbers only: nothing is looked up or contacted.
    const auto isPublic = [](const char *text) {
        const addrinfo hints{.ai_flags = AI_NUMERICHOST};
        addrinfo *parsed = nullptr;
        if (getaddrinfo(text, nullptr, &hints, &parsed) != 0)
            abandonTest(text);
        const bool answer = isPublicAddress(*parsed->ai_addr);
        freeaddrinfo(parsed);
        return answer;
    };
    for (const char *closed :
         {"127.8.9.1", "0.0.0.0", "10.1.2.3", "172.31.255.255", "192.168.0.1", "169.254.1.1", "100.64.0.1", "239.1.1.1",
          "::1", "::", "fe80::1", "fd00::1", "::ffff:127.0.0.1", "64:ff9b::a00:1", "2002:7f00:1::"})
        QVERIFY2(!isPublic(closed), closed);
    for (const char *open : {"203.0.113.7", "172.32.0.1", "2001:db8::7", "::ffff:203.0.113.7"})
        QVERIFY2(isPublic(open), open);
}

void AddressesTest::patternsMatchWholeNames()
{
    const Destination api{"api.example.org", 443};
    QVERIFY(api.matchesAny({"API.example.org"}));
    QVERIFY(api.matchesAny({"*.example.org:443"}));
    QVERIFY(!api.matchesAny({"example.org", "api.example.org:80", "*.ample.org", "api.example.org:4443"}));
    QVERIFY(Destination({"::1", 8080}).matchesAny({"[::1]:8080"}));
}

FORGE_SUITE(AddressesTest);

} // namespace forge

#include "AddressesTest.moc"
