#include "services/workers/Adapter.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace forge {

namespace {

/// Codex keeps no expiry beside its access token, and reads the token's own claim.
std::optional<QDateTime> expiryOfJwt(const QString &token)
{
    const QByteArray claims = QByteArray::fromBase64(token.section('.', 1, 1).toUtf8(), QByteArray::Base64UrlEncoding);
    const QJsonValue expiry = QJsonDocument::fromJson(claims).object().value("exp");
    if (!expiry.isDouble())
        return std::nullopt;
    return QDateTime::fromSecsSinceEpoch(expiry.toInteger(), Qt::UTC);
}

void readCodexItem(const QJsonObject &item, bool completed, Transcript &transcript)
{
    const QString type = item["type"].toString();
    if (type == "command_execution" && !completed) {
        transcript.report(ActivityKind::Command, item["command"].toString());
    } else if (type == "agent_message" && completed) {
        transcript.finalReport = item["text"].toString();
        transcript.report(ActivityKind::Message, transcript.finalReport);
    } else if (type == "file_change" && completed && item["status"] == "completed") {
        for (const auto &change : item["changes"].toArray())
            transcript.report(ActivityKind::Edit, change.toObject().value("path").toString());
    } else if (type == "error" && completed) {
        transcript.report(ActivityKind::Note, item["message"].toString());
    }
}

class CodexAdapter : public Adapter
{
public:
    const ProgramFacts &facts() const override
    {
        static const ProgramFacts facts{.command = "codex",
                                        .package = "@openai/codex",
                                        .folderVariable = "CODEX_HOME",
                                        .defaultFolder = ".codex",
                                        .credentialFile = "auth.json",
                                        .overridingVariables = {"CODEX_API_KEY", "CODEX_ACCESS_TOKEN"},
                                        .fallbackVariables = {"OPENAI_API_KEY"},
                                        .keyVariable = "CODEX_API_KEY",
                                        .serviceHosts = {"api.openai.com:443", "chatgpt.com:443", "*.chatgpt.com:443"},
                                        .tokenHost = "auth.openai.com:443",
                                        .signIn = {"login"},
                                        .checkLogin = {"login", "status"},
                                        .renewLogin = {"debug", "models"}};
        return facts;
    }

    Credential credentialFromVariable(const Variable &variable) const override
    {
        if (variable.name == "CODEX_ACCESS_TOKEN")
            return {.variables = {variable}, .token = variable.value};
        // The login check looks for a key in the file alone.
        return credentialFromFile({{"auth_mode", "apikey"}, {"OPENAI_API_KEY", variable.value}});
    }

    Credential credentialFromFile(const QJsonObject &file) const override
    {
        const QString key = file["OPENAI_API_KEY"].toString();
        const QJsonObject tokens = file["tokens"].toObject();
        if (file["auth_mode"].toString(key.isEmpty() ? "chatgpt" : "apikey") == "apikey")
            return {.document = {{"auth_mode", "apikey"}, {"OPENAI_API_KEY", key}}, .token = key, .isKey = true};
        const QString token = tokens["access_token"].toString();
        return {.document = {{"auth_mode", "chatgpt"}, {"tokens", tokens}, {"last_refresh", file["last_refresh"]}},
                .token = token,
                .refreshToken = tokens["refresh_token"].toString(),
                .otherSecrets = {tokens["id_token"].toString(), key},
                .expiresAt = expiryOfJwt(token)};
    }

    QJsonObject withoutRefreshToken(QJsonObject document) const override
    {
        return withMembers(document, "tokens", {{"refresh_token", ""}});
    }

    QJsonObject expired(QJsonObject document) const override
    {
        // {"alg":"none"}, {"exp":1} and a signature that nothing reads.
        return withMembers(document, "tokens", {{"access_token", "eyJhbGciOiJub25lIn0.eyJleHAiOjF9.AA"}});
    }

    TurnCommand turn(const ProviderSettings &settings, const QString &toolsUrl) const override
    {
        // Forge's sandbox is the boundary. Codex's own, inside it, would keep tests from opening a loopback port.
        QStringList arguments{"exec",           "--json",      "--sandbox=danger-full-access", "--ignore-user-config",
                              "--ignore-rules", "--ephemeral", "--skip-git-repo-check"};
        QStringList options{R"(approval_policy="never")", R"(web_search="disabled")", "analytics.enabled=false",
                            // An account's connectors and plugins are tools that nobody granted to this run.
                            "features.apps=false", "features.plugins=false",
                            // Without a network it would otherwise wait out the whole time limit.
                            "features.unbounded_connection_retries=false",
                            // Commands need the project's variables, and a login shell would reset the PATH.
                            R"(shell_environment_policy={inherit="all",exclude=["CODEX_ACCESS_TOKEN"]})",
                            "allow_login_shell=false"};
        if (!settings.endpoint.isEmpty()) {
            options << R"(model_provider="gateway")"
                    << QString(R"(model_providers.gateway={name="gateway",base_url="%1",requires_openai_auth=true})")
                           .arg(settings.endpoint);
        }
        if (!toolsUrl.isEmpty()) {
            const QStringList server{QString(R"(url="%1")").arg(toolsUrl), "required=true", "startup_timeout_sec=60",
                                     "tool_timeout_sec=" + QString::number(settings.timeLimit),
                                     // Otherwise calls fail without a word.
                                     R"(default_tools_approval_mode="approve")",
                                     // Otherwise the model must search for a tool, and write a script to see an image.
                                     R"(omit_tools_from=["deferred","code_mode"])"};
            options << "mcp_servers.forge={" + server.join(',') + '}';
        }
        for (const QString &option : options)
            arguments << "-c" << option;
        if (!settings.model.isEmpty())
            arguments << "--model=" + settings.model;
        return {.arguments = arguments << "-"};
    }

    void readEvent(const QJsonObject &event, Transcript &transcript) const override
    {
        static const QRegularExpression rejection(R"(\b401\b|access token|refresh token|oauth/token)");
        const QString type = event["type"].toString();
        if (type == "item.started" || type == "item.completed") {
            readCodexItem(event["item"].toObject(), type == "item.completed", transcript);
        } else if (type == "error") {
            transcript.report(ActivityKind::Note, event["message"].toString());
        } else if (type == "turn.completed") {
            transcript.ended = true;
        } else if (type == "turn.failed") {
            transcript.ended = true;
            transcript.failure = event["error"]["message"].toString();
            transcript.loginRejected = transcript.failure->contains(rejection);
        }
    }

    ListingRequest modelListing(const QString &endpoint, const Credential &credential,
                                const QString &version) const override
    {
        ListingRequest request{.headers = {"Authorization: Bearer " + credential.token}};
        const QString account = credential.document["tokens"]["account_id"].toString();
        if (!account.isEmpty())
            request.headers << "ChatGPT-Account-ID: " + account;
        if (!endpoint.isEmpty())
            request.url = endpoint + "/models";
        else if (credential.isKey)
            request.url = "https://api.openai.com/v1/models";
        else
            request.url = "https://chatgpt.com/backend-api/codex/models?client_version=" + version;
        return request;
    }
};

} // namespace

const Adapter &codexAdapter()
{
    static const CodexAdapter adapter;
    return adapter;
}

} // namespace forge
