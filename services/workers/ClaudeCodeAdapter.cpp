#include "services/workers/Adapter.h"

#include "models/Text.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace forge {

namespace {

/// The credential file also holds the tokens of MCP servers, under other keys.
constexpr auto claudeLoginKey = "claudeAiOauth";

void readClaudeBlock(const QJsonObject &block, Transcript &transcript)
{
    const QString tool = block["name"].toString();
    const QJsonObject input = block["input"].toObject();
    // Forge's own tools write their activity themselves.
    if (tool.startsWith("mcp__forge__"))
        return;
    if (block["type"] == "text")
        transcript.report(ActivityKind::Message, block["text"].toString());
    else if (tool == "Bash")
        transcript.report(ActivityKind::Command, input["command"].toString());
    else if (tool == "Edit" || tool == "Write")
        transcript.report(ActivityKind::Edit, input["file_path"].toString());
    else if (block["type"] == "tool_use")
        transcript.report(ActivityKind::Command, tool + ' ' + input["file_path"].toString(input["pattern"].toString()));
}

void readClaudeRetry(const QJsonObject &retry, Transcript &transcript)
{
    // Left alone, it would go on offering a refused key for three minutes.
    if (retry["error"] == "authentication_failed" && retry["attempt"].toInt() > 3) {
        transcript.ended = true;
        transcript.loginRejected = true;
        transcript.failure = tr("The service keeps refusing the login.");
        return;
    }
    transcript.report(ActivityKind::Note,
                      tr("Claude Code asks the service again after an error (%1).").arg(retry["error"].toString()));
}

void readClaudeResult(const QJsonObject &result, Transcript &transcript)
{
    transcript.ended = true;
    // An error of the service arrives as the subtype "success", with is_error set.
    if (result["subtype"] == "success" && !result["is_error"].toBool()) {
        transcript.finalReport = result["result"].toString();
        return;
    }
    const QString firstError = result["errors"][0].toString(result["subtype"].toString());
    transcript.failure = result["result"].toString(firstError);
}

class ClaudeCodeAdapter : public Adapter
{
public:
    const ProgramFacts &facts() const override
    {
        static const ProgramFacts facts{
            .command = "claude",
            .package = "@anthropic-ai/claude-code",
            .folderVariable = "CLAUDE_CONFIG_DIR",
            .defaultFolder = ".claude",
            .credentialFile = ".credentials.json",
            .renewalLock = ".oauth_refresh.lock",
            .overridingVariables = {"ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"},
            .keyVariable = "ANTHROPIC_API_KEY",
            .serviceHosts = {"api.anthropic.com:443"},
            .tokenHost = "platform.claude.com:443",
            .signIn = {"auth", "login"},
            .checkLogin = {"auth", "status"},
            .renewLogin = {"auth", "status"},
            .environment = {{"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"}}};
        return facts;
    }

    Credential credentialFromVariable(const Variable &variable) const override
    {
        return {.variables = {variable}, .token = variable.value, .isKey = variable.name == facts().keyVariable};
    }

    Credential credentialFromFile(const QJsonObject &file) const override
    {
        const QJsonObject login = file[claudeLoginKey].toObject();
        Credential credential{.document = {{claudeLoginKey, login}},
                              .token = login["accessToken"].toString(),
                              .refreshToken = login["refreshToken"].toString()};
        if (login["expiresAt"].isDouble())
            credential.expiresAt = QDateTime::fromMSecsSinceEpoch(login["expiresAt"].toInteger(), Qt::UTC);
        return credential;
    }

    QJsonObject withoutRefreshToken(QJsonObject document) const override
    {
        return withMembers(document, claudeLoginKey, {{"refreshToken", QJsonValue::Null}});
    }

    QJsonObject expired(QJsonObject document) const override
    {
        return withMembers(document, claudeLoginKey, {{"expiresAt", 1}});
    }

    TurnCommand turn(const ProviderSettings &settings, const QString &toolsUrl) const override
    {
        const QString tools = "Bash,Read,Edit,Write,Glob,Grep";
        // With no setting sources, a repository's hooks do not run.
        TurnCommand command{
            .arguments = {"--print", "--output-format=stream-json", "--verbose", "--no-session-persistence",
                          "--restricted", "--setting-sources=", "--strict-mcp-config", "--permission-mode=dontAsk",
                          "--tools=" + tools, "--allowedTools=" + tools + (toolsUrl.isEmpty() ? "" : ",mcp__forge")}};
        if (!toolsUrl.isEmpty()) {
            // Only the turn's own limit should end a call.
            const QString server = R"({"mcpServers":{"forge":{"type":"http","url":"%1","timeout":%2}}})";
            command.arguments << "--mcp-config=" + server.arg(toolsUrl, QString::number(settings.timeLimit * 1000LL));
        }
        if (!settings.model.isEmpty())
            command.arguments << "--model=" + settings.model;
        if (!settings.endpoint.isEmpty())
            command.environment << Variable{"ANTHROPIC_BASE_URL", settings.endpoint};
        return command;
    }

    void readEvent(const QJsonObject &event, Transcript &transcript) const override
    {
        if (event["type"] == "assistant" && event["error"].isString()) {
            // The program wrote this message itself, and the result repeats it.
            transcript.loginRejected = event["error"] == "authentication_failed";
        } else if (event["type"] == "assistant") {
            for (const auto &block : event["message"]["content"].toArray())
                readClaudeBlock(block.toObject(), transcript);
        } else if (event["subtype"] == "api_retry") {
            readClaudeRetry(event, transcript);
        } else if (event["type"] == "result") {
            readClaudeResult(event, transcript);
        }
    }

    ListingRequest modelListing(const QString &endpoint, const Credential &credential,
                                const QString & /*version*/) const override
    {
        ListingRequest request{.url = (endpoint.isEmpty() ? "https://api.anthropic.com" : endpoint) +
                                      "/v1/models?limit=1000",
                               .headers = {"anthropic-version: 2023-06-01"}};
        if (credential.isKey)
            request.headers << "x-api-key: " + credential.token;
        else
            request.headers << "Authorization: Bearer " + credential.token << "anthropic-beta: oauth-2025-04-20";
        return request;
    }

    /// Also by its family ("sonnet"), without its date, or with a context size ("[1m]").
    bool means(const QString &model, const QString &listed) const override
    {
        static const QRegularExpression date(R"(-\d{8}\z)");
        const QString name = model.section('[', 0, 0);
        return name == listed || name == QString(listed).remove(date) || listed.startsWith("claude-" + name + '-');
    }
};

} // namespace

const Adapter &claudeCodeAdapter()
{
    static const ClaudeCodeAdapter adapter;
    return adapter;
}

} // namespace forge
