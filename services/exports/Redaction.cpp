#include "services/exports/Redaction.h"

#include "services/workers/Login.h"
#include "services/workers/Providers.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <cctype>

namespace forge {
namespace {

bool continuesName(char byte)
{
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || byte == '-';
}

/// A short path such as /root is also a piece of others, which are left alone.
QByteArray withPathReplaced(const QByteArray &bytes, const QByteArray &path, const QByteArray &standIn)
{
    const bool distinctive = path.count('/') > 1;
    QByteArray result;
    qsizetype copied = 0;
    for (qsizetype at = bytes.indexOf(path); at >= 0; at = bytes.indexOf(path, at + path.size())) {
        const qsizetype end = at + path.size();
        const bool joinedBefore = !distinctive && at > 0 && (continuesName(bytes[at - 1]) || bytes[at - 1] == '.');
        if (joinedBefore || (end < bytes.size() && continuesName(bytes[end])))
            continue;
        result += bytes.sliced(copied, at - copied) + standIn;
        copied = end;
    }
    return copied == 0 ? bytes : result + bytes.sliced(copied);
}

/// A patch puts a sign before each line of it, and a retained page escapes it.
void addSpellings(KnownSecrets &secrets, const QString &value)
{
    for (const QString &piece : value.split('\n') + QStringList{value}) {
        if (piece.startsWith("-----") && piece != value)
            continue;
        const QString escaped = piece.trimmed().toHtmlEscaped();
        for (const QString &spelling : {piece.trimmed(), escaped, QString(escaped).replace("&quot;", QChar('"'))})
            secrets.add(spelling.toUtf8());
    }
}

} // namespace

Result<void> Redaction::learn(const Home &home, Database &database, const RunPlan &plan)
{
    const QUrl address(plan.repository);
    hidePath(address.isLocalFile() ? address.toLocalFile() : plan.repository, "[repository]");
    hidePath(home.path(), "[forge-home]");
    hidePath(QDir::homePath(), "[home]");
    for (const char *part : {"share/forge", "libexec/forge"})
        hidePath(installedPath(part), "[forge]");
    for (const Toolchain &toolchain : plan.settings.toolchains)
        hidePath(toolchain.root, "[toolchain]");
    if (plan.provider)
        hidePath(plan.provider->executable, "[provider]");
    std::ranges::sort(m_paths, std::greater(), [](const auto &path) { return path.first.size(); });
    return learnSecrets(home, database, plan);
}

Result<void> Redaction::learnSecrets(const Home &home, Database &database, const RunPlan &plan)
{
    static const QRegularExpression secretName("TOKEN|SECRET|PASSW|CREDENTIAL|(^|_)(KEY|PASS|AUTH)($|_)|APIKEY",
                                               QRegularExpression::CaseInsensitiveOption);
    for (const Variable &variable : plan.settings.environment) {
        m_secrets.add(QUrl(variable.value).password().toUtf8());
        if (variable.name.contains(secretName))
            addSpellings(m_secrets, variable.value);
    }
    m_secrets.add(QUrl(plan.repository).password().toUtf8());
    m_secrets.add(QUrl(home.databaseUrl()).password().toUtf8());

    Providers providers(home, database);
    for (const Provider &provider : TRY(providers.list()).providers)
        m_secrets.add(TRY(providers.keyOf(provider.settings)).value_or("").toUtf8());
    if (plan.provider) {
        // Either may be gone by now, and was taken out of the logs when they were stored.
        if (const Result<std::optional<QString>> frozen = providers.keyOf(*plan.provider))
            m_secrets.add(frozen->value_or("").toUtf8());
        if (const Result<Login> login = findLogin(plan.provider->kind))
            login->addSecretsTo(m_secrets);
    }
    return {};
}

void Redaction::hidePath(const QString &path, const QByteArray &standIn)
{
    if (!path.startsWith('/'))
        return;
    for (const QString &spelling : {QDir::cleanPath(path), QFileInfo(path).canonicalFilePath()}) {
        if (spelling.size() > 1 && !m_paths.contains(std::pair(spelling.toUtf8(), standIn)))
            m_paths.emplace_back(spelling.toUtf8(), standIn);
    }
}

QByteArray Redaction::of(const QByteArray &bytes) const
{
    QByteArray result = m_secrets.redact(bytes);
    for (const auto &[path, standIn] : m_paths)
        result = withPathReplaced(result, path, standIn);
    return result;
}

RunPlan withoutPrivateSettings(RunPlan plan)
{
    const QUrl address(plan.repository);
    if (address.isLocalFile() || !isGitUrl(plan.repository))
        plan.repository.clear();
    else if (!address.userInfo().isEmpty())
        plan.repository = address.toString(QUrl::RemoveUserInfo);
    plan.settings.admittedHosts.clear();
    plan.settings.toolchains.clear();
    plan.settings.container.admittedImages.clear();
    for (Variable &variable : plan.settings.environment)
        variable.value = "[redacted]";
    if (plan.provider)
        plan.provider = ProviderSettings{
            .kind = plan.provider->kind, .model = plan.provider->model, .timeLimit = plan.provider->timeLimit};
    return plan;
}

void rewriteTexts(Value value, const TextRewriter &rewrite)
{
    if (value.kind() == Shape::Kind::Text) {
        value.as<QString>() = rewrite(value.as<QString>());
    } else if (value.kind() == Shape::Kind::Record) {
        for (const Field &field : value.fields())
            rewriteTexts(field.value, rewrite);
    } else if (value.kind() == Shape::Kind::List || value.kind() == Shape::Kind::Optional) {
        for (qsizetype index = 0; index < value.size(); ++index)
            rewriteTexts(value.at(index), rewrite);
    }
}

} // namespace forge
