#pragma once

#include "core/model/pod.h"

#include <QStringList>

namespace numascape::ui {

/// What a pod asks for, an item for each resource: "10 CPU", "16 GiB", "2 GPU".
QStringList requestItems(const PodSpec& spec);

} // namespace numascape::ui
