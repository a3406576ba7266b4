#include "ui/review/OpenRun.h"

namespace forge {

OpenRun::OpenRun(Studio &studio, const QString &id, RunOrigin origin) : m_studio(studio), m_origin(origin)
{
    connect(&m_query, &QueryState::updated, this, [this, id] {
        if (!m_query.hasValue() || *m_query == m_run)
            return;
        // Only the start of the id may have been given, while changes name the whole.
        if (m_run.id.isEmpty() && m_query->id != id) {
            m_query.follow(Topic::Runs, m_query->id);
            m_query.refresh();
        }
        if (m_run.id.isEmpty())
            m_review.follow(Topic::Runs, m_query->id);
        const bool otherScreenshots = m_run.screenshots != m_query->screenshots;
        m_run = *m_query;
        if (otherScreenshots) {
            m_review.clear();
            readReview();
        }
        emit changed();
    });
    m_query.follow(Topic::Runs, id);
    m_query.load({id});
}

const Revision *OpenRun::revision() const
{
    return m_run.revisions.isEmpty() ? nullptr : &m_run.revisions.at(m_pinned.value_or(m_run.revisions.size() - 1));
}

void OpenRun::chooseRevision(int index)
{
    m_pinned = index + 1 < m_run.revisions.size() ? std::optional(index) : std::nullopt;
    emit changed();
}

void OpenRun::want(RunView view, const QString &item)
{
    m_wanted[view] = item;
    if (m_query.hasValue())
        emit changed();
}

std::optional<QString> OpenRun::takeWanted(RunView view)
{
    const auto wanted = m_wanted.extract(view);
    return wanted ? std::optional(wanted.mapped()) : std::nullopt;
}

} // namespace forge
