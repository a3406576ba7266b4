#include "services/workers/Worker.h"

#include "models/Labels.h"
#include "services/system/Wakeup.h"
#include "services/workers/EventReader.h"
#include "services/workers/ProgramJob.h"
#include "services/workers/Renewal.h"
#include "services/workers/ToolChannel.h"

#include <QDeadlineTimer>

#include <thread>

namespace forge {

namespace {

using namespace std::chrono_literals;

constexpr auto exitGrace = 3s;
constexpr qint64 turnOutputLimit = 256LL * 1024 * 1024;
constexpr int activityLimit = 5000;
constexpr qsizetype activityWidth = 4000;
constexpr qsizetype reportWidth = 64'000;

/// One start of the program, from the hand-over of the login to the verdict on how it ended.
class Turn
{
public:
    Turn(const WorkerTask &task, const LoginSource &source, Login login)
        : m_task(task), m_source(source), m_login(std::move(login))
    {}

    Result<QString> run(std::chrono::milliseconds timeLimit, const std::stop_token &stop)
    {
        const ScratchFolder folder = TRY(ScratchFolder::create(m_task.job.scratch));
        const SettingsFolder settings(folder.path(), m_task.provider.kind);
        TRY(settings.putCredential(m_login.shared()));

        const TurnCommand command =
            adapterOf(m_task.provider.kind).turn(m_task.provider, m_task.tools != nullptr ? ToolChannel::url : "");
        Job job = TRY(programJob(m_task.job, m_task.provider, settings, m_source.sandbox));
        job.argv << command.arguments;
        job.environment << command.environment << m_login.variables;
        job.network = servicePolicy(m_task.provider);
        job.network->record = m_task.recordConnection;
        job.exchange = {.input = m_task.prompt.toUtf8(), .timeLimit = timeLimit, .outputLimit = turnOutputLimit};

        Finished finished;
        {
            std::optional<ToolChannel> channel;
            if (m_task.tools != nullptr)
                channel.emplace(*m_task.tools, stop).offerThrough(*job.network);
            const std::jthread follower([&](const std::stop_token &done) { followLogin(settings, done); });
            finished = TRY(watch(job, stop));
        }
        if (stop.stop_requested())
            return Error{ErrorCode::Stopped, tr("The worker was stopped."), tr("Retry the run.")};
        return judge(finished);
    }

    bool loginRejected() const { return m_transcript.failure && m_transcript.loginRejected; }
    const Login &login() const { return m_login; }

private:
    /// Runs the job, and ends a program that stays on after its last event.
    Result<Finished> watch(Job job, const std::stop_token &stop)
    {
        const QString workspace = m_source.sandbox.workspacePath(job) + '/';
        m_transcript.report = [this, workspace](ActivityKind kind, const QString &text) {
            report(kind, kind == ActivityKind::Edit && text.startsWith(workspace) ? text.mid(workspace.size()) : text);
        };
        std::stop_source end;
        const std::stop_callback relay(stop, [&] { end.request_stop(); });
        std::jthread grace;
        EventReader reader(adapterOf(m_task.provider.kind), m_transcript);
        job.exchange.onOutput = [&](QByteArrayView bytes) {
            reader.feed(bytes);
            if (!m_transcript.ended || grace.joinable())
                return;
            grace = std::jthread([&](const std::stop_token &exited) {
                if (Wakeup(exited).pause(exitGrace))
                    end.request_stop();
            });
        };
        Result<Finished> finished = m_source.sandbox.run(job, end.get_token());
        reader.endLine();
        return finished;
    }

    /// Hands over each newer access token, since a renewal by anyone may end the one that the worker holds.
    void followLogin(const SettingsFolder &settings, const std::stop_token &done)
    {
        QDeadlineTimer nextAttempt;
        while (m_login.isRenewable() && Wakeup(done).pause(250ms)) {
            const bool due = m_login.expiresWithin(renewalLead) && nextAttempt.hasExpired();
            if (due)
                nextAttempt.setRemainingTime(1min);
            const Result<Login> login = due ? m_source.lasting(renewalLead) : findLogin(m_login.provider);
            if (!login || login->token == m_login.token)
                continue;
            login->addSecretsTo(m_source.secrets);
            if (settings.putCredential(login->shared()))
                m_login = *login;
        }
    }

