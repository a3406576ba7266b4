#pragma once

#include "models/operations/RunOperations.h"
#include "models/operations/ScreenshotOperations.h"
#include "ui/shell/Studio.h"

namespace forge {

enum class RunOrigin : std::uint8_t { Core, Bundle };

/// The run on a run page, and which of its revisions is being looked at. The page's views all show this.
class OpenRun : public QObject
{
    Q_OBJECT

public:
    OpenRun(Studio &studio, const QString &id, RunOrigin origin = RunOrigin::Core);

    Studio &studio() const { return m_studio; }
    QueryState &query() { return m_query; }
    const Run &run() const { return m_run; }
    /// It comes from a bundle, so nothing can be done to it.
    bool isExported() const { return m_origin == RunOrigin::Bundle; }

    /// Of the newest revision's screenshots. It is read only if there are some.
    Query<ShowScreenshotReview> &review() { return m_review; }
    /// Drops any read that is under way, which may be older than a verdict.
    void readReview() { m_review.load({m_run.id}); }

    /// Null until the run has one.
    const Revision *revision() const;
    bool showsNewest() const { return !m_pinned; }
    /// Choosing the newest also follows later ones.
    void chooseRevision(int index);

    /// Asks a view to select one of its rows, once it has them.
    void want(RunView view, const QString &item);
    std::optional<QString> takeWanted(RunView view);

    /// Calls `show` now, and whenever the run or the chosen revision changes.
    template<class View>
    void shownBy(View *view, void (View::*show)())
    {
        connect(this, &OpenRun::changed, view, show);
        (view->*show)();
    }

signals:
    void changed();

private:
    Studio &m_studio;
    RunOrigin m_origin;
    Query<ShowRun> m_query{m_studio.core};
    Query<ShowScreenshotReview> m_review{m_studio.core};
    Run m_run;
    std::optional<int> m_pinned;
    std::map<RunView, QString> m_wanted;
};

} // namespace forge
