#pragma once

#include "models/Result.h"

#include <any>

namespace forge {

enum class Permission : std::uint8_t {
    Read,
    Write,
    Decide, ///< A decision that belongs to a person.
};

/// Stands in a request as `static constexpr Declaration declaration`, beside its `Reply` type and its `fields()`.
struct Declaration {
    const char *name; ///< The words of its command.
    const char *summary;
    Permission permission;
    const char *route;      ///< Its method and path under /api/v1.
    bool startsRun = false; ///< The reply is a run that has only begun, which a caller may want to wait for.
};

/// An operation with its types erased, for code that serves every operation alike.
struct Operation {
    struct Message {
        std::any (*make)();
        Value (*view)(const std::any &);
    };

    Declaration declaration;
    Message request;
    Message reply;
};

template<class T>
inline constexpr Operation::Message messageOf{
    [] { return std::any(T{}); }, [](const std::any &message) { return Value::of(std::any_cast<const T &>(message)); }};

template<class Request>
inline constexpr Operation operationOf{Request::declaration, messageOf<Request>, messageOf<typename Request::Reply>};

/// The reply of an operation that has only a sentence to say.
struct Done {
    QString message;

    Fields fields() { return {{"message", message}}; }
};

} // namespace forge