    /// Redacts before it cuts, or the cut could leave the start of a secret that is no longer recognized.
    QString cleaned(const QString &text, qsizetype width) const
    {
        const QString safe = m_source.secrets.redact(text).trimmed();
        return safe.size() > width ? safe.left(width) + u'…' : safe;
    }

    void report(ActivityKind kind, const QString &text)
    {
        if (text.trimmed().isEmpty())
            return;
        if (++m_reported <= activityLimit)
            m_task.report(kind, cleaned(text, activityWidth));
        else if (m_reported == activityLimit + 1)
            m_task.report(ActivityKind::Note, tr("Activity past %1 lines a turn is not kept.").arg(activityLimit));
    }

    Result<QString> judge(Finished finished) const
    {
        const ProviderKind kind = m_task.provider.kind;
        const QString testAdvice =
            tr("Check it with `forge provider test %1`, then retry the run.").arg(wireName(kind));
        const auto failed = [&](const QString &message, const QString &next) {
            return Error{ErrorCode::Failed, cleaned(message, activityWidth), next};
        };
        finished.errors = m_source.secrets.redact(finished.errors);

        if (m_transcript.failure) {
            return failed(tr("%1 reported an error: %2").arg(nameOf(kind), *m_transcript.failure),
                          loginRejected() ? signInAdvice(m_task.provider) : testAdvice);
        }
        if (finished.ending == Ending::Flooded) {
            return failed(tr("%1 wrote more than %2 MiB of output.").arg(nameOf(kind)).arg(turnOutputLimit >> 20),
                          tr("Look in the run's activity for what floods it, then retry the run."));
        }
        if (finished.ending == Ending::TimedOut && !m_transcript.ended) {
            return failed(tr("%1 did not finish within %2 s.").arg(nameOf(kind)).arg(m_task.provider.timeLimit),
                          tr("Narrow the brief, or raise the limit with `forge provider set %1 --time-limit SECONDS`.")
                              .arg(wireName(kind)));
        }
        if (finished.ending == Ending::Exited && finished.exitCode != 0) {
            return failed(tr("%1 exited with status %2. %3")
                              .arg(nameOf(kind), QString::number(finished.exitCode), finished.complaint()),
                          testAdvice);
        }
        if (!m_transcript.ended || m_transcript.finalReport.trimmed().isEmpty())
            return failed(tr("%1 ended without a final report. %2").arg(nameOf(kind), finished.complaint()),
                          testAdvice);
        if (finished.ending != Ending::Exited)
            m_task.report(ActivityKind::Note, tr("%1 stayed on after its report, and was ended.").arg(nameOf(kind)));
        return cleaned(m_transcript.finalReport, reportWidth);
    }

    const WorkerTask &m_task;
    const LoginSource &m_source;
    Login m_login; ///< The follower's, while the program runs.
    Transcript m_transcript;
    int m_reported = 0;
};

} // namespace

Result<QString> runWorker(const Home &home, const WorkerTask &task, const Runner &sandbox, KnownSecrets &secrets,
                          const std::stop_token &stop)
{
    const LoginSource source{home, task.provider, sandbox, secrets, task.recordConnection, *task.journal, task.key};
    const std::chrono::seconds timeLimit(task.provider.timeLimit);
    Turn turn(task, source, TRY(source.lasting(timeLimit + renewalLead)));
    const QDeadlineTimer deadline(timeLimit);
    Result<QString> report = turn.run(timeLimit, stop);
    if (!turn.loginRejected() || !turn.login().isRenewable() || stop.stop_requested())
        return report;

    // A service can end a token early. The program would renew it now, if it held the refresh token.
    task.report(ActivityKind::Note, tr("The service refused the login. Forge renews it and starts the turn again."));
    Turn again(task, source, TRY(source.renew(turn.login())));
    return again.run(std::chrono::milliseconds(deadline.remainingTime()), stop);
}

void learnLoginSecrets(const Home &home, ProviderKind provider, KnownSecrets &secrets)
{
    salvageRenewal(home, provider);
    if (const auto login = findLogin(provider))
        login->addSecretsTo(secrets);
}

void salvageLogins(const Home &home)
{
    for (const ProviderKind provider : {ProviderKind::Codex, ProviderKind::ClaudeCode})
        salvageRenewal(home, provider);
}

} // namespace forge
