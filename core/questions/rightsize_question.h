#pragma once

#include "core/questions/question.h"

namespace numascape {

Question rightsizeQuestion();

} // namespace numascape
