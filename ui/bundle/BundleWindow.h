#pragma once

#include "models/operations/BundleOperations.h"
#include "ui/shell/Studio.h"
#include "ui/widgets/Layout.h"

#include <QMainWindow>

namespace forge {

class Pane;
class RunPage;

/// An exported run, read-only, under what is known of its signature.
class BundleWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// `bundle` answers VerifyEvidence and TrustSigner, and the reads that a run's page makes.
    BundleWindow(std::unique_ptr<CoreClient> bundle, const QString &path, const QString &settingsFile);
    ~BundleWindow() override;

private:
    void addMenus();
    void showVerification();
    void focusSearchField();

    Studio m_studio;
    Query<VerifyEvidence> m_verification{m_studio.core};
    QAction *m_details = new QAction(tr("Show the signature…"), this);
    QAction *m_trust = new QAction(tr("Trust this key…"), this);
    QBoxLayout *m_seal = column({});
    QBoxLayout *m_run = column({});
    Pane *m_pane = nullptr;
    RunPage *m_page = nullptr;
};

} // namespace forge
