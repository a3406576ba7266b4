#pragma once

#include "models/ToolList.h"

#include <QMap>

namespace forge {

enum class ToolDecision : std::uint8_t { Approved, Rejected };

constexpr auto namesOf(ToolDecision /*tag*/)
{
    return std::array{"approved", "rejected"};
}

/// What the operator has decided about a tool, or about a server's instructions. A decision names a digest.
template<class Subject>
struct Ruling {
    struct Approval {
        Subject subject; ///< Kept whole, so that a later version can be compared with it.
        QString note;

        bool operator==(const Approval &) const = default;
    };
    struct Rejection {
        QString digest;
        QString note;

        bool operator==(const Rejection &) const = default;
    };

    std::optional<ToolDecision> decisionOn(const QString &digest) const
    {
        if (rejected && rejected->digest == digest)
            return ToolDecision::Rejected;
        return approved && approved->subject.digest == digest ? std::optional(ToolDecision::Approved) : std::nullopt;
    }

    /// To reject a new version leaves the approval of the old one standing.
    void decide(const Subject &subject, ToolDecision decision, const QString &note)
    {
        if (decision == ToolDecision::Approved) {
            *this = {Approval{subject, note}};
            return;
        }
        if (decisionOn(subject.digest) == ToolDecision::Approved)
            approved.reset();
        rejected = Rejection{subject.digest, note};
    }

    bool isEmpty() const { return !approved && !rejected; }
    bool operator==(const Ruling &) const = default;

    std::optional<Approval> approved;
    std::optional<Rejection> rejected;
};

/// The review of one server. To approve that a tool is gone, remove its ruling.
struct ToolLock {
    QMap<QString, Ruling<ServedTool>> tools; ///< By name.
    Ruling<ServerInstructions> instructions;

    bool operator==(const ToolLock &) const = default;
};

} // namespace forge
