#include "services/runs/BrowserTool.h"

#include "models/Findings.h"
#include "models/Json.h"
#include "models/JsonSchema.h"
#include "services/evidence/CaptureWording.h"
#include "services/projects/ViewRules.h"

namespace forge {
namespace {

constexpr auto browserToolName = "browser_check";
/// A worker that keeps asking must not use up the run's activity.
constexpr int mostNotedRefusals = 20;
constexpr qsizetype applicationOutputWidth = 4000;

struct BrowserCheckRequest {
    QString route;
    QString viewport = PageView{}.viewport();
    ColorScheme theme = ColorScheme::Light;
    bool fullPage = false;

    Fields fields()
    {
        return {{"route", route, "A path on the application's origin, such as /items?page=2", Field::Required},
                {"viewport", viewport, "Width and height in pixels"},
                {"theme", theme, "The colour scheme that the browser prefers"},
                {"full_page", fullPage, "The whole height of the page, and not only the viewport"}};
    }
};

/// The journal is the count, so it holds for every executor. Verification takes its screenshots between turns.
int checksByWorkers(const QList<Receipt> &receipts)
{
    int count = 0;
    const Receipt *turn = nullptr;
    for (const Receipt &receipt : receipts) {
        if (receipt.kind == EffectKind::Worker)
            turn = &receipt;
        else if (receipt.kind == EffectKind::Browser && turn != nullptr)
            count += !turn->endedAt || receipt.startedAt <= *turn->endedAt ? 1 : 0;
    }
    return count;
}

QString intentOfCheck(const PageView &view, int number, int most)
{
    Scene scene = sceneOf(view);
    scene.route = headline(printable(scene.route), 200);
    return (view.fullPage ? tr("Show all of %1 to the worker, as browser check %2 of %3")
                          : tr("Show %1 to the worker, as browser check %2 of %3"))
        .arg(sceneName(scene), QString::number(number), QString::number(most));
}

QString whatWasSeen(const QString &screenshot, QList<Finding> findings)
{
    findings.removeIf(std::not_fn(isAmiss));
    QStringList sentences{tr("The worker saw screenshot %1.").arg(screenshot)};
    if (findings.size() > 1)
        sentences << tr("The first of %1 findings: %2").arg(findings.size()).arg(findings.first().summary);
    else if (!findings.isEmpty())
        sentences << findings.first().summary;
    return sentences.join(' ');
}

BrowserPlan planFor(BrowserPlan plan, const PageView &view)
{
    plan.views = {view};
    plan.journeys.clear();
    return plan;
}

} // namespace

/// What the worker is told, and the image that goes with it.
struct BrowserTool::Sight {
    std::optional<QString> problem;
    std::optional<QString> applicationOutput;
    std::optional<QString> screenshot; ///< Its digest.
    std::optional<ImageSize> size;
    QList<Finding> findings;
    QStringList notes;
    int callsLeft = 0;
    QByteArray image;

