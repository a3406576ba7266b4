#pragma once

#include "models/Labels.h"

namespace forge {

inline constexpr auto signingKeyName = "evidence signing key";

/// A secret's stored name is sealed with it, and so is the same in every language. This is what people read.
inline QString secretTitle(const QString &name)
{
    for (std::size_t index = 0; index < wireNames<ProviderKind>.size(); ++index) {
        if (const auto kind = static_cast<ProviderKind>(index); name == wireName(kind) + " API key")
            return tr("API key of %1").arg(nameOf(kind));
    }
    return name == signingKeyName ? tr("Key that signs bundles") : name;
}

} // namespace forge
