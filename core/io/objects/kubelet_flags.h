#pragma once

#include "core/io/objects/object.h"

namespace numascape::io {

/// Whether the text starts like the kubelet's command line, a line of ps, or a systemd unit or its environment file.
bool looksLikeKubeletFlags(std::string_view text);
/// Appends the settings that the flags stand for. Throws InputError.
void readKubeletFlags(std::string_view text, Symbol file, std::vector<Object>& objects);

} // namespace numascape::io
