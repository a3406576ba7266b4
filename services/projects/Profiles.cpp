#include "services/projects/Profiles.h"

#include "services/projects/RecipeTables.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace forge {

namespace {

/// The text at a dotted path in a JSON file. An object stands for its keys, one a line.
QString jsonMember(const QByteArray &contents, const QString &path)
{
    QJsonValue value = QJsonDocument::fromJson(contents).object();
    for (const QString &key : path.split('.'))
        value = value.toObject().value(key);
    return value.isObject() ? value.toObject().keys().join('\n') : value.toString();
}

/// One profile, held against one folder. The format is described in docs/forge-toml.md.
class ProfileMatch
{
public:
    ProfileMatch(TomlTable profile, const TreeReader &read) : m_profile(std::move(profile)), m_read(read) {}

    /// It has no checks if the profile does not fit.
    Result<Recipe> recipe(const QString &name) const
    {
        TRY(m_profile.allowOnly({"when", "unless", "signs", "setup", "checks"}));
        Recipe recipe{.source = RecipeSource::Profile, .origin = name};
        if (TRY(applies(m_profile))) {
            recipe.setup = TRY(steps("setup"));
            recipe.checks = TRY(steps("checks"));
        }
        return recipe;
    }

private:
    /// Steps that share a name are alternatives, of which the first that applies is taken.
    Result<QList<Step>> steps(const QString &key) const
    {
        QList<Step> chosen;
        for (const TomlTable &table : TRY(m_profile.tables(key, maxRecipeSteps))) {
            const Step step = TRY(readStep(table, {"when", "unless"}));
            if (std::ranges::count(chosen, step.name, &Step::name) == 0 && TRY(applies(table)))
                chosen << step;
        }
        return chosen;
    }

    Result<bool> applies(const TomlTable &table) const
    {
        for (const auto &[key, wanted] : {std::pair{"when", true}, std::pair{"unless", false}}) {
            for (const QString &sign : TRY(table.texts(key))) {
                if (TRY(shows(sign)) != wanted)
                    return false;
            }
        }
        return true;
    }

    /// A sign is a list of clues, any one of which is enough.
    Result<bool> shows(const QString &sign) const
    {
        const TomlTable signs = TRY(m_profile.table("signs"));
        TRY(signs.require(sign, R"([{ paths = ["Makefile"] }])"));
        for (const TomlTable &clue : TRY(signs.tables(sign, maxRecipeSteps))) {
            if (TRY(finds(clue)))
                return true;
        }
        return false;
    }

    Result<bool> finds(const TomlTable &clue) const
    {
        TRY(clue.allowOnly({"paths", "member", "matches"}));
        const QString member = TRY(clue.text("member"));
        const QRegularExpression pattern(TRY(clue.text("matches")), QRegularExpression::MultilineOption);
        if (!pattern.isValid())
            return clue.problem("matches", pattern.errorString(), tr("Correct the regular expression."));
        const QStringList paths = TRY(clue.texts("paths"));
        return std::ranges::any_of(paths, [&](const QString &path) {
            const auto contents = m_read(path);
            if (!contents)
                return false;
            return pattern.match(member.isEmpty() ? QString(*contents) : jsonMember(*contents, member)).hasMatch();
        });
    }

    TomlTable m_profile;
    const TreeReader &m_read;
};

} // namespace

Result<Recipe> detectRecipe(const TreeReader &read)
{
    Recipe found;
    // A file is named RANK-NAME.toml, so that a framework is tried before its language.
    for (const QFileInfo &entry : QDir(":/forge/profiles").entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        if (!file.open(QIODevice::ReadOnly))
            return Error{ErrorCode::Internal, file.errorString(), tr("Install Forge again.")};
        const TomlTable profile = TRY(TomlTable::parse(file.readAll(), entry.fileName()));
        const Recipe recipe = TRY(ProfileMatch(profile, read).recipe(entry.baseName().section('-', 1)));
        if (recipe.checks.isEmpty())
            continue;
        // `make test` cannot pass without the packages that a later profile knows how to install.
        if (!recipe.setup.isEmpty())
            return recipe;
        if (found.source == RecipeSource::None)
            found = recipe;
    }
    return found;
}

} // namespace forge
