#pragma once

#include "ui/schemas/ToolBrowser.h"
#include "ui/schemas/ToolPanel.h"
#include "ui/schemas/ToolSource.h"

namespace forge {

/// The review of a server's tools, wherever they come from and wherever decisions are kept.
class ToolReviewer : public QWidget
{
    Q_OBJECT

public:
    ToolReviewer(ToolSource &source, ToolActions &actions, QSettings &settings);

    const ToolDecisions &decisions() const { return m_decisions; }
    /// An empty review turns every action off. No save may be under way.
    void setReview(const ToolReview &review);

signals:
    /// A save has begun, or has ended.
    void savingChanged();
    void saveFailed();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void connectDecisions();
    void decideShown(std::optional<ToolDecision> decision);
    void decideGroup(ToolDecision decision);
    void keepNote();
    void apply(const ToolVerdict &verdict, bool moveOn);
    void undo();
    void save();
    void showDecisions(const ReviewTarget &wanted = {});
    void updateActions();

    ToolSource &m_source;
    ToolActions &m_actions;
    ToolDecisions m_decisions;
    NoticeBar *m_notices = new NoticeBar({16, 8, 24, 8});
    ToolBrowser *m_browser = new ToolBrowser(m_decisions, m_actions);
    ToolPanel *m_panel = new ToolPanel(m_decisions, m_actions, m_source.documenter());
    bool m_inSight = false;
};

} // namespace forge
