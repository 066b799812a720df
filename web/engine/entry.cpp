// The two functions that the worker calls.
#include <emscripten.h>

#include <new>
#include <utility>

#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "engine/finding_limits.hpp"
#include "engine/request.hpp"
#include "faces/report/game_records.hpp"

namespace zeck::page {
namespace {

// clang-format off
EM_JS(void, zeck_progress, (const char* task, double done, double total), {
  Module["onProgress"](UTF8ToString(task), done, total);
});
// clang-format on

Request next_request;

struct Answerer {
  Record (*answer)(const Request&);
  // For a form's finding: what to try if the page's memory is not enough.
  const char* advice = nullptr;
};

Record answer(const std::string& question, Request request) {
  static const std::map<std::string, Answerer> answers = {
      {"play", {answer_play}},
      {"review", {answer_review}},
      {"rules", {answer_rules}},
      {"winners", {answer_winners, "a smaller n"}},
      {"map", {answer_map, "fewer pieces"}},
      {"tree", {answer_tree, "a smaller start"}},
      {"lengths", {answer_lengths, "a smaller n"}},
      {"nim-map", {answer_nim_map, "a smaller heap"}},
      {"census", {answer_census, "a smaller heap"}},
      {"verify", {answer_verify, "a smaller heap"}},
      {"prove", {answer_prove, "the zeck program"}},
      {"check", {answer_check, "the zeck program"}}};
  if (!answers.contains(question)) fail("unknown question {}", quote(question));
  request.context.memory = kPageMemory;
  request.context.on_progress = [](const Progress& progress) {
    zeck_progress(progress.task.c_str(), progress.done, progress.total.value_or(0));
  };
  const auto& [find, advice] = answers.at(question);
  Record record = advice != nullptr ? in_form_words(find, request, advice) : find(request);
  // A match keeps its rules, and need not read them again at each move.
  if (!request.text("rules").empty() && request.text("family").empty()) {
    const Rules rules = request.rules();
    append(record, {{"as_read", rules.str()}, {"note", total_note({rules})}});
  }
  return record;
}

// With the fields that it advises, so that the page can offer to ask again with them.
Record refusal(const Error& error) {
  Record advised;
  for (const Remedy& remedy : error.remedies()) {
    if (remedy.kind == Remedy::Kind::kSet) advised.push_back({remedy.subject, remedy.value});
  }
  return {{"error", page_message(error)}, {"advised", advised}};
}

Record reply(const std::string& question) {
  try {
    return {{"answer", answer(question, std::exchange(next_request, {}))}};
  } catch (const Error& error) {
    return refusal(error);
  } catch (const std::bad_alloc&) {
    return {{"error", "the browser ran out of memory; try a smaller size"}};
  } catch (const std::exception& error) {
    return {{"error", error.what()}};
  }
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void zeck_set_field(const char* key, const char* value) {
  next_request.fields[key] = value;
}

// Answers in JSON, with the fields set since the last call. The text lasts until the next.
EMSCRIPTEN_KEEPALIVE const char* zeck_ask(const char* question) {
  static std::string json;
  json = to_json(reply(question));
  return json.c_str();
}
}

}  // namespace zeck::page
