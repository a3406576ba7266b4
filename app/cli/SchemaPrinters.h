#pragma once

#include "services/schemas/Drift.h"

// Tool lists and their reviews as people read them, on standard output.

namespace forge {

void printDigests(const ToolList &list);
void printDocumentation(const ToolList &list);
void printSchemaDiff(const SchemaDiff &diff);
void printSchemaFindings(const SchemaFindings &found);
void printDrift(const Drift &drift, const QString &lock);
void printDecision(const RecordedDecision &recorded, ToolDecision decision);

} // namespace forge
