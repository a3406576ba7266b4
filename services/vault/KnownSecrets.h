#pragma once

#include <QByteArrayList>
#include <QString>

#include <mutex>

namespace forge {

/// The secrets that must not leave in a log, a message or a tree. Safe to share between threads.
class KnownSecrets
{
public:
    /// Also learns its Base64, hex and percent-encoded forms. Anything under 8 bytes is too common to look for.
    void add(const QByteArray &secret);

    bool appearIn(QByteArrayView bytes) const;
    QByteArray redact(QByteArray bytes) const;
    QString redact(const QString &text) const { return QString::fromUtf8(redact(text.toUtf8())); }

private:
    QByteArrayList forms() const;

    mutable std::mutex m_mutex;
    QByteArrayList m_forms;
};

} // namespace forge
