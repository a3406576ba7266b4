#include "ui/shell/Studio.h"

namespace forge {

Studio::Studio(CoreClient &client, const QString &settingsFile)
    : core(client), settings(settingsFile, QSettings::IniFormat)
{
    inbox.load({});
    projects.load({});
    inbox.follow(Topic::Runs);
    projects.follow(Topic::Projects);
    providers.follow(Topic::Providers);
}

void Studio::loadTheRest()
{
    core.subscribe();
    providers.load({});
    diagnosis.load({});
}

const Project *Studio::project(const QString &id) const
{
    if (!projects.hasValue())
        return nullptr;
    const auto found = std::ranges::find(projects->projects, id, &Project::id);
    return found == projects->projects.end() ? nullptr : &*found;
}

} // namespace forge
