#pragma once

#include "models/operations/BundleOperations.h"

namespace forge {

void print(const Attestation &attestation);
void print(const ExportedBundle &bundle);
void print(const BundleVerification &verification);
void print(const SignerKey &key);
void print(const SignerList &list);

} // namespace forge
