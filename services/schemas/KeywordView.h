#pragma once

#include "services/schemas/ChangeLog.h"
#include "services/schemas/KeywordTraits.h"
#include "services/schemas/SchemaKeywords.h"

#include <map>

namespace forge {

/// The keywords that hold at one place of a schema, wherever each is written.
struct KeywordView {
    using Keywords = std::map<std::string, Located, std::less<>>;

    const Document *find(std::string_view keyword) const;
    bool hasFamily(std::string_view family) const;
    unsigned kinds() const { return JsonKinds::allowedBy(find("type")); }

    /// Takes in the keywords of a schema that must hold too. If they clash, it changes nothing and gives false.
    bool absorb(const KeywordView &other);

    std::string path;
    Keywords keywords;
    Keywords inert; ///< Read by a model, but ignored by a validator or overridden.
};

/// A comparison takes out each keyword that it has dealt with. Whatever is left is then shown as it is.
struct KeywordPair {
    Versions peek(std::string_view keyword) const;
    Versions take(std::string_view keyword);

    KeywordView before;
    KeywordView after;
};

/// A tool's input or output schema, with what holds throughout it.
class SchemaSide
{
public:
    SchemaSide(Located root, ChangeLog &log);

    const Located &root() const { return m_root; }

    /// Empty for one that Forge does not know.
    std::optional<SchemaDialect> dialect() const { return m_dialect; }

    /// Whether the value of one of a view's constraints is such that it can be compared by meaning.
    bool isWellFormed(std::string_view keyword, const Document &value) const;

    /// These three judge by keys alone, so a parameter's name can only make the comparison more careful.
    bool dependsOnDialect() const { return m_dependsOnDialect; }
    bool tracksEvaluation() const { return m_tracksEvaluation; }
    bool hasPlainReferences() const;

    /// The text of each $ref, wherever it stands, and whether it can be followed.
    const std::map<std::string_view, bool> &references() const { return m_references; }

    /// Of `true` or an object. The root's dialect and definitions are left out.
    KeywordView view(const Located &schema) const;

    /// Where the view's $ref leads. The value is null if it has none that can be followed.
    Located referent(const KeywordView &view) const;

    /// Replaces the view's $ref with what it leads to, if that can be done, and gives what it led to.
    const Document *inlineReference(KeywordView &view) const;

    /// The view with as many references inlined as can be.
    KeywordView resolved(KeywordView view) const;

private:
    void survey(const Document &value);
    const SchemaKeyword *ruleFor(std::string_view keyword) const;

    Located m_root;
    ChangeLog &m_log;
    std::optional<SchemaDialect> m_dialect = SchemaDialect::Draft2020;
    bool m_dependsOnDialect = false;
    bool m_tracksEvaluation = false;
    std::map<std::string_view, bool> m_references;
    std::set<std::string_view> m_nestedNames; ///< Which of $id, $schema and their like stand below the root.
    bool m_oddBranch = false;                 ///< A list that holds `false` is compared as text, references and all.
};

/// `true` or an object: a schema that has a view.
bool hasKeywords(const Document &schema);

} // namespace forge
