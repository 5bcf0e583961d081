#pragma once

#include "core/io/load.h"

#include <functional>

namespace numascape::io {

inline constexpr const char* prometheusTokenVariable = "NUMASCAPE_PROMETHEUS_TOKEN";

struct PrometheusQuery {
    static constexpr int mostDays = 90;

    QString url; ///< What comes before /api/v1.
    int days = 7;
    QString match;     ///< Further label matchers, such as cluster="prod".
    QString tokenFile; ///< If it is empty, `prometheusTokenVariable` may hold a bearer token.
};

/// Fetches the history of every container, a few pods at a time, as a source for `load`. It contacts the URL's host
/// alone: it uses no proxy, and follows no redirect. `listener` hears of each piece. It blocks, so call it on a worker
/// thread. Throws InputError and Cancelled.
Source readPrometheus(const PrometheusQuery& query, Progress& progress,
                      const std::function<void(std::size_t done, std::size_t total)>& listener = {});

} // namespace numascape::io
