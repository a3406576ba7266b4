#include "services/workers/ModelListing.h"

#include "services/workers/ProgramJob.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace forge {

namespace {

QStringList modelsIn(const QJsonDocument &reply)
{
    QStringList models;
    for (const auto &model : reply["data"].toArray())
        models << model.toObject().value("id").toString();
    // The form for a ChatGPT account.
    for (const auto &model : reply["models"].toArray())
        models << model.toObject().value("slug").toString();
    models.removeAll(QString());
    return models;
}

} // namespace

Result<ModelListing> listModels(const LoginSource &source, const ListingRequest &request, const QString &folder)
{
    const QUrl url(request.url);
    Job job = TRY(cleanJob(folder));
    // The headers hold the credential, so they go by standard input. Redirects are not followed.
    job.argv = {"curl",        "--silent",     "--show-error", "--globoff", "--max-time", "20",
                "--write-out", "%{http_code}", "--header",     "@-",        "--url",      url.toEncoded()};
    for (const QString &header : request.headers)
        job.exchange.input += header.simplified().toUtf8() + '\n';
    job.network = servicePolicy(source.provider);
    job.network->record = source.recordConnection;

    const Finished finished = TRY(source.sandbox.run(job, {}));
    if (finished.exitCode == 127)
        return Error{ErrorCode::Unavailable, tr("Listing the models needs curl."), tr("Install the package curl.")};
    if (!finished.succeeded() || finished.output.size() < 3) {
        return Error{ErrorCode::Unavailable,
                     tr("%1 did not answer the request for its models. %2").arg(url.host(), finished.complaint()),
                     tr("Check the network and the provider's endpoint, then test again.")};
    }
    const int status = finished.output.right(3).toInt();
    const QJsonDocument reply = QJsonDocument::fromJson(finished.output.chopped(3));
    return ModelListing{url.host(), status, status == 200 ? modelsIn(reply) : QStringList()};
}

} // namespace forge
