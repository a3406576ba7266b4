#include "services/runs/ContainerReadiness.h"

#include "models/Containers.h"
#include "services/evidence/BrowserImage.h"
#include "services/sandbox/ContainerRunner.h"
#include "services/sandbox/EngineClient.h"
#include "services/sandbox/PinnedImage.h"

namespace forge {
namespace {

Result<void> requireAdmitted(const QString &image, const Recipe &recipe, const ContainerSettings &settings)
{
    if (admits(settings, image))
        return {};
    if (const Result<void> pinned = requirePinned(image, settings.engine); !pinned) {
        return Error{ErrorCode::BadInput, tr("%1, browser.image: %2").arg(recipe.origin, pinned.error().message),
                     pinned.error().next};
    }
    // The option replaces the list, so those that are admitted already are named again.
    QStringList options;
    for (const QString &admitted : settings.admittedImages + QStringList{image})
        options << "--admit-image" << admitted;
    return Error{ErrorCode::Refused,
                 tr("%1 asks for the image %2, which you have not admitted.").arg(recipe.origin, image),
                 tr("If you trust it to take the screenshots: forge project set PROJECT %1").arg(commandLine(options))};
}

Result<void> tryContainers(const Home &home, const ContainerSettings &settings, const Recipe &recipe,
                           ContainerTrial trial)
{
    if (recipe.browser)
        TRY(requireAdmitted(recipe.browser->image, recipe, settings));
    if (trial == ContainerTrial::Look) {
        TRY(EngineClient::open(settings, {}));
        if (recipe.browser && !recipe.browser->image.isEmpty())
            TRY(EngineClient::open(forBrowser(settings, *recipe.browser), {}));
        return {};
    }
    const QString folder = TRY(home.folder("containers"));
    TRY(ContainerRunner(settings).probeIn(folder));
    if (recipe.browser)
        TRY(findBrowserKitInImage(ContainerRunner(forBrowser(settings, *recipe.browser)), folder, {}));
    return {};
}

} // namespace

Result<void> requireContainers(const Home &home, const Project &project, const Recipe &recipe, ContainerTrial trial)
{
    if (project.settings.runner != RunnerKind::Container)
        return {};
    const Result<void> tried = tryContainers(home, project.settings.container, recipe, trial);
    if (tried)
        return {};
    Error error = tried.error();
    error.next.replace("project set PROJECT", "project set " + commandLine({project.name}));
    return error;
}

} // namespace forge
