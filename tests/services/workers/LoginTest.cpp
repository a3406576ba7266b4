#include "services/workers/Login.h"
#include "models/operations/ProviderOperations.h"
#include "tests/rigs/RepositoryRig.h"
#include "tests/services/workers/TurnRig.h"

#include <QDir>

#include <csignal>
#include <future>

namespace forge {

class LoginTest : public QObject
{
    Q_OBJECT

    static constexpr int day = 24 * 60 * 60;

    std::optional<TurnRig> m_rig;

    static QJsonObject account(const QString &name, int secondsLeft)
    {
        const QJsonObject login{{"accessToken", "access-" + name},
                                {"refreshToken", "refresh-" + name},
                                {"expiresAt", QDateTime::currentMSecsSinceEpoch() + secondsLeft * 1000LL}};
        return {{"claudeAiOauth", login}, {"mcpOAuth", QJsonObject{{"accessToken", "token-of-an-mcp-server"}}}};
    }

    /// A Claude Code whose renewal makes one connection, and then turns the tokens `first` into `renewed`.
    void install(const QString &turn, const QString &afterRenewal = {})
    {
        m_rig->install(QString(R"(login=$CLAUDE_CONFIG_DIR/.credentials.json
if [ "$1" = auth ]; then
    curl -s --noproxy '' %1
    grep -q '"expiresAt": 1,' "$login" && sed -i 's/-first/-renewed/; s/"expiresAt": 1,/"expiresAt": 4000000000000,/' "$login"
    %2
    exit
fi
%3)")
                           .arg(m_rig->gateway.endpoint(), afterRenewal, turn));
    }

    QString storedRefreshToken() const { return must(findLogin(ProviderKind::ClaudeCode)).refreshToken; }
    qsizetype renewals() const { return m_rig->activity().filter("network: ").size(); }

    /// Calls `action` when the worker prints an api_retry event.
    void onCue(const std::function<void()> &action)
    {
        m_rig->task.report = [action](ActivityKind, const QString &) { action(); };
    }

    static QString cueAndAwait(const QString &token)
    {
        return R"(echo '{"type":"system","subtype":"api_retry"}'; until grep -q )" + token +
               R"( "$login"; do sleep 0.1; done; cp "$login" seen; succeed Done.)";
    }

private slots:
    void init()
    {
        SKIP_WITHOUT_SANDBOX();
        m_rig.emplace(ProviderKind::ClaudeCode);
    }

    void cleanup() { m_rig.reset(); }

    void signedOutSaysHowToSignIn()
    {
        VERIFY_CONTAINS(refusal(m_rig->run("succeed Done.")).next, "claude auth login");
        must(writeFile(m_rig->credentialPath(), "junk"));
        VERIFY_CONTAINS(refusal(m_rig->run()).message, "not signed in");
    }

    void onlyTheAccessTokenEnters()
    {
        m_rig->signIn(account("first", day));
        must(writeFile(m_rig->path("claude-code/settings.json"), "{}"));
        install(R"(ls -A "$CLAUDE_CONFIG_DIR" > files; { cat "$login"; env; } > seen; succeed Done.)");
        must(m_rig->run());
        QCOMPARE(m_rig->left("files"), ".credentials.json\n");
        VERIFY_CONTAINS(m_rig->left("seen"), "access-first");
        QVERIFY(!m_rig->left("seen").contains("refresh-first") && !m_rig->left("seen").contains("mcp"));
        QVERIFY(m_rig->secrets.appearIn("access-first") && m_rig->secrets.appearIn("refresh-first"));
        QCOMPARE(renewals(), 0);
        QCOMPARE(QDir(m_rig->task.job.scratch).entryList(QDir::Dirs | QDir::NoDotAndDotDot).filter("forge-").size(), 0);
    }

