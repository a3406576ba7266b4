#pragma once

#include "models/operations/ProjectOperations.h"
#include "services/store/Database.h"
#include "services/workspace/SourceRepository.h"

namespace forge {

/// The registered repositories and what the operator permits in each.
class Projects
{
public:
    explicit Projects(Database &database) : m_database(database) {}

    Result<ProjectList> list();
    /// By id, name or folder.
    Result<Project> find(const QString &reference);
    Result<Inspection> inspect(const QString &folder);

    Result<Project> add(const AddProject &request);
    /// The repository's project, which is added with safe settings if there is none.
    Result<Project> ensure(const SourceRepository &source);
    Result<Project> edit(const EditProject &request);
    Result<Done> remove(const QString &reference);

private:
    Result<std::optional<Project>> projectAt(const QString &folder);
    /// Gives nothing if the repository is a project already.
    Result<std::optional<Project>> insert(const SourceRepository &source, const ProjectEdits &edits);

    Database &m_database;
};

} // namespace forge
