#include "services/projects/Recipes.h"

#include "services/projects/Profiles.h"
#include "services/projects/RecipeFile.h"

#include <QDir>

namespace forge {

Result<Recipe> chooseRecipe(const SourceRepository &source, const QString &commit, const QString &component,
                            const ProjectSettings &settings)
{
    CommitReader reader = TRY(CommitReader::open(source, commit));
    if (!component.isEmpty() && !reader.isFolder(component))
        return Error{ErrorCode::BadInput, tr("%1 is not a folder in the base commit.").arg(component),
                     tr("Name a committed folder, relative to the top of the repository.")};
    const auto pathIn = [](const QString &folder, const QString &name) {
        return QDir::cleanPath("./" + folder + '/' + name);
    };
    const auto placed = [](Result<Recipe> recipe, const QString &folder) {
        if (recipe)
            recipe->folder = folder;
        return recipe;
    };
    const auto detect = [&](const QString &folder) {
        return placed(detectRecipe([&](const QString &name) { return reader.read(pathIn(folder, name)); }), folder);
    };

    for (const QString &folder : {component, QString()}) {
        const QString path = pathIn(folder, "forge.toml");
        if (const auto contents = reader.read(path))
            return placed(parseRecipeFile(*contents, path), folder);
        if (reader.exists(path))
            return Error{ErrorCode::BadInput, tr("%1 is in the base commit, but cannot be read there.").arg(path),
                         tr("If it is a link, point it at a committed file. In a partial clone, go online.")};
    }
    if (!component.isEmpty()) {
        if (const Recipe detected = TRY(detect(component)); !detected.checks.isEmpty())
            return detected;
    }
    if (!settings.checks.isEmpty())
        return Recipe{.source = RecipeSource::Project, .setup = settings.setup, .checks = settings.checks};
    return detect({});
}

QString warningAboutUncommittedRecipe(const QString &repository)
{
    const QStringList status{"--no-optional-locks", "status", "--porcelain", "--untracked-files",
                             "--ignored",           "--",     "forge.toml"};
    if (!QFileInfo(repository).isDir() || Git(repository).ask(status).isEmpty())
        return {};
    return tr(
        "Your forge.toml is not committed as it stands. This is from the last commit, which is where Forge reads it.");
}

} // namespace forge
