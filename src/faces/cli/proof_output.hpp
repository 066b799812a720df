// What `prove` and `check` share: a result, with its proof explained, drawn and written in Lean.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "faces/cli/command.hpp"
#include "faces/cli/output.hpp"
#include "faces/cli/picture_file.hpp"
#include "zeck/prove.hpp"

namespace zeck::cli {

// --explain, --draw and --lean.
Options explaining_options();
// Only --lean, and the file that it names for the one result.
Options lean_options();
std::optional<std::string> chosen_lean_file(const Invocation& call, std::size_t results,
                                            std::string_view noun);

// Build it before the work starts, as an `Output` is.
class ProofOutput {
 public:
  // `results` is how many there are to be, and `noun` what each is about.
  ProofOutput(const Invocation& call, std::size_t results, std::string_view noun);

  Output& output() { return output_; }
  // The certificate is valid, or null. `save` writes the caller's own files. The result is printed
  // even if a file cannot be written, or the proof is too long to explain.
  void write(Record result, const std::function<std::string()>& prose,
             const Certificate* certificate, const std::function<void()>& save = {});

 private:
  const Invocation& call_;
  Output output_;
  std::optional<PictureFile> drawing_;
  std::optional<std::string> lean_file_;
  bool is_alone_;
  bool is_first_ = true;
};

}  // namespace zeck::cli
