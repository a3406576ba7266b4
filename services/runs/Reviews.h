#pragma once

#include "services/runs/RunStarter.h"
#include "services/scm/Publications.h"

namespace forge {

/// A person's decisions about a finished run.
class Reviews
{
public:
    Reviews(const Home &home, Database &database)
        : m_records(database),
          m_projects(database),
          m_starter(home, database),
          m_repositories(home, database),
          m_publications(home, database)
    {}

    Result<Run> accept(const QString &actor, const AcceptRun &request);
    Result<Run> reject(const QString &actor, const RejectRun &request);
    Result<Run> publish(const QString &actor, const PublishRun &request);

private:
    RunRecords m_records;
    Projects m_projects;
    RunStarter m_starter;
    Repositories m_repositories;
    Publications m_publications;
};

} // namespace forge
