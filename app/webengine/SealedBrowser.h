#pragma once

#include "ui/snapshots/InertEngine.h"

#include <memory>

class QWebEngineProfile;
class QWebEngineView;

namespace forge {

/// A WebEngine view with a profile of its own, which is never written to disk. The document is served from memory under
/// a private scheme, because `setHtml` takes only 2 MB. Every other address is refused.
class SealedBrowser : public InertBrowser
{
public:
    static constexpr auto scheme = "forge-inert";

    SealedBrowser();
    ~SealedBrowser() override;

    void load(const QByteArray &html, std::function<void(bool drawn)> onDone) override;
    void setZoom(qreal zoom) override;
    int scrollTop() const override { return m_top; }
    void scrollTo(int top) override;

    struct Served;

private:
    std::unique_ptr<Served> m_served;
    std::unique_ptr<QWebEngineProfile> m_profile;
    std::unique_ptr<QWebEngineView> m_view; ///< Its page must go before the profile.
    std::function<void(bool)> m_onDone;
    qreal m_zoom = 1;
    int m_top = 0;
    int m_loads = 0;
    bool m_loading = false;
};

} // namespace forge
