#pragma once

#include "models/operations/ScreenshotOperations.h"

#include <QObject>

#include <functional>

namespace forge {

/// Where verdicts and comments are kept. It reports its own failures.
class ReviewKeeper
{
public:
    virtual ~ReviewKeeper() = default;

    /// Verdicts need Permission::Decide and comments Permission::Write. The error says why not, in a few words.
    virtual Result<void> permits(Permission permission) const = 0;
    /// Without a decision, it takes the verdicts back. The source announces the outcome before this returns.
    virtual void decide(const QStringList &screenshots, std::optional<ImageDecision> decision) = 0;
    virtual void addComment(const CommentOnScreenshot &comment, QObject *context,
                            std::function<void(const Result<PinnedComment> &)> handler) = 0;
    virtual void removeComment(const QString &id) = 0;
};

/// All that the viewer knows of where its screenshots come from.
class ScreenshotSource : public QObject
{
    Q_OBJECT

public:
    using BytesHandler = std::function<void(const Result<QByteArray> &)>;

    /// `image` is a screenshot's `before` or `after`, or one of its snapshots. The handler is called later, unless
    /// `context` has gone.
    virtual void readImage(const QString &image, QObject *context, BytesHandler handler) = 0;
    /// Null where screenshots are only looked at.
    virtual ReviewKeeper *keeper() { return nullptr; }
    /// Whether the operator may choose what later runs compare a scene with.
    virtual bool offersDesigns() const { return false; }
    /// A change of it is announced by `reviewed`.
    virtual bool hasDesign(const Scene & /*scene*/) const { return false; }

signals:
    void listed(const QList<forge::ScreenshotEvidence> &screenshots, const forge::ScreenshotReview &review);
    /// The verdicts or comments have changed, or what the keeper permits.
    void reviewed(const forge::ScreenshotReview &review);
    /// Images that could not be read are worth another try.
    void recovered();
};

} // namespace forge
