#pragma once

#include "models/Result.h"

#include <QProcessEnvironment>

#include <chrono>
#include <functional>
#include <stop_token>

namespace forge {

/// What goes into a command, what comes out, and how much of it is allowed.
struct Exchange {
    QByteArray input; ///< Standard input, which is closed after it.
    std::chrono::milliseconds timeLimit = std::chrono::minutes(10);
    qint64 outputLimit = 1024LL * 1024 * 1024;
    bool mergeErrors = false; ///< Standard error goes into the output, in order.
    /// Receives standard output as it arrives, on the calling thread, in place of Finished::output.
    std::function<void(QByteArrayView)> onOutput;
};

struct Command {
    QStringList argv; ///< The program is looked up on the PATH of `environment`.
    QString directory;
    QProcessEnvironment environment; ///< All of it: nothing is inherited.
    QList<int> descriptors;          ///< Passed on as 3, 4 and so on. No other is.
    Exchange exchange;
};

enum class Ending : std::uint8_t { Exited, TimedOut, Flooded, Stopped };

struct Finished {
    Ending ending = Ending::Exited;
    int exitCode = 0; ///< 128 plus the signal for a killed program, and 127 for a missing one.
    QByteArray output;
    QByteArray errors;
    std::chrono::milliseconds elapsed{};

    bool succeeded() const { return ending == Ending::Exited && exitCode == 0; }
    /// The last few lines of what it complained about, for an error message.
    QString complaint() const;
};

/// Runs a command to its end. No descendant outlives it, or outlives this process however that dies.
Result<Finished> runProcess(const Command &command, const std::stop_token &stop = {});

/// Starts a program that outlives this process, in a session of its own, with its output appended to `logFile`.
/// `argv` begins with an absolute path, and the exchange is ignored.
Result<void> startDetached(const Command &command, const QString &logFile);

/// The error for a helper program that let Forge down. `action` completes "Forge could not …".
Error programFailure(const QString &action, const Finished &finished, const QString &next);

/// How a command ended, as a sentence.
QString describeEnding(const Finished &finished, const Exchange &exchange);

} // namespace forge
