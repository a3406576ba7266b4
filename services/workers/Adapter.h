#pragma once

#include "models/Activity.h"
#include "models/Provider.h"
#include "models/Recipe.h"

#include <QJsonObject>

#include <functional>

namespace forge {

/// What a program signs in with.
struct Credential {
    QJsonObject document;      ///< The credential file without anything else that it holds. Empty for a variable.
    QList<Variable> variables; ///< The credential, if the program takes it from its environment.
    QString token;             ///< What the model service is shown. Blank if there is no login.
    QString refreshToken;
    QStringList otherSecrets;
    std::optional<QDateTime> expiresAt;
    bool isKey = false; ///< An API key, as opposed to an account's token.
};

/// What a program's events have said so far.
struct Transcript {
    std::function<void(ActivityKind, const QString &)> report;
    bool ended = false;
    QString finalReport;
    std::optional<QString> failure;
    bool loginRejected = false;
};

struct TurnCommand {
    QStringList arguments;
    QList<Variable> environment;
};

struct ListingRequest {
    QString url;
    QStringList headers;
};

/// The fixed facts about a coding program.
struct ProgramFacts {
    QString command;
    QString package; ///< On npm.
    QString folderVariable;
    QString defaultFolder; ///< In the operator's home.
    QString credentialFile;
    QString renewalLock;             ///< A folder beside the credential file, which exists while the program renews it.
    QStringList overridingVariables; ///< Credentials that win over the file, the strongest first.
    QStringList fallbackVariables;   ///< Credentials that count when the file has none.
    QString keyVariable;             ///< The one of those that takes an API key.
    QStringList serviceHosts;
    QString tokenHost;
    QStringList signIn;
    QStringList checkLogin;
    QStringList renewLogin;      ///< Renews an expired login, and generates nothing.
    QList<Variable> environment; ///< For every start.
};

/// Everything that differs from one coding program to the next. It touches no file and starts nothing.
class Adapter
{
public:
    virtual ~Adapter() = default;

    virtual const ProgramFacts &facts() const = 0;

    virtual Credential credentialFromVariable(const Variable &variable) const = 0;
    virtual Credential credentialFromFile(const QJsonObject &file) const = 0;
    virtual QJsonObject withoutRefreshToken(QJsonObject document) const = 0;
    /// The same login with an access token that has run out, which makes the program renew it.
    virtual QJsonObject expired(QJsonObject document) const = 0;

    /// One turn of work, with the prompt on standard input. `toolsUrl` is Forge's MCP server for it, or blank.
    virtual TurnCommand turn(const ProviderSettings &settings, const QString &toolsUrl) const = 0;
    virtual void readEvent(const QJsonObject &event, Transcript &transcript) const = 0;

    virtual ListingRequest modelListing(const QString &endpoint, const Credential &credential,
                                        const QString &version) const = 0;
    /// Whether the program takes `model` to mean the one that the service lists as `listed`.
    virtual bool means(const QString &model, const QString &listed) const { return model == listed; }
};

const Adapter &codexAdapter();
const Adapter &claudeCodeAdapter();

inline const Adapter &adapterOf(ProviderKind kind)
{
    return kind == ProviderKind::Codex ? codexAdapter() : claudeCodeAdapter();
}

/// `document` with `members` set in the object that it holds under `key`.
inline QJsonObject withMembers(QJsonObject document, const QString &key, const QJsonObject &members)
{
    QJsonObject inner = document[key].toObject();
    for (const QString &name : members.keys())
        inner[name] = members[name];
    document[key] = inner;
    return document;
}

} // namespace forge
