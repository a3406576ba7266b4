#pragma once

#include "services/workers/Adapter.h"
#include "services/workers/Renewal.h"

namespace forge {

struct ModelListing {
    QString host;
    int status = 0;
    QStringList models;
};

/// Asks a model service what it offers. Neither program can be asked: each falls back on a built-in list in silence.
/// The request is curl's, from a sandbox in `folder`, so it takes a worker's path to the service.
Result<ModelListing> listModels(const LoginSource &source, const ListingRequest &request, const QString &folder);

} // namespace forge
