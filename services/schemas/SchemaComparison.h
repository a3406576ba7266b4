#pragma once

#include "services/schemas/Alternatives.h"
#include "services/schemas/ChangeSubject.h"

namespace forge {

/// Walks two versions of an input or output schema side by side. Each step takes the keywords that it understands out
/// of a KeywordPair, and the last one shows the rest as they are, so none can be passed over.
class SchemaComparison
{
public:
    /// Both versions must be there. Use it within ChangeLog::attempt.
    SchemaComparison(const Versions &roots, ChangeLog &log);

    void run(const ChangeSubject &whole);

private:
    /// A pair of schemas is compared once, however many references lead to it.
    struct Visit {
        qsizetype firstChange = 0;
        qsizetype endOfChanges = 0;
        bool differs = false;
        QString firstName;
        QStringList otherNames;
    };

    // SchemaComparison.cpp
    void compare(const Versions &schemas, const ChangeSubject &subject);
    void compareKeywords(KeywordPair pair, const ChangeSubject &subject);
    void malformed(KeywordPair &pair, const ChangeSubject &subject);
    void remainder(KeywordPair &pair, const ChangeSubject &subject);
    void dialect(const ChangeSubject &whole);
    void definitions(const char *keyword, const ChangeSubject &whole);
    void strandedReferences(const ChangeSubject &whole);
    void nameOtherUsers();

    // SchemaComparisonMembers.cpp
    void properties(KeywordPair &pair, const ChangeSubject &subject);
    void parameterAdded(const Versions &schema, bool required, const ChangeSubject &parameter);
    void requirement(const Versions &list, const Versions &properties, const ChangeSubject &subject);
    void extras(const Versions &schema, const ChangeSubject &subject);
    void subschemas(KeywordPair &pair, const ChangeSubject &subject);
    void openSubschema(const Versions &schema, const ChangeSubject &inner);
    void keyedSubschemas(const Versions &all, const QString &keyword, const ChangeSubject &subject);
    void negation(const Versions &schema, const ChangeSubject &subject);

    // SchemaComparisonBranches.cpp
    void unwrap(KeywordPair &pair, const ChangeSubject &subject, std::vector<Versions> &wrappers);
    bool inlineSide(const SchemaSide &side, KeywordView &view);
    void alternatives(KeywordPair &pair, const ChangeSubject &subject);
    void choice(KeywordPair &pair, std::string_view oldKeyword, std::string_view newKeyword,
                const ChangeSubject &subject);
    void conjunction(KeywordPair &pair, const ChangeSubject &subject);
    void compareBranches(const SchemaBranches &before, const SchemaBranches &after, const Versions &lists,
                         const ChangeSubject &subject, bool all);
    void loneBranch(const SchemaBranch &branch, bool added, const ChangeSubject &subject, bool all);

    /// With an "unevaluated" keyword about, adding or removing a subschema can work either way.
    Leeway structural(Leeway leeway) const { return m_tracksEvaluation ? Leeway::Unknown : leeway; }

    ChangeLog &m_log;
    SchemaSide m_before;
    SchemaSide m_after;
    bool m_tracksEvaluation;
    int m_depth = 0;
    std::map<std::tuple<const Document *, const Document *, Polarity>, Visit> m_visits;
    std::set<const Document *> m_read; ///< The schemas, of either side, whose keywords have all been compared.
    std::deque<Document> m_made;
};

} // namespace forge
