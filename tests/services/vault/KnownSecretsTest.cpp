#include "services/vault/KnownSecrets.h"
#include "tests/rigs/Suite.h"

namespace forge {

class KnownSecretsTest : public QObject
{
    Q_OBJECT

private slots:
    void findsASecretInEveryCommonEncoding();
};

void KnownSecretsTest::findsASecretInEveryCommonEncoding()
{
    const QByteArray secret = "sk-rig/0123456789+abcdef";
    KnownSecrets secrets;
    secrets.add(secret);
    QVERIFY(secrets.appearIn("key=" + secret.toHex()));
    QVERIFY(secrets.appearIn("?key=" + secret.toPercentEncoding()));
    for (const QByteArray before : {"", "a", "ab", "abc"})
        QVERIFY(secrets.appearIn((before + secret + "!").toBase64()));
    QVERIFY(!secrets.appearIn(secret.chopped(1)));
    QCOMPARE(secrets.redact("Bearer " + secret + "\n"), QByteArray("Bearer [redacted]\n"));
}

FORGE_SUITE(KnownSecretsTest);

} // namespace forge

#include "KnownSecretsTest.moc"