    void variableWinsOverTheFile()
    {
        m_rig->signIn(account("first", day));
        const ScopedVariables variables({Variable{"CLAUDE_CODE_OAUTH_TOKEN", "token-from-a-variable"}});
        install(R"({ ls -A "$CLAUDE_CONFIG_DIR"; echo "$CLAUDE_CODE_OAUTH_TOKEN"; } > seen; succeed Done.)");
        must(m_rig->run());
        QCOMPARE(m_rig->left("seen"), "token-from-a-variable\n");
    }

    void codexAccountIsReadBeforeAGeneralKey()
    {
        m_rig.emplace(ProviderKind::Codex);
        const ScopedVariables variables({Variable{"OPENAI_API_KEY", "key-of-another-tool"}});
        QCOMPARE(must(findLogin(ProviderKind::Codex)).token, "key-of-another-tool");

        const QString token =
            "e30." + QByteArray(R"({"exp":4000000000})").toBase64(QByteArray::Base64UrlEncoding) + ".AA";
        const QJsonObject tokens{
            {"access_token", token}, {"refresh_token", "refresh-first"}, {"id_token", "identity-1"}};
        m_rig->signIn({{"tokens", tokens}});
        const Login login = must(findLogin(ProviderKind::Codex));
        QCOMPARE(login.expiresAt, QDateTime::fromSecsSinceEpoch(4'000'000'000));
        QCOMPARE(login.shared().value("tokens")["refresh_token"].toString("absent"), "");
        learnLoginSecrets(Home(m_rig->path("home")), ProviderKind::Codex, m_rig->secrets);
        QCOMPARE(m_rig->secrets.redact(token + " refresh-first identity-1"), "[redacted] [redacted] [redacted]");
    }

    void workerCannotReplaceTheLogin()
    {
        m_rig->signIn(account("first", day));
        const QByteArray before = must(readFile(m_rig->credentialPath(), 4096));
        for (const QString planted : {"junk", R"({"claudeAiOauth":{"accessToken":"other","refreshToken":"other"}})"}) {
            install("echo '" + planted + R"(' > "$login"; succeed Done.)");
            must(m_rig->run());
            salvageLogins(Home(m_rig->path("home")));
            QCOMPARE(must(readFile(m_rig->credentialPath(), 4096)), before);
        }
    }

    void loginThatWouldRunOutIsRenewedAndKept()
    {
        // The operator keeps the file with their other dot files.
        m_rig->signIn(account("first", 300));
        QVERIFY(QFile::rename(m_rig->credentialPath(), m_rig->path("real")));
        QVERIFY(QFile::link(m_rig->path("real"), m_rig->credentialPath()));
        install(R"(cp "$login" seen; succeed Done.)");
        must(m_rig->run());
        QCOMPARE(m_rig->receipts, QStringList{"renewal succeeded"});
        VERIFY_CONTAINS(m_rig->left("seen"), "access-renewed");
        VERIFY_CONTAINS(must(readFile(m_rig->path("real"), 4096)), "refresh-renewed");
        VERIFY_CONTAINS(must(readFile(m_rig->path("real"), 4096)), "token-of-an-mcp-server");
        for (const char *token : {"access-first", "refresh-first", "access-renewed", "refresh-renewed"})
            QVERIFY(m_rig->secrets.appearIn(token));
        QVERIFY(QDir(m_rig->path("home/renewals")).isEmpty());
        QVERIFY(!QFile::exists(m_rig->path("claude-code/.oauth_refresh.lock")));
    }

    void twoRunsRenewOnce()
    {
        m_rig->signIn(account("first", -1));
        install(R"(grep -q access-renewed "$login" && succeed Done.)", "sleep 1");
        auto other = std::async(std::launch::async, [this] { return m_rig->run(); });
        must(m_rig->run());
        must(other.get());
        QCOMPARE(renewals(), 1);
    }

    void renewalByTheOperatorsProgramIsAwaited()
    {
        m_rig->signIn(account("first", -1));
        const QString lock = m_rig->path("claude-code/.oauth_refresh.lock");
        must(makeFolder(lock));
        install(R"(grep -q access-theirs "$login" && succeed Done.)");
        auto turn = std::async(std::launch::async, [this] { return m_rig->run(); });
        QCOMPARE(turn.wait_for(std::chrono::milliseconds(500)), std::future_status::timeout);
        m_rig->signIn(account("theirs", day));
        removeTree(lock);
        must(turn.get());
        QCOMPARE(renewals(), 0);
    }

    void signInDuringARenewalWins()
    {
        m_rig->signIn(account("first", -1));
        m_rig->task.recordConnection = [this](const Destination &, const QString &) {
            m_rig->signIn(account("theirs", day));
            return Result<void>();
        };
        install("succeed Done.");
        must(m_rig->run());
        QCOMPARE(storedRefreshToken(), "refresh-theirs");
    }

    void failedRenewalLosesNothing()
    {
        install("succeed Done.", R"(echo '{}' > "$login")");
        m_rig->signIn(account("first", -1));
        VERIFY_CONTAINS(refusal(m_rig->run()).message, "could not renew its login");
        QCOMPARE(storedRefreshToken(), "refresh-first");
        // A token with time left is still worth a try.
        m_rig->signIn(account("first", 630));
        must(m_rig->run());
    }

    void newTokenReachesAWorkingTurnPastAPlantedLink()
    {
        m_rig->signIn(account("first", day));
        const QString victim = m_rig->path("victim");
        must(writeFile(victim, "untouched"));
        onCue([this] { m_rig->signIn(account("theirs", day)); });
        install("ln -sf " + victim + R"( "$login"; )" + cueAndAwait("access-theirs"));
        must(m_rig->run());
        QVERIFY(!m_rig->left("seen").contains("refresh-theirs"));
        QVERIFY(m_rig->secrets.appearIn("access-theirs"));
        QCOMPARE(must(readFile(victim, 4096)), "untouched");
    }

    void tokenThatRunsOutDuringATurnIsRenewed()
    {
        m_rig->signIn(account("earlier", day));
        onCue([this] { m_rig->signIn(account("first", 60)); });
        install(cueAndAwait("access-renewed"));
        must(m_rig->run());
        QCOMPARE(storedRefreshToken(), "refresh-renewed");
    }

    void refusedTokenIsRenewedOnlyOnce()
    {
        m_rig->signIn(account("first", day));
        install(R"(grep -o 'access-[a-z]*' "$login" >> seen
echo '{"type":"assistant","error":"authentication_failed"}'
echo '{"type":"result","subtype":"success","is_error":true,"result":"Refused."}')");
        const Error error = refusal(m_rig->run());
        VERIFY_CONTAINS(error.next, "Sign in");
        QCOMPARE(m_rig->left("seen"), "access-first\naccess-renewed\n");
    }

    void renewalOutlivesAKilledExecutor()
    {
        m_rig->signIn(account("first", -1));
        install("succeed Done.", "touch done; sleep 600");
        CoreRig core;
        const RepositoryRig repository(RepositoryRig::answerProject());
        must(core.call(
            EditProvider{.provider = ProviderKind::ClaudeCode, .executable = m_rig->task.provider.executable}));
        const Run run = must(core.call(
            StartRun{.repository = repository.path(), .brief = "Fix it.", .provider = ProviderKind::ClaudeCode}));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(core.home().path() + "/renewals/claude-code/workspace/done"), 30'000);
        QCOMPARE(storedRefreshToken(), "refresh-first");

        QCOMPARE(kill(core.executorOf(run.id), SIGKILL), 0);
        QCOMPARE(core.finished(run.id).state, RunState::Interrupted);
        QTRY_COMPARE(storedRefreshToken(), "refresh-renewed");
    }
};

FORGE_SUITE(LoginTest);

} // namespace forge

#include "LoginTest.moc"
