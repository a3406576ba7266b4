#pragma once

#include "models/CallPool.h"
#include "services/system/Home.h"

#include <mutex>

namespace forge {

class BundleFile;

/// Stands in for a core, so that the views of a live run can show the one in a bundle. It only reads, and gives each
/// list in one page. It also answers VerifyEvidence, about its own file, and TrustSigner.
class BundleClient : public CoreClient
{
public:
    /// The file is opened and checked by the first call.
    BundleClient(Home home, QString path);
    ~BundleClient() override;

    void send(Call call, QObject *context, ReplyHandler handler) override;
    void subscribe() override {}

private:
    Result<std::any> answer(const Call &call);

    Home m_home;
    QString m_path;
    std::once_flag m_opened;
    Result<std::unique_ptr<BundleFile>> m_bundle;
    CallPool m_calls{*this};
};

} // namespace forge
