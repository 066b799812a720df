#include "faces/cli/proof_output.hpp"

#include <exception>
#include <utility>

#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "base/system/outputs.hpp"
#include "faces/report/family_prose.hpp"
#include "faces/report/proof_text.hpp"

namespace zeck::cli {

Options lean_options() {
  return {{"--lean", "FILE", "Write the theorem and its proof as one file that Lean 4 checks"}};
}

Options explaining_options() {
  return Options{{"--explain", "", "Print the proof: numbered steps, or rules and an invariant"},
                 {"--draw", "FILE", "Draw the proof, as a .svg, .pdf, .png or .dot file"}} +
         lean_options();
}

std::optional<std::string> chosen_lean_file(const Invocation& call, std::size_t results,
                                            std::string_view noun) {
  std::optional<std::string> file = call.value("--lean");
  if (!file) return file;
  if (results > 1) fail("--lean writes one theorem, and there are {}", counted(results, noun));
  if (file == "-") fail("--lean takes the name of a file, such as proof.lean");
  call.claim_output(*file);
  require_writable(*file, FileKind::kLean);
  return file;
}

ProofOutput::ProofOutput(const Invocation& call, std::size_t results, std::string_view noun)
    : call_(call),
      output_(call, results > 1 && !call.has("--explain")),
      lean_file_(chosen_lean_file(call, results, noun)),
      is_alone_(results == 1) {
  if (output_.is_document()) output_.show_columns({"exceptions"});
  if (results > 1 && call.has("--draw"))
    fail("--draw shows one proof, and there are {}", counted(results, noun));
  if (auto file = PictureFile::chosen(call, "--draw", PictureFile::kGraph))
    drawing_.emplace(std::move(*file));
}

void ProofOutput::write(Record result, const std::function<std::string()>& prose,
                        const Certificate* certificate, const std::function<void()>& save) {
  std::optional<Explanation> explanation;
  std::exception_ptr failure;
  try {
    if (certificate != nullptr && save) save();
    if (certificate != nullptr && lean_file_) {
      write_output(*lean_file_, lean_proof(*certificate, call_.context));
    }
    if (certificate != nullptr && (call_.has("--explain") || drawing_)) {
      explanation = explanation_of(*certificate, call_.context);
      if (drawing_) drawing_->save(picture::proof_dot(certificate->theorem, *explanation));
    }
  } catch (const Error&) {
    failure = std::current_exception();
  }
  const bool is_asked = call_.has("--explain");
  if (is_asked && !std::exchange(is_first_, false)) output_.passage("");
  if (is_asked)
    add_explanation(result, explanation ? certificate->theorem.game : Game(),
                    explanation ? &*explanation : nullptr);
  const std::optional<TableStyle> style = output_.style();
  const bool is_explained = is_asked && explanation && style;
  // A paper takes the theorem as it stands, with no table before it.
  const bool has_row = !is_explained || style != TableStyle::kLatex;
  if (has_row) output_.write(std::move(result), prose);
  if (!is_explained && output_.is_document() && is_alone_ && certificate != nullptr &&
      certificate->family)
    output_.passage("\n" + family_statement(*certificate->family, Typesetter(*style)));
  if (is_explained)
    output_.passage((has_row ? "\n" : "") + to_prose(*certificate, *explanation, *style));
  if (failure) std::rethrow_exception(failure);
}

}  // namespace zeck::cli
