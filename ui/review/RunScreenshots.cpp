#include "ui/review/RunScreenshots.h"

namespace forge {

RunScreenshots::RunScreenshots(OpenRun &open) : m_open(open)
{
    connect(&m_list, &QueryState::updated, this, [this] {
        if (!m_list.hasValue())
            return;
        m_review = m_list->review;
        emit listed(m_list->screenshots, m_review);
    });
    connect(&open.review(), &QueryState::updated, this, [this] {
        // While verdicts are on their way, a read may be older than the last reply to one.
        if (m_open.showsNewest() && m_outbox->empty() && m_open.review().hasValue() && !m_open.review().error()) {
            m_review = *m_open.review();
            announce();
        }
    });
    m_designs.follow(Topic::Projects);
    connect(&m_designs, &QueryState::updated, this, &RunScreenshots::announce);
    connect(&open, &OpenRun::changed, this, &RunScreenshots::announce);
    connect(&m_studio.status, &QueryState::updated, this, &RunScreenshots::announce);
    connect(&m_studio.core, &CoreClient::changed, this, [this](const Change &change) {
        if (change.topic == Topic::Everything)
            emit recovered();
    });
}

void RunScreenshots::load()
{
    const std::pair wanted(m_open.revision()->number, m_open.revision()->screenshots.size());
    if (std::exchange(m_loaded, wanted) == wanted)
        return;
    m_list.clear();
    m_list.load({m_open.run().id, wanted.first});
    m_designs.load({m_open.run().projectId});
}

bool RunScreenshots::offersDesigns() const
{
    return m_designs.hasValue() && m_studio.require(Permission::Decide);
}

std::optional<QString> RunScreenshots::designOf(const Scene &scene) const
{
    for (const DesignReference &design : m_designs.hasValue() ? m_designs->references : QList<DesignReference>()) {
        if (static_cast<const Scene &>(design) == scene)
            return design.image;
    }
    return std::nullopt;
}

void RunScreenshots::readImage(const QString &image, QObject *context, BytesHandler handler)
{
    m_studio.core.call(ReadBlob{image}, context, [handler = std::move(handler)](const Result<Blob> &blob) {
        handler(blob ? Result<QByteArray>(blob->bytes) : blob.error());
    });
}

Result<void> RunScreenshots::permits(Permission permission) const
{
    if (m_open.isExported())
        return Error{ErrorCode::Refused, tr("A bundle is read-only")};
    if (!m_open.showsNewest())
        return Error{ErrorCode::Conflict, tr("Verdicts are about the newest revision")};
    if (isActive(m_open.run().state))
        return Error{ErrorCode::Conflict, tr("Verdicts wait for the run to end")};
    if (m_open.run().accepted())
        return Error{ErrorCode::Conflict, tr("Acceptance closed this review")};
    if (!m_studio.require(permission))
        return Error{ErrorCode::Refused, tr("Your token may not make decisions")};
    return {};
}

void RunScreenshots::decide(const QStringList &screenshots, std::optional<ImageDecision> decision)
{
    m_studio.beginAction();
    m_outbox->push_back({{m_open.run().id, screenshots}, decision});
    if (m_outbox->size() == 1)
        sendInTurn(m_studio, m_outbox, this);
    announce();
}

void RunScreenshots::sendInTurn(Studio &studio, const Outbox &outbox, const QPointer<RunScreenshots> &source)
{
    const auto onReply = [&studio, outbox, source](const Result<ScreenshotReview> &review) {
        outbox->pop_front();
        if (!review)
            studio.report(review.error());
        if (!outbox->empty())
            sendInTurn(studio, outbox, source);
        if (!source)
            return;
        if (review && source->m_open.showsNewest())
            source->m_review = *review;
        source->announce();
        if (outbox->empty())
            source->m_open.readReview();
    };
    const auto &[choice, decision] = outbox->front();
    if (!decision)
        studio.core.call(ClearScreenshots{choice}, &studio, onReply);
    else if (*decision == ImageDecision::Approved)
        studio.core.call(ApproveScreenshots{choice}, &studio, onReply);
    else
        studio.core.call(RejectScreenshots{choice}, &studio, onReply);
}

void RunScreenshots::announce()
{
    ScreenshotReview review = m_review;
    for (const auto &[choice, decision] : *m_outbox) {
        const QSet<QString> chosen(choice.screenshots.begin(), choice.screenshots.end());
        review.reviews.removeIf([&](const ImageReview &given) { return chosen.contains(given.screenshot); });
        for (const QString &id : decision ? choice.screenshots : QStringList())
            review.reviews << ImageReview{id, *decision};
    }
    emit reviewed(review);
}

void RunScreenshots::addComment(const CommentOnScreenshot &comment, QObject *context,
                                std::function<void(const Result<PinnedComment> &)> handler)
{
    m_studio.act(comment, context, handler);
}

void RunScreenshots::removeComment(const QString &id)
{
    m_review.comments.removeIf([&](const PinnedComment &comment) { return comment.id == id; });
    announce();
    m_studio.act(RemoveComment{id}, this, [this](const Result<Done> &) { m_open.readReview(); });
}

} // namespace forge
