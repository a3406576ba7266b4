#include "services/runs/ScreenshotRecords.h"

#include "services/imaging/Decoding.h"
#include "services/store/Blobs.h"
#include "services/system/Digest.h"

namespace forge {
namespace {

QString digestOfScene(const Scene &scene, const QStringList &more = {})
{
    return digestOf(
        toJson(QStringList{scene.route, scene.viewport, wireName(scene.theme), scene.journey, scene.state} + more));
}

} // namespace

Result<FoundScreenshot> ScreenshotRecords::find(const QString &id)
{
    Rows rows =
        TRY(m_database.query("SELECT id, run_id FROM screenshots WHERE id >= $1 AND id < $1 || 'g' LIMIT 2", {id}));
    if (rows.size() > 1 && !id.isEmpty())
        return Error{ErrorCode::BadInput, tr("More than one screenshot begins with %1.").arg(id),
                     tr("Give more of the id.")};
    if (rows.size() == 1 && !id.isEmpty()) {
        const QString whole = rows.front().text();
        const Run run = TRY(RunRecords(m_database).find(rows.front().text()));
        for (const Revision &revision : run.revisions) {
            if (const auto found = std::ranges::find(revision.screenshots, whole, &Screenshot::id);
                found != revision.screenshots.end())
                return FoundScreenshot{run, *found};
        }
    }
    return Error{ErrorCode::NotFound, tr("There is no screenshot %1.").arg(id), tr("See forge screenshot list RUN.")};
}

Result<QList<ScreenshotEvidence>> ScreenshotRecords::evidenceOf(const Revision &revision)
{
    if (revision.screenshotEvidence)
        return fromJson<QList<ScreenshotEvidence>>(TRY(Blobs(m_database).get(*revision.screenshotEvidence)));
    QList<ScreenshotEvidence> plain;
    for (const Screenshot &screenshot : revision.screenshots)
        plain << ScreenshotEvidence{screenshot, {screenshot.verdict}};
    return plain;
}

Result<Blob> ScreenshotRecords::image(const ReadScreenshot &request)
{
    const Screenshot screenshot = TRY(find(request.id)).screenshot;
    const std::optional<QString> &digest = request.before ? screenshot.before : screenshot.after;
    if (!digest)
        return Error{ErrorCode::NotFound,
                     request.before ? tr("The base gave no image of this page.")
                                    : tr("The change gave no image of this page."),
                     tr("The log of the step browser says why.")};
    return Blob{TRY(Blobs(m_database).get(*digest))};
}

Result<ReferenceList> ScreenshotRecords::references(const QString &projectId)
{
    ReferenceList list;
    for (Row &row : TRY(m_database.query(
             "SELECT record FROM design_references WHERE project_id = $1 ORDER BY record::text", {projectId})))
        list.references << TRY(row.record<DesignReference>());
    return list;
}

Result<ReferenceList> ScreenshotRecords::setReference(const SetReference &request)
{
    const FoundScreenshot found = TRY(find(request.id));
    TRY(decodeImage(request.image));
    const DesignReference reference{static_cast<const Scene &>(found.screenshot),
                                    TRY(Blobs(m_database).put(request.image))};
    TRY(m_database.write(R"(
        INSERT INTO design_references VALUES ($1, $2, $3)
            ON CONFLICT (project_id, scene) DO UPDATE SET record = $3)",
                         {found.run.projectId, digestOfScene(reference), Parameter::json(reference)},
                         {{Topic::Projects}}));
    return references(found.run.projectId);
}

Result<ReferenceList> ScreenshotRecords::removeReference(const QString &screenshotId)
{
    const FoundScreenshot found = TRY(find(screenshotId));
    TRY(m_database.write("DELETE FROM design_references WHERE project_id = $1 AND scene = $2",
                         {found.run.projectId, digestOfScene(found.screenshot)}, {{Topic::Projects}}));
    return references(found.run.projectId);
}

Result<void> ScreenshotRecords::index(Connection &transaction, const QString &runId, const Revision &revision)
{
    QStringList ids;
    for (const Screenshot &screenshot : revision.screenshots)
        ids << screenshot.id;
    if (!ids.isEmpty())
        TRY(transaction.query(
            "INSERT INTO screenshots SELECT unnest(string_to_array($1, ',')), $2, $3 ON CONFLICT DO NOTHING",
            {ids.join(','), runId, revision.number}));
    return {};
}

QString subjectOf(const Screenshot &screenshot)
{
    return digestOfScene(screenshot, {screenshot.before.value_or(""), screenshot.after.value_or("")});
}

} // namespace forge
