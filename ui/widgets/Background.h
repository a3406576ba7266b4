#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace forge {

/// Does `work` on another thread, and gives its result to `handler` on this one unless `context` has gone by then.
template<class Work, class Handler>
void inBackground(QObject *context, const Work &work, const Handler &handler)
{
    using Product = std::invoke_result_t<Work>;
    auto promise = std::make_shared<QPromise<void>>();
    auto product = std::make_shared<std::optional<Product>>();
    auto *watcher = new QFutureWatcher<void>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, product, handler] {
        watcher->deleteLater();
        handler(std::move(product->value()));
    });
    watcher->setFuture(promise->future());
    promise->start();
    QThreadPool::globalInstance()->start([promise, product, work] {
        product->emplace(work());
        promise->finish();
    });
}

} // namespace forge
