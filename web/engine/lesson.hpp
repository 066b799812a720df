// The rules of the game that is being played, in words. src/lesson.ts gives the type of the record.
#pragma once

#include <string>
#include <vector>

#include "base/system/record.hpp"
#include "zeck/check.hpp"
#include "zeck/nim.hpp"

namespace zeck::page {

struct Topic {
  std::string heading;
  std::string text;
  std::vector<std::string> items;
  std::string formula;  // follows the text, and is shown just as it was written
};

inline Record lesson_record(const std::string& title, bool misere,
                            const std::vector<Topic>& topics) {
  const auto topic_record = [](const Topic& topic) {
    return Record{{"heading", topic.heading},
                  {"text", topic.text},
                  {"items", list_of(topic.items)},
                  {"formula", topic.formula}};
  };
  return {{"title", title},
          {"goal", misere ? "Whoever moves last loses." : "Whoever moves last wins."},
          {"topics", list_of(topics, topic_record)}};
}

// With a valid certificate, it also says what that proves of this start.
Record pieces_lesson(const Game& game, const Position& start, const Certificate* certificate);

Record nim_lesson(const nim::Game& game, const nim::Position& start, const Context& context);
// Whether Schwenk's theorem covers this start, and the numeral is within reach.
bool is_won_by_numeral(const nim::Game& game, const nim::Position& start, const Context& context);
// For a position that has no move.
std::string why_no_take(const nim::Position& position);

}  // namespace zeck::page