    Fields fields()
    {
        return {{"screenshot", screenshot}, {"size", size},   {"findings", findings},
                {"problem", problem},       {"notes", notes}, {"application_output", applicationOutput},
                {"calls_left", callsLeft}};
    }
};

BrowserTool::BrowserTool(RunContext &context, WorkInProgress work)
    : m_context(context), m_plan(context.run.plan.recipe.browser.value()), m_work(std::move(work))
{}

std::string BrowserTool::instructions() const
{
    return "Forge's tools for this task. They work on a copy of your folder, and change nothing in it.";
}

McpJson BrowserTool::tools() const
{
    const QString description =
        QString("Starts the application on a copy of your files as they are now, without those that .gitignore "
                "excludes, and opens one page in Chromium. Gives the screenshot as an image, its SHA-256, and findings "
                "such as text cut off, sideways scrolling and console errors. The viewport is at most %1x%2. The whole "
                "task, repairs included, has %3 calls.")
            .arg(m_plan.maxWidth)
            .arg(m_plan.maxHeight)
            .arg(m_plan.maxCalls);
    BrowserCheckRequest request;
    return McpJson::array(
        {McpJson{{"name", browserToolName},
                 {"description", description.toStdString()},
                 {"inputSchema", McpJson::parse(SchemaWriter().ofRequest(request.fields()).toStdString())}}});
}

RpcOutcome BrowserTool::call(const ToolCall &call) const
{
    if (call.name != browserToolName)
        return RpcError{RpcCode::InvalidParams, QString("There is no tool %1.").arg(quoteInError(call.name))};
    const Result<PageView> view = viewFor(call.arguments);
    const Result<Sight> sight = view ? check(*view, call.stop) : refused(view.error());
    if (!sight)
        return toolFailure(sight.error());
    // No structuredContent: given that, Codex shows the model nothing else.
    McpJson content = McpJson::array({textContent(toJson(*sight))});
    if (!sight->image.isEmpty())
        content.push_back(pngContent(sight->image));
    return McpJson{{"content", content}, {"isError", sight->problem.has_value()}};
}

Result<PageView> BrowserTool::viewFor(const McpJson &arguments) const
{
    const QByteArray text = rpcText(arguments);
    if (m_context.secrets.appearIn(text))
        return Error{ErrorCode::Refused, tr("The arguments hold a token of the worker's login."), tr("Remove it.")};
    BrowserCheckRequest request;
    TRY(readRequestJson(text, Value::of(request)));
    TRY(checkRoute(request.route));
    const QSize size = TRY(parseViewport(request.viewport, {m_plan.maxWidth, m_plan.maxHeight}));
    // No masks: they are for comparing, and could hide the very thing that the worker has changed.
    return PageView{request.route, size.width(), size.height(), request.theme, request.fullPage};
}

Result<BrowserTool::Sight> BrowserTool::check(const PageView &view, const std::stop_token &stop) const
{
    const std::scoped_lock lock(m_oneAtATime);
    if (stop.stop_requested())
        return Error{ErrorCode::Stopped, tr("The screenshots were stopped."), {}};
    RunLease &lease = m_context.lease;
    const int number = checksByWorkers(TRY(lease.read()).receipts) + 1;
    if (number > m_plan.maxCalls) {
        return refused({ErrorCode::Refused,
                        counted(m_plan.maxCalls, tr("This run's one browser check has been used."),
                                tr("All %1 of this run's browser checks have been used.")),
                        tr("Finish without another. Verification takes its own screenshots.")});
    }

    const QString intent = intentOfCheck(view, number, m_plan.maxCalls);
    lease.note(ActivityKind::Note, intent);
    Result<Sight> sight = lease.around<Sight>(
        EffectKind::Browser, intent, [&] { return look(view, stop); },
        [](const Sight &seen) {
            return std::pair(!seen.problem,
                             seen.problem.value_or(whatWasSeen(seen.screenshot.value_or(""), seen.findings)));
        });
    if (!sight && sight.error().code == ErrorCode::Stopped)
        return sight;
    Sight told = sight ? sight.take() : Sight{.problem = sight.error().message};
    told.callsLeft = m_plan.maxCalls - number;
    if (told.problem)
        lease.note(ActivityKind::Problem, tr("Browser check %1 failed. %2").arg(number).arg(*told.problem));
    else
        lease.note(ActivityKind::Note, whatWasSeen(shortDigest(told.screenshot.value_or("")), told.findings));
    return told;
}

Result<BrowserTool::Sight> BrowserTool::look(const PageView &view, const std::stop_token &stop) const
{
    Sight sight;
    const KnownSecrets &secrets = m_context.secrets;
    const auto keep = [&](const CapturedScene &taken) -> Result<void> {
        if (taken.image.isEmpty())
            return {};
        sight.screenshot = TRY(m_context.blobs.put(taken.image));
        sight.size = taken.size;
        sight.findings = taken.findings;
        if (taken.image.size() <= maxToolImageBytes)
            sight.image = taken.image;
        else
            sight.notes << "The image is too large for a model. Ask for a smaller viewport, or not the full page.";
        return {};
    };
    TRY(withCopyOf(m_work, m_context, stop, [&](const WorkCopy &copy) -> Result<void> {
        sight.notes = copy.caveats;
        const Capture capture = TRY(
            copy.bench.shoot(planFor(m_plan, view), {[&](const QString &text) { return secrets.redact(text); }, keep}));
        if (!capture.passed) {
            sight.problem = secrets.redact(capture.summary);
            sight.applicationOutput =
                printable(QString::fromUtf8(secrets.redact(capture.log)).right(applicationOutputWidth));
        }
        return {};
    }));
    return sight;
}

Error BrowserTool::refused(Error error) const
{
    if (++m_refusals <= mostNotedRefusals)
        m_context.lease.note(ActivityKind::Note,
                             tr("Refused the worker a browser check. %1").arg(printable(error.message)));
    return error;
}

} // namespace forge
