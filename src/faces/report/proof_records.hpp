// Theorems, failed searches and verdicts on certificates, as records and as prose.
#pragma once

#include "base/system/record.hpp"
#include "zeck/prove.hpp"

namespace zeck {

Record to_record(const ProofAttempt& attempt);
std::string to_prose(const ProofAttempt& attempt, const Naming& naming = plain_name);

// The game and its start, and what a valid certificate says of them.
std::string full_statement(const Certificate& certificate);
// The same with how it was checked, but without the rules.
std::string valid_verdict(const Certificate& certificate);

Record to_record(const Certificate& certificate, const CheckResult& result);
std::string to_prose(const Certificate& certificate, const CheckResult& result);

// Of a certificate that is not valid, only the start is given.
Record to_record(const Certificate& certificate, const CheckResult& result, const Consequence& at);
std::string to_prose(const Consequence& at);

}  // namespace zeck
