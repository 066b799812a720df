// A proof as a lesson: what it rests on, its steps beside their pictures, and its small cases.
#pragma once

#include "base/system/record.hpp"
#include "zeck/prove.hpp"

namespace zeck::page {

// The explanation must be the certificate's. Links name rules that are no named game by this text.
Record proof_lesson(const Certificate& certificate, const Explanation& explanation,
                    const std::string& own_rules, const Context& context);

}  // namespace zeck::page
