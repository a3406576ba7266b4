#pragma once

#include "ui/review/OpenRun.h"
#include "ui/screenshots/ScreenshotSource.h"

#include <deque>

namespace forge {

/// The screenshots of the revision on show, and their review, as the core has them.
/// A verdict shows at once. The core gets them one by one, so that it gets them in the order in which they were given.
class RunScreenshots : public ScreenshotSource, public ReviewKeeper
{
    Q_OBJECT

public:
    explicit RunScreenshots(OpenRun &open);

    QueryState &query() { return m_list; }
    /// Reads the revision on show, unless that has been done.
    void load();

    void readImage(const QString &image, QObject *context, BytesHandler handler) override;
    ReviewKeeper *keeper() override { return this; }
    bool offersDesigns() const override;
    bool hasDesign(const Scene &scene) const override { return designOf(scene).has_value(); }
    /// The digest of the image that later runs compare it with.
    std::optional<QString> designOf(const Scene &scene) const;

    Result<void> permits(Permission permission) const override;
    void decide(const QStringList &screenshots, std::optional<ImageDecision> decision) override;
    void addComment(const CommentOnScreenshot &comment, QObject *context,
                    std::function<void(const Result<PinnedComment> &)> handler) override;
    void removeComment(const QString &id) override;

private:
    struct Unsent {
        ScreenshotChoice choice;
        std::optional<ImageDecision> decision;
    };
    using Outbox = std::shared_ptr<std::deque<Unsent>>;

    /// Goes on after the page has been left, when `source` is null.
    static void sendInTurn(Studio &studio, const Outbox &outbox, const QPointer<RunScreenshots> &source);
    void announce();

    OpenRun &m_open;
    Studio &m_studio = m_open.studio();
    Query<ListScreenshots> m_list{m_studio.core};
    Query<ListReferences> m_designs{m_studio.core};
    std::pair<int, qsizetype> m_loaded; ///< The revision, and how many screenshots it had.
    ScreenshotReview m_review;
    Outbox m_outbox = std::make_shared<std::deque<Unsent>>();
};

} // namespace forge
