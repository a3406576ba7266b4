#pragma once

#include "services/schemas/KeywordView.h"

#include <deque>

namespace forge {

/// A branch of anyOf, oneOf or allOf.
struct SchemaBranch {
    Located schema;
    KeywordView view;       ///< As written.
    KeywordView resolved{}; ///< With its references inlined.
    bool implied = false;   ///< It is made of keywords that stood in no branch, and `schema` is their `type`.
};

using SchemaBranches = std::vector<SchemaBranch>;

SchemaBranches branchesOf(const SchemaSide &side, const Located &list);

/// Takes out of `plain` what `other` leaves to its `branches`, and gives that as one branch for each type. So
/// ["string", "null"] can be compared with an anyOf. It gives none unless the type is among what `other` leaves.
/// `made` keeps the values that this has to invent.
SchemaBranches impliedBranches(KeywordView &plain, const KeywordView &other, const SchemaBranches &branches,
                               std::deque<Document> &made);

/// Whether it is plain that no value fits two of them, so that oneOf means what anyOf does.
bool areDisjoint(const SchemaBranches &branches, ChangeLog &log);

/// For each new branch, the index of the old one that it is most like, or -1.
std::vector<int> matchBranches(const SchemaBranches &before, const SchemaBranches &after, ChangeLog &log);

/// "null", "the type string", "“asc”", "an object with “id”, “name”".
QString branchWords(const SchemaBranch &branch);

} // namespace forge
