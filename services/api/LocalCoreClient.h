#pragma once

#include "models/CoreClient.h"
#include "services/system/Home.h"

#include <QHash>
#include <QPointer>
#include <QThreadPool>

#include <thread>

namespace forge {

class Core;

/// Hosts a core in this process, on worker threads. Nothing is started until the first call needs it.
class LocalCoreClient : public CoreClient
{
public:
    explicit LocalCoreClient(const Home &home, QObject *parent = nullptr);
    ~LocalCoreClient() override;

    std::vector<const Operation *> operations() const;

    void send(Call call, QObject *context, ReplyHandler handler) override;
    void subscribe() override;

private:
    struct Waiter {
        QPointer<QObject> context;
        ReplyHandler handler;
    };

    void relayChanges(const std::stop_token &stop);

    std::unique_ptr<Core> m_core;
    quint64 m_newestCall = 0;
    QHash<quint64, Waiter> m_waiting;
    QThreadPool m_pool;
    std::jthread m_listener;
};

} // namespace forge
