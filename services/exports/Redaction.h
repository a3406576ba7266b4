#pragma once

#include "models/Json.h"
#include "models/Run.h"
#include "services/store/Database.h"
#include "services/vault/KnownSecrets.h"

#include <functional>

namespace forge {

/// Takes out of a run's evidence what must not leave the core: known secrets, and the paths of its machine.
class Redaction
{
public:
    Result<void> learn(const Home &home, Database &database, const RunPlan &plan);

    QByteArray of(const QByteArray &bytes) const;
    QString of(const QString &text) const { return QString::fromUtf8(of(text.toUtf8())); }
    /// For the change itself, in which a path is content.
    const KnownSecrets &secrets() const { return m_secrets; }

private:
    Result<void> learnSecrets(const Home &home, Database &database, const RunPlan &plan);
    void hidePath(const QString &path, const QByteArray &standIn);

    KnownSecrets m_secrets;
    QList<std::pair<QByteArray, QByteArray>> m_paths; ///< Each with its stand-in, the longest first.
};

/// The plan without the operator's own settings, which describe their machine and network.
RunPlan withoutPrivateSettings(RunPlan plan);

using TextRewriter = std::function<QString(const QString &)>;
/// The value must share its lists with no other.
void rewriteTexts(Value value, const TextRewriter &rewrite);

/// A copy with every text rewritten, so that a field which is added later cannot be forgotten.
template<class T>
Result<T> rewritten(const T &record, const TextRewriter &rewrite)
{
    T copy = TRY(fromJson<T>(toJson(record)));
    rewriteTexts(Value::of(copy), rewrite);
    return copy;
}

} // namespace forge
