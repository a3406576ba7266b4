#include "services/bundle/BundleClient.h"

#include "models/Version.h"
#include "models/operations/AccessOperations.h"
#include "models/operations/ScreenshotOperations.h"
#include "services/bundle/BundleFile.h"
#include "services/bundle/Format.h"
#include "services/bundle/JournalLines.h"
#include "services/bundle/Signers.h"

namespace forge {
namespace {

Result<Run> replyFrom(BundleFile &bundle, const ShowRun & /*request*/)
{
    Run run = TRY(bundle.record<Run>(format1::run));
    // Those runs are not here to be opened.
    run.follows.reset();
    run.followedBy.reset();
    return run;
}

Result<Revision> revisionIn(BundleFile &bundle, std::optional<int> number)
{
    const QList<Revision> revisions = TRY(bundle.record<Run>(format1::run)).revisions;
    const qsizetype wanted = number ? *number : revisions.size();
    if (wanted < 1 || wanted > revisions.size())
        return Error{ErrorCode::NotFound, tr("This run has no revision %1.").arg(wanted), {}};
    return revisions[wanted - 1];
}

Result<QString> nameInRevision(BundleFile &bundle, std::optional<int> number, const char *name)
{
    return format1::inRevision(number ? *number : TRY(revisionIn(bundle, {})).number, name);
}

Result<Diff> replyFrom(BundleFile &bundle, const ShowDiff &request)
{
    if (request.patch)
        return Diff{.patch = TRY(bundle.part(TRY(nameInRevision(bundle, request.revision, format1::patch))))};
    return bundle.record<Diff>(TRY(nameInRevision(bundle, request.revision, format1::diff)));
}

Result<CheckLogs> replyFrom(BundleFile &bundle, const ShowLogs &request)
{
    CheckLogs logs;
    for (const CheckResult &step : TRY(revisionIn(bundle, request.revision)).checks) {
        if (request.check.value_or(step.name) == step.name)
            logs.logs << CheckLog{step.name, QString::fromUtf8(TRY(bundle.partWithDigest(step.log)))};
    }
    return logs;
}

Result<ActivityList> replyFrom(BundleFile &bundle, const ListActivity &request)
{
    ActivityList list{TRY(bundle.record<ActivityList>(format1::activity)).activity};
    list.activity.removeIf([&](const Activity &activity) { return activity.sequence <= request.after; });
    return list;
}

Result<Receipts> replyFrom(BundleFile &bundle, const ListReceipts &request)
{
    const QByteArray lines = TRY(bundle.part(format1::journal));
    Receipts all{TRY(BundleFile::understood(format1::journal, receiptsInLines(lines))), bundle.hasIntactJournal()};
    all.receipts.removeIf([&](const Receipt &receipt) { return receipt.id <= request.after; });
    return all;
}

Result<ScreenshotList> replyFrom(BundleFile &bundle, const ListScreenshots &request)
{
    return bundle.record<ScreenshotList>(TRY(nameInRevision(bundle, request.revision, format1::screenshots)));
}

Result<ScreenshotReview> replyFrom(BundleFile &bundle, const ShowScreenshotReview &request)
{
    return TRY(replyFrom(bundle, ListScreenshots{request.id, request.revision})).review;
}

Result<Blob> replyFrom(BundleFile &bundle, const ReadBlob &request)
{
    return Blob{TRY(bundle.partWithDigest(request.digest))};
}

Result<CoreStatus> replyFrom(BundleFile & /*bundle*/, const ShowStatus & /*request*/)
{
    return CoreStatus{.version = forgeVersion(), .scopes = {Scope::Read}};
}

template<class Request, class... Others>
Result<std::any> replyToOneOf(BundleFile &bundle, const std::any &request)
{
    if (const auto *typed = std::any_cast<Request>(&request))
        return std::any(TRY(replyFrom(bundle, *typed)));
    if constexpr (sizeof...(Others) > 0)
        return replyToOneOf<Others...>(bundle, request);
    else
        return Error{ErrorCode::Refused, tr("A bundle is read-only, and holds one run."),
                     tr("Do this on the core that exported it.")};
}

} // namespace

BundleClient::BundleClient(Home home, QString path)
    : m_home(std::move(home)), m_path(std::move(path)), m_bundle(Error())
{}

BundleClient::~BundleClient() = default;

void BundleClient::send(Call call, QObject *context, ReplyHandler handler)
{
    const auto work = [this, call = std::move(call)](const std::stop_token &) { return answer(call); };
    m_calls.start(work, context, std::move(handler));
}

Result<std::any> BundleClient::answer(const Call &call)
{
    std::call_once(m_opened, [this] { m_bundle = BundleFile::open(m_path); });
    if (!m_bundle)
        return m_bundle.error();
    if (const auto *verify = std::any_cast<VerifyEvidence>(&call.request))
        return std::any(TRY((*m_bundle)->verification(m_home, *verify)));
    if (const auto *trust = std::any_cast<TrustSigner>(&call.request))
        return std::any(TRY(Signers(m_home).trust(*trust)));
    return replyToOneOf<ReadBlob, ShowRun, ShowDiff, ShowLogs, ListActivity, ListReceipts, ListScreenshots,
                        ShowScreenshotReview, ShowStatus>(**m_bundle, call.request);
}

} // namespace forge
