#include "services/projects/Profiles.h"

#include "services/projects/RecipeTables.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace forge {

namespace {

constexpr qsizetype maxWildcardMatches = 10;

/// The text at a dotted path in a JSON file. An object stands for its keys, one a line.
QString jsonMember(const QByteArray &contents, const QString &path)
{
    QJsonValue value = QJsonDocument::fromJson(contents).object();
    for (const QString &key : path.split('.'))
        value = value.toObject().value(key);
    return value.isObject() ? value.toObject().keys().join('\n') : value.toString();
}

/// The first few paths that exist and fit `pattern`, any part of which may hold a `*`.
QStringList expandWildcards(const QString &pattern, const TreeReader &read)
{
    QStringList paths{"."};
    for (const QString &part : pattern.split('/')) {
        const QRegularExpression wanted(QRegularExpression::wildcardToRegularExpression(part));
        QStringList deeper;
        for (const QString &folder : std::as_const(paths)) {
            for (const QString &name : QString(read(folder).value_or("")).split('\n').filter(wanted))
                deeper << QDir::cleanPath(folder + '/' + name);
        }
        paths = deeper.mid(0, maxWildcardMatches);
    }
    return paths;
}

/// One profile, held against one folder. resources/profiles/README.md describes the format.
class ProfileMatch
{
public:
    ProfileMatch(TomlTable profile, const TreeReader &read) : m_profile(std::move(profile)), m_read(read) {}

    /// It has no checks if the profile does not fit.
    Result<Recipe> recipe(const QString &name) const
    {
        TRY(m_profile.allowOnly({"when", "unless", "signs", "parts", "setup", "checks"}));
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
            Step step = TRY(readStep(table, {"when", "unless"}));
            if (std::ranges::count(chosen, step.name, &Step::name) > 0 || !TRY(applies(table)))
                continue;
            for (const QString &word : std::exchange(step.argv, {}))
                step.argv += word.startsWith('{') ? TRY(part(word.mid(1).chopped(1))) : QStringList{word};
            chosen << step;
        }
        return chosen;
    }

    /// The words that stand for {name} in a command: those of the first choice that applies, or none.
    Result<QStringList> part(const QString &name) const
    {
        for (const TomlTable &choice : TRY(definition("parts", name))) {
            TRY(choice.allowOnly({"words", "when", "unless"}));
            if (TRY(applies(choice)))
                return choice.texts("words");
        }
        return QStringList();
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
        for (const TomlTable &clue : TRY(definition("signs", sign))) {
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
        const auto matches = [&](const QString &path) {
            const QByteArray contents = clue.has("matches") ? m_read(path).value_or("") : QByteArray();
            return pattern.match(member.isEmpty() ? QString(contents) : jsonMember(contents, member)).hasMatch();
        };
        return std::ranges::any_of(TRY(clue.texts("paths")), [&](const QString &wildcard) {
            return std::ranges::any_of(expandWildcards(wildcard, m_read), matches);
        });
    }

    Result<QList<TomlTable>> definition(const QString &section, const QString &name) const
    {
        const TomlTable table = TRY(m_profile.table(section));
        TRY(table.require(name, "[]"));
        return table.tables(name, maxRecipeSteps);
    }

    TomlTable m_profile;
    const TreeReader &m_read;
};

} // namespace

Result<Recipe> detectRecipe(const TreeReader &read)
{
    // Many clues look at the same few files, and each read starts Git.
    std::map<QString, std::optional<QByteArray>> seen;
    const TreeReader readOnce = [&](const QString &path) {
        return seen.contains(path) ? seen[path] : seen[path] = read(path);
    };

    Recipe found;
    // A file is named RANK-NAME.toml, so that a framework is tried before its language.
    for (const QFileInfo &entry : QDir(":/forge/profiles").entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        if (!file.open(QIODevice::ReadOnly))
            return Error{ErrorCode::Internal, file.errorString(), tr("Install Forge again.")};
        const TomlTable profile = TRY(TomlTable::parse(file.readAll(), entry.fileName()));
        Recipe recipe = TRY(ProfileMatch(profile, readOnce).recipe(entry.baseName().section('-', 1)));
        if (recipe.checks.isEmpty())
            continue;
        // `make test` cannot pass without the packages that a later profile knows how to install.
        if (!recipe.setup.isEmpty())
            return recipe;
        if (found.source == RecipeSource::None)
            found = std::move(recipe);
    }
    return found;
}

} // namespace forge
