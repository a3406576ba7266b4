#pragma once

#include "models/Result.h"
#include "models/ToolDocumentation.h"
#include "models/items/ToolDecisions.h"

#include <QObject>

namespace forge {

/// All that a review knows of where its tools come from, and where its decisions go. A handler is called later, on
/// the window's thread, unless `context` has gone.
class ToolSource
{
public:
    virtual ~ToolSource() = default;

    virtual void load(QObject *context, std::function<void(const Result<ToolReview> &)> handler) = 0;
    /// Keeps all of the changes or none, and gives every ruling as it then stands.
    virtual void save(const QList<RulingChange> &changes, QObject *context,
                      std::function<void(const Result<ToolRulings> &)> handler) = 0;
    virtual ToolDocumenter documenter() const = 0;
};

/// Lists in files, whose decisions go to a lock file. What is chosen here counts from the next load.
class ToolFileSource : public ToolSource
{
public:
    virtual void useLockFile(const QString &path) = 0;
    virtual void swapLists() = 0;
};

} // namespace forge
